"""A section with a role for each column, and with the rows that may hold games."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from yams import names
from yams.imports.reading import LeftOut, Role
from yams.imports.shapes import cells, dates, guessing, words
from yams.imports.shapes.grid import Row, Section, letter
from yams.imports.shapes.guessing import Field
from yams.phrases import Phrase, phrase

# How every history.csv starts, in English and in French.
_OWN_HEADERS = ("no date game name total rank win", "no date jeu nom total rang victoire")
_OWN_ROLES = (
    *(Role.MATCH, Role.DATE, Role.GAME, Role.NAME, Role.TOTAL, Role.RANK, Role.WINNER),
    *(Role.TEAM, Role.NOTE),
)


class Shape(Enum):
    ROW_FOR_EACH_GAME = auto()
    ROW_FOR_EACH_PLAYER = auto()  # of each game
    COLUMN_FOR_EACH_EVENING = auto()


@dataclass
class Layout:
    sheet: str
    header: Row
    fields: list[Field]
    rows: list[Row]
    left_out: list[LeftOut]
    is_own_history: bool

    @cached_property
    def _by_role(self) -> dict[Role, list[Field]]:
        return {role: guessing.having(self.fields, role) for role in Role}

    @cached_property
    def by_index(self) -> dict[int, Field]:
        return {field.index: field for field in self.fields}

    def all(self, role: Role) -> list[Field]:
        return self._by_role[role]

    def column(self, role: Role) -> int | None:
        return self.all(role)[0].index if self.all(role) else None

    def filled(self, row: Row, role: Role) -> dict[int, str]:
        return {n: text for n, text in row.cells.items() if self.by_index[n].role is role}

    @cached_property
    def name_columns(self) -> list[Field]:
        return guessing.name_columns(self.fields)

    @cached_property
    def shape(self) -> Shape:
        named = self.all(Role.NAME)
        if self.all(Role.EVENING):
            return Shape.COLUMN_FOR_EACH_EVENING
        if self.all(Role.PLAYER) or len(self.name_columns) > 1:
            return Shape.ROW_FOR_EACH_GAME
        has_figures = self.all(Role.TOTAL) or self.all(Role.RANK)
        if (
            named
            and not has_figures
            and (named[0].says(words.LOSERS) or named[0].share(cells.is_list) > 0.5)
        ):
            return Shape.ROW_FOR_EACH_GAME
        return Shape.ROW_FOR_EACH_PLAYER

    @property
    def date_texts(self) -> list[str]:
        in_headers = [field.typed for field in self.all(Role.EVENING)]
        return in_headers + [text for field in self.all(Role.DATE) for text in field.values]

    @property
    def is_standings(self) -> bool:
        """Whether it adds up each player's games, and does not list them."""
        return (
            self.shape is Shape.ROW_FOR_EACH_PLAYER
            and bool(self.all(Role.NAME))
            and not (self.all(Role.DATE) or self.all(Role.MATCH) or self.all(Role.GAME))
            and any(field.says(words.COUNTS) and not field.chosen for field in self.fields)
        )

    @property
    def doubt(self) -> Phrase | None:
        """Why its columns cannot be read as they are."""
        named, totals, ranks = map(self.all, (Role.NAME, Role.TOTAL, Role.RANK))
        if not named and (self.all(Role.EVENING) or not self.all(Role.PLAYER)):
            return phrase("Which column has the names, or which columns are players?")
        if self.shape is Shape.COLUMN_FOR_EACH_EVENING:
            return self._doubt_about_wins()
        if self.shape is Shape.ROW_FOR_EACH_GAME:
            if not self.all(Role.PLAYER) and {len(totals), len(ranks)} - {
                0,
                len(self.name_columns),
            }:
                return phrase("Several columns could hold the names. Which one does?")
            return self._doubt_about_rounds()
        if len(totals) > 1 or not (totals or ranks or self.all(Role.WINNER)):
            return phrase("Which column has the totals, the places or the winners?")
        if len(ranks) > 1:
            return phrase("Several columns could hold the places. Which one does?")
        return None

    def _doubt_about_wins(self) -> Phrase | None:
        for field in self.fields:
            if (
                field.says(words.WINS)
                and not field.chosen
                and all(
                    row.get(field.index) == str(_sum(self.filled(row, Role.EVENING)))
                    for row in self.rows
                )
            ):
                return phrase(
                    "This sheet counts wins, and does not say who played each game. "
                    "Import the history, which has a row for each player of each game."
                )
        return None

    def _doubt_about_rounds(self) -> Phrase | None:
        if self.all(Role.DATE) or any(field.chosen for field in self.all(Role.MATCH)):
            return None
        ending = [cells.fold(left.text).partition(" ")[0] for left in self.left_out[-2:]]
        is_own_sheet = ending in (["total", "rank"], ["total", "rang"])
        if is_own_sheet or any(field.says(words.ROUNDS) for field in self.all(Role.MATCH)):
            return phrase(
                "This looks like the sheet of one game. Add its result by hand or, "
                "if each row is a whole game, say which column numbers the games."
            )
        return None


