"""Mölkky's rules: a target to hit exactly, and misses that put a player out."""

from collections.abc import Mapping
from typing import NamedTuple

from yams.games.engine.rounds import NOT_COUNTED, Outcome, SoFar
from yams.games.points.presets import Rules
from yams.phrases import phrase


class Race(NamedTuple):
    misses: Mapping[int, int] = {}  # by seat, the zeros running
    finished: Mapping[int, int] = {}  # by seat; the lowest came first
    out: frozenset[int] = frozenset()

    def is_done(self, seat: int) -> bool:
        return seat in self.finished or seat in self.out


def outcome(scores: dict[int, int], so_far: SoFar[Rules]) -> Outcome:
    rules, before = so_far.rules, so_far.state
    misses, finished, out = dict(before.misses), dict(before.finished), set(before.out)
    totals, notes, warnings = {}, {}, []
    for seat, score in scores.items():
        player, total = so_far.players[seat], so_far.totals[seat]
        misses[seat] = 0 if score else misses.get(seat, 0) + 1
        if before.is_done(seat):  # a correction of an earlier throw can cause this
            totals[seat], notes[seat] = total, NOT_COUNTED
            why = phrase(
                "The game was already over for %(name)s, so this does not count.", name=player.label
            )
        elif not score and misses[seat] == rules.misses:
            out.add(seat)
            notes[seat] = phrase("out")
            why = phrase(
                "%(name)s has %(misses)s zeros running, and is out.",
                name=player.subject,
                misses=rules.misses,
            )
        elif score and rules.exact and total + score > rules.target:
            totals[seat] = rules.fall_back
            notes[seat] = phrase("back to %(total)s", total=rules.fall_back)
            why = phrase(
                "%(name)s goes over %(target)s, and falls back to %(total)s.",
                name=player.subject,
                target=rules.target,
                total=rules.fall_back,
            )
        else:
            if score and rules.exact and total + score == rules.target:
                finished[seat] = len(before.finished)
            continue
        warnings.append(why)
    race = Race(misses, finished, frozenset(out))
    return Outcome(scores, race, totals, notes=notes, setbacks=notes, warnings=warnings)
