"""Tells sets of dice rules apart, and names each by its preset and what differs from it."""

from collections.abc import Iterator
from dataclasses import astuple, replace
from functools import lru_cache, reduce

from yams.games.dice.house_rules import NUMBERS
from yams.games.dice.titles import column_titles
from yams.games.engine.protocol import Variant
from yams.phrases import Phrase, phrase
from yams.rules import PRESETS, Rules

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
    return replace(rules, preset="", bonus_at=rules.bonus_at if rules.bonus else Rules.bonus_at)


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
