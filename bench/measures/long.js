import { randomInt } from "node:crypto";
import { Game } from "../client/game.js";
import { compared } from "../numbers.js";

const PLAYERS = 4;
const [SHORT, LONG] = [30, 500]; // rounds
const SAMPLES = 10; // rounds on either side of those, over which the board takes each of its sizes

const scores = (score) => Array.from({ length: PLAYERS }, score);
const KINDS = {
  tarot: {
    rules: { game: "tarot" },
    round: () => [{ taker: randomInt(PLAYERS), contract: "garde", oudlers: randomInt(4), points: randomInt(20, 70) }],
  },
  Skyjo: {
    rules: { game: "skyjo", limit: 999 },
    round: () => [{ score: scores(() => randomInt(-9, 9)), finisher: randomInt(PLAYERS) }],
  },
  "points by round": {
    preset: "custom",
    rules: { game: "points", title: "Rummy" },
    round: () => [{ score: scores(() => randomInt(100)) }],
  },
  "points by turn": {
    preset: "scrabble",
    rules: { game: "points" },
    round: () => scores((_, seat) => ({ seat, score: randomInt(100) })),
  },
};

// The entries around round 30 of one game, in turn with those around round 500 of another.
export default async function long(stage) {
  const yams = await stage.yams();
  const rows = [];
  for (const [name, { preset, rules, round }] of Object.entries(KINDS)) {
    const size = round().length;
    const nearRound = async (number) => {
      const entries = Array.from({ length: number + SAMPLES }, round).flat();
      const game = await Game.start(yams, { players: PLAYERS, preset, rules, entries });
      return (await game.playTo((number - SAMPLES) * size)).watch(1);
    };
    const [young, old] = [await nearRound(SHORT), await nearRound(LONG)];
    const [early, late] = [[], []];
    for (let sample = 0; sample < 2 * SAMPLES * size; sample++) {
      early.push((await young.enter()).done);
      late.push((await old.enter()).done);
    }
    rows.push(compared(`entry at round ${LONG}, ${name}`, late, early, `at round ${SHORT}`, 2));
  }
  return rows;
}
