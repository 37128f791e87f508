"""A row for each player of each game."""

from collections import Counter
from collections.abc import Callable, Hashable
from itertools import pairwise

from yams.games import game_key_of
from yams.games.engine import teams
from yams.imports.reading import Role, Seat
from yams.imports.shapes import cells, dates, words
from yams.imports.shapes.drafts import Draft, Reader
from yams.imports.shapes.grid import Row
from yams.imports.shapes.layout import Layout
from yams.phrases import phrase

Rows = list[Row]


def name_in(layout: Layout, row: Row) -> str:
    named = layout.all(Role.NAME)[:2]
    if len(named) == 1:
        return row.get(named[0].index)
    ordered = sorted(named, key=lambda field: not field.says(words.FIRST_NAMES))
    return " ".join(row.get(field.index) for field in ordered).strip()


def read(reader: Reader) -> None:
    layout = reader.layout
    rows = []
    for own, row in reader.filled_down(Role.MATCH, Role.DATE, Role.GAME):
        figures = [row.get(layout.column(role)) for role in (Role.TOTAL, Role.RANK)]
        if not name_in(layout, row) and all(map(cells.is_absent, figures)):
            reader.leave_out(own, phrase("It holds no score."))
        elif own is layout.rows[-1] and list(own.cells) == [layout.column(Role.TOTAL)]:
            reader.leave_out(own, phrase("A row of totals is not a game."))
        else:
            rows.append(row)
    games = _numbered(reader, rows) or _unnumbered(reader, rows)
    in_teams = bool(layout.all(Role.TEAM)) and all(_teams_agree(layout, game) for game in games)
    if layout.all(Role.TEAM) and not in_teams:
        reader.remark(phrase("Partners have different scores, so each is ranked alone."))
    if len(games) > 1 and all(len(game) == 1 for game in games):
        reader.remark(phrase("Every game has only one player. Check the columns."))
    for game in games:
        _read_game(reader, game, in_teams)


def _heading(layout: Layout, row: Row) -> Hashable:
    """Equal for the rows of one date and one game, however those are spelled."""
    day = row.get(layout.column(Role.DATE))
    return dates.spell(day) or day, game_key_of(row.get(layout.column(Role.GAME))[:1000])


def _grouped(rows: Rows, key: Callable[[Row], Hashable]) -> list[Rows]:
    groups: dict[Hashable, Rows] = {}
    for row in rows:
        groups.setdefault(key(row), []).append(row)
    return list(groups.values())


def _numbered(reader: Reader, rows: Rows) -> list[Rows]:
    """Empty if no column numbers the games. Numbers may start again each evening."""
    layout = reader.layout
    fields = layout.all(Role.MATCH)[:3]
    numbered = _grouped(rows, lambda row: tuple(_label(row.get(f.index)) for f in fields))
    numbers_rows = 1 < len(rows) == len(numbered) and not any(field.chosen for field in fields)
    if not fields or numbers_rows:
        return []
    games = []
    for same_number in numbered:
        parts = _grouped(same_number, lambda row: _heading(layout, row))
        # One row that differs is a slip, which `_read_game` reports.
        slipped = len(parts) == 2 and min(map(len, parts)) == 1
        games += [same_number] if slipped and not _repeats(reader, same_number) else parts
    return sorted(games, key=lambda game: game[0].line)


def _label(text: str) -> str:
    return cells.fold(text.removesuffix(".0").removesuffix(",0")) or text


def _unnumbered(reader: Reader, rows: Rows) -> list[Rows]:
    layout = reader.layout
    reader.remark(
        phrase("No column numbers the games, so they are told apart by date, game and players.")
    )
    changes = [b for a, b in pairwise(rows) if _heading(layout, a) != _heading(layout, b)]
    undated = not (layout.all(Role.DATE) or layout.all(Role.GAME))
    gaps_divide = all(row.after_gap for row in changes) and (bool(changes) or undated)
    games = []
    for group in _grouped(rows, lambda row: _heading(layout, row)):
        games += _divided(reader, group, gaps_divide)
    return sorted(games, key=lambda game: game[0].line)


def _divided(reader: Reader, rows: Rows, gaps_divide: bool) -> list[Rows]:
    """The games of one date. If they cannot be told apart, a name is reported as there twice."""
    layout, repeats = reader.layout, _repeats(reader, rows)
    date, rank = layout.column(Role.DATE), layout.column(Role.RANK)
    times = [field.index for field in layout.all(Role.IGNORED) if field.says(words.TIMES)]
    by_time = _grouped(rows, lambda row: row.get(date))
    by_hour = _grouped(rows, lambda row: tuple(map(row.get, times)))
    by_gap = _cut(rows, lambda _, row: row.after_gap)
    by_place = _cut(rows, lambda above, row: row.get(rank) == "1" != above.get(rank))
    in_order = all(game[0].get(rank) == "1" for game in by_place)
    trials = [by_time, by_hour if all(row.get(n) for row in rows for n in times) else []]
    trials += [by_gap if repeats or gaps_divide else [], by_place if in_order else []]
    if not repeats and not all(game[1:2] and game[1].get(rank) == "2" for game in by_place):
        trials.pop()
    for games in trials:
        if len(games) > 1 and all(len(g) > 1 and not _repeats(reader, g) for g in games):
            return games
    size = len(set(_people(reader, rows)))
    if repeats and size > 1 and len(rows) % size == 0:  # the same players, game after game
        games = [rows[start : start + size] for start in range(0, len(rows), size)]
        if not any(_repeats(reader, game) for game in games):
            return games
    return [rows]


