"""Each member's rating at each game, as a pure function of some results."""

from collections import defaultdict
from collections.abc import Iterable
from math import floor
from typing import NamedTuple

from openskill.models import PlackettLuce

from yams.groups.statistics.tally import Outcome

START = 50  # what a newcomer's ordinal of 0 is shown as, so that nobody's rating is negative
SETTLED = 5  # the games after which a rating is no longer marked as provisional

_MODEL = PlackettLuce()


class Rating(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    games: int = 0

    @property
    def ordinal(self) -> float:
        """A cautious estimate of skill."""
        return _MODEL.rating(self.mu, self.sigma).ordinal()

    @property
    def shown(self) -> int:
        """Two figures, since a rating foretells a game little better than a count of wins does."""
        return floor(START + self.ordinal + 0.5)

    @property
    def is_provisional(self) -> bool:
        return self.games < SETTLED


NEWCOMER = Rating()


class Move(NamedTuple):
    before: Rating
    after: Rating

    @property
    def change(self) -> int:
        return self.after.shown - self.before.shown


class Ratings:
    def __init__(self, outcomes: Iterable[Outcome] = ()) -> None:
        self._by_game: dict[str, dict[str, Rating]] = defaultdict(dict)
        for outcome in outcomes:
            self.add(outcome)

    @property
    def size(self) -> int:
        return 5 + sum(5 + 2 * len(members) for members in self._by_game.values())

    def at(self, game_key: str) -> dict[str, Rating]:
        """By member, for those who have played a contest of that game."""
        return self._by_game.get(game_key, {})

    def add(self, outcome: Outcome) -> dict[str, Move]:
        """Returns what the game moved, by member. One that ranks nobody moves nothing."""
        sides = outcome.sides
        if not outcome.has_winner or len(sides) < 2:
            return {}
        ratings = self._by_game[outcome.played.game_key]
        before = {member: ratings.get(member, NEWCOMER) for member in outcome.places}
        rated = _MODEL.rate(
            [[_MODEL.rating(before[m].mu, before[m].sigma) for m in side] for _, side in sides],
            ranks=[rank for rank, _ in sides],
        )
        for (_, side), team in zip(sides, rated, strict=True):
            for member, new in zip(side, team, strict=True):
                ratings[member] = Rating(new.mu, new.sigma, before[member].games + 1)
        return {member: Move(rating, ratings[member]) for member, rating in before.items()}


def moved_by(result_id: str, outcomes: Iterable[Outcome]) -> dict[str, Move]:
    """What one of these games did to its players' ratings, given the games before it."""
    ratings = Ratings()
    for outcome in outcomes:
        moves = ratings.add(outcome)
        if outcome.result.id == result_id:
            return moves
    return {}
