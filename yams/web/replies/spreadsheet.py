"""CSV as spreadsheets read it."""

import csv
import io
import unicodedata
from collections.abc import Iterable

from flask import Response

from yams import names
from yams.games.protocol import Row
from yams.phrases import Phrase
from yams.web.rendering import language

# Where the decimal mark is a comma, spreadsheets expect semicolons between cells.
_DELIMITERS = {"fr": ";"}


def _cell(value: Phrase | str | int | None) -> str | int | None:
    if value is None or isinstance(value, int):
        return value
    text = names.unisolated(language.say(value) if isinstance(value, Phrase) else value)
    is_formula = unicodedata.normalize("NFKC", text).startswith(("=", "+", "-", "@"))
    return f"'{text}" if is_formula else text


def download(rows: Iterable[Row], filename: str) -> Response:
    file = io.StringIO()
    delimiter = _DELIMITERS.get(language.current(), ",")
    # Text is always quoted, so that a name stays one cell whichever separator is expected.
    writer = csv.writer(file, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_cell(value) for value in row] for row in rows)
    # The byte-order mark is how Excel knows that this is UTF-8.
    response = Response(file.getvalue().encode("utf-8-sig"), mimetype="text/csv")
    response.headers["Content-Disposition"] = f'attachment; filename="{filename}"'
    return response
