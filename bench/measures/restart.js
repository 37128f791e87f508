import { setTimeout as sleep } from "node:timers/promises";
import { Game } from "../client/game.js";
import { Page } from "../client/page.js";
import { inParallel, ms, seconds, until } from "../numbers.js";

const GAMES = 600;
const VIEWERS = 5; // of each game
const PLAYING = 50; // games with entries under way
const BETWEEN_ENTRIES = 2000;

const latest = (times) => Math.max(...times);

async function keepScore(page, entries, playing) {
  await sleep(Math.random() * BETWEEN_ENTRIES);
  while (playing()) {
    const sentAt = performance.now();
    await page.enter();
    entries.push({ sentAt, answeredAt: performance.now() });
    await sleep(BETWEEN_ENTRIES);
  }
}

// Times are counted from the order to stop, so they include the time for which the server is down.
async function restartUnder(yams, pages) {
  const requests = () => pages.reduce((total, page) => total + page.requests, 0);
  const [stoppedAt, before] = [performance.now(), requests()];
  await yams.restart();
  const back = await until(() => pages.every((page) => page.state === "live" && page.liveAt > stoppedAt));
  const last = (time) => (back ? latest(pages.map(time)) - stoppedAt : Infinity);
  return {
    live: last((page) => page.liveAt),
    current: last((page) => page.currentAt),
    requests: (requests() - before) / pages.length,
    cpu: yams.cpu() / pages.length,
    cores: yams.cpu() / (performance.now() - stoppedAt),
  };
}

// Counted from the moment at which the server answers again.
async function oneTable(yams) {
  const pages = await Page.open([await Game.start(yams)], VIEWERS);
  const stoppedAt = performance.now();
  await yams.restart();
  const readyAt = performance.now();
  const back = await until(() => pages.every((page) => page.currentAt > stoppedAt));
  for (const page of pages) page.close();
  const wait = back ? Math.max(0, latest(pages.map((page) => page.currentAt)) - readyAt) : Infinity;
  return { title: "one table alone is current", yams: seconds(wait), target: "≤ 3 s", met: wait <= 3000 };
}

async function crowd(yams) {
  const games = await inParallel(GAMES, 4, () => Game.start(yams));
  const pages = await Page.open(games, VIEWERS);
  const entries = [];
  let playing = true;
  const tables = pages.slice(0, PLAYING).map((page) => keepScore(page, entries, () => playing));
  await sleep(BETWEEN_ENTRIES);
  const { live, current, requests, cpu, cores } = await restartUnder(yams, pages);
  playing = false;
  await Promise.all(tables);
  await until(() => pages.every((page) => page.version === page.game.version));
  const behind = pages.filter((page) => page.version !== page.game.version).length;
  for (const page of pages) page.close();
  const stored = await inParallel(PLAYING, 4, (index) => games[index].storedVersion());
  const wrong = stored.filter((version, index) => version !== games[index].version).length;
  const wait = latest(entries.map(({ sentAt, answeredAt }) => answeredAt - sentAt));
  return [
    { title: "3,000 viewers are live", yams: seconds(live), target: "≤ 20 s", met: live <= 20_000 },
    { title: "and were current", yams: seconds(current) },
    { title: "requests from each", yams: requests.toFixed(1) },
    { title: "processor time for each, with the start and the entries", yams: ms(cpu) },
    { title: "cores that the server got; well under 1 means a busy machine", yams: cores.toFixed(2) },
    { title: "longest wait of an entry meanwhile", yams: seconds(wait), target: "≤ 10 s", met: wait <= 10_000 },
    { title: "games with an entry lost or doubled", yams: `${wrong} of ${PLAYING}`, target: "none", met: !wrong },
    { title: "viewers left on an old board", yams: String(behind), target: "none", met: !behind },
  ];
}

export default async function restart(stage) {
  const yams = await stage.yams();
  return [await oneTable(yams), ...(await crowd(yams))];
}
