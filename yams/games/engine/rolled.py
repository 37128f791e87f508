"""The turns that were rolled on the screen. Undo takes back no roll, so none is ever forgotten."""

from collections.abc import Mapping
from typing import NamedTuple

from yams.games.engine.protocol import Json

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


RolledTurns = Mapping[int, RolledTurn]  # by number, the earliest first


def after(turns: RolledTurns, action: str, data: Json) -> RolledTurns:
    number = data["turn"]
    if action == "clear":
        return {**turns, number: turns[number]._replace(cleared=True)}
    turn = turns.get(number) or RolledTurn(number, data["seat"])
    throw = Throw(data["dice"], tuple(data["held"]))
    return {**turns, number: turn._replace(throws=(*turn.throws, throw))}
