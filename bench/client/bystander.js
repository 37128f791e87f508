// How long a task holds up a table that has nothing to do with it.
import { setTimeout as sleep } from "node:timers/promises";
import { median, ms, timed } from "../numbers.js";
import { Game } from "./game.js";

const MOST = 100;
const SAMPLES = 30;
const BETWEEN_ENTRIES = 15;
const ROUNDS = Array(5000).fill({ score: [0, 0, 0, 0], finisher: 0 });

// Returns a function that writes a round of Skyjo, waits a moment, and gives the entry's time.
async function table(server, headers) {
  let game;
  async function enter() {
    if (!game || game.version === ROUNDS.length) {
      game = await Game.start(server, { rules: { game: "skyjo" }, entries: ROUNDS });
      Object.assign(game.headers, headers);
    }
    const { done } = await game.enter();
    await sleep(BETWEEN_ENTRIES);
    return done;
  }
  await enter(); // Release 2 compiles the board’s templates.
  return enter;
}

// Learns an entry's usual time on release 2, and returns a function that makes a row of a task.
export async function bystander(stage, server, headers = {}) {
  const enterOnBaseline = await table(await stage.baseline(), headers);
  const quiet = [];
  while (quiet.length < SAMPLES) quiet.push(await enterOnBaseline());
  const usual = median(quiet);
  const enter = await table(server, headers);

  return async (title, task) => {
    const times = [];
    let running = true;
    const write = async () => {
      do times.push(await enter());
      while (running);
    };
    const [took] = await Promise.all([timed(task).finally(() => (running = false)), write()]);
    const longest = Math.max(...times);
    const ratio = longest / usual;
    return {
      title,
      yams: `${ms(longest)}, in ${(took / 1000).toFixed(1)} s`,
      against: `${ms(usual)}, usually in release 2`,
      ratio,
      target: `≤ ${MOST} ×`,
      met: ratio <= MOST,
    };
  };
}
