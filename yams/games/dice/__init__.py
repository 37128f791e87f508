"""Yams and its relatives: five dice, and a column of boxes for each player."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from msgspec import convert
from msgspec.structs import asdict

from yams.games.dice import dialogs, form, house_rules, rolling, rolls, variants
from yams.games.dice.calculation import Calculation, calculate
from yams.games.dice.column import Mark, in_order
from yams.games.dice.filling import Filling, may_be_new_roll
from yams.games.dice.outlook import Outlook
from yams.games.dice.score import (
    DiceScore,
    DiceSheet,
    Grid,
    cell_of,
    erased_marks,
    facts,
    feat,
    grid,
    progress,
    score,
)
from yams.games.dice.throws import Clear, Roll, RolledTurn, rolled
from yams.games.dice.variants import column_titles
from yams.games.engine import moves
from yams.games.engine.fields import Fields
from yams.games.engine.protocol import Entry, Facts, Json, Row, Scorer, Variant
from yams.phrases import Phrase, Refusal, phrase
from yams.rules import BOXES, FACES, JOKERS, ORDERS, PRESETS, UPPER, Rules


class Dice(Scorer[Rules, Mark, DiceScore, DiceSheet]):
    kind = "yams"
    title = phrase("Yams")
    rules_type = Rules
    seats = range(1, 13)
    templates = kind
    script = "dice"
    emblem = "logo"
    rules_stay_open = False
    open_ended = False
    has_starts = False  # a latecomer catches up by playing
    has_coach = True
    facts_by_variant = True
    custom_actions = (Roll, Clear)
    custom_moves = {"roll": rolls.roll_at_random, "clear": rolls.clear}  # noqa: RUF012

    # The templates read these attributes.
    boxes = BOXES
    upper_boxes = UPPER
    faces = FACES
    orders = ORDERS
    jokers = JOKERS
    presets = PRESETS
    rule_numbers = house_rules.NUMBERS
    most_columns = house_rules.MOST_COLUMNS

    def read_rules(self, fields: Fields) -> Json:
        return asdict(house_rules.read_rules(fields))

    def rule_fields(self, rules: Rules) -> Fields:
        return house_rules.rule_fields(rules)

    def variant(self, rules: Rules) -> Variant:
        return variants.variant(rules)

    def rules_as_typed(self, fields: Fields) -> Fields:
        return house_rules.as_typed(fields)

    def has_house_rules(self, form: Fields) -> bool:
        return house_rules.has_house_rules(form)

    def ending(self, rules: Rules) -> object:
        return rules.boxes, rules.columns

    def takes_turns(self, rules: Rules) -> bool:
        return True

    def usual_table(self, rules: Rules) -> int:
        return 5

    def read_entry(self, sheet: DiceSheet, fields: Fields) -> tuple[str, Json]:
        mark = form.read_mark(sheet, fields)
        return mark.slot, {name: value for name, value in asdict(mark).items() if value is not None}

    def read_moved_from(self, sheet: DiceSheet, fields: Fields) -> str | None:
        moved = form.read_filling(sheet, fields).moved
        return moved.slot if moved else None

    def may_stand_for(self, erased: Mark, new: Mark) -> bool:
        return new.turn in (None, erased.turn)

    def check_turn(self, sheet: DiceSheet, fields: Fields) -> None:
        form.check_turn(sheet, fields)

    def is_repeat(self, sheet: DiceSheet, fields: Fields) -> bool:
        """Two phones both write a turn down when a player and the scorekeeper have no network."""
        corrects = fields.flag("replace") or fields.text("moved_from")
        if corrects or not fields.any_filled(("box", "place")):
            return False
        try:
            entry = sheet.entry_from(moves.write_in_any_turn(sheet, fields.plus(replace=1)))
        except Refusal:
            return False
        held, shown = sheet.entry_in(entry.slot), sheet.showing(entry)
        return held is not None and self.describe(sheet, held) == self.describe(shown, entry)

    def read_slot(self, sheet: DiceSheet, fields: Fields) -> str:
        return form.read_place(sheet, fields).slot

    def load_entry(self, rules: Rules, stored: Json) -> Mark:
        return convert(stored, Mark)

    def fits(self, sheet: DiceSheet, entry: Entry[Mark]) -> bool:
        return form.is_possible(sheet, entry.value) and entry.slot == entry.value.slot

    def score(self, sheet: DiceSheet) -> DiceScore:
        return score(sheet)

    def describe(self, sheet: DiceSheet, entry: Entry[Mark]) -> Phrase:
        mark, cell = entry.value, cell_of(sheet, entry)
        points = f"{cell.points} + {cell.extra}" if cell.extra else cell.points
        return phrase(
            "%(name)s · %(box)s · %(points)s",
            name=sheet.players[mark.seat].label,
            box=self.box_title(sheet.rules, mark),
            points=points or phrase("crossed out"),
        )

    def column_titles(self, rules: Rules) -> list[Phrase]:
        return column_titles(rules.columns)

    def box_title(self, rules: Rules, mark: Mark) -> Phrase:
        """The title of a mark's box, with its column if the sheet has several."""
        if len(rules.columns) == 1:
            return BOXES[mark.box]
        column = column_titles(rules.columns)[mark.column]
        return phrase("%(box)s (%(column)s)", box=BOXES[mark.box], column=column)

    def in_column(self, rules: Rules, index: int, title: Phrase) -> Phrase:
        """A label in a spreadsheet. Formulas may look it up, so its column stays a number."""
        if len(rules.columns) == 1:
            return title
        return phrase("%(box)s, column %(n)s", box=title, n=index + 1)

    def grid(self, sheet: DiceSheet, seats: Iterable[int]) -> Grid:
        return grid(sheet, seats)

    def on_screen(self, sheet: DiceSheet) -> RolledTurn | None:
        """The dice that the player whose turn it is has rolled, and has yet to write."""
        return rolling.waiting(sheet, sheet.turn)

    def rolls_on_screen(self, sheet: DiceSheet) -> bool:
        """Whether the tray is out: dice lie in it, or a player's latest turn was rolled there."""
        if sheet.over or not rolled(sheet):
            return False
        if isinstance(sheet.last, Clear):
            return True  # to say so
        latest = {entry.value.seat: entry.value.turn for entry in sheet.entries}
        rolled_last = any(latest.get(player.seat) is not None for player in sheet.playing)
        return rolled_last or self.on_screen(sheet) is not None

    def filling_orders(self, rules: Rules) -> list[list[int]]:
        """For each column, its lines in the order they must be filled. Empty if it is free."""
        lines = list(range(len(rules.boxes)))
        return [in_order(column, lines) for column in rules.columns]

    def undoing(self, sheet: DiceSheet) -> list[tuple[int | str, ...]]:
        """Each box that an undo changes: its seat, column and name, then any points put back."""
        before, after, *_ = sheet.steps[-1]
        boxes: list[tuple[int | str, ...]] = []
        if after and not (before and before.slot == after.slot):
            boxes.append((after.value.seat, after.value.column, after.value.box))
        if before:
            mark = before.value
            boxes.append((mark.seat, mark.column, mark.box, cell_of(sheet, before).points))
        return boxes

    def erased_slots(self, sheet: DiceSheet) -> dict[str, bool]:
        """The slots that keep an erased entry's place, and whether each may take a new roll."""
        return {mark.slot: may_be_new_roll(sheet, mark) for mark in erased_marks(sheet)}

    def rewards_after_crossed_yacht(self, sheet: DiceSheet) -> bool:
        return dialogs.rewards_after_crossed_yacht(sheet)

    def moments(self, sheet: DiceSheet, entry: Entry[Mark]) -> Mapping[int, Phrase]:
        title = feat(sheet.score.column_of(entry.value), entry.value.box)
        return {entry.value.seat: title} if title else {}

    def round_ended_by(self, sheet: DiceSheet, entry: Entry[Mark]) -> Sequence[Entry[Mark]]:
        filled = Counter(each.value.seat for each in sheet.entries)
        if any(filled[player.seat] != filled[entry.value.seat] for player in sheet.playing):
            return ()
        latest = {each.value.seat: each for each in sheet.entries}
        return [latest[player.seat] for player in sheet.playing]

    def progress(self, sheet: DiceSheet) -> list[list[int]]:
        return progress(sheet)

    def rows(self, sheet: DiceSheet) -> list[Row]:
        rules = sheet.rules
        rows: list[Row] = []
        for index, kind in enumerate(rules.columns):
            columns = [own[index] for own in sheet.score.columns]
            lines: list[tuple[Phrase, Row]] = []
            for box in rules.boxes:
                cells = [column.cells.get(box) for column in columns]
                lines.append((BOXES[box], [cell.points if cell else None for cell in cells]))
                if box == "sixes" and rules.bonus:
                    lines.append((phrase("Bonus"), [column.bonus for column in columns]))
            if rules.extra_five:
                lines.append((phrase("Further Yachts"), [column.extra for column in columns]))
            if len(rules.columns) > 1 or kind.times > 1:
                title = phrase("Subtotal × %(n)s", n=kind.times)
                lines.append((title, [column.total for column in columns]))
            rows += [[self.in_column(rules, index, title), *row] for title, row in lines]
        return rows

    def facts(self, sheet: DiceSheet, seat: int) -> Facts:
        return facts(sheet, seat)

    def dialog(self, sheet: DiceSheet, fields: Fields) -> dialogs.Dialog:
        return dialogs.dialog(sheet, fields)

    def calculation(self, sheet: DiceSheet, entry: Entry[Mark]) -> Calculation:
        return calculate(Filling(sheet, entry.value, entry.order), entry.value)

    def outlook(self, sheet: DiceSheet, seat: int) -> Outlook:
        return Outlook.of(sheet.score.columns[seat])

    def kit(self, sheet: DiceSheet) -> tuple[DiceSheet, list[Fields]]:
        return dialogs.kit(sheet)
