"""One deal of French tarot, scored by the federation's rules."""

from functools import cached_property
from math import ceil, floor
from typing import Annotated, NamedTuple

from msgspec import Meta

from yams.games.engine.protocol import Seat, Shape, all_differ, require
from yams.phrases import Phrase, phrase

ALL_POINTS = 91
TARGETS = (56, 51, 41, 36)  # by the number of oudlers
OUDLER = 4.5
EXCUSE = 4  # what it counts for a side that wins no trick, and so gives no card for it
TRUMPS = 22  # with the Excuse, which can stand in for one in a poignée
BASE, PETIT, MISERE = 25, 10, 10
PASS = "pass"


class Valued(NamedTuple):
    title: Phrase
    value: int


CONTRACTS = {
    "prise": Valued(phrase("Prise"), 1),
    "garde": Valued(phrase("Garde"), 2),
    "garde_sans": Valued(phrase("Garde sans"), 4),
    "garde_contre": Valued(phrase("Garde contre"), 6),
}
POIGNEES = {
    "simple": Valued(phrase("Simple poignée"), 20),
    "double": Valued(phrase("Double poignée"), 30),
    "triple": Valued(phrase("Triple poignée"), 40),
}
POIGNEE_TRUMPS = {
    3: {"simple": 13, "double": 15, "triple": 18},
    4: {"simple": 10, "double": 13, "triple": 15},
    5: {"simple": 8, "double": 10, "triple": 13},
}
PETITS = {
    "attack": Valued(phrase("Petit au bout for the attack"), 1),
    "defence": Valued(phrase("Petit au bout for the defence"), -1),
}
CHELEMS = {
    "announced_made": Valued(phrase("Chelem announced and made"), 400),
    "unannounced_made": Valued(phrase("Chelem made, not announced"), 200),
    "announced_failed": Valued(phrase("Chelem announced and failed"), -200),
    "defence": Valued(phrase("Chelem by the defence"), -200),
}


def margin(oudlers: int, points: float) -> int:
    """By how much the attack made it, or fell short. A half point goes to the winning side."""
    gap = points - TARGETS[oudlers]
    return ceil(gap) if gap >= 0 else floor(gap)


class Deal(Shape, frozen=True, dict=True):
    dealer: Seat
    contract: str
    seats: Annotated[tuple[Seat, ...], Meta(min_length=1)]  # those who played it
    out: tuple[Seat, ...] = ()
    taker: Seat = 0
    partner: Seat | None = None
    oudlers: Annotated[int, Meta(ge=0, lt=len(TARGETS))] = 0
    points: Annotated[float, Meta(ge=0, le=ALL_POINTS, multiple_of=0.5)] = 0
    petit: str | None = None
    poignees: tuple[str, ...] = ()
    chelem: str | None = None
    miseres: tuple[Seat, ...] = ()

    def __post_init__(self) -> None:
        require(all_differ(self.seats + self.out))
        if self.passed:
            require(not any((self.out, self.taker, self.oudlers, self.points, self.poignees)))
            require((self.partner, self.petit, self.chelem, self.miseres) == (None, None, None, ()))
            return
        require(self.contract in CONTRACTS and len(self.seats) in POIGNEE_TRUMPS)
        require(self.taker in self.seats)
        require(self.partner in self.seats if len(self.seats) == 5 else self.partner is None)
        require(self.petit in (None, *PETITS) and self.chelem in (None, *CHELEMS))
        require(len(self.poignees) <= len(self.seats) and set(self.poignees) <= set(POIGNEES))
        require(all_differ(self.miseres) and set(self.miseres) <= set(self.seats))

    @property
    def passed(self) -> bool:
        return self.contract == PASS

    @property
    def margin(self) -> int:
        return margin(self.oudlers, self.points)

    @property
    def lines(self) -> list[Valued]:
        """The terms that add up to the deal's value, signed from the attack's side."""
        if self.passed:
            return []
        contract, times = CONTRACTS[self.contract]
        sign = 1 if self.margin >= 0 else -1
        gap = abs(self.margin)
        title = phrase("%(contract)s: (25 + %(gap)s) × %(n)s", contract=contract, gap=gap, n=times)
        lines = [Valued(title, sign * (BASE + gap) * times)]
        lines += [Valued(POIGNEES[key].title, sign * POIGNEES[key].value) for key in self.poignees]
        if self.petit:
            petit, side = PETITS[self.petit]
            title = phrase("%(petit)s: 10 × %(n)s", petit=petit, n=times)
            lines.append(Valued(title, side * PETIT * times))
        if self.chelem:
            lines.append(CHELEMS[self.chelem])
        return lines

    @property
    def value(self) -> int:
        return sum(line.value for line in self.lines)

    @cached_property
    def scores(self) -> tuple[int | None, ...]:
        """Each seat's score for this deal. The scores add up to zero."""
        scores = dict.fromkeys(self.seats, -self.value) | dict.fromkeys(self.out, 0)
        if not self.passed:
            if self.partner is not None:
                scores[self.partner] = self.value
            scores[self.taker] = 0
            scores[self.taker] = -sum(scores.values())
        for seat in self.seats:
            scores[seat] += MISERE * (len(self.seats) * (seat in self.miseres) - len(self.miseres))
        return tuple(scores.get(seat) for seat in range(max(scores) + 1))

    @property
    def warnings(self) -> list[Phrase]:
        """Warnings about an unlikely deal. It is still accepted, since the players saw it."""
        if self.passed:
            return []
        shown = sum(POIGNEE_TRUMPS[len(self.seats)][key] for key in self.poignees)
        slam = self.chelem in ("announced_made", "unannounced_made")
        no_defence_trick = (self.oudlers, self.points) == (2, ALL_POINTS - EXCUSE)
        no_attack_trick = (self.oudlers, self.points) in ((0, 0), (1, EXCUSE))
        fits = OUDLER * self.oudlers <= self.points <= ALL_POINTS - OUDLER * (3 - self.oudlers)
        doubts = [
            (
                not (fits or no_defence_trick or no_attack_trick),
                phrase("These card points do not fit that number of oudlers."),
            ),
            (
                (self.petit, self.oudlers) in (("attack", 0), ("defence", 3)),
                phrase("The side that wins the petit au bout holds at least that oudler."),
            ),
            (
                (slam and self.margin < 0) or (self.chelem == "defence" and self.margin >= 0),
                phrase("A chelem goes with nearly all the card points."),
            ),
            (
                self.points == ALL_POINTS and not slam,
                phrase("With all 91 points, the attack probably made a chelem."),
            ),
            (
                no_defence_trick and not slam,
                phrase("With all but the Excuse, the attack probably made a chelem."),
            ),
            (
                no_attack_trick and self.chelem != "defence",
                phrase("The attack won no trick, so the defence probably made a chelem."),
            ),
            (shown > TRUMPS, phrase("These poignées take more trumps than the pack has.")),
        ]
        return [warning for unlikely, warning in doubts if unlikely]
