"""A score built on the one before it is the score of the whole log."""

from contextlib import suppress
from dataclasses import replace

from hypothesis import given

from tests.scoring.random_play import chances, seeded, some_move, some_table
from tests.scoring.table import Dice
from yams.games import moves
from yams.phrases import Refusal


@seeded(20)
@given(chance=chances)
def test_reusing_columns_never_changes_a_score(chance):
    table = some_table(chance, Dice)
    for _ in range(40):
        move, fields = some_move(chance, table)
        with suppress(Refusal):
            table.do(move, **fields)
        assert table.sheet.score == replace(table.sheet, earlier=None).score


def test_an_entry_scores_only_its_own_column():
    table = Dice(2).write(seat=0, box="ones", choice=3)
    before = table.sheet.score.columns
    after = table.write(seat=1, box="twos", choice=3).sheet.score.columns
    assert after[0][0] is before[0][0]
    assert table.totals == [3, 6]


def test_new_rules_reach_every_column():
    table = Dice(2)
    assert table.totals == [0, 0]
    table.do(moves.set_rules, preset="triple")
    columns = [column for own in table.sheet.score.columns for column in own]
    assert [column.rules.preset for column in columns] == ["triple"] * 6
