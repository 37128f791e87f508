"""What happens to the stored data each time the application starts."""

from contextlib import AbstractContextManager, nullcontext, suppress

from sqlalchemy import Engine

from yams.config import Settings
from yams.hosting.backups import daily
from yams.models.storage import drafts, files, schema
from yams.models.storage.locks import sole_writer


def open_database(engine: Engine, settings: Settings) -> None:
    for folder in (settings.sqlite_path.parent, settings.backup_folder):
        drafts.sweep(folder)
    schema.prepare(engine, daily.newest(settings), lambda _: daily.save_before_upgrade(settings))


def alone_if_migrating(settings: Settings, wait: float) -> AbstractContextManager[None]:
    """A SQLite database must not be migrated while another process is serving it."""
    return sole_writer(settings, wait) if _needs_migration(settings) else nullcontext()


def _needs_migration(settings: Settings) -> bool:
    if not settings.database_url and settings.sqlite_path.exists():
        # If the file cannot be read, `open_database` says why.
        with suppress(*schema.FAILURES), files.reading(settings.sqlite_path) as connection:
            return 0 < schema.stored_format(connection) < schema.FORMAT
    return False
