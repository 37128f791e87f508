"""What a sheet holds: its players, their entries and credits, and the steps to undo."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, NamedTuple

from yams.games.engine import teams
from yams.games.engine.protocol import V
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


class Entry(NamedTuple, Generic[V]):
    """What is written in one slot: a box of a dice sheet, a round or a deal."""

    slot: str
    value: V
    order: int  # its position in the log; a correction keeps that of the entry it replaces
    by: int | None = None  # the seat whose holder wrote it; None for the scorekeeper


class Credit(NamedTuple):
    """What was added to a player's total when they came back."""

    seat: int
    points: int
    order: int  # its position in the log


class Step(NamedTuple, Generic[V]):
    """What one undo takes back. Every field is None if that is the end of the game."""

    before: Entry[V] | None
    after: Entry[V] | None
    played_past: Any = None  # for a correction made in overtime, the rules at that time
