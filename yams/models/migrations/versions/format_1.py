"""Format 1: groups, games, their logs, results and recovery links."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _parent(table: str, column: str, parent: str) -> sa.ForeignKeyConstraint:
    name = f"fk_{table}_{column}"
    return sa.ForeignKeyConstraint([column], [f"{parent}.id"], name, ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "groups",
        sa.Column("id", sa.String, nullable=False),
        sa.Column("name", sa.String),
        sa.Column("creator", sa.String, nullable=False, index=True),
        sa.Column("aliases", sa.JSON, nullable=False),
        sa.Column("played_at", sa.Double, nullable=False, index=True),
        sa.PrimaryKeyConstraint("id", name="pk_groups"),
    )
    op.create_table(
        "games",
        sa.Column("id", sa.String, nullable=False),
        sa.Column("group_id", sa.String, nullable=False, index=True),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("rules", sa.JSON, nullable=False),
        sa.Column("names", sa.JSON, nullable=False),
        sa.Column("shuffled", sa.Boolean, nullable=False),
        sa.Column("language", sa.String, nullable=False),
        sa.Column("creator", sa.String, nullable=False, index=True),
        sa.Column("pen", sa.String, nullable=False, index=True),
        sa.Column("pen_link", sa.String, index=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("length", sa.Integer, nullable=False),
        sa.Column("over", sa.Boolean, nullable=False),
        sa.Column("next_id", sa.String),
        sa.Column("copy_id", sa.String),
        sa.Column("copied_at_length", sa.Integer),
        sa.Column("lineage", sa.String, nullable=False),
        sa.Column("result_id", sa.String),
        sa.Column("created_at", sa.Double, nullable=False, index=True),
        sa.Column("played_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_games"),
        _parent("games", "group_id", "groups"),
    )
    op.create_table(
        "log_lines",
        sa.Column("game_id", sa.String, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("key", sa.String, nullable=False),
        sa.Column("action", sa.String, nullable=False),
        sa.Column("data", sa.JSON, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("game_id", "number", name="pk_log_lines"),
        _parent("log_lines", "game_id", "games"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "results",
        sa.Column("id", sa.String, nullable=False),
        sa.Column("group_id", sa.String, nullable=False, index=True),
        sa.Column("lineage", sa.String, nullable=False),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("language", sa.String, nullable=False),
        sa.Column("rules", sa.JSON, nullable=False),
        sa.Column("ranking", sa.JSON, nullable=False),
        sa.Column("entries", sa.Integer, nullable=False),
        sa.Column("cut_short", sa.Boolean, nullable=False),
        sa.Column("started_at", sa.Double, nullable=False),
        sa.Column("finished_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_results"),
        _parent("results", "group_id", "groups"),
    )
    op.create_table(
        "recoveries",
        sa.Column("token", sa.String, nullable=False),
        sa.Column("group_id", sa.String, nullable=False, index=True),
        sa.Column("device", sa.String, nullable=False),
        sa.PrimaryKeyConstraint("token", name="pk_recoveries"),
        _parent("recoveries", "group_id", "groups"),
    )
