"""Skyjo: the lowest total wins, and the finisher of a round risks a doubled score."""

from collections.abc import Mapping
from typing import Self

from msgspec import convert

from yams.games.engine import sums
from yams.games.engine.protocol import Json, Shape, Variant
from yams.games.engine.rounds import (
    POINTS_A_ROUND,
    HouseRules,
    Key,
    Line,
    Outcome,
    Rate,
    Round,
    RoundGame,
    Seat,
    SoFar,
    Sum,
    per_seat,
    up_to,
)
from yams.games.engine.rounds.columns import from_columns, to_columns
from yams.phrases import Phrase, counted, phrase

CARDS = [Key(str(card)) for card in range(-2, 13)]


class Rules(HouseRules):
    limit = up_to(100, most=999)


class Stored(Shape, frozen=True):
    sums: list[int | None]  # by seat
    finisher: int
    typed: list[str | None] | None = None  # by seat, if a sum was typed as several numbers


class Hand(Round):
    score = per_seat(
        Sum(
            phrase("Sum"),
            range(-17, 143),
            hint=phrase("Add up the cards. Doubling is automatic."),
            keys=CARDS,
            keys_title=phrase("Cards"),
        )
    )
    finisher = Seat(phrase("Who finished the round"), claim=phrase("Finished the round"))

    @classmethod
    def load(cls, stored: Json) -> Self:
        kept = convert(stored, Stored)
        return cls(finisher=kept.finisher, **from_columns(kept.sums, kept.typed))

    def stored(self, players: int = 0) -> Json:
        scores, typed = to_columns(self, self.score, players)
        several = any(sums.count_terms(text) > 1 for text in self.typed.values())
        return {"sums": scores, "finisher": self.finisher} | ({"typed": typed} if several else {})


class Skyjo(RoundGame[Rules, Hand]):
    kind, title, seats = "skyjo", phrase("Skyjo"), range(2, 9)
    rules_type, entry = Rules, Hand
    lowest, has_dealer, largest_start = True, False, 999
    turn_words = phrase("%(name)s starts")
    summary = (
        phrase(
            "Whoever finishes a round has their sum doubled, if it is above zero and not strictly "
            "the lowest."
        ),
    )
    rates = (
        POINTS_A_ROUND,
        Rate(phrase("Rounds finished first"), "finished", "rounds"),
        Rate(phrase("Doubled on finishing"), "doubled", "finished"),
    )

    def outcome(self, hand: Hand, so_far: SoFar[Rules], /) -> Outcome:
        finisher, own = hand.finisher, hand.score[hand.finisher]
        lowest, rival = min((n, seat) for seat, n in hand.score.items() if seat != finisher)
        doubled, name = own > 0 and own >= lowest, so_far.name(finisher)
        if doubled:
            why = phrase(
                "%(name)s finished with %(own)s, which is not below %(rival)s’s %(lowest)s: "
                "doubled to %(doubled)s.",
                name=name,
                own=own,
                rival=so_far.name(rival),
                lowest=lowest,
                doubled=2 * own,
            )
            scores, note = hand.score | {finisher: 2 * own}, phrase("%(own)s × 2", own=own)
            return Outcome(
                scores, finisher, notes={finisher: note}, setbacks=[finisher], warnings=[why]
            )
        why = (
            phrase("%(name)s finished with the lowest sum: no doubling.", name=name)
            if own > 0
            else phrase("%(name)s finished with zero or less, which never doubles.", name=name)
        )
        return Outcome(
            hand.score, finisher, notes={finisher: phrase("finisher")}, lines=[Line(why)]
        )

    def turn(self, so_far: SoFar[Rules]) -> int | None:
        finisher: int | None = so_far.state
        return so_far.seats[0] if finisher is None else finisher

    def target(self, rules: Rules) -> int:
        return rules.limit

    def is_over(self, so_far: SoFar[Rules], reached: bool, tied: bool) -> bool:
        return reached

    def variant(self, rules: Rules) -> Variant:
        # Other languages say the word for points, so they need its number.
        name = counted("Played to %(num)s", "Played to %(num)s", rules.limit)
        return Variant(str(rules.limit), name)

    def counts(self, seat: int, hand: Hand, outcome: Outcome, /) -> Mapping[str, int]:
        own = {"finished": 1, "doubled": seat in outcome.setbacks} if seat == hand.finisher else {}
        return {**super().counts(seat, hand, outcome), **own}

    def prospects(self, seat: int, so_far: SoFar[Rules]) -> list[Phrase]:
        left = so_far.rules.limit - so_far.totals[seat]
        words = counted(
            "%(num)s more point ends the game.", "%(num)s more points end the game.", left
        )
        return [words] if left > 0 else []
