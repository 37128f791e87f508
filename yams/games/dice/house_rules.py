"""A table's dice rules as a form: a preset, and what is changed on top of it."""

from itertools import zip_longest
from typing import Any, NamedTuple

from msgspec.structs import replace

from yams.games.engine.fields import Fields, whole_number
from yams.phrases import Phrase, Refusal, phrase
from yams.rules import BOXES, JOKERS, ORDERS, PRESETS, Column, Rules

MOST_COLUMNS = 6
TIMES = range(1, 10)
USUAL_FIRST_ROLL = 5


class Number(NamedTuple):
    title: Phrase
    allowed: range


NUMBERS = {
    "full_house": Number(BOXES["full_house"], range(1, 1000)),
    "small_straight": Number(BOXES["small_straight"], range(1, 1000)),
    "large_straight": Number(BOXES["large_straight"], range(1, 1000)),
    "five_kind": Number(BOXES["five_kind"], range(1, 1000)),
    "bonus": Number(phrase("Bonus"), range(1000)),
    "bonus_at": Number(phrase("Upper total for the bonus"), range(1, 106)),
    "extra_five": Number(phrase("Each further Yacht"), range(1000)),
    "first_roll": Number(phrase("First-roll bonus"), range(1000)),
}


_CHOICES = ("all_dice", "fixed_straights", "full_house_sum", "joker")
_COLUMNS = {"column_order", "column_times"}


def read_rules(fields: Fields) -> Rules:
    """A field that is absent or blank keeps the preset's value."""
    if fields.text("preset") not in ("", *PRESETS):
        raise Refusal("Pick one of the rule sets: %(keys)s.", "preset", keys=", ".join(PRESETS))
    if fields.text("first_roll_on"):
        _read_yes(fields, "first_roll_on")
    preset, fields = _preset(fields.text("preset")), as_typed(fields)
    changes: dict[str, Any] = {name: _read_number(fields, name) for name in NUMBERS}
    for name in ("all_dice", "fixed_straights"):
        changes[name] = _read_yes(fields, name)
    if _read_yes(fields, "full_house_sum"):
        changes["full_house"] = None
    if fields.text("joker") not in JOKERS:
        raise Refusal("Pick one of the choices on offer.", "joker")
    changes |= {"joker": fields.text("joker"), "columns": _read_columns(fields)}
    rules = replace(preset, **changes)
    if rules.joker == "forced" and any(c.order in ("down", "up") for c in rules.columns):
        raise Refusal(
            "A forced joker picks its own box, so it cannot go with a column filled in order. "
            "Change the joker or the column.",
            "joker",
        )
    return rules


def rule_fields(rules: Rules) -> Fields:
    return Fields.of(**{name: getattr(rules, name) for name in NUMBERS}).plus(
        preset=rules.preset,
        shown_for=rules.preset,
        all_dice=rules.all_dice,
        fixed_straights=rules.fixed_straights,
        full_house=rules.full_house or Rules().full_house,
        full_house_sum=rules.full_house is None,
        joker=rules.joker,
        column_order=[column.order for column in rules.columns],
        column_times=[column.times for column in rules.columns],
    )


def as_typed(fields: Fields) -> Fields:
    """The whole form of the picked preset, with the table's own rules on top, valid or not.

    A rule is the table's own if it differs from the preset that the form was drawn for,
    `shown_for`. If the picked preset happens to agree with it, `own` remembers it for the next one.
    """
    picked = rule_fields(_preset(fields.text("preset")))
    shown = rule_fields(_preset(fields.text("shown_for") or fields.text("preset")))
    typed = _filled_in(fields)
    own = {name for name in typed if typed[name] != shown.all(name) or name in fields.all("own")}
    if "full_house" in own:
        own.add("full_house_sum")
    if own & _COLUMNS:
        own |= _COLUMNS
    agreed = sorted(name for name in own if typed[name] == picked.all(name))
    return picked.plus(own=agreed, **{name: typed[name] for name in own})


def has_house_rules(form: Fields) -> bool:
    """Whether a whole form differs from its preset."""
    plain = rule_fields(_preset(form.text("preset")))
    return any(form.all(name) != value for name, value in plain.values.items())


def _preset(key: str) -> Rules:
    return PRESETS[key].rules if key in PRESETS else Rules()


def _filled_in(fields: Fields) -> dict[str, list[str]]:
    """The rules that a form sets, spelled as `rule_fields` spells them so that they compare."""
    typed = {
        name: [_tidy(fields.text(name))] for name in (*NUMBERS, *_CHOICES) if fields.text(name)
    }
    if fields.flag("first_roll_on"):
        typed.setdefault("first_roll", [str(USUAL_FIRST_ROLL)])
    elif fields.text("first_roll_on"):
        typed["first_roll"] = ["0"]
    if typed.get("bonus") == typed.get("bonus_at") == ["0"]:
        del typed["bonus_at"]  # with no bonus, there is no total to reach
    if fields.flag("full_house_sum"):
        typed.pop("full_house", None)
    elif "full_house" in typed:
        typed.setdefault("full_house_sum", ["0"])
    if fields.has("column_order"):
        pairs = zip_longest(fields.all("column_order"), fields.all("column_times"), fillvalue="")
        columns = [(order, _tidy(times or "1")) for order, times in pairs if order]
        typed["column_order"] = [order for order, _ in columns]
        typed["column_times"] = [times for _, times in columns]
    return typed


def _tidy(text: str) -> str:
    number = whole_number(text)
    return text if number is None else str(number)


def _read_yes(fields: Fields, name: str) -> bool:
    if fields.text(name) not in ("0", "1"):
        raise Refusal("Pick one of the choices on offer.", name)
    return fields.flag(name)


def _read_number(fields: Fields, name: str) -> int:
    title, allowed = NUMBERS[name]
    value = fields.number(name)
    if value is None or value not in allowed:
        raise Refusal(
            "%(rule)s: type a whole number from %(low)s to %(high)s.",
            name,
            rule=title,
            low=allowed[0],
            high=allowed[-1],
        )
    return value


def _read_columns(fields: Fields) -> tuple[Column, ...]:
    columns = []
    for order, typed in zip(fields.all("column_order"), fields.all("column_times"), strict=True):
        times = whole_number(typed)
        if order not in ORDERS or times is None or times not in TIMES:
            raise Refusal("A column has an order, and counts 1 to 9 times.", "column_order")
        columns.append(Column(order, times))
    if not 1 <= len(columns) <= MOST_COLUMNS:
        raise Refusal("A sheet has 1 to %(most)s columns.", "column_order", most=MOST_COLUMNS)
    return tuple(columns)
