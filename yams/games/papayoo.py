"""Papayoo: each round hands out 250 points, and the lowest total wins.

The rules come from the publisher's summary (gigamic.com/jeu/papayoo) and from Board Game Arena's
(en.doc.boardgamearena.com/Gamehelppapayoo). Neither breaks a tie.
"""

from collections.abc import Mapping

from yams.games.engine.rounds import (
    POINTS_A_ROUND,
    HouseRules,
    Key,
    Outcome,
    Rate,
    Round,
    RoundGame,
    SoFar,
    Sum,
    in_rounds,
    per_seat,
)
from yams.phrases import Phrase, Refusal, phrase

PAYOOS, PAPAYOO = range(1, 21), 40
ALL_POINTS = sum(PAYOOS) + PAPAYOO
CARDS = [Key(str(points)) for points in (*PAYOOS, PAPAYOO)]
# The cards that each player is dealt and passes on, by the number of players.
DEALS = {3: (20, 5), 4: (15, 5), 5: (12, 4), 6: (10, 3), 7: (8, 3), 8: (7, 3)}


class Rules(HouseRules):
    rounds = in_rounds(4)


class Hand(Round):
    score = per_seat(
        Sum(
            phrase("Points taken"),
            range(ALL_POINTS + 1),
            total=ALL_POINTS,
            keys=CARDS,
            keys_title=phrase("Cards"),
            hint=phrase("Each Payoo’s number, and 40 for the Papayoo"),
        )
    )


class Papayoo(RoundGame[Rules, Hand]):
    kind, title, seats = "papayoo", phrase("Papayoo"), range(3, 9)
    rules_type, entry = Rules, Hand
    lowest = True
    summary = (phrase("Each Payoo scores its number, and the Papayoo 40. A round adds up to 250."),)
    rates = (POINTS_A_ROUND, Rate(phrase("Hands without a point"), "clean", "rounds"))

    def check(self, hand: Hand, so_far: SoFar[Rules], /) -> None:
        if max(hand.score.values()) < PAPAYOO:
            raise Refusal("Nobody has 40 or more. Who took the Papayoo?", "score")

    def outcome(self, hand: Hand, so_far: SoFar[Rules], /) -> Outcome:
        return Outcome(hand.score)

    def notice(self, so_far: SoFar[Rules], opened: Hand | None, /) -> Phrase | None:
        dealt, passed = DEALS[len(so_far.seats)]
        return phrase(
            "Deal %(dealt)s cards each. Pass %(passed)s to the left.", dealt=dealt, passed=passed
        )

    def moment(self, seat: int, hand: Hand, outcome: Outcome, /) -> Phrase | None:
        return phrase("All 250!") if hand.score[seat] == ALL_POINTS else None

    def counts(self, seat: int, hand: Hand, outcome: Outcome, /) -> Mapping[str, int]:
        return {**super().counts(seat, hand, outcome), "clean": not hand.score[seat]}
