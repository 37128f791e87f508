"""A points sheet by categories."""

import random
from contextlib import suppress

import pytest

from tests.games.table import Points, in_english, refused, why
from yams.games.engine import actions, moves
from yams.games.engine.fields import Fields
from yams.games.engine.ranking import facts_of
from yams.games.points.presets import PRESETS
from yams.imports.archive import logs
from yams.phrases import Refusal, Stale

ROWS = ["Birds", "Eggs", "Food"]


@pytest.fixture
def table():
    return Points(category=ROWS)


def cells(table):
    return [row[1:] for row in table.sheet.scorer.rows(table.sheet)]


def opened(table, **line):
    """What a dialog that is opened now sends beside its scores."""
    form = table.sheet.scorer.dialog(table.sheet, Fields.of(**line))
    return line | {"rows": form.rows_key, "was": list(form.held.values())}


def test_rows_fill_in_any_order_and_the_last_ends_the_game(table):
    table.round(3, "2+2", round=2).round(10, "")
    assert (cells(table), table.sheet.over) == ([[10, 0], [3, 4], [None, None]], False)
    table.round(1, 20)
    assert (table.totals, table.sheet.ranks, table.sheet.over) == ([14, 24], (2, 1), True)
    assert table.sheet.scorer.progress(table.sheet) == [[0, 10, 13, 14], [0, 0, 4, 24]]
    assert why(table.round, 1, 1) == "This game is over. Reopen it, or start the next one."


def test_a_full_sheet_is_corrected_and_erasing_reopens_it(table):
    table.round(1, 2).round(3, 4).round(5, 6).round(9, "", round=1)
    assert (table.told, table.totals) == ("Changed to: Birds: Grace 9 · Liam 0", [17, 10])
    table.do(moves.erase, round=2)
    assert (table.told, table.totals, table.sheet.over) == ("Erased: Eggs", [14, 6], False)
    assert "nothing to erase" in why(table.do, moves.erase, round=2)
    assert table.undo().undo().totals == [9, 12]


@pytest.mark.parametrize("row", [0, 4, "x"])
def test_a_row_that_is_not_there_is_refused(table, row):
    assert refused(table.round, 1, 2, round=row).field == "round"


def test_a_wrong_score_names_its_cell(table):
    assert why(table.round, 1, "x").startswith("Birds for Liam: type a whole number")
    assert "one score for each category" in why(table.write, seat=0, score=[1, 2])


def test_a_players_column_is_one_undo(table):
    table.round(1, 2).write(seat=1, score=["", 5, "3×2"])
    assert cells(table) == [[1, 2], [None, 5], [None, 6]]
    assert cells(table.undo()) == [[1, 2], [None, None], [None, None]]


def test_a_single_score_goes_in_the_players_first_empty_row(table):
    table.write(seat=1, score=4).write(seat=1, score=6, round=3).write(seat=1, score=5)
    assert cells(table) == [[None, 4], [None, 5], [None, 6]]
    assert cells(table.round(7, ""))[0] == [7, 4]


def test_a_form_leaves_what_was_written_since_it_opened(table):
    row = opened(table, round=1)
    table.write(seat=1, score=[4, 5, 6]).round(7, "", **row)
    assert cells(table)[0] == [7, 4]
    row = opened(table, round=1)
    table.write(seat=1, round=1, score=40).round(8, 4, **row)
    assert cells(table)[0] == [8, 40]


def test_a_cell_that_two_people_changed_is_asked_about(table):
    row = opened(table, round=1)
    table.write(seat=1, score=4)
    refusal = refused(table.round, 7, 9, **row)
    assert (type(refusal), refusal.field) == (Stale, "score-1")


def test_a_form_for_other_categories_writes_nothing(table):
    row = opened(table, round=1)
    table.do(moves.set_rules, category=ROWS[::-1])
    assert type(refused(table.round, 7, 9, **row)) is Stale


def test_a_correction_leaves_empty_cells_empty(table):
    table.write(seat=0, score=[1, 2, 3])
    table.round(9, "", **opened(table, round=1))
    assert cells(table)[0] == [9, None]


def test_a_latecomer_has_every_row_to_fill_and_a_leaver_none(table):
    table.round(1, 2).do(moves.join, name="Chloé").round(3, 4, 5).do(moves.leave, seat=1)
    table.round(6, 7)
    assert (cells(table), table.sheet.over) == ([[1, 2, None], [3, 4, 5], [6, None, 7]], False)
    table.write(seat=2, score=0)
    assert (table.sheet.over, table.sheet.ranks) == (True, (2, 3, 1))


def test_rows_that_are_scored_may_be_renamed_and_never_move(table):
    table.round(1, 2, round=2).do(moves.set_rules, category=["Nectar", "Œufs", "Food", "Goals"])
    assert cells(table)[1] == [1, 2]
    for moved in (["Œufs", "Food"], ["Nectar"], ["Nectar", "Food", "Goals"]):
        assert "must stay on line 2" in why(table.do, moves.set_rules, category=moved)
    assert "until the first entry" in why(table.do, moves.set_rules, category="")


