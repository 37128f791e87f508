"""Part of the migration to format 3: the tables that a club drew become the rounds of evenings."""

from typing import Any

import sqlalchemy as sa
from alembic import op

from yams.games import SCORERS
from yams.games.engine import old_draws, teams
from yams.games.engine.old_draws import Drawn, Evening
from yams.models import tokens
from yams.models.migrations import stored_sheets

_MAX_PEOPLE, _MAX_ROUNDS = 200, 20


def upgrade() -> None:
    connection, schema = op.get_bind(), sa.MetaData()
    games, tournaments, matches = (
        sa.Table(name, schema, autoload_with=connection)
        for name in ("games", "tournaments", "matches")
    )
    lines = stored_sheets.lines
    has_rename = sa.exists().where(lines.c.game_id == games.c.id, lines.c.action == "rename")
    query = sa.select(games, has_rename.label("has_rename")).where(games.c.draw_id.is_not(None))
    drawn = map(_drawn, connection.execute(query).all())
    for evening in old_draws.evenings_of(drawn, _MAX_PEOPLE, _MAX_ROUNDS):
        row, its_matches = _tournament(evening), _matches(evening)
        connection.execute(tournaments.insert(), row)
        connection.execute(matches.insert().values(tournament_id=row["id"]), its_matches)
        its_games = games.c.id.in_([match["game_id"] for match in its_matches])
        connection.execute(games.update().where(its_games).values(tournament_id=row["id"]))


def _drawn(game: sa.Row[Any]) -> Drawn[sa.Row[Any]]:
    series = game.group_id, game.import_id, old_draws.contest_of(SCORERS[game.kind], game.rules)
    return Drawn(game, series, game.draw_id, game.table_number, game.created_at, game.names)


def _tournament(evening: Evening[sa.Row[Any]]) -> dict[str, Any]:
    first = evening.first.source
    shared = ("group_id", "import_id", "kind", "language", "created_at")
    own = {"id": tokens.new(), "organiser": first.creator, "version": 0}
    own["rules"] = evening.last.source.rules
    return {name: getattr(first, name) for name in shared} | own | evening.settings


def _matches(evening: Evening[sa.Row[Any]]) -> list[dict[str, Any]]:
    return [
        {
            "round": number,
            "number": table.number,
            "seats": evening.seats_at(table),
            "game_id": table.source.id,
            "result_id": table.source.result_id,
            "renamed": _renamed(table.source) if table.source.has_rename else {},
            # Its result was removed from the history, so it counts for nothing.
            "called_off": table.source.result_id is None,
        }
        for number, tables in enumerate(evening.rounds, 1)
        for table in tables
    ]


def _renamed(game: sa.Row[Any]) -> dict[str, str]:
    players = stored_sheets.sheet_of(game).players
    return teams.renamed((player.members for player in players), game.names)
