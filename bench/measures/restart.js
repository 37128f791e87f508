import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { newKey } from "../client/entries.js";
import { Game } from "../client/game.js";
import { request } from "../client/http.js";
import { openSocket } from "../client/viewer.js";
import { inParallel, median, ms } from "../numbers.js";

const GAMES = 50;
const VIEWERS = 20;
const RESTARTS = 5;
const BETWEEN_ENTRIES = 500;

// As a page does: each entry is sent again, under its key, until it is answered.
async function keepScore(game, answers, playing) {
  await sleep(Math.random() * BETWEEN_ENTRIES);
  while (playing()) {
    const fields = { ...game.entries[game.version], version: game.version, key: newKey() };
    const send = () => request(game.server, `${game.path}/entries`, fields, game.headers);
    while (!(await send().catch(() => false))) await sleep(50);
    game.version += 1;
    answers.push(performance.now());
    await sleep(BETWEEN_ENTRIES);
  }
}

async function restartOnce(yams) {
  const games = await inParallel(GAMES, 4, () => Game.start(yams));
  const watch = (index) => once(openSocket(yams, `${games[index % GAMES].path}/live`), "message");
  await inParallel(GAMES * VIEWERS, 50, watch);
  const answers = [];
  let playing = true;
  const tables = games.map((game) => keepScore(game, answers, () => playing));
  await sleep(1000);
  await yams.restart();
  await sleep(1000);
  playing = false;
  await Promise.all(tables);
  const stored = await inParallel(GAMES, 4, (index) => games[index].storedVersion());
  return {
    pause: Math.max(...answers.slice(1).map((at, index) => at - answers[index])),
    wrong: games.filter((game, index) => game.version !== stored[index]).length,
  };
}

export default async function restart(stage) {
  const yams = await stage.yams();
  const restarts = await inParallel(RESTARTS, 1, () => restartOnce(yams));
  const pause = median(restarts.map(({ pause }) => pause));
  const wrong = restarts.reduce((total, { wrong }) => total + wrong, 0);
  return [
    {
      title: "pause in entries, with 1,000 viewers",
      yams: ms(pause),
      target: "< 2 s",
      met: pause < 2000,
    },
    {
      title: "games with an entry lost or doubled",
      yams: `${wrong} of ${GAMES * RESTARTS}`,
      target: "none",
      met: !wrong,
    },
  ];
}
