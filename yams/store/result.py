"""The ranking of a finished game. It stays in the group after the game is deleted."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from sqlalchemy import JSON, Double, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from yams import names
from yams.games import SCORERS
from yams.games.protocol import AnyScorer, Json
from yams.games.sheet import AnySheet
from yams.store.database import Base


class Place(NamedTuple):
    name: str
    total: int
    rank: int
    left: bool

    @property
    def label(self) -> str:
        return names.isolated(self.name)


def places_of(sheet: AnySheet) -> list[Place]:
    totals, finishers = sheet.score.totals, sheet.score.finishers
    return [
        Place(p.name, totals[p.seat], sheet.ranks[p.seat], p.left and p.seat not in finishers)
        for p in sheet.ranking
    ]


class Result(Base):
    __tablename__ = "results"

    id: Mapped[str] = mapped_column(primary_key=True)  # public, so it differs from the game's id
    group_id: Mapped[str] = mapped_column(ForeignKey("groups.id", ondelete="CASCADE"), index=True)
    lineage: Mapped[str]
    kind: Mapped[str]
    language: Mapped[str]
    rules: Mapped[Json] = mapped_column(JSON)  # reused by the group's next game
    ranking: Mapped[list[Any]] = mapped_column(JSON)
    entries: Mapped[int]
    cut_short: Mapped[bool]
    started_at: Mapped[float] = mapped_column(Double)
    finished_at: Mapped[float] = mapped_column(Double)

    @property
    def scorer(self) -> AnyScorer:
        return SCORERS[self.kind]

    @property
    def places(self) -> list[Place]:
        return [Place(*place) for place in self.ranking]

    @property
    def winners(self) -> list[Place]:
        """The players ranked first. A game with only one player has no winner."""
        return [place for place in self.places if place.rank == 1 and len(self.ranking) > 1]

    def record(self, sheet: AnySheet) -> None:
        self.rules = sheet.stored_rules
        self.ranking = list(places_of(sheet))
        self.entries = len(sheet.entries)
        self.cut_short = not (sheet.score.complete or sheet.scorer.ends_at_will(sheet.rules))


def counted(results: Iterable[Result]) -> list[Result]:
    """The results that count in the standings, oldest first.

    A game and its copies count once. A complete game is preferred, then the one with the most
    entries, then the one that started first.
    """
    best: dict[str, Result] = {}
    for result in sorted(results, key=lambda r: (r.cut_short, -r.entries, r.started_at)):
        best.setdefault(result.lineage, result)
    return sorted(best.values(), key=lambda result: (result.finished_at, result.started_at))
