"""The filling of a box. Its points and the rules that it obeys depend on what came before."""

from dataclasses import dataclass
from functools import cached_property

from yams.games.dice.column import Mark, ScoredColumn, score_column
from yams.games.dice.score import DiceSheet
from yams.games.dice.throws import RolledTurn
from yams.games.engine.protocol import Entry


@dataclass(frozen=True)
class Filling:
    """A box, and the place in time of a mark for it: now, or that of an earlier entry."""

    sheet: DiceSheet
    place: Mark
    order: int  # as in `Entry`
    rolled: RolledTurn | None = None  # the dice on the screen that the mark must use

    @property
    def is_now(self) -> bool:
        return self.order == self.sheet.length

    @property
    def is_out_of_turn(self) -> bool:
        return self.is_now and self.sheet.turn not in (None, self.place.seat)

    @cached_property
    def held(self) -> Mark | None:
        """The mark on the sheet that is being changed, or moved here."""
        entry = self.sheet.entry_at(self.sheet.entries_before(self.order))
        return entry.value if entry and entry.order == self.order else None

    @cached_property
    def former(self) -> Mark | None:
        """What this same box held at that time, even if it has been erased."""
        slot = self.place.slot
        entry = self.sheet.entry_in(slot) or self.sheet.erased_from(slot)
        return entry.value if entry and entry.order == self.order else None

    @property
    def moved(self) -> Mark | None:
        return None if self.former else self.held

    @cached_property
    def column(self) -> ScoredColumn:
        """The column as it stood then."""
        return self._scored([entry.value for entry in self._entries if entry.order < self.order])

    def column_with(self, mark: Mark) -> ScoredColumn:
        """The whole column, with this mark in its place in time."""
        later = [entry.value for entry in self._entries if entry.order > self.order]
        return self._scored([*self.column.marks, mark, *later])

    def joker_waits_for(self, mark: Mark) -> list[str]:
        if self.former and self.former.roll == mark.roll:
            return []  # these dice were allowed when they were written
        return self.column.joker_waits_for(mark)

    @cached_property
    def _entries(self) -> list[Entry[Mark]]:
        own = self.place.seat, self.place.column
        return [e for e in self.sheet.entries if (e.value.seat, e.value.column) == own]

    def _scored(self, marks: list[Mark]) -> ScoredColumn:
        rules = self.sheet.rules
        return score_column(rules, rules.columns[self.place.column], marks)


def may_be_new_roll(sheet: DiceSheet, erased: Mark) -> bool:
    """Whether an erased box may be filled by a new roll, since its player has played on."""
    if sheet.over or sheet.players[erased.seat].left:
        return False
    for step in reversed(sheet.steps):
        if step.before and step.before.slot == erased.slot:
            break
        if step.writes and step.after and step.after.value.seat == erased.seat:
            return True
    return False
