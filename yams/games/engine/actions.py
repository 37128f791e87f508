"""The lines of a game's log. Each is stored as the name of its action, and its fields as JSON."""

from typing import Annotated, Any, ClassVar

from msgspec import Meta, convert, to_builtins

from yams.games.engine import teams
from yams.games.engine.protocol import Json, Seat, Shape, require
from yams.phrases import Phrase

Position = Annotated[int, Meta(ge=0)]  # in the log
Points = Annotated[int, Meta(ge=-(10**10), lt=10**10)]  # more than any sheet adds up to

BY_NAME: dict[str, type["Action"]] = {}  # the engine's actions, and those that games bring


class Action(Shape, frozen=True, kw_only=True, omit_defaults=True):
    action: ClassVar[str]
    is_play: ClassVar[bool] = False  # the log shows it as play, and any other line as a change
    is_quiet: ClassVar[bool] = False  # the board itself shows it, so it needs no notice

    overtime: bool | None = None  # whether the table now plays past its end; None if unchanged
    by: Seat | None = None  # the seat whose holder made the move; None for the scorekeeper

    def __init_subclass__(cls) -> None:
        if "action" in vars(cls) and BY_NAME.setdefault(cls.action, cls) is not cls:
            raise TypeError(f"Another action is already named {cls.action!r}.")

    @property
    def data(self) -> Json:
        stored: Json = to_builtins(self)
        return stored


class Write(Action, frozen=True):
    """A new entry, or the rest of one whose first step is written."""

    action = "write"
    is_play = True
    slot: str
    entry: Json  # the game's `load_entry` checks its shape
    in_parts: bool = False  # the last part of the round wrote it
    place: Position | None = None  # that of the erased entry whose place in time it takes


class Replace(Action, frozen=True):
    action = "replace"
    slot: str
    entry: Json
    moved_from: str | None = None  # the slot of the entry that it replaces, if that is another


class Erase(Action, frozen=True):
    action = "erase"
    slot: str


class Part(Action, frozen=True):
    """One player's fields of the round being played. Two common ones have keys of their own."""

    action = "part"
    is_quiet = True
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
    """With `change`, it takes back the last step, and otherwise the last entry, correction or end.

    Only in logs of formats 1 and 2 does it pass over other steps to reach that one.
    """

    action = "undo"
    change: bool = False


class Winners(Action, frozen=True):
    """The table's word on who won. One that breaks a tie holds only while that tie does."""

    action = "winner"
    seats: Annotated[tuple[Seat, ...], Meta(min_length=1)]
    tied: tuple[Seat, ...] = ()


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


class Takeover(Action, frozen=True):
    action = "takeover"
    is_quiet = True
    # A phone with several seats asks under all their names.
    name: Annotated[str, Meta(min_length=1, max_length=10_000)]


class Restore(Action, frozen=True):
    action = "restore"
    to: Position  # the length of the log at a takeover, or at an earlier restore


class CustomAction(Action, frozen=True):
    """A line that one game brings. It changes only `Sheet.custom_state`, and is never undone."""

    def apply(self, state: dict[Any, Any]) -> None:
        """Sets keys of the state. Earlier sheets share its values, so those must not change.

        Each value has a `seat`, and is dropped if the joining of that seat's player is undone.
        """
        raise NotImplementedError

    def describe(self, sheet: Any) -> Phrase:
        """It is given the sheet after this line."""
        raise NotImplementedError

    def check(self, sheet: Any) -> None:
        """Raises an error if this line, from an archive, cannot follow that sheet."""
        raise NotImplementedError


def load(action: str, data: Json) -> Action:
    """Raises an error if the action is unknown, or its data has another shape."""
    if action == SetRules.action:
        rules = dict(data)
        data = {"overtime": rules.pop("overtime", None), "rules": rules}
    return convert(data, BY_NAME[action])
