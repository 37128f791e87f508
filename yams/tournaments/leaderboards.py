"""Tonight's standings across the tables: the results so far, plus the sheets still in play."""

from dataclasses import dataclass, field
from itertools import groupby

from yams.games.engine.sheet import AnySheet
from yams.groups.standings import roster_of, standings_of
from yams.groups.statistics.roster import Roster
from yams.models.game import Game
from yams.models.group import Group
from yams.models.selection import Selection
from yams.phrases import Phrase
from yams.tournaments import evening


@dataclass
class Row:
    name: str
    wins: int = 0  # of finished games only
    points: int = 0
    has_page: bool = True  # false until their first game in the group is over


@dataclass
class Leaderboard:
    """One for each game, since the points of two games do not add up."""

    title: Phrase
    by_points: bool  # otherwise wins come first, and points break their ties
    lowest_wins: bool
    rows: dict[str, Row] = field(default_factory=dict)  # by member
    unfinished: int = 0

    def add(self, sheet: AnySheet, roster: Roster) -> None:
        self.unfinished += 1
        for player in sheet.ranked:
            for name in player.members:
                key = roster.member(name)
                blank = Row(roster.name_of(name), has_page=bool(roster.spelling(key)))
                row = self.rows.setdefault(key, blank)
                row.points += 0 if sheet.totals_hidden else sheet.score.totals[player.seat]

    @property
    def ranked(self) -> list[tuple[int, Row]]:
        """The best first. Ties share a rank."""
        rows = sorted((self.rows[key] for key in sorted(self.rows)), key=self._merit)
        ranked: list[tuple[int, Row]] = []
        for _, tied in groupby(rows, self._merit):
            ranked += [(len(ranked) + 1, row) for row in tied]
        return ranked

    def _merit(self, row: Row) -> tuple[int, int]:
        return 0 if self.by_points else -row.wins, row.points if self.lowest_wins else -row.points


def of_tonight(group: Group) -> list[Leaderboard]:
    """The game with the most players first."""
    tonight = standings_of(group, Selection.tonight(group))
    boards: dict[str, Leaderboard] = {}
    for key, title in {game.played.game_key: game.played.title for game in tonight.games}.items():
        league = standings_of(group, Selection.tonight(group, key)).overall
        rows = {row.key: Row(row.name, row.wins, row.points) for row in league.rows}
        boards[key] = Leaderboard(title, league.by_points, league.lowest_wins, rows)
    for sheet in _in_play(group):
        blank = Leaderboard(sheet.title, sheet.scorer.standings_by_points, sheet.lowest_wins)
        boards.setdefault(sheet.scorer.game_key(sheet.rules), blank).add(sheet, roster_of(group))
    return sorted(boards.values(), key=lambda board: -len(board.rows))


def _in_play(group: Group) -> list[AnySheet]:
    """The sheets with something written and no result yet."""
    games = evening.games_of(group)
    sheets = [game.load_sheet() for game in games if not game.over and _counts(game)]
    return [sheet for sheet in sheets if sheet.ranked]


def _counts(game: Game) -> bool:
    """A game that its table left unfinished is given up, unless it has no set end."""
    sheet = game.load_sheet()
    return bool(game.result_id) and (not game.left_behind or sheet.scorer.ends_at_will(sheet.rules))
