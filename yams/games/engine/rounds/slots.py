"""Finding the round that a form points at, and numbering it."""

from typing import Any

from yams.games.engine.fields import Fields
from yams.games.engine.items import Entry
from yams.games.engine.protocol import R, S, V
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


def is_slot_of_round(sheet: AnySheet, name: str) -> bool:
    """Whether `slot` could have given this."""
    return name == str(sheet.length) or name in sheet.by_slot


def number(sheet: AnySheet, entry: Entry[Any]) -> int:
    return 1 + sheet.entries_before(entry.order - 1)
