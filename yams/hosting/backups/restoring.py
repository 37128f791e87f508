"""Restoring a database from a SQLite file, without ever destroying existing data."""

import dataclasses
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from sqlalchemy import Connection

from yams.config import CannotStart, Settings
from yams.hosting.backups import checksums, rows, saving
from yams.hosting.backups.rows import RowCounts
from yams.models import db
from yams.models.storage import disk, drafts, files, integrity, schema
from yams.models.storage.locks import InUse, sole_writer


def into_sqlite(settings: Settings, file: Path, replace: bool) -> tuple[RowCounts, Path | None]:
    """Returns how much was restored, and the path that the former database was moved to."""
    live = settings.sqlite_path
    with _server_stopped(settings), _checked(file, live.parent) as (draft, counts):
        aside = None
        if _may_hold_data(live):
            if not replace:
                raise CannotStart(
                    f"{live} is not empty. Add --replace to set it aside, or use another --data."
                )
            aside = live.with_name(f"before-restore-{datetime.now():%Y%m%d-%H%M%S-%f}.sqlite3")
            for old, new in zip(*map(files.with_wal_files, (live, aside)), strict=True):
                if old.exists():
                    old.rename(new)
        for leftover in files.with_wal_files(live)[1:]:  # SQLite would apply an old log
            leftover.unlink(missing_ok=True)
        files.move_atomically(draft, live)
    return counts, aside


def into_postgres(settings: Settings, file: Path) -> RowCounts:
    engine = saving.postgres_engine(settings)
    with _checked(file, None) as (draft, counts):
        schema.prepare(engine, before_upgrade=_require_empty)
        with files.reading(draft) as source, engine.begin() as target:
            target.exec_driver_sql("LOCK TABLE groups IN EXCLUSIVE MODE")
            _require_empty(target)
            # A server with no group may still have noted a device or a purge, as the file has.
            for table in reversed(db.metadata.sorted_tables):
                target.execute(table.delete())
            rows.copy_rows(source, target)
    return counts


def copy_to_postgres(settings: Settings) -> RowCounts:
    source = files.require_database(settings)
    # A running server would go on writing entries to SQLite, and the copy would miss them.
    with _server_stopped(dataclasses.replace(settings, database_url=None)):
        return into_postgres(settings, source)


def _require_empty(target: Connection) -> None:
    if any(rows.count_rows(target)):
        raise CannotStart(
            "The PostgreSQL database is not empty, and was left untouched. "
            "Create a new one, and name it in YAMS_DATABASE_URL."
        )


@contextmanager
def _server_stopped(settings: Settings) -> Iterator[None]:
    try:
        with sole_writer(settings):
            yield
    except InUse:
        folder = settings.sqlite_path.parent
        raise CannotStart(f"A server is running on {folder}. Stop it first.") from None


@contextmanager
def _checked(file: Path, folder: Path | None) -> Iterator[tuple[Path, RowCounts]]:
    """Yields a temporary copy of the file, checked and migrated to the present format."""
    if not file.is_file():
        raise CannotStart(f"There is no file {file}.")
    with drafts.draft_in(folder) as draft:
        try:
            checksums.verify(file)
            files.snapshot(file, draft)
            counts = saving.check(draft, str(file))
            checksums.remove(draft)
            schema.migrate(files.engine_of(draft))
            with files.reading(draft) as connection:
                for table in db.metadata.sorted_tables:  # fails if one is missing, or a column
                    connection.execute(table.select().limit(0))
        except schema.FAILURES as error:
            fault = "is damaged" if integrity.is_damage(error) else "cannot be restored"
            reason = disk.explain(error, draft.parent, copying=file)
            raise CannotStart(f"{file} {fault}: {reason}. Nothing was changed.") from None
        yield draft, counts


def _may_hold_data(live: Path) -> bool:
    if not live.exists():
        return False
    try:
        return any(saving.check(live, str(live)))
    except (CannotStart, *schema.FAILURES):  # keep a damaged or newer database too
        return True
