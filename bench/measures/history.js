import { request } from "../client/http.js";
import { groupWithResults, shortGame } from "../client/group.js";
import { compared, inParallel, kb, timed } from "../numbers.js";

const [FEW, MANY] = [100, 10_000]; // results
const PHONES = 30;
const SAMPLES = 15;

async function holding(stage, count) {
  const server = await stage.yams();
  return { server, group: await groupWithResults(stage, server, count), pages: [], ends: [], crowds: [] };
}

const page = ({ group }) => group.ask("");
const summaries = ({ server, path }, phones) => inParallel(phones, phones, () => request(server, `${path}/aftermath`));

// The last entry, and the standings that each phone then asks for.
async function end(side, phones) {
  const game = await shortGame(side.server, side.group);
  return timed(() => game.enter().then(() => summaries(game, phones)));
}

export default async function history(stage) {
  const [many, few] = [await holding(stage, MANY), await holding(stage, FEW)];
  for (const side of [few, many]) await inParallel(8, 8, () => page(side));
  for (let sample = 0; sample < SAMPLES; sample++) {
    for (const side of [few, many]) side.ends.push(await end(side, 1));
    for (const side of [few, many]) side.pages.push(await timed(() => page(side)));
    for (const side of [few, many]) side.crowds.push(await end(side, PHONES));
  }
  const size = Buffer.byteLength((await page(many)).text) / 1000;
  return [
    compared("group’s page at 10,000 results", many.pages, few.pages, "at 100", 2),
    { title: "its size, not compressed", yams: kb(size), target: "≤ 100 KB", met: size <= 100 },
    compared("end of a game at 10,000 results", many.ends, few.ends, "at 100", 2),
    compared("the same for 30 phones at once", many.crowds, few.crowds, "at 100", 2),
  ];
}
