import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { bystander } from "../client/bystander.js";
import { Game } from "../client/game.js";
import { Group } from "../client/group.js";
import { request } from "../client/http.js";

const GAMES = 50_000;
const LIFE = 30; // seconds, so that the server looks for expired games every 3
const WATCHED = 30_000;

// Finished games, in groups of five that each have a merged member.
async function fill(stage, server, then) {
  let group;
  const names = ["Ann", "Annie", "Bob", "Cy", "Di"];
  for (const name of names) {
    const game = await Game.start(server, { players: 1, group, names: [name] });
    await game.playTo(game.entries.length);
    group ??= await Group.of(game);
  }
  await group.ask("/merge", { member: names[1], into: names[0] });
  await server.restart(() => {
    stage.fill(server, GAMES);
    return then?.();
  });
}

export async function* purge(stage) {
  const server = await stage.yams({ more: { YAMS_GAME_DAYS: (LIFE / 86_400).toFixed(8) } });
  await fill(stage, server, () => stage.sql(server, `UPDATE games SET played_at = ${Date.now() / 1000 + 3600}`));
  const during = await bystander(stage, server);
  const past = Date.now() / 1000 - 3600;
  await stage.sql(server, `UPDATE games SET created_at = ${past}, played_at = ${past} WHERE kind = 'yams'`);
  let left = GAMES;
  const row = await during("", async () => {
    for (const started = performance.now(); left && performance.now() - started < WATCHED; await sleep(2000)) {
      left = (await stage.sql(server, "SELECT count(*) FROM games")) - 1;
    }
  });
  assert(left < GAMES, "The purge deleted nothing.");
  yield { ...row, title: `purging 50,000 games with merged members, of which ${(GAMES - left).toLocaleString("en")} went` };
}

export async function* backup(stage) {
  const server = await stage.yams();
  await fill(stage, server);
  const during = await bystander(stage, server);
  yield during("a backup of 50,000 games, while games are deleted", async () => {
    let running = true;
    const deleteGames = async () => {
      while (running) {
        const game = await Game.start(server);
        await request(server, `${game.path}/delete`, {}, game.headers);
        await sleep(200);
      }
    };
    await Promise.all([stage.backUp(server).finally(() => (running = false)), deleteGames()]);
  });
}
