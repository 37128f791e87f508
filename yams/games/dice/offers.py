"""The results that a dialog offers for a box, each with its calculation."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from yams.games.dice import form
from yams.games.dice.calculation import Calculation, calculate
from yams.games.dice.column import Mark
from yams.games.dice.filling import Filling
from yams.rules import FACES, UPPER, results, worth


class Offer(NamedTuple):
    value: str  # of its radio button
    plain: Calculation
    on_first_roll: Calculation | None
    waits_for: list[str]  # the open boxes that the forced joker puts first, and so refuses it for
    # Five alike that may be behind this result, and would score otherwise or be refused.
    may_be: tuple["Offer", ...] = ()
    would_break_joker: tuple["Offer", ...] = ()

    @property
    def roll(self) -> tuple[int, ...]:
        return self.plain.cell.mark.roll or ()


def offer(filling: Filling, value: object, mark: Mark) -> Offer:
    asks = filling.sheet.rules.first_roll and mark.turn is None
    first = calculate(filling, replace(mark, first=True)) if asks else None
    return Offer(str(value), calculate(filling, mark), first, filling.joker_waits_for(mark))


@dataclass(frozen=True)
class Results:
    filling: Filling

    @cached_property
    def choices(self) -> dict[int, Offer]:
        """Each result, and 0 to cross out."""
        box = self.filling.place.box
        return {n: self._choice(n) for n in (*results(self.filling.sheet.rules, box), 0)}

    @cached_property
    def held_roll(self) -> Offer | None:
        """The dice that the box was filled with, so that they can be kept."""
        former = self.filling.former
        if not (former and former.dice):
            return None
        return self._roll(form.ROLL_CHOICE + former.dice, former.dice)

    @cached_property
    def five_alike(self) -> list[Offer]:
        """A further Yacht of each face, if the rules reward one."""
        if not self.filling.column.rewards_five_alike:
            return []
        held, own = self.held_roll, UPPER.get(self.filling.place.box)
        return [
            held
            if held and held.roll == (face,) * 5
            else self._roll(f"{form.ALIKE_CHOICE}{face}", str(face) * 5)
            for face in FACES
            if face != own
        ]

    def _roll(self, value: str, dice: str) -> Offer:
        return offer(self.filling, value, replace(self.filling.place, dice=dice))

    def _choice(self, choice: int) -> Offer:
        plain = offer(self.filling, choice, form.picked(self.filling, choice))
        if plain.roll:
            return plain
        rules, cell = self.filling.sheet.rules, plain.plain.cell
        may_be, breaking = [], []
        for alike in self.five_alike:
            scored = alike.plain.cell
            without_joker = worth(rules, cell.mark.box, alike.roll)
            differs = scored.extra or scored.base != cell.base
            if differs and cell.base in (scored.base, without_joker):
                may_be.append(alike)
            if alike.waits_for and choice and cell.base == without_joker:
                breaking.append(alike)
        return plain._replace(may_be=tuple(may_be), would_break_joker=tuple(breaking))
