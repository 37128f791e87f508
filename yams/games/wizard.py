"""Wizard: one more card each round, and points for taking exactly the tricks that were bid."""

from collections.abc import Mapping

from yams.games.engine.rounds import (
    POINTS_A_ROUND,
    Flag,
    HouseRules,
    Number,
    Outcome,
    Rate,
    Round,
    RoundGame,
    SoFar,
    per_seat,
)
from yams.phrases import Phrase, Refusal, counted, phrase

PACK = 60
TRICKS = range(PACK // 3 + 1)


class Rules(HouseRules):
    uneven = Flag(phrase("The bids may not add up to the number of cards."))


def cards(so_far: SoFar[Rules]) -> int:
    return so_far.number


class Hand(Round):
    bid = per_seat(Number(phrase("Bid"), TRICKS, most=cards, first=True))
    tricks = per_seat(Number(phrase("Tricks"), TRICKS, most=cards, total=cards))


class Wizard(RoundGame[Rules, Hand]):
    kind, title, seats = "wizard", phrase("Wizard"), range(3, 7)
    rules_type, entry = Rules, Hand
    open_ended = False  # the pack has no more cards
    summary = (
        phrase("An exact bid scores 20, and 10 a trick. A miss loses 10 for each trick off."),
        phrase("The game ends with the round that deals the whole pack. The highest total wins."),
    )
    rates = (POINTS_A_ROUND, Rate(phrase("Bids made"), "exact", "rounds"))

    def check(self, hand: Hand, so_far: SoFar[Rules], /) -> None:
        if so_far.rules.uneven and sum(hand.bid.values()) == cards(so_far):
            raise Refusal("The bids may not add up to %(n)s at this table.", "bid", n=cards(so_far))

    def outcome(self, hand: Hand, so_far: SoFar[Rules], /) -> Outcome:
        scores, notes = {}, {}
        for seat, bid in hand.bid.items():
            tricks = hand.tricks[seat]
            scores[seat] = 20 + 10 * bid if tricks == bid else -10 * abs(tricks - bid)
            notes[seat] = phrase("%(tricks)s of %(bid)s", tricks=tricks, bid=bid)
        return Outcome(scores, notes=notes, setbacks=[seat for seat in scores if scores[seat] < 0])

    def length(self, so_far: SoFar[Rules]) -> int:
        return PACK // len(so_far.seats)

    def round_mark(self, so_far: SoFar[Rules]) -> Phrase:
        return counted("%(num)s card", "%(num)s cards", cards(so_far))

    def notice(self, so_far: SoFar[Rules], opened: Hand | None, /) -> Phrase | None:
        if not opened:
            return None
        over = sum(opened.bid.values()) - cards(so_far)
        if over > 0:
            return phrase("The table is %(n)s over.", n=over)
        return (
            phrase("The table is %(n)s under.", n=-over) if over else phrase("The bids are even.")
        )

    def counts(self, seat: int, hand: Hand, outcome: Outcome, /) -> Mapping[str, int]:
        return {**super().counts(seat, hand, outcome), "exact": hand.bid[seat] == hand.tricks[seat]}
