"""Totals that are no plain sums: an exact target, and misses that put a player out."""

from bisect import bisect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from yams.games.engine.items import Entry
from yams.games.engine.sheet import Sheet
from yams.games.points.entries import Turn, Written
from yams.games.points.presets import Rules

# "void" is a score written after its player had finished or gone out, which a correction can cause.
Event = Literal["", "finished", "fell_back", "out", "void"]


class Effect(NamedTuple):
    gain: int  # what the score did to the total
    event: Event


class Standing(NamedTuple):
    """The race after one entry. Each mapping is by seat."""

    moment: int = 0  # how many entries were played
    effects: Mapping[int, Effect] = {}  # those of that entry
    scored: Mapping[int, int] = {}  # the sum of the gains
    lost: Mapping[int, int] = {}  # by how much that falls short of the sum of the scores
    latest: Mapping[int, int] = {}  # the furthest position in the log; earlier credits count
    finished: Mapping[int, int] = {}  # the lowest came first
    out: frozenset[int] = frozenset()
    misses: Mapping[int, int] = {}  # zeros running

    def is_done(self, seat: int) -> bool:
        return seat in self.finished or seat in self.out


@dataclass(frozen=True)
class Race:
    played: Sequence[Entry[Written]]  # in the order of play
    standings: Sequence[Standing]  # at the start, and after each of those

    @property
    def finished(self) -> Mapping[int, int]:
        return self.standings[-1].finished

    @property
    def out(self) -> frozenset[int]:
        return self.standings[-1].out

    @property
    def misses(self) -> Mapping[int, int]:
        return self.standings[-1].misses

    def is_done(self, seat: int) -> bool:
        return self.standings[-1].is_done(seat)

    def less_lost(self, sums: Sequence[int]) -> tuple[int, ...]:
        """The totals, from the plain sums of the scores."""
        lost = self.standings[-1].lost
        return tuple(total - lost.get(seat, 0) for seat, total in enumerate(sums))

    def gains(self, entry: Entry[Written]) -> list[int | None]:
        effects = map(self._effects(entry).get, range(len(entry.value.scores)))
        return [effect.gain if effect else None for effect in effects]

    def event(self, entry: Entry[Written], seat: int) -> Event:
        effect = self._effects(entry).get(seat)
        return effect.event if effect else ""

    def _effects(self, entry: Entry[Written]) -> Mapping[int, Effect]:
        when = _when(entry)
        return self.standings[bisect(self.played, when(entry), key=when)].effects


def run(sheet: Sheet[Rules, Written, Any]) -> Race:
    if sheet.rules.adds_up or not sheet.entries:
        return Race((), (Standing(),))
    played = tuple(sorted(sheet.entries, key=_when(sheet.entries[0])))
    basis = sheet.rules, sheet.players, sheet.credits
    return Race(
        played, sheet.folds.states("race", played, Standing(), partial(_after, sheet), basis)
    )


def _after(sheet: Sheet[Rules, Written, Any], was: Standing, entry: Entry[Written]) -> Standing:
    scored, lost, latest = dict(was.scored), dict(was.lost), dict(was.latest)
    finished, out, misses, effects = dict(was.finished), was.out, dict(was.misses), {}
    for seat in entry.value.seats:
        latest[seat] = max(latest.get(seat, 0), entry.order)
        given = sum(c.points for c in sheet.credits if c.seat == seat and c.order < latest[seat])
        total = sheet.players[seat].start + given + scored.get(seat, 0)
        score = entry.value.scores[seat] or 0
        misses[seat] = 0 if score else misses.get(seat, 0) + 1
        effect = _effect(sheet.rules, total, score, misses[seat])
        if was.is_done(seat):
            effect = Effect(0, "void")
        elif effect.event == "finished":
            finished[seat] = was.moment
        elif effect.event == "out":
            out |= {seat}
        effects[seat] = effect
        scored[seat] = scored.get(seat, 0) + effect.gain
        lost[seat] = lost.get(seat, 0) + score - effect.gain
    return Standing(was.moment + 1, effects, scored, lost, latest, finished, out, misses)


def _effect(rules: Rules, total: int, score: int, misses: int) -> Effect:
    if not score:
        return Effect(0, "out" if misses == rules.misses else "")
    if rules.exact and total + score > rules.target:
        return Effect(rules.fall_back - total, "fell_back")
    return Effect(score, "finished" if rules.exact and total + score == rules.target else "")


def _when(like: Entry[Written]) -> Callable[[Entry[Written]], Any]:
    """The order of play. A turn written later into an erased box counts in its own round."""
    return (
        attrgetter("value.round", "order") if isinstance(like.value, Turn) else attrgetter("order")
    )
