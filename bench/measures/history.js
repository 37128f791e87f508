import { setTimeout as sleep } from "node:timers/promises";
import { entriesDuring, heldUp, timed } from "../client/bystander.js";
import { newKey } from "../client/entries.js";
import { Game } from "../client/game.js";
import { request } from "../client/http.js";
import { compared, inParallel, kb, median } from "../numbers.js";

const [FEW, MANY] = [100, 10_000]; // results
const PHONES = 30;
const SAMPLES = 15;
const NAMES = ["Ann", "Bob", "Cy", "Di"];
const ROUND = { score: [1, 5, 9, 20], finisher: 0 };

// A game of Skyjo that its first round ends.
const shortGame = (server, group) =>
  Game.start(server, { players: 0, group, rules: { game: "skyjo", limit: 1, name: NAMES }, entries: [ROUND] });

async function holding(stage, count) {
  const server = await stage.yams();
  const first = await (await shortGame(server)).playTo(1);
  stage.fillHistory(server, count);
  return { server, group: await first.group(), creator: { Cookie: first.headers.Cookie }, pages: [], ends: [], crowds: [] };
}

const page = ({ server, group, creator }) => request(server, `/group/${group}`, undefined, creator);
const summaries = ({ server, path }, phones) => inParallel(phones, phones, () => request(server, `${path}/aftermath`));

// The last entry, and the standings that each phone then asks for.
async function end(side, phones) {
  const game = (side.game = await shortGame(side.server, side.group));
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

  const { server, group, game } = many;
  const usual = median((await entriesDuring(server, () => sleep(1000))).times);
  await request(server, `${game.path}/undo`, { version: game.version, key: newKey() }, game.headers);
  return [
    compared("group’s page at 10,000 results", many.pages, few.pages, "at 100", 2),
    { title: "its size, not compressed", yams: kb(size), target: "≤ 100 KB", met: size <= 100 },
    compared("end of a game at 10,000 results", many.ends, few.ends, "at 100", 2),
    compared("the same for 30 phones at once", many.crowds, few.crowds, "at 100", 2),
    await heldUp(server, usual, "while 30 phones wait for standings added up afresh", () => summaries(game, PHONES)),
    await heldUp(server, usual, "during history.csv", () => request(server, `/group/${group}/history.csv`)),
    await heldUp(server, usual, "during evenings.csv", () => request(server, `/group/${group}/evenings.csv`)),
  ];
}
