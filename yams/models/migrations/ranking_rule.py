"""Part of the migration to format 3: a game of release 1.0 keeps its ranks through a rule."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    games = sa.table(
        "games", sa.column("id"), sa.column("rules", sa.JSON), sa.column("legacy_ranking")
    )
    flagged = sa.select(games.c.id, games.c.rules).where(games.c.legacy_ranking)
    rows = [
        {"game": game.id, "rules": game.rules | {"ranks_everyone": True}}
        for game in op.get_bind().execute(flagged)
    ]
    if rows:
        op.get_bind().execute(games.update().where(games.c.id == sa.bindparam("game")), rows)
    with op.batch_alter_table("games") as altered:
        altered.drop_column("legacy_ranking")
