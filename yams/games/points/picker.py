"""The games that the start form offers in one tap: a group's own, then the presets."""

from collections.abc import Sequence
from typing import NamedTuple

from yams.games.engine.fields import Fields
from yams.games.points import rule_fields, titles
from yams.games.points.presets import CUSTOM, PRESETS, Rules

MAX_OWN = 8  # more would push the names off a phone's screen


class Choice(NamedTuple):
    value: str  # of the field `preset`
    rules: Rules


class Picker(NamedTuple):
    choices: list[Choice]
    picked: str


def picker(form: Fields, played: Sequence[Rules]) -> Picker:
    """A preset that the group plays comes with the group's rules. The custom sheet comes last."""
    own = [rules for rules in played if rules.title or rules.preset != CUSTOM][:MAX_OWN]
    taken = {rules.preset for rules in own if _is_its_preset(rules)}
    others = [preset.rules for key, preset in PRESETS.items() if key not in taken]
    offered = [*own, *sorted(others, key=lambda rules: rules.preset == CUSTOM)]

    preset, title = form.text("preset"), titles.key(form.text("title"))
    alike = [rules for rules in offered if rules.preset == preset]
    matching = [rules for rules in alike if titles.key_of(rules) == title]
    picked = next(iter(matching or filter(_is_its_preset, alike)), None)
    choices = [Choice(rule_fields.packed(rules), rules) for rules in offered]
    return Picker(choices, rule_fields.packed(picked) if picked else preset)


def _is_its_preset(rules: Rules) -> bool:
    return titles.key_of(rules) == titles.key_of(PRESETS[rules.preset].rules)
