import { setTimeout as sleep } from "node:timers/promises";
import { bystander } from "../client/bystander.js";
import { Game } from "../client/game.js";
import { request } from "../client/http.js";
import { play, start } from "../measures/chances.js";
import { inParallel } from "../numbers.js";

const SETS = 12; // of rules

async function until(attribute, { server, path, headers }, page) {
  while (!(await request(server, `${path}/${page}`, undefined, headers)).text.includes(attribute)) await sleep(500);
}

export async function* coach(stage) {
  const server = await stage.yams();
  const during = await bystander(stage, server);
  const games = await inParallel(SETS, 1, (set) => Game.start(server, { rules: { coach: 1, five_kind: 50 + set } }));
  yield during("twelve tables of best play", () => Promise.all(games.map((game) => until("data-expected", game, "coach?seat=0"))));
  const opening = await start(server, 0);
  await until("data-chances", opening, "chances");
  yield during("chances after each entry of the first two rounds", () => play(opening, 1));
  const [game] = games;
  await game.playTo(game.entries.length);
  yield during("the story of a game", () => until("data-luck", game, "review"));
}
