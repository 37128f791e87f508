"""Coinche: belote with a bid to reach, which the defence may double."""

from collections.abc import Mapping

from yams.games import belote
from yams.games.engine.rounds import (
    DEAL,
    Choice,
    Flag,
    HouseRules,
    Line,
    Number,
    Outcome,
    Seat,
    SoFar,
    TeamGame,
    per_seat,
    up_to,
)
from yams.phrases import Phrase, joined, phrase

CAPOT, BASE = 250, 160
USUAL_BIDS = (*range(80, 170, 10), "capot")
BIDS: dict[int | str, object] = {bid: bid for bid in range(80, 831, 10)} | {
    "capot": phrase("Capot")
}
TIMES = {1: phrase("Not doubled"), 2: phrase("Coinched"), 4: phrase("Surcoinched")}
COUNTINGS = {
    "both": phrase("Points made and bid"),
    "bid": phrase("The bid only"),
    "made": phrase("Points made only"),
}
NOBODY = -1


class Rules(HouseRules):
    target = up_to(2000)
    counting = Choice(phrase("What scores"), COUNTINGS, default="both")
    rounding = Flag(belote.ROUNDING, default=True)
    contree = Flag(phrase("Contrée: no announcements, and reaching the bid is enough."))
    double_bid_only = Flag(phrase("A coinche multiplies only the bid."))


class Deal(belote.Deal):
    taker = Seat(phrase("Takers"), first=True)
    bid = Choice(phrase("Contract"), BIDS, usual_ones=USUAL_BIDS, first=True)
    times = Choice(phrase("Coinche"), TIMES, default=1, first=True)
    announce = per_seat(
        Number(
            phrase("Announcements"),
            belote.ANNOUNCEMENTS,
            default=0,
            hint=belote.ANNOUNCING,
            rare=True,
            when=lambda rules: not rules.contree,
        )
    )

    def is_made(self, rules: Rules) -> bool:
        if isinstance(self.bid, str):
            return self.capot == self.taker
        count = self.count(self.taker)
        return count >= self.bid and (rules.contree or count > self.count(1 - self.taker))

    def stake(self, rules: Rules) -> int:
        """What the bid itself scores."""
        return CAPOT if isinstance(self.bid, str) else self.bid * (rules.counting != "made")


def prize(deal: Deal, rules: Rules) -> tuple[Phrase, int]:
    """What the winner takes where the other team gets nothing, and how it is worked out."""
    stake, times = deal.stake(rules), deal.times
    base = (CAPOT if deal.bid == "capot" or deal.capot == deal.taker else BASE) + deal.announced
    if rules.counting == "bid":
        return joined([stake, times], " × "), stake * times
    if rules.double_bid_only or times == 1:
        multiplied = joined([stake, times if times > 1 else None], " × ")
        return joined([base, multiplied], " + "), base + stake * times
    words = phrase("(%(base)s + %(bid)s) × %(times)s", base=base, bid=stake, times=times)
    return words, (base + stake) * times


class Coinche(TeamGame[Rules, Deal]):
    kind, title = "coinche", phrase("Coinche")
    rules_type, entry, unit, rates = Rules, Deal, DEAL, belote.RATES
    may_pass = True
    first_step = phrase("Write the contract")
    first_state = NOBODY  # the team that reached the target by a belote alone
    summary = (
        phrase("The takers must reach their bid, and count more than the defence."),
        phrase("A failed or doubled deal goes whole to its winner. Belote is never multiplied."),
    )

    def check(self, deal: Deal, so_far: SoFar[Rules], /) -> None:
        deal.refuse_two_announcements()

    def outcome(self, deal: Deal, so_far: SoFar[Rules], /) -> Outcome:
        rules, takers, defence = so_far.rules, deal.taker, so_far.other(deal.taker)
        made, holder, lines = deal.is_made(rules), deal.belote, [deal.counts_in_words()]
        winner = takers if made else defence
        if made and deal.times == 1 and deal.bid != "capot" and rules.counting != "bid":
            scores = {takers: deal.count(takers) + deal.stake(rules), defence: deal.count(defence)}
            lines.append(Line(phrase("The bid"), deal.stake(rules)))
        else:
            working, points = prize(deal, rules)
            scores = {takers: 0, defence: 0} | {winner: points}
            lines.append(Line(joined([so_far.name(winner), working]), points))
            if holder is not None:
                holder = winner if rules.contree and (deal.times > 1 or not made) else holder
                scores[holder] += belote.BELOTE
                lines.append(Line(joined([so_far.name(holder), phrase("Belote")]), belote.BELOTE))
        scores = belote.rounded(scores) if rules.rounding else scores
        beaten = takers if not made else defence if deal.capot == takers else NOBODY
        crossed = beaten != NOBODY and 0 < rules.target - so_far.totals[beaten] <= scores[beaten]
        verdict = phrase("made") if made else phrase("failed")
        notes = {} if holder is None else {holder: phrase("belote")}
        took = phrase("took: %(verdict)s", verdict=verdict)
        return Outcome(
            scores,
            state=beaten if crossed else NOBODY,
            title=joined([BIDS[deal.bid], deal.times if deal.times > 1 else None], " × "),
            notes=notes | {takers: joined([took, notes.get(takers)])},
            setbacks=[] if made else [takers],
            lines=lines,
        )

    def is_over(self, so_far: SoFar[Rules], reached: bool, tied: bool) -> bool:
        return reached and not tied and not self._must_play_on(so_far)

    def _must_play_on(self, so_far: SoFar[Rules]) -> bool:
        team = so_far.state
        return bool(team != NOBODY and so_far.totals[team] > so_far.totals[so_far.other(team)])

    def notice(self, so_far: SoFar[Rules], _opened: Deal | None, /) -> Phrase | None:
        words = phrase("A belote alone does not win the game: one more deal.")
        return words if self._must_play_on(so_far) else None

    def counts(self, seat: int, deal: Deal, outcome: Outcome, /) -> Mapping[str, int]:
        return belote.deal_counts(seat, deal, outcome)
