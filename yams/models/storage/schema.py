"""Migrates a database to the present format. A newer one is refused and left unchanged."""

import shlex
import sqlite3
from collections.abc import Callable
from pathlib import Path

from sqlalchemy import Connection, Engine, func, inspect, select, text
from sqlalchemy.exc import DBAPIError

from yams.config import CannotStart
from yams.models.storage import disk, files, integrity

FORMAT = 3  # the revision of the last migration
MIGRATIONS = Path(__file__).parent.parent / "migrations"
FAILURES = (DBAPIError, sqlite3.Error, OSError)
MIGRATION_LOCK = 0x59616D73

# Called under the migration's lock, by the one process that is about to change stored data.
BeforeUpgrade = Callable[[Connection], None]


def prepare(
    engine: Engine, backup: Path | None = None, before_upgrade: BeforeUpgrade | None = None
) -> None:
    """`backup` is a backup of this database, which therefore cannot be a new one."""
    on_sqlite = engine.dialect.name == "sqlite"
    failure = "cannot be opened"
    try:
        found = _find_format(engine)
        if backup and not found:
            # Backups of the new, empty database would replace the good ones, day by day.
            raise CannotStart(_missing(backup))
        if on_sqlite:
            _open_file(engine)
        if found < FORMAT:
            if found:
                failure = "cannot be upgraded, and was left as it was"
            migrate(engine, before_upgrade=before_upgrade)
    except FAILURES as error:
        if on_sqlite:
            raise CannotStart(_why_not_opened(_file_of(engine), failure, error)) from None
        reason = disk.explain(error, None)
        raise CannotStart(f"The PostgreSQL database {failure}: {reason}") from None


def _missing(backup: Path) -> str:
    command = shlex.join(["yams", "restore", str(backup), "--data", str(backup.parents[1])])
    return (
        "The database is missing, but it has backups. Bring the last one back with"
        f" `{command}`, or move their folder away to start with no games."
    )


def _why_not_opened(path: Path, failure: str, error: BaseException) -> str:
    words = f"The database at {path} {failure}: {disk.explain(error, path.parent, copying=path)}."
    if integrity.is_damage(error):
        words += (
            " It is damaged, and was left untouched. Bring a backup back with"
            " `yams restore FILE --replace`, or move the file away to start with no games."
        )
    return words


def _file_of(engine: Engine) -> Path:
    return Path(str(engine.url.database))


def _find_format(engine: Engine) -> int:
    """Changes nothing, and creates no file."""
    if engine.dialect.name != "sqlite":
        with engine.connect() as connection:
            return stored_format(connection)
    if not _file_of(engine).exists():
        return 0
    with files.reading(_file_of(engine)) as connection:
        return stored_format(connection)


def _open_file(engine: Engine) -> None:
    if not _file_of(engine).exists():
        files.create(_file_of(engine))
    with engine.connect() as connection:
        connection.exec_driver_sql("PRAGMA journal_mode=WAL")


def stored_format(connection: Connection) -> int:
    """The number of the database's format, or 0 if it is empty."""
    if not inspect(connection).has_table("alembic_version"):
        return 0
    found = connection.scalar(text("SELECT version_num FROM alembic_version")) or "0"
    if not found.isdecimal() or int(found) > FORMAT:
        raise CannotStart(
            f"This database comes from a newer release of Yams (format {found}; this release "
            f"reads up to {FORMAT}). It was left untouched. Upgrade Yams to open it."
        )
    return int(found)


def migrate(engine: Engine, to: int = FORMAT, before_upgrade: BeforeUpgrade | None = None) -> None:
    """Runs the migrations in one transaction, under a lock that other processes wait for."""
    # Imported late: Alembic is slow to load, and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config

    with engine.connect() as connection:
        connection.detach()  # the pool must not reuse a connection with foreign keys off
        if connection.dialect.name == "sqlite":
            # With foreign keys on, rebuilding a table would silently delete its children.
            connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
        if (found := stored_format(connection)) < to:  # another process may have just migrated
            if found and before_upgrade:
                before_upgrade(connection)
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            command.upgrade(config, str(to))
        connection.commit()