def _sum(texts: Mapping[int, str]) -> int:
    return sum(int(text) for text in texts.values() if text.isdecimal() and len(text) < 9)


def lay_out(section: Section, chosen: Mapping[str, Role]) -> Layout:
    """`chosen` is by `names.identity` of a column's label."""
    header = section.header
    is_own = cells.fold(" ".join(header.get(column) for column in range(7))) in _OWN_HEADERS
    roles = {column: words.role_of(text) for column, text in header.cells.items()}
    labels = _label_columns(section.rows, roles)
    rows, left_out = [], []
    for row in section.rows:
        if reason := _why_no_game(row, roles, labels, is_own):
            left_out.append(LeftOut(section.sheet, row.line, row.text, reason))
        else:
            rows.append(row)
    fields = _fields(header, rows)
    for field in fields:
        if role := chosen.get(names.identity(field.label)):
            field.role, field.chosen = role, True
        elif (
            is_own
            and field.index < len(_OWN_ROLES)
            and (field.index < 7 or roles.get(field.index) is _OWN_ROLES[field.index])
        ):
            field.role, field.chosen = _OWN_ROLES[field.index], True
    guessing.guess(fields, rows)
    return Layout(section.sheet, header, fields, rows, left_out, is_own)


def _fields(header: Row, rows: list[Row]) -> list[Field]:
    values: dict[int, list[str]] = {column: [] for column in header.cells}
    for row in rows:
        for column, text in row.cells.items():
            values.setdefault(column, []).append(text)
    fields, taken = [], set()
    for column in sorted(values):
        label = cells.shortened(header.get(column)) or letter(column)
        if names.identity(label) in taken:
            label = f"{label} ({letter(column)})"
        taken.add(names.identity(label))
        fields.append(Field(column, header.get(column), label, values[column]))
    return fields


def _label_columns(rows: list[Row], roles: Mapping[int, Role | None]) -> set[int]:
    """Those that date or number the games, where a word such as `Max` is nobody's name."""
    columns = {column for column, role in roles.items() if role is Role.DATE}
    if first := next((row for row in rows if len(row.cells) > 1), None):
        column, text = next(iter(first.cells.items()))
        if dates.is_date(text) or words.is_numbered(text):
            columns.add(column)
        elif roles.get(column) is Role.DATE and cells.fold(text).isalpha():
            columns.discard(column)  # `Date` may also head the names, with the dates beside it
    return {column for column in columns if roles.get(column) is not Role.NAME}


def _why_no_game(
    row: Row, roles: Mapping[int, Role | None], labels: set[int], is_own: bool
) -> Phrase | None:
    texts = row.cells.values()
    if all(cells.is_dash(text) or cells.fold(text) in cells.UNITS for text in texts):
        return phrase("It holds no score.")
    for column, text in row.cells.items():
        role = roles.get(column)
        if text.isdecimal() or role is Role.NOTE or (is_own and role is not Role.MATCH):
            continue
        under_date = role is Role.DATE and cells.fold(text).startswith("total")
        if (
            under_date
            or (column in labels and words.is_statistic(text))
            or (
                words.is_summary(text) and (role is Role.NAME or not any(map(dates.is_date, texts)))
            )
        ):
            return phrase("A row of totals is not a game.")
    return None
