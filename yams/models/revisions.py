"""`Group.revision` rises with every change to a group's results or to its merged members.

A flush raises it by itself. A statement that bypasses the ORM must call `advance`.
"""

from collections import defaultdict

from sqlalchemy import event, inspect, select, update
from sqlalchemy.orm import Session
from sqlalchemy.orm.attributes import get_history, set_committed_value

from yams.models.database import db
from yams.models.group import Group
from yams.models.result import Result


def advance(group: Group, new_results: int = 0) -> range:
    """Returns the `serial` of each new result. The group must be locked."""
    steps = new_results or 1
    if inspect(group).pending:
        group.revision = steps
    else:
        # The object may have been loaded before the lock was taken, so the row is read again.
        connection, this = db.session.connection(), Group.id == group.id
        revision = (connection.scalar(select(Group.revision).where(this)) or 0) + steps
        connection.execute(update(Group).where(this).values(revision=revision))
        set_committed_value(group, "revision", revision)
    return range(group.revision + 1 - new_results, group.revision + 1)


@event.listens_for(db.session, "before_flush")
def _advance_changed_groups(session: Session, *_: object) -> None:
    changed: dict[str, list[Result]] = defaultdict(list)  # by the group's id
    for row in (*session.new, *session.dirty, *session.deleted):
        if isinstance(row, Group) and get_history(row, "aliases").has_changes():
            changed.setdefault(row.id, [])
        elif isinstance(row, Result) and (row in session.deleted or session.is_modified(row)):
            changed[row.group_id].append(row)
    new_groups = {row.id: row for row in session.new if isinstance(row, Group)}
    for group_id in sorted(changed):
        if group := new_groups.get(group_id) or session.get(Group, group_id):
            new = [result for result in changed[group_id] if result in session.new]
            for result, serial in zip(new, advance(group, len(new)), strict=True):
                result.serial = serial
