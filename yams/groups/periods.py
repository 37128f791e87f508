"""The periods in which a group has played, counted by the database."""

from datetime import date

from sqlalchemy import func, select

from yams.groups.standings import remembered
from yams.models import batches, days
from yams.models.cache import Cache
from yams.models.database import db
from yams.models.group import Group
from yams.models.result import Result
from yams.models.selection import EVERYTHING, Selection

_counts = Cache[int]("yams.counts", 5_000, lambda _count: 1)
_ends = Cache[list[date]]("yams.first_and_last_days", 5_000, lambda _days: 1)


def count_of(group: Group, selection: Selection = EVERYTHING) -> int:
    query = select(func.count()).select_from(Result).where(*selection.conditions(group))
    return remembered(_counts, group, selection, lambda: db.session.scalar(query) or 0)


def first_and_last_day(group: Group) -> list[date]:
    """Of the results that count. It is empty if none of them has a date."""
    dated = select(Result.day).where(*EVERYTHING.conditions(group), Result.day > days.UNKNOWN)
    ends = (dated.order_by(order).limit(1) for order in (Result.day, Result.day.desc()))
    return remembered(_ends, group, (), lambda: [*filter(None, map(db.session.scalar, ends))])


def years_of(group: Group, game_key: str | None = None) -> list[int]:
    """Those that have results, the latest first."""
    if not (ends := first_and_last_day(group)):
        return []
    # The small hours of 1 January belong to the year before.
    possible = range(ends[-1].year, ends[0].year - 2, -1)
    return [
        year
        for year in batches.each(possible, size=10)
        if count_of(group, Selection.of_year(year).of_game(game_key))
    ]
