// Games of dice with boxes and results drawn at random, so that no cache is flattered.
import { randomBytes, randomInt } from "node:crypto";

const upTo = (most) => () => randomInt(most + 1);
const CHOICES = {
  ones: upTo(5),
  twos: upTo(5),
  threes: upTo(5),
  fours: upTo(5),
  fives: upTo(5),
  sixes: upTo(5),
  three_kind: upTo(6),
  four_kind: upTo(6),
  full_house: upTo(1),
  small_straight: upTo(1),
  large_straight: upTo(1),
  five_kind: upTo(1),
  chance: () => randomInt(5, 31),
};
const BOXES = Object.keys(CHOICES);

export const newKey = () => randomBytes(8).toString("hex");

function shuffled(items) {
  const left = [...items];
  return items.map(() => left.splice(randomInt(left.length), 1)[0]);
}

function placesOfOnePlayer(preset) {
  const columns =
    preset === "columns"
      ? [BOXES, BOXES.toReversed(), shuffled(BOXES), shuffled(BOXES)]
      : [shuffled(BOXES)];
  return BOXES.flatMap((_, row) => columns.map((boxes, column) => ({ column, box: boxes[row] })));
}

// Every entry of a game, in turn.
export function wholeGame(players, preset) {
  const seats = Array.from({ length: players }, () => placesOfOnePlayer(preset));
  return seats[0].flatMap((_, round) =>
    seats.map((own, seat) => ({ seat, ...own[round], choice: CHOICES[own[round].box]() })),
  );
}

// For four players. Each round has two numbers of two digits, and ten rounds do not end the game.
export function roundsOfSkyjo(count) {
  return Array.from({ length: count }, (_, round) => {
    const points = [0, randomInt(1, 5), randomInt(10, 15), randomInt(10, 15)];
    return { score: points.map((_, seat) => points[(seat + round) % 4]), finisher: (4 - (round % 4)) % 4 };
  });
}
