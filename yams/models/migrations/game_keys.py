"""Part of the migration to format 3: a title may now name a game that has rules of its own.

A result of a points sheet called "Skull King" or "Fléchettes" takes that game's key, so that a
group counts them as one game. Its kind and its rules stay as they are.
"""

import sqlalchemy as sa
from alembic import op

from yams.games import game_key_of

_results = sa.table("results", sa.column("game_key"))


def upgrade() -> None:
    connection, key = op.get_bind(), _results.c.game_key
    for old in connection.scalars(sa.select(key).distinct()).all():
        if (new := game_key_of(old)) != old:
            connection.execute(_results.update().where(key == old).values(game_key=new))
