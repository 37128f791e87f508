"""Telling a full disk from other failures, which SQLite reports in the same words."""

import errno
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from yams.config import CannotStart, first_line

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_POSTGRES_DISK_FULL = "53100"
_BLOCK = 512 * 1024  # bytes; more than a new database takes
_COPIES = 3  # A migration can log a table, its new copy, and the indexes of both.


def explain(error: BaseException, folder: Path | None, copying: Path | None = None) -> str:
    """Why reading or writing in this folder failed. PostgreSQL's files are in no folder of ours.

    Work that was `copying` a database gave its room back when it failed, so the disk has some now.
    """
    for cause in _causes(error):
        name = getattr(cause, "sqlite_errorname", "")
        vague = name.startswith(("SQLITE_IOERR", "SQLITE_CANTOPEN"))
        if (
            name == "SQLITE_FULL"
            or getattr(cause, "errno", None) in _NO_ROOM
            or getattr(cause, "sqlstate", None) == _POSTGRES_DISK_FULL
            or (vague and folder and _lacks_room(folder, copying))
        ):
            return "the disk is full. Free some space, and try again"
    return first_line(error)


def require_temporary_folder() -> None:
    """gunicorn and the metrics keep files there, and would fail with a traceback."""
    try:
        tempfile.gettempdir()
    except FileNotFoundError:
        raise CannotStart(
            "No temporary file can be written: the disk is full or read-only. "
            "Free some space, or name another folder in TMPDIR."
        ) from None


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    """On a full disk SQLite rolls back, and the cleaning up then fails with "no such table"."""
    while error:
        yield getattr(error, "orig", None) or error
        error = error.__context__


def _lacks_room(folder: Path, copying: Path | None) -> bool:
    needed = _COPIES * copying.stat().st_size if copying and copying.is_file() else 0
    try:
        with tempfile.TemporaryFile(dir=folder) as probe:
            while probe.tell() <= needed:
                probe.write(os.urandom(_BLOCK))  # zeros take no room on a disk that compresses
    except OSError as error:
        return error.errno in _NO_ROOM
    return False
