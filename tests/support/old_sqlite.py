"""Holds every statement that the tests run to SQLite 3.34, the oldest that Yams supports."""

import re
import sqlite3
from functools import cache

from sqlalchemy import Engine, event

OLDEST = (3, 34, 0)

_NEWER_SYNTAX = (
    r"\bRETURNING\b|\bMATERIALIZED\b|\bDROP\s+COLUMN\b|\)\s*STRICT\b|->|\bDISTINCT\s+FROM\b"
    r"|\b(RIGHT|FULL)\s+(OUTER\s+)?JOIN\b|\bON\s+CONFLICT\s+DO\s+UPDATE\b|\btable_list\b"
)
_NEWER_FUNCTIONS = (
    "ceil ceiling floor trunc sign mod pow power sqrt exp ln log log2 log10 pi unixepoch timediff "
    r"format unhex unistr octet_length concat concat_ws string_agg if jsonb?(_\w+)?"
)
_NEWER = re.compile(rf"{_NEWER_SYNTAX}|\b({'|'.join(_NEWER_FUNCTIONS.split())})\(", re.IGNORECASE)
_find_newer = cache(_NEWER.search)  # the tests run the same few statements over and over


def enforce():
    # SQLAlchemy reads this number to decide what it may send, such as a RETURNING of its own.
    sqlite3.dbapi2.sqlite_version_info = OLDEST
    event.listen(Engine, "before_cursor_execute", _check)


def _check(connection, _cursor, statement, *_):
    if connection.dialect.name == "sqlite" and (newer := _find_newer(statement)):
        raise AssertionError(f"SQLite 3.34 may lack {newer[0]!r}, in: {statement}")
