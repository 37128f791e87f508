import { setTimeout as sleep } from "node:timers/promises";
import { Game } from "../client/game.js";
import { inParallel, ms, timed } from "../numbers.js";

const GAMES = 60;
const ROUNDS = 25; // of one entry in every game

// Four processes on one database. Each has a port of its own, so that the fourth can be left with no viewer.
async function costToABystander(start) {
  const first = await start({ workers: 1 });
  const more = { YAMS_DATABASE_URL: first.settings.YAMS_DATABASE_URL };
  const [second, third, idle] = await inParallel(3, 1, () => start({ workers: 1, more }));
  const busy = [first, second, third];
  const games = await inParallel(GAMES, 4, async (index) => {
    const game = await (await Game.start(busy[index % 3])).watch(1);
    return Object.assign(game, { server: busy[(index + 1) % 3] }); // its entries go to another process
  });
  const before = idle.cpu();
  const took = await timed(async () => {
    for (let round = 0; round < ROUNDS; round++) await inParallel(GAMES, 3, (index) => games[index].enter());
  });
  const after = idle.cpu();
  await sleep(took);
  return { during: after - before, atRest: idle.cpu() - after };
}

export default async function workers(stage) {
  if (!stage.postgres) return [{ title: "needs `--postgres`" }];
  const ours = await costToABystander((options) => stage.yams(options));
  stage.clear();
  const theirs = await costToABystander((options) => stage.baseline(options));
  const row = (title, { during, atRest }) => ({ title, yams: ms(during), against: `${ms(atRest)}, as long at rest`, ratio: during / atRest });
  const title = `processor time of a worker with no viewer, while three others take ${GAMES * ROUNDS} entries`;
  return [{ ...row(title, ours), target: "≤ 1.2 ×", met: ours.during <= 1.2 * ours.atRest }, row("the same in release 2", theirs)];
}
