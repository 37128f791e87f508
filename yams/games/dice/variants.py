"""The names of dice rules: each column, and each set by its preset and what differs from it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from string import ascii_uppercase

from msgspec.structs import astuple, replace

from yams.games.dice.house_rules import NUMBERS
from yams.games.engine.protocol import Variant
from yams.phrases import Phrase, phrase
from yams.rules import ORDERS, PRESETS, Column, Rules

_CHOICES: dict[str, dict[object, Phrase]] = {
    "all_dice": {True: phrase("all five dice count"), False: phrase("only matching dice count")},
    "fixed_straights": {
        True: phrase("straights 1 to 5 and 2 to 6"),
        False: phrase("straights of any run"),
    },
    "joker": {
        "none": phrase("no joker"),
        "forced": phrase("forced joker"),
        "free": phrase("free joker"),
    },
}


@lru_cache(maxsize=256)
def variant(rules: Rules) -> Variant:
    own = _scoring(rules)
    same = (preset for preset in PRESETS.values() if _scoring(preset.rules) == own)
    preset = next(same, PRESETS[rules.preset])
    parts = [preset.title, *_differences(own, _scoring(preset.rules))]
    name = reduce(lambda a, b: phrase("%(first)s, %(second)s", first=a, second=b), parts)
    return Variant(repr(astuple(own)), name)


def _scoring(rules: Rules) -> Rules:
    """The rules without what changes no score: their preset, and the threshold of no bonus."""
    return replace(rules, preset="", bonus_at=rules.bonus_at if rules.bonus else Rules().bonus_at)


def _differences(rules: Rules, usual: Rules) -> Iterator[Phrase]:
    for name, words in _CHOICES.items():
        if getattr(rules, name) != getattr(usual, name):
            yield words[getattr(rules, name)]
    for name, number in NUMBERS.items():
        if (value := getattr(rules, name)) != getattr(usual, name):
            points = phrase("the sum of the dice") if value is None else value
            yield phrase("%(rule)s: %(value)s", rule=number.title, value=points)
    if rules.columns != usual.columns:
        yield from column_titles(rules.columns)


def column_titles(columns: Sequence[Column]) -> list[Phrase]:
    """Every title has an order, or a multiplier, if any needs one. Equal columns get a letter."""
    ordered = any(column.order != "free" for column in columns)
    multiplied = any(column.times > 1 for column in columns)
    titles = []
    for index, column in enumerate(columns):
        title = ORDERS[column.order]
        if multiplied:
            times = phrase("×\xa0%(times)s", times=column.times)
            title = _joined(title, times) if ordered else times
        if columns.count(column) > 1:
            title = _joined(title, ascii_uppercase[columns[:index].count(column)])
        titles.append(title)
    return titles


def _joined(first: Phrase, second: Phrase | str) -> Phrase:
    return phrase("%(first)s %(second)s", first=first, second=second)
