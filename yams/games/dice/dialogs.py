"""The dice dialogs: the results of one box, the boxes for one roll, or where to move an entry."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from yams.games.dice import form, rolling
from yams.games.dice.calculation import Difference, erasing
from yams.games.dice.column import Cell, Mark, ScoredColumn, score_column
from yams.games.dice.filling import Filling, may_be_new_roll
from yams.games.dice.offers import Offer, Results, offer
from yams.games.dice.score import DiceSheet, erased_marks
from yams.games.dice.throws import RolledTurn
from yams.games.engine.actions import Erase, Write
from yams.games.engine.fields import Fields
from yams.games.engine.items import Player
from yams.games.engine.seats import read_player, with_seat
from yams.phrases import Refusal
from yams.rules import Column


def _obstacle(filling: Filling) -> Refusal | None:
    try:
        form.check_open(filling)
    except Refusal as refusal:
        return refusal
    return None


def _open_boxes(sheet: DiceSheet, fields: Fields) -> Iterator[Filling]:
    """Each box of its player that this form could fill."""
    for column in range(len(sheet.rules.columns)):
        for box in sheet.rules.boxes:
            filling = form.read_filling(sheet, fields.plus(place=f"{column}.{box}"))
            if not (_obstacle(filling) or (filling.is_now and sheet.over)):
                yield filling


@dataclass(frozen=True)
class Dialog:
    sheet: DiceSheet
    player: Player
    fields: Fields

    @cached_property
    def source(self) -> Mark | None:
        """The mark that `moved_from` names."""
        entry = form.read_source(self.sheet, self.fields)
        return entry.value if entry else None

    @cached_property
    def maybe_new_rolls(self) -> list[Mark]:
        """The player's erased marks whose boxes may as well be filled by a new roll."""
        erased = () if self.source else erased_marks(self.sheet)
        return [m for m in erased if m.seat == self.player.seat and may_be_new_roll(self.sheet, m)]


@dataclass(frozen=True)
class BoxDialog(Dialog):
    filling: Filling

    @property
    def place(self) -> Mark:
        return self.filling.place

    @property
    def column(self) -> ScoredColumn:
        return self.sheet.score.column_of(self.place)

    @property
    def old(self) -> Cell | None:
        return self.column.cells.get(self.place.box) if self.filling.former else None

    @property
    def rolled_dice(self) -> str | None:
        """The dice in the box, if they were rolled on the screen. Nothing is typed over those."""
        return self.filling.rolled.dice if self.filling.rolled else None

    @property
    def obstacle(self) -> Refusal | None:
        """Why the box cannot be filled."""
        return _obstacle(self.filling)

    @property
    def needs_consent(self) -> bool:
        return self.filling.is_out_of_turn and not self.obstacle

    @property
    def asks_afresh(self) -> list[Mark]:
        return [mark for mark in self.maybe_new_rolls if mark.slot == self.place.slot]

    @property
    def asks_first_roll(self) -> bool:
        rewarded = self.sheet.rules.rewards_first_roll(self.place.box)
        return rewarded and self.column.kind.order != "first"

    @cached_property
    def results(self) -> Results:
        return Results(self.filling)

    @property
    def picked(self) -> Offer | None:
        choice = self.fields.number("choice")
        return None if choice is None else self.results.choices.get(choice)

    @property
    def five_alike(self) -> list[Offer]:
        """The further Yachts that may go in this box, other than the one that it holds."""
        held = self.results.held_roll
        return [each for each in self.results.five_alike if not each.waits_for and each is not held]

    @cached_property
    def after_yacht(self) -> Results | None:
        """For the kit: the results once the Yacht is made, if that changes them."""
        if self.place.box == "five_kind":
            return None
        stored = {"seat": self.place.seat, "column": 0, "box": "five_kind", "choice": 1}
        later = self.sheet.after(Write(replace(self.place, box="five_kind").slot, stored))
        filling = Filling(later, self.place, later.length)
        return Results(filling) if filling.column.rewards_five_alike else None

    @property
    def erased(self) -> Difference:
        return erasing(self.sheet, self.place)

    @property
    def can_move(self) -> bool:
        here = Fields.of(seat=self.place.seat, moved_from=f"{self.place.column}.{self.place.box}")
        return any(filling.moved for filling in _open_boxes(self.sheet, here))

    @property
    def leads_to_further_yacht(self) -> bool:
        """A player who rolls five alike again taps the Yacht box, though they go in another."""
        can_play = not self.sheet.over and not self.player.left and bool(self.column.open_boxes)
        return self.place.box == "five_kind" and self.column.rewards_five_alike and can_play


