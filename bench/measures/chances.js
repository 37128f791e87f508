import { setTimeout as sleep } from "node:timers/promises";
import { Game } from "../client/game.js";
import { request } from "../client/http.js";
import { compared, inParallel, timed } from "../numbers.js";

const PHONES = 30;
const BOXES = ["ones", "twos", "threes", "fours", "fives", "sixes"];

// Every entry leaves a column that the server has not seen, early in the game, where the work is longest.
const opening = (shift) =>
  [0, 1].flatMap((round) => [0, 1, 2, 3].map((seat) => ({ seat, box: BOXES[(shift + round) % 6], choice: seat + 1 })));
export const start = (server, shift) => Game.start(server, { rules: { coach: 1 }, entries: opening(shift) });
const ask = ({ server, path }) => request(server, `${path}/chances`);

export async function play(game, phones, entries = [], answers = []) {
  while (game.version < game.entries.length) {
    entries.push((await game.enter()).done);
    answers.push(await timed(() => inParallel(phones, phones, () => ask(game))));
  }
  return { entries, answers };
}

export default async function chances(stage) {
  const server = await stage.yams();
  const first = await start(server, 0);
  while (!(await ask(first)).text.includes("data-chances")) await sleep(200);
  const alone = await play(first, 1);
  const crowd = await play(await start(server, 1), PHONES);
  const unseen = [];
  for (const shift of [2, 3, 4]) {
    const game = await (await start(server, shift)).playTo(8);
    unseen.push(await timed(() => ask(game)));
  }
  return [
    compared("new chances for four players, in the first two rounds", alone.answers, alone.entries, "an entry", 100),
    compared("the same for 30 phones at once", crowd.answers, alone.entries, "an entry", 100),
    compared("four columns that are all new, in round 3", unseen, alone.entries, "an entry", 100),
  ];
}
