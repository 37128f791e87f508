import { groupWithResults, shortGame } from "../client/group.js";
import { compared, kb, timed } from "../numbers.js";

const [FEW, MANY] = [300, 3000]; // results
const SAMPLES = 15;

async function holding(stage, count) {
  const server = await stage.yams();
  return { server, group: await groupWithResults(stage, server, count), times: [] };
}

// The page is the first request after the game, so it pays for adding the results up again.
async function pageAfterAGame({ server, group }) {
  await (await shortGame(server, group)).enter();
  return timed(() => group.ask(""));
}

export default async function history(stage) {
  const [many, few] = [await holding(stage, MANY), await holding(stage, FEW)];
  for (let sample = 0; sample < SAMPLES; sample++) {
    for (const side of [few, many]) side.times.push(await pageAfterAGame(side));
  }
  const size = Buffer.byteLength((await many.group.ask("")).text) / 1000;
  return [
    compared("group’s page at 3,000 results, just after a game", many.times, few.times, "at 300", 10),
    { title: "its size, not compressed", yams: kb(size), target: "≤ 100 KB", met: size <= 100 },
  ];
}
