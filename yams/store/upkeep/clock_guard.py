"""Whether the clock can be trusted. Every job that deletes by date asks here first.

A clock that is a year ahead makes everything look expired. It cannot be told from a server that
was off for a year, so in both cases whoever runs the server gets an hour to notice.
"""

import logging
from datetime import datetime
from time import monotonic
from typing import NamedTuple

from flask import current_app
from sqlalchemy import Column, Double, Table, delete, func, insert, select

from yams.config import DAY
from yams.store import clock
from yams.store.database import Base, db, transaction
from yams.store.game import Game
from yams.store.group import Group

MAX_GAP = 7 * DAY
WAIT = 3600  # seconds of running

logger = logging.getLogger("yams")

# One row. Two workers that write it at once may leave two, and then the earlier counts.
_last_purge = Table("last_purge", Base.metadata, Column("at", Double, nullable=False))
_DOUBT = "yams.clock_doubt"


class _Doubt(NamedTuple):
    shown: float  # what the clock said when the doubt began
    since: float  # the same moment by `monotonic`, which setting the clock does not move


def far_apart(moment: float, other: float) -> bool:
    return abs(moment - other) > MAX_GAP


def trusted() -> bool:
    """Call this outside a transaction. A restart, or another jump, starts the hour again."""
    now, last = clock.now(), _last_trusted()
    if last is None or not far_apart(now, last):
        current_app.extensions.pop(_DOUBT, None)
        return True
    doubt: _Doubt | None = current_app.extensions.get(_DOUBT)
    if doubt is None or far_apart(now, doubt.shown + monotonic() - doubt.since):
        doubt = current_app.extensions[_DOUBT] = _Doubt(now, monotonic())
        logger.warning(
            "the clock says %s, but this database was last used on %s, so nothing is deleted for "
            "an hour. If the clock is wrong, correct it or stop Yams before then",
            datetime.fromtimestamp(now).date(),
            datetime.fromtimestamp(last).date(),
        )
    return monotonic() - doubt.since >= WAIT


def accept(moment: float) -> None:
    """Stores the time at which a purge ran."""
    with transaction():
        db.session.execute(delete(_last_purge))
        db.session.execute(insert(_last_purge).values(at=moment))


def _last_trusted() -> float | None:
    last: float | None = db.session.scalar(select(func.min(_last_purge.c.at)))
    if last is None:
        # Release 1.0 stored no such time. Store its stand-in before a new game can move it.
        latest = (select(func.max(column)) for column in (Game.played_at, Group.played_at))
        if last := max(db.session.scalar(query) or 0.0 for query in latest):
            accept(last)
    return last or None
