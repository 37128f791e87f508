"""Skull King: bid your tricks exactly, with more cards each round and bonuses for captures."""

from collections.abc import Mapping

from yams.games import tricks
from yams.games.engine.rounds import (
    Choice,
    Flag,
    HouseRules,
    Key,
    Number,
    Outcome,
    Rate,
    Round,
    RoundGame,
    SoFar,
    Sum,
    per_seat,
)
from yams.phrases import Phrase, Refusal, counted, phrase

MOST_CARDS = 10
SCORINGS = {"classic": phrase("Classic"), "rascal": phrase("Rascal")}
WAGERS = {0: phrase("none"), 10: 10, 20: 20}
BONUSES = [Key(str(points)) for points in (10, 20, 30, 40)]
LOST_TRICKS = 2  # to the Kraken and the Whale


class Rules(HouseRules):
    scoring = Choice(phrase("Scoring"), SCORINGS, default="classic")
    rounds = Number(
        phrase("Number of rounds"),
        range(1, 100),
        default=10,
        says=lambda rounds: counted("%(num)s round", "%(num)s rounds", rounds),
    )


def deal(so_far: SoFar[Rules]) -> int:
    """Eight players would run out of cards after the eighth round."""
    return min(so_far.number, 8 if len(so_far.seats) == 8 else MOST_CARDS)


class Hand(Round):
    cards = Number(
        phrase("Cards dealt"), range(1, MOST_CARDS + 1), default=deal, first=True, rare=True
    )
    bid = per_seat(Number(tricks.BID, range(MOST_CARDS + 1), most=cards, first=True))
    wager = per_seat(Choice(phrase("Wager"), WAGERS, default=0, first=True, rare=True))
    cannonball = per_seat(
        Flag(
            phrase("Cannonball"),
            first=True,
            rare=True,
            when=lambda rules: rules.scoring == "rascal",
        )
    )
    tricks = per_seat(
        Number(tricks.TRICKS, range(MOST_CARDS + 1), most=cards, total=cards, exact_total=False)
    )
    bonus = per_seat(Sum(phrase("Bonus"), range(0, 1001, 10), default=0, keys=BONUSES, rare=True))

    def classic(self, seat: int) -> int:
        bid, off = self.bid[seat], abs(self.tricks[seat] - self.bid[seat])
        if off:
            return -10 * (off if bid else self.cards)
        return (20 * bid if bid else 10 * self.cards) + self.bonus[seat]

    def rascal(self, seat: int) -> int:
        off = abs(self.tricks[seat] - self.bid[seat])
        if self.cannonball[seat]:
            return 0 if off else 15 * self.cards + self.bonus[seat]
        return 0 if off > 1 else (10 * self.cards + self.bonus[seat]) // (1 + off)


class SkullKing(RoundGame[Rules, Hand]):
    kind, title, seats = "skull_king", phrase("Skull King"), range(2, 9)
    rules_type, entry = Rules, Hand
    rates = (*tricks.RATES, Rate(phrase("Zero bids made"), "zeros made", "zeros"))
    summary = (
        phrase(
            "Classic scoring: an exact bid scores 20 a trick and its bonus, and a miss loses 10 a "
            "trick off. A zero bid wins or loses 10 a card."
        ),
        phrase(
            "Rascal scoring: an exact bid scores 10 a card and its bonus, and one trick off "
            "scores half."
        ),
        phrase("The highest total after the last round wins. If the lead is shared, play another."),
    )

    def check(self, hand: Hand, so_far: SoFar[Rules], /) -> None:
        taken = sum(hand.tricks.values())
        fewest = 0 if len(hand.seats) == 2 or hand.open else max(0, hand.cards - LOST_TRICKS)
        if not fewest <= taken <= hand.cards:
            raise Refusal(
                "The tricks add up to %(taken)s. With these cards they must add up to between "
                "%(fewest)s and %(most)s.",
                "tricks",
                taken=taken,
                fewest=fewest,
                most=hand.cards,
            )

    def outcome(self, hand: Hand, so_far: SoFar[Rules], /) -> Outcome:
        points = hand.rascal if so_far.rules.scoring == "rascal" else hand.classic
        scores = {
            seat: points(seat) + (wager if hand.bid[seat] == hand.tricks[seat] else -wager)
            for seat, wager in hand.wager.items()
        }
        return tricks.against_bids(scores, hand.bid, hand.tricks, hand.cards)

    def length(self, so_far: SoFar[Rules]) -> int:
        return so_far.rules.rounds

    def ending(self, rules: Rules) -> object:
        return rules.rounds

    def is_over(self, so_far: SoFar[Rules], reached: bool, tied: bool) -> bool:
        return so_far.played >= so_far.rules.rounds and not tied

    def round_mark(self, so_far: SoFar[Rules]) -> Phrase:
        return tricks.dealt(deal(so_far))

    def notice(self, so_far: SoFar[Rules], opened: Hand | None, /) -> Phrase | None:
        return tricks.over_or_under(opened.bid, opened.cards) if opened else None

    def counts(self, seat: int, hand: Hand, outcome: Outcome, /) -> Mapping[str, int]:
        exact, zero = seat not in outcome.setbacks, hand.bid[seat] == 0
        own = {"exact": exact, "zeros": zero, "zeros made": zero and exact}
        return {**super().counts(seat, hand, outcome), **own}
