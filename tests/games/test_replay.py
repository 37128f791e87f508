"""Replay changes lists in place, and no sheet that anyone holds may show it."""

import random
from contextlib import suppress
from copy import deepcopy

import pytest

from tests.games.random_play import some_move, some_table
from yams.games import SCORERS
from yams.games.dice import rolls
from yams.games.engine import actions
from yams.phrases import Refusal


def contents(sheet):
    lists = sheet.entries, sheet.steps, sheet.credits
    return *lists, sheet.by_slot, sheet.custom_state, list(sheet.restore_points)


def take_over_or_restore(sheet, _fields):
    if len(sheet.restore_points) % 2:
        return actions.Restore(max(sheet.restore_points))
    return actions.Takeover("Bo")


@pytest.mark.parametrize("game", SCORERS)
def test_a_log_gives_the_same_sheet_from_any_line_and_changes_no_earlier_one(game):
    chance = random.Random(1)
    table, held = some_table(chance, game), []
    for _ in range(60):
        held.append(
            (table.sheet, deepcopy(contents(table.sheet), {id(table.scorer): table.scorer}))
        )
        roll = rolls.roll, {"seat": table.sheet.turn, "drawn": "12346"}
        others = [(take_over_or_restore, {}), *([roll] if game == "yams" else [])]
        move, fields = chance.choice(others) if chance.random() < 0.2 else some_move(chance, table)
        with suppress(Refusal):
            table.do(move, **fields)

    assert actions.Restore in map(type, table.log)
    for sheet, as_it_was in held:
        replayed = sheet.replay(table.log[sheet.length :])
        assert (replayed, replayed.restore_points) == (table.sheet, table.sheet.restore_points)
        assert contents(sheet) == as_it_was
