"""What a result holds, and the ranks of a game that has no sheet."""

from collections.abc import Sequence
from itertools import groupby
from typing import Annotated, NamedTuple

from msgspec import Meta

from yams.games.engine.protocol import Facts, Shape
from yams.games.engine.sheet import AnySheet
from yams.games.engine.teams import Members

UNRANKED = 0  # the rank of everyone in a game with no order


Total = Annotated[int, Meta(ge=-(10**11), le=10**11)]  # more than any sheet adds up to


class Place(Shape, frozen=True, array_like=True, gc=False):
    """One person in a result, as it is stored. Partners have the same total and rank."""

    name: str
    total: Total | None
    rank: Annotated[int, Meta(ge=0, le=1000)]  # `UNRANKED` in a game with no order
    left: bool = False  # before the end, and with something still to play
    ranked_by_total: bool = False  # although they left
    team: Annotated[int, Meta(ge=0, le=10**6)] | None = None  # a number that partners share
    out: bool = False  # put out by the rules, so ranked after those still in
    lost_tie: bool = False  # shared the first rank, until the tie was broken by hand
    named: bool = False  # given the win by the table, when the rules gave it to others


def facts_of(sheet: AnySheet) -> dict[str, Facts]:
    """By name. Partners each get those of their seat."""
    by_seat = ((player, sheet.scorer.facts(sheet, player.seat)) for player in sheet.ranked)
    return {name: facts for player, facts in by_seat if facts for name in player.members}


class Stated(NamedTuple):
    """What is known of one seat."""

    members: Members
    total: int | None = None
    place: int | None = None
    won: bool = False


def ranks_of(seats: Sequence[Stated], lowest_wins: bool) -> list[int]:
    """In the order of the seats. Ties share a rank, and those ranked 1 have won.

    Winners come first, then stated places. Totals fill the places that are left, and a seat of
    which nothing is known comes last. If nothing is known of any, all are `UNRANKED`.
    """
    placed = _tiers({n: 0 if s.won else s.place for n, s in enumerate(seats)})
    others = {n: s.total for n, s in enumerate(seats) if not s.won and s.place is None}
    scored = _tiers(others, reverse=not lowest_wins)
    if not placed and not scored:
        return [UNRANKED] * len(seats)
    ranks: dict[int, int] = {}
    # Places that start at 2 leave the first to someone who is not listed.
    rank = 1 if scored else max(1, placed[0][0])
    while placed or scored:
        _, tier = (placed if placed and (not scored or placed[0][0] <= rank) else scored).pop(0)
        ranks |= dict.fromkeys(tier, rank)
        rank += len(tier)
    return [ranks.get(n, rank) for n in range(len(seats))]


def _tiers(values: dict[int, int | None], reverse: bool = False) -> list[tuple[int, list[int]]]:
    """Each known value, in order, with the seats that have it."""
    known = sorted(((v, n) for n, v in values.items() if v is not None), reverse=reverse)
    return [(value, [n for _, n in tier]) for value, tier in groupby(known, lambda pair: pair[0])]
