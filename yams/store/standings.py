"""A group's results, added up for each member."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from yams import names
from yams.games import SCORERS
from yams.games.protocol import AnyScorer, Variant
from yams.phrases import Phrase
from yams.store.result import Result


@dataclass
class Standing:
    key: str
    name: str
    games: int = 0
    wins: int = 0
    ranks: int = 0  # the sum of ranks, which breaks ties between equal win rates
    streak: int = 0
    longest_streak: int = 0
    totals: list[int] = field(default_factory=list)  # of games played to their end

    @property
    def label(self) -> str:
        return names.isolated(self.name)

    @property
    def win_rate(self) -> float:
        return self.wins / self.games

    @property
    def average(self) -> float | None:
        return sum(self.totals) / len(self.totals) if self.totals else None


class Record(NamedTuple):
    value: int
    holders: list[str]


@dataclass(frozen=True)
class Table:
    """The standings of some results. `variant` is None if their totals do not compare."""

    rows: list[Standing]
    results: Sequence[Result]
    variant: Variant | None

    @property
    def scorer(self) -> AnyScorer | None:
        return self.results[0].scorer if self.variant else None

    @property
    def title(self) -> Phrase | None:
        return self.results[0].title if self.variant else None

    @property
    def leaders(self) -> list[Standing]:
        return [row for row in self.rows if row.wins and row.wins == self.rows[0].wins]

    def best(self, row: Standing) -> int | None:
        return self._better(row.totals) if row.totals and self.scorer else None

    @property
    def best_score(self) -> Record | None:
        bests = [(best, row.label) for row in self.rows if (best := self.best(row)) is not None]
        return _record(bests, self._better)

    @property
    def longest_streak(self) -> Record | None:
        return _record([(r.longest_streak, r.label) for r in self.rows if r.longest_streak > 1])

    @property
    def widest_win(self) -> Record | None:
        return _record(
            [
                (abs(result.lines[0].total - result.lines[1].total), result.lines[0].label)
                for result in self.results
                if self.scorer and len(result.winners) == 1
                if not (result.cut_short or result.lines[1].left)
            ]
        )

    def _better(self, totals: list[int]) -> int:
        return min(totals) if self.scorer and self.results[0].lowest_wins else max(totals)


def _record(scores: list[tuple[int, str]], best: Callable[[list[int]], int] = max) -> Record | None:
    if not scores:
        return None
    value = best([score for score, _ in scores])
    return Record(value, list(dict.fromkeys(name for score, name in scores if score == value)))


def _comparable(results: Sequence[Result]) -> list[list[Result]]:
    """The results of each variant: by kind of game, and then the most played first."""
    variants: dict[tuple[str, str], list[Result]] = {}
    for result in results:
        variants.setdefault((result.kind, result.variant.key), []).append(result)
    return sorted(
        variants.values(), key=lambda same: (list(SCORERS).index(same[0].kind), -len(same))
    )


class History:
    """`results` are oldest first; `aliases` maps a merged member's key to the kept one's."""

    def __init__(self, results: Sequence[Result], aliases: dict[str, str]) -> None:
        self.results = results
        self.aliases = aliases
        self.spellings: dict[str, str] = {}  # a member is shown as first written
        for result in results:
            for place in result.places:
                self.spellings.setdefault(names.identity(place.name), place.name)
        self.overall = self._table(results)

    def member(self, name: str) -> str:
        key = names.identity(name)
        return self.aliases.get(key, key)

    def name_of(self, name: str) -> str:
        """The member's name as first written, or their first alias if no result has that name."""
        member = self.member(name)
        merged = (spelt for key, spelt in self.spellings.items() if self.aliases.get(key) == member)
        return self.spellings.get(member) or next(merged, name)

    @property
    def by_variant(self) -> list[Table]:
        return [self._table(results) for results in _comparable(self.results)]

    def _table(self, results: Sequence[Result]) -> Table:
        rows: dict[str, Standing] = {}
        for result in results:
            # Reversed, so that a member merged from two of a game's names keeps the better place.
            places = {self.member(place.name): place for place in reversed(result.places)}
            has_winner = bool(result.winners)
            for key, place in places.items():
                row = rows.setdefault(key, Standing(key, self.name_of(place.name)))
                row.games += 1
                won = has_winner and place.rank == 1
                row.wins += won
                row.ranks += place.rank
                if has_winner:
                    row.streak = row.streak + 1 if won else 0
                    row.longest_streak = max(row.longest_streak, row.streak)
                if not (place.left or result.cut_short):
                    row.totals.append(place.total)
        ranked = sorted(
            rows.values(),
            key=lambda row: (-row.wins, -row.win_rate, row.ranks / row.games, row.key),
        )
        return Table(
            ranked, results, results[0].variant if len(_comparable(results)) == 1 else None
        )
