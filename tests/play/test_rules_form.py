"""The rules that a form shows are those that the game gets."""

import pytest

from tests.support.phone import HTMX
from tests.support.reading import exported, form_with, texts

NAMES = ["Ann", "Bob", "Cy"]


def shown(reply):
    """The fields of a reply that has no form around them."""
    fold = reply.soup.find(id="rules")
    fold.wrap(reply.soup.new_tag("form", action="/games"))
    return form_with(reply, "#rules")[1]


def redraw(phone, fields, **changes):
    return phone.post("/games/rules", HTMX, **fields | changes)


def rules_of(phone, fields, **changes):
    return exported(phone, phone.post("/games", **fields | changes | {"name": NAMES}).location)[
        "rules"
    ]


@pytest.fixture
def form(keeper):
    return form_with(keeper.get("/"), "#rules")[1]


def test_a_typed_first_roll_bonus_is_used(keeper, form):
    assert rules_of(keeper, form)["first_roll"] == 0
    assert rules_of(keeper, form, first_roll=10)["first_roll"] == 10


def test_a_house_rule_outlives_a_preset_that_agrees_with_it(keeper, form):
    yatzy = redraw(keeper, form, bonus=50, preset="yatzy")
    assert texts(yatzy, "#rules-summary") == ["Rules: Yatzy"]

    rules = rules_of(keeper, shown(redraw(keeper, shown(yatzy), preset="american")))

    assert (rules["bonus"], rules["small_straight"], rules["extra_five"]) == (50, 30, 100)


def test_a_mistyped_rule_is_kept_on_the_next_preset(keeper, form):
    fields = shown(redraw(keeper, form, bonus="4o", preset="triple"))
    assert (fields["bonus"], fields["column_times"][:3]) == (["4o"], ["1", "2", "3"])


def test_each_game_keeps_its_rules_while_another_is_picked(keeper, form):
    skyjo = shown(redraw(keeper, form, preset="kniffel", bonus=40, game="skyjo"))
    tarot = shown(redraw(keeper, skyjo, limit=60, game="tarot"))
    refused = form_with(keeper.post("/games", **tarot, game="tarot", name="Ann"), "#rules")[1]
    dice = shown(redraw(keeper, refused, game="yams"))

    rules = rules_of(keeper, dice)
    assert (rules["preset"], rules["bonus"], rules["extra_five"]) == ("kniffel", 40, 50)
    # Start is tapped before the picked game's fields have come back.
    assert rules_of(keeper, dice, game="skyjo") == {"limit": 60}


@pytest.mark.parametrize(
    ("typed", "summary"),
    [
        ({"bonus": " 035"}, "Standard scoring"),
        ({"bonus": 40}, "Standard scoring · with house rules"),
        ({"preset": "yatzy", "full_house_sum": 1, "full_house": 30}, "Yatzy"),
        ({"bonus": "many"}, "to be corrected"),
        ({"game": "skyjo", "limit": 1}, "up to 1 point"),
        ({"game": "skyjo", "limit": 60}, "up to 60 points"),
        ({"game": "skyjo", "limit": ""}, "up to 100 points"),
        ({"game": "tarot", "deals": 9, "misere": 1}, "9 deals · with misères"),
        ({"game": "tarot", "deals": "x"}, "to be corrected"),
    ],
)
def test_the_summary_says_what_is_typed(keeper, typed, summary):
    assert texts(redraw(keeper, typed), "#rules-summary") == [f"Rules: {summary}"]


@pytest.mark.parametrize("wrong", [{"first_roll_on": "maybe"}, {"game": "go", "bonus": "x"}])
def test_a_refusal_of_a_field_that_the_rules_lack_is_shown(keeper, wrong):
    refused = keeper.post("/games", name=NAMES, **wrong)
    assert (refused.status, len(texts(refused, "#refusal"))) == (422, 1)
