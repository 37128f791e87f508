"""What the lines of a log have left on a sheet, before anything is scored."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, Self

from yams.games.engine import actions
from yams.games.engine.actions import Action
from yams.games.engine.items import Credit, Pending, Player, Step
from yams.games.engine.protocol import EDITION, Entry, Json, R, S, Scorer, V


@dataclass(frozen=True)
class State(Generic[R, V, S]):
    """`Playback` makes one from another, and `Sheet` adds the score and the ranks."""

    scorer: Scorer[R, V, S, Self]
    rules: R
    stored_rules: Json
    players: tuple[Player, ...]  # in seat order
    order: tuple[int, ...]  # every seat, in playing order
    ranks_everyone: bool = False  # see `RANKS_EVERYONE`
    edition: int = EDITION
    credits: Sequence[Credit] = ()
    entries: Sequence[Entry[V]] = ()
    by_slot: Mapping[str, Entry[V]] = field(default_factory=dict, compare=False, repr=False)
    steps: Sequence[Step[V]] = ()
    custom_state: Mapping[Any, Any] = field(default_factory=dict)  # see `CustomAction`
    pending: Pending = field(default_factory=Pending)
    ended: bool = False  # by the scorekeeper
    overtime: bool = False  # the table plays on past the end that the rules give
    length: int = 0  # the number of lines in the log
    # A write that follows a line from this position on has missed no change.
    last_outdating_line: int = 0
    last: Action | None = None
    undone: Step[V] | None = None  # what the latest undo took back
    # That of a sheet that this one came from, if it was worked out. A scorer may go on from it.
    earlier_score: S | None = field(default=None, compare=False, repr=False)
    # The sheets that a `restore` may go back to, by their length.
    restore_points: Mapping[int, Self] = field(default_factory=dict, compare=False, repr=False)

    @cached_property
    def credits_after(self) -> dict[int, list[Credit]]:
        """The credits that change a total, by the number of entries that come before them."""
        found: dict[int, list[Credit]] = {}
        for credit in self.credits:
            if credit.points:
                found.setdefault(self.entries_before(credit.order), []).append(credit)
        return found

    def entries_before(self, order: int) -> int:
        return bisect(self.entries, order, key=lambda entry: entry.order)

    def entry_in(self, slot: str) -> Entry[V] | None:
        return self.by_slot.get(slot)

    def entry_at(self, position: int | None) -> Entry[V] | None:
        """The entry at this position, counting from 1."""
        if position is None or not 1 <= position <= len(self.entries):
            return None
        return self.entries[position - 1]

    def erased_from(self, slot: str) -> Entry[V] | None:
        """The erased entry whose place in time a new one in this slot would take."""
        return self._erased.get(slot)

    @cached_property
    def _erased(self) -> dict[str, Entry[V]]:
        """Erasing the latest entry is like undoing it: its place goes to the next one written."""
        erased: dict[str, Entry[V]] = {}
        latest, given_up = -1, ""
        for step in self.steps:
            if isinstance(step.change, actions.SetRules):
                erased.clear()
            elif step.after:
                erased.pop(step.after.slot, None)
                if step.writes:
                    erased.pop(given_up, None)
                    latest, given_up = step.after.order, ""
            elif step.before:
                erased[step.before.slot] = step.before
                if step.before.order == latest:
                    given_up = step.before.slot
        return erased

    @property
    def just_erased(self) -> Entry[V] | None:
        """The entry that the last step took off the sheet, or left blank."""
        step: Step[V] = self.steps[-1] if self.steps else Step()
        return step.before if not step.after or self.scorer.is_blank(step.after.value) else None

    @property
    def last_entry_or_end(self) -> int:
        """The index of the step that a plain undo takes back. It passes over every other step."""
        for n in reversed(range(len(self.steps))):
            change = self.steps[n].change
            if change is None or (self.ended and isinstance(change, actions.End)):
                return n
        raise IndexError("No entry and no end is left to undo.")

    def entry_from(self, change: actions.Write | actions.Replace) -> Entry[V]:
        """The entry that a write or a replacement puts on this sheet."""
        if isinstance(change, actions.Replace):
            old, order = self.entry_in(change.moved_from or change.slot), self.length
        else:
            old = self.entry_in(change.slot)
            order = self.length if change.place is None else change.place
        value = self.scorer.load_entry(self.rules, change.entry)
        return Entry(change.slot, value, old.order if old else order, change.by)
