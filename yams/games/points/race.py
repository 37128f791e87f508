"""Totals that are no plain sums: an exact target, and misses that put a player out."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from yams.games.engine.protocol import Entry
from yams.games.engine.sheet import Sheet
from yams.games.points.entries import Turn, Written
from yams.games.points.presets import Rules

# "void" is a score written after its player had finished or gone out, which a correction can cause.
Event = Literal["", "finished", "fell_back", "out", "void"]


class Effect(NamedTuple):
    gain: int  # what the score did to the total
    event: Event


@dataclass
class Race:
    """Empty if the rules only add scores up."""

    effects: dict[tuple[str, int], Effect] = field(default_factory=dict)  # by slot and seat
    # These are by seat.
    lost: Counter[int] = field(default_factory=Counter)  # the sum of the scores, less the gains
    misses: Counter[int] = field(default_factory=Counter)  # zeros running
    finished: dict[int, int] = field(default_factory=dict)  # the lowest came first
    out: set[int] = field(default_factory=set)

    def is_done(self, seat: int) -> bool:
        return seat in self.finished or seat in self.out

    def less_lost(self, sums: tuple[int, ...]) -> tuple[int, ...]:
        """The totals, from the plain sums of the scores."""
        return tuple(total - self.lost[seat] for seat, total in enumerate(sums))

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
    # For each seat, the credits that its total does not have yet, the earliest last.
    due = [[c for c in reversed(sheet.credits) if c.seat == p.seat] for p in sheet.players]
    for moment, entry in enumerate(sorted(sheet.entries, key=_order_of_play)):
        for seat in entry.value.seats:
            while due[seat] and due[seat][-1].order < entry.order:
                totals[seat] += due[seat].pop().points
            score = entry.value.scores[seat] or 0
            race.misses[seat] = 0 if score else race.misses[seat] + 1
            effect = _effect(sheet.rules, totals[seat], score, race.misses[seat])
            if race.is_done(seat):
                effect = Effect(0, "void")
            elif effect.event == "finished":
                race.finished[seat] = moment
            elif effect.event == "out":
                race.out.add(seat)
            race.effects[entry.slot, seat] = effect
            race.lost[seat] += score - effect.gain
            totals[seat] += effect.gain
    return race


def _effect(rules: Rules, total: int, score: int, misses: int) -> Effect:
    if not score:
        return Effect(0, "out" if misses == rules.misses else "")
    if rules.exact and total + score > rules.target:
        return Effect(rules.fall_back - total, "fell_back")
    return Effect(score, "finished" if rules.exact and total + score == rules.target else "")


def _order_of_play(entry: Entry[Written]) -> tuple[int, int]:
    """A turn written later into an erased box counts in its own round."""
    return entry.value.round if isinstance(entry.value, Turn) else 0, entry.order
