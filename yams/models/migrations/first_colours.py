"""Part of the migration to format 3: a group's players get colours in the order that they came."""

from collections.abc import Iterator

import sqlalchemy as sa
from alembic import op

from yams import names
from yams.models import colours

_groups = sa.table(
    "groups", sa.column("id"), sa.column("aliases", sa.JSON), sa.column("coloured", sa.JSON)
)
_games = sa.table(
    "games", sa.column("group_id"), sa.column("created_at"), sa.column("names", sa.JSON)
)
_results = sa.table(
    "results",
    *map(sa.column, ("group_id", "started_at", "serial")),
    sa.column("ranking", sa.JSON),
)


def upgrade() -> None:
    connection = op.get_bind()
    for group in connection.execute(sa.select(_groups.c.id, _groups.c.aliases)).all():
        keys = map(names.identity, dict.fromkeys(_people(group.id)))
        digests = dict.fromkeys(colours.digest_of(group.aliases.get(key, key)) for key in keys)
        update = _groups.update().where(_groups.c.id == group.id)
        connection.execute(update.values(coloured=list(digests)[: colours.COUNT]))


def _people(group_id: str) -> Iterator[str]:
    """Earliest first. A sheet comes before its own result, so its seats give the order."""
    connection = op.get_bind()
    sheets = sa.select(_games.c.created_at, _games.c.names).filter_by(group_id=group_id)
    results = sa.select(_results.c.started_at, _results.c.ranking).filter_by(group_id=group_id)
    games = [(start, seats) for start, seats in connection.execute(sheets)]
    for start, ranking in connection.execute(results.order_by(_results.c.serial)):
        games.append((start, [name for name, *_ in ranking]))
    for _, seats in sorted(games, key=lambda game: game[0]):
        for seat in seats:
            yield from [seat] if isinstance(seat, str) else seat
