"""Chances of winning, against exact sums and against games played with random dice."""

from collections import Counter
from functools import cache
from itertools import product
from math import prod

import numpy as np
import pytest
from msgspec.structs import asdict, replace

from tests.coach.policy import policy_of
from tests.coach.sheets import roll, written
from tests.support.solved import solved
from yams.coach import chances, futures
from yams.coach.chances import chances_of, shares_of_the_win
from yams.coach.futures import Future, future_of
from yams.coach.playing import Kept
from yams.coach.solver import solve
from yams.coach.strategy import Strategy
from yams.coach.turn import ALL_FIVE, ODDS, keep_index
from yams.games import SCORERS
from yams.games.dice.column import Mark, score_column
from yams.games.dice.throws import Clear
from yams.games.engine.actions import End, Leave
from yams.games.engine.sheet import Sheet
from yams.rules import PRESETS, ROLLS, Column, Rules

SMALL = Rules(boxes=("sixes", "five_kind", "chance"), bonus_at=18)
YACHT_ONLY = Rules(boxes=("five_kind",), bonus=0)
YACHT = 0.046029  # the published chance of five alike in three rolls


@cache
def table_of(rules):
    return Strategy(rules, solve(rules))


def sheet_of(rules, players, *changes):
    return Sheet.blank(SCORERS["yams"], asdict(rules), list("ABCD"[:players])).replay(changes)


def wrote(seat, box, points):
    return written(seat, box, points=points)


def rolled(seat, *throws):
    return [roll(dice, seat=seat) for dice in throws]


def winning(rules, players, *changes):
    found = chances_of(table_of(rules), sheet_of(rules, players, *changes))
    return [chance.winning for chance in found]


TO_COME = {}  # by table and state: the chance of each number of further points


def exact_totals(table, column, keep=(), rolls_left=3):
    """Follows the coach's advice through every roll, and scores with the sheet's own scorer."""
    if not column.open_boxes:
        return {column.total: 1}
    held, written, totals = {keep: 1}, Counter(), Counter()
    columns = {}
    for left in reversed(range(rolls_left)):
        rolls = sum(chance * ODDS[keep_index(kept)] for kept, chance in held.items())
        held = Counter()
        for index in np.flatnonzero(rolls):
            best = table.options(column, ROLLS[index], left)[0]
            if best.box:
                dice = "".join(map(str, ROLLS[index]))
                after = column.with_mark(Mark(0, 0, best.box, dice=dice, first=left == 2))
                columns[key := (table.state_of(after), after.total)] = after
                written[key] += rolls[index]
            else:
                held[best.keep] += rolls[index]
    to_come = TO_COME.setdefault(table, {})
    for (state, total), chance in written.items():
        if state not in to_come:
            later = exact_totals(table, columns[state, total])
            to_come[state] = {final - total: share for final, share in later.items()}
        for more, share in to_come[state].items():
            totals[total + more] += chance * share
    return totals


def exact_shares(players):
    shares = [0] * len(players)
    for ending in product(*(own.items() for own in players)):
        totals, odds = zip(*ending, strict=True)
        for seat, total in enumerate(totals):
            shares[seat] += (total == max(totals)) * prod(odds) / totals.count(total)
    return shares


@pytest.mark.parametrize(
    "house",
    [
        {},
        {"first_roll": 20, "extra_five": 100, "joker": "forced"},
        {"extra_five": 999, "joker": "free", "columns": (Column("down", 3),)},
        {"first_roll": 5, "columns": (Column("first"),)},
    ],
)
def test_a_small_sheet_agrees_with_the_exact_sum(house):
    rules = replace(SMALL, **house)
    table, sheet = table_of(rules), sheet_of(rules, 2, wrote(0, "sixes", 12))
    totals = [exact_totals(table, own[0]) for own in sheet.score.columns]
    found = chances_of(table, sheet)
    assert [chance.winning for chance in found] == pytest.approx(exact_shares(totals), abs=0.004)
    means = [sum(total * chance for total, chance in own.items()) for own in totals]
    assert [chance.expected for chance in found] == pytest.approx(means, abs=0.001)


def simulated(table, state, turns, games):
    """Points to come, with random dice and the table's own policy."""
    random, odds = np.random.default_rng(19), np.cumsum(ODDS, axis=1)[:, :-1]
    states, points = np.full(games, state), np.zeros(games, int)
    for _ in range(turns):
        distinct, place = np.unique(states, return_inverse=True)
        policy, keep = policy_of(table, distinct), np.zeros(games, int)
        for left in (2, 1, 0):
            roll = (odds[keep] <= random.random((games, 1))).sum(axis=1)
            keep = np.where(keep >= ALL_FIVE, keep, policy.keeps[left, place, roll])
        gain, states = table.states.write(states, policy.boxes[0, place, roll], roll, False)
        points += gain
    return points


