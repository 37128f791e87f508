"""Moving what devices may do in some groups to one device. The groups must be locked."""

from collections.abc import Callable, Collection
from typing import Any

from sqlalchemy import ColumnElement, Delete, Update, delete, select, union, update

from yams.access import invitations
from yams.models import links
from yams.models.database import db, notify_on_commit
from yams.models.game import NOBODY, Game
from yams.models.grants import Grant, Membership, Right
from yams.models.group import Group
from yams.models.links import Kind, Link
from yams.models.result import Result

MAX_REDRAWN = 30  # an open page of an older sheet learns of the move when it next asks

# From a column that holds a device, whether that device is one of those that lose their rights.
Losing = Callable[[Any], ColumnElement[bool]]


def groups_of(device: str) -> set[str]:
    made = select(Group.id).filter_by(creator=device)
    joined = select(Membership.group_id).filter_by(device=device)
    return set(db.session.scalars(union(made, joined)))


def move(group_ids: Collection[str], old: str, new: str) -> None:
    """Gives the new device all of the old one's rights in these groups."""
    theirs = groups_of(old)
    made = update(Group).where(Group.id.in_(group_ids), Group.creator == old)
    db.session.execute(made.values(creator=new))
    for group in db.session.scalars(select(Group).where(Group.id.in_(theirs & {*group_ids}))).all():
        group.admit(new)
    _take_from(lambda device: device == old, group_ids, new, update(Grant).values(device=new))


def remove_others(group: Group) -> None:
    """Leaves the creator as the only member. The invitation changes, or they could come back."""

    def losing(device: Any) -> ColumnElement[bool]:
        return (device != group.creator) & (device != NOBODY)  # type: ignore[no-any-return]

    links.cancel(Kind.PRIVATE, Link.group_id == group.id, losing(Link.device))
    invitations.issue(group)
    _take_from(
        losing, [group.id], group.creator, delete(Grant).where(Grant.kind != Right.NO_TAKEOVER)
    )


def count_others(group: Group) -> int:
    others = select(Membership.device).filter_by(group_id=group.id)
    return len(set(db.session.scalars(others)) - {group.creator})


def _take_from(
    losing: Losing, group_ids: Collection[str], heir: str, for_grants: Update | Delete
) -> None:
    """In a few statements, since a group may keep thousands of games."""
    here = Game.group_id.in_(group_ids)
    games = select(Game.id).where(here).correlate(None)
    granted = select(Grant.game_id).where(losing(Grant.device))
    writing = losing(Game.pen_holder) | Game.id.in_(granted.filter_by(kind=Right.SEAT))
    latest = games.where(writing).order_by(Game.played_at.desc()).limit(MAX_REDRAWN)
    redrawn = db.session.scalars(latest).all()
    # Nothing says who was sent a pen link, so any of them may be on a device that loses its rights.
    links.cancel(Kind.PEN, Link.game_id.in_(games))
    pen_moved = {
        "pen_holder": heir,
        "stale_before": Game.version,
        "pen_moves": Game.pen_moves + 1,
        "pen_moved_at_length": Game.length,
        "pen_requests": [],
    }
    authored = update(Result).where(Result.group_id.in_(group_ids), losing(Result.author))
    for statement in (
        update(Game).where(here, writing).values(version=Game.version + 1),
        update(Game).where(here, losing(Game.pen_holder)).values(**pen_moved),
        update(Game).where(here, losing(Game.creator)).values(creator=heir),
        for_grants.where(losing(Grant.device), Grant.game_id.in_(games)),
        authored.values(author=heir),
        delete(Membership).where(Membership.group_id.in_(group_ids), losing(Membership.device)),
    ):
        db.session.execute(statement, execution_options={"synchronize_session": False})
    db.session.expire_all()
    for game in db.session.scalars(select(Game).where(Game.id.in_(redrawn))).all():
        notify_on_commit(game.id, game.version, game)