def test_a_sheet_of_rounds_takes_categories_until_its_first_entry():
    table = Points().round(1, 2)
    assert refused(table.do, moves.set_rules, category=ROWS).field == "category"
    table.undo().do(moves.set_rules, category="Only").round(3, 4)
    assert table.sheet.over
    table.undo().do(moves.set_rules, category="").round(5, 6).round(1, 1)
    assert logs.replayed(table.blank, table.log).score.totals == (6, 7)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"category": ["A", " ", "B"]}, "Category 2 is blank"),
        ({"category": "Eggs\r\n EGGS"}, "“EGGS” is there twice"),
        ({"category": ["A", "é" * 41]}, "Category 2 has more than 40"),
        ({"category": list(range(31))}, "at most 30 categories"),
        ({"category": "A", "turns": 1}, "has no turns"),
    ],
)
def test_bad_categories_are_refused_with_their_cause(rules, cause):
    assert cause in why(Points, **rules)


def test_the_limits_themselves_are_accepted():
    names = [f"{n:040}" for n in range(30)]
    assert Points(category=names, title="t" * 80).sheet.stored_rules["categories"] == names


def test_only_a_sheet_by_categories_stores_their_rules():
    assert not {"categories", "hide_totals"} & Points(hide_totals=1).sheet.stored_rules.keys()


@pytest.mark.parametrize("preset", PRESETS)
def test_a_presets_rules_come_back_from_their_form(preset):
    table = Points(preset=preset)
    assert table.sheet.rules == PRESETS[preset].rules
    logs.check_rules(table.scorer, table.sheet.stored_rules)


def test_five_crowns_names_each_wild_card_and_ends_after_the_kings():
    table, marks = Points(preset="five_crowns"), []
    while not table.sheet.over:
        marks.append(in_english(table.scorer.round_mark(table.sheet.score.now)))
        table.round(0, 5)
    assert marks == [f"Wild: {card}" for card in (*range(3, 11), "jacks", "queens", "kings")]
    assert table.sheet.ranks == (1, 2)


def test_averages_go_by_name_and_count_only_filled_cells(table):
    other = Points(category=["EGGS", "Birds"]).round(6, 0)
    first, second = (facts_of(t.sheet)["Grace"] for t in (table.round(1, 0).round(3, 0), other))
    found = table.scorer.category_averages(first | second)
    assert [(in_english(a.title), a.points, a.games) for a in found] == [
        ("Birds", 1, 1),
        ("EGGS", 4.5, 2),
    ]


@pytest.mark.parametrize(
    "cell",
    [
        {"round": 4, "seat": 0, "text": "1", "score": 1},
        {"round": 1, "seat": 2, "text": "1", "score": 1},
        {"round": 1, "seat": 0, "text": "1+1", "score": 3},
        {"round": 1, "seat": 0, "text": "1", "score": None},
    ],
)
def test_an_archive_with_an_impossible_cell_is_refused(table, cell):
    entry = {"cells": [cell], "by_player": False, "corrects": False}
    with pytest.raises(ValueError):  # noqa: PT011
        logs.replayed(table.blank, [actions.Write("0", entry)])


def some_move(chance, table):
    sheet = table.sheet
    row, seat = chance.randint(1, len(sheet.rules.categories)), chance.choice(sheet.lineup_seats)
    line = chance.choice([{"round": row}, {"seat": seat}, {"round": row, "seat": seat}])
    form = opened(table, **line)
    scores = [chance.choice([was, was, "", "7", "-2", "3+4×2"]) for was in form["was"]]
    rows = [*sheet.rules.categories, f"Row {sheet.length}"]
    return chance.choice(
        [
            *[(moves.write, form | {"score": scores})] * 10,
            *[(moves.erase, line), (moves.undo, {}), (moves.reopen, {})] * 2,
            (moves.end, {}),
            (moves.join, {"name": f"Guest {sheet.length}"}),
            *((move, {"seat": seat}) for move in (moves.leave, moves.remove, moves.come_back)),
            (moves.reorder, {"seat": chance.sample(sheet.order, len(sheet.order))}),
            (moves.set_rules, {"category": chance.choice([rows, rows[:-2] or rows, rows[::-1]])}),
        ]
    )


@pytest.mark.parametrize("seed", range(20))
def test_random_play_keeps_the_sheet_sound(seed):
    chance, table = random.Random(seed), Points(1 + seed % 4, category=ROWS)
    for _ in range(80):
        before, (move, fields) = table.sheet, some_move(chance, table)
        with suppress(Refusal):
            table.do(move, **fields)
        sheet, grid = table.sheet, cells(table)
        assert table.totals == [sum(n or 0 for n in column) for column in zip(*grid, strict=True)]
        full = all(row[player.seat] is not None for row in grid for player in sheet.playing)
        assert sheet.score.complete == full
        if sheet is not before and move in (moves.write, moves.erase):
            assert table.told
            assert sheet.after(actions.Undo()).score == before.score
    assert logs.replayed(table.blank, table.log) == table.sheet
    while table.sheet.steps:
        assert table.undo().told.startswith("Undone: ")
    assert not any(table.totals)
