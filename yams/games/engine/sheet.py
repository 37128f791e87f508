"""A game's state, built by applying its log. Replay checks no rule, so any stored log opens."""

from bisect import bisect, insort
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from hashlib import blake2s
from typing import Any, Generic, NamedTuple, Self

from yams.games.engine import rolled, teams
from yams.games.engine.folds import Folds
from yams.games.engine.items import Credit, Entry, Player, Step
from yams.games.engine.pending import Pending
from yams.games.engine.protocol import RANKS_EVERYONE, Json, R, S, Scorer, V, table_rules
from yams.games.engine.rolled import RolledTurns
from yams.phrases import Phrase


class Change(NamedTuple):
    """One line of the log."""

    action: str
    data: Json


@dataclass(frozen=True)
class Sheet(Generic[R, V, S]):
    scorer: Scorer[R, V, S]
    rules: R
    stored_rules: Json
    players: tuple[Player, ...]  # in seat order
    order: tuple[int, ...]  # every seat, in playing order
    ranks_everyone: bool = False  # see `RANKS_EVERYONE`
    credits: tuple[Credit, ...] = ()
    entries: tuple[Entry[V], ...] = ()
    by_slot: Mapping[str, Entry[V]] = field(default_factory=dict, compare=False, repr=False)
    steps: tuple[Step[V], ...] = ()
    rolled: RolledTurns = field(default_factory=dict)
    pending: Pending = field(default_factory=Pending)
    ended: bool = False  # by the scorekeeper
    overtime: bool = False  # the table plays on past the end that the rules give
    length: int = 0  # the number of lines in the log
    revised: int = 0  # its length at the latest line that was not a new entry, or a part of one
    # A write that follows a line from this position on has missed no change.
    last_outdating_line: int = 0
    last: Change | None = None
    undone: Step[V] | None = None  # what the latest undo took back
    # The sheets that a `restore` may go back to, by their length.
    restore_points: Mapping[int, Self] = field(default_factory=dict, compare=False, repr=False)
    folds: Folds = field(default_factory=Folds, compare=False, repr=False)

    @classmethod
    def blank(
        cls, scorer: Scorer[R, V, S], rules: Json, first_names: Iterable[teams.Stored]
    ) -> Self:
        players = tuple(Player(seat, teams.load(name)) for seat, name in enumerate(first_names))
        order = tuple(range(len(players)))
        chosen, everyone = table_rules(rules), RANKS_EVERYONE in rules
        return cls(scorer, scorer.load_rules(chosen), chosen, players, order, everyone)

    @property
    def legacy_ranking(self) -> bool:
        return self.ranks_everyone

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

    @cached_property
    def turn(self) -> int | None:
        return None if self.over else self.score.turn

    @property
    def signature(self) -> str:
        """Changes with the players and the rules, and not with the entries."""
        return blake2s(repr((self.lineup, self.rules)).encode(), digest_size=6).hexdigest()

    @property
    def was_just_restored(self) -> bool:
        return self.last is not None and self.last.action == "restore"

    @property
    def rules_open(self) -> bool:
        return self.scorer.open_ended or not self.steps

    @cached_property
    def ranked(self) -> tuple[Player, ...]:
        """Those who are in the result, in playing order. If nobody is, there is no result."""
        if self.ranks_everyone:
            return self.lineup if self.entries else ()
        return tuple(player for player in self.lineup if player.seat in self.score.played)

    def leaving_ranks_last(self, seat: int) -> bool:
        by_rule = self.ranks_everyone or self.scorer.leavers_rank_last
        return by_rule and seat not in self.score.finishers

    @cached_property
    def ranks(self) -> tuple[int, ...]:
        """In seat order. Ties share a rank. Those who are in no result share the last one."""
        sign = 1 if self.lowest_wins else -1
        counted = self.ranked if self.over and not self.ranks_everyone else self.lineup
        places = {
            p.seat: (
                p.left and self.leaving_ranks_last(p.seat),
                self.score.tier(p.seat),
                sign * self.score.totals[p.seat],
            )
            for p in counted
        }
        best_first = sorted(places.values())
        ranks = {seat: best_first.index(place) + 1 for seat, place in places.items()}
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

    def entry_from(self, change: Change) -> Entry[V]:
        """The entry that a write or a replacement puts on this sheet."""
        old = self.entry_in(change.data["slot"]) if change.action == "replace" else None
        value = self.scorer.load_entry(change.data["entry"])
        order = old.order if old else self.length
        return Entry(change.data["slot"], value, order, change.data.get("by"))

    def showing(self, entry: Entry[V]) -> Self:
        """This sheet with an entry that is not saved, for a preview."""
        return replace(self, **self._swap(self.entry_in(entry.slot), entry))

    def replay(self, log: Iterable[Change]) -> Self:
        sheet = self
        for change in log:
            sheet = sheet.after(change)
        return sheet

    def after(self, change: Change) -> Self:
        effect = {"overtime": change.data.get("overtime", self.overtime)} | self._effect(change)
        if change.action not in ("write", "part"):
            effect["revised"] = self.length + 1
        if change.action != "part":
            # Whoever sent a part could not know that it would be the one to write the round.
            effect["last_outdating_line"] = self.length + change.data.get("in_parts", False)
        return replace(self, length=self.length + 1, last=change, **effect)

    def _effect(self, change: Change) -> dict[str, Any]:
        data = change.data
        match change.action:
            case "write":
                step = Step(None, self.entry_from(change))
                return self._push_step(step) | {"pending": Pending(self.length + 1)}
            case "part":
                return {"pending": self.pending.with_part(data)}
            case "replace" | "erase":
                new = self.entry_from(change) if change.action == "replace" else None
                played_past = self.rules if self.overtime else None
                return self._push_step(Step(self.entry_in(data["slot"]), new, played_past))
            case "undo":
                step = self.steps[-1]
                of_a_write = step.after and not step.before
                return self._swap(step.after, step.before) | {
                    "undone": step,
                    "pending": Pending(self.length + 1) if of_a_write else self.pending,
                    "steps": self.steps[:-1],
                    "ended": self.ended and any(step),  # only undoing the end itself reopens
                }
            case "takeover":
                return {"restore_points": {**self.restore_points, self.length: self}}
            case "restore":
                return self._restored(self.restore_points[data["to"]])
            case "roll" | "clear":
                return {"rolled": rolled.after(self.rolled, change.action, data)}
            case "end":
                return {"ended": True, "steps": (*self.steps, Step(None, None))}
            case "reopen":
                return {"ended": False, "steps": tuple(step for step in self.steps if any(step))}
            case "rules":
                stored = {key: value for key, value in data.items() if key != "overtime"}
                rules, overtime = self.scorer.load_rules(stored), data.get("overtime", False)
                return {"rules": rules, "stored_rules": stored, "overtime": overtime}
        return self._effect_on_players(change)

    def _effect_on_players(self, change: Change) -> dict[str, Any]:
        data = change.data
        match change.action:
            case "join":
                player = Player(
                    len(self.players),
                    teams.load(data["name"]),
                    data["start"],
                    joined_at=self.length,
                )
                order = (*data.get("seats", self.order), player.seat)
                return {"players": (*self.players, player), "order": order}
            case "rename":
                return self._player(data["seat"], members=teams.load(data["name"]))
            case "leave" | "remove":
                removed = change.action == "remove"
                return self._player(data["seat"], left_at=self.length, removed=removed)
            case "return":
                back = self._player(data["seat"], left_at=None, removed=False)
                if "points" in data:
                    credit = Credit(data["seat"], data["points"], self.length)
                    back["credits"] = (*self.credits, credit)
                return back
            case "start" if "credit" in data:
                new = Credit(data["seat"], data["points"], data["credit"])
                return {"credits": tuple(new if c.order == new.order else c for c in self.credits)}
            case "start":
                return self._player(data["seat"], start=data["start"])
            case "writers" | "coach":
                return {}  # the store keeps these switches
            case "order":
                return {"order": tuple(data["seats"])}
        raise ValueError(f"unknown action in a game's log: {change.action}")

    def _restored(self, earlier: Self) -> dict[str, Any]:
        """The log still grows, so this too can be put back."""
        state = {each.name: getattr(earlier, each.name) for each in fields(self)}
        del state["length"], state["last"]
        return state | {
            "pending": earlier.pending._replace(since=self.length + 1),
            "restore_points": {**self.restore_points, self.length: self},
        }

    def _push_step(self, step: Step[V]) -> dict[str, Any]:
        return self._swap(step.before, step.after) | {"steps": (*self.steps, step)}

    def _swap(self, old: Entry[V] | None, new: Entry[V] | None) -> dict[str, Any]:
        entries, by_slot = list(self.entries), dict(self.by_slot)
        if old:
            del entries[self.entries_before(by_slot.pop(old.slot).order) - 1]
        if new:
            insort(entries, new, key=lambda entry: entry.order)
            by_slot[new.slot] = new
        return {"entries": tuple(entries), "by_slot": by_slot}

    def _player(self, seat: int, **changed: Any) -> dict[str, Any]:
        players = list(self.players)
        players[seat] = replace(players[seat], **changed)
        return {"players": tuple(players)}


AnySheet = Sheet[Any, Any, Any]
