"""Telling a full disk from other failures, which SQLite reports in the same words."""

import errno
import os
import tempfile
from pathlib import Path

from yams.config import CannotStart, first_line

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_PROBE = 512 * 1024  # bytes; more than a new database takes


def explain(error: BaseException, folder: Path) -> str:
    """Why reading or writing in this folder failed."""
    cause = getattr(error, "orig", None) or error
    name = getattr(cause, "sqlite_errorname", "")
    vague = name.startswith(("SQLITE_IOERR", "SQLITE_CANTOPEN"))
    no_room = name == "SQLITE_FULL" or getattr(cause, "errno", None) in _NO_ROOM
    if no_room or (vague and _is_full(folder)):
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


def _is_full(folder: Path) -> bool:
    try:
        with tempfile.TemporaryFile(dir=folder) as probe:
            probe.write(os.urandom(_PROBE))  # zeros take no room on a disk that compresses
    except OSError as error:
        return error.errno in _NO_ROOM
    return False
