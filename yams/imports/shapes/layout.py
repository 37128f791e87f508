"""A header and its rows, with a label for each column: the person's answer, or a known header."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import time
from functools import cached_property
from typing import NamedTuple

from yams import names
from yams.imports.reading import LeftOut, Options, Role, Shape
from yams.imports.shapes import cells, dates, headers
from yams.imports.shapes.grid import Row, Rows, letter
from yams.phrases import Phrase, Refusal

_HISTORY = (
    *(Role.MATCH, Role.DATE, Role.GAME, Role.NAME, Role.TOTAL, Role.RANK, Role.WINNER),
    *(Role.TEAM, Role.NOTE, *[Role.DETAIL] * 6),
)
_TITLES_IN_DIGITS = {"421", "10000"}
PEOPLE = (Role.PLAYER, Role.PLACES)  # the header is a name


class Cell(NamedTuple):
    line: int
    label: str
    text: str


@dataclass
class Field:
    index: int
    typed: str  # its header; empty if it has none
    label: str  # see `Column.header`
    values: list[str]
    role: Role = Role.IGNORED
    chosen: bool = False  # by the person who imports
    in_doubt: bool = False

    @cached_property
    def entries(self) -> list[str]:
        """Its cells, without the dashes and the words that stand for an absence."""
        return [text for text in self.values if not cells.is_absent(text)]

    @cached_property
    def holds_numbers(self) -> bool:
        """Half of its cells are enough, so that a mistyped score is reported."""
        texts = [text for text in self.entries if text not in ("x", "X")]
        return 2 * sum(cells.is_number(t) and not dates.is_date(t) for t in texts) >= len(texts) > 0

    def known_role(self) -> Role | None:
        """What its header says, unless its cells say otherwise, as with a player named Victoire."""
        entries, role = self.entries, headers.role_of(self.typed)
        if not self.typed and entries and all(map(dates.is_date, entries)):
            return Role.DATE
        if cells.fold(self.typed) in ("game", "partie"):  # its title, or its number
            numbers = {cells.fold(t).removeprefix(f"{cells.fold(self.typed)} ") for t in entries}
            numbered = all(cells.is_number(text) for text in numbers)
            return Role.MATCH if numbered and not numbers <= _TITLES_IN_DIGITS else Role.GAME
        misfit = (
            (role is Role.NAME and self.holds_numbers)
            or (role is Role.WINNER and self.holds_numbers and None in map(cells.won, entries))
            or (role is Role.TIME and not all(map(dates.time_in, entries)))
            or (role is Role.RANK and entries and all(cells.place_in(t) is None for t in entries))
        )
        return None if misfit else role


class Layout:
    def __init__(self, sheet: str, header: Row, rows: Rows, options: Options) -> None:
        self.sheet, self.header, self.rows, self.options = sheet, header, rows, options
        self.is_history = headers.is_history(header.cells)
        self.fields = _fields(header, rows)
        self._by_role: dict[Role, list[Field]] = {}
        unknown = self._label_known(options)
        named = self._having(Role.NAME)
        if named and self._having(Role.DATE, Role.MATCH):
            unknown += self._having(Role.EVENING, chosen=False)
        elif not named and not self._having(Role.EVENING, chosen=True):
            unknown += self._having(Role.EVENING)
        self.shape = options.shape or self._plain_shape()
        self._label_unknown(unknown, options)
        self.heads_people = bool(self._having(*PEOPLE))
        for each in self.fields.values():
            self._by_role.setdefault(each.role, []).append(each)

    def _having(self, *roles: Role, chosen: bool | None = None) -> list[Field]:
        return [f for f in self.fields.values() if f.role in roles and chosen in (None, f.chosen)]

    def _label_known(self, options: Options) -> list[Field]:
        """Returns the columns that neither an answer nor a header accounts for."""
        answers = dict.fromkeys(options.players, Role.PLAYER) | dict(options.roles)
        chosen = {names.identity(header): role for header, role in answers.items()}
        for each in self.fields.values():
            if role := chosen.get(names.identity(each.label)):
                lists_names = options.shape is Shape.BY_PLAYER and not each.holds_numbers
                each.role = Role.NAME if role is Role.PLAYER and lists_names else role
                each.chosen = True
        taken = {f.role for f in self.fields.values() if f.chosen} - {Role.NOTE, Role.EVENING}
        unknown = []
        for each in self._having(Role.IGNORED, chosen=False):
            role = each.known_role() if each.entries or self.is_history else Role.IGNORED
            if self.is_history and each.index < len(_HISTORY):
                is_detail = each.index >= headers.LEFT and cells.fold(each.typed) in headers.DETAILS
                role = _HISTORY[each.index] if each.index < 7 or is_detail else role
            if role is None:
                unknown.append(each)
            elif role not in taken or headers.is_seat(each.typed):
                each.role = role
        return unknown

    def _plain_shape(self) -> Shape:
        named = self._having(Role.NAME)
        is_scored = self._having(Role.TOTAL, Role.RANK, Role.EVENING)
        is_list = named and not is_scored and any(map(cells.is_list, named[0].entries))
        is_wide = self._having(*PEOPLE) or any(headers.is_seat(each.typed) for each in named)
        return Shape.BY_GAME if is_wide or is_list or not named else Shape.BY_PLAYER

    def _label_unknown(self, unknown: list[Field], options: Options) -> None:
        named = self._having(Role.NAME)
        seated = any(headers.is_seat(each.typed) for each in named) or len(named) > 1
        scored = bool(named and self._having(Role.TOTAL, Role.RANK))
        # Columns of names say who played, unless the person has said that the headers do.
        by_name = seated or (bool(named) and not options.shape)
        by_name |= scored and self.shape is Shape.ROUNDS
        by_header = self.shape is not Shape.BY_PLAYER and not by_name and not options.players
        for each in unknown:
            each.role = Role.PLAYER if by_header and each.holds_numbers else Role.IGNORED
            is_plain = each.role is Role.PLAYER and headers.is_plain_name(each.typed)
            is_settled = options.shape or (options.players and each.holds_numbers)
            each.in_doubt = not (is_plain or is_settled)
        # Headers that are names, and a column of names, cannot both say who played.
        beside = (Role.NAME, Role.TOTAL, Role.RANK, Role.TEAM, Role.EVENING)
        unused = PEOPLE if self.shape is Shape.BY_PLAYER else beside
        for each in self._having(*unused) if self._having(*PEOPLE) else ():
            each.role = Role.IGNORED
            each.in_doubt = not (options.shape or options.players or each.chosen)

    def all(self, *roles: Role) -> list[Field]:
        return [each for role in roles for each in self._by_role.get(role, ())]

    def columns(self, role: Role) -> list[int]:
        return [each.index for each in self.all(role)]

    def column(self, role: Role) -> int | None:
        return self._by_role[role][0].index if role in self._by_role else None

    def get(self, row: Row, role: Role) -> str:
        return row.get(self.column(role))

    def filled(self, row: Row, *roles: Role) -> dict[int, str]:
        return {n: text for n, text in row.cells.items() if self.fields[n].role in roles}

    def headed(self, known: frozenset[str]) -> list[Field]:
        """The columns with one of these headers, unless the person has labelled them."""
        return [f for f in self.fields.values() if cells.fold(f.typed) in known and not f.chosen]

    def cell(self, row: Row, column: int | None) -> Cell:
        return Cell(row.line, "" if column is None else self.fields[column].label, row.get(column))

    def date(self, row: Row) -> Cell:
        for column in self.filled(row, Role.EVENING):
            return self.cell(self.header, column if dates.spell(self.header.get(column)) else None)
        return self.cell(row, self.column(Role.DATE))

    def time(self, row: Row) -> time | None:
        return dates.time_in(self.get(row, Role.TIME) or self.date(row).text)

    def team(self, row: Row) -> str:
        text = self.get(row, Role.TEAM)
        return "" if cells.is_dash(text) else text.casefold()

    def won(self, row: Row) -> bool | None:
        return cells.won(self.get(row, Role.WINNER)) if self.shape is Shape.BY_PLAYER else None

    def winners(self, rows: Rows) -> list[Cell]:
        """The cells that name them. The winner of a round is not the winner of the game."""
        found = [self.cell(row, self.column(Role.WINNER)) for row in rows if self.won(row) is None]
        return [] if self.shape is Shape.ROUNDS else [c for c in found if not cells.is_dash(c.text)]

    def detail(self, row: Row, column: int) -> str:
        field = self.fields.get(column)
        return row.get(column) if field and field.role is Role.DETAIL else ""

    def flag(self, row: Row, column: int) -> bool | None:
        return cells.won(self.detail(row, column))

    def scores(self, row: Row) -> dict[int, int]:
        found = {}
        for column, text in self.filled(row, Role.PLAYER).items():
            with suppress(Refusal):
                found[column] = cells.read_score(text, self.marks)
        return found

    def left_out(self, row: Row, reason: Phrase) -> LeftOut:
        return LeftOut(self.sheet, row.line, row.text, reason)

    @cached_property
    def seats(self) -> list[int]:
        """The columns of names. The winners' is one of them if the others name who lost."""
        named = self.all(Role.NAME)
        lost = [f for f in named if cells.fold(f.typed) in headers.LOSERS]
        lost += [f for f in named if (headers.place_of(f.typed) or 1) > 1]
        with_winner = self.all(Role.WINNER)[:1] if named and len(lost) == len(named) else []
        return sorted(each.index for each in with_winner + named)

    @cached_property
    def marks(self) -> set[str]:
        scored = self.all(Role.TOTAL, Role.PLAYER, Role.EVENING)
        return cells.thousands_marks([text for each in scored for text in each.values])


def _fields(header: Row, rows: Rows) -> dict[int, Field]:
    values: dict[int, list[str]] = {column: [] for column in header.cells}
    for row in rows:
        for column, text in row.cells.items():
            values.setdefault(column, []).append(text)
    fields, taken = {}, set()
    for column in sorted(values):
        label = cells.shown(header.get(column)) or letter(column)
        if names.identity(label) in taken:
            label = f"{label} ({letter(column)})"
        taken.add(names.identity(label))
        fields[column] = Field(column, header.get(column), label, values[column])
    return fields
