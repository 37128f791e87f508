"""The job that keeps the daily backups. The copy and its check run in another process."""

import logging
import time

from flask import Flask

from yams.current import settings
from yams.hosting import clock_guard
from yams.hosting.backups import daily
from yams.pool import Pool
from yams.web import tracebacks

logger = logging.getLogger("yams")

_PAUSE = 600  # seconds
_pool = Pool(size=1, seconds=6 * 3600)


def keep_for_ever(app: Flask) -> None:
    while True:
        try:
            with app.app_context():
                keep()
        except Exception as error:
            logger.error("the daily backup failed (%s)", tracebacks.describe(error))
        time.sleep(_PAUSE)


def keep() -> None:
    """Makes today's backup unless there is one, then deletes those that are too old."""
    today = daily.today()
    with daily.sole_keeper(settings()) as ours:
        if not ours:
            return
        file = daily.file_of(settings(), today)
        if not file.exists():
            saved = _pool.run(daily.save, settings(), today)
            if isinstance(saved, str):
                logger.error("the daily backup failed. %s", saved)
            else:
                logger.info("backed up %s games and %s groups to %s", *saved, file.name)
        if clock_guard.trusted():
            # A wrong clock may have been corrected during the backup, so read the date again.
            daily.rotate(settings(), daily.today())
