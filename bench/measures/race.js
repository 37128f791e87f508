import { setTimeout as sleep } from "node:timers/promises";
import { Game } from "../client/game.js";
import { Room } from "../client/room.js";

const WARM_UP = 10;
const PAUSE = 30;

// One whole game on Yams, each entry followed by a message of the same size through the relay.
export async function race(yams, relay, viewers) {
  const game = await (await Game.start(yams)).watch(viewers);
  const room = await new Room(relay).watch(viewers);
  const samples = [];
  for (const _ of game.entries) {
    const { seen } = await game.enter();
    const { bytes } = game.audience;
    await sleep(PAUSE);
    samples.push({ ours: seen, theirs: await room.enter(bytes), bytes });
    await sleep(PAUSE);
  }
  const series = (name) => samples.slice(WARM_UP).map((sample) => sample[name]);
  return { ours: series("ours"), theirs: series("theirs"), bytes: series("bytes") };
}
