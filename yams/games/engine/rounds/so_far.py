"""What a game is told before a round, and what it answers."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from yams.games.engine.items import Player
from yams.games.engine.protocol import R
from yams.games.engine.teams import label_of
from yams.phrases import Phrase, phrase

PAIR = 2  # the members of a team, in a game with fields for each person
# The note of an entry that the correction of an earlier one has made void.
NOT_COUNTED = phrase("not counted")


def partners(seat: int) -> range:
    """The numbers of a team's members. Seat 0's are 0 and 1, and seat 1's are 2 and 3."""
    return range(seat * PAIR, (seat + 1) * PAIR)


@dataclass(frozen=True, slots=True)
class SoFar(Generic[R]):
    """The game as it stands before a round or a turn."""

    rules: R
    players: tuple[Player, ...]  # all of them, by seat
    seats: tuple[int, ...]  # those who play this round; by turn, the first is the one to play
    number: int = 1  # of this round
    played: int = 0  # the rounds before it, less those that were passed
    totals: tuple[int, ...] = ()  # by seat
    state: Any = None  # what the last `Outcome` carried over
    dealer: int | None = None
    edition: int = 0  # see `EDITION`

    def name(self, seat: int) -> str:
        return self.players[seat].label

    def person(self, number: int) -> str:
        return label_of([self.players[number // PAIR].members[number % PAIR]])

    def other(self, seat: int) -> int:
        """In a game of two sides, the other one."""
        return 1 - seat


class Line(NamedTuple):
    """One line of a calculation: a sentence, or a term with its value."""

    title: Phrase
    value: int | Phrase | None = None


@dataclass(frozen=True, slots=True)
class Outcome:
    """What a round or a turn scores, and why. Only `scores` is needed."""

    scores: Mapping[int, int]  # by seat; they are written on the sheet, and added to the totals
    state: Any = None  # carried to the next round, unless it is None; it must never be changed
    totals: Mapping[int, int] = field(default_factory=dict)  # those that are no plain sums
    restart_after: int | None = None  # by turn: the round ends, and the seat after this one starts
    title: Phrase | None = None  # a word or two under the number of the row
    notes: Mapping[int, Phrase] = field(default_factory=dict)  # a word or two under each score
    setbacks: Collection[int] = ()  # the seats whose note stands out
    summary: Phrase | None = None  # for Undo, speech and the spreadsheet, in place of the scores
    lines: Sequence[Line] = ()
    warnings: Sequence[Phrase] = ()  # the entry is still accepted, since the players saw it
