import shutil
import sqlite3
from contextlib import closing

import psycopg
import pytest

from tests.hosting.support import failed_start
from tests.support.apps import open_app
from tests.support.phone import Phone
from yams.config import CannotStart
from yams.models import db
from yams.models.storage import schema

NEWER = f"UPDATE alembic_version SET version_num = '{schema.FORMAT + 1}'"


def test_a_first_start_leaves_sqlite_private_and_strict(tmp_path):
    with open_app(data=tmp_path).app_context(), db.engine.connect() as connection:
        for pragma, value in {"foreign_keys": 1, "journal_mode": "wal", "synchronous": 2}.items():
            assert connection.exec_driver_sql(f"PRAGMA {pragma}").scalar() == value
    assert (tmp_path / "yams.sqlite3").stat().st_mode & 0o077 == 0


def contents(folder):
    """The shared-memory file is only an index, which any reader rebuilds."""
    files = [path for path in folder.glob("yams.sqlite3*") if not path.name.endswith("-shm")]
    return {path.name: path.read_bytes() for path in files}


@pytest.mark.parametrize("ending", ["stopped", "killed"])
def test_a_newer_sqlite_database_is_refused_untouched(yams, make_app, tmp_path, ending):
    origin, folder = tmp_path / "origin", tmp_path / "newer"
    app = make_app(data=origin)
    Phone(app).start("Grace")
    with app.app_context():
        db.engine.dispose()
    with closing(sqlite3.connect(origin / "yams.sqlite3", isolation_level=None)) as connection:
        connection.execute(NEWER)
        if ending == "killed":
            shutil.copytree(origin, folder)
    if ending == "stopped":
        shutil.copytree(origin, folder)

    before = contents(folder)
    assert ("yams.sqlite3-wal" in before) == (ending == "killed")
    assert "newer release" in failed_start(folder)
    assert "newer release" in yams("purge", "--data", folder).refusal
    assert contents(folder) == before


def test_a_newer_postgresql_database_is_refused_untouched(make_app, new_postgres):
    make_app(database_url=new_postgres)
    with psycopg.connect(new_postgres, autocommit=True) as connection:
        connection.execute(NEWER)
        with pytest.raises(CannotStart, match="newer release"):
            make_app(database_url=new_postgres)
        stored = connection.execute("SELECT version_num FROM alembic_version").fetchall()
    assert stored == [(str(schema.FORMAT + 1),)]


def test_a_file_that_is_no_database_is_refused_untouched(make_app, tmp_path):
    (tmp_path / "yams.sqlite3").write_bytes(b"junk" * 1000)
    with pytest.raises(CannotStart, match="cannot be opened: file is not a database"):
        make_app()
    assert contents(tmp_path) == {"yams.sqlite3": b"junk" * 1000}
