import { Game } from "../client/game.js";
import { compared } from "../numbers.js";

const SAMPLES = 60;

// The first entries of one game, in turn with the last entries of another.
export default async function late(stage) {
  const yams = await stage.yams();
  const start = async () => (await Game.start(yams, { players: 12, preset: "columns" })).watch(1);
  const [young, old] = [await start(), await start()];
  await old.playTo(old.entries.length - SAMPLES);
  const [first, last] = [[], []];
  for (let sample = 0; sample < SAMPLES; sample++) {
    first.push((await young.enter()).done);
    last.push((await old.enter()).done);
  }
  return [compared("entry late in a 12-player `columns` game", last, first, "early", 2)];
}
