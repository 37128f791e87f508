import assert from "node:assert/strict";
import { createInterface } from "node:readline";
import { wholeGame } from "../client/entries.js";
import { ms } from "../numbers.js";

const WARM_UP = 4; // entries
const MOST = 0.7;

// One whole game on each release, tapped in Chromium, one entry on each in turn.
async function game(stage, servers, title) {
  const entries = wholeGame(4, "french");
  const browsers = stage.browsers(servers, entries);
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

// A server compiles the templates of a result once, at the end of its first game.
export default async function real(stage) {
  const servers = [await stage.yams(), await stage.baseline()];
  return [
    await game(stage, servers, "processor time for an entry with five pages open, in a server’s first game"),
    await game(stage, servers, "the same in its second game"),
  ];
}
