"""A device's recent games and groups: those it has rights in, and those whose ids it sends."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import select

from yams.store.database import db
from yams.store.game import Game
from yams.store.group import Group
from yams.store.history import latest_result
from yams.store.starting import latest_game

MAX_LISTED = 20


class Recent(NamedTuple):
    games: list[Game]
    groups: list[tuple[Group, list[str]]]  # each with the names of its latest players


def recent(
    device: str | None, game_ids: Sequence[str] = (), group_ids: Sequence[str] = ()
) -> Recent:
    games = {game for game in map(Game.lookup, game_ids[:MAX_LISTED]) if game}
    wanted = list(group_ids[:MAX_LISTED])
    if device:
        own = select(Game).where((Game.creator == device) | (Game.pen_holder == device))
        games.update(db.session.scalars(own.order_by(Game.played_at.desc()).limit(MAX_LISTED)))
        made = select(Group.id).filter_by(creator=device)
        wanted += db.session.scalars(made.order_by(Group.played_at.desc()).limit(MAX_LISTED))
    latest = sorted((game for game in games if not game.expired), key=lambda game: -game.played_at)
    found = map(Group.lookup, dict.fromkeys([game.group_id for game in latest] + wanted))
    groups = [(group, latest_names(group, latest)) for group in found if group]
    return Recent(
        latest[:MAX_LISTED], [(group, names) for group, names in groups if names or group.name]
    )


def latest_names(group: Group, games: Sequence[Game] = ()) -> list[str]:
    listed = next((game for game in games if game.group_id == group.id), None)
    if game := listed or latest_game(group):
        return [player.label for player in game.load_sheet().lineup]
    result = latest_result(group)
    return [line.label for line in result.lines] if result else []
