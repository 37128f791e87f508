"""A join of two groups that has begun and not ended. `moving.py` carries it out.

Meanwhile one history lies in two groups. People play on in both, but whatever treats a group as a
whole must wait: an import, taking one back, a move, another join, a deletion.
"""

from typing import NamedTuple

from sqlalchemy import select

from yams.models.database import db
from yams.models.group import Group
from yams.phrases import Stale


class Join(NamedTuple):
    source: Group
    target: Group


def unfinished(group: Group) -> Join | None:
    """The join that this group is on either side of. It lapses if the other group expires."""
    if group.joining_id and (target := Group.lookup(group.joining_id)):
        return Join(group, target)
    ids = db.session.scalars(select(Group.id).filter_by(joining_id=group.id)).all()
    return next((Join(source, group) for source in map(Group.lookup, ids) if source), None)


def require_none(group: Group) -> None:
    """The group must be locked."""
    if unfinished(group):
        raise Stale(
            "Two groups are only partly joined. Finish joining them first, on the group’s page."
        )
