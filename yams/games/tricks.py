"""What the games in which each player bids a number of tricks say in the same way."""

from collections.abc import Mapping

from yams.games.engine.rounds import POINTS_A_ROUND, Outcome, Rate
from yams.phrases import Phrase, Refusal, counted, phrase

BID, TRICKS = phrase("Bid"), phrase("Tricks")
UNEVEN = phrase("The bids may not add up to the number of cards.")
ANY_BID = phrase("Any bid is allowed.")
RATES = (POINTS_A_ROUND, Rate(phrase("Bids made"), "exact", "rounds"))

BySeat = Mapping[int, int]


def dealt(cards: int) -> Phrase:
    return counted("%(num)s card", "%(num)s cards", cards)


def refuse_even(bids: BySeat, cards: int) -> None:
    if sum(bids.values()) == cards:
        raise Refusal("The bids may not add up to %(n)s at this table.", "bid", n=cards)


def bids_in_all(bids: BySeat, cards: int) -> Phrase:
    return counted(
        "The bids add up to %(total)s, for %(num)s trick.",
        "The bids add up to %(total)s, for %(num)s tricks.",
        cards,
        total=sum(bids.values()),
    )


def against_bids(scores: BySeat, bids: BySeat, tricks: BySeat, cards: int) -> Outcome:
    """Under each score are the tricks and the bid. A miss stands out."""
    notes = {s: phrase("%(tricks)s of %(bid)s", tricks=tricks[s], bid=bids[s]) for s in bids}
    missed = [seat for seat in bids if tricks[seat] != bids[seat]]
    return Outcome(scores, title=dealt(cards), notes=notes, setbacks=missed)
