"""Whether a database is damaged."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from yams.models.storage import files

_POSTGRES_CORRUPTION = ("XX001", "XX002")


def is_damage(error: BaseException) -> bool:
    """Whether this failure says that stored data is bad, and not merely out of reach."""
    cause = getattr(error, "orig", None) or error
    return (
        isinstance(cause, files.Damaged)
        or getattr(cause, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))
        or getattr(cause, "sqlstate", None) in _POSTGRES_CORRUPTION
    )


def verify(path: Path) -> None:
    """Reads the whole file, of any format: pages, indexes, references between rows, and values."""
    with closing(files.open_without_changing(path)) as connection:
        connection.text_factory = bytes.decode  # sqlite3's own error would quote the text
        try:
            if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise files.Damaged("it fails SQLite's integrity check")
            if connection.execute("PRAGMA foreign_key_check").fetchone():
                raise files.Damaged("some rows are missing")
            _read_every_value(connection)
        except (ValueError, TypeError):
            raise files.Damaged("a stored value cannot be read") from None


def is_damaged(path: Path) -> bool:
    """Raises the failures that prove nothing, such as having no file descriptor left."""
    try:
        verify(path)
    except sqlite3.Error as error:
        if is_damage(error):
            return True
        raise
    return False


def _read_every_value(connection: sqlite3.Connection) -> None:
    """SQLite's own check does not look inside values."""
    tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    for (name,) in tables:
        columns = connection.execute("SELECT cid, type FROM pragma_table_info(?)", [name])
        documents = [index for index, kind in columns if kind == "JSON"]
        quoted = name.replace('"', '""')
        for row in connection.execute(f'SELECT * FROM "{quoted}"'):
            for index in documents:
                if isinstance(row[index], str | bytes):  # SQLite stores a bare number as one
                    json.loads(row[index])
