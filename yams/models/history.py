"""Reading a group's results, a page or a batch at a time. Nothing loads a whole history."""

import time
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sqlalchemy import select

from yams import names
from yams.models import tokens
from yams.models.database import db, is_writing, release_connection
from yams.models.group import Group
from yams.models.result import ORDER, Position, Result, earlier_than, later_than
from yams.models.selection import EVERYTHING, Selection

BATCH = 100
PAGE = 20
_MOMENT = 0.0005  # seconds


class Page(NamedTuple):
    results: list[Result]  # the latest first
    before: str | None  # what asks for the next page, if there is one


def give_way() -> None:
    """Lets other requests run. Under gevent, a sleep of 0 would not look at their sockets."""
    release_connection()
    time.sleep(_MOMENT)


def in_batches(
    group: Group,
    selection: Selection = EVERYTHING,
    after: Position | None = None,
    uncounted_too: bool = False,
) -> Iterator[Result]:
    """The selected results, oldest first. Other requests run between two batches."""
    query = select(Result).where(*selection.conditions(group, uncounted_too))
    query = query.order_by(*ORDER).limit(BATCH).execution_options(populate_existing=True)
    while True:
        batch = db.session.scalars(query.where(later_than(after)) if after else query).all()
        yield from batch
        if len(batch) < BATCH:
            return
        after = batch[-1].position
        give_way()


def results_page(
    group: Group, selection: Selection = EVERYTHING, before: str | None = None, size: int = PAGE
) -> Page:
    """`before` is a result's id. If that result is gone, this is the first page."""
    query = select(Result).where(*selection.conditions(group, uncounted_too=True))
    last_seen = db.session.get(Result, before) if before and tokens.well_formed(before) else None
    if last_seen and last_seen.group_id == group.id:
        query = query.where(earlier_than(last_seen.position))
    latest_first = query.order_by(*(column.desc() for column in ORDER))
    results = list(db.session.scalars(latest_first.limit(size + 1)))
    return Page(results[:size], results[size - 1].id if len(results) > size else None)


def latest_result(group: Group) -> Result | None:
    return next(iter(results_page(group, size=1).results), None)


def absent_from_results(group: Group, keys: Iterable[str]) -> set[str]:
    """Those of these names' identities that no result has, whether it counts or not."""
    absent, seen = set(keys), set[str]()
    if absent:
        query = select(Result.ranking).filter_by(group_id=group.id)
        with db.session.execute(query.execution_options(yield_per=BATCH)) as rows:
            for number, (ranking,) in enumerate(rows, 1):
                if number % BATCH == 0 and not is_writing():
                    time.sleep(_MOMENT)  # `give_way` would close the cursor
                new = {place[0] for place in ranking} - seen
                seen |= new
                absent -= set(map(names.identity, new))
                if not absent:
                    break
    return absent
