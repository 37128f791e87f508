"""Format 2: what release 2 stores. Each topic has a function, with its upgrade of the data."""

from collections.abc import Callable
from datetime import datetime
from itertools import groupby

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    for step in STEPS:
        step()


def add_time_zones() -> None:
    for table in ("groups", "games"):
        op.add_column(table, sa.Column("zone", sa.String))


def store_day_and_count_of_results() -> None:
    """Each history stays as release 1.0 showed it, with the same results and the same dates."""
    flags = ("reopened", "counted", "chosen")
    added = {"day": sa.Date()} | dict.fromkeys(flags, sa.Boolean())
    for name, kind in added.items():
        op.add_column("results", sa.Column(name, kind))
    connection = op.get_bind()
    results = sa.Table("results", sa.MetaData(), autoload_with=connection)
    columns = results.c["id", "lineage", "cut_short", "entries", "started_at", "finished_at"]
    rows = connection.execute(sa.select(*columns).order_by(results.c.lineage, results.c.started_at))
    values = []
    for _, copies in groupby(rows, key=lambda row: row.lineage):
        line = list(copies)
        counted = min(line, key=lambda row: (row.cut_short, -row.entries))
        by_new_rule = next((row for row in line if not row.cut_short), counted)
        values += [
            {
                "result": row.id,
                "day": datetime.fromtimestamp(row.finished_at).date(),
                "reopened": False,
                "counted": row is counted,
                "chosen": row is counted and row is not by_new_rule,
            }
            for row in line
        ]
    if values:
        connection.execute(results.update().where(results.c.id == sa.bindparam("result")), values)
    with op.batch_alter_table("results") as batch:
        for name in added:
            batch.alter_column(name, nullable=False)
        batch.create_index("ix_results_lineage", ["lineage"])
        batch.create_index("ix_results_history", ["group_id", "counted", "day", "finished_at"])


def add_pen_holders_and_link_salts() -> None:
    """A link made by 1.0 cannot be shown again. Its salt only names it, to have it replaced."""
    op.add_column("games", sa.Column("pen_moved_at_length", sa.Integer))
    for table, name, kind, value in (
        ("games", "pen_salt", sa.String(), "1"),
        ("games", "earlier_holders", sa.JSON(), "[]"),
        ("games", "pen_moves", sa.Integer(), "0"),
        ("recoveries", "salt", sa.String(), "1"),
    ):
        op.add_column(table, sa.Column(name, kind, nullable=False, server_default=value))
        with op.batch_alter_table(table) as batch:
            batch.alter_column(name, server_default=None)


def keep_old_ranks() -> None:
    """Games stored by release 1.0 go on ranking their players as it did."""
    column = sa.Column("legacy_ranking", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("games", column)
    op.execute(sa.table("games", sa.column("legacy_ranking")).update().values(legacy_ranking=True))


STEPS: list[Callable[[], None]] = [
    # In the order in which they run.
    add_time_zones,
    store_day_and_count_of_results,
    add_pen_holders_and_link_salts,
    keep_old_ranks,
]
