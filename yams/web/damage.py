"""Noticing a damaged database, so that `/health` and error pages tell the truth about it."""

import logging
import sqlite3
from contextlib import suppress

from flask import Flask, current_app
from sqlalchemy import event
from sqlalchemy.engine import ExceptionContext

from yams.config import Settings
from yams.models import db
from yams.models.storage import integrity
from yams.pool import Pool

logger = logging.getLogger("yams")

MAX_QUICK_SIZE = 1_000_000  # bytes; a larger file is checked in another process
_pool = Pool(size=1, seconds=6 * 3600)


class Monitor:
    """Damage is remembered until a restart, since later queries may just miss the bad pages."""

    def __init__(self, settings: Settings) -> None:
        self._file = None if settings.database_url else settings.sqlite_path
        self._found = False
        self._checked: tuple[int, int] | None = None  # the file's size and time at that check

    def found(self) -> bool:
        """Checks a small file first, if it has changed. Entries change it only at a checkpoint."""
        if self._file and not self._found:
            with suppress(sqlite3.Error, OSError):
                if not self._file.exists():
                    self._report()
                stat = self._file.stat()
                state = (stat.st_size, stat.st_mtime_ns)
                if stat.st_size <= MAX_QUICK_SIZE and state != self._checked:
                    if integrity.is_damaged(self._file):
                        self._report()
                    self._checked = state
        return self._found

    def check(self) -> None:
        """Checks a file of any size."""
        if self._file and not self.found():
            large = self._file.stat().st_size > MAX_QUICK_SIZE
            if large and _pool.run(integrity.is_damaged, self._file):
                self._report()

    def on_failed_query(self, context: ExceptionContext) -> None:
        if integrity.is_damage(context.original_exception):
            self._report()

    def _report(self) -> None:
        if not self._found:
            logger.error("the database is damaged. Stop the server, and restore a backup.")
        self._found = True


def install(app: Flask) -> None:
    monitor = app.extensions["yams.damage"] = Monitor(app.config["YAMS"])
    with app.app_context():
        event.listen(db.engine, "handle_error", monitor.on_failed_query)


def found() -> bool:
    monitor: Monitor = current_app.extensions["yams.damage"]
    return monitor.found()
