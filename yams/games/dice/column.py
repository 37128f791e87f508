"""One player's column: the marks in it, scored in the order they were made."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, NamedTuple, TypeVar

from msgspec import Meta

from yams.games.engine.protocol import Seat, Shape
from yams.rules import UPPER, Column, Roll, Rules, joker_worth, results, scoring_dice, worth

T = TypeVar("T")

TYPED_POINTS = range(1000)


class Mark(Shape, frozen=True):
    """The value of a dice entry, as it was typed: a box, with a `choice`, `points` or `dice`."""

    seat: Seat
    column: Annotated[int, Meta(ge=0)]
    box: str
    choice: int | None = None
    points: Annotated[int, Meta(ge=0, le=TYPED_POINTS[-1])] | None = None
    dice: Annotated[str, Meta(pattern=r"^[1-6]{5}\Z")] | None = None
    first: bool = False
    turn: int | None = None  # for dice rolled on the screen, their key in `throws.rolled`
    rolls: int | None = None  # how many times they had been rolled
    # The face, if only five alike give this `choice`. Marks of releases 1 and 2 lack it.
    alike: int | None = None

    @property
    def slot(self) -> str:
        return f"{self.seat}.{self.column}.{self.box}"

    @property
    def roll(self) -> Roll | None:
        """The five dice, if they are known."""
        if self.dice:
            return tuple(map(int, self.dice))
        if self.alike:
            return (self.alike,) * 5
        return (UPPER[self.box],) * 5 if self.choice == 5 and self.box in UPPER else None


class Cell(NamedTuple):
    """A mark with its points, which can depend on the earlier marks of its column."""

    mark: Mark
    base: int
    dice: Roll = ()  # those that make the box, if known
    first_roll: int = 0
    extra: int = 0
    joker: bool = False

    @property
    def points(self) -> int:
        """What the box shows. An extra five of a kind has a line of its own."""
        return self.base + self.first_roll


@dataclass(frozen=True)
class ScoredColumn:
    rules: Rules
    kind: Column
    marks: tuple[Mark, ...]
    cells: Mapping[str, Cell]
    upper: int
    extra: int
    bonus: int
    total: int  # after the column's multiplier

    @property
    def open_boxes(self) -> list[str]:
        return [box for box in self.rules.boxes if box not in self.cells]

    @property
    def next_boxes(self) -> list[str]:
        """The open boxes that the column's order allows now."""
        boxes = self.open_boxes
        return in_order(self.kind, boxes)[:1] or boxes

    @property
    def to_bonus(self) -> int:
        return max(0, self.rules.bonus_at - self.upper)

    @property
    def open_faces(self) -> list[int]:
        return [face for box, face in UPPER.items() if box not in self.cells]

    @property
    def bonus_in_reach(self) -> bool:
        return self.to_bonus <= 5 * sum(self.open_faces)

    @property
    def bonus_near(self) -> bool:
        """Whether one more upper box could earn the bonus."""
        earned = self.bonus or not self.rules.bonus
        return not earned and self.to_bonus <= 5 * max(self.open_faces, default=0)

    def with_mark(self, mark: Mark) -> "ScoredColumn":
        """The column with one more mark, or with this one in place of its box's."""
        marks = {box: cell.mark for box, cell in self.cells.items()} | {mark.box: mark}
        return score_column(self.rules, self.kind, marks.values())

    def without(self, box: str) -> "ScoredColumn":
        return score_column(self.rules, self.kind, (m for m in self.marks if m.box != box))

    @property
    def rewards_five_alike(self) -> bool:
        """Whether five alike would now earn something more, or be a joker."""
        return any(_reward(self.rules, self.cells.get("five_kind")))

    def forced_boxes(self, roll: Roll) -> list[str] | None:
        """The boxes that the forced joker allows for this roll, or None if it allows all."""
        if self.rules.joker != "forced" or "five_kind" not in self.cells or len(set(roll)) > 1:
            return None
        own = [box for box in self.open_boxes if UPPER.get(box) == roll[0]]
        return own or [box for box in self.open_boxes if box not in UPPER] or None

    def joker_waits_for(self, mark: Mark) -> list[str]:
        """The open boxes that the forced joker would have these dice fill before the mark's."""
        forced = self.forced_boxes(mark.roll) if mark.roll else None
        if not forced or mark.box in forced:
            return []
        lower = [box for box in self.open_boxes if box not in UPPER and box not in forced]
        return forced + lower if mark.box in UPPER else forced


def in_order(kind: Column, lines: list[T]) -> list[T]:
    """These lines in the order that the column is filled in. Empty if it has no order."""
    return {"down": lines, "up": lines[::-1]}.get(kind.order, [])


def score_column(rules: Rules, kind: Column, marks: Iterable[Mark]) -> ScoredColumn:
    marks = tuple(marks)
    cells: dict[str, Cell] = {}
    upper = lower = extra = 0
    for mark in marks:
        cell = cells[mark.box] = _score(rules, kind, mark, cells.get("five_kind"))
        extra += cell.extra
        if mark.box in UPPER:
            upper += cell.base
        else:
            lower += cell.points
    bonus = rules.bonus if upper >= rules.bonus_at else 0
    total = (upper + bonus + lower + extra) * kind.times
    return ScoredColumn(rules, kind, marks, cells, upper, extra, bonus, total)


def _reward(rules: Rules, yacht: Cell | None) -> tuple[int, bool]:
    """The extra points for five alike, and whether they are a joker, given the Yacht box."""
    if yacht is None:
        return 0, False
    made = yacht.base >= rules.five_kind
    return rules.extra_five * made, rules.joker == "forced" or (rules.joker == "free" and made)


def _score(rules: Rules, kind: Column, mark: Mark, yacht: Cell | None) -> Cell:
    if mark.points is not None:
        return Cell(mark, mark.points)
    extra, joker = 0, False
    if roll := mark.roll:
        base, dice = worth(rules, mark.box, roll), scoring_dice(rules, mark.box, roll)
        if len(set(roll)) == 1:
            extra, joker = _reward(rules, yacht)
        if joker := joker and joker_worth(rules, mark.box, roll) != base:
            base, dice = joker_worth(rules, mark.box, roll), ()
    elif mark.choice:
        base, dice = results(rules, mark.box)[mark.choice]
    else:
        return Cell(mark, 0)
    first = base and (mark.first or kind.order == "first") and rules.rewards_first_roll(mark.box)
    return Cell(mark, base, dice, rules.first_roll if first else 0, extra, joker)
