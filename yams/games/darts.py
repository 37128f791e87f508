"""Darts: from 501 down to exactly 0, usually on a double."""

from collections.abc import Mapping
from functools import cache
from itertools import product
from typing import NamedTuple

from yams.games.engine.rounds import (
    Flag,
    HouseRules,
    Key,
    Number,
    Outcome,
    Rate,
    SoFar,
    Terms,
    Turn,
    TurnGame,
    optional,
)
from yams.phrases import Phrase, Refusal, counted, joined, phrase

BEDS = range(20, 0, -1)
DOUBLES = {f"D{n}": 2 * n for n in (20, 16, 8, 10, 12, 18, 4, *BEDS)} | {"BULL": 50, "D25": 50}
# In the order in which a player would rather aim at them.
AIMS = {str(n): n for n in BEDS} | {f"T{n}": 3 * n for n in BEDS} | {"25": 25} | DOUBLES
DARTS = AIMS | {f"S{n}": n for n in BEDS} | {"0": 0, "MISS": 0}
IMPOSSIBLE = (163, 166, 169, 172, 173, 175, 176, 178, 179)
KEYS = [
    *(Key(str(n)) for n in range(1, 21)),
    Key("25"),
    Key("BULL", phrase("Bull")),
    Key("0", phrase("Miss")),
    Key("D", phrase("Double"), prefix=True),
    Key("T", phrase("Treble"), prefix=True),
]


class Rules(HouseRules):
    start = Number(
        phrase("Start from"), range(2, 1002), default=501, says=lambda n: phrase("from %(n)s", n=n)
    )
    double_out = Flag(phrase("The last dart must be a double."), default=True)
    legs = Number(phrase("Legs to win"), range(1, 100), default=1)


class Visit(Turn):
    darts = optional(Terms(phrase("Darts"), list(DARTS), 3, KEYS))
    score = optional(Number(phrase("Or their total"), range(181), instead=darts))


class Match(NamedTuple):
    legs: Mapping[int, int] = {}  # won, by seat
    starter: int | None = None  # of the present leg, once it has begun

    def is_won(self, rules: Rules) -> bool:
        return any(won >= rules.legs for won in self.legs.values())


@cache
def way_to_finish(left: int, double_out: bool) -> tuple[str, ...]:
    """In as few darts as can do it. Empty if three cannot."""
    for count in range(3 if left <= 180 else 0):
        for last, *before in product(DOUBLES if double_out else AIMS, *[AIMS] * count):
            if sum(AIMS[dart] for dart in before) + AIMS[last] == left:
                return (*sorted(before, key=AIMS.__getitem__, reverse=True), last)
    return ()


def throw(visit: Visit, left: int, double_out: bool) -> tuple[int | None, int]:
    """What is then left, or None for a bust; and how many darts it took to get there."""
    lowest, darts = 2 if double_out else 1, visit.darts or ()
    if visit.score is not None:
        rest = left - visit.score
        finishes = rest == 0 and bool(way_to_finish(left, double_out))
        return rest if finishes or rest >= lowest else None, 0
    for thrown, dart in enumerate(darts, 1):
        left -= DARTS[dart]
        if left < lowest:
            return 0 if left == 0 and (dart in DOUBLES or not double_out) else None, thrown
    return left, len(darts)


class Darts(TurnGame[Rules, Visit]):
    kind, title, seats = "darts", phrase("Darts"), range(1, 9)
    rules_type, entry = Rules, Visit
    lowest = takes_teams = counts_down = True
    open_ended = has_starts = False
    first_state = Match()
    summary = (
        phrase("Each visit of three darts is taken off what is left. Exactly 0 wins the leg."),
        phrase("A visit that goes too far is a bust, and does not count."),
    )
    rates = (
        Rate(phrase("Points a visit"), "points", "rounds", average=True),
        Rate(phrase("Visits of 100 or more"), "tons", "rounds"),
        Rate(phrase("Busts"), "busts", "rounds"),
    )

    def first_total(self, rules: Rules) -> int:
        return rules.start

    def check(self, visit: Visit, so_far: SoFar[Rules], /) -> None:
        if visit.score in IMPOSSIBLE:
            raise Refusal("No three darts make %(score)s.", "score", score=visit.score)
        left, thrown = throw(visit, so_far.totals[visit.seat], so_far.rules.double_out)
        if thrown < len(visit.darts or ()):
            if left is None:
                raise Refusal("Dart %(n)s is a bust, so no dart follows it.", "darts", n=thrown)
            raise Refusal("Dart %(n)s wins the leg, so no dart follows it.", "darts", n=thrown)

    def outcome(self, visit: Visit, so_far: SoFar[Rules], /) -> Outcome:
        seat, rules, match = visit.seat, so_far.rules, so_far.state
        if match.is_won(rules):  # a correction of an earlier visit can cause this
            return Outcome({seat: 0}, notes={seat: phrase("not counted")})
        match = match._replace(starter=seat if match.starter is None else match.starter)
        had = so_far.totals[seat]
        left, _ = throw(visit, had, rules.double_out)
        if left is None:
            why = phrase("A bust: %(name)s stays on %(left)s.", name=so_far.name(seat), left=had)
            bust = phrase("bust")
            return Outcome(
                {seat: 0}, match, notes={seat: bust}, setbacks=[seat], summary=bust, warnings=[why]
            )
        scores = {seat: had - left}
        if left:
            return Outcome(
                scores, match, {seat: left}, notes={seat: phrase("%(left)s left", left=left)}
            )
        won = Match({**match.legs, seat: match.legs.get(seat, 0) + 1})
        notes = {seat: phrase("wins the leg")}
        summary = joined([had, notes[seat]], ", ")
        if won.is_won(rules):
            return Outcome(scores, won, {seat: 0}, notes=notes, summary=summary)
        afresh = dict.fromkeys(range(len(so_far.players)), rules.start)
        return Outcome(
            scores, won, afresh, restart_after=match.starter, notes=notes, summary=summary
        )

    def is_over(self, so_far: SoFar[Rules], reached: bool, tied: bool) -> bool:
        return bool(so_far.state.is_won(so_far.rules))

    def tier(self, seat: int, so_far: SoFar[Rules]) -> tuple[int, ...]:
        return (-so_far.state.legs.get(seat, 0),)

    def seat_mark(self, seat: int, so_far: SoFar[Rules]) -> Phrase | None:
        won, needed = so_far.state.legs.get(seat, 0), so_far.rules.legs
        words = counted(
            "%(num)s leg of %(needed)s", "%(num)s legs of %(needed)s", won, needed=needed
        )
        return words if needed > 1 else None

    def notice(self, so_far: SoFar[Rules], _opened: Visit | None, /) -> Phrase:
        left = so_far.totals[so_far.seats[0]]
        way = way_to_finish(left, so_far.rules.double_out)
        finish = phrase("to finish: %(darts)s", darts=" ".join(way)) if way else None
        return joined([phrase("%(left)s left", left=left), finish])

    def counts(self, seat: int, visit: Visit, outcome: Outcome, /) -> Mapping[str, int]:
        own = {"tons": outcome.scores[seat] >= 100, "busts": seat in outcome.setbacks}
        return {**super().counts(seat, visit, outcome), **own}
