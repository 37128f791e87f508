"""The kinds of field that a game declares, for its entries and its rules.

Each knows how it is read from a form, written back into one, stored, and said in words.
"""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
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
    cast,
    overload,
)

from yams.games.engine import sums
from yams.games.engine.fields import Fields, whole_number
from yams.games.engine.rounds.so_far import SoFar, partners
from yams.games.engine.teams import label_of
from yams.phrases import Missing, Phrase, Refusal, joined, phrase

T = TypeVar("T")
K = TypeVar("K", int, str, int | str)

REQUIRED: Final[Any] = object()
FEW = 27  # a range of at most this many values gets a button for each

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


class Key(NamedTuple):
    """One of a game's own keys. It adds a term, such as a card, or starts one, such as `T`."""

    types: str
    label: Phrase | None = None
    prefix: bool = False


@dataclass(eq=False)
class Number(Field[int]):
    """A whole number in a range. With `total`, those of all seats add up to it."""

    values: range
    _: KW_ONLY
    most: Figure = None
    total: Figure = None
    exact_total: bool = True  # if false, the total only fills in the last seat's number

    @property
    def own_keys(self) -> Sequence[Key]:
        return ()

    @property
    def control(self) -> str:  # type: ignore[override]
        return "choice" if len(self.values) <= FEW and not self.each else "typed"

    @property
    def pad(self) -> str:
        if len(self.values) <= FEW:
            return "values"
        return "digits" if self.values[0] >= 0 else "signed"

    def allowed(self, scope: Scope) -> range:
        most, values = scope.figure(self.most), self.values
        if most is None:
            return values
        return range(values[0], max(values[0], min(most, values[-1])) + 1, values.step)

    def limits(self, scope: Scope) -> Fields:
        """What a script needs to check it, and to fill in what can be worked out."""
        allowed = self.allowed(scope)
        follows = {k: f.name for k in ("most", "total") if isinstance(f := vars(self)[k], Field)}
        return Fields.of(
            least=allowed[0],
            most=allowed[-1],
            by=allowed.step,
            total=scope.figure(self.total),
            **{f"{figure}_from": name for figure, name in follows.items()},
        )

    def placeholder(self, scope: Scope) -> object:
        return self.usual(scope) if scope.exact and callable(self.default) else ""

    def options(self, scope: Scope) -> Mapping[Any, object]:
        return {n: n for n in self.allowed(scope)} if len(self.values) <= FEW else {}

    def parse(self, text: str, box: Box, scope: Scope) -> int:
        if sums.tidy(text) in ("+", "-"):
            raise self.missing(box)  # its digits are still to come
        return self.checked(whole_number(text), box, scope)

    def checked(self, value: int | None, box: Box, scope: Scope) -> int:
        if value is not None and value in self.allowed(scope):
            return value
        raise self.wrong(box, scope)

    def wrong(self, box: Box, scope: Scope) -> Refusal:
        allowed = self.allowed(scope)
        bounds = {"what": box.subject, "low": allowed[0], "high": allowed[-1]}
        if allowed.step == 1:
            return Refusal(
                "%(what)s: type a whole number from %(low)s to %(high)s.", box.key, **bounds
            )
        return Refusal(
            "%(what)s: type a multiple of %(step)s, from %(low)s to %(high)s.",
            box.key,
            step=allowed.step,
            **bounds,
        )

    def missing(self, box: Box) -> Missing:
        if self.control == "choice":
            return super().missing(box)
        return Missing("%(what)s: type a number, even 0.", box.key, what=box.subject)


@dataclass(eq=False)
class Sum(Number):
    """A number that may be typed as a sum, which is kept as typed."""

    _: KW_ONLY
    keys: Sequence[Key] = ()
    keys_title: Phrase | None = None  # they then wait behind a key of this name
    extra: int = 0  # a term of this size comes on top of `total`

    @property
    def control(self) -> str:  # type: ignore[override]
        return "typed"

    @property
    def pad(self) -> str:
        return "values" if len(self.values) <= FEW else "sums"

    @property
    def own_keys(self) -> Sequence[Key]:
        return self.keys

    def limits(self, scope: Scope) -> Fields:
        return super().limits(scope).plus(sums=1, extra=self.extra or None)

    def parse(self, text: str, box: Box, scope: Scope) -> int:
        text = sums.tidy(text)
        if text[-1] in "+-×" and sums.value_of(f"{text}0") is not None:
            raise Missing("%(what)s: type a number after the sign.", box.key, what=box.subject)
        if sums.count_terms(text) > sums.MAX_TERMS:
            raise Refusal("%(what)s: add up 20 numbers at most.", box.key, what=box.subject)
        if (value := sums.value_of(text)) is None:
            raise Refusal(
                "%(what)s: type a whole number, or a sum such as 12+7−3.",
                box.key,
                what=box.subject,
            )
        return self.checked(value, box, scope)


