"""Games that nobody plays. Between them they use every kind of field and way to end."""

from yams.games.engine.rounds import (
    Choice,
    Flag,
    HouseRules,
    Key,
    Number,
    Outcome,
    Person,
    Round,
    RoundGame,
    Seat,
    Share,
    Sum,
    Terms,
    Turn,
    TurnGame,
    only_if,
    optional,
    per_person,
    per_seat,
    up_to,
)
from yams.phrases import Refusal, phrase

SCORE, BID, TRICKS = phrase("Score"), phrase("Bid"), phrase("Tricks")


class Rules(HouseRules):
    target = up_to(500)
    jack = Flag(phrase("Misère"))
    style = Choice(phrase("Contract"), {"low": phrase("Prise"), "high": SCORE}, default="low")


class MadeUp:
    title, rules_type = phrase("Other game"), Rules


class Auction(Round):
    taker = Seat(phrase("Taker"), first=True)
    times = Choice(BID, {1: "×1", 2: "×2"}, default=1, first=True)
    points = optional(
        Share(SCORE, range(163), 162, lambda so_far: {str(s): so_far.name(s) for s in (0, 1)})
    )
    capot = optional(Seat(TRICKS, instead=points))
    bonus = per_seat(Number(phrase("Sum"), range(0, 500, 10), default=0, rare=True))
    first_out = optional(Person(phrase("Finished the round")))


class Auctions(MadeUp, RoundGame[Rules, Auction]):
    """In teams. The first step is of the whole round, and one of two fields is needed."""

    kind, entry, seats, team_size = "auctions", Auction, range(2, 3), 2

    def check(self, hand, so_far, /):
        if not hand.open and all(hand.bonus.values()):
            raise Refusal("Pick one of the players of this game.", "bonus")

    def outcome(self, hand, so_far, /):
        first = 162 * (hand.capot == 0) if hand.points is None else hand.points
        cards = {0: first, 1: 162 - first}
        return Outcome({seat: cards[seat] * hand.times + hand.bonus[seat] for seat in cards})


class Partnership(Round):
    bid = per_person(Number(BID, range(14), first=True))
    blind = per_person(Flag(phrase("Garde"), first=True))
    tricks = per_person(Number(TRICKS, range(14), total=13))
    extra = per_person(Sum(SCORE, range(-50, 51), default=0))


class Partners(MadeUp, RoundGame[Rules, Partnership]):
    """In teams, with fields for each person."""

    kind, entry, seats, team_size = "partners", Partnership, range(2, 3), 2

    def check(self, hand, so_far, /):
        if any(hand.blind[person] and bid for person, bid in hand.bid.items()):
            raise Refusal("Pick one of the players of this game.", "blind")

    def outcome(self, hand, so_far, /):
        own = [10 * hand.tricks[n] - hand.bid[n] + hand.extra[n] for n in range(4)]
        return Outcome({0: sum(own[:2]), 1: sum(own[2:])})


class Climb(Round):
    cards = Number(phrase("Cards"), range(1, 11), default=lambda so_far: min(so_far.number, 10))
    tricks = per_seat(Number(TRICKS, range(11), most=cards, total=cards))
    score = per_seat(Number(SCORE, range(0, 251, 5)))
    made = per_seat(Flag(phrase("Garde")))
    jack = only_if(lambda rules: rules.jack, Seat(phrase("Taker")))


class Climbers(MadeUp, RoundGame[Rules, Climb]):
    """Exactly one player goes out, and what is carried over ranks before the total."""

    kind, entry, seats, lowest, first_state = "climbers", Climb, range(2, 7), True, ()

    def check(self, hand, so_far, /):
        if [hand.made[seat] for seat, score in hand.score.items() if not score] != [True]:
            raise Refusal("Pick one of the players of this game.", "score")

    def outcome(self, hand, so_far, /):
        scores = {seat: score - 10 * (seat == hand.jack) for seat, score in hand.score.items()}
        return Outcome(scores, (*so_far.state, *(seat for seat in scores if hand.made[seat])))

    def tier(self, seat, so_far):
        return (-so_far.state.count(seat),)


DARTS = {f"{ring}{n}": n * times for ring, times in (("", 1), ("T", 3)) for n in (1, 5, 20)}


class Visit(Turn):
    darts = optional(Terms(TRICKS, list(DARTS), 3, [Key("T", prefix=True), *map(Key, "15")]))
    score = optional(Number(SCORE, range(0, 201, 50), instead=darts))


class Throwers(MadeUp, TurnGame[Rules, Visit]):
    """By turn. Totals count down, and start again with each leg."""

    kind, entry, seats, lowest, first_state = "throwers", Visit, range(1, 5), True, 0
    has_starts = False

    def first_total(self, rules):
        return 101

    def target(self, rules):
        return 0

    def is_over(self, so_far, reached, tied):
        return so_far.state >= 3

    def outcome(self, visit, so_far, /):
        scored = sum(DARTS[dart] for dart in visit.darts) if visit.darts else visit.score
        if scored < so_far.totals[visit.seat]:
            return Outcome({visit.seat: -scored})
        again = dict.fromkeys(range(len(so_far.players)), 101)
        return Outcome({visit.seat: -scored}, so_far.state + 1, again, restart=visit.seat)


MADE_UP = {game.kind: game() for game in (Auctions, Partners, Climbers, Throwers)}
