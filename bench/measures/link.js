import { compared } from "../numbers.js";
import { race } from "./race.js";

export default async function link(stage) {
  const yams = await stage.distant(await stage.yams(), 40);
  const relay = await stage.distant(await stage.relay(), 40);
  const { ours, theirs } = await race(yams, relay, 6);
  return [compared("entry to the last of 6 viewers, 40 ms away", ours, theirs, "relay", 1.25)];
}
