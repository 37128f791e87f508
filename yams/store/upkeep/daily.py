"""Daily backups: one file for each day, deleted after `YAMS_BACKUPS` days."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path

from yams.config import CannotStart, Settings
from yams.store.upkeep import backups, files
from yams.store.upkeep.locks import try_lock
from yams.store.upkeep.tables import RowCounts

_PREFIX = "daily-"


def file_of(settings: Settings, day: date) -> Path:
    return settings.backup_folder / f"{_PREFIX}{day}.sqlite3"


def newest(settings: Settings) -> Path | None:
    day = max(_days(settings), default=None)
    return file_of(settings, day) if day else None


@contextmanager
def sole_keeper(settings: Settings) -> Iterator[bool]:
    """Whether this process may work in the folder now. All a server's workers share it."""
    folder = settings.backup_folder
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    descriptor = os.open(folder / ".lock", os.O_RDWR | os.O_CREAT, 0o600)
    try:
        if ours := try_lock(descriptor):
            # A backup that was interrupted holds names too.
            for draft in folder.glob(f"{files.DRAFT_PREFIX}*"):
                shutil.rmtree(draft, ignore_errors=True)
        yield ours
    finally:
        os.close(descriptor)


def save(settings: Settings, day: date) -> RowCounts | str:
    """Returns the reason for a failure, since a pool passes on no exception's message."""
    try:
        return backups.save(settings, file_of(settings, day), replace=False)
    except CannotStart as reason:
        return str(reason)


def rotate(settings: Settings, today: date) -> None:
    """Deletes the backups that are too old, but never the only good one left."""
    days = sorted(_days(settings))
    past = [day for day in days if day <= today]
    old = [day for day in past[:-1] if (today - day).days >= settings.backup_days]
    # A backup dated in the future would never grow old. Either clock may be the wrong one, so it
    # stays until the present clock has a full run of backups of its own.
    future = days[len(past) :] if old and past[-1] == today else []
    for day in old + future:
        file_of(settings, day).unlink(missing_ok=True)


def _days(settings: Settings) -> Iterator[date]:
    for file in settings.backup_folder.glob(f"{_PREFIX}????-??-??.sqlite3"):
        with suppress(ValueError):
            yield date.fromisoformat(file.stem.removeprefix(_PREFIX))
