import assert from "node:assert/strict";
import { Game } from "../client/game.js";
import { inParallel, ms } from "../numbers.js";

const GAMES = 160;
const WRITERS = 16;
const WARM_UP = 2; // rounds, of one entry in every game

// Writes alone, with no browser: the figures that sizing starts from.
export default async function throughput(stage) {
  const yams = await stage.yams();
  const games = await inParallel(GAMES, 4, async () => (await Game.start(yams)).watch(1));
  const rounds = 20;
  const play = async (count) => {
    for (let round = 0; round < count; round++) await inParallel(GAMES, WRITERS, (index) => games[index].enter());
  };
  await play(WARM_UP);
  const [cpu, started] = [yams.cpu(), performance.now()];
  await play(rounds - WARM_UP);
  const [spent, elapsed] = [yams.cpu() - cpu, performance.now() - started];
  for (const game of games) assert.equal(await game.storedVersion(), rounds);
  const entries = GAMES * (rounds - WARM_UP);
  return [
    { title: "entries a second", yams: ((1000 * entries) / elapsed).toFixed() },
    { title: "processor time for each write", yams: ms(spent / entries) },
  ];
}
