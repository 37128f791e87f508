"""Part of the migration to format 3: a result of release 1.0 gains its facts, from its sheet.

Facts are worked out by scoring, so this migration imports today's `yams.games`:
the scorers, `Sheet`, the log's actions and `facts_of`. It gives them rules and logs as format 3
stores them. tests/models/test_format_1.py checks the facts of the dump of format 1, so it fails if
a later change stops that code from reading them.
"""

from typing import Any

import sqlalchemy as sa
from alembic import op

from yams.games import SCORERS
from yams.games.engine import actions
from yams.games.engine.protocol import Facts
from yams.games.engine.ranking import facts_of
from yams.games.engine.sheet import Sheet

_results = sa.table("results", sa.column("id"), sa.column("reopened"), sa.column("facts", sa.JSON))
_games = sa.table(
    "games",
    *map(sa.column, ("id", "result_id", "kind", "edition")),
    sa.column("rules", sa.JSON),
    sa.column("names", sa.JSON),
)
_lines = sa.table(
    "log_lines", *map(sa.column, ("game_id", "number", "action")), sa.column("data", sa.JSON)
)


def upgrade() -> None:
    """A result whose sheet has expired has no facts."""
    connection, lacking = op.get_bind(), _results.c.facts.is_(None)
    sheets = sa.select(_games).join(_results, _results.c.id == _games.c.result_id)
    for game in connection.execute(sheets.where(lacking, ~_results.c.reopened)).all():
        its_result = _results.update().where(_results.c.id == game.result_id)
        connection.execute(its_result.values(facts=_facts_of(game)))
    connection.execute(_results.update().where(lacking).values(facts={}))
    with op.batch_alter_table("results") as results:
        results.alter_column("facts", existing_type=sa.JSON, nullable=False)


def _facts_of(game: sa.Row[Any]) -> dict[str, Facts]:
    log = sa.select(_lines).where(_lines.c.game_id == game.id).order_by(_lines.c.number)
    changes = (actions.load(line.action, line.data) for line in op.get_bind().execute(log))
    blank = Sheet.blank(SCORERS[game.kind], game.rules, game.names, game.edition)
    return facts_of(blank.replay(changes))
