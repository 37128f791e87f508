"""Erasing any entry and writing the same again changes nothing, in any listed game."""

import random
from contextlib import suppress
from copy import copy

import pytest
from msgspec.structs import asdict

from tests.games.random_play import evening, some_dice, some_entry, some_table
from tests.games.table import Dice, Points
from tests.support.solved import solved
from yams.coach.review import review
from yams.coach.story import story
from yams.games import SCORERS
from yams.games.dice import rolls
from yams.games.engine import moves
from yams.games.engine.fields import Fields
from yams.games.engine.ranking import facts_of
from yams.games.engine.rounds import layout
from yams.imports.archive import logs
from yams.phrases import Refusal

SEEDS, TRIES = 3, 25


def box_forms(sheet, entry):
    mark = asdict(entry.value)
    place = {name: mark[name] for name in ("seat", "column", "box")}
    typed = {name: mark[name] for name in ("choice", "points", "dice", "first")}
    return place, [place | (typed if entry.value.turn is None else {})]


def round_forms(sheet, entry):
    """A person taps the empty box or the blank row, or else scores as for the next entry."""
    row, written = sheet.score.by_slot[entry.slot], entry.value
    typed = {**layout.as_written(sheet, row).values, "slot": [], "table": []}
    if written.passed:
        typed["contract"] = "pass"
    if sheet.scorer.takes_turns(sheet.rules):
        place = {"seat": written.seat, "round": written.round}
        return place, [typed | place, typed | {"seat": written.seat}]
    place = {"round": row.before.number}
    left_blank = moves.erase(sheet, Fields.of(**place)).action == "replace"
    return place, [typed | place, typed] if left_blank else [typed]


def cell_forms(sheet, line):
    cells = {place: cell.text for place, cell in sheet.score.filled.items()}
    if "seat" in line:
        rows = range(1, len(sheet.rules.categories) + 1)
        typed = {"score": [cells.get((row, line["seat"]), "") for row in rows]}
    else:
        seats = [seat for row, seat in cells if row == line["round"]]
        typed = {"score": [cells[line["round"], seat] for seat in seats], "for": seats}
    return line, [line | typed | {"leave_blanks": 1}]


def erasures(sheet):
    """For each entry, the form that erases it, and each form that would write it again."""
    if sheet.scorer.own_columns:
        rows, seats = map(set, zip(*sheet.score.filled, strict=True))
        lines = [{"round": row} for row in rows] + [{"seat": seat} for seat in seats]
        return [cell_forms(sheet, line) for line in lines]
    if sheet.scorer.kind == "yams":
        return [box_forms(sheet, entry) for entry in sheet.entries]
    return [round_forms(sheet, entry) for entry in sheet.entries if not entry.value.erased]


def state(table):
    sheet, scorer = table.sheet, table.sheet.scorer
    shown = table.totals, sheet.ranks, scorer.progress(sheet), scorer.rows(sheet), facts_of(sheet)
    return *shown, sheet.over, sheet.turn


def written_again(table):
    for place, forms in erasures(table.sheet):
        for form in forms:
            mended = copy(table)
            mended.log = list(table.log)
            yield mended.do(moves.erase, **place).write(**form)


def check(table):
    """Returns the number of entries that were written again."""
    expected, mended = state(table), list(written_again(table))
    for each in mended:
        assert state(each) == expected, each.log[-2:]
    for each in mended[:2]:
        assert logs.replayed(each.blank, each.log) == each.sheet
    return len(mended)


def check_to_the_end(table):
    """As it stands, then once it is over and the table has named its last player the winner."""
    count = check(table)
    if not table.sheet.over:
        table.do(moves.end)
    if table.sheet.ranked:
        table.do(moves.name_winners, seat=table.sheet.ranking[-1].seat)
    return count + check(table)


@pytest.mark.parametrize("kind", SCORERS)
def test_after_an_evening_of_slips_and_changes_of_player(kind):
    count = 0
    for seed in range(SEEDS):
        chance = random.Random(seed)
        table = some_table(chance, kind, size=seed)
        list(evening(chance, table, TRIES))
        count += check_to_the_end(table)
    assert count >= SEEDS


@pytest.mark.parametrize("kind", sorted(SCORERS.keys() - {"yams"}))
def test_in_a_game_that_is_played_straight_on(kind):
    chance = random.Random(kind)
    table = some_table(chance, kind, size=1)
    for _ in range(TRIES):
        if not table.sheet.over:
            table.write(**some_entry(chance, table.sheet))
    assert check_to_the_end(table)


def play_dice(chance, table, turns):
    """Many rolls are five alike, and some are rolled on the screen."""
    for _ in range(turns):
        seat, dice = table.sheet.turn, some_dice(chance)
        if chance.random() < 0.2:
            table.do(rolls.roll, seat=seat, drawn=dice)
        places = [offer.value for offer in table.dialog(seat=seat, dice=dice).offers]
        place = places[0] if len(set(dice)) == 1 else chance.choice(places)
        table.write(seat=seat, place=place, dice=dice)
    return table


@pytest.mark.parametrize(
    "rules",
    [
        {"preset": "american"},
        {"preset": "kniffel"},
        {"preset": "kniffel", "column_order": ["up"]},
        {"extra_five": 100, "column_order": ["down", "free"], "column_times": [1, 2]},
    ],
    ids=["american", "kniffel", "upwards", "two columns"],
)
def test_at_dice_whose_points_depend_on_earlier_boxes(rules):
    chance, table = random.Random(1), Dice(2, **rules)
    assert check(play_dice(chance, table, 15)) == 15
    play_dice(chance, table, 2 * table.sheet.score.rounds - 15)
    assert table.sheet.over
    assert any(column.extra for own in table.sheet.score.columns for column in own)
    assert check_to_the_end(table)


def test_the_coach_tells_the_same_story():
    table = play_dice(random.Random(2), Dice(2), 26)
    strategy, mended = solved(table.sheet.rules), list(written_again(table))
    for entry, each in zip(table.sheet.entries, mended, strict=True):
        seat = entry.value.seat
        assert review(strategy, each.sheet, seat) == review(strategy, table.sheet, seat)
    assert story(strategy, mended[3].sheet) == story(strategy, table.sheet)


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("cells", [7, 40])
def test_on_a_sheet_by_categories(seed, cells):
    chance, table = random.Random(seed), Points(3, category=["Birds", "Eggs", "Food"])
    for _ in range(cells):
        cell = {"round": chance.randint(1, 3), "seat": chance.randrange(3)}
        with suppress(Refusal):
            table.write(**cell, score=chance.choice(["0", "4", "2+5", "11"]))
    if not table.sheet.over:
        table.do(moves.leave, seat=seed)
    assert check_to_the_end(table)
