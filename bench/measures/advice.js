import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Game } from "../client/game.js";
import { request } from "../client/http.js";
import { compared } from "../numbers.js";

const GAMES = 4;
const PLAYERS = 4;
const EARLY = 4 * PLAYERS; // entries, while most boxes are open and the list of choices is longest

// Advice on random dice with two rolls left, in turn with the entries of the same game.
export default async function advice(stage) {
  const yams = await stage.yams();
  const [asked, entered] = [[], []];
  for (let count = 0; count < GAMES; count++) {
    const game = await (await Game.start(yams, { players: PLAYERS, rules: { coach: 1 } })).watch(1);
    const answers = async () => {
      const dice = Array.from({ length: 5 }, () => randomInt(1, 7)).join("");
      const { text } = await request(yams, `${game.path}/coach?dice=${dice}&rolls_left=2`, null, game.headers);
      return text.includes("data-option");
    };
    while (!(await answers())) await sleep(200);
    while (game.version < EARLY) {
      const start = performance.now();
      if (await answers()) asked.push(performance.now() - start);
      entered.push((await game.enter()).done);
    }
  }
  return [compared("what to keep, with two rolls left", asked, entered, "an entry", 3)];
}
