"""Dice on the screen, and the marks that they make."""

from msgspec.structs import replace

from yams.games.dice.column import Mark
from yams.games.dice.score import DiceSheet
from yams.games.dice.throws import RolledTurn, Throw, rolled


def unplaced(sheet: DiceSheet, seat: int | None) -> list[RolledTurn]:
    """The seat's rolled turns that are in no box. Undo or erasing puts one back among them."""
    own = [turn for turn in rolled(sheet).values() if turn.seat == seat and not turn.cleared]
    written = {entry.value.turn for entry in sheet.entries} if own else ()
    return [turn for turn in own if turn.number not in written]


def waiting(sheet: DiceSheet, seat: int | None) -> RolledTurn | None:
    """The dice in the seat's tray: its earliest turn that is in no box."""
    return next(iter(unplaced(sheet, seat)), None)


def turn_of(sheet: DiceSheet, mark: Mark) -> RolledTurn | None:
    """The rolled turn that made a mark, as it stood when it was written."""
    if mark.turn is None:
        return None
    return rolled(sheet)[mark.turn]._replace(throws=throws_of(sheet, mark))


def throws_of(sheet: DiceSheet, mark: Mark) -> tuple[Throw, ...]:
    """The rolls that led to a mark, each with its keep. Empty if real dice were used."""
    return () if mark.turn is None else rolled(sheet)[mark.turn].throws[: mark.rolls]


def mark_of(sheet: DiceSheet, turn: RolledTurn, column: int, box: str) -> Mark:
    """What a turn writes in a box. After a second roll, a first-roll box is crossed out."""
    rolls = len(turn.throws)
    place = Mark(turn.seat, column, box, turn=turn.number, rolls=rolls)
    if rolls > 1 and sheet.rules.columns[column].order == "first":
        return replace(place, choice=0)
    return replace(place, dice=turn.dice, first=rolls == 1)
