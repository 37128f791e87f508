"""Solves one table, and prints its expected total, the times and the peak of memory as JSON."""

import json
import resource
import sys
import time


def with_yams(name: str) -> float:
    from msgspec.structs import replace

    from yams.coach.solver import solve
    from yams.coach.strategy import Strategy
    from yams.games.dice.column import score_column
    from yams.rules import PRESETS

    rules = PRESETS["yatzy"].rules
    if name == "largest":
        rules = replace(rules, joker="free", extra_five=100, first_roll=5, bonus_at=105)
    return Strategy(rules, solve(rules)).expected(score_column(rules, rules.columns[0], ()))


def with_yatzy_solver() -> float:
    import yatzy_solver

    solver = yatzy_solver.Solver.build(yatzy_solver.Variant("yatzy-scandinavian"))
    return solver.state_value("upper 0 | filled -")


if __name__ == "__main__":
    name, start = sys.argv[1], time.perf_counter()
    total = with_yatzy_solver() if name == "yatzy-solver" else with_yams(name)
    figures = {
        "total": total,
        "clock": time.perf_counter() - start,
        "processor": time.process_time(),
        "megabytes": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024,
    }
    print(json.dumps(figures))