def _cut(rows: Rows, starts_game: Callable[[Row, Row], bool]) -> list[Rows]:
    games = [rows[:1]]
    for above, row in pairwise(rows):
        if starts_game(above, row):
            games.append([])
        games[-1].append(row)
    return games


def _people(reader: Reader, rows: Rows) -> list[str]:
    return [reader.spellings.key(name_in(reader.layout, row)) for row in rows]


def _repeats(reader: Reader, rows: Rows) -> bool:
    return len(set(_people(reader, rows))) < len(rows)


def _team(layout: Layout, row: Row) -> Hashable:
    """The row's own line, for someone with no partner."""
    text = row.get(layout.column(Role.TEAM))
    return row.line if cells.is_dash(text) else text.casefold()


def _teams_agree(layout: Layout, rows: Rows) -> bool:
    return all(
        len(team) <= teams.MAX_MEMBERS
        and len({row.get(layout.column(role)) for row in team} - {""}) <= 1
        for team in _grouped(rows, lambda row: _team(layout, row))
        for role in (Role.TOTAL, Role.RANK)
    )


def _read_game(reader: Reader, rows: Rows, in_teams: bool) -> None:
    layout = reader.layout
    name, total, rank, winner = map(layout.column, (Role.NAME, Role.TOTAL, Role.RANK, Role.WINNER))
    draft = Draft(reader, rows[0].line)
    draft.read_heading(rows[0])
    headings = Counter(_heading(layout, row) for row in rows)
    if len(headings) > 1:
        odd = min(reversed(rows), key=lambda row: headings[_heading(layout, row)])
        draft.fault(odd, None, phrase("The rows of this game differ in their date or their game."))
    if layout.is_own_history:  # Two names of one game may have been merged into one member since.
        rows = [same[0] for same in _grouped(rows, lambda row: row.get(name))]
    # Where nobody has a total, a dash says only that.
    decided = any(not cells.is_absent(row.get(n)) for row in rows for n in (total, rank))
    has_winner = any(not cells.is_absent(row.get(winner)) for row in rows)
    playing = [r for r in rows if (has_winner and not decided) or not _is_absent(layout, r)]
    if not playing:
        for row in rows:
            reader.leave_out(row, phrase("It holds no score."))
        return
    people = set(_people(reader, playing))
    naming = [row for row in playing if _names_winners(reader, row.get(winner), people)]
    flagged = not naming and any(not cells.is_dash(row.get(winner)) for row in playing)
    seats = _grouped(playing, lambda row: _team(layout, row) if in_teams else row.line)
    for team in seats:
        members = tuple(draft.name(row, name, name_in(layout, row)) for row in team)
        scored, placed = (next((r for r in team if r.get(n)), team[0]) for n in (total, rank))
        won = any(cells.won(row.get(winner)) for row in team) if flagged else None
        draft.seats.append(
            Seat(members, draft.score(scored, total), draft.place(placed, rank), won)
        )
    for row in rows:
        draft.read_notes(row)
    for same in _grouped(naming, lambda row: row.get(winner)):
        draft.read_winners(same[0], winner)
    if not draft.problems and not layout.is_own_history:
        _check_blanks(draft, seats)
    draft.finish(rows[0])


def _is_absent(layout: Layout, row: Row) -> bool:
    total, rank = (row.get(layout.column(role)) for role in (Role.TOTAL, Role.RANK))
    return bool(total or rank) and cells.is_absent(total) and cells.is_absent(rank)


def _names_winners(reader: Reader, text: str, people: set[str]) -> bool:
    """Whether a cell of the winners' column is something other than a yes or a no."""
    if cells.is_dash(text):
        return False
    return cells.won(text) is None or (text.isalpha() and reader.spellings.key(text) in people)


def _check_blanks(draft: Draft, seats: list[Rows]) -> None:
    """A blank beside other players' totals could mean absent, or forgotten."""
    layout = draft.reader.layout
    scored = any(seat.total is not None for seat in draft.seats)
    for seat, rows in zip(draft.seats, seats, strict=True):
        if scored and seat.total is None and seat.rank is None and not seat.won:
            missing = phrase("This total is missing. Write it, or a dash for someone absent.")
            draft.fault(rows[0], layout.column(Role.TOTAL), missing)
