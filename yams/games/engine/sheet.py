"""A game's state, built by applying its log. Replay checks no rule, so any stored log opens."""

from bisect import bisect, insort
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import blake2s
from typing import Any, Generic, Self

from yams.games.engine import actions, teams
from yams.games.engine.actions import Action
from yams.games.engine.items import Credit, Pending, Player, Step
from yams.games.engine.protocol import (
    EDITION,
    RANKS_EVERYONE,
    Entry,
    Json,
    R,
    S,
    Scorer,
    V,
    table_rules,
)
from yams.phrases import Phrase


@dataclass(frozen=True)
class Sheet(Generic[R, V, S]):
    """It never changes: `after` and `replay` give a new one."""

    scorer: Scorer[R, V, S, "Sheet[R, V, S]"]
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
    restore_points: Mapping[int, "Sheet[R, V, S]"] = field(
        default_factory=dict, compare=False, repr=False
    )

    @classmethod
    def blank(
        cls,
        scorer: Scorer[R, V, S, "Sheet[R, V, S]"],
        rules: Json,
        first_names: Iterable[teams.Stored],
        edition: int = EDITION,
    ) -> Self:
        players = tuple(Player(seat, teams.load(name)) for seat, name in enumerate(first_names))
        order = tuple(range(len(players)))
        chosen, everyone = table_rules(rules), RANKS_EVERYONE in rules
        loaded = scorer.load_rules(chosen)
        return cls(scorer.for_rules(loaded), loaded, chosen, players, order, everyone, edition)

    @property
    def title(self) -> Phrase:
        return self.scorer.title_of(self.rules)

    @property
    def lowest_wins(self) -> bool:
        return self.scorer.lowest_wins(self.rules)

    @cached_property
    def score(self) -> S:
        return self.scorer.score(self)

    @cached_property
    def lineup(self) -> tuple[Player, ...]:
        """Those on the sheet, in playing order. It needs the score, so `score` cannot use it."""
        everyone = (self.players[seat] for seat in self.order)
        return tuple(p for p in everyone if not p.removed or p.seat in self.score.played)

    @cached_property
    def lineup_seats(self) -> tuple[int, ...]:
        return tuple(player.seat for player in self.lineup)

    @cached_property
    def playing(self) -> tuple[Player, ...]:
        return tuple(self.players[seat] for seat in self.order if not self.players[seat].left)

    @cached_property
    def over(self) -> bool:
        return self.ended or (self.score.complete and not self.overtime)

    @property
    def totals_hidden(self) -> bool:
        """No page or export may then give a total or a rank."""
        return self.scorer.hides_totals(self.rules) and not self.over

    @cached_property
    def turn(self) -> int | None:
        return None if self.over else self.score.turn

    @cached_property
    def signature(self) -> str:
        """Changes with the players and the rules, and not with the entries."""
        return blake2s(repr((self.lineup, self.rules)).encode(), digest_size=6).hexdigest()

    @property
    def was_just_restored(self) -> bool:
        return isinstance(self.last, actions.Restore)

    @property
    def rules_open(self) -> bool:
        return self.scorer.rules_stay_open or not self.entries

    @cached_property
    def ranked(self) -> tuple[Player, ...]:
        """Those who are in the result, in playing order. If nobody is, there is no result."""
        if self.ranks_everyone:
            return self.lineup if self.entries else ()
        return tuple(player for player in self.lineup if player.seat in self.score.played)

    def leaving_ranks_last(self, seat: int) -> bool:
        by_rule = self.ranks_everyone or self.scorer.leavers_rank_last(self)
        return by_rule and seat not in self.score.finishers

    @cached_property
    def winners(self) -> actions.Winners | None:
        """The table's word on who won, unless the game has gone on since."""
        for step in reversed(self.steps) if self.over else ():
            if step.writes or isinstance(step.change, actions.Reopen):
                break
            if isinstance(named := step.change, actions.Winners):
                ranked = {player.seat for player in self.ranked} >= set(named.seats)
                return named if ranked and named.tied in ((), self.leaders) else None
        return None

    @property
    def leaders(self) -> tuple[int, ...]:
        """The seats that the rules rank first."""
        return tuple(seat for seat, rank in enumerate(self._ranks(())) if rank == 1)

    @cached_property
    def crowned(self) -> tuple[int, ...]:
        """The seats that are shown as first: none while all are level, or the totals are hidden."""
        places = {self.ranks[player.seat] for player in self.lineup if self.over or not player.left}
        if self.totals_hidden or len(places) < 2:
            return ()
        return tuple(seat for seat in self.lineup_seats if self.ranks[seat] == 1)

    @cached_property
    def ranks(self) -> tuple[int, ...]:
        """In seat order. Ties share a rank. Those who are in no result share the last one."""
        return self._ranks(self.winners.seats if self.winners else ())

    def _ranks(self, first: Collection[int]) -> tuple[int, ...]:
        sign = 1 if self.lowest_wins else -1
        counted = self.ranked if self.over and not self.ranks_everyone else self.lineup
        places = {
            p.seat: (
                p.left and self.leaving_ranks_last(p.seat),
                self.score.tier(p.seat),
                sign * self.score.totals[p.seat],
                self.score.tie_break(p.seat),
            )
            for p in counted
        }
        keys = {seat: () if seat in first else place for seat, place in places.items()}
        best_first = sorted(keys.values())
        ranks = {seat: best_first.index(key) + 1 for seat, key in keys.items()}
        return tuple(ranks.get(player.seat, len(ranks) + 1) for player in self.players)

    @property
    def ranking(self) -> list[Player]:
        return sorted(self.ranked, key=lambda player: self.ranks[player.seat])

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
    def without_last_change(self) -> "Sheet[R, V, S] | None":
        """The players, rules and end that an undo would leave, unless it takes back an entry."""
        step = self.steps[-1]
        return self.after(actions.Undo(change=True)) if step.change else None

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

    def showing(self, entry: Entry[V]) -> "Sheet[R, V, S]":
        """This sheet with an entry that is not saved, in place of any with its slot or its time."""
        playback = Playback(self)
        same_time = self.entry_at(self.entries_before(entry.order))
        if same_time and same_time.order == entry.order and same_time.slot != entry.slot:
            playback.swap(same_time, None)
        playback.swap(self.entry_in(entry.slot), entry)
        return playback.snapshot()

    def without(self, entries: Iterable[Entry[V]]) -> "Sheet[R, V, S]":
        playback = Playback(self)
        for entry in entries:
            playback.swap(entry, None)
        return playback.snapshot()

    def after(self, change: Action) -> "Sheet[R, V, S]":
        """It copies the entries, so `replay` is the way to apply many lines."""
        return self.replay([change])

    def replay(self, log: Iterable[Action]) -> "Sheet[R, V, S]":
        playback = Playback(self)
        for change in log:
            playback.apply(change)
        return playback.snapshot()


AnySheet = Sheet[Any, Any, Any]


class Playback(Generic[R, V, S]):
    """Applies lines to its own copy of a sheet's lists, in place, so that replay is linear.

    `sheet` is only valid until the next line. `snapshot` gives one that never changes.
    """

    def __init__(self, start: Sheet[R, V, S]) -> None:
        self._restore_points = dict(start.restore_points)
        self._go_to(start)

    def _go_to(self, sheet: Sheet[R, V, S]) -> None:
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

    def snapshot(self) -> Sheet[R, V, S]:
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

    def swap(self, old: Entry[V] | None, new: Entry[V] | None) -> None:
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

    def _take_step(self, old: Entry[V] | None, new: Entry[V] | None, writes: bool = False) -> None:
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
