"""Brings a database to this release's format, or refuses it untouched."""

from pathlib import Path

from sqlalchemy import Connection, Engine, inspect, text
from sqlalchemy.exc import DBAPIError

from yams.config import CannotStart

FORMAT = 1  # the revision of the last migration
MIGRATIONS = Path(__file__).parent / "migrations"
_MIGRATION_LOCK = 0x59616D73


def prepare(engine: Engine) -> None:
    on_sqlite = engine.dialect.name == "sqlite"
    place = engine.url.render_as_string().split("?")[0]
    try:
        if on_sqlite:
            place = str(engine.url.database)
            Path(place).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with engine.connect() as connection:
            found = stored_format(connection)
            if on_sqlite:
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            if found < FORMAT:
                _migrate(connection)
    except (DBAPIError, OSError) as error:
        cause = str(getattr(error, "orig", error)).splitlines()[0]
        raise CannotStart(f"The database at {place} cannot be opened: {cause}") from None


def stored_format(connection: Connection) -> int:
    """0 for an empty database."""
    if not inspect(connection).has_table("alembic_version"):
        return 0
    found = connection.scalar(text("SELECT version_num FROM alembic_version")) or "0"
    if not found.isdecimal() or int(found) > FORMAT:
        raise CannotStart(
            f"This database comes from a newer release of Yams (format {found}; this release "
            f"reads up to {FORMAT}). It was left untouched. Upgrade Yams to open it."
        )
    return int(found)


def _migrate(connection: Connection) -> None:
    # Imported late: Alembic is slow to load, and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config

    if connection.dialect.name == "sqlite":
        # With foreign keys on, rebuilding a table would silently delete its children.
        connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(text("SELECT pg_advisory_xact_lock(:id)"), {"id": _MIGRATION_LOCK})
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
    connection.commit()
    connection.invalidate()  # its pragma must not reach the pool
