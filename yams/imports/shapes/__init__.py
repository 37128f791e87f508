"""Tables of cells, read as games with the person's answers; or what must still be asked."""

from collections.abc import Iterable

from yams import names
from yams.games import SCORERS, game_key_of
from yams.imports.files import Worksheet
from yams.imports.reading import Column, LeftOut, Options, Question, Reading, Role, Seat, Shape
from yams.imports.shapes import cells, dates, doubts, grid, headers, rows
from yams.imports.shapes.drafts import MAX_TITLE, Draft, Reader, Spellings
from yams.imports.shapes.layout import PEOPLE, Field, Layout, is_history
from yams.phrases import Phrase, phrase

_FIRST_ROWS = 5


def understand(tables: Iterable[Worksheet], options: Options) -> Reading:
    """It refuses nothing: what is wrong is in the reading's problems and questions."""
    reading = Reading()
    found = [layout for table in tables for layout in _layouts(table, options, reading)]
    layouts = _listing_games(found, options, reading)
    filled = [rows.filled_down(layout) for layout in layouts]
    texts = [each.typed for layout in layouts for each in layout.all(Role.EVENING)]
    texts += [x.get(row, Role.DATE) for x, own in zip(layouts, filled, strict=True) for row in own]
    reader = Reader(reading, options, dates.Calendar(texts, options, reading), Spellings(options))
    titles, asked = _titles(layouts), list[Question]()
    for layout, own in zip(layouts, filled, strict=True):
        asked += _read(reader, layout, own, titles.get(layout.sheet, ""))
    _show(layouts or found, reading)
    labels = {names.identity(each.label) for layout in found for each in layout.fields.values()}
    for header in (*options.roles, *options.players):
        if names.identity(header) not in labels:
            shown = names.isolated(cells.shortened(header))
            unknown = phrase("No column has the header “%(header)s”.", header=shown)
            asked.insert(0, Question("columns", unknown))
    reading.questions[:0] = {repr(question): question for question in asked}.values()
    if reading.has_zeros and not options.zero:
        zero = phrase("Is a total of 0 a score, or does it mean that the player was absent?")
        reading.questions.append(Question("zero", zero))
    reading.names = list(reader.spellings.first.values())
    # A fault in a header or a repeated date is met once for each game.
    reading.problems = list({problem[:4]: problem for problem in reading.problems}.values())
    sheets = {sheet: n for n, sheet in enumerate(dict.fromkeys(x.sheet for x in reading.left_out))}
    reading.left_out.sort(key=lambda left: (sheets[left.sheet], left.line or 0))
    if not (reading.games or reading.problems or reading.questions):
        nothing = phrase(
            "This file lists no games. A table needs a row of headers, such as Date and the "
            "players’ names, with the scores of each game under it."
        )
        reading.questions.append(Question("columns", nothing))
    return reading


def _layouts(table: Worksheet, options: Options, reading: Reading) -> list[Layout]:
    def leave_out(left: rows.Rows, reason: Phrase) -> None:
        reading.left_out += [LeftOut(table.name, row.line, row.text, reason) for row in left]

    reading.remarks += table.remarks
    lines = grid.rows_of(table)
    if (start := grid.find_header(lines)) is None:
        reason = phrase("It has no row of headers.")
        reading.left_out += [LeftOut(table.name, None, row.text, reason) for row in lines[:1]]
        return []
    leave_out(lines[:start], phrase("It is above the headers."))
    layouts = []
    for header, body in grid.sections(lines[start], lines[start + 1 :]):
        sums = [] if is_history(header) else _labelled_sums(header, body)
        layout = Layout(table.name, header, rows.without(body, sums), options)
        unlabelled = rows.unlabelled_sums(layout)
        layout.rows = rows.without(layout.rows, unlabelled)
        leave_out(sums + unlabelled, phrase("A row of totals is not a game."))
        layouts.append(layout)
    return layouts


def _labelled_sums(header: grid.Row, body: rows.Rows) -> rows.Rows:
    roles = {column: headers.role_of(text) for column, text in header.cells.items()}
    roles |= {n: Role.MATCH for n, text in header.cells.items() if cells.fold(text) == "partie"}
    return [
        row
        for row in body
        if any(
            headers.is_summary(text, roles.get(column))
            and (roles.get(column) is Role.NAME or not any(map(dates.is_date, row.cells.values())))
            for column, text in row.cells.items()
        )
    ]


