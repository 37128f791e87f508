import http from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { Game } from "../client/game.js";
import { request } from "../client/http.js";
import { Page } from "../client/page.js";
import { inParallel, ms, seconds, timed, until } from "../numbers.js";

const GAMES = 1000;
const VIEWERS = 5; // of each game
const [BEFORE, DURING, AFTER] = [5, 15, 45]; // seconds
const PROMPT = 1000;
const POLLS = 1000;

// Entries come on a fixed schedule, and each waits behind those of its own phone.
async function play(keepers, entries, rate, duration) {
  const started = performance.now();
  for (let count = 0; count < rate * duration; count++) {
    const entry = { due: started + (1000 * count) / rate, answered: Infinity };
    while (performance.now() < entry.due) await sleep(entry.due - performance.now());
    keepers[entries.push(entry) % keepers.length].enter().then(() => (entry.answered = performance.now()));
  }
}

// As a monitor does, it asks on a new connection each time.
async function slowestHealth(yams, watching) {
  const checks = [];
  while (watching()) {
    const how = { agent: new http.Agent(), signal: AbortSignal.timeout(10_000) };
    checks.push(timed(() => request(yams, "/health", null, {}, how)).catch(() => Infinity));
    await sleep(250);
  }
  return Math.max(...(await Promise.all(checks)));
}

async function costOfAPoll(yams, { path }) {
  const before = yams.cpu();
  await inParallel(POLLS, 1, () => request(yams, `${path}/board?lang=en&shown=0`));
  return (yams.cpu() - before) / POLLS;
}

async function capacityOf(games) {
  const took = await timed(() => inParallel(GAMES, 8, (index) => games[index].enter()));
  return (1000 * GAMES) / took;
}

// `ratesFor` gives the usual entries a second and those of the burst, from what the server can take.
async function burst(stage, ratesFor) {
  const yams = await stage.yams();
  const games = await inParallel(GAMES, 4, () => Game.start(yams));
  const poll = await costOfAPoll(yams, games[0]);
  const pages = await Page.open(games, VIEWERS);
  const [keepers, entries] = [pages.slice(0, GAMES), []];
  const capacity = await capacityOf(games);
  const [usual, peak] = ratesFor(capacity);
  let watching = true;
  const health = slowestHealth(yams, () => watching);
  await play(keepers, entries, usual, BEFORE);
  const began = performance.now();
  await play(keepers, entries, peak, DURING);
  const ended = performance.now();
  const notLive = pages.filter((page) => page.state !== "live").length;
  await play(keepers, entries, usual, AFTER);
  await until(() => entries.every(({ answered }) => answered < Infinity));
  watching = false;
  const slowest = await health;
  await until(() => pages.every((page) => page.version === page.game.version));
  const behind = pages.filter((page) => page.version !== page.game.version).length;
  for (const page of pages) page.close();

  const stored = await inParallel(GAMES, 4, (index) => games[index].storedVersion());
  const wrong = stored.filter((version, index) => version !== games[index].version).length;
  const slow = entries.filter(({ due, answered }) => answered - due > PROMPT);
  const recovery = Math.max(ended, ...slow.map(({ answered }) => answered)) - ended;
  const served = entries.filter(({ answered }) => began < answered && answered < ended).length;
  return [
    { title: "from the burst’s end to the last answer that took over 1 s", yams: seconds(recovery), target: "≤ 30 s", met: recovery <= 30_000 },
    { title: "slowest answer of `/health`", yams: ms(slowest), target: "≤ 2 s", met: slowest <= 2000 },
    { title: "games with an entry lost or doubled", yams: `${wrong} of ${GAMES}`, target: "none", met: !wrong },
    { title: "viewers left on an old board", yams: String(behind), target: "none", met: !behind },
    { title: "entries a second: capacity, usual, burst", yams: [capacity, usual, peak].map(Math.round).join(", ") },
    { title: "entries answered each second of the burst", yams: (served / DURING).toFixed() },
    { title: "pages that were not live at its end", yams: `${notLive} of ${pages.length}` },
    { title: "requests refused", yams: String(pages.reduce((total, page) => total + page.refusals, 0)) },
    { title: "processor time for a poll of an unchanged board", yams: ms(poll) },
  ];
}

// At fixed rates, the entries left over from the burst can be done in 30 s only if the capacity is 170 or more.
export default {
  fixed: (stage) => burst(stage, () => [50, 400]),
  scaled: (stage) => burst(stage, (capacity) => [capacity / 4, capacity * 2.1]),
};
