import { setTimeout as sleep } from "node:timers/promises";
import { newKey } from "../client/entries.js";
import { Game } from "../client/game.js";
import { request } from "../client/http.js";
import { compared, inParallel, kb, median, ms } from "../numbers.js";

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

async function timed(task) {
  const started = performance.now();
  await task();
  return performance.now() - started;
}

const page = ({ server, group, creator }) => request(server, `/group/${group}`, undefined, creator);
const summaries = ({ server, path }, phones) => inParallel(phones, phones, () => request(server, `${path}/aftermath`));

// The last entry, and the standings that each phone then asks for.
async function end(side, phones) {
  const game = (side.game = await shortGame(side.server, side.group));
  return timed(() => game.enter().then(() => summaries(game, phones)));
}

// Another table's entries, for as long as the task runs.
async function entriesDuring(server, task) {
  const entries = Array(2000).fill({ score: [0, 0, 0, 0], finisher: 0 });
  const table = await Game.start(server, { rules: { game: "skyjo" }, entries });
  const times = [];
  let running = true;
  const took = timed(task).finally(() => (running = false));
  while (running && table.version < entries.length) {
    times.push((await table.enter()).done);
    await sleep(10);
  }
  return { took: await took, times };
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
  const heldUp = async (title, task) => {
    const { took, times } = await entriesDuring(server, task);
    const longest = Math.max(...times);
    const [yams, against, ratio] = [`${ms(longest)}, in ${ms(took)}`, `${ms(usual)}, usually`, longest / usual];
    return { title: `another table’s slowest entry, ${title}`, yams, against, ratio, target: "≤ 50 ×", met: ratio <= 50 };
  };
  await request(server, `${game.path}/undo`, { version: game.version, key: newKey() }, game.headers);
  return [
    compared("group’s page at 10,000 results", many.pages, few.pages, "at 100", 2),
    { title: "its size, not compressed", yams: kb(size), target: "≤ 100 KB", met: size <= 100 },
    compared("end of a game at 10,000 results", many.ends, few.ends, "at 100", 2),
    compared("the same for 30 phones at once", many.crowds, few.crowds, "at 100", 2),
    await heldUp("while 30 phones wait for standings added up afresh", () => summaries(game, PHONES)),
    await heldUp("during history.csv", () => request(server, `/group/${group}/history.csv`)),
    await heldUp("during evenings.csv", () => request(server, `/group/${group}/evenings.csv`)),
  ];
}
