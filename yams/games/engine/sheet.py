"""A game's sheet: its state, and the score, ranks and winners that follow from it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2s
from typing import Any, Self

from yams.games.engine import actions, teams
from yams.games.engine.actions import Action
from yams.games.engine.items import Player
from yams.games.engine.playback import Playback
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
from yams.games.engine.state import State
from yams.phrases import Phrase


@dataclass(frozen=True)
class Sheet(State[R, V, S]):
    """It never changes: `after` and `replay` give a new one."""

    @classmethod
    def blank(
        cls,
        scorer: Scorer[R, V, S, Self],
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

    @property
    def without_last_change(self) -> Self | None:
        """The players, rules and end that an undo would leave, unless it takes back an entry."""
        step = self.steps[-1]
        return self.after(actions.Undo(change=True)) if step.change else None

    def showing(self, entry: Entry[V]) -> Self:
        """This sheet with an entry that is not saved, in place of any with its slot or its time."""
        playback = Playback(self)
        same_time = self.entry_at(self.entries_before(entry.order))
        if same_time and same_time.order == entry.order and same_time.slot != entry.slot:
            playback.swap(same_time, None)
        playback.swap(self.entry_in(entry.slot), entry)
        return playback.snapshot()

    def without(self, entries: Iterable[Entry[V]]) -> Self:
        playback = Playback(self)
        for entry in entries:
            playback.swap(entry, None)
        return playback.snapshot()

    def after(self, change: Action) -> Self:
        """It copies the entries, so `replay` is the way to apply many lines."""
        return self.replay([change])

    def replay(self, log: Iterable[Action]) -> Self:
        playback = Playback(self)
        for change in log:
            playback.apply(change)
        return playback.snapshot()


AnySheet = Sheet[Any, Any, Any]
