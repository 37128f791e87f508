"""Release 2 stored a club's draw only as a mark on its sheets. This makes evenings of them.

Both the migration to format 3 and the reading of an archive of version 1 use it.
"""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from yams import names
from yams.games.engine import teams
from yams.games.engine.protocol import AnyScorer, Json

_PAUSE = 8 * 3600  # seconds with no draw, after which another evening begins

Source = TypeVar("Source")


class Drawn(NamedTuple, Generic[Source]):
    source: Source  # the sheet, as the caller has it
    series: Hashable  # only draws that have the same can share an evening
    draw: Hashable
    number: int
    started_at: float
    seats: list[teams.Stored]

    @property
    def people(self) -> dict[str, str]:
        """By identity."""
        return {names.identity(name): name for name in teams.everyone(map(teams.load, self.seats))}


@dataclass
class Evening(Generic[Source]):
    rounds: list[list[Drawn[Source]]] = field(default_factory=list)
    people: dict[str, str] = field(default_factory=dict)  # by identity, in the entrants' order

    @property
    def first(self) -> Drawn[Source]:
        return self.rounds[0][0]

    @property
    def last(self) -> Drawn[Source]:
        return self.rounds[-1][-1]

    @property
    def settings(self) -> dict[str, object]:
        """Its entrants and its tables, such that the next round is drawn like the last."""
        last = self.rounds[-1]
        present = _people_at(last)
        largest = max(last, key=lambda table: len(table.people))
        in_teams = len(largest.seats) < len(largest.people)
        return {
            "names": list(self.people.values()),
            "withdrawn": [index for index, key in enumerate(self.people) if key not in present],
            "table_size": len(largest.people),
            "sides": len(largest.seats) if in_teams else 0,
            "drawn_at": self.last.started_at,
        }

    def seats_at(self, table: Drawn[Source]) -> list[list[int]]:
        keys = list(self.people)
        return [[keys.index(names.identity(name)) for name in teams.load(s)] for s in table.seats]

    def add(self, draw: list[Drawn[Source]]) -> None:
        """Those who came late were given further tables, which belong to the round in play."""
        last, people = self.rounds[-1] if self.rounds else [], _people_at(draw)
        if last and draw[0].number > last[-1].number and people.keys().isdisjoint(_people_at(last)):
            last.extend(draw)
        else:
            self.rounds.append(draw)
        for key, name in people.items():
            self.people.setdefault(key, name)


def contest_of(scorer: AnyScorer, stored: Json) -> Hashable:
    """The scores of two sheets add up if this is the same for both."""
    rules = scorer.load_rules(stored)
    return scorer.kind, scorer.game_key(rules), scorer.lowest_wins(rules)


def evenings_of(
    sheets: Iterable[Drawn[Source]], most_people: int, most_rounds: int
) -> list[Evening[Source]]:
    """An evening that would pass a limit goes on as another."""
    draws: dict[tuple[Hashable, Hashable], list[Drawn[Source]]] = {}
    for sheet in sorted(sheets, key=lambda sheet: sheet.started_at):
        draws.setdefault((sheet.series, sheet.draw), []).append(sheet)
    evenings: list[Evening[Source]] = []
    latest: dict[Hashable, Evening[Source]] = {}
    for (series, _), draw in draws.items():
        evening = latest.get(series)
        if (
            not evening
            or draw[0].started_at - evening.last.started_at > _PAUSE
            or len(evening.rounds) == most_rounds
            or len(evening.people | _people_at(draw)) > most_people
        ):
            evenings.append(evening := Evening())
            latest[series] = evening
        evening.add(sorted(draw, key=lambda table: table.number))
    return evenings


def _people_at(tables: list[Drawn[Source]]) -> dict[str, str]:
    return {key: name for table in tables for key, name in table.people.items()}
