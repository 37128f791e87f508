from pathlib import Path

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from yams.store import db
from yams.store.upkeep import schema


def test_the_migrations_build_what_the_models_describe(app):
    with app.app_context(), db.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), db.metadata) == []


def test_the_format_is_the_last_migration_and_every_format_has_its_dump():
    assert ScriptDirectory(str(schema.MIGRATIONS)).get_heads() == [str(schema.FORMAT)]
    for number in range(1, schema.FORMAT + 1):
        assert Path(__file__).with_name(f"format_{number}.sql").exists()
