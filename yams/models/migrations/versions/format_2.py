"""Format 2: what release 2 stores. Each topic has a function, with its upgrade of the data."""

from collections.abc import Callable
from datetime import datetime
from itertools import groupby
from typing import Any

import sqlalchemy as sa
from alembic import op

from yams.models.migrations.format_1_links import link_games

revision = "2"
down_revision = "1"


def upgrade() -> None:
    for step in STEPS:
        step()


def _add_flag(table: str, name: str) -> None:
    op.add_column(table, sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))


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
    _add_flag("games", "legacy_ranking")
    op.execute(sa.table("games", sa.column("legacy_ranking")).update().values(legacy_ranking=True))


def add_tables_and_originals() -> None:
    """A copy names its original, and a game its table and where its banner leads."""
    required: dict[str, Any] = {
        "stale_before": sa.Integer(),
        "table_id": sa.String(),
        "advanced_at": sa.Double(),
        "lead_followed": sa.Boolean(),
    }
    optional: dict[str, Any] = {
        "original_id": sa.String(),
        "copied_length": sa.Integer(),
        "written_at": sa.Double(),
        "leads_to": sa.String(),
        "lead_reason": sa.String(),
    }
    for name, kind in (required | optional).items():
        op.add_column("games", sa.Column(name, kind))
    lines = "FROM log_lines WHERE game_id = games.id"
    op.execute(f"""
        UPDATE games SET stale_before = version, lead_followed = FALSE,
            written_at = (SELECT max(at) {lines} AND action = 'write'),
            advanced_at = coalesce(
                (SELECT max(at) {lines} AND action IN ('write', 'reopen')), created_at),
            copied_length = (SELECT count(*) {lines} AND at <= games.created_at)
    """)
    link_games(op.get_bind())
    with op.batch_alter_table("games") as batch:
        batch.drop_column("copy_id")
        batch.drop_column("copied_at_length")
        for name, kind in required.items():
            batch.alter_column(name, existing_type=kind, nullable=False)


def add_game_keys() -> None:
    """The games of release 1.0 have no title, so each is known by its kind."""
    op.add_column("results", sa.Column("game_key", sa.String))
    op.execute("UPDATE results SET game_key = kind")
    with op.batch_alter_table("results") as batch:
        batch.alter_column("game_key", existing_type=sa.String(), nullable=False)


def add_seasons() -> None:
    group = sa.ForeignKey("groups.id", name="fk_seasons_group_id", ondelete="CASCADE")
    op.create_table(
        "seasons",
        sa.Column("group_id", sa.String, group, nullable=False),
        sa.Column("first_day", sa.Date, nullable=False),
        sa.Column("name", sa.String),
        sa.PrimaryKeyConstraint("group_id", "first_day", name="pk_seasons"),
    )


