"""Going back to an old round: who may be taken into it, and the totals as they then stood."""

from collections.abc import Collection
from typing import Any

from yams.games.engine.fields import Fields
from yams.games.engine.items import Entry, Player
from yams.games.engine.rounds.slots import number
from yams.games.engine.rounds.tally import totals_at
from yams.games.engine.sheet import AnySheet
from yams.phrases import Refusal


def latecomers(sheet: AnySheet, table: Collection[int]) -> list[Player]:
    """The players who were not at the table for an old round."""
    return [player for player in sheet.lineup if player.seat not in table]


def with_joiners(sheet: AnySheet, fields: Fields, table: Collection[int]) -> set[int]:
    """The seats of an old round, and the latecomers that the form's `joins` adds to it."""
    asked = fields.numbers("joins")
    return {*table, *(player.seat for player in sheet.lineup if player.seat in asked)}


def check_joiners(fields: Fields, table: Collection[int]) -> None:
    if not set(fields.numbers("joins")) <= set(table):
        raise Refusal("Pick one of the players of this game.", "joins")


def totals_after(sheet: AnySheet, entry: Entry[Any]) -> tuple[int, ...]:
    """Each seat's total just after this round, which need not be saved yet."""
    shown = sheet.showing(entry)
    return totals_at(shown, number(shown, entry))
