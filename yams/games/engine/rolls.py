"""The moves that roll dice on the screen and clear them. The caller supplies the randomness."""

import re
from collections import Counter
from typing import Protocol, runtime_checkable

from yams.games.engine.actions import Clear, Roll
from yams.games.engine.fields import Fields
from yams.games.engine.items import DICE, RolledTurn, Throw
from yams.games.engine.seats import game_over, read_player
from yams.games.engine.sheet import AnySheet
from yams.phrases import Refusal


@runtime_checkable
class Roller(Protocol):
    """What a scorer adds if its game can be played with dice on the screen."""

    def waiting(self, sheet: AnySheet, seat: int | None) -> RolledTurn | None:
        """The dice that this seat has rolled, and has yet to write."""


def _roller(sheet: AnySheet) -> Roller:
    if not isinstance(sheet.scorer, Roller):
        raise Refusal("This game has no dice to roll.")
    return sheet.scorer


def roll(sheet: AnySheet, fields: Fields) -> Roll:
    """`drawn` has five random faces. A die that is not held takes the one at its place."""
    _roller(sheet)
    seat = read_player(sheet, fields, "seat").seat
    if sheet.turn is None:
        raise game_over()
    if seat != sheet.turn:
        raise Refusal("It is %(name)s’s turn to roll.", name=sheet.players[sheet.turn].label)
    return roll_in_any_turn(sheet, seat, fields)


def roll_in_any_turn(sheet: AnySheet, seat: int, fields: Fields) -> Roll:
    turn = _roller(sheet).waiting(sheet, seat)
    if turn and not turn.rolls_left:
        raise Refusal("That was the third roll. Pick a box.")
    lying, drawn = turn.dice if turn else "", fields.text("drawn")
    held = _read_held(fields, lying)
    dice = "".join((lying if place in held else drawn)[place] for place in range(DICE))
    return Roll(seat, turn.number if turn else sheet.length, Throw(dice, held).keep, held, dice)


def clear(sheet: AnySheet, fields: Fields) -> Clear:
    roller, player = _roller(sheet), read_player(sheet, fields, "seat")
    if not (turn := roller.waiting(sheet, player.seat)):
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
