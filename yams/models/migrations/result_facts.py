"""Part of the migration to format 3: a result of release 1.0 gains its facts, from its sheet."""

import sqlalchemy as sa
from alembic import op

from yams.games.engine.ranking import facts_of
from yams.models.migrations.stored_sheets import games, sheet_of

_results = sa.table("results", sa.column("id"), sa.column("reopened"), sa.column("facts", sa.JSON))


def upgrade() -> None:
    """A result whose sheet has expired has no facts."""
    connection, lacking = op.get_bind(), _results.c.facts.is_(None)
    sheets = sa.select(games).join(_results, _results.c.id == games.c.result_id)
    for game in connection.execute(sheets.where(lacking, ~_results.c.reopened)).all():
        its_result = _results.update().where(_results.c.id == game.result_id)
        connection.execute(its_result.values(facts=facts_of(sheet_of(game))))
    connection.execute(_results.update().where(lacking).values(facts={}))
    with op.batch_alter_table("results") as results:
        results.alter_column("facts", existing_type=sa.JSON, nullable=False)
