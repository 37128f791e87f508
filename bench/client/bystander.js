// How long a task takes, and how long it holds up a table that has nothing to do with it.
import { setTimeout as sleep } from "node:timers/promises";
import { ms } from "../numbers.js";
import { Game } from "./game.js";

export async function timed(task) {
  const started = performance.now();
  await task();
  return performance.now() - started;
}

// Another table's entries, for as long as the task runs.
export async function entriesDuring(server, task) {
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

export async function heldUp(server, usual, title, task) {
  const { took, times } = await entriesDuring(server, task);
  const longest = Math.max(...times);
  const [yams, against, ratio] = [`${ms(longest)}, in ${ms(took)}`, `${ms(usual)}, usually`, longest / usual];
  return { title: `another table’s slowest entry, ${title}`, yams, against, ratio, target: "≤ 50 ×", met: ratio <= 50 };
}
