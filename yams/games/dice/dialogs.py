"""What the two dice dialogs offer: the results of one box, or the boxes for one roll."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from yams.games.dice import form, rolling
from yams.games.dice.calculation import Calculation, Difference, calculate, erasing
from yams.games.dice.column import Cell, Mark, ScoredColumn
from yams.games.dice.score import DiceSheet
from yams.games.dice.throws import RolledTurn
from yams.games.engine.fields import Fields
from yams.games.engine.items import Player
from yams.games.engine.protocol import Entry
from yams.games.engine.seats import read_player, with_seat
from yams.phrases import Refusal
from yams.rules import FACES, UPPER, Column, results


class Offer(NamedTuple):
    value: str  # of its radio button
    plain: Calculation
    on_first_roll: Calculation | None


def _offer(sheet: DiceSheet, value: object, mark: Mark) -> Offer:
    asks = sheet.rules.first_roll and mark.turn is None
    first = calculate(sheet, replace(mark, first=True)) if asks else None
    return Offer(str(value), calculate(sheet, mark), first)


def _joker_allows(column: ScoredColumn, mark: Mark) -> bool:
    try:
        form.check_joker(column, mark)
    except Refusal:
        return False
    return True


@dataclass(frozen=True)
class BoxDialog:
    sheet: DiceSheet
    player: Player
    place: Mark
    fields: Fields

    @property
    def column(self) -> ScoredColumn:
        return self.sheet.score.column_of(self.place)

    @property
    def old(self) -> Cell | None:
        return self.column.cells.get(self.place.box)

    @property
    def rolled_dice(self) -> str | None:
        """The dice in the box, if they were rolled on the screen. Nothing is typed over those."""
        throws = rolling.throws_of(self.sheet, self.old.mark) if self.old else ()
        return throws[-1].dice if throws else None

    @property
    def obstacle(self) -> Refusal | None:
        """Why the box cannot be filled now."""
        try:
            if not self.old:
                form.check_open(self.sheet, self.place)
        except Refusal as refusal:
            return refusal
        return None

    @property
    def asks_first_roll(self) -> bool:
        rewarded = self.sheet.rules.rewards_first_roll(self.place.box)
        return rewarded and self.column.kind.order != "first"

    @cached_property
    def offers(self) -> list[Offer]:
        choices = results(self.sheet.rules, self.place.box)
        return [_offer(self.sheet, n, replace(self.place, choice=n)) for n in choices]

    @cached_property
    def held_roll(self) -> Offer | None:
        """The dice that the box was filled with, so that they can be kept."""
        if not (self.old and (dice := self.old.mark.dice)):
            return None
        return _offer(self.sheet, form.ROLL_CHOICE + dice, replace(self.place, dice=dice))

    @property
    def erased(self) -> Difference:
        return erasing(self.sheet, self.place)

    @property
    def leads_to_further_yacht(self) -> bool:
        """A player who rolls five alike again taps the Yacht box, though they go in another."""
        can_play = not self.sheet.over and not self.player.left and bool(self.column.open_boxes)
        return self.place.box == "five_kind" and self.column.rewards_five_alike and can_play

    @cached_property
    def cross_out(self) -> Offer:
        return _offer(self.sheet, 0, replace(self.place, choice=0))

    @cached_property
    def five_alike(self) -> list[Offer]:
        """Offers an extra five of a kind, in each face that the rules reward and allow here."""
        box = self.place.box
        if not self.column.before(box).rewards_five_alike:
            return []
        held = self.old.mark.dice if self.old else None
        marks = {n: replace(self.place, dice=str(n) * 5) for n in FACES if n != UPPER.get(box)}
        return [
            _offer(self.sheet, f"{form.ALIKE_CHOICE}{face}", mark)
            for face, mark in marks.items()
            if _joker_allows(self.column, mark) and mark.dice != held
        ]

    @cached_property
    def five_alike_after_yacht(self) -> list[Offer]:
        """For the kit: every face, as it would score once the Yacht is made."""
        yacht = replace(self.place, box="five_kind", choice=1)
        later = self.sheet.showing(Entry(yacht.slot, yacht, self.sheet.length))
        if self.place.box == yacht.box or not later.score.column_of(yacht).rewards_five_alike:
            return []
        return [
            _offer(later, f"{form.ALIKE_CHOICE}{face}", replace(self.place, dice=str(face) * 5))
            for face in FACES
            if face != UPPER.get(self.place.box)
        ]


@dataclass(frozen=True)
class RollDialog:
    sheet: DiceSheet
    player: Player
    dice: str | None
    fields: Fields
    rolled: RolledTurn | None = None  # if the dice are those on the screen

    @cached_property
    def offers(self) -> list[Offer]:
        """Every box that can take the roll, most points first."""
        offers = [
            _offer(self.sheet, f"{index}.{box}", mark)
            for index, column in enumerate(self._columns)
            for box in column.next_boxes
            if _joker_allows(column, mark := self._mark(index, box))
        ]
        return sorted(offers, key=lambda offer: -offer.plain.after)

    @property
    def forced(self) -> bool:
        """Whether the joker rule keeps the roll out of some boxes."""
        return len(self.offers) < sum(len(column.next_boxes) for column in self._columns)

    @property
    def asks_first_roll(self) -> bool:
        return any(first and first.after > plain.after for _, plain, first in self.offers)

    def _mark(self, column: int, box: str) -> Mark:
        if self.rolled:
            return rolling.mark_of(self.sheet, self.rolled, column, box)
        return Mark(self.player.seat, column, box, dice=self.dice)

    @property
    def _columns(self) -> tuple[ScoredColumn, ...]:
        return self.sheet.score.columns[self.player.seat] if self.dice else ()


def _fields_of(mark: Mark) -> Fields:
    choice = form.ROLL_CHOICE + mark.dice if mark.dice else mark.choice
    return Fields.of(choice=choice, points=mark.points, first=mark.first)


def dialog(sheet: DiceSheet, fields: Fields) -> BoxDialog | RollDialog:
    """Without a seat, it is for whoever's turn it is, which a phone that lags cannot know."""
    fields = with_seat(sheet, fields)
    player = read_player(sheet, fields, "seat")
    rolled = rolling.waiting(sheet, player.seat)
    if fields.text("box"):
        place = form.read_place(sheet, fields)
        old = sheet.score.column_of(place).cells.get(place.box)
        if rolled and not old:
            picked = Fields.of(seat=player.seat, place=f"{place.column}.{place.box}")
            return RollDialog(sheet, player, rolled.dice, picked, rolled)
        if old and not any(map(fields.has, form.RESULTS)):
            fields = _fields_of(old.mark).over(fields)
        return BoxDialog(sheet, player, place, fields.plus(replace=old is not None))
    if rolled:
        return RollDialog(sheet, player, rolled.dice, fields.plus(dice=rolled.dice), rolled)
    return RollDialog(sheet, player, form.read_dice(fields.text("dice")), fields)


def kit(sheet: DiceSheet) -> tuple[DiceSheet, list[Fields]]:
    """One dialog for each box, drawn for an empty column. The page fills in whose it is."""
    stored = sheet.stored_rules | {"columns": [Column()]}
    anyone = DiceSheet.blank(sheet.scorer, stored, ["{name}"], sheet.edition)
    return anyone, [Fields.of(), *(Fields.of(box=box) for box in sheet.rules.boxes)]
