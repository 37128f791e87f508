"""Tables of cells, understood as games; or the reason why not."""

from collections.abc import Iterable, Mapping

from yams import names
from yams.games import SCORERS, game_key_of
from yams.imports.files import Worksheet
from yams.imports.reading import Column, LeftOut, Options, Question, Reading, Role
from yams.imports.shapes import by_evening, by_game, by_player, cells, grid, split_dates
from yams.imports.shapes.dates import Calendar
from yams.imports.shapes.drafts import MAX_TITLE, Reader, Spellings
from yams.imports.shapes.layout import Layout, Shape, lay_out
from yams.phrases import Phrase, phrase

_READ = {
    Shape.ROW_FOR_EACH_GAME: by_game.read,
    Shape.ROW_FOR_EACH_PLAYER: by_player.read,
    Shape.COLUMN_FOR_EACH_EVENING: by_evening.read,
}


def understand(tables: Iterable[Worksheet], options: Options) -> Reading:
    """It refuses nothing: what is wrong is in the reading's problems and questions."""
    reading = Reading()
    chosen = {names.identity(header): role for header, role in options.roles.items()}
    layouts = [layout for table in tables for layout in _layouts(table, chosen, reading)]
    reading.columns = _columns(layouts)
    found = {names.identity(column.header) for column in reading.columns}
    for header in options.roles:
        if names.identity(header) not in found:
            shown = names.isolated(cells.shortened(header))
            _ask(reading, phrase("No column has the header “%(header)s”.", header=shown))
    readable = _readable(layouts, reading)
    calendar = Calendar((text for each in readable for text in each.date_texts), options, reading)
    spellings, titles = Spellings(options), _titles(readable)
    for layout in readable:
        reading.left_out += layout.left_out
        title = titles.get(layout.sheet, "")
        reader = Reader(layout, reading, calendar, spellings, title)
        _READ[layout.shape](reader)
        headers = {cells.fold(field.typed) for field in layout.fields if field.values}
        if headers & (split_dates.YEARS | split_dates.MONTHS) and not layout.date_texts:
            reader.remark(phrase("A year or a month needs its day, so these games have no date."))
    reading.names = list(spellings.first.values())
    # A fault in a header or a repeated date is met once for each game.
    reading.problems = list({problem[:4]: problem for problem in reading.problems}.values())
    sheets = {sheet: n for n, sheet in enumerate(dict.fromkeys(x.sheet for x in reading.left_out))}
    reading.left_out.sort(key=lambda left: (sheets[left.sheet], left.line or 0))
    if not (reading.games or reading.problems or reading.questions):
        nothing = phrase(
            "No game was found. A table needs a row of headers, such as Date and the players’ "
            "names, with the scores under it."
        )
        _ask(reading, nothing)
    return reading


def _ask(reading: Reading, text: Phrase) -> None:
    if all(text != question.text for question in reading.questions):
        reading.questions.append(Question("columns", text))


def _layouts(table: Worksheet, chosen: Mapping[str, Role], reading: Reading) -> list[Layout]:
    rows = grid.rows_of(table)
    found = grid.find_header(rows, chosen)
    if not found:
        if rows:
            reason = phrase("It has no row of headers.")
            reading.left_out.append(LeftOut(table.name, None, rows[0].text, reason))
        return []
    header, start, end = found
    above = phrase("It is above the headers.")
    reading.left_out += [LeftOut(table.name, row.line, row.text, above) for row in rows[:start]]
    sections = grid.sections(table.name, header, rows[end:])
    return [lay_out(split_dates.joined(section, chosen), chosen) for section in sections]


def _columns(layouts: list[Layout]) -> list[Column]:
    columns: dict[tuple[str, str], Column] = {}
    for layout in layouts:
        for field in layout.fields:
            example = cells.shortened(field.values[0]) if field.values else ""
            column = Column(layout.sheet, field.label, field.role, example)
            known = columns.setdefault(column[:2], column)
            if known.role is Role.IGNORED and not known.example:  # empty in an earlier section
                columns[column[:2]] = column
    return list(columns.values())


def _readable(layouts: list[Layout], reading: Reading) -> list[Layout]:
    """The others are left out or, if they may hold games, asked about."""
    readable = []
    dated = any(layout.date_texts and not layout.doubt for layout in layouts)
    for layout in layouts:
        labelled = any(map(layout.all, (Role.DATE, Role.MATCH, Role.GAME)))
        is_list = layout.shape is Shape.ROW_FOR_EACH_PLAYER and not labelled
        if not layout.rows:
            reading.left_out += layout.left_out
        elif layout.is_standings or (dated and is_list):
            reason = phrase("It does not list games one by one.")
            reading.left_out.append(LeftOut(layout.sheet, None, layout.header.text, reason))
        elif doubt := layout.doubt:
            if len(layouts) > 1 and layout.sheet:
                sheet = names.isolated(cells.shortened(layout.sheet))
                doubt = phrase("Sheet “%(sheet)s”: %(question)s", sheet=sheet, question=doubt)
            if len(reading.questions) < 10:
                _ask(reading, doubt)
        else:
            readable.append(layout)
    return readable


def _titles(layouts: list[Layout]) -> dict[str, str]:
    """The names of a workbook's sheets, if it has one for each game."""
    sheets = {layout.sheet: names.tidy(layout.sheet)[:MAX_TITLE] for layout in layouts}
    if len(sheets) < 2 or not any(game_key_of(name) in SCORERS for name in sheets.values()):
        return {}
    generic = ("sheet", "feuil")
    return {
        sheet: name
        for sheet, name in sheets.items()
        if not name.isdecimal() and not name.lower().startswith(generic)
    }
