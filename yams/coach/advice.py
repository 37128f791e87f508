"""The choices for five dice, each with what it costs against the best."""

import re
from typing import TYPE_CHECKING, NamedTuple

from yams.games.dice.column import Mark, ScoredColumn
from yams.games.dice.form import read_dice
from yams.games.dice.rolling import waiting
from yams.games.dice.score import DiceSheet
from yams.games.dice.throws import MOST_ROLLS
from yams.games.engine.fields import Fields
from yams.games.engine.items import Player
from yams.games.engine.seats import read_player, with_seat
from yams.phrases import Missing, Refusal
from yams.rules import worth

if TYPE_CHECKING:
    from yams.coach.strategy import Option, Strategy


class Question(NamedTuple):
    player: Player
    column: ScoredColumn
    playing: bool  # the player has a turn to come
    dice: str | None = None
    rolls_left: int | None = None
    on_screen: bool = False
    begun: bool = False  # the turn is under way, though some dice are still to be tapped


class Choice(NamedTuple):
    option: "Option"
    cost: float  # how far its expected total is below the best
    with_bonus: bool  # its points are more than the box's own


def asked_about(sheet: DiceSheet, fields: Fields) -> Question:
    """The player in question, with no dice yet. Without a seat, it is whoever's turn it is."""
    fields = with_seat(sheet, fields)
    player = read_player(sheet, fields, "seat")
    column = sheet.score.columns[player.seat][0]
    return Question(player, column, bool(column.open_boxes) and not (sheet.over or player.left))


def with_dice(question: Question, sheet: DiceSheet, fields: Fields) -> Question:
    """Adds the typed dice or, with `screen`, those on the screen.

    A `draft` may lack its rolls or some dice. A 0 stands for a die that was taken off.
    """
    if not fields.any_filled(("dice", "rolls_left")):
        rolled = waiting(sheet, question.player.seat)
        if rolled and question.playing and fields.flag("screen"):
            return question._replace(dice=rolled.dice, rolls_left=rolled.rolls_left, on_screen=True)
        return question
    if not question.playing:
        raise Refusal("%(name)s has no turn left to play.", name=question.player.label)
    if not (dice := read_dice(fields.text("dice"))):
        if fields.flag("draft") and re.fullmatch("[0-6]{0,5}", fields.text("dice")):
            return question._replace(begun=True)
        raise Refusal("A roll is five dice from 1 to 6, such as 55521.", "dice")
    if fields.flag("draft") and not fields.text("rolls_left"):
        first_roll_only = question.column.kind.order == "first"
        return question._replace(dice=dice, rolls_left=MOST_ROLLS - 1 if first_roll_only else None)
    if (rolls_left := fields.number("rolls_left")) not in range(MOST_ROLLS):
        raise Missing("Say how many rolls are left: 2, 1 or 0.", "rolls_left")
    return question._replace(dice=dice, rolls_left=rolls_left)


def choices(table: "Strategy", question: Question) -> list[Choice]:
    """Best first. Empty until the question has its dice and its rolls."""
    column, dice = question.column, question.dice
    if dice is None or question.rolls_left is None:
        return []
    options = table.options(column, dice, question.rolls_left)
    return [
        Choice(option, options[0].expected - option.expected, _has_bonus(column, dice, option))
        for option in options
    ]


def _has_bonus(column: ScoredColumn, dice: str, option: "Option") -> bool:
    if not (option.box and option.points):
        return False
    if len(set(dice)) > 1:
        own = worth(column.rules, option.box, tuple(map(int, dice)))
    else:  # a joker's worth depends on the column
        own = column.with_mark(Mark(0, 0, option.box, dice=dice)).cells[option.box].base
    return option.points > own * column.kind.times
