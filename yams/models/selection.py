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
    """None sets no limit, so `Selection()` is all time and all games. Limits are included."""

    first_day: date | None = None  # of the dates that the results bear
    last_day: date | None = None
    game_key: str | None = None
    # An evening runs from 6 in the morning to 6 on the next day. Seasons and years are evenings.
    first_evening: date | None = None
    last_evening: date | None = None

    @staticmethod
    def of_evenings(first: date | None, last: date | None) -> "Selection":
        return Selection(first_evening=first, last_evening=last)

    @staticmethod
    def of_year(year: int) -> "Selection":
        return Selection.of_evenings(date(year, 1, 1), date(year, 12, 31))

    @staticmethod
    def tonight(group: Group, game_key: str | None = None) -> "Selection":
        evening = days.evening_at(clock.now(), group.zone)
        return Selection.of_evenings(evening, evening).of_game(game_key)

    @staticmethod
    def read(fields: Fields) -> "Selection":
        """The inverse of `query`. A kind of game is its own key."""
        evening = _read_evening(fields, "evening")
        return Selection(
            _read_day(fields, "from"),
            _read_day(fields, "to"),
            game_key_of(names.tidy(fields.text("game"))) or None,
            evening or _read_evening(fields, "first_evening"),
            evening or _read_evening(fields, "last_evening"),
        )

    @property
    def query(self) -> dict[str, str]:
        """For `url_for`."""
        values = {"from": self.first_day, "to": self.last_day, "game": self.game_key}
        if self.first_evening == self.last_evening:
            values |= {"evening": self.first_evening}
        else:
            values |= {"first_evening": self.first_evening, "last_evening": self.last_evening}
        return {name: str(value) for name, value in values.items() if value}

    @property
    def first(self) -> date | None:
        """Where the period starts, to show it."""
        return max(filter(None, (self.first_day, self.first_evening)), default=None)

    @property
    def last(self) -> date | None:
        return min(filter(None, (self.last_day, self.last_evening)), default=None)

    def of_game(self, key: str | None) -> "Selection":
        return self._replace(game_key=key)

    def conditions(self, group: Group, uncounted_too: bool = False) -> list[ColumnElement[bool]]:
        wanted = [Result.group_id == group.id, IN_HISTORY if uncounted_too else COUNTED]
        if self.first_day:
            wanted.append(Result.day >= self.first_day)
        if self.last_day:
            wanted.append(Result.day <= self.last_day)
        if self.game_key:
            wanted.append(Result.game_key == self.game_key)
        if first := self.first_evening:
            wanted += [Result.day >= first, ~_in_small_hours(first, group.zone)]
        if self.last_evening:
            morrow = self.last_evening + timedelta(days=1)
            is_in_time = (Result.day < morrow) | _in_small_hours(morrow, group.zone)
            wanted += [Result.day <= morrow, is_in_time]
        return wanted


EVERYTHING = Selection()


def _in_small_hours(day: date, zone: str | None) -> ColumnElement[bool]:
    """The results of that day whose `Result.evening` is the day before."""
    one_sitting = Result.finished_at - Result.started_at < days.ONE_SITTING
    moment = case((one_sitting, Result.started_at), else_=Result.finished_at)
    midnight, morning = days.small_hours(day, zone)
    return (Result.day == day) & (moment >= midnight) & (moment < morning)


def _read_day(fields: Fields, name: str) -> date | None:
    if not (typed := fields.text(name)):
        return None
    try:
        return date.fromisoformat(typed)
    except ValueError:
        raise Refusal("Write the date as year, month and day: 2027-01-15.", name) from None


def _read_evening(fields: Fields, name: str) -> date | None:
    day = _read_day(fields, name)
    return day and min(max(day, _EARLIEST), _LATEST)
