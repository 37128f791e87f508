"""Starting totals, the credits of those who came back, and the totals over time."""

from collections.abc import Iterable, Mapping

from yams.games.engine.items import Credit, Player
from yams.games.engine.protocol import Row
from yams.games.engine.sheet import AnySheet
from yams.phrases import phrase


def running_totals(
    sheet: AnySheet, first_total: int, gains: Iterable[Mapping[int, int]]
) -> list[list[int]]:
    """For each seat, its total at the start and after each entry.

    A credit counts with the next entry. Those given since the last one add one more total.
    """
    series = [[first_total + player.start] for player in sheet.players]

    def add(gained: Mapping[int, int], given: Iterable[Credit]) -> None:
        for seat, totals in enumerate(series):
            totals.append(totals[-1] + gained.get(seat, 0))
        for credit in given:
            series[credit.seat][-1] += credit.points

    for done, gained in enumerate(gains):
        add(gained, sheet.credits_after.get(done, ()))
    if len(sheet.entries) in sheet.credits_after:
        add({}, sheet.credits_after[len(sheet.entries)])
    return series


def credit_rows(sheet: AnySheet, done: int) -> list[Row]:
    """A spreadsheet's rows for the credits given after this many entries."""
    return [
        [
            phrase("Return"),
            *(credit.points if p.seat == credit.seat else None for p in sheet.players),
        ]
        for credit in sheet.credits_after.get(done, ())
    ]


def resumed_from(sheet: AnySheet, credit: Credit) -> int:
    """A player's total just after this credit."""
    done = sheet.entries_before(credit.order)
    return sheet.scorer.progress(sheet)[credit.seat][done] + sum(
        other.points
        for other in sheet.credits_after.get(done, ())
        if other.seat == credit.seat and other.order <= credit.order
    )


def proposed_start(sheet: AnySheet, player: Player | None = None) -> int:
    """The worst total at the table, unless this player has missed no round by leaving."""
    totals: tuple[int, ...] = sheet.score.totals
    if player and sheet.entries_before(player.left_at or 0) == len(sheet.entries):
        return totals[player.seat]
    worst = max if sheet.lowest_wins else min
    return worst(totals[seat] for seat in sheet.lineup_seats)


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"
