"""Filling a database from a SQLite file. Nothing that it held is ever destroyed."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace as changed
from datetime import datetime
from pathlib import Path

from yams.config import CannotStart, Settings, first_line
from yams.store import db
from yams.store.upkeep import backups, files, schema, tables
from yams.store.upkeep.locks import InUse, sole_writer
from yams.store.upkeep.tables import Census


def into_sqlite(settings: Settings, file: Path, replace: bool) -> tuple[Census, Path | None]:
    """What was restored, and where the former database went."""
    live = settings.sqlite_path
    with _server_stopped(settings), _checked(file, live.parent) as (draft, census):
        aside = None
        if _worth_keeping(live):
            if not replace:
                raise CannotStart(
                    f"{live} is not empty. Add --replace to set it aside, or use another --data."
                )
            aside = live.with_name(f"before-restore-{datetime.now():%Y%m%d-%H%M%S-%f}.sqlite3")
            for old, new in zip(*map(files.with_companions, (live, aside)), strict=True):
                if old.exists():
                    old.rename(new)
        for leftover in files.with_companions(live)[1:]:  # would be replayed into the new file
            leftover.unlink(missing_ok=True)
        files.put_in_place(draft, live)
    return census, aside


def into_postgres(settings: Settings, file: Path) -> Census:
    engine = backups.postgres_engine(settings)
    with _checked(file, None) as (draft, census):
        schema.prepare(engine)
        with files.reading(draft) as source, engine.begin() as target:
            target.exec_driver_sql("LOCK TABLE groups IN EXCLUSIVE MODE")
            if any(tables.census(target)):
                raise CannotStart(
                    "The PostgreSQL database is not empty, and was left untouched. "
                    "Create a new one, and name it in YAMS_DATABASE_URL."
                )
            tables.carry(source, target)
    return census


def copy_to_postgres(settings: Settings) -> Census:
    source = files.require_database(settings)
    with _server_stopped(changed(settings, database_url=None)):  # later entries would be lost
        return into_postgres(settings, source)


@contextmanager
def _server_stopped(settings: Settings) -> Iterator[None]:
    try:
        with sole_writer(settings):
            yield
    except InUse:
        folder = settings.sqlite_path.parent
        raise CannotStart(f"A server is running on {folder}. Stop it first.") from None


@contextmanager
def _checked(file: Path, folder: Path | None) -> Iterator[tuple[Path, Census]]:
    """A sound copy of the file, in this release's format."""
    if not file.is_file():
        raise CannotStart(f"There is no file {file}.")
    with files.draft_in(folder) as draft:
        try:
            files.snapshot(file, draft)
            census = backups.check(draft, str(file))
            schema.migrate(files.engine_of(draft))
            with files.reading(draft) as connection:
                for table in db.metadata.sorted_tables:  # fails if one is missing, or a column
                    connection.execute(table.select().limit(0))
        except schema.FAILURES as error:
            raise CannotStart(f"{file} cannot be read as a backup: {first_line(error)}") from None
        yield draft, census


def _worth_keeping(live: Path) -> bool:
    if not live.exists():
        return False
    try:
        return any(backups.check(live, str(live)))
    except (CannotStart, *schema.FAILURES):  # damaged or newer: someone may yet read it
        return True
