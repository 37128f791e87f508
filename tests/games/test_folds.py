"""Kept running values give the answers of adding everything up again."""

from itertools import accumulate
from operator import add
from random import Random

from yams.games.engine.folds import Folds


def test_any_edit_gives_the_same_states_as_a_fresh_fold():
    chance, folds, items = Random(1), Folds(), []
    for _ in range(300):
        place, first = chance.randint(0, len(items)), chance.choice((0, 0, 0, 5))
        items[place : place + chance.randint(0, 1)] = [chance.randint(0, 3)] * chance.randint(0, 2)
        assert folds.states("sum", tuple(items), first, add) == (*accumulate([first, *items]),)


def test_steps_run_from_the_first_difference():
    folds, seen = Folds(), []

    def steps(items, basis=None):
        seen.clear()
        folds.states("seen", tuple(items), None, lambda _, item: seen.append(item), basis)
        return "".join(seen)

    assert [steps(items) for items in ("abc", "abcd", "ab", "abc", "axc")] == [
        *("abc", "d", "", "c", "xc")
    ]
    assert steps("axc", basis="other rules") == "axc"
