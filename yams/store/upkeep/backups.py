"""A backup is one SQLite file, whichever database it comes from."""

from pathlib import Path

from sqlalchemy import Engine, NullPool, create_engine

from yams.config import CannotStart, Settings, first_line
from yams.store.database import NO_DRIVER, url_of
from yams.store.upkeep import files, schema, tables


def postgres_engine(settings: Settings) -> Engine:
    try:
        return create_engine(
            url_of(settings),
            poolclass=NullPool,
            hide_parameters=True,
            connect_args={"connect_timeout": 5},
        )
    except ImportError:
        raise CannotStart(NO_DRIVER) from None


def save(settings: Settings, file: Path, replace: bool) -> tables.RowCounts:
    target = file.resolve()
    if target in files.with_wal_files(settings.sqlite_path):
        raise CannotStart(f"{file} is the database itself. Pick another name.")
    if target.exists() and not (replace and target.is_file()):
        raise CannotStart(f"{file} already exists. Pick another name, or add --replace.")
    if not target.parent.is_dir():
        raise CannotStart(f"There is no folder {target.parent}.")
    try:
        with files.temporary_file_in(target.parent) as draft:
            if settings.database_url:
                _from_postgres(postgres_engine(settings), draft)
            else:
                files.snapshot(files.require_database(settings), draft)
            counts = check(draft, "The database")
            files.move_atomically(draft, target)
    except schema.FAILURES as error:
        raise CannotStart(f"Nothing was saved to {file}: {first_line(error)}") from None
    return counts


def _from_postgres(engine: Engine, draft: Path) -> None:
    # REPEATABLE READ gives one snapshot of all the tables, and blocks no writer.
    snapshot = {"isolation_level": "REPEATABLE READ", "postgresql_readonly": True}
    with engine.execution_options(**snapshot).connect() as source:
        if found := schema.stored_format(source):
            schema.migrate(files.engine_of(draft), found)
            with files.engine_of(draft).begin() as target:
                tables.copy_rows(source, target)


def check(path: Path, called: str) -> tables.RowCounts:
    """Refuses a file that is damaged, not ours, or newer than this release."""
    with files.reading(path) as connection:
        if not schema.stored_format(connection):
            raise CannotStart(f"{called} holds no Yams data.")
        damaged = connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar() != "ok"
        if damaged or connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            raise CannotStart(f"{called} is damaged. Nothing was changed.")
        return tables.count_rows(connection)
