"""What happens to the stored data each time the application starts."""

from sqlalchemy import Engine

from yams.config import Settings
from yams.store.upkeep import daily, drafts, schema


def open_database(engine: Engine, settings: Settings) -> None:
    for folder in (settings.sqlite_path.parent, settings.backup_folder):
        drafts.sweep(folder)
    schema.prepare(engine, daily.newest(settings), lambda _: daily.save_before_upgrade(settings))
