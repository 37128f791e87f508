"""A table's dice rules as a form: a preset, and what is changed on top of it."""

from dataclasses import replace
from typing import Any, NamedTuple

from yams.games.fields import Fields, whole_number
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


def read_rules(fields: Fields) -> Rules:
    """A field that is absent or blank keeps the preset's value."""
    key = fields.text("preset") or Rules().preset
    if key not in PRESETS:
        raise Refusal("Pick one of the rule sets: %(keys)s.", "preset", keys=", ".join(PRESETS))
    preset = PRESETS[key].rules
    if fields.text("shown_for") not in ("", key):
        return preset  # the form's house rules belong to the preset that was picked before
    changes: dict[str, Any] = {
        name: _read_number(fields, name) for name in NUMBERS if fields.text(name)
    }
    for name in ("all_dice", "fixed_straights"):
        if fields.text(name):
            changes[name] = _read_yes(fields, name)
    if fields.text("full_house_sum"):
        fixed = changes.get("full_house", preset.full_house or Rules().full_house)
        changes["full_house"] = None if _read_yes(fields, "full_house_sum") else fixed
    if fields.text("first_roll_on"):
        points = changes.get("first_roll", USUAL_FIRST_ROLL)
        changes["first_roll"] = points if _read_yes(fields, "first_roll_on") else 0
    if joker := fields.text("joker"):
        if joker not in JOKERS:
            raise Refusal("Pick one of the choices on offer.", "joker")
        changes["joker"] = joker
    if fields.has("column_order"):
        changes["columns"] = _read_columns(fields)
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
        first_roll=rules.first_roll or USUAL_FIRST_ROLL,
        first_roll_on=rules.first_roll > 0,
        joker=rules.joker,
        column_order=[column.order for column in rules.columns],
        column_times=[column.times for column in rules.columns],
    )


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
    orders, typed_times = fields.all("column_order"), fields.all("column_times")
    columns = []
    for order, typed in zip(orders, typed_times + [""] * len(orders), strict=False):
        if not order:
            continue
        times = whole_number(typed or "1")
        if order not in ORDERS or times is None or times not in TIMES:
            raise Refusal("A column has an order, and counts 1 to 9 times.", "column_order")
        columns.append(Column(order, times))
    if not 1 <= len(columns) <= MOST_COLUMNS:
        raise Refusal("A sheet has 1 to %(most)s columns.", "column_order", most=MOST_COLUMNS)
    return tuple(columns)
