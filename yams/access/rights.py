"""Moving what devices may do in some groups to one device. The groups must be locked."""

from collections.abc import Callable, Collection
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Delete,
    Select,
    Update,
    delete,
    func,
    insert,
    select,
    union,
    update,
)
from sqlalchemy.orm import aliased

from yams.access import invitations
from yams.models import links, tokens
from yams.models.database import db, notify_on_commit
from yams.models.game import NOBODY, Game
from yams.models.grants import Grant, Membership, Right
from yams.models.group import Group
from yams.models.links import Kind, Link
from yams.models.result import Result
from yams.models.tournament import Follower, Match, Tournament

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
    move_following(old, new, group_ids)
    _take_from(lambda device: device == old, group_ids, new, update(Grant).values(device=new))


def move_following(old: str, new: str, group_ids: Collection[str] | None = None) -> None:
    """In these groups, or in all. Where the new device has picked an entrant, it keeps that one."""
    if old == new:
        return
    moved = Follower.device == old
    if group_ids is not None:
        moved &= Follower.tournament_id.in_(_tournaments_of(group_ids))
    own = aliased(Follower)
    both = Follower.tournament_id.in_(select(own.tournament_id).where(own.device == new))
    db.session.execute(delete(Follower).where(moved, both))
    db.session.execute(update(Follower).where(moved).values(device=new))


def _tournaments_of(group_ids: Collection[str]) -> Select[str]:
    return select(Tournament.id).where(Tournament.group_id.in_(group_ids))


def remove_others(group: Group) -> None:
    """Leaves the creator as the only member. The invitation changes, or they could come back."""

    def losing(device: Any) -> ColumnElement[bool]:
        return (device != group.creator) & (device != NOBODY)  # type: ignore[no-any-return]

    links.cancel(Kind.PRIVATE, Link.group_id == group.id, losing(Link.device))
    invitations.issue(group)
    following = Follower.tournament_id.in_(_tournaments_of([group.id]))
    db.session.execute(delete(Follower).where(following, losing(Follower.device)))
    _replace_links_of_tournaments(group)
    _take_from(
        losing, [group.id], group.creator, delete(Grant).where(Grant.kind != Right.NO_TAKEOVER)
    )


def _replace_links_of_tournaments(group: Group) -> None:
    """Of those with a round to come, since the link would lead to that round's free pens."""
    drawn = select(func.max(Match.round)).where(Match.tournament_id == Tournament.id)
    to_come = Tournament.planned_rounds > drawn.scalar_subquery()
    rows = select(Tournament.__table__).where(Tournament.group_id == group.id, to_come)
    for row in db.session.execute(rows).mappings().all():
        new_id = tokens.new()
        db.session.execute(insert(Tournament), [{**row, "id": new_id}])
        for model in (Match, Follower, Game):
            its_own = update(model).filter_by(tournament_id=row["id"])
            db.session.execute(
                its_own.values(tournament_id=new_id),
                execution_options={"synchronize_session": False},
            )
        db.session.execute(delete(Tournament).filter_by(id=row["id"]))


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
    pen_moved: dict[str, object] = {
        "pen_holder": heir,
        "pen_asked_as": None,
        "stale_before": Game.version,
        "pen_moves": Game.pen_moves + 1,
        "pen_moved_at_length": Game.length,
        "pen_requests": [],
    }
    of_these_games = Grant.game_id.in_(games)
    authored = update(Result).where(Result.group_id.in_(group_ids), losing(Result.author))
    organised = update(Tournament).where(
        Tournament.group_id.in_(group_ids), losing(Tournament.organiser)
    )
    for statement in (
        update(Game).where(here, writing).values(version=Game.version + 1),
        update(Game).where(here, losing(Game.pen_holder)).values(**pen_moved),
        update(Game).where(here, losing(Game.creator)).values(creator=heir),
        # The heir may be another person.
        delete(Grant).filter_by(kind=Right.NAMED).where(losing(Grant.device), of_these_games),
        for_grants.where(losing(Grant.device), of_these_games),
        authored.values(author=heir),
        organised.values(organiser=heir),
        delete(Membership).where(Membership.group_id.in_(group_ids), losing(Membership.device)),
    ):
        db.session.execute(statement, execution_options={"synchronize_session": False})
    db.session.expire_all()
    for game in db.session.scalars(select(Game).where(Game.id.in_(redrawn))).all():
        notify_on_commit(game.id, game.version, game)
