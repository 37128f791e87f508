"""Which rules give totals that compare, and how they are named."""

import pytest

from yams.games import SCORERS
from yams.games.dice.house_rules import NUMBERS
from yams.games.engine.fields import Fields
from yams.rules import PRESETS
from yams.web.rendering.language import say, use


def variant(game="yams", **fields):
    scorer = SCORERS[game]
    return scorer.variant(scorer.load_rules(scorer.read_rules(Fields.of(**fields))))


@pytest.mark.parametrize(
    ("fields", "name"),
    [
        ({"preset": "triple"}, "Triple"),
        ({"bonus": 50, "all_dice": 1}, "Standard scoring, all five dice count, Bonus: 50"),
        ({"full_house_sum": 1}, "Standard scoring, Full house: the sum of the dice"),
        ({"column_order": ["down", "free"]}, "Standard scoring, Top to bottom, Any order"),
        ({"game": "skyjo", "limit": 50}, "Played to 50"),
        ({"game": "tarot"}, "No set number of deals"),
        ({"game": "tarot", "deals": 1}, "In one deal"),
        ({"game": "tarot", "deals": 8}, "In 8 deals"),
    ],
)
def test_a_variant_is_named_by_what_sets_it_apart(fields, name):
    assert say(variant(**fields).name) == name


def test_every_preset_and_house_rule_has_its_own_key_and_name():
    forms = [{"preset": preset} for preset in PRESETS] + [{name: 7} for name in NUMBERS]
    forms += [{name: 1} for name in ("all_dice", "fixed_straights", "full_house_sum")]
    forms += [{"joker": "free"}, {"joker": "forced"}, {"column_order": "up"}]
    variants = [variant(**form) for form in forms]

    assert len({each.key for each in variants}) == len(forms)
    assert len({say(each.name) for each in variants}) == len(forms)


def test_rules_that_score_alike_are_one_variant():
    assert variant(all_dice=1, extra_five=100, joker="forced") == variant(preset="american")
    assert variant(bonus=0, bonus_at=70) == variant(bonus=0)


@pytest.mark.parametrize(("limit", "name"), [(1, "En 1 point"), (50, "En 50 points")])
def test_the_french_name_agrees_with_the_limit(limit, name):
    with use("fr"):
        assert say(variant("skyjo", limit=limit).name) == name
