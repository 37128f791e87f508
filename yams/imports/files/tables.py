"""Cells, with the line numbers that their author sees."""

import unicodedata
from datetime import date
from typing import NamedTuple

from yams.phrases import Phrase

# Only a workbook gives numbers and dates. Text is never blank, and has no space at either end.
Cell = str | int | float | date | None

# Control characters that stand for a space become one. Other invisible ones are dropped.
_INVISIBLE = {
    code: " " if chr(code).isspace() else None
    for code in (*range(0x20), *range(0x7F, 0xA0), 0x200B, 0xFEFF)
    if chr(code) != "\n"
}


class Row(NamedTuple):
    line: int  # from 1
    cells: tuple[Cell, ...]  # from column A to the last cell that holds something


class Worksheet(NamedTuple):
    name: str
    rows: list[Row]  # without the empty ones
    remarks: tuple[Phrase, ...] = ()  # what is hidden in the workbook, and so was left out


def text_cell(text: str) -> str | None:
    if not text.isprintable():
        text = text.translate(_INVISIBLE)
    return unicodedata.normalize("NFC", text).strip() or None


def trimmed(cells: list[Cell]) -> tuple[Cell, ...]:
    end = len(cells)
    while end and cells[end - 1] is None:
        end -= 1
    return tuple(cells[:end])
