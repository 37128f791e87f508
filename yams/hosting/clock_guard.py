"""Keeping the known date up to date. Every job that deletes by date asks here first."""

import logging
from datetime import date

from sqlalchemy import update

from yams.models import clock, known_date
from yams.models.database import db, transaction
from yams.models.game import Game
from yams.models.group import Group
from yams.models.known_date import KnownDate

logger = logging.getLogger("yams")


def trusted() -> bool:
    """Stores the present date, and says whether it is the clock's. It opens a transaction."""
    with transaction():
        last = known_date.load()
        present = last.when_clock_shows(clock.now())
        _replace(last, present)
    if present.doubted_from is not None and not known_date.agrees(present.shown, last.shown):
        logger.warning(
            "the clock says %s, but this database was last used on %s. Nothing is deleted until "
            "the clock is corrected, or until Yams has run under it on %s days",
            date.fromtimestamp(present.shown),
            date.fromtimestamp(present.at),
            known_date.DOUBT_DAYS,
        )
    return present.doubted_from is None


def believe() -> None:
    """Takes the clock's date, whatever the database knew."""
    with transaction():
        now = clock.now()
        _replace(known_date.load(), KnownDate(now, now))


def _replace(last: KnownDate, present: KnownDate) -> None:
    if last.doubted_from is not None and last.shown < last.at <= present.shown:
        # A slow clock was corrected. What was played under it bears the known date, which is too
        # early by as long as the server had been off, so its life starts again.
        for model in (Group, Game):
            played = model.played_at.between(last.doubted_from, present.shown)
            db.session.execute(update(model).where(played).values(played_at=present.shown))
    known_date.store(present)
