"""What each line of a log does to a sheet. It checks no rule, so any stored log opens."""

from bisect import insort
from dataclasses import replace
from typing import Any, Generic, TypeVar

from yams.games.engine import actions, teams
from yams.games.engine.actions import Action
from yams.games.engine.items import Credit, Pending, Player, Step
from yams.games.engine.protocol import Entry
from yams.games.engine.state import State

T = TypeVar("T", bound=State[Any, Any, Any])


class Playback(Generic[T]):
    """Applies lines to its own copy of a sheet's lists, in place, so that replay is linear.

    `sheet` is only valid until the next line. `snapshot` gives one that never changes.
    """

    def __init__(self, start: T) -> None:
        self._restore_points: dict[int, Any] = dict(start.restore_points)
        self._go_to(start)

    def _go_to(self, sheet: T) -> None:
        self._entries, self._by_slot = list(sheet.entries), dict(sheet.by_slot)
        self._steps = list(sheet.steps)
        self._custom_state = dict(sheet.custom_state)
        self.sheet = replace(
            sheet,
            entries=self._entries,
            by_slot=self._by_slot,
            steps=self._steps,
            custom_state=self._custom_state,
            restore_points=self._restore_points,
            earlier_score=vars(sheet).get("score", sheet.earlier_score),
        )

    def snapshot(self) -> T:
        return replace(
            self.sheet,
            entries=tuple(self._entries),
            by_slot=dict(self._by_slot),
            steps=tuple(self._steps),
            custom_state=dict(self._custom_state),
            restore_points=dict(self._restore_points),
        )

    def apply(self, change: Action) -> None:
        position = self.sheet.length
        effect = self._effect(change)
        if change.overtime is not None:
            effect.setdefault("overtime", change.overtime)
        if not isinstance(change, actions.Part):
            # Whoever sent a part could not know that it would be the one to write the round.
            in_parts = isinstance(change, actions.Write) and change.in_parts
            effect["last_outdating_line"] = position + in_parts
        self.sheet = replace(self.sheet, length=position + 1, last=change, **effect)

    def swap(self, old: Entry[Any] | None, new: Entry[Any] | None) -> None:
        if old:
            del self._entries[self.sheet.entries_before(self._by_slot.pop(old.slot).order) - 1]
        if new:
            insort(self._entries, new, key=lambda entry: entry.order)
            self._by_slot[new.slot] = new

    def _effect(self, change: Action) -> dict[str, Any]:
        """Changes the lists, and returns the sheet's other fields that change."""
        sheet = self.sheet
        match change:
            case actions.Write(slot, _, _, None):
                self._take_step(sheet.entry_in(slot), sheet.entry_from(change), writes=True)
                return {"pending": Pending(sheet.length + 1)}
            case actions.Write():
                self._take_step(None, sheet.entry_from(change))
            case actions.Replace(slot, _, moved_from):
                self._take_step(sheet.entry_in(moved_from or slot), sheet.entry_from(change))
            case actions.Erase(slot):
                self._take_step(sheet.entry_in(slot), None)
            case actions.Part(seat):
                return {"pending": sheet.pending.with_part(seat, change.texts)}
            case actions.Undo():
                return self._undo(change)
            case actions.CustomAction():
                change.apply(self._custom_state)
            case actions.Takeover():
                self._restore_points[sheet.length] = self.snapshot()
            case actions.Restore(to):
                self._restore_points[sheet.length] = self.snapshot()  # this too can be put back
                self._go_to(earlier := self._restore_points[to])
                return {"pending": earlier.pending._replace(since=sheet.length + 1)}
            case actions.SetWriters() | actions.SetCoach():
                pass  # these switches are columns of the game
            case _:
                return self._step_of(change)
        return {}

    def _step_of(self, change: Action) -> dict[str, Any]:
        """Applies a change that is no entry, and keeps what an undo needs to take it back."""
        later = self._fields_after(change)
        if change.overtime is not None:
            later.setdefault("overtime", change.overtime)
        earlier = {name: getattr(self.sheet, name) for name in later}
        overtime = self.sheet.overtime
        self._steps.append(Step(overtime=overtime, change=change, earlier=earlier, later=later))
        return later | {"earlier_score": None} if "rules" in later else dict(later)

    def _fields_after(self, change: Action) -> dict[str, Any]:
        sheet = self.sheet
        match change:
            case actions.End():
                return {"ended": True}
            case actions.Reopen():
                return {"ended": False}
            case actions.Winners():
                return {}
            case actions.SetRules(stored):
                rules = sheet.scorer.load_rules(stored)
                return {
                    "scorer": sheet.scorer.for_rules(rules),
                    "rules": rules,
                    "stored_rules": stored,
                    "overtime": bool(change.overtime),
                }
            case actions.Join(name, start, seats):
                new = Player(len(sheet.players), teams.load(name), start, joined_at=sheet.length)
                order = (*(seats or sheet.order), new.seat)
                return {"players": (*sheet.players, new), "order": order}
            case actions.Rename(seat, name):
                return self._with_player(seat, members=teams.load(name))
            case actions.Leave(seat):
                return self._with_player(seat, left_at=sheet.length, removed=False)
            case actions.Remove(seat):
                return self._with_player(seat, left_at=sheet.length, removed=True)
            case actions.Return(seat, _, points):
                given = () if points is None else (Credit(seat, points, sheet.length),)
                back = self._with_player(seat, left_at=None, removed=False)
                return back | {"credits": (*sheet.credits, *given)}
            case actions.CorrectStart(seat, _, int(position), int(points)):
                corrected = Credit(seat, points, position)
                kept = (corrected if each.order == position else each for each in sheet.credits)
                return {"credits": tuple(kept)}
            case actions.CorrectStart(seat, start):
                return self._with_player(seat, start=start)
            case actions.Reorder(seats):
                return {"order": seats}
        raise NotImplementedError(change.action)

    def _take_step(
        self, old: Entry[Any] | None, new: Entry[Any] | None, writes: bool = False
    ) -> None:
        self.swap(old, new)
        self._steps.append(Step(old, new, self.sheet.overtime, writes))

    def _undo(self, undo: actions.Undo) -> dict[str, Any]:
        sheet = self.sheet
        step = self._steps.pop(-1 if undo.change else sheet.last_entry_or_end)
        self.swap(step.after, step.before)
        effect = {"undone": step, **step.earlier}
        if step.writes:
            effect["pending"] = Pending(sheet.length + 1)
        elif isinstance(step.change, actions.SetRules):
            effect["earlier_score"] = None
        elif isinstance(step.change, actions.Join):
            # The next player to join gets this seat, and must inherit nothing.
            seat = sheet.players[-1].seat
            effect["pending"] = sheet.pending.without(seat)
            for key in [key for key, held in self._custom_state.items() if held.seat == seat]:
                del self._custom_state[key]
        return effect

    def _with_player(self, seat: int, **changed: Any) -> dict[str, Any]:
        players = list(self.sheet.players)
        players[seat] = replace(players[seat], **changed)
        return {"players": tuple(players)}
