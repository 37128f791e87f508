"""Which of a group's results are wanted: a period, an evening, a game."""

from datetime import date, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, case

from yams import names
from yams.games import game_key_of
from yams.games.engine.fields import Fields
from yams.models import clock, days
from yams.models.group import Group
from yams.models.import_record import COUNTED, IN_HISTORY
from yams.models.result import Result
from yams.phrases import Refusal

# The hours of an evening cannot be worked out at the very ends of the calendar.
_EARLIEST, _LATEST = date(2, 1, 1), date(9998, 1, 1)


class Selection(NamedTuple):
    """None sets no limit, so `Selection()` is all time and all games."""

    first_day: date | None = None  # both days are included
    last_day: date | None = None
    game_key: str | None = None
    evening: date | None = None  # from 6 in the morning of that day to 6 on the next

    @staticmethod
    def tonight(group: Group, game_key: str | None = None) -> "Selection":
        return Selection(game_key=game_key, evening=days.evening_at(clock.now(), group.zone))

    @staticmethod
    def read(fields: Fields) -> "Selection":
        """From `from`, `to`, `game` and `evening`. A kind of game is its own key."""
        return Selection(
            _read_day(fields, "from"),
            _read_day(fields, "to"),
            game_key_of(names.tidy(fields.text("game"))) or None,
            _read_day(fields, "evening"),
        )

    @property
    def query(self) -> dict[str, str]:
        """The inverse of `read`, for `url_for`."""
        values = zip(("from", "to", "game", "evening"), self, strict=True)
        return {name: str(value) for name, value in values if value}

    def conditions(self, group: Group, uncounted_too: bool = False) -> list[ColumnElement[bool]]:
        wanted = [Result.group_id == group.id, IN_HISTORY if uncounted_too else COUNTED]
        if self.first_day:
            wanted.append(Result.day >= self.first_day)
        if self.last_day:
            wanted.append(Result.day <= self.last_day)
        if self.game_key:
            wanted.append(Result.game_key == self.game_key)
        if self.evening:
            wanted += _in_evening(self.evening, group.zone)
        return wanted


EVERYTHING = Selection()


def _in_evening(evening: date, zone: str | None) -> list[ColumnElement[bool]]:
    """`Result.evening`, in SQL."""
    one_sitting = Result.finished_at - Result.started_at < days.ONE_SITTING
    moment = case((one_sitting, Result.started_at), else_=Result.finished_at)

    def in_small_hours(day: date) -> ColumnElement[bool]:
        midnight, morning = days.small_hours(day, zone)
        return (moment >= midnight) & (moment < morning)

    morrow = evening + timedelta(days=1)
    return [
        Result.day.between(evening, morrow),
        ((Result.day == evening) & ~in_small_hours(evening))
        | ((Result.day == morrow) & in_small_hours(morrow)),
    ]


def _read_day(fields: Fields, name: str) -> date | None:
    if not (typed := fields.text(name)):
        return None
    try:
        day = date.fromisoformat(typed)
    except ValueError:
        raise Refusal("Write the date as year, month and day: 2027-01-15.", name) from None
    return min(max(day, _EARLIEST), _LATEST) if name == "evening" else day
