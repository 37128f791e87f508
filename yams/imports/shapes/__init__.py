"""Tables of cells, read as games with the person's answers; or what must still be asked.

`grid` finds the header, `layout` labels the columns, `rows` groups the rows of each game, `results`
gives what they say of each player, and `drafts` reads that as a game. `doubts` holds the questions.
"""

from collections.abc import Iterable

from yams import names
from yams.games import SCORERS, game_key_of
from yams.games.titled import MAX_TITLE
from yams.imports.files import Worksheet
from yams.imports.reading import Column, LeftOut, Options, Question, Reading, Role
from yams.imports.shapes import cells, dates, doubts, grid, headers, rows
from yams.imports.shapes.drafts import Draft
from yams.imports.shapes.layout import Field, Layout
from yams.imports.texts import tidy
from yams.phrases import phrase

_FIRST_ROWS = 5


def understand(tables: Iterable[Worksheet], options: Options) -> Reading:
    """It refuses nothing: what is wrong is in the reading's problems and questions."""
    reading = Reading()
    found = [layout for table in tables for layout in _layouts(table, options, reading)]
    layouts = _listing_games(found, options, reading)
    games = {x: rows.games_of(x, reading) for x in layouts if not doubts.missing(x)}
    typed = (layout.date(game[0]).text for layout in games for game in games[layout])
    calendar, titles = dates.Calendar(typed, options, reading), _titles(layouts)
    asked = list(doubts.about_answers(found, options))
    for layout in layouts:
        for game in games.get(layout, ()):
            Draft(reading, layout, game).read(calendar, titles.get(layout.sheet, ""))
        asked += doubts.about(layout, games.get(layout, []))
    reading.questions[:0] = {repr(question): question for question in asked}.values()
    if reading.has_zeros and not options.zero:
        zero = phrase("Is a total of 0 a score, or does it mean that the player was absent?")
        reading.questions.append(Question("zero", zero))
    if not (reading.games or reading.problems or reading.questions):
        nothing = phrase(
            "This file lists no games. A spreadsheet needs a row of headers, such as Date and the "
            "players’ names, with the scores of each game under it."
        )
        reading.questions.append(Question("columns", nothing))
    # A fault in a header or a repeated date is met once for each game.
    reading.problems = list({problem[:4]: problem for problem in reading.problems}.values())
    sheets = grid.grouped(reading.left_out, lambda left: left.sheet)
    reading.left_out = [x for own in sheets for x in sorted(own, key=lambda left: left.line or 0)]
    _show(layouts or found, reading)
    return reading


def _layouts(table: Worksheet, options: Options, reading: Reading) -> list[Layout]:
    reading.remarks += table.remarks
    lines = grid.rows_of(table)
    if (start := grid.find_header(lines)) is None:
        reason = phrase("It has no row of headers.")
        reading.left_out += [LeftOut(table.name, None, row.text, reason) for row in lines[:1]]
        return []
    reason = phrase("It is above the headers.")
    reading.left_out += [LeftOut(table.name, row.line, row.text, reason) for row in lines[:start]]
    layouts = []
    for header, *body in grid.sections(lines[start:]):
        layout = Layout(table.name, header, rows.without_labelled_sums(header, body), options)
        layout.rows = rows.without_last_sum(layout)
        kept, reason = {row.line for row in layout.rows}, phrase("A row of totals is not a game.")
        reading.left_out += [layout.left_out(row, reason) for row in body if row.line not in kept]
        layouts.append(layout)
    return layouts


def _listing_games(layouts: list[Layout], options: Options, reading: Reading) -> list[Layout]:
    """Without standings. Once the shape is given, also without the sheets that do not have it."""
    settled = options.shape and not all(map(doubts.missing, layouts))
    dated = any(layout.all(Role.DATE) for layout in layouts)
    listing = []
    for layout in layouts:
        labelled = layout.all(Role.DATE, Role.MATCH, Role.GAME, Role.EVENING)
        counts = layout.headed(headers.COUNTS) or (dated and not layout.heads_people)
        if (counts and not labelled) or (settled and doubts.missing(layout)):
            reason = phrase("It does not list games one by one.")
            reading.left_out.append(LeftOut(layout.sheet, None, layout.header.text, reason))
        elif layout.rows:
            listing.append(layout)
    return listing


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
                example = cells.shown(each.values[0]) if each.values else ""
                columns[key] = Column(layout.sheet, each.label, each.role, example, each.in_doubt)
    reading.shape = layouts[0].shape if layouts else None
    reading.columns = list(columns.values())
    reading.first_rows = [
        [cells.shown(row.get(own[key].index)) if key in own else "" for key in columns]
        for own, row in shown
    ]


def _titles(layouts: list[Layout]) -> dict[str, str]:
    """The names of a workbook's sheets, if it has one for each game."""
    sheets = {layout.sheet: tidy(layout.sheet)[:MAX_TITLE] for layout in layouts}
    if len(sheets) < 2 or not any(game_key_of(name) in SCORERS for name in sheets.values()):
        return {}
    return {sheet: name for sheet, name in sheets.items() if not headers.is_default_sheet(name)}
