import assert from "node:assert/strict";
import { newKey } from "../client/entries.js";
import { Game } from "../client/game.js";
import { request } from "../client/http.js";
import { inParallel, ms } from "../numbers.js";

const GAMES = 160;
const WRITERS = 16;
const WARM_UP = 2; // rounds, of one entry in every game

// What a server has spent on the rounds that count.
class Meter {
  entries = 0;
  elapsed = 0;
  cpu = 0;

  constructor(server) {
    this.server = server;
  }

  async round(enter, counts) {
    const [cpu, started] = [this.server.cpu(), performance.now()];
    await inParallel(GAMES, WRITERS, enter);
    if (!counts) return;
    this.elapsed += performance.now() - started;
    this.cpu += this.server.cpu() - cpu;
    this.entries += GAMES;
  }

  get rate() {
    return (1000 * this.entries) / this.elapsed;
  }
}

export default async function throughput(stage) {
  const [yams, bare] = [await stage.yams(), await stage.bare()];
  const games = await inParallel(GAMES, 4, async () => (await Game.start(yams)).watch(1));
  const [ours, theirs] = [new Meter(yams), new Meter(bare)];
  const rounds = games[0].entries.length;
  for (let version = 0; version < rounds; version++) {
    const insert = ({ entries, headers }) =>
      request(bare, "/entries", { ...entries[version], version, key: newKey() }, headers);
    await ours.round((index) => games[index].enter(), version >= WARM_UP);
    await theirs.round((index) => insert(games[index]), version >= WARM_UP);
  }
  for (const game of games) assert.equal(await game.storedVersion(), rounds);
  assert.equal(Number((await request(bare, "/health")).text), GAMES * rounds);
  const ratio = ours.rate / theirs.rate;
  return [
    {
      title: "entries a second",
      yams: ours.rate.toFixed(),
      against: `${theirs.rate.toFixed()}, bare handler`,
      ratio,
    },
    {
      title: "processor time for each entry",
      yams: ms(ours.cpu / ours.entries),
      against: `${ms(theirs.cpu / theirs.entries)}, bare handler`,
      ratio: ours.cpu / theirs.cpu,
    },
  ];
}
