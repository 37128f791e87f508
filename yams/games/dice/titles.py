"""The names of a sheet's columns."""

from collections.abc import Sequence
from string import ascii_uppercase

from yams.phrases import Phrase, phrase
from yams.rules import ORDERS, Column


def column_titles(columns: Sequence[Column]) -> list[Phrase]:
    """Every title has an order, or a multiplier, if any needs one. Equal columns get a letter."""
    ordered = any(column.order != "free" for column in columns)
    multiplied = any(column.times > 1 for column in columns)
    titles = []
    for index, column in enumerate(columns):
        title = ORDERS[column.order]
        if multiplied:
            times = phrase("×\xa0%(times)s", times=column.times)
            title = _joined(title, times) if ordered else times
        if columns.count(column) > 1:
            title = _joined(title, ascii_uppercase[columns[:index].count(column)])
        titles.append(title)
    return titles


def _joined(first: Phrase, second: Phrase | str) -> Phrase:
    return phrase("%(first)s %(second)s", first=first, second=second)