def read_sum(typed: str, key: str, name: str) -> int:
    """A score that is typed outside any sheet. A blank is 0."""
    field = Sum(phrase("Score"), range(-sums.LIMIT, sums.LIMIT + 1), default=0)
    box = Box(key, phrase("%(what)s for %(name)s", what=field.label, name=name))
    value: int = field.read(Fields({key: [typed]}), box, Scope(SoFar(None, (), ())))
    return value


@dataclass(eq=False)
class Share(Number):
    """Points that two sides share. Either side's can be typed, and the first's are stored."""

    whole: int
    sides: Callable[[SoFar[Any]], Mapping[str, object]]  # by their values of the field `side`
    _: KW_ONLY
    halves: bool = False

    @property
    def control(self) -> str:  # type: ignore[override]
        return "typed"

    @property
    def shape(self) -> Any:
        return float if self.halves else super().shape

    def limits(self, scope: Scope) -> Fields:
        return (
            super()
            .limits(scope)
            .plus(whole=self.whole, by=0.5 if self.halves else self.values.step)
        )

    def read(self, form: Fields, box: Box, scope: Scope) -> Any:
        points, sides = super().read(form, box, scope), list(self.sides(scope.so_far))
        if (side := form.text("side") or sides[0]) not in sides:
            raise Refusal("%(what)s: pick one of the choices on offer.", "side", what=self.label)
        return points if side == sides[0] or points is None else self.whole - points

    def parse(self, text: str, box: Box, scope: Scope) -> int:
        if not self.halves:
            return super().parse(text, box, scope)
        text = re.sub(r"\s*½", ".5", text).replace(",", ".")
        if not re.fullmatch(r"\d{1,3}(\.[05]?0*)?|\.5", text) or float(text) > self.values[-1]:
            raise self.wrong(box, scope)
        return cast(int, float(text))

    def wrong(self, box: Box, scope: Scope) -> Refusal:
        if not self.halves:
            return super().wrong(box, scope)
        return Refusal(
            "%(what)s: type 0 to %(high)s, in whole or half points.",
            box.key,
            what=box.subject,
            high=self.values[-1],
        )

    def texts(self, value: Any) -> list[str]:
        return [] if value is None else [f"{value:g}"]


@dataclass(eq=False)
class Terms(Field[tuple[str, ...]]):
    """A few of the game's own terms, such as darts. They are typed with its keys."""

    control = "typed"
    pad = "terms"
    stored_as = tuple[str, ...]
    empty = ()

    terms: Sequence[str]
    most: int
    keys: Sequence[Key]

    def read(self, form: Fields, box: Box, scope: Scope) -> Any:
        given = tuple(re.findall(r"[^\s,;+]+", " ".join(form.all(box.key)).upper()))
        if not given:
            return super().read(Fields({}), box, scope)
        if any(key.prefix and key.types == given[-1] for key in self.keys):
            raise self.missing(box)
        for term in given:
            if term not in self.terms:
                raise Refusal(
                    "%(what)s: there is no %(term)s.", box.key, what=box.subject, term=term[:20]
                )
        if len(given) > self.most:
            raise self.wrong(box, scope)
        return given

    @property
    def own_keys(self) -> Sequence[Key]:
        return self.keys

    def limits(self, scope: Scope) -> Fields:
        return Fields.of(terms=" ".join(self.terms), most=self.most)

    def placeholder(self, scope: Scope) -> object:
        return ""

    def wrong(self, box: Box, scope: Scope) -> Refusal:
        return Refusal(
            "%(what)s: tap %(most)s at most, from those on the keys.",
            box.key,
            what=box.subject,
            most=self.most,
        )

    def missing(self, box: Box) -> Missing:
        return Missing("%(what)s: tap them one by one.", box.key, what=box.subject)

    def texts(self, value: Any) -> list[str]:
        return [" ".join(value)] if value else []

    def words(self, value: Any, scope: Scope) -> Phrase:
        return joined(value, " ")


