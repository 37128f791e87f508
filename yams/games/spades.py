"""Spades: partners add up their bids, and pay for every ten tricks too many."""

from collections.abc import Mapping

from yams.games import tricks
from yams.games.engine.rounds import (
    POINTS_A_ROUND,
    Flag,
    HouseRules,
    Line,
    Number,
    Outcome,
    Rate,
    Round,
    SoFar,
    TeamGame,
    partners,
    per_person,
    signed,
    up_to,
)
from yams.phrases import Phrase, Refusal, counted, joined, phrase

CARDS = 13
NIL, BAGS, PENALTY = 100, 10, 100


class Rules(HouseRules):
    target = up_to(500)
    nil_helps = Flag(phrase("The tricks of a failed nil count toward the partner’s bid."))


class Hand(Round):
    bid = per_person(
        Number(tricks.BID, range(CARDS + 1), hint=phrase("Bid (0 is nil)"), first=True)
    )
    blind = per_person(Flag(phrase("Blind nil"), first=True, rare=True))
    tricks = per_person(Number(tricks.TRICKS, range(CARDS + 1), total=CARDS))

    def contract(self, seat: int) -> int:
        return sum(self.bid[person] for person in partners(seat))

    def nils(self, seat: int) -> list[int]:
        return [person for person in partners(seat) if not self.bid[person]]


def bags_in_words(count: int) -> Phrase:
    return counted("%(num)s bag", "%(num)s bags", count)


class Spades(TeamGame[Rules, Hand]):
    kind, title = "spades", phrase("Spades")
    rules_type, entry = Rules, Hand
    first_state = (0, 0)  # each team's bags
    summary = (
        phrase(
            "A team wins or loses 10 for each trick that it bid. A trick more is a bag, worth 1, "
            "and every tenth bag costs 100."
        ),
        phrase("A nil wins or loses 100 by itself, and a blind nil 200."),
    )
    rates = (
        POINTS_A_ROUND,
        Rate(phrase("Contracts made"), "made", "rounds"),
        Rate(phrase("Nils made"), "nils made", "nils"),
    )

    def check(self, hand: Hand, so_far: SoFar[Rules], /) -> None:
        if any(hand.contract(seat) > CARDS for seat in hand.seats):
            raise Refusal("A team bids at most 13 tricks.", "bid")
        if any(blind and hand.bid[person] for person, blind in hand.blind.items()):
            raise Refusal("Only a nil can be blind. Bid 0 for it.", "blind")

    def outcome(self, hand: Hand, so_far: SoFar[Rules], /) -> Outcome:
        scores, notes, failed, lines, bags = {}, {}, [], [], list(so_far.state)
        for seat in hand.seats:
            contract, nils = hand.contract(seat), hand.nils(seat)
            taken = sum(hand.tricks[person] for person in partners(seat))
            wasted = 0 if so_far.rules.nil_helps else sum(hand.tricks[person] for person in nils)
            made = taken - wasted >= contract
            new_bags = taken - contract if made else wasted
            penalties, bags[seat] = divmod(bags[seat] + new_bags, BAGS)
            notes[seat] = phrase("%(tricks)s of %(bid)s", tricks=taken - wasted, bid=contract)
            terms = [(notes[seat], 10 * contract if made else -10 * contract)]
            for person in nils:
                stake = NIL * (2 if hand.blind[person] else 1)
                terms.append((phrase("nil"), -stake if hand.tricks[person] else stake))
            terms += [
                (bags_in_words(new_bags), new_bags),
                (bags_in_words(BAGS), -PENALTY * penalties),
            ]
            scores[seat] = sum(points for _, points in terms)
            said = (joined([words, signed(points)], " ") for words, points in terms if points)
            lines.append(Line(joined([so_far.name(seat), *said])))
            failed += [] if made else [seat]
        return Outcome(scores, tuple(bags), notes=notes, setbacks=failed, lines=lines)

    def round_mark(self, so_far: SoFar[Rules]) -> Phrase:
        return tricks.dealt(CARDS)

    def seat_mark(self, seat: int, so_far: SoFar[Rules]) -> Phrase:
        return bags_in_words(so_far.state[seat])

    def notice(self, so_far: SoFar[Rules], opened: Hand | None, /) -> Phrase | None:
        return tricks.over_or_under(opened.bid, CARDS) if opened else None

    def counts(self, seat: int, hand: Hand, outcome: Outcome, /) -> Mapping[str, int]:
        nils = [not hand.tricks[person] for person in hand.nils(seat)]
        own = {"made": seat not in outcome.setbacks, "nils": len(nils), "nils made": sum(nils)}
        return {**super().counts(seat, hand, outcome), **own}
