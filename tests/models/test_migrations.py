from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import JSON

from yams.models import db
from yams.models.storage import schema


def defaults_differ(_context, _stored, column, stored_default, default, _rendered):
    """Alembic asks the database to compare them, and PostgreSQL has no `=` for JSON."""
    if isinstance(column.type, JSON) and stored_default and default:
        return stored_default.removesuffix("::json") != f"'{default.arg}'"
    return None  # Alembic decides


@pytest.mark.both_databases
def test_the_migrations_build_what_the_models_describe(app):
    with app.app_context(), db.engine.connect() as connection:
        options = {"compare_server_default": defaults_differ}
        context = MigrationContext.configure(connection, opts=options)
        assert compare_metadata(context, db.metadata) == []
        assert schema.stored_format(connection) == schema.FORMAT


def test_the_formats_count_up_to_this_release_and_each_has_its_dump():
    revisions = [each.revision for each in ScriptDirectory(schema.MIGRATIONS).walk_revisions()]
    assert revisions == [str(number) for number in range(schema.FORMAT, 0, -1)]
    for number in range(1, schema.FORMAT + 1):
        assert Path(__file__).with_name(f"format_{number}.sql").exists()
