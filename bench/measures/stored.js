import assert from "node:assert/strict";
import { Game } from "../client/game.js";
import { Group } from "../client/group.js";
import { compared } from "../numbers.js";

const IN_A_GROUP = 5;
const GAMES_TIMED = 4;

// A server that holds this many finished games of one player, in groups of five.
async function holding(stage, count) {
  const server = await stage.yams();
  let group;
  for (let played = 0; played < IN_A_GROUP; played++) {
    const game = await Game.start(server, { players: 1, group });
    await game.playTo(game.entries.length);
    group ??= await Group.of(game);
  }
  stage.fill(server, count);
  return { server, group, entries: [], pages: [] };
}

async function timePage({ group }) {
  const started = performance.now();
  const { text } = await group.ask("");
  assert.match(text, /data-name=/);
  return performance.now() - started;
}

export default async function stored(stage) {
  const [many, few] = [await holding(stage, 100_000), await holding(stage, 100)];
  for (let played = 0; played < GAMES_TIMED; played++) {
    for (const side of [few, many]) side.game = await (await Game.start(side.server)).watch(1);
    for (const _ of few.game.entries) {
      for (const side of [few, many]) side.entries.push((await side.game.enter()).done);
      for (const side of [few, many]) side.pages.push(await timePage(side));
    }
  }
  return [
    compared("entry with 100,000 games stored", many.entries, few.entries, "with 100", 1.2),
    compared("group’s page with 100,000 games stored", many.pages, few.pages, "with 100", 1.2),
  ];
}
