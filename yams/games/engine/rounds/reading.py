"""Reading an entry's declared fields from a form, and writing them back into one."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any

from yams.games.engine import sums
from yams.games.engine.fields import Fields
from yams.games.engine.rounds.declared import Box, Field, Scope
from yams.games.engine.rounds.picked import SittingOut
from yams.games.engine.rounds.records import Written
from yams.games.engine.rounds.so_far import PAIR, SoFar
from yams.games.engine.rounds.typed import Number, Sum
from yams.phrases import Missing, Phrase, Refusal, joined

Declared = Sequence[Field[Any]]


def by_box(declared: Declared, sent: Fields, so_far: SoFar[Any]) -> Fields:
    """The form with each repeated value under the key of its box.

    Values follow `for`. Without it, they are of all seats or the round's, in seat order.
    """
    found = dict(sent.values)
    for field in declared:
        if field.each and (given := found.pop(field.name, None)):
            size = PAIR if field.each == "person" else 1
            seats = _seats_of(field, len(given) / size, sent, so_far)
            for place, text in enumerate(given):
                seat = seats[place // size]
                if seat in so_far.seats:
                    found[f"{field.name}-{seat * size + place % size}"] = [text]
                elif text.strip() and sent.has("for"):
                    raise Refusal("One of these is for someone who is not in this round.", "for")
    return Fields(found)


def _seats_of(field: Field[Any], count: float, sent: Fields, so_far: SoFar[Any]) -> list[int]:
    named, everyone = sent.numbers("for"), range(len(so_far.players))
    seats = named or (list(everyone) if count == len(everyone) else sorted(so_far.seats))
    if count != len(seats) or len(set(seats)) < len(seats):
        raise Refusal(
            "%(what)s: this round needs %(count)s, one for each player.",
            what=field.label,
            count=len(field.boxes(so_far)),
        )
    return [-1 if seat is None else seat for seat in seats]


def is_given(field: Field[Any], form: Fields, so_far: SoFar[Any]) -> bool:
    """Whether the form says more of this field than its default does."""
    unsaid = [] if field.required or callable(field.default) else field.texts(field.default)
    return any(form.filled(box.key) not in ([], unsaid) for box in field.boxes(so_far))


def read_values(
    declared: Declared, form: Fields, scope: Scope, absent: Collection[Field[Any]] = ()
) -> dict[str, Any]:
    """By attribute, with `seats` and `typed`. A wrong value is refused before a missing one.

    The fields in `absent` are those that this table does not play with.
    """
    values: dict[str, Any] = {"typed": {}}
    scope, missing = scope._replace(values=values), []
    for field in declared:
        if field in absent or field.players not in (None, len(scope.so_far.seats)):
            _refuse_if_given(field, form, scope)
            blanks = {box.owner: field.blank for box in field.boxes(scope.so_far)}
            values[field.attribute] = blanks if field.each else field.blank
            continue
        try:
            values[field.attribute] = _read_field(field, form, scope, values["typed"])
        except Missing as lacking:
            if isinstance(field, SittingOut):
                raise  # the other fields depend on who plays
            missing.append(lacking)
        if isinstance(field, SittingOut):
            seats = tuple(seat for seat in scope.so_far.seats if seat not in values["out"])
            scope = scope._replace(so_far=replace(scope.so_far, seats=seats))
        if field.instead:
            missing += _check_either(field, field.instead, form, scope)
    if missing:
        raise missing[0]
    for field in declared:
        if isinstance(field, Number) and field.exact_total:
            _check_total(field, values[field.attribute], scope)
    return values | {"seats": scope.so_far.seats}


def _read_field(field: Field[Any], form: Fields, scope: Scope, typed: dict[str, str]) -> Any:
    found, missing = {}, []
    for box in field.boxes(scope.so_far):
        try:
            value = found[box.owner] = field.read(form, box, scope)
        except Missing as lacking:
            missing.append(lacking)
            continue
        text = sums.tidy(form.text(box.key))
        if isinstance(field, Sum) and value is not None and text != str(value):
            typed[box.key] = text
    if missing:
        raise missing[0]
    return found if field.each else found[None]


def _refuse_if_given(field: Field[Any], form: Fields, scope: Scope) -> None:
    if not is_given(field, form, scope.so_far):
        return
    if field.players:
        raise Refusal(
            "%(what)s: only with %(count)s players.",
            field.name,
            what=field.label,
            count=field.players,
        )
    raise Refusal(
        "%(what)s: this table does not play that. See its rules.", field.name, what=field.label
    )


def _check_either(one: Field[Any], other: Field[Any], form: Fields, scope: Scope) -> list[Missing]:
    given = [is_given(field, form, scope.so_far) for field in (one, other)]
    if all(given):
        raise Refusal(
            "%(one)s and %(other)s: give only one of the two.",
            one.name,
            one=other.label,
            other=one.label,
        )
    return [] if any(given) else [other.missing(other.boxes(scope.so_far)[0])]


def _check_total(field: Number, values: dict[int, int], scope: Scope) -> None:
    total = scope.figure(field.total)
    if total is not None and values and (found := sum(values.values())) != total:
        raise Refusal(
            "%(what)s: these add up to %(found)s, and must add up to %(total)s.",
            field.name,
            what=field.label,
            found=found,
            total=total,
        )


def as_form(declared: Iterable[Field[Any]], written: Written) -> Fields:
    """The inverse of `read_values`."""
    found = {}
    for field in declared:
        value = getattr(written, field.attribute)
        keyed = {f"{field.name}-{n}": v for n, v in value.items()} if field.each else None
        for key, one in ({field.name: value} if keyed is None else keyed).items():
            found[key] = [written.typed[key]] if key in written.typed else field.texts(one)
    return Fields(found)


def in_words(field: Field[Any], form: Fields, box: Box, scope: Scope) -> Phrase | None:
    """What a form says in one box. None if that is nothing, or cannot be read."""
    try:
        value = field.read(form, box, scope._replace(exact=False))
    except Refusal:
        return None
    said = field.required or (form.filled(box.key) and value != field.usual(scope))
    return field.words(value, scope) if said else None


def all_in_words(
    declared: Declared, form: Fields, scope: Scope, seat: int | None = None
) -> Phrase | None:
    """The fields of one seat or, with no seat, those of the whole round."""
    boxes = [(f, box) for f in declared for box in f.boxes(scope.so_far) if box.seat == seat]
    found = [in_words(field, form, box, scope) for field, box in boxes]
    return joined(found) if any(found) else None
