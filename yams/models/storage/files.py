"""SQLite files, opened from outside the application."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine

from yams.config import CannotStart, Settings
from yams.models.storage import drafts

_LOG_HEADER, _FRAME_HEADER = 32, 24  # bytes, in a write-ahead log


class Damaged(sqlite3.DatabaseError):
    """Damage that SQLite would not have reported."""


def require_database(settings: Settings) -> Path:
    if not settings.sqlite_path.is_file():
        raise CannotStart(f"There is no database at {settings.sqlite_path}. Check --data.")
    return settings.sqlite_path


def with_wal_files(path: Path) -> list[Path]:
    """The database file, its write-ahead log, which may hold the latest entries, and its index."""
    return [path.with_name(path.name + suffix) for suffix in ("", "-wal", "-shm")]


def engine_of(path: Path) -> Engine:
    return create_engine(URL.create("sqlite", database=str(path)), poolclass=NullPool)


def open_without_changing(path: Path) -> sqlite3.Connection:
    """Refuses a file that has lost its end."""
    path = path.resolve()
    log = with_wal_files(path)[1]
    size = path.stat().st_size
    if not size:  # SQLite would take it for a new database, and delete its log.
        raise Damaged("the file is empty (0 bytes)")
    # On closing, "rw" would fold an existing log into the file, and "ro" would leave a new one.
    mode = "ro" if log.exists() else "rw"
    connection = sqlite3.connect(f"{path.as_uri()}?mode={mode}", uri=True)
    try:
        connection.execute("PRAGMA schema_version")  # reads the header
        [(page_size,)] = connection.execute("PRAGMA page_size")
        # SQLite would read zeros in place of the end of a page.
        if size % page_size and not _is_logged(log, size // page_size + 1, page_size):
            raise Damaged("the file is cut short")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def _is_logged(log: Path, page: int, page_size: int) -> bool:
    """Whether the log holds this page, as it does after a checkpoint that ran out of room."""
    with suppress(FileNotFoundError), log.open("rb") as frames:
        frames.seek(_LOG_HEADER)
        while frame := frames.read(_FRAME_HEADER + page_size):
            if int.from_bytes(frame[:4]) == page:
                return True
    return False


def create(path: Path) -> None:
    """Makes a database with no tables. It appears whole, so an empty file is never a new one."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with drafts.draft_in(path.parent) as draft:
        with closing(sqlite3.connect(draft)) as connection:
            # A failed write is raised only when the answer is read.
            connection.execute("PRAGMA journal_mode=WAL").fetchall()
        try:
            os.link(draft, path)  # fails if another process was first, where a rename would not
        except OSError:
            if not path.exists():  # this file system has no links
                draft.replace(path)


@contextmanager
def reading(path: Path) -> Iterator[Connection]:
    engine = create_engine(
        "sqlite://", creator=lambda: open_without_changing(path), poolclass=NullPool
    )
    with engine.connect() as connection:
        yield connection


def snapshot(source: Path, target: Path) -> None:
    """Copies a database, which may be in use, to a single consistent file."""
    with closing(open_without_changing(source)) as live, closing(sqlite3.connect(target)) as copy:
        live.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")


def compact_copy(source: Path, target: Path) -> None:
    """Like `snapshot`, without the unused space in which a deleted name can linger."""
    with closing(open_without_changing(source)) as live:
        live.execute("VACUUM INTO ?", [str(target)])


def sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # where `fsync` stops at the drive's cache
        import fcntl

        with suppress(OSError):  # a network drive may not offer it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def move_atomically(draft: Path, target: Path) -> None:
    """Renames the file and syncs its folder. Its content must be synced already."""
    draft.replace(target)
    if sys.platform != "win32":
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            sync(folder)
        finally:
            os.close(folder)
