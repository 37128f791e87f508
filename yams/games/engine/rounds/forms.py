"""Reading the form of a round: which round it points at, who is in it, and each one's score."""

from collections.abc import Collection
from typing import Any

from yams.games.engine.fields import Fields
from yams.games.engine.items import Player
from yams.games.engine.protocol import Entry, R, S, V
from yams.games.engine.sheet import AnySheet, Sheet
from yams.phrases import Refusal


def corrected(sheet: Sheet[R, V, S], fields: Fields) -> Entry[V] | None:
    """The entry that the form's `round` points at, or None for a new round.

    An open dialog also sends its `slot`, which stays valid if an earlier round is erased meanwhile.
    """
    if not fields.text("round"):
        return None
    if fields.text("slot"):
        entry = sheet.entry_in(fields.text("slot"))
    else:
        entry = sheet.entry_at(fields.number("round"))
    if not entry:
        raise Refusal("That line is not on the sheet. Tap the one to change.", "round")
    return entry


def slot(sheet: AnySheet, fields: Fields) -> str:
    """A round's slot is its place in the log, which erasing another round does not move."""
    old = corrected(sheet, fields)
    return old.slot if old else str(sheet.length)


def number(sheet: AnySheet, entry: Entry[Any]) -> int:
    return 1 + sheet.entries_before(entry.order - 1)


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


def typed_scores(sheet: AnySheet, fields: Fields, seats: Collection[int]) -> dict[int | None, str]:
    """The scores follow `for`. Without it, they are of all seats or the round's, in order."""
    given = fields.all("score")
    listed = range(len(given)) if len(given) == len(sheet.players) else sorted(seats)
    return dict(zip(fields.numbers("for") or listed, given, strict=False))


def check_scores(sheet: AnySheet, fields: Fields, seats: list[int]) -> None:
    """Refuses a form whose scores cannot each be given to one player of the round."""
    check_joiners(fields, seats)
    named = fields.numbers("for")
    lengths = (len(named),) if named else (len(seats), len(sheet.players))
    if len(fields.all("score")) not in (0, *lengths) or len(set(named)) < len(named):
        raise Refusal("This round needs %(count)s scores, one a player.", count=len(seats))
    given = zip(named, fields.all("score"), strict=False)
    if any(text.strip() and seat not in seats for seat, text in given):
        raise Refusal("One of these sums is for someone who is not in this round.", "for")
