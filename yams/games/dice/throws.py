"""Dice on the screen: the lines that they add to a log, and the turns that those lines make."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from msgspec import Meta

from yams.games.dice.score import DiceSheet
from yams.games.engine.actions import CustomAction, Position
from yams.games.engine.protocol import Seat, all_differ, require
from yams.phrases import Phrase, phrase

DICE = 5
MOST_ROLLS = 3


class Throw(NamedTuple):
    """One roll: the five dice after it, and the places of those that were held for it."""

    dice: str
    held: tuple[int, ...] = ()

    @property
    def keep(self) -> str:
        """The faces that were held, in rising order."""
        return "".join(sorted(self.dice[place] for place in self.held))


class RolledTurn(NamedTuple):
    """A turn that was rolled on the screen. Undo takes back no roll, so none is forgotten."""

    number: int  # the position in the log of its first roll
    seat: int
    throws: tuple[Throw, ...] = ()
    cleared: bool = False  # by the scorekeeper

    @property
    def dice(self) -> str:
        return self.throws[-1].dice

    @property
    def rolls_left(self) -> int:
        return MOST_ROLLS - len(self.throws)


def rolled(sheet: DiceSheet) -> Mapping[int, RolledTurn]:
    """By number, the earliest first."""
    return sheet.custom_state


class Roll(CustomAction, frozen=True):
    action = "roll"
    is_play = True
    is_quiet = True
    seat: Seat
    turn: Position  # that of the turn's first roll
    keep: str
    held: Annotated[tuple[Annotated[int, Meta(ge=0, lt=DICE)], ...], Meta(max_length=DICE - 1)]
    dice: Annotated[str, Meta(pattern=r"^[1-6]{5}\Z")]

    def __post_init__(self) -> None:
        require(all_differ(self.held) and self.keep == Throw(self.dice, self.held).keep)

    def apply(self, state: dict[int, RolledTurn]) -> None:
        turn = state.get(self.turn) or RolledTurn(self.turn, self.seat)
        state[self.turn] = turn._replace(throws=(*turn.throws, Throw(self.dice, self.held)))

    def describe(self, sheet: DiceSheet) -> Phrase:
        name, dice = sheet.players[self.seat].label, " ".join(self.dice)
        if not self.keep:
            return phrase("%(name)s rolled %(dice)s", name=name, dice=dice)
        held = " ".join(self.keep)
        return phrase(
            "%(name)s held %(held)s, and now has %(dice)s", name=name, held=held, dice=dice
        )

    def check(self, sheet: DiceSheet) -> None:
        turn = _checked_turn(sheet, self)
        require(turn.rolls_left)
        require(all(turn.dice[place] == self.dice[place] for place in self.held))


class Clear(CustomAction, frozen=True):
    action = "clear"
    is_quiet = True
    seat: Seat
    turn: Position

    def apply(self, state: dict[int, RolledTurn]) -> None:
        state[self.turn] = state[self.turn]._replace(cleared=True)

    def describe(self, sheet: DiceSheet) -> Phrase:
        name, dice = sheet.players[self.seat].label, " ".join(rolled(sheet)[self.turn].dice)
        return phrase("The scorekeeper cleared %(name)s’s dice: %(dice)s", name=name, dice=dice)

    def check(self, sheet: DiceSheet) -> None:
        _checked_turn(sheet, self)


def _checked_turn(sheet: DiceSheet, line: Roll | Clear) -> RolledTurn:
    """The turn that a line belongs to, which must be a new one or its seat's own."""
    turn = rolled(sheet).get(line.turn) or RolledTurn(sheet.length, line.seat)
    require(line.seat < len(sheet.players))
    require((turn.number, turn.seat, turn.cleared) == (line.turn, line.seat, False))
    return turn
