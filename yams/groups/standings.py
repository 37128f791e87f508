"""A group's standings: a fold of its results, which each process keeps in memory.

A result added at the end of the history is folded alone. Any other change starts the fold again.
"""

import threading
from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from yams import names
from yams.games import SCORERS
from yams.games.engine import teams
from yams.groups.statistics.roster import Roster
from yams.groups.statistics.tally import League, Outcome, Played, Tally
from yams.models import history, revisions
from yams.models.cache import Cache
from yams.models.database import is_writing, release_connection
from yams.models.group import Group
from yams.models.result import Position, Result
from yams.models.selection import EVERYTHING, Selection


class GamePlayed(NamedTuple):
    """One title of one kind, with the rules of its latest result."""

    played: Played
    games: int
    started_at: float


@dataclass(frozen=True)
class Standings:
    overall: League
    by_variant: list[League]  # by kind of game, and then the most played first
    games: list[GamePlayed]  # the most played first
    roster: Roster  # of the whole history, so that a member has one spelling in every selection


class _Fold:
    def __init__(self, group: Group) -> None:
        self.started_in = group.revision
        self.revision = -1  # the latest whose results are all folded
        self.standings: Standings | None = None
        self.lock = threading.Lock()
        self.roster = Roster(group.aliases)
        self.last: Position | None = None
        self.overall = Tally()
        self.variants: dict[tuple[str, str], Tally] = defaultdict(Tally)
        self.games: dict[tuple[str, str], GamePlayed] = {}
        self.rules: dict[tuple[str, str], Played] = {}

    def is_void(self, group: Group) -> bool:
        return self.started_in < group.rewritten_in or self.roster.aliases != group.aliases

    def catch_up(self, group: Group, selection: Selection, roster: Roster | None) -> Standings:
        if self.standings is None or self.revision < group.revision:
            for result in history.in_batches(group, selection, self.last):
                self._add(result, roster)
            self.standings = self._standings(roster or self.roster)
            self.revision = group.revision
        return self.standings

    def _add(self, result: Result, roster: Roster | None) -> None:
        rules = result.kind, repr(result.rules)
        played = self.rules.get(rules) or self.rules.setdefault(rules, Played.of(result))
        if not roster:
            self.roster.add(result)
        outcome = Outcome.of(result, played, (roster or self.roster).member)
        self.overall.add(outcome)
        self.variants[played.kind, played.variant.key].add(outcome)
        known = self.games.get(game := (played.kind, played.game_key))
        self.games[game] = GamePlayed(played, known.games + 1 if known else 1, result.started_at)
        self.last = result.position

    def _standings(self, roster: Roster) -> Standings:
        kinds = list(SCORERS)
        variants = sorted(self.variants.items(), key=lambda v: (kinds.index(v[0][0]), -v[1].count))
        overall = self.overall.table(roster.spelling)
        return Standings(
            overall,
            [overall] if overall.variant else [v.table(roster.spelling) for _, v in variants],
            sorted(self.games.values(), key=lambda game: (-game.games, -game.started_at)),
            roster,
        )

    @property
    def size(self) -> int:
        rows = len(self.overall.rows) + sum(len(each.rows) for each in self.variants.values())
        return min(20 + self.overall.count + 6 * rows + 10 * len(self.rules), _CAPACITY)


_CAPACITY = 500_000  # in units of about 100 bytes
_folds = Cache[_Fold]("yams.standings", _CAPACITY, lambda fold: fold.size)
_choosing = threading.Lock()  # so that two threads never start the same fold


def standings_of(group: Group, selection: Selection = EVERYTHING) -> Standings:
    """Before a write that needs this, call it outside the transaction too: a fold can be long."""
    roster = None if selection == EVERYTHING else roster_of(group)
    if revisions.is_uncommitted(group):
        return _Fold(group).catch_up(group, selection, roster)
    key = group.id, selection, group.zone if selection.evening else None
    with _choosing:
        fold = _folds.get(key)
        if fold is None or fold.is_void(group):
            _folds.put(key, fold := _Fold(group))
    if fold.standings and fold.revision >= group.revision:
        return fold.standings
    if not fold.lock.acquire(blocking=False):
        # A writer holds locks that others queue for, so it must not wait for a reader.
        if is_writing():
            return _Fold(group).catch_up(group, selection, roster)
        release_connection()
        fold.lock.acquire()
    try:
        standings = fold.catch_up(group, selection, roster)
        if _folds.get(key) is fold:
            _folds.put(key, fold)  # it has grown
        return standings
    finally:
        fold.lock.release()


def roster_of(group: Group) -> Roster:
    return standings_of(group).roster


def with_kept_names(group: Group, seats: list[teams.Members]) -> list[teams.Members]:
    """Replaces each name that was merged into another, unless both are at this table."""
    people = teams.everyone(seats)
    merged = [name for name in people if names.identity(name) in group.aliases]
    if not merged:
        return seats
    roster = roster_of(group)
    seated = Counter(map(roster.member, people))
    kept = {name: roster.name_of(name) for name in merged if seated[roster.member(name)] == 1}
    return [tuple(kept.get(name, name) for name in members) for members in seats]
