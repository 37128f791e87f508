"""Whole tables, counted or carried from one database to another of the same format."""

from typing import NamedTuple

from sqlalchemy import Connection, MetaData, func, select, table

_BATCH = 2000


class Census(NamedTuple):
    games: int
    groups: int


def census(connection: Connection) -> Census:
    counts = (select(func.count()).select_from(table(name)) for name in Census._fields)
    return Census(*(connection.execute(count).scalar_one() for count in counts))


def carry(source: Connection, target: Connection) -> None:
    """By the tables as they are, not the models: a backup must not need an upgrade first."""
    read, written = MetaData(), MetaData()
    read.reflect(source)
    written.reflect(target)
    shared = read.tables.keys() - {"alembic_version"}
    for into in (each for each in written.sorted_tables if each.name in shared):
        rows = source.execute(select(read.tables[into.name]).execution_options(yield_per=_BATCH))
        for batch in rows.mappings().partitions():
            target.execute(into.insert(), [dict(row) for row in batch])