def add_imports() -> None:
    group = sa.ForeignKey("groups.id", name="fk_imports_group_id", ondelete="CASCADE")
    op.create_table(
        "imports",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("group_id", sa.String, group, nullable=False, index=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("added", sa.Integer, nullable=False),
        sa.Column("shown", sa.Boolean, nullable=False, index=True),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("touched_at", sa.Double, nullable=False),
    )


def add_archives() -> None:
    op.add_column("games", sa.Column("import_id", sa.String))
    op.add_column("imports", sa.Column("brought", sa.JSON))


def add_visits() -> None:
    for table, targets in (("game_visits", "games"), ("group_visits", "groups")):
        target = sa.ForeignKey(f"{targets}.id", name=f"fk_{table}_target_id", ondelete="CASCADE")
        op.create_table(
            table,
            sa.Column("device", sa.String, nullable=False),
            sa.Column("target_id", sa.String, target, nullable=False),
            sa.Column("seen_at", sa.Double, nullable=False),
            sa.Column("forgotten", sa.Boolean, nullable=False),
            sa.PrimaryKeyConstraint("device", "target_id", name=f"pk_{table}"),
        )
        op.create_index(f"ix_{table}_target_id", table, ["target_id"])


def add_revisions() -> None:
    """A history is read in the order of an index, and its changes are counted."""
    for table, name in (("groups", "revision"), ("groups", "rewritten_in"), ("results", "serial")):
        op.add_column(table, sa.Column(name, sa.Integer, nullable=False, server_default="0"))
    in_order = ["counted", "day", "finished_at", "serial", "id"]
    op.create_index("ix_results_history", "results", ["group_id", *in_order])
    op.create_index("ix_results_game", "results", ["group_id", "game_key", *in_order])


def add_forwards_and_transfers() -> None:
    """The old ids of joined groups, and the links that move all of a device's rights."""
    group = sa.ForeignKey("groups.id", name="fk_forwards_group_id", ondelete="CASCADE")
    op.create_table(
        "forwards",
        sa.Column("old_id", sa.String, primary_key=True),
        sa.Column("group_id", sa.String, group, nullable=False, index=True),
    )
    op.create_table(
        "transfers",
        sa.Column("token", sa.String, primary_key=True),
        sa.Column("salt", sa.String, nullable=False),
        sa.Column("device", sa.String, nullable=False, index=True),
    )
    _add_flag("groups", "transfer_offered")


def add_admissions() -> None:
    op.create_table(
        "admissions",
        sa.Column("proof", sa.String, primary_key=True),
        sa.Column("used_at", sa.Double, nullable=False),
    )


def add_drawn_tables() -> None:
    op.add_column("games", sa.Column("draw_id", sa.String))
    op.add_column("games", sa.Column("table_number", sa.Integer))


def add_facts() -> None:
    """A migration runs no scorer, so `statistics/old_facts.py` fills these from the sheets."""
    op.add_column("results", sa.Column("facts", sa.JSON))


def add_choices() -> None:
    """Any dice game of release 1.0 may have tapped dice, so each awaits its review."""
    op.add_column("results", sa.Column("choices", sa.JSON))
    op.execute("UPDATE results SET choices = '{}' WHERE kind = 'yams'")


def add_keeping() -> None:
    """A group's choice to be kept, and what the purge notes of the games that it has seen."""
    for table, name in (("groups", "kept"), ("games", "abandoned")):
        _add_flag(table, name)
    group = sa.ForeignKey("groups.id", name="fk_expired_links_group_id", ondelete="CASCADE")
    op.create_table(
        "expired_links",
        sa.Column("game_id", sa.String, nullable=False),
        sa.Column("group_id", sa.String, group, nullable=False, index=True),
        sa.Column("lineage", sa.String, nullable=False),
        sa.PrimaryKeyConstraint("game_id", name="pk_expired_links"),
    )
    op.create_table("last_purge", sa.Column("at", sa.Double, nullable=False))
    for name in ("next_id", "original_id", "leads_to"):
        op.create_index(f"ix_games_{name}", "games", [name])


def add_typed_results() -> None:
    """Results that have no sheet, and what can be mended on any result."""
    for name in ("typed", "day_mended"):
        _add_flag("results", name)
    for name in ("note", "author", "import_id", "fingerprint"):
        op.add_column("results", sa.Column(name, sa.String))
    for name in ("author", "import_id"):
        op.create_index(f"ix_results_{name}", "results", [name])


def add_seats() -> None:
    _add_flag("games", "everyone")
    op.add_column("games", sa.Column("holders", sa.JSON, nullable=False, server_default="{}"))


def add_pen_requests() -> None:
    op.add_column("games", sa.Column("pen_requests", sa.JSON, nullable=False, server_default="[]"))


def add_parts() -> None:
    """No game of release 1.0 has parts, so its round may as well begin now."""
    column = sa.Column("round_version", sa.Integer, nullable=False, server_default="0")
    op.add_column("games", column)
    op.execute("UPDATE games SET round_version = version")


def add_coach() -> None:
    _add_flag("games", "coach")


STEPS: list[Callable[[], None]] = [
    # In the order in which they run.
    add_time_zones,
    store_day_and_count_of_results,
    add_pen_holders_and_link_salts,
    keep_old_ranks,
    add_tables_and_originals,
    add_game_keys,
    add_revisions,
    add_forwards_and_transfers,
    add_drawn_tables,
    add_facts,
    add_typed_results,
    add_seasons,
    add_visits,
    add_imports,
    add_archives,
    add_keeping,
    add_seats,
    add_pen_requests,
    add_parts,
    add_coach,
    add_choices,
    add_admissions,
]
