import { setTimeout as sleep } from "node:timers/promises";
import { Game } from "../client/game.js";
import { request } from "../client/http.js";
import { Room } from "../client/room.js";
import { inParallel, kb } from "../numbers.js";

const GAMES = 200;
const FIRST = 5; // viewers of each game, who warm the server up
const MORE = 20;

async function perViewer(server, start) {
  const settled = async () => {
    await request(server, "/health");
    await sleep(1000);
    return server.memory();
  };
  const games = await inParallel(GAMES, 4, async () => (await start()).watch(FIRST));
  const before = await settled();
  for (const game of games) await game.watch(MORE);
  return ((await settled()) - before) / (GAMES * MORE);
}

export default async function memory(stage) {
  const [yams, relay] = [await stage.yams(), await stage.relay()];
  const ours = await perViewer(yams, () => Game.start(yams));
  const theirs = await perViewer(relay, () => new Room(relay));
  return [
    {
      title: "for each idle viewer",
      yams: kb(ours),
      against: `${kb(theirs)}, relay`,
      ratio: ours / theirs,
      target: "≤ 8 KB",
      met: ours <= 8,
    },
  ];
}
