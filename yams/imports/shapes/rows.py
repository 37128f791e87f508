"""Which rows make each game."""

from collections import Counter
from collections.abc import Callable, Hashable
from itertools import groupby, pairwise

from yams import names
from yams.games import game_key_of
from yams.imports.reading import Role, Shape
from yams.imports.shapes import cells, dates, headers
from yams.imports.shapes.grid import Row
from yams.imports.shapes.layout import Layout

Rows = list[Row]


def filled_down(layout: Layout) -> Rows:
    """A blank date, game or number repeats the one above it, and a date is in one cell."""
    roles = (Role.DATE, Role.GAME, Role.MATCH, Role.MONTH, Role.YEAR)
    columns = [each.index for role in roles for each in layout.all(role)[:3]]
    date, month, year = map(layout.column, (Role.DATE, Role.MONTH, Role.YEAR))
    rows, above = [], dict[int, str]()
    for row in layout.rows:
        own = {n: t for n in columns if (t := row.get(n)) and not cells.is_ditto(t)}
        if date is not None and (month in own or year in own):  # its day is not the one above
            own.setdefault(date, "")
        above = own if layout.is_history else above | own
        full = row._replace(cells=row.cells | above)
        if date is not None and (month, year) != (None, None):
            full.cells[date] = dates.joined(full.get(date), full.get(month), full.get(year))
        rows.append(full)
    return rows


def heading(layout: Layout, row: Row) -> Hashable:
    """Equal for the rows of one date, time and game, however those are spelled."""
    day, time, title = (layout.get(row, role) for role in (Role.DATE, Role.TIME, Role.GAME))
    when = tuple(dates.spell(day).values()) or day, dates.time_in(time or day)
    return when, game_key_of(title[:1000])


def number(layout: Layout, row: Row) -> Hashable:
    texts = (row.get(each.index) for each in layout.all(Role.MATCH)[:3])
    return tuple(cells.fold(t.removesuffix(".0").removesuffix(",0")) or t for t in texts)


def grouped(rows: Rows, key: Callable[[Row], Hashable]) -> list[Rows]:
    groups: dict[Hashable, Rows] = {}
    for row in rows:
        groups.setdefault(key(row), []).append(row)
    return list(groups.values())


def without(rows: Rows, others: Rows) -> Rows:
    lines = {row.line for row in others}
    return [row for row in rows if row.line not in lines]


def games_of(layout: Layout, rows: Rows) -> tuple[list[Rows], bool]:
    """The rows of each game, and whether the columns alone told the games apart."""
    if layout.shape is Shape.BY_GAME:
        return [[row] for row in rows], True
    if layout.shape is Shape.ROUNDS:
        return [list(run) for _, run in groupby(rows, lambda row: _evening(layout, row))], True
    groups = []
    for same in grouped(rows, lambda row: number(layout, row)):
        # Numbers may start again each evening, but one row that differs is a slip, to be reported.
        parts = grouped(same, lambda row: heading(layout, row))
        is_slip = layout.all(Role.MATCH) and len(parts) == 2 and min(map(len, parts)) == 1
        groups += [same] if is_slip and len(_people(layout, same)) == len(same) else parts
    if layout.is_history:
        return groups, True
    games = [game for group in groups for game in _divided(layout, group)]
    return sorted(games, key=lambda game: game[0].line), len(games) == len(groups)


def _evening(layout: Layout, row: Row) -> Hashable:
    """A round's own time or number starts no game."""
    day = layout.get(row, Role.DATE)
    counts_games = any(
        f.chosen or cells.fold(f.typed) in headers.PLAYS for f in layout.all(Role.MATCH)
    )
    title = game_key_of(layout.get(row, Role.GAME)[:1000])
    return tuple(dates.spell(day).values()) or day, title, counts_games and number(layout, row)


def could_be_rounds(layout: Layout, rows: Rows) -> bool:
    """Whether nothing, such as a date, a time or a winner, makes any row a game of its own."""
    if layout.all(Role.WINNER) or not layout.all(Role.PLAYER, Role.TOTAL):
        return False
    runs = groupby(rows, lambda row: (_evening(layout, row), heading(layout, row)))
    return min((len(list(run)) for _, run in runs), default=0) > 1


def _people(layout: Layout, rows: Rows) -> set[str]:
    return {names.identity(layout.get(row, Role.NAME)[:1000]) for row in rows}


def _divided(layout: Layout, rows: Rows) -> list[Rows]:
    """The games of one date. If they cannot be told apart, a name is reported as there twice."""

    def place(row: Row) -> int | None:
        return cells.place_in(layout.get(row, Role.RANK))

    size = len(_people(layout, rows))
    if size == len(rows) and layout.all(Role.MATCH):
        return [rows]
    by_gap, by_place = [rows[:1]], [rows[:1]]
    for above, row in pairwise(rows):
        for games, starts in ((by_gap, row.after_gap), (by_place, place(row) == 1 != place(above))):
            games += [[]] if starts else []
            games[-1].append(row)
    in_order = all(list(map(place, game[:2])) == [1, 2] for game in by_place)
    same_players = [rows[n : n + size] for n in range(0, len(rows), size)]
    for games in (by_gap, by_place * in_order, same_players * (len(rows) % size == 0)):
        if len(games) > 1 and all(len(_people(layout, game)) == len(game) > 1 for game in games):
            return games
    return [rows]


def figures(layout: Layout, row: Row) -> dict[int, int]:
    texts = layout.filled(row, Role.PLAYER).items()
    return {n: score for n, t in texts if (score := cells.score_in(t, layout.marks)) is not None}


def unlabelled_sums(layout: Layout) -> Rows:
    """A last row that adds up the others with no word, and the averages that may follow it."""
    for count in (1, 2):
        games, ending = layout.rows[:-count], layout.rows[-count:]
        if len(games) < 2 or any(layout.filled(row, Role.DATE, Role.MATCH) for row in ending):
            break
        sums: Counter[int] = Counter()
        for row in games:
            sums.update(figures(layout, row))
        stated = figures(layout, ending[0])
        followed_by_game = count == 2 and any(
            abs(value) > abs(stated.get(n, 0)) / 2
            for n, value in figures(layout, ending[1]).items()
        )
        if any(stated.values()) and Counter(stated) == sums and not followed_by_game:
            return ending
    return []
