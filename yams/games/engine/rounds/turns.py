"""A sheet that is filled by turn: which round each seat plays next."""

from collections.abc import Collection, Iterable
from typing import Any

from yams.games.engine.items import Player
from yams.games.engine.protocol import Entry
from yams.games.engine.sheet import AnySheet


def due_rounds(sheet: AnySheet, done: Collection[int]) -> tuple[int, ...]:
    """Someone who joins or comes back plays from the round then in play, and never catches up."""
    last = _last_rounds(sheet.entries)
    due = []
    for player in sheet.players:
        seated_at = _seated_at(sheet, player)
        number, order = last.get(player.seat, (0, -1))
        if seated_at is not None and order < seated_at:
            number = max(number, _rounds_over(sheet, done, seated_at))
        due.append(number + 1)
    return tuple(due)


def _last_rounds(entries: Iterable[Entry[Any]]) -> dict[int, tuple[int, int]]:
    """For each seat that has played, its highest round and that turn's position in the log."""
    last: dict[int, tuple[int, int]] = {}
    for _, turn, order, _ in entries:
        if turn.round > last.get(turn.seat, (0, -1))[0]:
            last[turn.seat] = turn.round, order
    return last


def _seated_at(sheet: AnySheet, player: Player) -> int | None:
    """When in the log this player last joined or came back, if they ever did."""
    returns = (credit.order for credit in sheet.credits if credit.seat == player.seat)
    return max(returns, default=player.joined_at)


def _rounds_over(sheet: AnySheet, done: Collection[int], position: int) -> int:
    """How many rounds were over at this position of the log."""
    earlier = _last_rounds(sheet.entries[: sheet.entries_before(position)])
    last = {seat: number for seat, (number, _) in earlier.items()}
    highest = max(last.values(), default=0)
    waiting = any(
        last.get(player.seat, 0) < highest
        and (player.left_at is None or player.left_at > position)
        and (player.seat in last or not player.late)
        and (_seated_at(sheet, player) or 0) < position
        and player.seat not in done
        for player in sheet.players
    )
    return highest - waiting
