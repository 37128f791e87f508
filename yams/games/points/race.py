"""Totals that are no plain sums: an exact target, and misses that put a player out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from yams.games.points.entries import Turn, Written
from yams.games.points.presets import Rules
from yams.games.sheet import Entry, Sheet

# "void" is a score written after its player had finished or gone out, which a correction can cause.
Event = Literal["", "finished", "fell_back", "out", "void"]


class Effect(NamedTuple):
    gain: int  # what the score did to the total
    event: Event


@dataclass
class Race:
    effects: dict[tuple[str, int], Effect] = field(default_factory=dict)  # by slot and seat
    finished: dict[int, int] = field(default_factory=dict)  # by seat; the lowest came first
    out: set[int] = field(default_factory=set)
    misses: dict[int, int] = field(default_factory=dict)  # each seat's zeros running

    def is_done(self, seat: int) -> bool:
        return seat in self.finished or seat in self.out

    def gains(self, entry: Entry[Written]) -> list[int | None]:
        effects = (self.effects.get((entry.slot, seat)) for seat in range(len(entry.value.scores)))
        return [effect.gain if effect else None for effect in effects]

    def event(self, entry: Entry[Written], seat: int) -> Event:
        effect = self.effects.get((entry.slot, seat))
        return effect.event if effect else ""


def run(sheet: Sheet[Rules, Written, Any]) -> Race:
    race = Race()
    if sheet.rules.adds_up:
        return race
    totals = [player.start for player in sheet.players]
    pending = list(sheet.credits)
    for moment, entry in enumerate(_as_played(sheet.entries)):
        for seat in entry.value.seats:
            for credit in [c for c in pending if c.seat == seat and c.order < entry.order]:
                totals[seat] += credit.points
                pending.remove(credit)
            score = entry.value.scores[seat] or 0
            race.misses[seat] = 0 if score else race.misses.get(seat, 0) + 1
            effect = _effect(sheet.rules, totals[seat], score, race.misses[seat])
            if race.is_done(seat):
                effect = Effect(0, "void")
            elif effect.event == "finished":
                race.finished[seat] = moment
            elif effect.event == "out":
                race.out.add(seat)
            race.effects[entry.slot, seat] = effect
            totals[seat] += effect.gain
    return race


def _effect(rules: Rules, total: int, score: int, misses: int) -> Effect:
    if not score:
        return Effect(0, "out" if misses == rules.misses else "")
    if rules.exact and total + score > rules.target:
        return Effect(rules.fall_back - total, "fell_back")
    return Effect(score, "finished" if rules.exact and total + score == rules.target else "")


def _as_played(entries: Sequence[Entry[Written]]) -> list[Entry[Written]]:
    """A turn written later into an erased box counts in its own round."""
    return sorted(entries, key=lambda e: e.value.round if isinstance(e.value, Turn) else 0)
