"""A row for each game, with the players across it."""

import re
from collections import Counter

from yams import names
from yams.imports.reading import Role, Seat
from yams.imports.shapes import cells, words
from yams.imports.shapes.drafts import Draft, Reader
from yams.imports.shapes.grid import Row
from yams.imports.shapes.layout import Layout
from yams.phrases import phrase


def read(reader: Reader) -> None:
    layout = reader.layout
    players = _PlayerColumns(reader) if layout.all(Role.PLAYER) else _NameColumns(layout)
    sums = _unlabelled_sums(reader)
    for own, row in reader.filled_down(Role.DATE, Role.GAME):
        if own.line in sums:
            reader.leave_out(own, phrase("A row of totals is not a game."))
            continue
        draft = Draft(reader, row.line)
        players.seat(draft, row)
        winner = layout.column(Role.WINNER)
        if not (draft.seats or draft.problems) and cells.is_dash(row.get(winner)):
            reader.leave_out(own, phrase("It holds no score."))
            continue
        draft.read_winners(row, winner)
        draft.read_heading(row)
        draft.read_notes(row)
        draft.finish(own)


class _PlayerColumns:
    """Each header is a name."""

    def __init__(self, reader: Reader) -> None:
        layout = self.layout = reader.layout
        self.names = {
            field.index: words.person_in(field.typed) or field.typed
            if words.role_of(field.typed) is Role.TOTAL
            else field.typed
            for field in layout.all(Role.PLAYER)
        }
        ranks = {names.identity(words.person_in(f.typed)): f.index for f in layout.all(Role.RANK)}
        self.ranks = {n: ranks.get(names.identity(name)) for n, name in self.names.items()}
        self.are_places = not ranks and _holds_places(layout)
        if self.are_places:
            reader.remark(phrase("The figures are read as places, with 1 for the winner."))

    def seat(self, draft: Draft, row: Row) -> None:
        filled = self.layout.filled(row, Role.PLAYER)
        scored = any(map(cells.is_number, filled.values()))
        for column, text in filled.items():
            # A cross means absent beside scores, and present where there are none.
            if cells.is_absent(text) or (scored and text in ("x", "X")):
                continue
            name = (draft.name(self.layout.header, column, self.names[column]),)
            won = None if scored else cells.won_in_words(text)
            if self.are_places or (not scored and cells.is_ordinal(text)):
                seat = Seat(name, None, draft.place(row, column))
            elif won is not None or (not scored and cells.fold(text) in cells.DRAWS):
                seat = Seat(name, None, won=bool(won))
            elif not scored and cells.is_tick(text) and self.layout.all(Role.WINNER):
                seat = Seat(name, None)
            else:
                seat = Seat(name, draft.score(row, column), draft.place(row, self.ranks[column]))
            draft.seats.append(seat)


class _NameColumns:
    """Player 1, Score 1, Player 2, Score 2; or 1st, 2nd, 3rd; or a list of names in one cell."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        named = [field.index for field in layout.name_columns]
        self.named = set(named)
        places = {field.index: words.place_of(field.typed) for field in layout.name_columns}
        self.places = {n: place or 1 for n, place in places.items()} if 2 in places.values() else {}
        self.totals, self.ranks = (
            {name: field.index for name, field in zip(named, layout.all(role), strict=False)}
            for role in (Role.TOTAL, Role.RANK)
        )
        self.owners = {n: name for pairs in (self.totals, self.ranks) for name, n in pairs.items()}

    def seat(self, draft: Draft, row: Row) -> None:
        filled = {column: text for column, text in row.cells.items() if column in self.named}
        for column, text in row.cells.items():
            nameless = column in self.owners and self.owners[column] not in filled
            if nameless and not cells.is_absent(text):
                draft.fault(row, column, phrase("A player’s name is missing here."))
        for column, text in filled.items():
            if cells.is_dash(text):
                continue
            total = draft.score(row, self.totals.get(column))
            rank = draft.place(row, self.ranks.get(column)) or self.places.get(column)
            for typed in [text] if self.owners else cells.split_list(text):
                draft.seats.append(Seat((draft.name(row, column, typed),), total, rank))


def _holds_places(layout: Layout) -> bool:
    """Whether every row is 1, 2, 3 in some order."""
    rows = [
        sorted(
            text for text in layout.filled(row, Role.PLAYER).values() if not cells.is_absent(text)
        )
        for row in layout.rows
    ]
    games = [texts for texts in rows if texts]
    return sum(map(len, games)) >= 8 and all(
        len(texts) > 1 and texts == sorted(str(n + 1) for n in range(len(texts))) for texts in games
    )


def _unlabelled_sums(reader: Reader) -> set[int]:
    """The lines of a last row that adds up the others with no word, and of their averages."""
    layout = reader.layout
    for count in (1, 2):
        games, ending = layout.rows[:-count], layout.rows[-count:]
        if len(games) < 2 or any(_is_labelled(layout, row) for row in ending):
            break
        if _adds_up(reader, games, ending[0]) and (count == 1 or _divides(reader, *ending)):
            return {row.line for row in ending}
    return set()


def _is_labelled(layout: Layout, row: Row) -> bool:
    return bool(layout.filled(row, Role.MATCH)) or row.get(layout.column(Role.DATE))[:1].isdigit()


def _divides(reader: Reader, sums: Row, row: Row) -> bool:
    """Whether each of the row's figures is its column's average, however it was rounded."""
    layout, trial = reader.layout, Draft(reader, row.line)
    for column, text in layout.filled(row, Role.PLAYER).items():
        played = sum(not cells.is_absent(game.get(column)) for game in layout.rows[:-2])
        whole = re.match(r"-?\d{1,7}", text)
        average = (trial.score(sums, column) or 0) / max(played, 1)
        if not whole or abs(int(whole[0]) - average) >= 1:
            return False
    return True


def _adds_up(reader: Reader, games: list[Row], last: Row) -> bool:
    layout = reader.layout
    trial = Draft(reader, last.line)  # never finished, so it reports nothing
    sums: Counter[int] = Counter()
    for row in games:
        sums.update({n: trial.score(row, n) or 0 for n in layout.filled(row, Role.PLAYER)})
    stated = {n: trial.score(last, n) or 0 for n in layout.filled(last, Role.PLAYER)}
    return len(stated) > 1 and any(stated.values()) and Counter(stated) == sums
