"""Part of the migration to format 3: a tie that was broken in the history is so on its sheet."""

import sqlalchemy as sa
from alembic import op

from yams.games.engine import broken_ties
from yams.games.engine.ranking import Place
from yams.models import tokens
from yams.models.migrations.stored_sheets import games, lines, sheet_of

_results = sa.table(
    "results", sa.column("id"), sa.column("reopened"), sa.column("ranking", sa.JSON)
)


def upgrade() -> None:
    connection = op.get_bind()
    sheets = sa.select(games, _results.c.ranking).join(_results, _results.c.id == games.c.result_id)
    finished = connection.execute(sheets.where(~_results.c.reopened))
    with_places = ((game, [Place(*place) for place in game.ranking]) for game in finished)
    broken = [(game, places) for game, places in with_places if broken_ties.is_broken(places)]
    for game, places in broken:
        if change := broken_ties.missing_line(sheet_of(game), places):
            length, version = game.length + 1, game.version + 1
            line = {"number": length, "key": tokens.new(), "at": game.played_at}
            line |= {"game_id": game.id, "action": change.action, "data": change.data}
            connection.execute(lines.insert().values(line))
            its_row = games.update().where(games.c.id == game.id)
            connection.execute(its_row.values(length=length, version=version, stale_before=version))
