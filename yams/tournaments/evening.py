"""The games that a group plays tonight, and the tables that they are played at."""

from collections import defaultdict
from typing import NamedTuple

from sqlalchemy import ColumnElement, func, select

from yams import names
from yams.games.engine import teams
from yams.games.engine.sheet import AnySheet
from yams.groups.standings import with_main_names
from yams.models import clock, days, tokens
from yams.models.database import db
from yams.models.game import Game
from yams.models.group import Group

MAX_GAMES = 500  # of one evening, the latest


class TableTonight(NamedTuple):
    game: Game  # the one that it is on
    sheet: AnySheet
    number: int | None  # if it was drawn tonight
    seats: list[teams.Members]  # of those still playing
    keys: set[str]  # of the members who play there

    @property
    def names(self) -> list[str]:
        return teams.everyone(self.seats)

    def is_left_by(self, keys: set[str]) -> bool:
        """Whether most of its players are among these, who now sit elsewhere."""
        return len(self.keys & keys) * 2 > len(self.keys)


def began_at(group: Group) -> float:
    """When the previous evening ended."""
    return days.small_hours(days.evening_at(clock.now(), group.zone), group.zone)[1]


def _tonight(group: Group) -> ColumnElement[bool]:
    """A correction to an older game does not make it one of tonight's."""
    return (Game.group_id == group.id) & (Game.advanced_at >= began_at(group))


def games_of(group: Group) -> list[Game]:
    """Tonight's games, the last started first."""
    query = select(Game).where(_tonight(group)).order_by(Game.created_at.desc(), Game.id)
    return list(db.session.scalars(query.limit(MAX_GAMES)))


def revision(group: Group) -> str:
    """Changes whenever tonight's tables or standings may have. It replays no game."""
    figures = select(func.count(), func.sum(Game.version), func.max(Game.created_at))
    games = tuple(db.session.execute(figures.where(_tonight(group))).one())
    return tokens.digest(repr((group.revision, began_at(group), games)))[:12]


def tables_of(group: Group) -> list[TableTonight]:
    """Where people sit now, in order. A table is gone once its players are at later ones."""
    by_table = defaultdict(list)
    for game in games_of(group):
        by_table[game.table_id].append(game)
    tables = [_table(group, games) for games in by_table.values()]
    seated: set[str] = set()
    standing = []
    for table in sorted(tables, key=lambda table: -table.game.created_at):
        if not table.is_left_by(seated):
            standing.append(table)
        seated |= table.keys
    return sorted(standing, key=lambda t: (t.number is None, t.number, t.game.created_at))


def places_at(tables: list[TableTonight]) -> list[tuple[str, TableTonight]]:
    """Each name with its table. Someone who is on two sheets sits at the later one."""
    by_age = sorted(tables, key=lambda table: table.game.created_at)
    places = {name: table for table in by_age for name in table.names}
    return sorted(places.items(), key=lambda place: names.alphabetical(place[0]))


def _table(group: Group, games: list[Game]) -> TableTonight:
    current = next((game for game in games if not game.left_behind), games[0])
    sheet = current.load_sheet()
    number = next((game.table_number for game in games if game.table_number), None)
    seats = with_main_names(group, [player.members for player in sheet.playing])
    return TableTonight(current, sheet, number, seats, group.member_keys(teams.everyone(seats)))
