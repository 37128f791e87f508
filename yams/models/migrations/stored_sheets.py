"""Replays a stored game, for the parts of the migration to format 3 that need its score.

This uses today's `yams.games`, and gives it rules and logs as format 3 stores them. The tests of
the dumps of formats 1 and 2 fail if a later change stops that code from reading them.
"""

from typing import Any

import sqlalchemy as sa
from alembic import op

from yams.games import SCORERS
from yams.games.engine import actions
from yams.games.engine.sheet import AnySheet, Sheet

games = sa.table(
    "games",
    *map(sa.column, ("id", "result_id", "kind", "edition", "played_at")),
    *map(sa.column, ("length", "version", "stale_before")),
    sa.column("rules", sa.JSON),
    sa.column("names", sa.JSON),
)
lines = sa.table(
    "log_lines",
    *map(sa.column, ("game_id", "number", "key", "action", "at")),
    sa.column("data", sa.JSON),
)


def sheet_of(game: sa.Row[Any]) -> AnySheet:
    log = sa.select(lines).where(lines.c.game_id == game.id).order_by(lines.c.number)
    changes = (actions.load(line.action, line.data) for line in op.get_bind().execute(log))
    return Sheet.blank(SCORERS[game.kind], game.rules, game.names, game.edition).replay(changes)
