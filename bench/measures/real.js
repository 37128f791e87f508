import assert from "node:assert/strict";
import { createInterface } from "node:readline";
import { roundsOfSkyjo, wholeGame } from "../client/entries.js";
import { ms } from "../numbers.js";

const WARM_UP = 2; // entries, in which release 2 compiles its templates
const MOST = 0.7;

// One whole game on each release, tapped in Chromium, one entry on each in turn.
async function game(stage, servers, kind, entries, title) {
  const browsers = stage.browsers(servers, kind, entries);
  const lines = createInterface(browsers.stdout)[Symbol.asyncIterator]();
  const ready = async () => assert.equal((await lines.next()).value, "ready");
  const spent = [0, 0];
  await ready();
  for (const number of entries.keys()) {
    for (const [index, server] of servers.entries()) {
      const before = server.cpu();
      browsers.stdin.write("\n");
      await ready();
      if (number >= WARM_UP) spent[index] += server.cpu() - before;
    }
  }
  await lines.next(); // the browser closes
  const [ours, theirs] = spent.map((total) => total / (entries.length - WARM_UP));
  return {
    title,
    yams: ms(ours),
    against: `${ms(theirs)}, release 2`,
    ratio: ours / theirs,
    target: `≤ ${MOST} ×`,
    met: ours / theirs <= MOST,
  };
}

export default async function real(stage) {
  const servers = [await stage.yams(), await stage.baseline()];
  await game(stage, servers, "yams", wholeGame(4, "french")); // Release 2 compiles a result’s templates in it.
  return [
    await game(stage, servers, "yams", wholeGame(4, "french"), "processor time for an entry at dice, with five pages open"),
    await game(stage, servers, "skyjo", roundsOfSkyjo(10), "the same for a round of Skyjo, typed key by key"),
  ];
}
