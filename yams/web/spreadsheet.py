"""CSV as spreadsheets read it."""

import codecs
import csv
import io
import unicodedata
from collections.abc import Iterable, Iterator

from flask import Response, stream_with_context

from yams import names
from yams.games.engine.protocol import Row
from yams.models import batches
from yams.models.database import release_connection
from yams.phrases import Phrase
from yams.web.rendering import language

# Where the decimal mark is a comma, spreadsheets expect semicolons between cells.
_DELIMITERS = {"fr": ";"}
_CELLS_AT_A_TIME = 2000


class _Empty(int):
    """`csv` quotes all but numbers. An empty cell with no quotes keeps a long file smaller."""

    def __str__(self) -> str:
        return ""


def _cell(value: Phrase | str | int | None) -> str | int:
    if value is None:
        return _Empty()
    if isinstance(value, int):
        return value
    text = names.unisolated(language.say(value) if isinstance(value, Phrase) else value)
    is_formula = unicodedata.normalize("NFKC", text).startswith(("=", "+", "-", "@"))
    return f"'{text}" if is_formula else text


def download(rows: Iterable[Row], filename: str) -> Response:
    return _attachment(b"".join(_chunks(rows, language.current())), filename)


def stream(rows: Iterable[Row], filename: str) -> Response:
    """For a long file. `rows` is read while it is sent, so it may be a generator."""
    return _attachment(stream_with_context(_chunks(rows, language.current())), filename)


def _chunks(rows: Iterable[Row], code: str) -> Iterator[bytes]:
    yield codecs.BOM_UTF8  # how Excel knows that this is UTF-8
    delimiter = _DELIMITERS.get(code, ",")
    for some in batches.in_batches(rows, _CELLS_AT_A_TIME, weight=len):
        file = io.StringIO()
        # Text is always quoted, so that a name stays one cell whichever separator is expected.
        writer = csv.writer(file, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
        with language.use(code):
            writer.writerows([_cell(value) for value in row] for row in some)
        release_connection()  # a slow reader must not hold one
        yield file.getvalue().encode()


def _attachment(body: bytes | Iterator[bytes], filename: str) -> Response:
    response = Response(body, mimetype="text/csv")
    response.headers["Content-Disposition"] = f'attachment; filename="{filename}"'
    return response
