"""A points sheet with named rows, for a game that is counted at the end."""

from itertools import accumulate
from typing import NamedTuple

from msgspec import convert, to_builtins

from yams import names
from yams.games.engine import sums
from yams.games.engine.fields import Fields
from yams.games.engine.protocol import AnyScorer, Entry, Facts, Json, Row, Scorer, all_differ
from yams.games.engine.rounds.words import n_scores
from yams.games.points.any_title import AnyTitle
from yams.games.points.categories import averages
from yams.games.points.categories.form import Form
from yams.games.points.categories.grid import CategorySheet, Cell, Cells, Grid, fold, rows_of
from yams.games.points.entries import SCORES
from yams.games.points.presets import Rules, category_titles
from yams.phrases import Phrase, Refusal, joined, phrase

_FEW = 2  # Up to this many cells are each named in the line beside Undo.


class Calculation(NamedTuple):
    """An entry that need not be saved yet, and what it leads to."""

    cells: tuple[Cell, ...]
    totals: dict[int, int]  # of its seats; empty while they are hidden
    ends: bool


class Categories(AnyTitle, Scorer[Rules, Cells, Grid, CategorySheet]):
    templates = script = "categories"
    own_columns = True
    open_ended = has_starts = False

    category_titles = staticmethod(category_titles)  # for the templates

    def __init__(self, listed: AnyScorer) -> None:
        self._listed = listed

    # Its rules

    def for_rules(self, rules: Rules) -> AnyScorer:
        return self._listed.for_rules(rules)

    def check_new_rules(self, sheet: CategorySheet, rules: Rules) -> None:
        """Cells are stored by the number of their row, so a row that has some must not move."""
        old, new = (list(map(names.identity, each.categories)) for each in (sheet.rules, rules))
        if sheet.entries and not new:
            raise Refusal(
                "The categories can be cleared until the first entry. Undo back to it first.",
                "category",
            )
        for n in sorted({cell.round - 1 for entry in sheet.entries for cell in entry.value.cells}):
            if n >= len(new) or (new[n] != old[n] and (new[n] in old or old[n] in new)):
                raise Refusal(
                    "“%(name)s” has been scored, so it must stay on line %(n)s. You can rename it, "
                    "or add categories at the end.",
                    "category",
                    name=category_titles(sheet.rules)[n],
                    n=n + 1,
                )

    def ending(self, rules: Rules) -> object:
        return len(rules.categories)

    def hides_totals(self, rules: Rules) -> bool:
        return rules.hide_totals

    def takes_turns(self, rules: Rules) -> bool:
        return False

    # Its entries

    def read_entry(self, sheet: CategorySheet, fields: Fields) -> tuple[str, Json]:
        return self.read_slot(sheet, fields), to_builtins(Form(sheet, fields).entry())

    def read_slot(self, sheet: CategorySheet, fields: Fields) -> str:
        """No entry takes the place of another, so each has its position in the log."""
        return str(sheet.length)

    def read_blanks(self, sheet: CategorySheet, fields: Fields) -> Json | None:
        blanks: Json | None = to_builtins(Form(sheet, fields).blanks())
        return blanks

    def check_turn(self, sheet: CategorySheet, fields: Fields) -> None:
        """Cells are filled in any order."""

    def checks_own_age(self, fields: Fields) -> bool:
        return bool(fields.text("rows")) and fields.has("was")

    def load_entry(self, rules: Rules, stored: Json) -> Cells:
        return convert(stored, Cells)

    def corrects(self, old: Entry[Cells] | None, new: Cells) -> bool:
        return new.corrects

    def fits(self, sheet: CategorySheet, entry: Entry[Cells]) -> bool:
        cells, erases = entry.value.cells, entry.value.cells[0].score is None

        def is_sound(cell: Cell) -> bool:
            if erases:
                return entry.value.corrects and (cell.text, cell.score) == ("", None)
            is_tidy = cell.text == sums.tidy(cell.text) and cell.score is not None
            return is_tidy and cell.score in SCORES and cell.score == sums.value_of(cell.text)

        return (
            entry.slot == str(sheet.length)
            and all_differ([cell.place for cell in cells])
            and len({cell.seat if entry.value.by_player else cell.round for cell in cells}) == 1
            and all(cell.round in rows_of(sheet) and cell.seat in sheet.order for cell in cells)
            and all(map(is_sound, cells))
        )

    def dialog(self, sheet: CategorySheet, fields: Fields) -> Form:
        return Form(sheet, fields)

    def kit(self, sheet: CategorySheet) -> tuple[CategorySheet, list[Fields]]:
        player = Fields.of(by="player", seat=sheet.playing[0].seat)
        return sheet, [Fields.of(by="row", round=1), player]

    def calculation(self, sheet: CategorySheet, entry: Entry[Cells]) -> Calculation:
        shown, cells = sheet.showing(entry), entry.value.cells
        seats = () if sheet.totals_hidden else (cell.seat for cell in cells)
        totals = {seat: shown.score.totals[seat] for seat in seats}
        return Calculation(cells, totals, shown.over and not sheet.over)

    # Its sheet

    def score(self, sheet: CategorySheet) -> Grid:
        return fold(sheet)

    def next_line(self, sheet: CategorySheet, own_seats: list[int]) -> Form:
        """The scorekeeper's own column comes first. Then they go on as they did last."""
        unfinished = [p.seat for p in sheet.playing if p.seat not in sheet.score.finishers]
        new = [entry for entry in sheet.entries if entry.by is None and not entry.value.corrects]
        seats = [seat for seat in own_seats if seat in unfinished]
        if seats := seats or (unfinished if new and new[-1].value.by_player else []):
            return Form(sheet, Fields.of(seat=seats[0]))
        return Form(sheet, Fields.of(round=sheet.score.next_row or 1))

    def describe(self, sheet: CategorySheet, entry: Entry[Cells]) -> Phrase:
        return _in_words(sheet, entry.value, labelled=len(entry.value.cells) <= _FEW)

    def describe_in_full(self, sheet: CategorySheet, entry: Entry[Cells]) -> Phrase:
        return _in_words(sheet, entry.value, labelled=True)

    def round_ended_by(self, sheet: CategorySheet, entry: Entry[Cells]) -> list[Entry[Cells]]:
        """A category, if the sheet is filled row by row and none is left half done."""
        filled, row = sheet.score.filled, entry.value.cells[0].round
        if entry.value.by_player or any(place.row in sheet.score.open_rows for place in filled):
            return []
        return [each for each in sheet.entries if {c.round for c in each.value.cells} == {row}]

    def progress(self, sheet: CategorySheet) -> list[list[int]]:
        """Category by category, whatever the order in which they were filled."""
        return [
            list(
                accumulate(
                    (sheet.score.score_in(n, p.seat) or 0 for n in rows_of(sheet)), initial=0
                )
            )
            for p in sheet.players
        ]

    def rows(self, sheet: CategorySheet) -> list[Row]:
        return [
            [title, *(sheet.score.score_in(row, player.seat) for player in sheet.players)]
            for row, title in enumerate(category_titles(sheet.rules), 1)
        ]

    def facts(self, sheet: CategorySheet, seat: int) -> Facts:
        return averages.facts_of(sheet, seat)

    def outlook(self, sheet: CategorySheet, seat: int) -> list[Phrase] | None:
        hidden = phrase("The totals stay hidden until the last score.")
        return [hidden] if sheet.totals_hidden else None


def _in_words(sheet: CategorySheet, written: Cells, labelled: bool) -> Phrase:
    titles = category_titles(sheet.rules)
    pairs = [(titles[cell.round - 1], sheet.players[cell.seat].label) for cell in written.cells]
    line = pairs[0][written.by_player]
    if written.cells[0].score is None:
        return phrase("Erased: %(entry)s", entry=line)
    scores = (
        joined([pair[not written.by_player], cell.score], " ")
        for pair, cell in zip(pairs, written.cells, strict=True)
    )
    told = joined(scores) if labelled else n_scores(len(written.cells))
    words = phrase("%(what)s: %(value)s", what=line, value=told)
    return phrase("Changed to: %(entry)s", entry=words) if written.corrects else words
