"""Opening the dump of a format, on either database."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import NullPool, create_engine

from tests.support import postgres
from yams.config import Settings
from yams.hosting.backups import rows
from yams.models import database
from yams.models.storage import schema


def dump_of(number):
    return Path(__file__).with_name(f"format_{number}.sql")


def database_of(number, database_kind, tmp_path, dump=None):
    """Yields the address of a database that holds the dump, at that format."""
    path = Settings(data=tmp_path).sqlite_path
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((dump or dump_of(number)).read_text(encoding="utf-8"))
    if database_kind == "sqlite":
        yield None
        return
    with postgres.scratch_database() as url:
        source = create_engine(f"sqlite:///{path}", poolclass=NullPool)
        target = create_engine(
            database.url_of(Settings(tmp_path, database_url=url)), poolclass=NullPool
        )
        schema.migrate(target, to=number)
        with source.connect() as reading, target.begin() as writing:
            rows.copy_rows(reading, writing)
        yield url
