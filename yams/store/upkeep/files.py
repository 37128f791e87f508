"""SQLite files, opened from outside the application."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine

from yams.config import CannotStart, Settings


def require_database(settings: Settings) -> Path:
    if not settings.sqlite_path.is_file():
        raise CannotStart(f"There is no database at {settings.sqlite_path}. Check --data.")
    return settings.sqlite_path


def with_wal_files(path: Path) -> list[Path]:
    """The database file, its write-ahead log, which may hold the latest entries, and its index."""
    return [path.with_name(path.name + suffix) for suffix in ("", "-wal", "-shm")]


def engine_of(path: Path) -> Engine:
    return create_engine(URL.create("sqlite", database=str(path)), poolclass=NullPool)


def _open_without_changing(path: Path) -> sqlite3.Connection:
    # On closing, "rw" would fold an existing log into the file, and "ro" would leave a new one.
    path = path.resolve()
    mode = "ro" if with_wal_files(path)[1].exists() else "rw"
    return sqlite3.connect(f"{path.as_uri()}?mode={mode}", uri=True)


@contextmanager
def reading(path: Path) -> Iterator[Connection]:
    engine = create_engine(
        "sqlite://", creator=lambda: _open_without_changing(path), poolclass=NullPool
    )
    with engine.connect() as connection:
        yield connection


def snapshot(source: Path, target: Path) -> None:
    """Copies a database, which may be in use, to a single consistent file."""
    with closing(_open_without_changing(source)) as live, closing(sqlite3.connect(target)) as copy:
        live.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")


@contextmanager
def temporary_file_in(folder: Path | None) -> Iterator[Path]:
    """A private, empty file that is deleted afterwards unless it has been moved."""
    with TemporaryDirectory(prefix=".yams-", dir=folder) as scratch:
        draft = Path(scratch, "draft.sqlite3")
        draft.touch(0o600)
        yield draft


def move_atomically(draft: Path, target: Path) -> None:
    """Renames the file and syncs its folder. SQLite has already synced the content."""
    draft.replace(target)
    if sys.platform != "win32":
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
