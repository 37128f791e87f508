"""Counting rows, and copying whole tables between two databases of the same format."""

from typing import NamedTuple

from sqlalchemy import Connection, MetaData, func, select, table

_BATCH = 2000


class RowCounts(NamedTuple):
    games: int
    groups: int


def count_rows(connection: Connection) -> RowCounts:
    counts = (select(func.count()).select_from(table(name)) for name in RowCounts._fields)
    return RowCounts(*(connection.execute(count).scalar_one() for count in counts))


def copy_rows(source: Connection, target: Connection) -> None:
    """Reflects the tables and ignores the models, so that an older format can be backed up."""
    read, written = MetaData(), MetaData()
    read.reflect(source)
    written.reflect(target)
    shared = read.tables.keys() - {"alembic_version"}
    for into in (each for each in written.sorted_tables if each.name in shared):
        rows = source.execute(select(read.tables[into.name]).execution_options(yield_per=_BATCH))
        for batch in rows.mappings().partitions():
            target.execute(into.insert(), [dict(row) for row in batch])
