"""Adding up rounds, with starting totals and the credits of those who came back."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from yams.games.engine.items import Credit, Player
from yams.games.engine.protocol import Row
from yams.games.engine.sheet import AnySheet
from yams.phrases import phrase

Scores = Sequence[int | None]  # by seat; an absent player is None, and a later one is left out


def score_of(seat: int, scores: Scores) -> int | None:
    return scores[seat] if seat < len(scores) else None


def by_seat(sheet: AnySheet, scores: Scores) -> tuple[int | None, ...]:
    return (*scores, *[None] * (len(sheet.players) - len(scores)))


def totals_at(sheet: AnySheet, done: int | None = None) -> tuple[int, ...]:
    """Each seat's total just after this many rounds, or else now, with every credit."""
    starts = [player.start for player in sheet.players]
    columns = zip_longest(starts, *(entry.value.scores for entry in sheet.entries[:done]))
    totals = [sum(filter(None, column)) for column in columns]
    for credit in sheet.credits:
        if done is None or sheet.entries_before(credit.order) < done:
            totals[credit.seat] += credit.points
    return tuple(totals)


def who_played(sheet: AnySheet) -> frozenset[int]:
    return frozenset(p.seat for p in sheet.players if _last_round_of(sheet, p.seat) is not None)


def played_since_return(sheet: AnySheet, seat: int) -> bool:
    """Only then can their total end the game, which a typed starting total never does."""
    back = max((credit.order for credit in sheet.credits if credit.seat == seat), default=-1)
    latest = _last_round_of(sheet, seat)
    return latest is not None and latest > back


def _last_round_of(sheet: AnySheet, seat: int) -> int | None:
    """Its position in the log."""
    played = (
        e.order for e in reversed(sheet.entries) if score_of(seat, e.value.scores) is not None
    )
    return next(played, None)


def running_totals(sheet: AnySheet, rounds: Iterable[Scores]) -> list[list[int]]:
    """For each seat, its total at the start and after each round.

    A credit counts with the next round. Those given since the last round add one more total.
    """
    series = [[player.start] for player in sheet.players]

    def add(scores: Scores, given: Iterable[Credit]) -> None:
        for totals, score in zip(series, by_seat(sheet, scores), strict=True):
            totals.append(totals[-1] + (score or 0))
        for credit in given:
            series[credit.seat][-1] += credit.points

    for done, scores in enumerate(rounds):
        add(scores, sheet.credits_after.get(done, ()))
    if len(series[0]) == len(sheet.entries) + 1 and len(sheet.entries) in sheet.credits_after:
        add((), sheet.credits_after[len(sheet.entries)])
    return series


def credit_rows(sheet: AnySheet, done: int) -> list[Row]:
    """A spreadsheet's rows for the credits given after this many rounds."""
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
