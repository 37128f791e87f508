"""Five alike are never missed: a pick that only they give is them, and any other is asked about."""

from collections import defaultdict
from functools import cache
from itertools import product

import pytest

from tests.games import oracle
from tests.games.table import Dice, why
from yams.games.dice.column import Mark
from yams.games.engine import actions, moves
from yams.games.engine.fields import Fields
from yams.phrases import Refusal
from yams.rules import BOXES, FACES, JOKERS, PRESETS, UPPER, Rules, only_five_alike, results, worth


def american():
    return Dice(preset="american").choose(five_kind=1)


def faces_proved_by(points_of):
    """By points, the face of the only one of the 7,776 rolls to give them, if it is five alike."""
    rolls = defaultdict(list)
    for roll in oracle.ROLLS:
        rolls[points_of(roll)].append(roll)
    return {points: own[0][0] for points, own in rolls.items() if len(own) == 1}


def by_points(rules, box):
    found = only_five_alike(rules, box)
    return {results(rules, box)[choice].points: face for choice, face in found.items()}


@pytest.mark.parametrize("preset", PRESETS)
def test_the_picks_that_only_five_alike_give_are_those_of_the_printed_rules(preset):
    rules = PRESETS[preset].rules
    for box in rules.boxes:
        assert by_points(rules, box) == faces_proved_by(oracle.SHEETS[preset][box]), box


@pytest.mark.parametrize(
    ("all_dice", "fixed", "full_house"), list(product((False, True), (False, True), (25, None)))
)
def test_and_those_of_every_house_rule(all_dice, fixed, full_house):
    rules = Rules(all_dice=all_dice, fixed_straights=fixed, full_house=full_house)
    points = cache(worth)
    for box in BOXES:
        proved = faces_proved_by(lambda roll, box=box: points(rules, box, tuple(sorted(roll))))
        assert by_points(rules, box) == proved, box


def outcome(table, **fields):
    """The total after this entry, or None if it is refused."""
    try:
        return table.preview(seat=0, **fields).after
    except Refusal:
        return None


@pytest.mark.parametrize("joker", JOKERS)
@pytest.mark.parametrize("extra", [0, 100])
@pytest.mark.parametrize("all_dice", [0, 1])
@pytest.mark.parametrize("preset", ["french", "yatzy"])
def test_five_alike_picked_by_their_points_count_as_such_or_are_asked_about(
    preset, all_dice, extra, joker
):
    for yacht, filled in product((0, 1), ((), ("twos", "fives", "sixes"))):
        table = Dice(preset=preset, all_dice=all_dice, extra_five=extra, joker=joker)
        table.choose(five_kind=yacht).cross_out(*filled)
        rules = table.sheet.rules
        for box in table.column().open_boxes:
            offers = table.dialog(seat=0, box=box).results.choices
            choice_for = {result.points: n for n, result in results(rules, box).items()} | {0: 0}
            for face in FACES:
                roll, truth = (face,) * 5, outcome(table, box=box, dice=str(face) * 5)
                choice = choice_for[worth(rules, box, roll)]
                if outcome(table, box=box, choice=choice) == truth:
                    continue
                if truth is not None:
                    (asked,) = (each for each in offers[choice].may_be if each.roll == roll)
                    assert outcome(table, box=box, choice=asked.value) == truth
                elif choice:
                    assert roll in [each.roll for each in offers[choice].would_break_joker]


@pytest.mark.parametrize(
    ("box", "points", "upper"),
    [
        ("four_kind", 30, "sixes"),
        ("four_kind", 20, "fours"),
        ("four_kind", 15, "threes"),
        ("three_kind", 5, "ones"),
        ("chance", 30, "sixes"),
    ],
)
def test_a_pick_that_can_only_be_five_alike_obeys_the_joker_and_earns_100(box, points, upper):
    table = american()
    assert f"go in {upper.title()}" in why(table.fill, box, choice=points)
    assert table.cross_out(upper).fill(box, choice=points).total == 50 + points + 100


def test_it_earns_its_100_when_the_yacht_is_put_right_later():
    table = Dice(preset="american").cross_out("five_kind", "sixes").choose(four_kind=30)
    assert table.correct("five_kind", choice=1).total == 180


def test_an_entry_of_an_earlier_release_keeps_its_points_even_if_it_is_written_again():
    table = american()
    stored = {"seat": 0, "column": 0, "box": "four_kind", "choice": 30}
    table.sheet = table.sheet.after(actions.Write("0.0.four_kind", stored))
    assert table.total == 80
    assert table.do(moves.erase, seat=0, box="four_kind").choose(four_kind=30).total == 80


def test_an_archive_cannot_claim_five_alike_for_another_pick():
    sheet = american().sheet
    entry = sheet.entry_from(moves.write(sheet, Fields.of(seat=0, box="chance", choice=20)))
    assert sheet.scorer.fits(sheet, entry)
    claimed = Mark(0, 0, "chance", choice=20, alike=4)
    assert not sheet.scorer.fits(sheet, entry._replace(value=claimed))


@pytest.mark.parametrize("preset", PRESETS)
def test_nothing_is_asked_where_it_would_change_nothing(preset):
    tables = [Dice(preset=preset)]
    if preset not in ("american", "kniffel", "columns"):
        tables.append(Dice(preset=preset).choose(five_kind=1))
    for table in tables:
        for box in table.column().open_boxes:
            offers = table.dialog(seat=0, box=box).results.choices.values()
            assert not any(each.may_be or each.would_break_joker for each in offers)


def test_the_boxes_that_a_joker_waits_for_are_those_whose_filling_lets_it_in():
    for box, face in product(american().column().open_boxes, FACES):
        dice = str(face) * 5
        first = american().column().joker_waits_for(Mark(0, 0, box, dice=dice))
        assert bool(first) == (UPPER.get(box) != face)
        assert outcome(american().cross_out(*first), box=box, dice=dice)
        for left_open in first:
            table = american().cross_out(*(other for other in first if other != left_open))
            assert outcome(table, box=box, dice=dice) is None
