import { setTimeout as sleep } from "node:timers/promises";
import { entriesDuring, heldUp } from "../client/bystander.js";
import { Game } from "../client/game.js";
import { request } from "../client/http.js";
import { median } from "../numbers.js";

async function untilAdvised(server, game) {
  while (!(await request(server, `${game.path}/coach?seat=0`, undefined, game.headers)).text.includes("data-expected")) await sleep(1000);
}

export default async function tables(stage) {
  const server = await stage.yams();
  const games = [];
  for (let set = 0; set < 12; set++) games.push(await Game.start(server, { rules: { coach: 1, five_kind: 51 + set } }));
  const usual = median((await entriesDuring(server, () => sleep(1000))).times);
  const everyone = () => Promise.all(games.map((game) => untilAdvised(server, game)));
  return [await heldUp(server, usual, "while twelve new sets of rules are worked out", everyone)];
}
