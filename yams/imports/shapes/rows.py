"""Which rows make each game."""

from collections import Counter
from collections.abc import Hashable
from itertools import groupby

from yams.games import game_key_of
from yams.imports.reading import Reading, Role, Shape
from yams.imports.shapes import cells, dates, headers
from yams.imports.shapes.grid import Row, Rows, grouped
from yams.imports.shapes.layout import Layout
from yams.imports.texts import key_of
from yams.phrases import phrase


def games_of(layout: Layout, reading: Reading) -> list[Rows]:
    if layout.all(Role.EVENING):
        reading.remark(phrase("Each column is read as one game, even if its evening had several."))
        return _by_column(layout)
    rows = _filled_down(layout, reading)
    if layout.shape is Shape.BY_GAME:
        return [[row] for row in rows]
    if layout.shape is Shape.ROUNDS:
        return [list(run) for _, run in groupby(rows, lambda row: heading(layout, row))]
    groups = []
    for same in grouped(rows, lambda row: _number(layout, row)):
        # Numbers may start again each evening, but one row that differs is a slip, to be reported.
        parts = by_heading(layout, same)
        is_slip = layout.all(Role.MATCH) and len(parts) == 2 and min(map(len, parts)) == 1
        groups += [same] if is_slip and _people(layout, same) == len(same) else parts
    games = groups if layout.is_history else [g for same in groups for g in _divided(layout, same)]
    return sorted(games, key=lambda game: game[0].line)


def heading(layout: Layout, row: Row) -> Hashable:
    """Equal for the rows of one date, game and number, however those are spelled."""
    day, title = layout.get(row, Role.DATE), game_key_of(layout.get(row, Role.GAME)[:1000])
    return tuple(dates.spell(day).values()) or day, title, _number(layout, row)


def by_heading(layout: Layout, rows: Rows) -> list[Rows]:
    return grouped(rows, lambda row: (heading(layout, row), layout.time(row)))


def _number(layout: Layout, row: Row) -> Hashable:
    numbers = layout.all(Role.MATCH)[:3]
    if layout.shape is not Shape.BY_PLAYER:  # A plain `No.` may count the rounds.
        numbers = [f for f in numbers if f.chosen or cells.fold(f.typed) in headers.PLAYS]
    texts = (row.get(each.index).removesuffix(".0").removesuffix(",0") for each in numbers)
    return tuple(cells.fold(text) or text for text in texts)


def _people(layout: Layout, rows: Rows) -> int:
    return len({key_of(layout.get(row, Role.NAME)) for row in rows})


def _by_column(layout: Layout) -> list[Rows]:
    """A row for each player and a column for each game, as in a group's own `evenings.csv`."""
    name, games = layout.seats[0], dict[int, Rows]()
    for row in layout.rows:
        for column, text in layout.filled(row, Role.EVENING).items():
            games.setdefault(column, []).append(Row(row.line, {name: row.get(name), column: text}))
    return [games[column] for column in sorted(games)]


def _filled_down(layout: Layout, reading: Reading) -> Rows:
    """A blank date, game or number repeats the one above it, and a date is in one cell."""
    roles = (Role.DATE, Role.GAME, Role.MATCH, Role.MONTH, Role.YEAR)
    date, month, year = map(layout.column, (Role.DATE, Role.MONTH, Role.YEAR))
    if date is None and layout.all(Role.MONTH, Role.YEAR):
        reading.remark(phrase("A year or a month needs its day, so these games have no date."))
    rows, above = [], dict[int, str]()
    for row in layout.rows:
        own = {n: t for n, t in layout.filled(row, *roles).items() if not cells.is_ditto(t)}
        if date is not None and (month in own or year in own):  # its day is not the one above
            own.setdefault(date, "")
        above = own if layout.is_history else above | own
        full = row._replace(cells=row.cells | above)
        if date is not None and (month, year) != (None, None):
            full.cells[date] = dates.joined(full.get(date), full.get(month), full.get(year))
        if full.get(date) and not row.get(date):
            reading.remark(phrase("A blank date or game repeats the one above it."))
        rows.append(full)
    return rows


def _divided(layout: Layout, rows: Rows) -> list[Rows]:
    """The games of one date. If they cannot be told apart, a name is reported as there twice."""
    size = _people(layout, rows)
    if size == len(rows) and layout.all(Role.MATCH):
        return [rows]
    places = [cells.place_in(layout.get(row, Role.RANK)) for row in rows]
    by_gap = [n for n, row in enumerate(rows) if row.after_gap or n == 0]
    by_place = [n for n in range(len(rows)) if places[n : n + 2] == [1, 2]]
    by_size = list(range(0, len(rows), size)) if len(rows) % size == 0 else []
    for starts in (by_gap, by_place, by_size):
        games = [rows[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False)]
        are_whole = all(_people(layout, game) == len(game) > 1 for game in games)
        if games[1:] and starts[0] == 0 and are_whole:
            return games
    return [rows]


def without_labelled_sums(header: Row, rows: Rows) -> Rows:
    roles = {column: headers.role_of(text) for column, text in header.cells.items()}

    def is_sum(row: Row) -> bool:
        labels = {roles.get(n) for n, t in row.cells.items() if headers.is_sum(t, roles.get(n))}
        is_dated = bool(labels) and any(map(dates.is_date, row.cells.values()))
        return Role.NAME in labels if is_dated else bool(labels)

    return rows if headers.is_history(header.cells) else [row for row in rows if not is_sum(row)]


def without_last_sum(layout: Layout) -> Rows:
    """A last row may add up the others with no word, and their averages may follow it."""
    for count in (1, 2):
        games, ending = layout.rows[:-count], layout.rows[-count:]
        if len(games) < 2 or any(layout.filled(row, Role.DATE, Role.MATCH) for row in ending):
            break
        sums, (stated, *after) = Counter[int](), map(layout.scores, ending)
        for row in games:
            sums.update(layout.scores(row))
        goes_on = any(2 * abs(row[n]) > abs(sums[n]) for row in after for n in row)
        if any(stated.values()) and Counter(stated) == sums and not goes_on:
            return games
    return layout.rows
