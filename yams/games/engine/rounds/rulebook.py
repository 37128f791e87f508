"""All that a game of rounds or of turns may say about itself. Only `outcome` has no default."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from yams.games.engine.protocol import R
from yams.games.engine.rounds.declared import Field
from yams.games.engine.rounds.records import Turn, Written
from yams.games.engine.rounds.so_far import Outcome, SoFar
from yams.phrases import Phrase, counted, phrase

E = TypeVar("E", bound=Written)


class Unit(NamedTuple):
    """What a game calls a round. Each phrase but `many` and `erase` takes its number as `n`."""

    one: Phrase
    many: Phrase
    score: Phrase
    write: Phrase
    change: Phrase
    erase: Phrase
    following: Phrase


ROUND = Unit(
    phrase("Round %(n)s"),
    phrase("Rounds"),
    phrase("Score round %(n)s"),
    phrase("Write round %(n)s"),
    phrase("Change round %(n)s"),
    phrase("Erase this round"),
    phrase("Next round"),
)
DEAL = Unit(
    phrase("Deal %(n)s"),
    phrase("Deals"),
    phrase("Score deal %(n)s"),
    phrase("Write deal %(n)s"),
    phrase("Change deal %(n)s"),
    phrase("Erase this deal"),
    phrase("Next deal"),
)
TURN = ROUND._replace(
    write=phrase("Write"),
    change=phrase("Change"),
    erase=phrase("Erase this turn"),
    following=phrase("Next turn"),
)
COUNT = Unit(
    phrase("Final count"),
    phrase("Final count"),
    phrase("Count the points"),
    phrase("Write"),
    phrase("Change"),
    phrase("Erase the count"),
    phrase("Final count"),
)


class Rate(NamedTuple):
    """On a player's page: one of their `counts`, as a share of another."""

    title: Phrase
    part: str
    whole: str
    average: bool = False  # shown as a mean, and not in percent


POINTS_A_ROUND = Rate(phrase("Points a round"), "points", "rounds", average=True)


class Rulebook(Generic[R, E]):
    entry: type[E]
    unit = ROUND
    lowest = False  # the lowest total wins
    has_dealer = True  # the deal goes round the table
    may_pass = False  # a deal can be passed by everyone, in one tap
    signs_scores = False  # a gain is written with its +
    counts_down = False  # a total is what is left, and a score is taken off it
    first_step = phrase("Write the bids")  # the button, if some fields are `first`
    change_first_step = phrase("Change what was bid")
    turn_words = phrase("%(name)s deals")
    first_state: ClassVar[Any] = None
    rates: Sequence[Rate] = (POINTS_A_ROUND,)
    breakdown: Mapping[str, Phrase] = {}  # the `counts` that make up a score; each gets a row
    summary: Sequence[Phrase] = ()  # how it is scored, in a sentence or two

    # Scoring

    def check_table(self, so_far: SoFar[R]) -> None:
        """Refuses rules that this many players cannot play by."""

    def check(self, entry: E, so_far: SoFar[R], /) -> None:
        """Refuses an entry that its fields allow and the rules do not. It may be `open`."""

    @abstractmethod
    def outcome(self, entry: E, so_far: SoFar[R], /) -> Outcome:
        """It must answer for any entry in any state, since an earlier one can be corrected."""

    def first_total(self, rules: R) -> int:
        return 0

    def is_done(self, seat: int, so_far: SoFar[R]) -> bool:
        """Whether this seat has nothing left to play."""
        return False

    def is_out(self, seat: int, so_far: SoFar[R]) -> bool:
        return False

    def turn(self, so_far: SoFar[R]) -> int | None:
        """By round: the seat that `turn_words` names, or the next one if they have left."""
        return so_far.dealer

    # The end

    def target(self, rules: R) -> int:
        """The total that ends the game, or 0. By default it is the rule `target`."""
        found: int = getattr(rules, "target", 0)
        return found

    def agreed_rounds(self, rules: R) -> int:
        """The number of rounds that the table chose, or 0. By default it is the rule `rounds`."""
        found: int = getattr(rules, "rounds", 0)
        return found

    def length(self, so_far: SoFar[R]) -> int:
        """The number of rounds that ends the game, or 0."""
        return self.agreed_rounds(so_far.rules)

    def rounds_done(self, so_far: SoFar[R]) -> int:
        return so_far.played

    def is_over(self, so_far: SoFar[R], reached: bool, tied: bool) -> bool:
        """`reached`: a whole round left a total at the target. `tied`: the lead is shared."""
        return (reached and not tied) or 0 < self.length(so_far) <= self.rounds_done(so_far)

    def tier(self, seat: int, so_far: SoFar[R]) -> tuple[int, ...]:
        """What ranks a seat before its total does. The lowest comes first."""
        return ()

    def tie_break(self, seat: int, so_far: SoFar[R]) -> tuple[int, ...]:
        """What ranks seats with the same total. The lowest comes first."""
        return ()

    # Words

    def round_mark(self, so_far: SoFar[R]) -> Phrase | None:
        """What is known of a round before it is played, such as the cards dealt."""
        return None

    def seat_mark(self, seat: int, so_far: SoFar[R]) -> Phrase | None:
        """A few words under a player's column and in the form, such as their phase."""
        return None

    def seat_task(self, seat: int, so_far: SoFar[R]) -> Phrase | None:
        """Under that mark on the sheet, in smaller letters, what it asks for."""
        return None

    def notice(self, so_far: SoFar[R], opened: E | None, /) -> Phrase | None:
        """A line under the heading. `opened` is the round whose first step is written."""
        return None

    def prospects(self, seat: int, so_far: SoFar[R]) -> list[Phrase]:
        """What a player's dialog says of the rest of the game."""
        target = self.target(so_far.rules)
        short = target - so_far.totals[seat]
        words = counted(
            "%(num)s point short of %(target)s.",
            "%(num)s points short of %(target)s.",
            short,
            target=target,
        )
        return [words] if target and short > 0 else []

    def counts(self, seat: int, entry: E, outcome: Outcome, /) -> Mapping[str, int]:
        """What a seat did in one entry. A result stores the sums, and `rates` shows them."""
        return {"rounds": 1, "points": outcome.scores.get(seat, 0)}

    def moment(self, seat: int, entry: E, outcome: Outcome, /) -> Phrase | None:
        """A word or two that every screen shows, if this seat did something rare in this entry."""
        return None

    def crib(self, rules: R) -> Sequence[Phrase]:
        """What a printed sheet needs, beyond the rules in words."""
        return ()

    # For a game whose rules decide what its entries are

    def entry_type(self, rules: R) -> type[E]:
        return self.entry

    def takes_turns(self, rules: R) -> bool:
        return issubclass(self.entry_type(rules), Turn)

    def fields(self, rules: R) -> Sequence[Field[Any]]:
        return self.entry_type(rules).declared

    def adds_up(self, rules: R) -> bool:
        """Whether a score is just what was typed, so that a phone can add it with no network."""
        return False

    def lowest_wins(self, rules: R) -> bool:
        return self.lowest