@dataclass(frozen=True)
class RollDialog(Dialog):
    dice: str | None
    rolled: RolledTurn | None = None  # if the dice were rolled on the screen
    moves: bool = False  # the dice are those of the source, and only their box changes

    @cached_property
    def offers(self) -> list[Offer]:
        """Every box that can take the roll, most points first."""
        allowed = (each for each in self._every_box if not each.waits_for)
        first = self.fields.flag("first")
        return sorted(allowed, key=lambda it: -((first and it.on_first_roll) or it.plain).after)

    @property
    def forced(self) -> bool:
        """Whether the joker rule keeps the roll out of some boxes."""
        return len(self.offers) < len(self._every_box)

    @property
    def needs_consent(self) -> bool:
        if self.dice:
            return any(each.plain.filling.is_out_of_turn for each in self.offers)
        can_play = not self.source and not self.player.left
        return can_play and self.sheet.turn not in (None, self.player.seat)

    @property
    def asks_afresh(self) -> list[Mark]:
        return self.maybe_new_rolls if self.dice and not self.rolled else []

    @property
    def asks_first_roll(self) -> bool:
        return any(first and first.after > plain.after for _, plain, first, *_ in self.offers)

    @cached_property
    def _every_box(self) -> list[Offer]:
        if not self.dice:
            return []
        known = {"afresh": self.fields.flag("afresh"), "moved_from": self.fields.text("moved_from")}
        fields = Fields.of(seat=self.player.seat, dice=self.dice, **known)
        return [
            offer(filling, f"{filling.place.column}.{filling.place.box}", self._mark(filling))
            for filling in _open_boxes(self.sheet, fields)
            if filling.rolled == self.rolled and (filling.moved or not self.moves)
        ]

    def _mark(self, filling: Filling) -> Mark:
        place = filling.place
        if filling.rolled:
            return rolling.mark_of(self.sheet, filling.rolled, place.column, place.box)
        return replace(place, dice=self.dice)


@dataclass(frozen=True)
class MoveDialog(Dialog):
    """The first step in moving an entry whose dice are not known. Its result is asked next."""

    @property
    def targets(self) -> list[Mark]:
        return [each.place for each in _open_boxes(self.sheet, self.fields) if not each.former]


def dialog(sheet: DiceSheet, fields: Fields) -> Dialog:
    """Without a seat, it is for whoever's turn it is, which a phone that lags cannot know."""
    fields = with_seat(sheet, fields)
    player, source = read_player(sheet, fields, "seat"), form.read_source(sheet, fields)
    if fields.text("box"):
        return _for_box(sheet, player, fields)
    if source:
        return _for_entry(sheet, player, fields, source.value)
    if fields.flag("move"):
        return MoveDialog(sheet, player, fields)
    if rolled := rolling.waiting(sheet, player.seat):
        return RollDialog(sheet, player, fields.plus(dice=rolled.dice), rolled.dice, rolled)
    return RollDialog(sheet, player, fields, form.read_dice(fields.text("dice")))


def _for_box(sheet: DiceSheet, player: Player, fields: Fields) -> Dialog:
    place, moving = form.read_place(sheet, fields), fields.text("moved_from")
    old = None if moving else sheet.entry_in(place.slot)
    if old and not any(map(fields.has, form.RESULTS)):
        fields = _fields_of(old.value).over(fields)
    fields = fields.plus(replace=bool(old or moving))
    filling, erased = form.read_filling(sheet, fields), sheet.erased_from(place.slot)
    # A typed entry that was just erased is typed again, whatever lies in the tray.
    if erased and erased.value.turn is None and isinstance(sheet.last, Erase) and not moving:
        filling = Filling(sheet, place, erased.order) if filling.rolled else filling
    if filling.rolled and not old:
        box, turn = f"{place.column}.{place.box}", filling.rolled
        picked = Fields.of(seat=player.seat, place=box, moved_from=moving, dice=turn.dice)
        return RollDialog(sheet, player, picked, turn.dice, turn, moves=bool(moving))
    return BoxDialog(sheet, player, fields, filling)


def _for_entry(sheet: DiceSheet, player: Player, fields: Fields, source: Mark) -> Dialog:
    """Moves an entry, or gives it other dice."""
    if not fields.text("place") and not fields.text("dice"):
        fields = fields.plus(first=source.first)
    if rolled := rolling.turn_of(sheet, source):
        return RollDialog(sheet, player, fields.plus(dice=rolled.dice), rolled.dice, rolled, True)
    if not fields.flag("move"):
        own_box = Fields.of(place=fields.text("moved_from"))
        return RollDialog(sheet, player, own_box.over(fields), form.read_dice(fields.text("dice")))
    if not source.roll:
        return MoveDialog(sheet, player, fields)
    dice = "".join(map(str, source.roll))
    return RollDialog(sheet, player, fields.plus(dice=dice), dice, moves=True)


def _fields_of(mark: Mark) -> Fields:
    choice = form.ROLL_CHOICE + mark.dice if mark.dice else mark.choice
    return Fields.of(choice=choice, points=mark.points, first=mark.first)


def rewards_after_crossed_yacht(sheet: DiceSheet) -> bool:
    crossed = Mark(0, 0, "five_kind", choice=0)
    return score_column(sheet.rules, Column(), [crossed]).rewards_five_alike


def kit(sheet: DiceSheet) -> tuple[DiceSheet, list[Fields]]:
    """One dialog for each box, drawn for an empty column. The page fills in whose it is."""
    stored = sheet.stored_rules | {"columns": [Column()]}
    anyone = DiceSheet.blank(sheet.scorer, stored, ["{name}"], sheet.edition)
    boxes = (Fields.of(box=box) for box in sheet.rules.boxes)
    return anyone, [Fields.of(), *boxes, Fields.of(move=1)]
