"""One game while its cells are read. It ends as a `Game`, or as problems that name a cell."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from typing import TypeVar

from yams import names
from yams.games import SCORERS
from yams.imports.reading import Game, LeftOut, Options, Problem, Reading, Role, Seat
from yams.imports.shapes import cells
from yams.imports.shapes.dates import Calendar
from yams.imports.shapes.grid import Row
from yams.imports.shapes.layout import Layout
from yams.phrases import Phrase, Refusal, phrase

MAX_TITLE, MAX_NOTE = 80, 200
_MAX_SEATS = max(scorer.seats[-1] for scorer in SCORERS.values())
_LONGEST_NAME = 1000  # code points; more are not worth cleaning

T = TypeVar("T")


class Spellings:
    """Each person's name as the file first spells it, or as the person who imports has chosen."""

    def __init__(self, options: Options) -> None:
        self.chosen = {self._key(old): new for old, new in options.names.items() if new.strip()}
        self.first: dict[str, str] = {}
        self._read: dict[str, str] = {}

    @staticmethod
    def _key(typed: str) -> str:
        return names.identity(names.tidy(typed[:_LONGEST_NAME]))

    def read(self, typed: str) -> str:
        if typed not in self._read:
            key = self._key(typed)
            if not key:
                raise Refusal("A player’s name is missing here.")
            first = self.first.setdefault(key, names.tidy(typed[:_LONGEST_NAME]))
            self._read[typed] = names.read(self.chosen.get(key, first))
        return self._read[typed]

    def key(self, typed: str) -> str:
        """Equal for two spellings of one person."""
        key = self._key(typed)
        return self._key(self.chosen[key]) if key in self.chosen else key


@dataclass
class Reader:
    """What the games of one section share."""

    layout: Layout
    reading: Reading
    calendar: Calendar
    spellings: Spellings
    title: str  # for a section with no column of games
    marks: str = field(init=False)

    def __post_init__(self) -> None:
        scored = (f for r in (Role.TOTAL, Role.PLAYER, Role.EVENING) for f in self.layout.all(r))
        self.marks = cells.thousands_marks(text for column in scored for text in column.values)

    def remark(self, text: Phrase) -> None:
        if all(text.text != other.text for other in self.reading.remarks):
            self.reading.remarks.append(text)

    def leave_out(self, row: Row, reason: Phrase) -> None:
        self.reading.left_out.append(LeftOut(self.layout.sheet, row.line, row.text, reason))

    def filled_down(self, *roles: Role) -> list[tuple[Row, Row]]:
        """Each row, and the same with these columns repeated from above where they are blank."""
        columns = [field.index for role in roles for field in self.layout.all(role)[:3]]
        above: dict[int, str] = {}
        pairs = []
        for row in self.layout.rows:
            own = {n: row.cells[n] for n in columns if n in row.cells}
            own = {n: text for n, text in own.items() if not cells.is_ditto(text)}
            above = own if self.layout.is_own_history else above | own
            if len(above) > len(own):
                self.remark(phrase("A blank date or game repeats the one above it."))
            pairs.append((row, row._replace(cells=row.cells | above)))
        return pairs


class Draft:
    def __init__(self, reader: Reader, line: int) -> None:
        self.reader, self.line = reader, line
        self.day: date | None = None
        self.title = reader.title
        self.seats: list[Seat] = []
        self.notes: dict[str, None] = {}
        self.problems: list[Problem] = []
        self._people: set[str] = set()

    def fault(self, row: Row, column: int | None, reason: Phrase) -> None:
        layout = self.reader.layout
        label = "" if column is None else layout.by_index[column].label
        shown = row.text if column is None else cells.shortened(row.get(column))
        self.problems.append(Problem(layout.sheet, row.line, label, shown, reason))

    def cell(self, row: Row, column: int | None, read: Callable[[str], T]) -> T | None:
        """None for a blank, and for a cell that `read` refuses, which becomes a problem."""
        try:
            return read(text) if (text := row.get(column)) else None
        except Refusal as refusal:
            self.fault(row, column, refusal.reason)
            return None

    def score(self, row: Row, column: int | None) -> int | None:
        if cells.is_absent(row.get(column)):
            return None
        return self.cell(row, column, lambda text: cells.read_score(text, self.reader.marks))

    def place(self, row: Row, column: int | None) -> int | None:
        return (
            None if cells.is_absent(row.get(column)) else self.cell(row, column, cells.read_place)
        )

    def name(self, row: Row, column: int | None, typed: str) -> str:
        """The name to store. Nobody may be in a game twice."""
        try:
            name = self.reader.spellings.read(typed)
        except Refusal as refusal:
            self.fault(row, column, refusal.reason)
            return typed
        if (key := names.identity(name)) in self._people:
            twice = phrase(
                "%(name)s is in this game twice. Tell the two apart, or number the games.",
                name=names.isolated(name),
            )
            self.fault(row, column, twice)
        self._people.add(key)
        return name

    def read_heading(self, row: Row) -> None:
        layout = self.reader.layout
        self.day = self.cell(row, layout.column(Role.DATE), self.reader.calendar.read)
        self.title = self.cell(row, layout.column(Role.GAME), _read_title) or self.title

    def read_notes(self, row: Row) -> None:
        for text in self.reader.layout.filled(row, Role.NOTE).values():
            if (note := names.tidy(text[:5000])) and not cells.is_dash(note):
                self.notes[note] = None

    def read_winners(self, row: Row, column: int | None) -> None:
        """From a cell that names them."""
        text, key = row.get(column), self.reader.spellings.key
        if self.problems or cells.is_dash(text):
            return
        playing = {names.identity(name) for seat in self.seats for name in seat.members}
        winners = {key(text)} if key(text) in playing else set(map(key, cells.split_list(text)))
        if not winners or not winners <= playing:
            if cells.fold(text) not in cells.DRAWS | cells.NOBODY:
                self.fault(row, column, phrase("This winner is not one of the game’s players."))
                return
            if cells.fold(text) in cells.DRAWS and any(s.total is not None for s in self.seats):
                return  # The totals say who shares the win.
        self.seats = [
            seat._replace(won=seat.won or not winners.isdisjoint(map(names.identity, seat.members)))
            for seat in self.seats
        ]

    def finish(self, row: Row) -> None:
        """`row` is blamed for a fault of the whole game."""
        reading, sheet = self.reader.reading, self.reader.layout.sheet
        if len(self.seats) > _MAX_SEATS:
            self.fault(row, None, phrase("A game has at most %(most)s players.", most=_MAX_SEATS))
        elif any(s.won and s.rank not in (None, 1) for s in self.seats) and any(
            s.won is False and s.rank == 1 for s in self.seats
        ):
            self.fault(row, None, phrase("The winner and the places of this game disagree."))
        if self.problems:
            reading.problems += self.problems
            reading.unread += 1
            return
        note = " · ".join(self.notes)
        if note and names.is_longer(note, MAX_NOTE):
            note = cells.shortened(note, MAX_NOTE)
            self.reader.leave_out(
                row, phrase("Its note is cut to %(most)s characters.", most=MAX_NOTE)
            )
        reading.games.append(Game(sheet, self.line, self.day, self.title, tuple(self.seats), note))


def _read_title(text: str) -> str:
    title = "" if cells.is_dash(text) else names.tidy(text[:_LONGEST_NAME])
    if names.is_longer(title, MAX_TITLE):
        raise Refusal("A title has at most %(most)s characters. Shorten it.", most=MAX_TITLE)
    names.refuse_stacked_accents(title, "title")
    return title
