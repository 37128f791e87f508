"""The moves that roll dice on the screen and clear them."""

import re
import secrets
from collections import Counter

from yams.games.dice.rolling import waiting
from yams.games.dice.score import DiceSheet
from yams.games.dice.throws import DICE, Clear, Roll, Throw
from yams.games.engine.fields import Fields
from yams.games.engine.seats import game_over, read_player
from yams.phrases import Refusal
from yams.rules import FACES


def draw() -> str:
    return "".join(str(secrets.choice(FACES)) for _ in range(DICE))


def roll_at_random(sheet: DiceSheet, fields: Fields) -> Roll:
    return roll(sheet, fields.plus(drawn=draw()))  # in place of any `drawn` in the form


def roll(sheet: DiceSheet, fields: Fields) -> Roll:
    """`drawn` has five faces. A die that is not held takes the one at its place."""
    seat = read_player(sheet, fields, "seat").seat
    if sheet.turn is None:
        raise game_over()
    if seat != sheet.turn:
        raise Refusal("It is %(name)s’s turn to roll.", name=sheet.players[sheet.turn].label)
    turn = waiting(sheet, seat)
    if turn and not turn.rolls_left:
        raise Refusal("That was the third roll. Pick a box.")
    lying, drawn = turn.dice if turn else "", fields.text("drawn")
    held = _read_held(fields, lying)
    dice = "".join((lying if place in held else drawn)[place] for place in range(DICE))
    return Roll(seat, turn.number if turn else sheet.length, Throw(dice, held).keep, held, dice)


def clear(sheet: DiceSheet, fields: Fields) -> Clear:
    player = read_player(sheet, fields, "seat")
    if not (turn := waiting(sheet, player.seat)):
        raise Refusal("%(name)s has no dice on the screen to clear.", name=player.label)
    return Clear(player.seat, turn.number)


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
