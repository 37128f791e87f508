"""A backup is one SQLite file, whichever database it comes from."""

from pathlib import Path

from sqlalchemy import Engine, NullPool, create_engine

from yams.config import POSTGRES_OPTIONS, CannotStart, Settings
from yams.hosting.backups import checksums, rows
from yams.models.database import NO_DRIVER, url_of
from yams.models.storage import disk, drafts, files, integrity, schema


def postgres_engine(settings: Settings) -> Engine:
    try:
        return create_engine(
            url_of(settings),
            poolclass=NullPool,
            hide_parameters=True,
            connect_args=POSTGRES_OPTIONS,
        )
    except ImportError:
        raise CannotStart(NO_DRIVER) from None


def save(settings: Settings, file: Path, replace: bool) -> rows.RowCounts:
    target = file.resolve()
    if target in files.with_wal_files(settings.sqlite_path):
        raise CannotStart(f"{file} is the database itself. Pick another name.")
    if target.exists() and not (replace and target.is_file()):
        raise CannotStart(f"{file} already exists. Pick another name, or add --replace.")
    if not target.parent.is_dir():
        raise CannotStart(f"There is no folder {target.parent}.")
    try:
        with drafts.draft_in(target.parent) as draft:
            if settings.database_url:
                _from_postgres(postgres_engine(settings), draft)
            else:
                files.compact_copy(files.require_database(settings), draft)
            counts = check(draft, "The database")
            if not any(counts) and _holds_games(target):
                raise CannotStart(
                    f"The database holds no game and no group, but {file} does, and was kept. "
                    "Check --data, or restore it. If you no longer want it, delete it first."
                )
            checksums.add(draft)
            files.move_atomically(draft, target)
    except schema.FAILURES as error:
        reason = disk.explain(error, target.parent, copying=settings.sqlite_path)
        if integrity.is_damage(error):
            reason = f"the database is damaged: {reason}"
        raise CannotStart(f"Nothing was saved to {file}: {reason}.") from None
    return counts


def _holds_games(file: Path) -> bool:
    try:
        with files.reading(file) as connection:
            return any(rows.count_rows(connection))
    except schema.FAILURES:  # it is missing, or no backup
        return False


def _from_postgres(engine: Engine, draft: Path) -> None:
    # REPEATABLE READ gives one snapshot of all the tables, and blocks no writer.
    snapshot = {"isolation_level": "REPEATABLE READ", "postgresql_readonly": True}
    with engine.execution_options(**snapshot).connect() as source:
        if not (found := schema.stored_format(source)):
            raise CannotStart("The database holds no Yams data.")
        schema.migrate(files.engine_of(draft), found)
        with files.engine_of(draft).begin() as target:
            rows.copy_rows(source, target)


def check(path: Path, called: str) -> rows.RowCounts:
    """Refuses a file that is not ours, or newer than this release. Fails on a damaged one."""
    with files.reading(path) as connection:
        if not schema.stored_format(connection):
            raise CannotStart(f"{called} holds no Yams data.")
        integrity.verify(path)
        return rows.count_rows(connection)