@dataclass(eq=False)
class Choice(Field[K]):
    control = "choice"
    stored_as = int | str

    titles: Mapping[K, object]
    _: KW_ONLY
    usual_ones: Collection[K] = ()  # if some are named, the others are in a list

    def options(self, scope: Scope) -> Mapping[Any, object]:
        return self.titles


@dataclass(eq=False)
class Choices(Field[tuple[str, ...]]):
    """Any of the choices, once for each player at most."""

    control = "choices"
    stored_as = tuple[str, ...]

    titles: Mapping[str, Phrase]
    _: KW_ONLY
    default: Any = ()

    def options(self, scope: Scope) -> Mapping[Any, object]:
        return self.titles

    def read(self, form: Fields, box: Box, scope: Scope) -> Any:
        if len(texts := form.filled(box.key)) > len(scope.so_far.seats):
            raise Refusal("%(what)s: one for each player at most.", box.key, what=box.subject)
        return tuple(self.parse(text, box, scope) for text in texts)

    def texts(self, value: Any) -> list[str]:
        return list(value)

    def words(self, value: Any, scope: Scope) -> Phrase:
        return joined(self.titles[key] for key in value)


@dataclass(eq=False)
class Flag(Field[bool]):
    control = "flag"
    stored_as = bool
    _MEANINGS: ClassVar = {
        "1": True,
        "on": True,
        "true": True,
        "0": False,
        "off": False,
        "false": False,
    }

    _: KW_ONLY
    default: Any = False
    # Of the earlier fields' values and a seat: whether it goes without saying.
    implied: Callable[[Mapping[str, Any], Any], bool] | None = None

    def read(self, form: Fields, box: Box, scope: Scope) -> Any:
        # A form sends a 0 after a box that is ticked by default, so that unticking it says so.
        text = form.text(box.key)
        if text and text not in self._MEANINGS:
            raise Refusal("%(what)s: answer 0 or 1.", box.key, what=box.subject)
        if not text and self.implied and self.implied(scope.values, box.owner):
            return True
        return self._MEANINGS.get(text, self.default)

    def texts(self, value: Any) -> list[str]:
        return [str(int(value))]

    def words(self, value: Any, scope: Scope) -> Phrase:
        return self.label if value else phrase("%(what)s: no", what=self.label)


@dataclass(eq=False)
class Seat(Field[int]):
    """One of those who play the round. With `claim`, a player can say that it is their own."""

    control = "seat"

    _: KW_ONLY
    claim: Phrase | None = None

    def options(self, scope: Scope) -> Mapping[Any, object]:
        return {seat: scope.so_far.name(seat) for seat in scope.so_far.seats}


@dataclass(eq=False)
class Person(Field[int]):
    """One member of a team, numbered by `partners`."""

    control = "choice"

    def options(self, scope: Scope) -> Mapping[Any, object]:
        people = (number for seat in scope.so_far.seats for number in partners(seat))
        return {number: scope.so_far.person(number) for number in people}


@dataclass(eq=False)
class Seats(Field[tuple[int, ...]]):
    control = "seats"
    stored_as = tuple[int, ...]

    _: KW_ONLY
    default: Any = ()

    def options(self, scope: Scope) -> Mapping[Any, object]:
        return {seat: scope.so_far.name(seat) for seat in scope.so_far.seats}

    def read(self, form: Fields, box: Box, scope: Scope) -> Any:
        picked = {self.parse(text, box, scope) for text in form.filled(box.key)}
        return tuple(seat for seat in scope.so_far.seats if seat in picked)

    def texts(self, value: Any) -> list[str]:
        return list(map(str, value))

    def words(self, value: Any, scope: Scope) -> Phrase:
        names = joined(map(scope.so_far.name, value), ", ")
        return phrase("%(what)s: %(value)s", what=self.label, value=names)


@dataclass(eq=False)
class SittingOut(Seats):
    """Those at the table who do not play the round. It is declared first, and named `out`."""

    control = "sitting_out"

    leaves: range  # how many play
    proposed: Callable[[SoFar[Any]], Sequence[int]]

    def read(self, form: Fields, box: Box, scope: Scope) -> Any:
        out = super().read(form, box, scope)
        if (count := len(scope.so_far.seats) - len(out)) not in self.leaves:
            raise self.wrong(count)
        return out

    def wrong(self, count: object) -> Missing:
        return Missing(
            "This takes %(low)s to %(high)s players, and %(count)s are left. Check who sits out.",
            self.name,
            low=self.leaves[0],
            high=self.leaves[-1],
            count=count,
        )
