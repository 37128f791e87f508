"""What only one process at a time may do: write to a SQLite data folder, and purge."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager

from filelock import lock_descriptor
from sqlalchemy import func, select

from yams.config import CannotStart, Settings
from yams.models.database import db
from yams.models.storage import disk

_WAIT = 2.0  # A server that was just stopped may hold the lock for a moment.
_PURGE_LOCK = 0x59616D74


class InUse(CannotStart):
    pass


@contextmanager
def sole_writer(settings: Settings, wait: float = _WAIT) -> Iterator[None]:
    """Locks the data folder, until this process and the workers that it forks have all ended.

    A forked worker would let go of a `FileLock`, and could then outlive its master unguarded.
    """
    if settings.database_url:
        yield
        return
    folder = settings.sqlite_path.parent
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        descriptor = os.open(folder / "yams.lock", os.O_RDWR | os.O_CREAT, 0o600)
    except OSError as error:
        reason = disk.explain(error, folder)
        raise CannotStart(f"The data folder {folder} cannot be used: {reason}.") from None
    try:
        deadline = time.monotonic() + wait
        while not lock_descriptor(descriptor, blocking=False):
            if time.monotonic() > deadline:
                raise InUse(f"Another Yams is running on {folder}. Stop it, or use --data.")
            time.sleep(0.05)
        yield
    finally:
        os.close(descriptor)


@contextmanager
def sole_purger(wait: bool) -> Iterator[bool]:
    """Whether this process may purge now. Two purges would deadlock on the groups they share."""
    if db.engine.dialect.name == "sqlite":
        yield True
        return
    take = func.pg_advisory_xact_lock if wait else func.pg_try_advisory_xact_lock
    with db.engine.connect() as connection:
        yield connection.scalar(select(take(_PURGE_LOCK))) is not False
