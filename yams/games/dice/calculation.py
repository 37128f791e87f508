"""What writing, changing, moving or erasing one box would do to its player's score."""

from dataclasses import dataclass
from typing import NamedTuple

from yams.games.dice.column import Cell, Mark, ScoredColumn
from yams.games.dice.filling import Filling
from yams.games.dice.score import DiceSheet
from yams.phrases import Phrase, phrase
from yams.rules import BOXES, possible_points


class Effect(NamedTuple):
    """A gain or a loss on another line of the column, before the column's multiplier."""

    title: Phrase
    points: int


@dataclass(frozen=True)
class Difference:
    """A column before and after a change to one box. No other column depends on it."""

    box: str
    old: ScoredColumn
    new: ScoredColumn
    before: int  # the player's total

    @property
    def after(self) -> int:
        return self.before + self.new.total - self.old.total

    @property
    def times(self) -> int:
        return self.old.kind.times

    @property
    def bonus(self) -> int:
        return self.new.bonus - self.old.bonus

    @property
    def replaced(self) -> Cell | None:
        return self.old.cells.get(self.box)

    @property
    def effects(self) -> list[Effect]:
        """With the box's own points, these add up to the change in the column."""
        points = {box: cell.points for box, cell in self.new.cells.items()}
        effects = [
            Effect(BOXES[box], points.get(box, 0) - cell.points)
            for box, cell in self.old.cells.items()
            if box != self.box
        ]
        further = self.new.extra - self.old.extra
        title = phrase("Another Yacht") if further == self._own_extra else phrase("Further Yachts")
        effects += [Effect(title, further), Effect(phrase("Bonus"), self.bonus)]
        return [effect for effect in effects if effect.points]

    @property
    def _own_extra(self) -> int:
        was, now = self.replaced, self.new.cells.get(self.box)
        return (now.extra if now else 0) - (was.extra if was else 0)


@dataclass(frozen=True)
class Calculation(Difference):
    """The difference that a mark makes."""

    filling: Filling
    elsewhere: Difference | None = None  # in another column, which the mark is moved from

    @property
    def after(self) -> int:
        left = self.elsewhere.after - self.before if self.elsewhere else 0
        return super().after + left

    @property
    def cell(self) -> Cell:
        return self.new.cells[self.box]

    @property
    def worth(self) -> int:
        """What the mark adds to its player's total, leaving aside any that it replaces."""
        held = self.filling.held
        return self.after - (erasing(self.filling.sheet, held).after if held else self.before)

    @property
    def earns_bonus(self) -> bool:
        return self.new.bonus > self.new.without(self.box).bonus

    @property
    def impossible(self) -> bool:
        """Whether the points were typed, and no roll makes them. They may still be written."""
        typed = self.cell.mark.points
        return typed is not None and typed not in possible_points(self.new.rules, self.box)


def calculate(filling: Filling, mark: Mark) -> Calculation:
    sheet, moved = filling.sheet, filling.moved
    elsewhere = erasing(sheet, moved) if moved and moved.column != mark.column else None
    old, new = sheet.score.column_of(mark), filling.column_with(mark)
    return Calculation(mark.box, old, new, sheet.score.totals[mark.seat], filling, elsewhere)


def erasing(sheet: DiceSheet, place: Mark) -> Difference:
    old = sheet.score.column_of(place)
    return Difference(place.box, old, old.without(place.box), sheet.score.totals[place.seat])
