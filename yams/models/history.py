"""Reading a group's results, a page or a batch at a time. Nothing loads a whole history."""

from collections.abc import Iterator
from typing import NamedTuple

from sqlalchemy import exists, select

from yams.models import batches, tokens
from yams.models.database import db
from yams.models.group import Group
from yams.models.result import ORDER, Result, earlier_than
from yams.models.selection import EVERYTHING, Selection

PAGE = 20


class Page(NamedTuple):
    results: list[Result]  # the latest first
    before: str | None  # what asks for the next page, if there is one


def results(
    group: Group, selection: Selection = EVERYTHING, uncounted_too: bool = False
) -> Iterator[Result]:
    """The selected results, oldest first."""
    query = select(Result).where(*selection.conditions(group, uncounted_too))
    return (row.Result for row in batches.rows(query, *ORDER))


def holds_any(group: Group, selection: Selection) -> bool:
    return bool(db.session.scalar(select(exists().where(*selection.conditions(group)))))


def names(group: Group) -> Iterator[list[str]]:
    """Who played in each result that counts, oldest first. It is much quicker than `results`."""
    query = select(Result.ranking).where(*EVERYTHING.conditions(group))
    return ([name for name, *_ in row.ranking] for row in batches.rows(query, *ORDER))


def stored_names(group: Group) -> Iterator[str]:
    """Each name of each result, even of one that is reopened, hidden or not counted."""
    query = select(Result.ranking).filter_by(group_id=group.id)
    rows = batches.rows(query, Result.reopened, *ORDER)
    return (name for row in rows for name, *_ in row.ranking)


def results_page(
    group: Group, selection: Selection = EVERYTHING, before: str | None = None, size: int = PAGE
) -> Page:
    """`before` is a result's id. If that result is gone, this is the first page."""
    query = select(Result).where(*selection.conditions(group, uncounted_too=True))
    last_seen = db.session.get(Result, before) if before and tokens.well_formed(before) else None
    if last_seen and last_seen.group_id == group.id:
        query = query.where(earlier_than(last_seen.position))
    latest_first = query.order_by(*(column.desc() for column in ORDER))
    found = list(db.session.scalars(latest_first.limit(size + 1)))
    return Page(found[:size], found[size - 1].id if len(found) > size else None)


def latest_result(group: Group) -> Result | None:
    return next(iter(results_page(group, size=1).results), None)
