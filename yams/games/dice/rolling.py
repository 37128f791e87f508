"""Dice on the screen: the moves that roll and clear them, and the marks that they make."""

import re
from collections import Counter

from yams.games.dice.column import Mark
from yams.games.dice.score import DiceScore, DiceSheet
from yams.games.fields import Fields
from yams.games.rolled import DICE, RolledTurn, Throw
from yams.games.seats import read_player
from yams.games.sheet import AnySheet, Change, Player
from yams.phrases import Refusal


def waiting(sheet: DiceSheet, seat: int | None) -> RolledTurn | None:
    """The seat's earliest rolled turn that is in no box. Undo or erasing makes one wait again."""
    own = [turn for turn in sheet.rolled.values() if turn.seat == seat and not turn.cleared]
    written = {entry.value.turn for entry in sheet.entries} if own else ()
    return next((turn for turn in own if turn.number not in written), None)


def throws_of(sheet: DiceSheet, mark: Mark) -> tuple[Throw, ...]:
    """The rolls that led to a mark, each with its keep. Empty if real dice were used."""
    return () if mark.turn is None else sheet.rolled[mark.turn].throws[: mark.rolls]


def mark_of(sheet: DiceSheet, turn: RolledTurn, column: int, box: str) -> Mark:
    """What a turn writes in a box. After a second roll, a first-roll box is crossed out."""
    rolls = len(turn.throws)
    place = Mark(turn.seat, column, box, turn=turn.number, rolls=rolls)
    if rolls > 1 and sheet.rules.columns[column].order == "first":
        return place._replace(choice=0)
    return place._replace(dice=turn.dice, first=rolls == 1)


def roll(sheet: DiceSheet, fields: Fields, drawn: str) -> Change:
    """`drawn` is five random faces. Each die that is not held takes the one at its place."""
    player = _read_roller(sheet, fields)
    if sheet.turn is None:
        raise Refusal("This game is over. Reopen it, or start the next one.")
    if player.seat != sheet.turn:
        raise Refusal("It is %(name)s’s turn to roll.", name=sheet.players[sheet.turn].label)
    turn = waiting(sheet, player.seat)
    if turn and not turn.rolls_left:
        raise Refusal("That was the third roll. Pick a box.")
    lying = turn.dice if turn else ""
    held = _read_held(fields, lying)
    dice = "".join((lying if place in held else drawn)[place] for place in range(DICE))
    number = turn.number if turn else sheet.length
    return Change("roll", _roll_data(player.seat, number, Throw(dice, held)))


def _roll_data(seat: int, turn: int, throw: Throw) -> dict[str, object]:
    held = list(throw.held)
    return {"seat": seat, "turn": turn, "keep": throw.keep, "held": held, "dice": throw.dice}


def clear(sheet: DiceSheet, fields: Fields) -> Change:
    player = _read_roller(sheet, fields)
    if not (turn := waiting(sheet, player.seat)):
        raise Refusal("%(name)s has no dice on the screen to clear.", name=player.label)
    return Change("clear", {"seat": player.seat, "turn": turn.number})


def _read_roller(sheet: AnySheet, fields: Fields) -> Player:
    if not isinstance(sheet.score, DiceScore):
        raise Refusal("This game has no dice to roll.")
    return read_player(sheet, fields, "seat")


def _read_held(fields: Fields, lying: str) -> tuple[int, ...]:
    """The places to hold. `keep` gives their faces, and `held` tells dice of one face apart."""
    keep = Counter(re.sub(r"[\s,-]", "", "".join(fields.all("keep"))))
    places = [place for place in range(len(lying)) if place in fields.numbers("held")]
    known = len(places) == len(fields.filled("held"))
    if places and not keep:
        keep = Counter(lying[place] for place in places)
    if not (known and Counter(lying[place] for place in places) <= keep <= Counter(lying)):
        raise Refusal("Only dice that are on the screen can be held.", "keep")
    if keep.total() == DICE:
        raise Refusal("All five dice are held. Let one go, or pick a box.", "keep")
    for place, face in enumerate(lying):
        if place not in places and sum(lying[other] == face for other in places) < keep[face]:
            places.append(place)
    return tuple(sorted(places))
