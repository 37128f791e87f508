"""Moving what one device may do to another device."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, SQLColumnExpression, String, cast, select, union, update

from yams.store.access import pen, seats
from yams.store.database import db
from yams.store.game import Game
from yams.store.group import Group
from yams.store.result import Result

MAX_REDRAWN = 30  # an open page of an older sheet learns of the move when it next asks


def _held_pen(device: str) -> ColumnElement[bool]:
    return cast(Game.earlier_holders, String).contains(device)


def holds_seat(device: str | SQLColumnExpression[str]) -> ColumnElement[bool]:
    return Game.everyone & cast(Game.holders, String).contains(device)


def groups_with_rights(device: str) -> set[str]:
    """The ids of the groups where this device made something, holds a seat, or ever held a pen."""
    made = select(Group.id).filter_by(creator=device)
    involved = (Game.creator == device) | (Game.pen_holder == device) | _held_pen(device)
    involved |= holds_seat(device)
    added = select(Result.group_id).filter_by(author=device)
    return set(db.session.scalars(union(made, added, select(Game.group_id).where(involved))))


def move(group_ids: Collection[str], old: str, new: str) -> None:
    """Gives the new device the old one's rights in these groups, which must be locked."""
    here = Game.group_id.in_(group_ids)
    made = update(Group).where(Group.id.in_(group_ids), Group.creator == old)
    db.session.execute(made.values(creator=new))
    db.session.execute(update(Game).where(here, Game.creator == old).values(creator=new))
    added = update(Result).where(Result.group_id.in_(group_ids), Result.author == old)
    db.session.execute(added.values(author=new))

    latest = select(Game).where(here, Game.pen_holder == old).order_by(Game.played_at.desc())
    handed_over = select(Game).where(
        here,
        cast(Game.earlier_holders, String) != "[]",
        Game.pen_holder.in_((old, new)) | _held_pen(old),
    )
    for query in (handed_over, latest.limit(MAX_REDRAWN)):
        for game in db.session.scalars(query.execution_options(populate_existing=True)).all():
            pen.change_device(game, old, new)
    # Redrawing replays a game, and a group may keep thousands.
    older = update(Game).where(here, Game.pen_holder == old)
    raised = Game.version + 1
    db.session.execute(
        older.values(pen_holder=new, pen_link=None, version=raised, stale_before=raised)
    )

    seated = select(Game).where(here, holds_seat(old)).order_by(Game.played_at.desc())
    games = db.session.scalars(seated.execution_options(populate_existing=True)).all()
    for position, game in enumerate(games):
        seats.change_device(game, old, new)
        if position < MAX_REDRAWN:
            game.redraw()
        else:
            game.version += 1
