"""Where a tournament stands: each table's state, and the standings."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import func, select

from yams.games.engine import teams
from yams.models import batches, tokens
from yams.models.database import db
from yams.models.game import Game
from yams.models.result import Line, Result, lines_of
from yams.models.tournament import Match, Tournament
from yams.tournaments import ranking
from yams.tournaments.ranking import Figure, Row, Side


class Table(NamedTuple):
    match: Match
    seats: list[teams.Members]  # as drawn
    game: Game | None  # loaded for the present round only, and None once its sheet is gone
    result: Result | None

    @property
    def is_finished(self) -> bool:
        return bool(self.result) or self.match.called_off


@dataclass(frozen=True)
class Progress:
    tournament: Tournament
    # The tournament's own, followed by anyone who was only added on a sheet.
    entrants: list[teams.Members]
    rounds: list[list[Table]]  # without the byes
    figures: tuple[Figure, ...]  # that order the standings
    rows: list[Row]

    @property
    def tables(self) -> list[Table]:
        """Of the present round."""
        return self.rounds[-1] if self.rounds else []

    @property
    def byes(self) -> list[int]:
        """Of the present round."""
        present = self.tournament.matches_of(self.tournament.round)
        return [match.entrants[0] for match in present if match.is_bye]

    @property
    def unfinished(self) -> list[Table]:
        return [table for table in self.tables if not table.is_finished]

    @property
    def is_over(self) -> bool:
        """An evening never is."""
        return self.tournament.round == self.tournament.planned_rounds and not self.unfinished

    @property
    def champions(self) -> list[int]:
        return [row.entrant for row in self.rows if self.is_over and row.rank == 1 and row.games]


def progress_of(tournament: Tournament) -> Progress:
    matches, scorer = tournament.matches, tournament.scorer
    results = _results_of(tournament)
    games = {game.id: game for game in _present_games(tournament) if not game.expired}
    rounds: list[list[Table]] = [[] for _ in range(tournament.round)]
    for match in matches:
        if not match.is_bye:
            game, result = games.get(match.game_id or ""), results.get(match.result_id or "")
            rounds[match.round - 1].append(Table(match, tournament.seats_at(match), game, result))
    names, by_points = _Names(tournament), scorer.standings_by_points
    played = [
        [names.side(line, table.match, bool(table.result)) for line in lines]
        for tables in rounds
        for table in tables
        if (lines := _counted_lines(table, by_points))
    ]
    figures = ranking.BY_POINTS if by_points else ranking.BY_WINS
    byes = (match.entrants[0] for match in matches if match.is_bye)
    lowest_wins = scorer.lowest_wins(scorer.load_rules(tournament.rules))
    rows = ranking.standings(len(names.entrants), played, byes, figures, lowest_wins)
    return Progress(tournament, names.entrants, rounds, figures, rows)


def revision(tournament: Tournament) -> str:
    """Changes whenever the progress may have. It replays no game."""
    figures = select(func.count(), func.sum(Game.version)).filter_by(tournament_id=tournament.id)
    games = tuple(db.session.execute(figures).one())
    return tokens.digest(repr((tournament.version, tournament.group.revision, games)))[:12]


def _results_of(tournament: Tournament) -> dict[str, Result]:
    found: dict[str, Result] = {}
    for ids in batches.in_batches(match.result_id for match in tournament.matches):
        query = select(Result).where(Result.id.in_(ids), ~Result.reopened)
        found |= {r.id: r for r in db.session.scalars(query) if r.group_id == tournament.group_id}
    return found


def _present_games(tournament: Tournament) -> Iterable[Game]:
    ids = [match.game_id for match in tournament.matches_of(tournament.round)]
    query = select(Game).where(Game.id.in_(ids), Game.tournament_id == tournament.id)
    return db.session.scalars(query)


def _counted_lines(table: Table, by_points: bool) -> list[Line]:
    """Where points decide, those of a game in progress count already."""
    if table.match.called_off:
        return []
    if table.result:
        return table.result.lines if table.result.counted else []
    return lines_of(table.game.load_sheet()) if by_points and table.game else []


class _Names:
    """Finds the entrants that a result's names stand for."""

    def __init__(self, tournament: Tournament) -> None:
        self._group = tournament.group
        self.entrants = tournament.entrants
        self._by_key = {
            key: entrant
            for entrant, members in enumerate(self.entrants)
            for key in self._group.member_keys(members)
        }

    def side(self, line: Line, match: Match, is_finished: bool) -> Side:
        found = (self._entrant(name, match.renamed.get(name, name)) for name in line.members)
        return Side(tuple(dict.fromkeys(found)), is_finished and line.rank == 1, line.total)

    def _entrant(self, name: str, drawn_as: str) -> int:
        (key,), (drawn_key,) = self._group.member_keys([name]), self._group.member_keys([drawn_as])
        if key not in self._by_key and drawn_key not in self._by_key:
            self._by_key[key] = len(self.entrants)
            self.entrants.append((name,))
        return self._by_key[key if key in self._by_key else drawn_key]
