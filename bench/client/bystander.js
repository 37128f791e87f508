// How long a task holds up a table that has nothing to do with it.
import { setTimeout as sleep } from "node:timers/promises";
import { median, ms, timed } from "../numbers.js";
import { Game } from "./game.js";

const MOST = 50;
const SAMPLES = 30;
const BETWEEN_ENTRIES = 15;
const ROUNDS = Array(5000).fill({ score: [0, 0, 0, 0], finisher: 0 });

// Starts a table, and learns its usual time. Returns a function that makes a row of a task.
export async function bystander(server, headers = {}) {
  let table;
  async function enter() {
    if (!table || table.version === ROUNDS.length) {
      table = await Game.start(server, { rules: { game: "skyjo" }, entries: ROUNDS });
      Object.assign(table.headers, headers);
    }
    return (await table.enter()).done;
  }

  async function entriesDuring(task) {
    const times = [];
    let running = true;
    const write = async () => {
      do {
        times.push(await enter());
        await sleep(BETWEEN_ENTRIES);
      } while (running);
    };
    const [took] = await Promise.all([timed(task).finally(() => (running = false)), write()]);
    return { took, times };
  }

  await enter(); // compiles the board’s templates
  const quiet = [];
  while (quiet.length < SAMPLES) {
    quiet.push(await enter());
    await sleep(BETWEEN_ENTRIES);
  }
  const usual = median(quiet);
  return async (title, task) => {
    const { took, times } = await entriesDuring(task);
    const longest = Math.max(...times);
    const [yams, against, ratio] = [`${ms(longest)}, in ${(took / 1000).toFixed(1)} s`, `${ms(usual)}, usually`, longest / usual];
    return { title, yams, against, ratio, target: `≤ ${MOST} ×`, met: ratio <= MOST };
  };
}
