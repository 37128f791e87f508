"""Copies a database's only group, with its games, logs and results, up to COUNT games.

With --one-group, the copies of the games stay in that group.
"""

import sys

from sqlalchemy import Connection, create_engine, text

from yams.config import Settings
from yams.models import db, tokens
from yams.models.database import url_of

# What must differ between copies. The tags are random, so the indexes fill as they do in use.
RENAMED = {
    "groups": {"id", "creator"},
    "links": {"digest", "group_id"},
    "games": {"id", "group_id", "creator", "pen", "result_id", "table_id"},
    "tables": {"id", "current_id"},
    "log_lines": {"game_id"},
    "results": {"id", "group_id"},
}


def count_games(connection: Connection) -> int:
    return int(connection.execute(text("SELECT count(*) FROM games")).scalar_one())


def copy(connection: Connection, table: str, renamed: set[str]) -> None:
    columns = db.metadata.tables[table].columns.keys()
    names = ", ".join(f'"{name}"' for name in columns)
    values = ", ".join(
        f"tag || substr({name}, 9)" if name in renamed else f'"{name}"' for name in columns
    )
    connection.execute(
        text(f"INSERT INTO {table} ({names}) SELECT {values} FROM tags, {table} ORDER BY 1")
    )


def fill(count: int, one_group: bool) -> None:
    engine = create_engine(url_of(Settings.from_environment()))
    with engine.begin() as connection:
        copies = range(1, count // count_games(connection))
        tags = [{"tag": tokens.new()[:8]} for _ in copies]
        connection.execute(text("CREATE TEMPORARY TABLE tags (tag text)"))
        connection.execute(text("INSERT INTO tags VALUES (:tag)"), tags)
        for table, renamed in RENAMED.items():
            if not one_group:
                copy(connection, table, renamed)
            elif table not in ("groups", "links"):
                copy(connection, table, renamed - {"group_id", "creator", "pen"})
        assert count_games(connection) == count
    with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        # Now, or the database would do this housekeeping in the middle of the measure.
        sqlite = engine.dialect.name == "sqlite"
        connection.execute(text("PRAGMA wal_checkpoint(TRUNCATE)" if sqlite else "VACUUM ANALYZE"))


if __name__ == "__main__":
    fill(int(sys.argv[1]), "--one-group" in sys.argv)
