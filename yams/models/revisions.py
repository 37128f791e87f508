"""Raises `Group.revision` whenever a flush changes the group's history.

A statement that writes results without the ORM must call `history_changed` itself.
"""

from collections import defaultdict

from sqlalchemy import event, exists, inspect, select, update
from sqlalchemy.orm import Session
from sqlalchemy.orm.attributes import get_history, set_committed_value

from yams.models.database import db
from yams.models.group import Group
from yams.models.result import Result, later_than
from yams.models.selection import EVERYTHING

_UNCOMMITTED = "uncommitted histories"


def history_changed(group: Group, rewritten: bool = True, steps: int = 1) -> None:
    """`rewritten` is false if what was added up so far still holds. The group must be locked."""
    db.session.info.setdefault(_UNCOMMITTED, set()).add(group.id)
    if inspect(group).pending:
        group.revision = steps
        return
    # The object may have been loaded before the lock was taken, so the row is read again.
    connection, this = db.session.connection(), Group.id == group.id
    revision = (connection.scalar(select(Group.revision).where(this)) or 0) + steps
    values = {"revision": revision} | ({"rewritten_in": revision} if rewritten else {})
    connection.execute(update(Group).where(this).values(values))
    for name, value in values.items():
        set_committed_value(group, name, value)


def is_uncommitted(group: Group) -> bool:
    """Whether this transaction has changed the history, so that nobody else may be shown it."""
    db.session.flush()
    return group.id in db.session.info.get(_UNCOMMITTED, ())


@event.listens_for(db.session, "after_commit")
@event.listens_for(db.session, "after_rollback")
def _forget(session: Session) -> None:
    session.info.pop(_UNCOMMITTED, None)


@event.listens_for(db.session, "before_flush")
def _note_changes(session: Session, *_: object) -> None:
    results: dict[str, list[Result]] = defaultdict(list)
    rewritten: set[str] = set()
    for row in (*session.new, *session.dirty, *session.deleted):
        if isinstance(row, Group) and _committed(row, "aliases") not in (None, row.aliases):
            rewritten.add(row.id)
        elif isinstance(row, Result) and (row in session.deleted or session.is_modified(row)):
            results[row.group_id].append(row)
            if _committed(row, "counted") and not _committed(row, "reopened"):
                rewritten.add(str(_committed(row, "group_id")))
    new_groups = {row.id: row for row in session.new if isinstance(row, Group)}
    for group_id in sorted({*results, *rewritten}):
        if group := new_groups.get(group_id) or session.get(Group, group_id):
            _note(group, results[group_id], group_id in rewritten)


def _note(group: Group, results: list[Result], rewritten: bool) -> None:
    new = [result for result in results if inspect(result).pending]
    history_changed(group, rewritten, steps=len(new) or 1)
    for serial, result in enumerate(new, group.revision - len(new) + 1):
        result.serial = serial
    added = [result.position for result in results if not result.reopened]
    if added and not rewritten and not inspect(group).pending:
        later = exists().where(*EVERYTHING.conditions(group), later_than(min(added)))
        if db.session.scalar(select(later)):
            history_changed(group)


def _committed(row: Group | Result, name: str) -> object:
    """The value that the database holds. None for a new row."""
    return next(iter(get_history(row, name).non_added()), None)
