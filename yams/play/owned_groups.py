"""The groups that a device created, described so that its user can pick one."""

from datetime import date
from typing import NamedTuple

from sqlalchemy import func, select

from yams.models import Game, Group, Result, db
from yams.models.import_record import IN_HISTORY
from yams.play import recent

MAX_OFFERED = 50


class Owned(NamedTuple):
    """A group, with what tells it from another of the same people."""

    group: Group
    names: list[str]
    results: int
    last_day: date | None


def owned_by(device: str) -> list[Owned]:
    """The groups that this device created, the last played first."""
    last_game = select(func.max(Game.played_at)).where(Game.group_id == Group.id).scalar_subquery()
    latest = func.coalesce(last_game, Group.played_at).desc()
    ids = db.session.scalars(
        select(Group.id).filter_by(creator=device).order_by(latest).limit(MAX_OFFERED)
    ).all()
    return [described(group) for group in map(Group.lookup, ids) if group]


def described(group: Group) -> Owned:
    return Owned(group, recent.latest_names(group), *_extent(group))


def _extent(group: Group) -> tuple[int, date | None]:
    query = select(func.count(), func.max(Result.day))
    count, last_day = db.session.execute(query.where(Result.group_id == group.id, IN_HISTORY)).one()
    return count, last_day
