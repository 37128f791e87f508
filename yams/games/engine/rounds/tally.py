"""Totals after any round, and who has played, without adding the whole sheet up again."""

from itertools import zip_longest
from typing import Any, NamedTuple

from yams.games.engine.items import Entry
from yams.games.engine.sheet import AnySheet


class _Tally(NamedTuple):
    """Both are by seat."""

    sums: tuple[int, ...]
    latest: tuple[int | None, ...]  # the position in the log of the last round played


def _step(tally: _Tally, entry: Entry[Any]) -> _Tally:
    seats = list(zip_longest(tally.sums, tally.latest, entry.value.scores))
    return _Tally(
        tuple(total + (score or 0) for total, _, score in seats),
        tuple(latest if score is None else entry.order for _, latest, score in seats),
    )


def _tallies(sheet: AnySheet) -> tuple[_Tally, ...]:
    first = _Tally((0,) * len(sheet.players), (None,) * len(sheet.players))
    return sheet.folds.states("tally", sheet.entries, first, _step)


def totals_at(sheet: AnySheet, done: int | None = None) -> tuple[int, ...]:
    """Each seat's total just after this many rounds, or else now, with every credit."""
    sums = _tallies(sheet)[-1 if done is None else done].sums
    found = [player.start + sums[player.seat] for player in sheet.players]
    for credit in sheet.credits:
        if done is None or sheet.entries_before(credit.order) < done:
            found[credit.seat] += credit.points
    return tuple(found)


def who_played(sheet: AnySheet) -> frozenset[int]:
    latest = _tallies(sheet)[-1].latest
    return frozenset(seat for seat, order in enumerate(latest) if order is not None)


def played_since_return(sheet: AnySheet, seat: int) -> bool:
    """Only then can their total end the game, which a typed starting total never does."""
    back = max((credit.order for credit in sheet.credits if credit.seat == seat), default=-1)
    latest = _tallies(sheet)[-1].latest[seat]
    return latest is not None and latest > back
