"""Plays a tournament with random results, and prints the processor time of its draws as JSON."""

import json
import random
import sys
import time

from yams.tournaments.pairing import Format, Method, Round, draw

ROUNDS = 20
FORMATS = {"swiss": Format(2, 2, 2), "tables": Format(5, 3, 7), "partners": Format(4, 4, 4, 2)}


def seconds_of_each_draw(entrants: int, allowed: Format) -> list[float]:
    luck, wins, seconds = random.Random(0), dict.fromkeys(range(entrants), 0), []
    rounds: list[Round] = []
    for left in reversed(range(ROUNDS)):
        ranked = dict(sorted(wins.items(), key=lambda item: -item[1]))
        start = time.process_time()
        drawn = draw(ranked, rounds, allowed, Method.USUAL, left, str(left))
        seconds.append(time.process_time() - start)
        rounds.append(drawn)
        for winners in [drawn.byes, *map(luck.choice, drawn.tables)]:
            for entrant in winners:
                wins[entrant] += 1
    return seconds


if __name__ == "__main__":
    first, *later = seconds_of_each_draw(int(sys.argv[1]), FORMATS[sys.argv[2]])
    print(json.dumps({"first": first, "slowest": max(later), "last": later[-1]}))
