"""What games scored one round at a time have in common."""

from collections.abc import Iterable, Sequence
from typing import Any

from yams.games.fields import Fields
from yams.games.protocol import R, S, V
from yams.games.sheet import AnySheet, Entry, Sheet
from yams.phrases import Refusal

Scores = Sequence[int | None]  # by seat; an absent player is None, and a later one is left out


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
    return 1 + sum(other.order < entry.order for other in sheet.entries)


def by_seat(sheet: AnySheet, scores: Scores) -> tuple[int | None, ...]:
    return (*scores, *[None] * (len(sheet.players) - len(scores)))


def running_totals(sheet: AnySheet, rounds: Iterable[Scores]) -> list[list[int]]:
    series = [[player.start] for player in sheet.players]
    for scores in rounds:
        for totals, score in zip(series, by_seat(sheet, scores), strict=True):
            totals.append(totals[-1] + (score or 0))
    return series


def totals(sheet: AnySheet, rounds: Iterable[Scores]) -> tuple[int, ...]:
    return tuple(series[-1] for series in running_totals(sheet, rounds))


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"