def test_a_real_game_agrees_with_a_simulation():
    """Against a rival who ends on any one total, the chance is within 2 points."""
    rules = PRESETS["american"].rules
    table = solved(rules)
    empty = score_column(rules, rules.columns[0], ())
    future = future_of(table, table.state_of(empty), Kept(), 13)
    assert future.points @ future.chances == pytest.approx(254.5877, abs=0.5)
    filled = {"ones": 3, "twos": 2, "five_kind": 1, "full_house": 1, "chance": 20}
    marks = [Mark(0, 0, box, choice) for box, choice in filled.items()]
    state = table.state_of(score_column(rules, rules.columns[0], marks))
    future = future_of(table, state, Kept(), 8)
    played = np.bincount(simulated(table, state, 8, 12_000), minlength=2000) / 12_000
    assert abs(np.cumsum(np.bincount(future.points, future.chances, 2000) - played)).max() < 0.02


def test_following_few_states_favours_no_total(monkeypatch):
    table = table_of(rules := replace(SMALL, boxes=("ones", "fours", "fives", *SMALL.boxes)))
    start = table, table.state_of(score_column(rules, rules.columns[0], ())), Kept(), 6
    monkeypatch.setattr(futures, "WIDTH", 40)
    narrow = future_of(*start)
    assert narrow.points @ narrow.chances == pytest.approx(table.values[start[1]], abs=0.5)


def test_ties_are_split_among_any_number():
    players = [{1: 0.5, 2: 0.5}, {1: 0.2, 2: 0.7, 3: 0.1}, {2: 1}, {0: 0.5, 2: 0.5}, {2: 1}]
    finals = [Future(np.array(list(own)), np.array(list(own.values()))) for own in players]
    assert shares_of_the_win(finals) == pytest.approx(exact_shares(players))
    assert winning(SMALL, 4) == [0.25] * 4


def test_dice_on_the_screen_count_until_they_are_cleared():
    tie = (1 - YACHT) / 2
    assert winning(YACHT_ONLY, 2, *rolled(0, "66666"))[0] == pytest.approx(1 - YACHT / 2, abs=1e-3)
    for throws, made in ((["66661"], 11 / 36), (["66661"] * 2, 1 / 6), (["66661"] * 3, 0)):
        assert winning(YACHT_ONLY, 2, *rolled(0, *throws))[0] == pytest.approx(
            tie + made / 2, abs=1e-3
        )
    cleared = Clear(seat=0, turn=0)
    assert winning(YACHT_ONLY, 2, *rolled(0, "66666"), cleared) == [0.5, 0.5]


def test_a_second_roll_crosses_out_a_first_roll_box():
    rules = replace(YACHT_ONLY, columns=(Column("first"),))
    assert winning(rules, 2, *rolled(0, "12345", "66666"))[0] == pytest.approx(0.5, abs=1e-3)


def test_only_what_is_certain_is_0_or_1():
    def against(points):
        marks = (wrote(0, "sixes", 0), wrote(0, "five_kind", 0), wrote(0, "chance", points))
        return winning(SMALL, 2, *marks)

    assert against(145) == [0.999, 0.001]  # three perfect rolls would tie
    assert against(146) == [1, 0]
    assert winning(SMALL, 1) == [1]


def test_a_leaver_can_win_only_with_a_full_column():
    leaves = Leave(0)
    assert winning(SMALL, 3, wrote(0, "five_kind", 500), leaves) == [0, 0.5, 0.5]
    full = winning(YACHT_ONLY, 2, wrote(0, "five_kind", 50), leaves)
    assert full == pytest.approx([1 - YACHT / 2, YACHT / 2], abs=1e-3)


def test_a_game_that_is_over_goes_to_its_winners():
    end = End()
    assert winning(SMALL, 3, wrote(0, "sixes", 6), wrote(1, "chance", 6), end) == [0.5, 0.5, 0]
    assert winning(SMALL, 2, end) == [0, 0]


def test_an_entry_works_out_one_column_and_any_process_finds_the_same(monkeypatch):
    marks = wrote(0, "sixes", 12), wrote(1, "chance", 20)
    chances._remembered.cache_clear()
    winning(SMALL, 4, marks[0])
    asked = []
    monkeypatch.setattr(chances, "future_of", lambda *on: asked.append(on) or future_of(*on))
    found = winning(SMALL, 4, *marks)
    assert len(asked) == 1
    chances._remembered.cache_clear()
    assert winning(SMALL, 4, *marks) == found
