"""The chances after each turn, and the turn that decided the game."""

from tests.coach.sheets import sheet_of, written
from tests.support.solved import solved
from yams.coach import story
from yams.coach.chances import chances_of
from yams.games.engine.actions import End, Join, Leave, Winners
from yams.rules import Rules

SMALL = Rules(boxes=("five_kind", "chance"), bonus=0)
OPENING = [written(0, "chance", choice=20), written(1, "chance", choice=22)]
MISS, YACHT = written(0, "five_kind", choice=0), written(0, "five_kind", choice=1)
LAST = written(1, "five_kind", choice=0)


def told(*changes):
    return story.story(solved(SMALL), sheet_of(SMALL, ["Grace", "Liam"], *changes))


def test_the_deciding_turn_raised_the_winners_chances_most():
    swing = told(*OPENING, YACHT, LAST).deciding
    assert (swing.position, swing.turn, swing.winner, swing.cell.points) == (3, 2, 0, 50)
    assert swing.before < 0.06 < 0.9 < swing.after


def test_no_turn_decides_a_tie_an_early_end_or_a_game_that_the_rival_left():
    tie = told(written(0, "chance", choice=22), OPENING[1], MISS, LAST)
    ended = told(*OPENING, YACHT, End())
    left = told(*OPENING, Leave(1), MISS)
    assert [each.deciding for each in (tie, ended, left)] == [None] * 3
    assert [each.chances[-1] for each in (tie, ended, left)] == [(0.5, 0.5), (1, 0), (1, 0)]
    assert left.chances[2][1] > 0.9


def test_a_latecomer_has_no_chances_before_joining():
    join = Join("Omar", start=0)
    own = [written(2, "chance", choice=30), written(2, "five_kind", choice=0)]
    late = told(*OPENING, join, own[0], MISS, LAST, own[1])
    assert [shares[2] > 0 for shares in late.chances] == [False] * 3 + [True] * 4
    assert late.deciding.position == 3


def test_the_naming_of_another_winner_comes_after_the_last_turn():
    played = told(*OPENING, YACHT, LAST)
    named = told(*OPENING, YACHT, LAST, Winners((1,)))
    assert named.chances == [*played.chances, (0, 1)]
    assert (named.deciding, named.named) == (None, True)
    assert told(*OPENING, YACHT, LAST, Winners((0,))) == played


def test_a_broken_tie_is_decided_by_no_turn():
    changes = written(0, "chance", choice=22), OPENING[1], MISS, LAST, Winners((1,), (0, 1))
    broken = told(*changes)
    assert (broken.chances[-2:], broken.deciding) == ([(0.5, 0.5), (0, 1)], None)
    chances = chances_of(solved(SMALL), sheet_of(SMALL, ["Grace", "Liam"], *changes))
    assert [chance.winning for chance in chances] == [0, 1]
