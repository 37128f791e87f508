"""A first pass over a workbook's XML, which keeps no grid.

calamine allocates each sheet as a full rectangle, with every repeated row and text written out, so
a file of a few kilobytes can ask for gigabytes. This pass refuses such a file. It also finds the
cells that calamine reads as empty, which would pass for an absent player, and the hidden columns.
"""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass, field

from yams.imports.files import limits

_REFERENCE = re.compile(r"([A-Z]+)(\d+)")

Corner = tuple[int, int]  # a row and a column


@dataclass
class Survey:
    """Rows and columns count from 0."""

    is_ods: bool = False  # then calamine does not tell the merged cells, and `merged` does
    height: int = 0
    width: int = 0
    # Errors such as #REF!, and formulas saved without their value, by row and column.
    unread: dict[tuple[int, int], str] = field(default_factory=dict)
    merged: list[tuple[Corner, Corner]] = field(default_factory=list)  # the first cell and the last
    hidden_columns: set[int] = field(default_factory=set)

    def hide(self, start: int, stop: int) -> None:
        self.hidden_columns.update(range(max(start, 0), min(stop, limits.MAX_COLUMNS)))


class Surveyor(ABC):
    """Receives a parser's events, and holds the whole workbook to the limits."""

    def __init__(self) -> None:
        self.sheets: dict[str, Survey] = {}
        self.sheet = Survey()
        self.row = self.column = 0
        self.text: list[str] = []
        self.cell: dict[str, str] = {}
        self._rows = self._characters = self._earlier_area = 0

    @abstractmethod
    def start(self, tag: str, attributes: dict[str, str]) -> None: ...

    @abstractmethod
    def end(self, tag: str) -> None: ...

    def read(self, text: str) -> None:
        self.text.append(text)

    def taken(self) -> str:
        text = "".join(self.text)
        self.text.clear()
        return text

    def begin_sheet(self, name: str) -> None:
        self._earlier_area += self.sheet.height * self.sheet.width
        self.sheet = self.sheets[name] = Survey()
        self.row = self.column = 0

    def count(self, characters: int, down: int = 1, across: int = 1) -> None:
        """Counts the current cell, which holds something, and its repetitions."""
        sheet = self.sheet
        self._characters += characters * down * across
        limits.check_unpacked(self._characters)
        if self.row + down > sheet.height or self.column + across > sheet.width:
            self._rows += down if self.row + down > sheet.height else 0
            sheet.height = max(sheet.height, self.row + down)
            sheet.width = max(sheet.width, self.column + across)
            limits.check_rows(self._rows)
            area = self._earlier_area + sheet.height * sheet.width
            limits.check_cells(area, sheet.height, sheet.width)


class XlsxSurveyor(Surveyor):
    """Reads the list of sheets and the shared texts, and then each sheet."""

    def __init__(self) -> None:
        super().__init__()
        self.relations: dict[str, str] = {}  # from a sheet's name to an id
        self.targets: dict[str, str] = {}  # from that id to a file
        self._shared_lengths: list[int] = []
        self._never_calculated = False
        self._value = ""
        self._formula: str | None = None

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "c":
            self.cell, self._value, self._formula = attributes, "", None
            self.text.clear()
            if reference := _REFERENCE.fullmatch(attributes.get("r", "").upper()):
                self.row, self.column = int(reference[2]) - 1, _column(reference[1])
        elif tag == "row":
            self.row, self.column = int(attributes.get("r", self.row + 1)) - 1, 0
        elif tag == "col" and attributes.get("hidden") in ("1", "true"):
            self.sheet.hide(int(attributes["min"]) - 1, int(attributes["max"]))
        elif tag == "sheet":
            ids = [value for name, value in attributes.items() if name.endswith(":id")]
            self.relations[attributes["name"]] = ids[0]
        elif tag == "Relationship":
            self.targets[attributes["Id"]] = attributes["Target"]
        elif tag == "calcPr":
            self._never_calculated = attributes.get("fullCalcOnLoad") in ("1", "true")

    def end(self, tag: str) -> None:
        if tag in ("v", "is"):
            self._value = self.taken().strip()
        elif tag == "c":
            self._end_cell()
            self.column += 1
        elif tag == "f":
            self._formula = self.taken().strip()
        elif tag == "row":
            self.row += 1
        elif tag == "si":
            self._shared_lengths.append(len(self.taken()))

    def _end_cell(self) -> None:
        kind, value = self.cell.get("t"), self._value
        if not value and self._formula is None:
            return
        self.count(self._shared_lengths[int(value)] if kind == "s" and value else len(value))
        # Programs that calculate nothing save a formula with no value, or with 0.
        missing = (not value and kind != "str") or (value == "0" and self._never_calculated)
        if kind == "e":
            self.sheet.unread[self.row, self.column] = value
        elif self._formula is not None and missing:
            self.sheet.unread[self.row, self.column] = f"={self._formula}"


def _column(letters: str) -> int:
    number = 0
    for letter in letters[:7]:
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1


class OdsSurveyor(Surveyor):
    def __init__(self) -> None:
        super().__init__()
        self._down = 1
        self._spaces = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag in ("table-cell", "covered-table-cell"):
            self.cell, self._spaces = attributes, 0
            self.text.clear()
        elif tag == "table-row":
            self.column, self._down = 0, _times(attributes, "table:number-rows-repeated")
        elif tag == "table-column":
            first = self.column
            self.column += _times(attributes, "table:number-columns-repeated")
            if attributes.get("table:visibility", "visible") != "visible":
                self.sheet.hide(first, self.column)
        elif tag == "s":
            self._spaces += _times(attributes, "text:c")
        elif tag == "table":
            self.begin_sheet(attributes.get("table:name", ""))
            self.sheet.is_ods = True

    def end(self, tag: str) -> None:
        if tag in ("table-cell", "covered-table-cell"):
            self._end_cell()
        elif tag == "table-row":
            self.row += self._down
        elif tag in ("annotation", "frame", "custom-shape"):  # attached to a cell, and not in it
            self.text.clear()

    def _end_cell(self) -> None:
        cell, text = self.cell, self.taken().strip()
        across = _times(cell, "table:number-columns-repeated")
        has_value = any(name.startswith("office:") for name in cell)
        formula = cell.get("table:formula", "")
        if has_value or formula or text:
            size = len(text) + len(cell.get("office:string-value", "")) + self._spaces
            self.count(size, self._down, across)
            if cell.get("calcext:value-type") == "error":
                self._note(text, across)
            elif not has_value:
                self._note(text or formula.removeprefix("of:"), across)
            first = self.row, self.column
            last = (
                self.row + _times(cell, "table:number-rows-spanned") - 1,
                self.column + _times(cell, "table:number-columns-spanned") - 1,
            )
            if last != first:
                self.sheet.merged += [
                    ((self.row + down, self.column), (last[0] + down, last[1]))
                    for down in range(self._down)
                ]
        self.column += across

    def _note(self, text: str, across: int) -> None:
        for row in range(self.row, self.row + self._down):
            for column in range(self.column, self.column + across):
                self.sheet.unread[row, column] = text


def _times(attributes: dict[str, str], name: str) -> int:
    return max(1, int(attributes.get(name, 1)))
