"""The kinds of field that are typed on a pad: numbers, sums, shares and a game's own terms."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, NamedTuple, cast

from yams.games.engine import sums
from yams.games.engine.fields import Fields, whole_number
from yams.games.engine.rounds.declared import Box, Field, Figure, Scope
from yams.games.engine.rounds.so_far import SoFar
from yams.phrases import Missing, Phrase, Refusal, joined, phrase

FEW = 27  # a range of at most this many values gets a button for each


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
