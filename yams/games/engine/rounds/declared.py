"""A field that a game declares, for its entries or its rules. `typed` and `picked` hold the kinds.

Each knows how it is read from a form, written back into one, stored, and said in words.
"""

from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import KW_ONLY, dataclass
from typing import (
    Any,
    ClassVar,
    Final,
    Generic,
    Literal,
    NamedTuple,
    Self,
    TypeAlias,
    TypeVar,
    overload,
)

from yams.games.engine.fields import Fields
from yams.games.engine.rounds.so_far import SoFar, partners
from yams.games.engine.teams import label_of
from yams.phrases import Missing, Phrase, Refusal, phrase

T = TypeVar("T")

REQUIRED: Final[Any] = object()

# A bound or a total: fixed, worked out from the game so far, or the value of an earlier field.
Figure: TypeAlias = "int | Callable[[SoFar[Any]], int] | Field[int] | None"


class Scope(NamedTuple):
    """What a field may depend on."""

    so_far: SoFar[Any]
    values: Mapping[str, Any] = {}  # of the fields before it, by attribute
    exact: bool = True  # false where the round is not known, so that only declared ranges hold

    def figure(self, figure: Figure) -> int | None:
        if figure is None or isinstance(figure, int):
            return figure
        if not self.exact:
            return None
        if isinstance(figure, Field):
            found: int | None = self.values.get(figure.attribute, figure.usual(self))
            return found
        return figure(self.so_far)


class Box(NamedTuple):
    """Where one value of a field is typed or picked."""

    key: str  # `bid-2`, or `taker`; a refusal points at it
    subject: Phrase  # what a message calls it
    owner: int | None = None  # a seat, or a person
    seat: int | None = None
    members: tuple[str, ...] = ()


@dataclass(eq=False)
class Field(Generic[T]):
    control: ClassVar[str]  # the macro that draws it
    stored_as: ClassVar[Any] = int
    empty: ClassVar[Any] = 0  # what is stored where a required field has no value

    label: Phrase
    _: KW_ONLY
    default: Any = REQUIRED  # a value, or a function of the game so far
    name: str = ""  # in a form, if that differs from the attribute
    hint: Phrase | None = None
    first: bool = False  # known before the hand is played, so written as a first step
    secret: bool = False  # a player's own value is not shown until everyone's is in
    rare: bool = False  # one tap further
    when: Callable[[Any], object] | None = None  # of the rules: whether this table has the field
    players: int | None = None
    instead: "Field[Any] | None" = None  # exactly one of the two must be given
    says: Callable[[Any], Phrase | None] | None = None  # a value, in a few words
    each: Literal["", "seat", "person"] = ""
    attribute: str = ""

    def __set_name__(self, _owner: type, attribute: str) -> None:
        self.attribute, self.name = attribute, self.name or attribute

    @overload
    def __get__(self, holder: None, owner: type) -> Self: ...
    @overload
    def __get__(self, holder: object, owner: type) -> T: ...
    def __get__(self, holder: object, owner: type) -> Self | T:
        return self  # an entry's own values hide it

    @property
    def required(self) -> bool:
        return self.default is REQUIRED

    @property
    def blank(self) -> Any:
        """One box's value when nothing was said."""
        if self.required and (self.players or self.when):
            return None
        return self.empty if self.required or callable(self.default) else self.default

    @property
    def shape(self) -> Any:
        one = self.stored_as | None if self.blank is None else self.stored_as
        return dict[int, one] if self.each else one  # type: ignore[valid-type]

    def usual(self, scope: Scope) -> Any:
        return self.default(scope.so_far) if callable(self.default) else self.blank

    def is_blank(self, value: Any) -> bool:
        return all(one == self.blank for one in (value.values() if self.each else [value]))

    def boxes(self, so_far: SoFar[Any]) -> list[Box]:
        if not self.each:
            return [Box(self.name, self.label)]
        found = []
        for seat in so_far.seats:
            player = so_far.players[seat]
            people = [(n, (name,)) for n, name in zip(partners(seat), player.members, strict=False)]
            for index, members in people if self.each == "person" else [(seat, player.members)]:
                subject = phrase("%(what)s for %(name)s", what=self.label, name=label_of(members))
                found.append(Box(f"{self.name}-{index}", subject, index, seat, members))
        return found

    def read(self, form: Fields, box: Box, scope: Scope) -> Any:
        texts = form.filled(box.key)
        if len(texts) > 1:
            raise Refusal("%(what)s: give one answer only.", box.key, what=box.subject)
        if texts:
            return self.parse(texts[0], box, scope)
        if self.required:
            raise self.missing(box)
        return self.usual(scope)

    def parse(self, text: str, box: Box, scope: Scope) -> Any:
        for value in self.options(scope):
            if text == str(value):
                return value
        raise Refusal("%(what)s: pick one of the choices on offer.", box.key, what=box.subject)

    def missing(self, box: Box) -> Missing:
        return Missing("%(what)s: pick one.", box.key, what=box.subject)

    def options(self, scope: Scope) -> Mapping[Any, object]:
        """The values to pick from, each with its title."""
        return {}

    def texts(self, value: Any) -> list[str]:
        """The inverse of `read`."""
        return [] if value is None else [str(value)]

    def words(self, value: Any, scope: Scope) -> Phrase:
        if self.says and (own := self.says(value)):
            return own
        title = self.options(scope).get(value, value)
        return phrase("%(what)s: %(value)s", what=self.label, value=title)


def per_seat(field: Field[T]) -> Field[dict[int, T]]:
    return _changed(field, each="seat")


def per_person(field: Field[T]) -> Field[dict[int, T]]:
    """For teams of two, whose members are numbered by `partners`."""
    return _changed(field, each="person")


def optional(field: Field[T]) -> Field[T | None]:
    return _changed(field, default=None)


def only_with(players: int, field: Field[T]) -> Field[T | None]:
    """It is asked only when this many play the round."""
    return _changed(field, players=players)


def only_if(rule: Callable[[Any], object], field: Field[T]) -> Field[T | None]:
    """A required field that the rules may leave out. An optional one just has `when`."""
    return _changed(field, when=rule)


def _changed(field: Field[Any], **changes: object) -> Field[Any]:
    vars(changed := copy(field)).update(changes)
    return changed
