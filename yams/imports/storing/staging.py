"""Storing an import in short transactions, and showing it in one.

These verbs open their own transactions, so that other tables write between two batches.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from sqlalchemy import select
from sqlalchemy.exc import SQLAlchemyError

from yams.groups import deletion, joins, notebook
from yams.models import batches, clock, revisions, tokens
from yams.models.database import db, transaction
from yams.models.group import Group
from yams.models.import_record import HIDDEN, Import
from yams.phrases import Stale

BATCH = 200  # results in one transaction
ABANDONED_AFTER = 300  # seconds without a batch
_NEWS_FOR = 600  # seconds


class Overtaken(Exception):
    """The imports or the results to correct changed meanwhile, so the plan must be made again."""


def just_made(group: Group) -> Import | None:
    newest = next(iter(latest(group, 1)), None)
    return newest if newest and clock.now() - newest.touched_at < _NEWS_FOR else None


def latest(group: Group, most: int = 50) -> list[Import]:
    query = select(Import).filter_by(group_id=group.id, shown=True)
    return list(db.session.scalars(query.order_by(Import.created_at.desc()).limit(most)))


def shown_ids(group: Group, **having: str) -> set[str]:
    query = select(Import.id).filter_by(group_id=group.id, shown=True, **having)
    return set(db.session.scalars(query))


class Stage:
    """An import that is being stored. Its results carry `id` as their `import_id`."""

    def __init__(self, group_id: str, device: str | None) -> None:
        self.id, self.group_id, self.device = tokens.new(), group_id, device

    def _lock(self) -> tuple[Group, Import]:
        group = Group.find(self.group_id, lock=True)
        group.require_creator(self.device)
        row = db.session.get(Import, self.id, populate_existing=True)
        if not row or _is_abandoned(row):
            raise interrupted()
        row.touched_at = clock.now()
        return group, row

    @contextmanager
    def batch(self) -> Iterator[Group]:
        """A transaction, with the group locked."""
        with batches.turn():
            yield self._lock()[0]

    def reveal(self, added: int, planned_after: set[str], also: Callable[[Group], None]) -> None:
        """Shows the results, and does `also` in the same transaction.

        `planned_after` is `shown_ids`, from before the history was read.
        """
        with transaction():
            group, row = self._lock()
            if shown_ids(group) != planned_after:
                raise Overtaken
            notebook.require_room(group, added)
            row.added = added
            also(group)
            row.shown = True
            notebook.extend_life(group)
            revisions.advance(group)


def interrupted() -> Stale:
    return Stale("The import was interrupted, and nothing was stored. Send it again.")


@contextmanager
def staged(group_id: str, device: str | None, name: str) -> Iterator[Stage]:
    """Whatever the block stores is deleted again, unless it reaches `Stage.reveal`."""
    stage, now = Stage(group_id, device), clock.now()
    with transaction():
        group = Group.find(group_id, lock=True)
        if group.id != group_id:  # it was joined to another while the import was planned
            raise interrupted()
        joins.require_none(group)
        db.session.add(
            Import(id=stage.id, group_id=group.id, name=name, created_at=now, touched_at=now)
        )
    try:
        yield stage
    finally:
        with suppress(SQLAlchemyError):  # the purge tries again
            delete_if_hidden(stage.id)


def delete_abandoned() -> set[str]:
    """Deletes what a server that stopped had stored of an import. Returns the groups' ids."""
    query = HIDDEN.where(Import.touched_at < clock.now() - ABANDONED_AFTER)
    abandoned = db.session.execute(query.add_columns(Import.group_id)).all()
    for import_id, _ in abandoned:
        delete_if_hidden(import_id)
    return {group_id for _, group_id in abandoned}


def _is_abandoned(row: Import) -> bool:
    return row.touched_at < clock.now() - ABANDONED_AFTER


def delete_if_hidden(import_id: str) -> None:
    while True:
        with batches.turn():
            # With this lock, an import cannot be shown once a batch of it has been deleted.
            owner = select(Import.group_id).filter_by(id=import_id, shown=False)
            if not (group_id := db.session.scalar(owner)):
                return
            Group.lookup(group_id, lock=True)
            if not (db.session.scalar(owner) and deletion.delete_some_of_import(import_id)):
                return
