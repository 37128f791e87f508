"""The last date that the database knows, against which the clock is checked.

A clock that jumped ahead cannot be told from a server that was off for that long. So a clock that
disagrees with the known date is doubted, until the server has run under it for some days. Meanwhile
the known date goes on by itself. `hosting/clock_guard.py` stores it.
"""

from typing import NamedTuple

from flask import current_app
from sqlalchemy import Column, Double, Table, delete, insert, select

from yams.config import DAY
from yams.models import clock
from yams.models.database import Base, db

MAX_AHEAD = 8 * DAY  # a laptop that serves one evening a week is never doubted
MAX_BEHIND = 3600
DOUBT_DAYS = 7
_REREAD = 600  # seconds, after which another process may have stored a later date
_REMEMBERED = "yams.known_date"

# One row. Two workers that write it at once may leave two, and then the earlier counts.
_table = Table(
    "last_purge",
    Base.metadata,
    Column("at", Double, nullable=False),
    Column("shown", Double, nullable=False),
    Column("doubted_from", Double),
)


class KnownDate(NamedTuple):
    at: float
    shown: float  # what the clock said at that moment
    doubted_from: float | None = None  # `at` when the clock began to disagree

    def when_clock_shows(self, now: float) -> "KnownDate":
        if agrees(now, self.at):
            return KnownDate(now, now)
        if self.doubted_from is None:
            return KnownDate(self.at, now, self.at)
        # Neither another jump nor a long stop counts for more than a day.
        at = self.at + min(max(now - self.shown, 0), DAY)
        if at - self.doubted_from >= DOUBT_DAYS * DAY:
            return KnownDate(now, now)
        return KnownDate(at, now, self.doubted_from)


def agrees(now: float, known: float) -> bool:
    return -MAX_BEHIND <= now - known <= MAX_AHEAD


def earliest_now() -> float:
    """The time by which things expire. A clock that is ahead does not move it."""
    present = _present()
    return min(present.at, present.shown)


def latest_now() -> float:
    """The time from which a life is counted. A clock that is behind does not move it."""
    present = _present()
    return max(present.at, present.shown)


def load() -> KnownDate:
    """A new database knows no date, and takes the clock's."""
    now = clock.now()
    row = db.session.connection().execute(select(_table).order_by(_table.c.at)).first()
    return _remember(KnownDate(*row) if row else KnownDate(now, now))


def store(known: KnownDate) -> None:
    db.session.execute(delete(_table))
    db.session.execute(insert(_table).values(known._asdict()))
    _remember(known)


def _remember(known: KnownDate) -> KnownDate:
    current_app.extensions[_REMEMBERED] = known, clock.now()
    return known


def _present() -> KnownDate:
    """Every request asks for this, so it seldom makes a query."""
    now = clock.now()
    known: KnownDate | None
    known, read_at = current_app.extensions.get(_REMEMBERED, (None, now))
    if known is None or abs(now - read_at) > _REREAD:
        known = load()
    return known.when_clock_shows(now)
