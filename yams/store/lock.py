"""One process at a time may write to a SQLite data folder."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from yams.config import CannotStart, Settings

_WAIT = 2.0  # a server that was just stopped may still be letting go


class InUse(CannotStart):
    pass


@contextmanager
def sole_writer(settings: Settings) -> Iterator[None]:
    """Holds a lock that workers inherit, and that ends with the last of them however it dies."""
    if settings.database_url:
        yield
        return
    folder = settings.sqlite_path.parent
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        descriptor = os.open(folder / "yams.lock", os.O_RDWR | os.O_CREAT, 0o600)
    except OSError as error:
        raise CannotStart(f"The data folder {folder} cannot be used: {error.strerror}.") from None
    try:
        deadline = time.monotonic() + _WAIT
        while not _try_lock(descriptor):
            if time.monotonic() > deadline:
                raise InUse(f"Another Yams is running on {folder}. Stop it, or use --data.")
            time.sleep(0.05)
        yield
    finally:
        os.close(descriptor)


def _try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        return False
    return True
