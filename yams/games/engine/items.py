"""What a sheet holds: players, credits, steps to undo, and parts of a round."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, NamedTuple

from yams.games.engine import teams
from yams.games.engine.protocol import Entry, V
from yams.phrases import Phrase


@dataclass(frozen=True)
class Player:
    seat: int
    members: teams.Members  # one name, or those of a team
    start: int = 0
    joined_at: int | None = None  # the position in the log of a latecomer's joining
    left_at: int | None = None  # the position in the log of their leaving
    removed: bool = False  # has left too, and is shown only if something of theirs is written

    @property
    def late(self) -> bool:
        return self.joined_at is not None

    @property
    def left(self) -> bool:
        return self.left_at is not None

    @cached_property
    def name(self) -> str:
        return teams.name_of(self.members)

    @cached_property
    def label(self) -> str:
        """The name, safe to put in a sentence."""
        return teams.label_of(self.members)

    @property
    def subject(self) -> Phrase:
        return teams.subject_of(self.members)


class Credit(NamedTuple):
    """What was added to a player's total when they came back."""

    seat: int
    points: int
    order: int  # its position in the log


class Step(NamedTuple, Generic[V]):
    """What one undo takes back: an entry before and after, or else a `change`."""

    before: Entry[V] | None = None
    after: Entry[V] | None = None
    overtime: bool = False  # the table was playing past its end before this step
    writes: bool = False  # it moves the game on, and is no correction
    change: Any = None  # the action of any other step
    earlier: Mapping[str, Any] = {}  # the sheet's fields that it changed, as they were
    later: Mapping[str, Any] = {}  # and as it left them


class Part(NamedTuple):
    texts: Mapping[str, str]  # by the key of each box
    times: int  # how often it has been typed in this step


class Pending(NamedTuple):
    """The round being played, as far as its players have each typed their own part of it.

    It starts empty whenever a round or its first step is written, or the writing of one is undone.
    """

    since: int = 0  # the length of the log at that time
    parts: Mapping[int, Part] = {}  # by seat

    def times(self, seat: int) -> int:
        return self.parts[seat].times if seat in self.parts else 0

    def with_part(self, seat: int, texts: Mapping[str, str]) -> "Pending":
        part = Part(texts, self.times(seat) + 1)
        return self._replace(parts={**self.parts, seat: part})

    def without(self, seat: int) -> "Pending":
        return self._replace(parts={own: part for own, part in self.parts.items() if own != seat})
