"""Belote: the takers must score more than the defence, or the defence takes it all."""

from collections.abc import Mapping

from yams.games.engine.rounds import (
    DEAL,
    Flag,
    HouseRules,
    Line,
    Number,
    Outcome,
    Rate,
    Round,
    Seat,
    Share,
    SoFar,
    TeamGame,
    optional,
    per_seat,
    up_to,
)
from yams.phrases import Phrase, Refusal, joined, phrase

ALL_POINTS, CAPOT, BELOTE = 162, 252, 20
SIDES = {"takers": phrase("Takers"), "defence": phrase("Defence")}
ANNOUNCEMENTS = range(0, 1001, 10)
ANNOUNCING = phrase("Announcements: tierce 20, fifty 50, hundred 100, four alike 100 to 200")
ROUNDING = phrase("Round each deal’s scores to the nearest ten.")
RATES = (
    Rate(phrase("Deals taken"), "taken", "deals"),
    Rate(phrase("Contracts made"), "made", "taken"),
    Rate(phrase("Capots"), "capots", "deals"),
    Rate(phrase("Points a deal"), "points", "deals", average=True),
)


class Rules(HouseRules):
    target = up_to(1000)
    litige = Flag(phrase("On a tie, the takers’ points wait for the next deal."), default=True)
    rounding = Flag(ROUNDING)


class Deal(Round):
    taker = Seat(phrase("Takers"))
    points = optional(
        Share(phrase("Card points"), range(ALL_POINTS + 1), ALL_POINTS, lambda _: SIDES)
    )
    belote = optional(Seat(phrase("Belote")))
    capot = optional(Seat(phrase("Capot"), instead=points, rare=True))
    announce = per_seat(
        Number(phrase("Announcements"), ANNOUNCEMENTS, default=0, hint=ANNOUNCING, rare=True)
    )

    @property
    def announced(self) -> int:
        return sum(self.announce.values())

    def belote_of(self, seat: int) -> int:
        return BELOTE * (self.belote == seat)

    def count(self, seat: int) -> int:
        """Card points, announcements and belote. A capot takes all the announcements."""
        if self.points is None:
            return (CAPOT + self.announced) * (seat == self.capot) + self.belote_of(seat)
        cards = self.points if seat == self.taker else ALL_POINTS - self.points
        return cards + self.announce[seat] + self.belote_of(seat)

    def refuse_two_announcements(self) -> None:
        if self.announce and all(self.announce.values()):
            raise Refusal("Only the team with the best announcement scores any.", "announce")

    def counts_in_words(self) -> Line:
        takers, defence = self.count(self.taker), self.count(1 - self.taker)
        return Line(
            phrase("Takers %(takers)s, defence %(defence)s", takers=takers, defence=defence)
        )


def rounded(scores: Mapping[int, int]) -> dict[int, int]:
    return {seat: (points + 5) // 10 * 10 for seat, points in scores.items()}


def deal_counts(seat: int, deal: Deal, outcome: Outcome) -> Mapping[str, int]:
    taken = seat == deal.taker
    return {
        "deals": 1,
        "points": outcome.scores[seat],
        "taken": taken,
        "made": taken and seat not in outcome.setbacks,
        "capots": seat == deal.capot,
    }


class Belote(TeamGame[Rules, Deal]):
    kind, title = "belote", phrase("Belote")
    rules_type, entry, unit, rates = Rules, Deal, DEAL, RATES
    may_pass = True
    first_state = 0  # the points that a litige holds
    summary = (
        phrase("If the takers count more than the defence, each team scores its count."),
        phrase(
            "If they count less, the defence scores 162 and all announcements. Belote stays with "
            "its holder."
        ),
    )

    def check(self, deal: Deal, so_far: SoFar[Rules], /) -> None:
        deal.refuse_two_announcements()

    def outcome(self, deal: Deal, so_far: SoFar[Rules], /) -> Outcome:
        takers, defence, held = deal.taker, so_far.other(deal.taker), so_far.state
        scores = {seat: deal.count(seat) for seat in (takers, defence)}
        lines, winner = [deal.counts_in_words()], None
        if scores[takers] > scores[defence]:
            winner, verdict = takers, phrase("capot") if deal.capot == takers else phrase("made")
        elif scores[takers] == scores[defence] and so_far.rules.litige:
            verdict, held, scores[takers] = phrase("litige"), held + scores[takers], 0
            lines.append(Line(phrase("Held for the winner of the next deal"), held))
        else:
            winner, verdict = defence, phrase("dedans")
            taken = (CAPOT if deal.capot == defence else ALL_POINTS) + deal.announced
            scores = {takers: deal.belote_of(takers), defence: taken + deal.belote_of(defence)}
            lines.append(Line(phrase("The defence takes it all"), taken))
        if held and winner is not None:
            lines.append(Line(phrase("Held from the litige"), held))
            scores[winner], held = scores[winner] + held, 0
        notes = {} if deal.belote is None else {deal.belote: phrase("belote")}
        took = phrase("took: %(verdict)s", verdict=verdict)
        return Outcome(
            rounded(scores) if so_far.rules.rounding else scores,
            state=held,
            notes=notes | {takers: joined([took, notes.get(takers)])},
            setbacks=[] if winner == takers else [takers],
            lines=lines,
        )

    def notice(self, so_far: SoFar[Rules], _opened: Deal | None, /) -> Phrase | None:
        held = so_far.state
        return (
            phrase("%(held)s points wait for the winner of this deal.", held=held) if held else None
        )

    def counts(self, seat: int, deal: Deal, outcome: Outcome, /) -> Mapping[str, int]:
        return deal_counts(seat, deal, outcome)
