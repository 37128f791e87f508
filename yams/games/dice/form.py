"""Reading a mark from a form, by the rules of the sheet."""

import re

from msgspec.structs import replace

from yams.games.dice import rolling, throws
from yams.games.dice.column import TYPED_POINTS, Mark, ScoredColumn
from yams.games.dice.filling import Filling
from yams.games.dice.score import DiceSheet
from yams.games.engine.fields import Fields
from yams.games.engine.protocol import Entry
from yams.games.engine.seats import out_of_turn, read_player
from yams.phrases import Missing, Refusal
from yams.rules import BOXES, UPPER, only_five_alike, results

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


def read_source(sheet: DiceSheet, fields: Fields) -> Entry[Mark] | None:
    """The entry that `moved_from` names, by its column and box: "0.fours"."""
    if not (place := fields.text("moved_from")):
        return None
    if not (entry := sheet.entry_in(read_place(sheet, fields.plus(place=place)).slot)):
        raise _nothing_to_change()
    return entry


def _nothing_to_change() -> Refusal:
    return Refusal("This box is empty, so there is nothing to change.")


def read_filling(sheet: DiceSheet, fields: Fields) -> Filling:
    """The box that a form points at, and when it is filled. `check_open` says if it may be."""
    place, held = read_place(sheet, fields), read_source(sheet, fields)
    if not held and fields.flag("replace") and not (held := sheet.entry_in(place.slot)):
        raise _nothing_to_change()
    if held:
        return Filling(sheet, place, held.order, rolling.turn_of(sheet, held.value))
    turns = rolling.unplaced(sheet, place.seat)
    waiting = next(iter(turns), None)
    now = Filling(sheet, place, sheet.length, waiting)
    if fields.flag("afresh") or not (erased := sheet.erased_from(place.slot)):
        return now
    own = next((turn for turn in turns if turn.number == erased.value.turn), None)
    # The dice in the tray are a new roll, unless they are those that were erased from this box.
    if waiting and _repeats(fields, waiting) and not (own and _repeats(fields, own)):
        return now
    return Filling(sheet, place, erased.order, own)


def read_mark(sheet: DiceSheet, fields: Fields) -> Mark:
    check_open(filling := read_filling(sheet, fields))
    mark = _read_rolled(filling, fields) or _read_result(filling, fields)
    if filling.joker_waits_for(mark):
        check_joker(filling.column, mark)
    return mark


def _repeats(fields: Fields, turn: throws.RolledTurn) -> bool:
    """Whether the form gives no other result than these dice."""
    typed = [(name, text) for name in RESULTS for text in fields.filled(name)]
    return all(
        name == "dice" and sorted(read_dice(text) or "") == sorted(turn.dice)
        for name, text in typed
    )


def _read_rolled(filling: Filling, fields: Fields) -> Mark | None:
    """The mark that dice on the screen make here, if any. The form may only repeat them."""
    sheet, place = filling.sheet, filling.place
    if not (turn := filling.rolled):
        return None
    if filling.held and not (filling.moved and _repeats(fields, turn)):
        raise Refusal(
            "These dice were rolled on the screen. Move them to another box, "
            "or erase this one to clear them."
        )
    if not _repeats(fields, turn):
        raise Refusal(
            "%(name)s rolled %(dice)s on the screen. Pick a box for these dice, "
            "or have the scorekeeper clear them.",
            name=sheet.players[place.seat].label,
            dice=" ".join(turn.dice),
        )
    return rolling.mark_of(sheet, turn, place.column, place.box)


def picked(filling: Filling, choice: int, first: bool = False) -> Mark:
    """The mark for a choice. One that only five alike can give is five alike."""
    place, former = filling.place, filling.former
    if former and former.choice == choice:
        alike = former.alike  # the same result keeps its points, even from an earlier release
    else:
        alike = only_five_alike(filling.sheet.rules, place.box).get(choice)
    return replace(place, choice=choice, first=first, alike=alike)


def is_possible(sheet: DiceSheet, mark: Mark) -> bool:
    rules = sheet.rules
    return (
        mark.seat < len(sheet.players)
        and mark.column < len(rules.columns)
        and mark.box in rules.boxes
        and [mark.choice, mark.points, mark.dice].count(None) == 2
        and (not mark.choice or mark.choice in results(rules, mark.box))
        and mark.alike in (None, only_five_alike(rules, mark.box).get(mark.choice or 0))
        and ((mark.turn, mark.rolls) == (None, None) or _was_rolled(sheet, mark))
    )


def _was_rolled(sheet: DiceSheet, mark: Mark) -> bool:
    held = (entry.value for entry in sheet.entries if entry.value.turn == mark.turn)
    if moved := next(held, None):
        turn = rolling.turn_of(sheet, moved)
    else:
        turn = None if mark.turn is None else throws.rolled(sheet).get(mark.turn)
    return turn is not None and mark == rolling.mark_of(sheet, turn, mark.column, mark.box)


def check_turn(sheet: DiceSheet, fields: Fields) -> None:
    filling = read_filling(sheet, fields)
    if sheet.turn is None or not filling.is_out_of_turn or fields.flag("anyway"):
        return
    check_open(filling)  # if the box cannot be filled at all, say that first
    raise out_of_turn(sheet, sheet.turn, filling.place.seat)


def _check_order(column: ScoredColumn, box: str) -> None:
    if box in column.next_boxes:
        return
    due = BOXES[column.next_boxes[0]]
    if column.kind.order == "down":
        raise Refusal("This column is filled from top to bottom: %(box)s is next.", box=due)
    raise Refusal("This column is filled from bottom to top: %(box)s is next.", box=due)


def check_joker(column: ScoredColumn, mark: Mark) -> None:
    if not (forced := column.joker_waits_for(mark)):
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


def check_open(filling: Filling) -> None:
    if filling.former:
        return  # the box was open to it then
    sheet, place = filling.sheet, filling.place
    player = sheet.players[place.seat]
    if cell := sheet.score.column_of(place).cells.get(place.box):
        raise Refusal(
            "%(name)s already has %(points)s in %(box)s. Tap that box to change it.",
            name=player.label,
            points=cell.points,
            box=BOXES[place.box],
        )
    if player.left and filling.is_now:
        raise Refusal("%(name)s has left the game.", name=player.label)
    _check_order(filling.column, place.box)


def _dice_of(choice: str) -> str:
    if choice.startswith(ALIKE_CHOICE):
        return choice.removeprefix(ALIKE_CHOICE) * 5
    return choice.removeprefix(ROLL_CHOICE)


def _read_result(filling: Filling, fields: Fields) -> Mark:
    place = replace(filling.place, first=fields.flag("first"))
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
    if choice is None or (choice and choice not in results(filling.sheet.rules, place.box)):
        raise Refusal("No roll gives that in %(box)s.", "choice", box=BOXES[place.box])
    return picked(filling, choice, place.first)
