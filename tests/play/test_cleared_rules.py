"""A rule that a person clears never comes back as its default, and locked rules say why."""

import pytest

from tests.support.reading import exported, field_at_fault, form_with, texts
from yams.games import SCORERS
from yams.games.engine.fields import Fields
from yams.phrases import Refusal
from yams.play.views import rules_form


def start_cleared(keeper, *names, **picked):
    _, fields = form_with(keeper.get("/"), "[data-start]")
    return keeper.post("/games", **fields | picked | dict.fromkeys(names, "") | {"name": "Ann"})


@pytest.mark.parametrize("cleared", [["bonus"], ["bonus", "bonus_at"]])
def test_a_cleared_bonus_is_none(keeper, cleared):
    assert exported(keeper, start_cleared(keeper, *cleared).location)["rules"]["bonus"] == 0


def test_a_cleared_bonus_is_none_in_the_rules_dialog(keeper):
    game = keeper.start("Ann")
    _, fields = form_with(keeper.get(f"{game}/rules"), "[name=bonus]")

    keeper.do(game, "rules", **fields | {"bonus": ""})

    assert exported(keeper, game)["rules"]["bonus"] == 0


def test_a_cleared_number_that_cannot_be_none_is_asked_for(keeper):
    assert field_at_fault(start_cleared(keeper, "five_kind"))["name"] == "five_kind"


def test_a_programs_blank_keeps_the_presets_value(keeper):
    game = keeper.start("Ann", bonus="")
    assert exported(keeper, game)["rules"]["bonus"] == 35

    keeper.do(game, "rules", preset="american", bonus="")
    assert exported(keeper, game)["rules"]["bonus"] == 35


@pytest.mark.parametrize("kind", SCORERS)
def test_no_game_puts_a_number_back(kind):
    scorer = SCORERS[kind]
    shown = scorer.rules_as_typed(Fields({})).plus(game=kind, rules_for=kind)
    for name in filter(shown.number, shown.values.keys() - {"column_times"}):
        try:
            rules = scorer.read_rules(rules_form.settled(shown.plus(**{name: ""}), None))
        except Refusal as refusal:
            outcome = refusal.field
        else:
            outcome = scorer.rule_fields(scorer.load_rules(rules)).text(name)
        assert outcome in (name, "0", ""), name


def test_cleared_categories_stay_cleared_after_a_look_at_another_game(keeper):
    picked = "points:wingspan"
    _, fields = form_with(keeper.get(f"/?game={picked}"), "[data-start]")
    other = keeper.post("/games/rules", **fields | {"category": "", "game": "skyjo"})
    kept = {field["name"]: field["value"] for field in other.soup.select("[name=kept_points]")}

    back = keeper.post("/games/rules", game=picked, rules_for="skyjo", **kept)

    assert texts(back, "textarea") == [""]


def test_locked_rules_say_why(keeper, guest):
    game = keeper.start("Ann")
    assert texts(guest.get(f"{game}/rules"), "#rules-locked") == [
        "Only the scorekeeper can change the rules."
    ]

    keeper.write(game, seat=0, box="ones", choice=1)
    assert "while the sheet is empty" in texts(keeper.get(f"{game}/rules"), "#rules-locked")[0]

    keeper.do(game, "entries/erase", seat=0, box="ones")
    reopened = keeper.get(f"{game}/rules").soup
    assert reopened.select("[name=bonus]")
    assert not reopened.select("#rules-locked")
