"""What the results of a tournament's finished tables add up to."""

import json
from collections import defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

from sqlalchemy import Text, cast, select

from yams.games.engine import teams
from yams.models.cache import Cache
from yams.models.database import db, is_writing
from yams.models.result import Line, Result
from yams.models.tournament import Match, Tournament
from yams.tournaments import ranking
from yams.tournaments.ranking import Figure, Row, Side


class Tally(NamedTuple):
    # The tournament's own. In an evening, anyone who was only added on a sheet follows them.
    entrants: list[teams.Members]
    figures: tuple[Figure, ...]  # that order the standings
    rows: list[Row]
    open_rounds: list[int]  # those with a table that still lacks its result


# An entry on a sheet changes no result, so most requests find it here. The capacity is in games.
_known = Cache[Tally]("yams.tallies", 50_000, lambda t: sum(1 + row.games for row in t.rows))


def tally_of(tournament: Tournament) -> Tally:
    if is_writing():  # Its changes may yet be rolled back.
        return _add_up(tournament)
    key = (tournament.id, tournament.version, tournament.group_id, tournament.group.revision)
    if not (tally := _known.get(key)):
        _known.put(key, tally := _add_up(tournament))
    return tally


def _add_up(tournament: Tournament) -> Tally:
    rules = tournament.scorer.load_rules(tournament.rules)
    scorer, lowest_wins = tournament.scorer.for_rules(rules), tournament.lowest_wins
    its_result = (Result.id == Match.result_id) & (Result.group_id == tournament.group_id)
    counts = Result.counted & ~Result.together
    query = (
        select(Match.round, Match.seats, Match.renamed, cast(Result.ranking, Text), counts)
        .outerjoin(Result, its_result & ~Result.reopened)
        .where(Match.tournament_id == tournament.id, ~Match.called_off)
        .order_by(Match.round, Match.number)
    )
    names, tables, byes, open_rounds = _Names(tournament), [], [], set()
    played: dict[int, set[int]] = defaultdict(set)  # by round
    for number, seats, renamed, places, counted in db.session.execute(query):
        if len(seats) == 1:
            byes.append((number, seats[0][0]))
        elif not places:
            open_rounds.add(number)
        elif counted:
            tables.append([names.side(line, renamed) for line in _lines(places, lowest_wins)])
            played[number].update(entrant for side in tables[-1] for entrant in side.entrants)
    if tournament.is_evening:  # Sitting out wins nothing there.
        byes.clear()
    idle = (entrant for number, entrant in byes if entrant not in played[number])
    figures = ranking.BY_POINTS if scorer.standings_by_points else ranking.BY_WINS
    if not scorer.totals_decide:
        figures = tuple(figure for figure in figures if figure is not Figure.DIFFERENCE)
    rows = ranking.standings(len(names.entrants), tables, idle, figures, lowest_wins)
    if tournament.is_evening:  # A draw that was replaced may have left a mistyped name.
        came = (row for row in rows if row.games or row.entrant not in tournament.withdrawn)
        rows = ranking.in_order(came, figures, lowest_wins)
    if not any(row.ties for row in rows):
        figures = tuple(figure for figure in figures if figure is not Figure.TIES)
    return Tally(names.entrants, figures, rows, sorted(open_rounds))


@lru_cache(maxsize=4096)  # When a table finishes, the other results are as they were.
def _lines(places: str, lowest_wins: bool) -> list[Line]:
    """Whoever is ranked last for leaving gets the table's worst total, so leaving never pays."""
    lines = Result(ranking=json.loads(places)).lines
    totals = (line.total for line in lines if line.total is not None)
    worst = (max if lowest_wins else min)(totals, default=None)
    return [
        line._replace(total=worst) if line.left and not line.ranked_by_total else line
        for line in lines
    ]


class _Names:
    """Finds the entrants that a result's names stand for."""

    def __init__(self, tournament: Tournament) -> None:
        self._group, self._open_to_all = tournament.group, tournament.is_evening
        self.entrants = tournament.entrants
        self._entrant = cache(self._find)
        self._by_key = {
            key: entrant
            for entrant, members in enumerate(self.entrants)
            for key in self._group.member_keys(members)
        }

    def side(self, line: Line, renamed: dict[str, str]) -> Side:
        found = (self._entrant(name, renamed.get(name, name)) for name in line.members)
        entrants = tuple(dict.fromkeys(entrant for entrant in found if entrant is not None))
        return Side(entrants, line.rank == 1, line.total)

    def _find(self, name: str, drawn_as: str) -> int | None:
        (key,) = self._group.member_keys([name])
        if key in self._by_key:
            return self._by_key[key]
        (drawn_key,) = self._group.member_keys([drawn_as])
        if drawn_key not in self._by_key and self._open_to_all:
            self._by_key[drawn_key] = len(self.entrants)
            self.entrants.append((name,))
        return self._by_key.get(drawn_key)
