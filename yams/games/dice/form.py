"""Reading a mark from a form, by the rules of the sheet."""

import re

from msgspec.structs import replace

from yams.games.dice import rolling, throws
from yams.games.dice.column import TYPED_POINTS, Mark, ScoredColumn
from yams.games.dice.score import DiceSheet
from yams.games.engine.fields import Fields
from yams.games.engine.seats import read_player
from yams.phrases import Missing, Refusal
from yams.rules import BOXES, UPPER, results

RESULTS = ("choice", "points", "dice")  # an entry gives one of these fields
ALIKE_CHOICE = "alike-"  # "alike-4" is the scorekeeper saying that five 4s were rolled
ROLL_CHOICE = "roll-"  # "roll-55521" keeps the dice of a box that is being changed


def read_place(sheet: DiceSheet, fields: Fields) -> Mark:
    """The box that a form points at, as a mark with nothing in it."""
    if place := fields.text("place"):
        column_text, _, box_text = place.partition(".")
        fields = fields.plus(column=column_text, box=box_text)
    seat = read_player(sheet, fields, "seat").seat
    column = fields.number("column") if fields.text("column") else 0
    if column is None or not 0 <= column < len(sheet.rules.columns):
        raise Refusal("This sheet has no such column.", "column")
    if not (box := fields.text("box")):
        if read_dice(fields.text("dice")) or rolling.waiting(sheet, seat):
            raise Missing("Pick a box.", "box")
        raise Missing("Tap the five dice, then pick a box.", "box")
    if box not in sheet.rules.boxes:
        raise Refusal("This sheet has no such box.", "box")
    return Mark(seat, column, box)


def read_dice(typed: str) -> str | None:
    dice = re.sub(r"[\s,-]", "", typed)
    return dice if re.fullmatch("[1-6]{5}", dice) else None


def read_mark(sheet: DiceSheet, fields: Fields) -> Mark:
    place = read_place(sheet, fields)
    column = sheet.score.column_of(place)
    if fields.flag("replace"):
        if place.box not in column.cells:
            raise Refusal("This box is empty, so there is nothing to change.")
    else:
        check_open(sheet, place)
    mark = _read_rolled(sheet, fields, place) or _read_result(
        sheet, fields, replace(place, first=fields.flag("first"))
    )
    check_joker(column, mark)
    return mark


def _read_rolled(sheet: DiceSheet, fields: Fields, place: Mark) -> Mark | None:
    """The mark that dice on the screen make here, if any. The form may only repeat them."""
    if old := sheet.score.column_of(place).cells.get(place.box):
        if old.mark.turn is not None:
            raise Refusal(
                "These dice were rolled on the screen. Erase this box to put them in another, "
                "or to clear them."
            )
        return None
    if not (turn := rolling.waiting(sheet, place.seat)):
        return None
    typed = [(name, text) for name in RESULTS for text in fields.filled(name)]
    if any(
        name != "dice" or sorted(read_dice(text) or "") != sorted(turn.dice) for name, text in typed
    ):
        raise Refusal(
            "%(name)s rolled %(dice)s on the screen. Pick a box for these dice, "
            "or have the scorekeeper clear them.",
            name=sheet.players[place.seat].label,
            dice=" ".join(turn.dice),
        )
    return rolling.mark_of(sheet, turn, place.column, place.box)


def is_possible(sheet: DiceSheet, mark: Mark) -> bool:
    rules = sheet.rules
    return (
        mark.seat < len(sheet.players)
        and mark.column < len(rules.columns)
        and mark.box in rules.boxes
        and [mark.choice, mark.points, mark.dice].count(None) == 2
        and (not mark.choice or mark.choice in results(rules, mark.box))
        and ((mark.turn, mark.rolls) == (None, None) or _was_rolled(sheet, mark))
    )


def _was_rolled(sheet: DiceSheet, mark: Mark) -> bool:
    turn = None if mark.turn is None else throws.rolled(sheet).get(mark.turn)
    return turn is not None and mark == rolling.mark_of(sheet, turn, mark.column, mark.box)


def check_turn(sheet: DiceSheet, fields: Fields) -> None:
    place = read_place(sheet, fields)
    if sheet.turn is None or sheet.turn == place.seat:
        return
    if fields.flag("anyway") or fields.flag("replace"):
        return
    check_open(sheet, place)  # if the box cannot be filled at all, say that first
    raise Refusal(
        "It is %(name)s’s turn. Choose “Write anyway” to write for %(other)s.",
        name=sheet.players[sheet.turn].label,
        other=sheet.players[place.seat].label,
    )


def _check_order(column: ScoredColumn, box: str) -> None:
    if box in column.next_boxes:
        return
    due = BOXES[column.next_boxes[0]]
    if column.kind.order == "down":
        raise Refusal("This column is filled from top to bottom: %(box)s is next.", box=due)
    raise Refusal("This column is filled from bottom to top: %(box)s is next.", box=due)


def check_joker(column: ScoredColumn, mark: Mark) -> None:
    old = column.cells.get(mark.box)
    if old and old.mark.roll == mark.roll:
        return  # these dice were allowed when they were written
    forced = column.before(mark.box).forced_boxes(mark.roll) if mark.roll else None
    if not forced or mark.box in forced:
        return
    if mark.turn is not None:
        raise Refusal(
            "Joker rule: five alike go in their upper box if it is open, else in a lower box."
        )
    if forced[0] in UPPER:
        raise Refusal(
            "Joker rule: these five alike go in %(box)s while it is open. "
            "To get round it, type the points.",
            box=BOXES[forced[0]],
        )
    raise Refusal(
        "Joker rule: these five alike go in a lower box while one is open. "
        "To get round it, type the points."
    )


def check_open(sheet: DiceSheet, place: Mark) -> None:
    player, column = sheet.players[place.seat], sheet.score.column_of(place)
    if cell := column.cells.get(place.box):
        raise Refusal(
            "%(name)s already has %(points)s in %(box)s. Tap that box to change it.",
            name=player.label,
            points=cell.points,
            box=BOXES[place.box],
        )
    if player.left:
        raise Refusal("%(name)s has left the game.", name=player.label)
    _check_order(column, place.box)


def _dice_of(choice: str) -> str:
    if choice.startswith(ALIKE_CHOICE):
        return choice.removeprefix(ALIKE_CHOICE) * 5
    return choice.removeprefix(ROLL_CHOICE)


def _read_result(sheet: DiceSheet, fields: Fields, place: Mark) -> Mark:
    given = [name for name in RESULTS for _ in fields.filled(name)]
    if not given:
        raise Missing("Pick a result.", "choice")
    if len(given) > 1:
        raise Refusal("Give one result: a choice, the dice or the points.", "choice")
    typed = fields.text(given[0])
    if given == ["points"]:
        if (points := fields.number("points")) not in TYPED_POINTS:
            raise Refusal("Points are a whole number from 0 to 999.", "points")
        return replace(place, points=points)
    if given == ["dice"] or typed.startswith((ALIKE_CHOICE, ROLL_CHOICE)):
        if not (dice := read_dice(typed if given == ["dice"] else _dice_of(typed))):
            raise Refusal("A roll is five dice from 1 to 6, such as 55521.", "dice")
        return replace(place, dice=dice)
    choice = fields.number("choice")
    if choice != 0 and choice not in results(sheet.rules, place.box):
        raise Refusal("No roll gives that in %(box)s.", "choice", box=BOXES[place.box])
    return replace(place, choice=choice)
