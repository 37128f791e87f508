"""CSV and pasted rows.

The `csv` module is not used: after a quote that is never closed, it either stops or reads the rest
of the file as one cell. Here such a quote is ordinary text, so no row is lost.
"""

import re
from collections.abc import Iterable, Iterator

from yams.imports.files import limits
from yams.imports.files.tables import Row, Worksheet, text_cell, trimmed

_SEPARATORS = "\t;,|"  # a tie goes to the first
_DECLARED = re.compile(r'"?sep=([^\n"])"?[\t;, ]*\n', re.IGNORECASE)
_MIXED = re.compile(r'[\t;,|"]')
_DECIMAL = re.compile(r"[-+]?[\d\s.]+,\d+")
_RULER = re.compile(r"^\|?(?: *:?-{2,}:? *\|)+(?: *:?-{2,}:? *)?$", re.MULTILINE)  # of Markdown
_DOCUMENT = re.compile(r"\s*(%PDF|%!PS|\{\\rtf|<[?!a-z][^>]*>\s*<|\[?\s*\{\s*\")", re.IGNORECASE)
_SAMPLE = 30_000

_Record = tuple[int, list[str]]


def read_text(text: str, name: str) -> Worksheet:
    if _DOCUMENT.match(text[:_SAMPLE]):
        raise limits.unknown_kind()
    text = re.sub(r"\r\r\n|\r\n?", "\n", text)
    if declared := _DECLARED.match(text):
        separator, text = declared[1], text[declared.end() - 1 :]
    else:
        sample = text.lstrip()[:_SAMPLE]
        separator = max(_SEPARATORS, key=lambda candidate: _fit(sample, candidate))
    if separator == "|":
        text = _RULER.sub("", text)
    limits.check_in_all(text.count(separator))
    records = _records(text, separator) if separator in text else _spaced(text)
    rows = (
        Row(line, trimmed([text_cell(field) for field in fields]))
        for line, fields in _within_limits(records)
    )
    return Worksheet(name, [row for row in rows if row.cells])


def _within_limits(records: Iterable[_Record]) -> list[_Record]:
    """Those that hold something. All are counted before any cell is made, which takes longer."""
    filled: list[_Record] = []
    width = 0
    for line, fields in records:
        if "".join(fields).strip():
            while not fields[-1].strip():
                fields.pop()
            filled.append((line, fields))
            width = max(width, len(fields))
            limits.check_rows(len(filled))
            limits.check_cells(len(filled) * width, line, width)
    return filled


def _fit(sample: str, separator: str) -> int:
    """The right separator leaves the most cells that hold no other separator."""
    return sum(
        not _MIXED.search(field) or bool(_DECIMAL.fullmatch(field))
        for _, fields in _records(sample, separator)
        if len(fields) > 1
        for field in fields
    ) + (separator in sample)


def _records(text: str, separator: str) -> Iterator[_Record]:
    mark = re.escape(separator)
    # A quote alone in its cell is a ditto mark, and opens nothing.
    ditto = rf'"(?:{mark}[^"\n]*)?\n(?=(?:[^"\n]*{mark})?"(?:{mark}[^"\n]*)?(?:\n|\Z))'
    field = re.compile(rf'(?: *+(?!{ditto})"((?:[^"]|"")*+)" *?|([^{mark}\n]*+))({mark}|\n|\Z)')
    line, position = 1, 0
    while position < len(text):
        start, end = position, text.find("\n", position)
        whole = text[start:] if end < 0 else text[start:end]
        if '"' not in whole:
            fields = whole.split(separator)
            position += len(whole) + 1
        else:
            fields = []
            for found in field.finditer(text, position):
                quoted, bare, ending = found.groups()
                fields.append(bare if quoted is None else quoted.replace('""', '"'))
                position = found.end()
                if ending != separator:
                    break
        if whole:
            yield line, fields
        line += text.count("\n", start, position)


def _spaced(text: str) -> list[_Record]:
    """Spaces separate cells only if each row then has as many, since none can show as empty."""
    lines = [(line, fields[0]) for line, fields in _records(text, "\t") if fields[0].strip()]
    limits.check_rows(len(lines))
    for gap in (" {2,}", " +"):
        records = [(line, re.split(gap, whole.strip())) for line, whole in lines]
        widths = [len(fields) for _, fields in records]
        if len(set(widths[1:])) == 1 and widths[1] > 1 and widths[0] in (1, widths[1]):
            return records
    return [(line, [whole]) for line, whole in lines]
