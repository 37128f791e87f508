"""A device's recent games and groups: those that it has rights in, and those that it has opened."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, exists, func, select, union

from yams import names
from yams.current import settings
from yams.groups.glance import Glance, glance_at
from yams.groups.standings import roster_of, standings_of
from yams.groups.statistics.roster import Roster
from yams.models import known_date
from yams.models.database import db
from yams.models.game import Game
from yams.models.group import Group
from yams.models.history import latest_result
from yams.models.visits import GameVisit, GroupVisit
from yams.play import starting
from yams.play.setup import Setup

MAX_LISTED = 20
MAX_LEADING = 2  # games in progress above the form, and as many groups


class KnownGroup(NamedTuple):
    group: Group
    names: list[str]  # of its latest players
    game: Game | None  # the latest that the device knows of
    member: bool

    @property
    def previous(self) -> Game | None:
        """The finished game to play again, unless its table has gone on, or was a drawn one."""
        game = self.game
        return game if game and game.over and not (game.left_behind or game.tournament_id) else None

    @property
    def glance(self) -> Glance:
        return glance_at(self.group)

    @property
    def played_at(self) -> float:
        return max(self.group.played_at, self.game.played_at if self.game else 0)

    @property
    def may_start(self) -> bool:
        return self.member or bool(self.previous and self.previous.in_its_evening)


class Recent(NamedTuple):
    games: list[Game]
    groups: list[KnownGroup]
    joinable: list[Game]  # started by the device's own tables, and not yet on its list

    @property
    def playing(self) -> list[Game]:
        return [game for game in self.games if not (game.over or game.left_behind)][:MAX_LEADING]

    @property
    def own_groups(self) -> list[KnownGroup]:
        """Those that the device may add to. The last one to play or to log a game is first."""
        own = (known for known in self.groups if known.member)
        return sorted(own, key=lambda known: -known.played_at)

    @property
    def again(self) -> list[KnownGroup]:
        """Playing again would set aside the game that the table has already started."""
        started = [game.group for game in self.joinable]
        offered = (known for known in self.groups[:MAX_LEADING] if known.may_start)
        return [known for known in offered if known.group not in started]


def recent(device: str | None) -> Recent:
    if not device:
        return Recent([], [], [])
    games = _games_of(device)
    played = [(game.played_at, game.group) for game in games] + _drawn_by(device)
    played.sort(key=lambda each: -each[0])
    groups = dict.fromkeys([group for _, group in played] + _groups_of(device))
    known = [
        _known(group, next((game for game in games if game.group is group), None), device)
        for group in list(groups)[:MAX_LISTED]
    ]
    known = [each for each in known if _worth_listing(each)]
    followed = (each.game for each in known[:MAX_LEADING] if each.game)
    started = (starting.next_game(game) for game in followed if game.welcomes(device))
    unlisted = [game for game in started if game and not game.over and game not in games]
    return Recent(games, known, [game for game in unlisted if not _forgotten(device, game)])


def _forgotten(device: str, game: Game) -> bool:
    visit = db.session.get(GameVisit, (device, game.id))
    return bool(visit and visit.forgotten)


def _is_remembered_by(device: str) -> ColumnElement[bool]:
    return ~exists().where(
        GameVisit.device == device, GameVisit.target_id == Game.id, GameVisit.forgotten
    )


def _drawn_by(device: str) -> list[tuple[float, Group]]:
    """The groups in which it has started drawn tables, and when those last played."""
    played_at = func.max(Game.played_at)
    drawn = Game.creator == device, Game.tournament_id.is_not(None), _is_remembered_by(device)
    query = select(played_at, Game.group_id).where(*drawn).group_by(Game.group_id)
    rows = db.session.execute(query.order_by(played_at.desc()).limit(MAX_LISTED)).all()
    return [(at, group) for at, group_id in rows if (group := Group.lookup(group_id))]


def _games_of(device: str) -> list[Game]:
    """An organiser owns every sheet of a tournament, and may have written every result."""
    undrawn = Game.tournament_id.is_(None)
    candidates = union(
        select(Game.id).where(Game.creator == device, undrawn),
        select(Game.id).where(Game.pen_holder == device, undrawn | ~Game.over),
        select(GameVisit.target_id).filter_by(device=device),
    )
    query = select(Game).where(Game.id.in_(candidates), _is_remembered_by(device))
    query = query.order_by(Game.played_at.desc(), Game.id)
    return [game for game in db.session.scalars(query.limit(MAX_LISTED)) if not game.expired]


def _groups_of(device: str) -> list[Group]:
    """The latest played first."""
    candidates = union(
        select(Group.id).filter_by(creator=device),
        select(GroupVisit.target_id).filter_by(device=device),
    )
    forgotten = exists().where(
        GroupVisit.device == device, GroupVisit.target_id == Group.id, GroupVisit.forgotten
    )
    last_game = select(func.max(Game.played_at)).where(Game.group_id == Group.id).scalar_subquery()
    query = select(Group).where(Group.id.in_(candidates), ~forgotten)
    query = query.order_by(func.coalesce(last_game, Group.played_at).desc(), Group.id)
    groups = db.session.scalars(query.limit(MAX_LISTED)).all()
    return [group for group in groups if group.load_expiry() > known_date.earliest_now()]


def _known(group: Group, game: Game | None, device: str) -> KnownGroup:
    known = KnownGroup(group, [], game, group.admits(device))
    if known.member:
        return known._replace(names=latest_names(group, known.previous))
    # Only members see who is playing in the group's other games.
    return known._replace(names=latest_names(group, game) if game else _latest_ranked(group))


def _worth_listing(known: KnownGroup) -> bool:
    """An empty group is listed while it is new, and not once its only games have expired."""
    is_new = known.group.played_at + settings().game_life > known_date.earliest_now()
    return bool(known.names or known.group.name or is_new)


def spellings(group: Group) -> Roster:
    """Only a group with merged members is worth adding up for a list of links."""
    return roster_of(group) if group.aliases else Roster({})


def latest_names(group: Group, game: Game | None = None) -> list[str]:
    if game := game or starting.latest_game(group):
        return spellings(group).labels(game.load_sheet().lineup)
    return _latest_ranked(group)


def _latest_ranked(group: Group) -> list[str]:
    result = latest_result(group)
    return [line.label for line in spellings(group).respelt(result.lines)] if result else []


def group_of_names(device: str | None, typed: Sequence[str]) -> KnownGroup | None:
    """The device's group that has most of these people, and two of them unless it has only one.

    Among groups that have as many, it is the one with the longest history.
    """
    people = [name for name in names.spread(list(typed)) if names.tidy(name)]
    keys = set(map(names.identity, people))
    best, best_fit = None, (0, 0)
    for known in (each for each in recent(device).groups if each.member) if keys else ():
        group = known.group
        games = {row.key: row.games for row in standings_of(group).overall.rows}
        latest = known.previous or starting.latest_game(group)
        members = group.member_keys(Setup.like(latest).names if latest else ()) | games.keys()
        shared = members & group.member_keys(people)
        fit = len(shared), sum(games.get(key, 0) for key in shared)
        if len(shared) * 2 > len(keys) and len(shared) >= min(2, len(members)) and fit > best_fit:
            best, best_fit = known, fit
    return best
