"""A group's seasons. Each runs from its first evening until the next one starts.

A season holds no results: it is a range of evenings, so its champions follow corrections.
"""

from collections.abc import Iterable
from datetime import date, timedelta
from heapq import nlargest
from typing import NamedTuple

from sqlalchemy import ForeignKey, delete, select
from sqlalchemy.orm import Mapped, mapped_column

from yams import names
from yams.config import EARLIEST_DAY
from yams.models import clock, days, history
from yams.models.database import Base, db
from yams.models.group import Group
from yams.models.selection import Selection
from yams.phrases import Phrase, Refusal, phrase

MAX_SEASONS = 100
_DAY = timedelta(days=1)


class Season(Base):
    __tablename__ = "seasons"

    group_id: Mapped[str] = mapped_column(
        ForeignKey("groups.id", ondelete="CASCADE"), primary_key=True
    )
    first_day: Mapped[date] = mapped_column(primary_key=True)
    name: Mapped[str | None]


class Span(NamedTuple):
    """A season as it is shown. The first has no first day, and the latest no last day."""

    title: Phrase
    first_day: date | None
    last_day: date | None

    @property
    def period(self) -> Selection:
        return Selection.of_evenings(self.first_day, self.last_day)

    def holds(self, day: date) -> bool:
        return (self.first_day or day) <= day <= (self.last_day or day)


def today(group: Group) -> date:
    """A season does not change at midnight, in the middle of an evening."""
    return days.evening_at(clock.now(), group.zone)


def of_group(group: Group) -> list[Season]:
    query = select(Season).filter_by(group_id=group.id).order_by(Season.first_day)
    return list(db.session.scalars(query))


def adoptable(group: Group, first_days: Iterable[date]) -> set[date]:
    """Of another group's seasons, the latest that this one has room for before its own first.

    A later one would cut one of its seasons in two.
    """
    own = of_group(group)
    earlier = (day for day in first_days if not own or day < own[0].first_day)
    return set(nlargest(MAX_SEASONS - len(own), earlier))


def spans(group: Group) -> list[Span]:
    """Oldest first, and none until a season is started. Earlier games make a season too."""
    started = of_group(group)
    if not started:
        return []
    starts: list[tuple[date | None, str | None]] = [(s.first_day, s.name) for s in started]
    earlier = Selection.of_evenings(None, started[0].first_day - _DAY)
    if today(group) < started[0].first_day or history.holds_any(group, earlier):
        starts.insert(0, (None, None))
    ends = [*(day and day - _DAY for day, _ in starts[1:]), None]
    return [
        Span(names.verbatim(name) if name else phrase("Season %(n)s", n=number), first, last)
        for number, ((first, name), last) in enumerate(zip(starts, ends, strict=True), 1)
    ]


def current(group: Group) -> Span | None:
    return holding(group, today(group))


def holding(group: Group, evening: date) -> Span | None:
    return next((span for span in spans(group) if span.holds(evening)), None)


def period_of(season: Span | None) -> Selection:
    """A group that has no season counts all its games."""
    return season.period if season else Selection()


def suggested_day(group: Group) -> date:
    """Today, or tomorrow after tonight's games, which stay in the season that ends."""
    return today(group) + _DAY * history.holds_any(group, Selection.tonight(group))


def _read_day(typed: str) -> date | None:
    try:
        return date.fromisoformat(typed)
    except ValueError:
        return None


def start(group: Group, typed_name: str, typed_day: str) -> None:
    """The group must be locked. Asking again for the same season changes nothing."""
    name = names.read(typed_name) if names.tidy(typed_name) else None
    day = _read_day(typed_day) if typed_day else suggested_day(group)
    if not day or not EARLIEST_DAY <= day <= today(group) + 366 * _DAY:
        raise Refusal("Pick the season’s first day, at most a year from now.", "first_day")
    started = of_group(group)
    if any((season.first_day, season.name) == (day, name) for season in started):
        return
    if any(season.first_day == day for season in started):
        raise Refusal(
            "A season already starts on that day. Pick another day, or undo that season first.",
            "first_day",
        )
    if len(started) >= MAX_SEASONS:
        raise Refusal(
            "A group has at most %(most)s seasons. Undo an old one first.",
            "first_day",
            most=MAX_SEASONS,
        )
    db.session.add(Season(group_id=group.id, first_day=day, name=name))
    group.keep_by_default()


def undo(group: Group, typed_day: str) -> None:
    """Its games go back to the season before."""
    if day := _read_day(typed_day):
        db.session.execute(delete(Season).filter_by(group_id=group.id, first_day=day))
