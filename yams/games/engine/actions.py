"""The lines of a game's log. Each is stored as the name of its action, and its fields as JSON."""

from typing import Annotated, ClassVar

from msgspec import Meta, convert, to_builtins

from yams.games.engine import teams
from yams.games.engine.items import DICE, Throw
from yams.games.engine.protocol import Json, Seat, Shape, all_differ, require

Position = Annotated[int, Meta(ge=0)]  # in the log
Points = Annotated[int, Meta(ge=-(10**10), lt=10**10)]  # more than any sheet adds up to


class Action(Shape, frozen=True, kw_only=True, omit_defaults=True):
    action: ClassVar[str]

    overtime: bool | None = None  # whether the table now plays past its end; None if unchanged
    by: Seat | None = None  # the seat whose holder made the move; None for the scorekeeper

    @property
    def data(self) -> Json:
        stored: Json = to_builtins(self)
        return stored


class Write(Action, frozen=True):
    """A new entry, or the rest of one whose first step is written."""

    action = "write"
    slot: str
    entry: Json  # the game's `load_entry` checks its shape
    in_parts: bool = False  # the last part of the round wrote it


class Replace(Action, frozen=True):
    action = "replace"
    slot: str
    entry: Json


class Erase(Action, frozen=True):
    action = "erase"
    slot: str


class Part(Action, frozen=True):
    """One player's fields of the round being played. Two common ones have keys of their own."""

    action = "part"
    seat: Seat
    typed: str = ""  # the field `score`
    finisher: bool = False
    fields: dict[str, str] = {}  # noqa: RUF012

    @classmethod
    def of(cls, seat: int, texts: dict[str, str]) -> "Part":
        others = dict(texts)
        typed, finisher = others.pop(f"score-{seat}", ""), others.pop("finisher", "")
        return cls(seat, typed, bool(finisher), others)

    @property
    def texts(self) -> dict[str, str]:
        """By the key of each box."""
        own = {f"score-{self.seat}": self.typed, "finisher": str(self.seat) * self.finisher}
        return {key: text for key, text in own.items() if text} | self.fields


class Undo(Action, frozen=True):
    action = "undo"


class End(Action, frozen=True):
    action = "end"


class Reopen(Action, frozen=True):
    action = "reopen"


class SetRules(Action, frozen=True):
    """The rules are stored as the line's own keys. Overtime stops, unless the line sets it."""

    action = "rules"
    rules: Json

    @property
    def data(self) -> Json:
        stored = super().data
        rules: Json = stored.pop("rules")
        return rules | stored


class SetWriters(Action, frozen=True):
    action = "writers"
    everyone: bool


class SetCoach(Action, frozen=True):
    action = "coach"
    coach: bool


class Join(Action, frozen=True):
    action = "join"
    name: teams.Stored
    start: Points
    seats: tuple[Seat, ...] | None = None  # a new order for those who were there


class Rename(Action, frozen=True):
    action = "rename"
    seat: Seat
    name: teams.Stored
    was: teams.Stored


class Leave(Action, frozen=True):
    action = "leave"
    seat: Seat


class Remove(Action, frozen=True):
    action = "remove"
    seat: Seat


class Return(Action, frozen=True):
    action = "return"
    seat: Seat
    start: Points | None = None  # the total that they resume from
    points: Points | None = None  # what that adds to their total

    def __post_init__(self) -> None:
        require(self.points is None or self.start is not None)


class CorrectStart(Action, frozen=True):
    """With `credit`, it corrects the return at that position, and not the starting total."""

    action = "start"
    seat: Seat
    start: Points
    credit: Position | None = None
    points: Points | None = None

    def __post_init__(self) -> None:
        require((self.credit is None) == (self.points is None))


class Reorder(Action, frozen=True):
    action = "order"
    seats: tuple[Seat, ...]


class Roll(Action, frozen=True):
    action = "roll"
    seat: Seat
    turn: Position  # that of the turn's first roll
    keep: str
    held: Annotated[tuple[Annotated[int, Meta(ge=0, lt=DICE)], ...], Meta(max_length=DICE - 1)]
    dice: Annotated[str, Meta(pattern=r"^[1-6]{5}\Z")]

    def __post_init__(self) -> None:
        require(all_differ(self.held) and self.keep == Throw(self.dice, self.held).keep)


class Clear(Action, frozen=True):
    action = "clear"
    seat: Seat
    turn: Position


class Takeover(Action, frozen=True):
    action = "takeover"
    # A phone with several seats asks under all their names.
    name: Annotated[str, Meta(min_length=1, max_length=10_000)]


class Restore(Action, frozen=True):
    action = "restore"
    to: Position  # the length of the log at a takeover, or at an earlier restore


BY_NAME = {each.action: each for each in Action.__subclasses__()}


def load(action: str, data: Json) -> Action:
    """Raises an error if the action is unknown, or its data has another shape."""
    if action == SetRules.action:
        rules = dict(data)
        data = {"overtime": rules.pop("overtime", None), "rules": rules}
    return convert(data, BY_NAME[action])