def _listing_games(layouts: list[Layout], options: Options, reading: Reading) -> list[Layout]:
    """Without standings. Once the shape is given, also without the sheets that do not have it."""
    settled = options.shape and not all(map(doubts.missing, layouts))
    dated = any(layout.all(Role.DATE) for layout in layouts)
    listing = []
    for layout in layouts:
        labelled = layout.all(Role.DATE, Role.MATCH, Role.GAME, Role.EVENING)
        counts = any(not each.chosen for each in layout.headed(headers.COUNTS))
        is_standings = not labelled and (counts or (dated and not layout.all(*PEOPLE)))
        if is_standings or (settled and doubts.missing(layout)):
            reason = phrase("It does not list games one by one.")
            reading.left_out.append(LeftOut(layout.sheet, None, layout.header.text, reason))
        elif layout.rows:
            listing.append(layout)
    return listing


def _read(reader: Reader, layout: Layout, lines: rows.Rows, title: str) -> list[Question]:
    is_open = not (reader.options.shape or layout.is_history)
    asked = list(doubts.about_columns(layout)) if not reader.options.shape else []
    if missing := doubts.missing(layout):
        return [Question("columns", missing), *asked]
    if layout.all(Role.EVENING):
        _read_evenings(reader, layout, lines, title)
        return asked
    if layout.all(Role.MONTH, Role.YEAR) and not layout.all(Role.DATE):
        _remark(reader, phrase("A year or a month needs its day, so these games have no date."))
    if any(
        layout.get(a, Role.DATE) and not layout.get(b, Role.DATE)
        for a, b in zip(lines, layout.rows, strict=True)
    ):
        _remark(reader, phrase("A blank date or game repeats the one above it."))
    games, is_plain = rows.games_of(layout, lines)
    played = []
    for game in games:
        draft = Draft(reader, layout)
        if layout.shape is Shape.BY_PLAYER:
            draft.read_player_rows(game, layout.column(Role.TOTAL))
        elif layout.all(*PEOPLE):
            draft.read_player_columns(game)
        else:
            draft.read_seat_columns(game)
        draft.finish(game, layout.column(Role.DATE), title)
        played += [game] if draft.seats else []
    return asked + (list(doubts.about_rows(layout, played, is_plain)) if is_open else [])


def _read_evenings(reader: Reader, layout: Layout, lines: rows.Rows, title: str) -> None:
    """A row for each player and a column for each game, as in a group's own `evenings.csv`."""
    _remark(reader, phrase("Each column is read as one game, even if its evening had several."))
    name, played = layout.seats[0].index, dict[int, rows.Rows]()
    for row in lines:
        for column, text in layout.filled(row, Role.EVENING).items():
            if not cells.is_absent(text):
                played.setdefault(column, []).append(row)
    for column in sorted(played):
        draft, header = Draft(reader, layout), layout.header.get(column)
        for row in played[column]:
            total, zero = draft.total([(row, column)])
            draft.seat(row, name, [row.get(name)], Seat((), total), zero)
        heading = grid.Row(layout.header.line, {column: header})
        draft.finish([heading], column if dates.spell(header) else None, title)


def _remark(reader: Reader, text: Phrase) -> None:
    if text not in reader.reading.remarks:
        reader.reading.remarks.append(text)


def _show(layouts: list[Layout], reading: Reading) -> None:
    """An answer is about a header, so the sheets that share a header share its column."""
    columns: dict[str, Column] = {}
    shown: list[tuple[dict[str, Field], grid.Row]] = []
    for layout in layouts:
        own = {names.identity(each.label): each for each in layout.fields.values()}
        if own.keys() - columns.keys() and len(shown) < 2 * _FIRST_ROWS:
            shown += [(own, row) for row in layout.rows[: 1 if shown else _FIRST_ROWS]]
        for key, each in own.items():
            if key not in columns or not columns[key].example:
                example = cells.shortened(each.values[0]) if each.values else ""
                columns[key] = Column(layout.sheet, each.label, each.role, example, each.in_doubt)
    reading.shape = layouts[0].shape if layouts else None
    reading.columns = list(columns.values())
    reading.first_rows = [
        [cells.shortened(row.get(own[key].index)) if key in own else "" for key in columns]
        for own, row in shown
    ]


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
