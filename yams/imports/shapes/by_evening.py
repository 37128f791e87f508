"""A row for each player, and a column for each evening or game."""

from yams.imports.reading import Role, Seat
from yams.imports.shapes import by_player, cells, words
from yams.imports.shapes.dates import is_date
from yams.imports.shapes.drafts import Draft, Reader
from yams.imports.shapes.grid import Row
from yams.phrases import phrase


def read(reader: Reader) -> None:
    layout = reader.layout
    played: dict[int, list[Row]] = {field.index: [] for field in layout.all(Role.EVENING)}
    for row in layout.rows:
        filled = layout.filled(row, Role.EVENING)
        columns = [column for column, text in filled.items() if not cells.is_absent(text)]
        if not columns or words.role_of(row.get(layout.column(Role.NAME))) is Role.WINNER:
            reader.leave_out(row, phrase("It holds no score."))
            continue
        for column in columns:
            played[column].append(row)
    reader.remark(phrase("Each column is read as one game, even if its evening had several."))
    for column, rows in played.items():
        if not rows:
            continue
        draft = Draft(reader, layout.header.line)
        header = layout.header.get(column)
        if is_date(header) or "/" in header or not words.is_numbered(header):
            draft.day = draft.cell(layout.header, column, reader.calendar.read)
        for row in rows:
            name = draft.name(row, layout.column(Role.NAME), by_player.name_in(layout, row))
            draft.seats.append(Seat((name,), draft.score(row, column)))
        draft.finish(Row(layout.header.line, {column: header}))
