import pytest

from tests.support.phone import HTMX
from tests.support.reading import (
    attributes,
    exported,
    field_at_fault,
    form_with,
    names_in,
    texts,
    words,
)
from yams.games import SCORERS
from yams.rules import PRESETS

TWELVE = [f"Player {letter}" for letter in "ABCDEFGHIJKL"]
HOUSE_RULES = {
    "preset": "yatzy",
    "all_dice": 1,
    "fixed_straights": 0,
    "full_house_sum": 0,
    "full_house": 33,
    "bonus": 30,
    "bonus_at": 60,
    "extra_five": 70,
    "joker": "free",
    "first_roll_on": 1,
    "first_roll": 7,
    "column_order": ["down", "free"],
    "column_times": [1, 2],
}


def test_the_home_page_starts_a_french_game_from_names_alone(keeper):
    home = keeper.get("/")
    action, fields = form_with(home, '[name="name"]')

    game = keeper.post(action, **fields | {"name": ["", " Zoé ", "  ", "Liam"]}).location

    offered = attributes(home, '[name="game"]', "value")
    assert offered[0] == "yams"
    assert {value.partition(":")[0] for value in offered} == set(SCORERS)
    assert not home.soup.select("details[open]")
    assert names_in(keeper, game) == ["Zoé", "Liam"]
    assert exported(keeper, game)["rules"] == exported(keeper, keeper.start("Ann"))["rules"]


@pytest.mark.parametrize("twin", ["CHLOÉ", " chloé  ", "Chloe\u0301", "x" * 25])
def test_a_refused_name_is_told_beside_it_with_the_form_kept(keeper, twin):
    typed = ["Chloé", "", twin, "Liam"]

    refused = keeper.post("/games", name=typed, game="skyjo", limit=60, shuffle=1)

    assert field_at_fault(refused)["value"] == twin
    _, kept = form_with(refused, '[name="name"]')
    assert kept.pop("zone") == [""]  # a script fills it in
    assert kept == {
        "usual_teams": ["0"],
        "name": [*typed, ""],
        "game": ["skyjo"],
        "own_title": [""],
        "limit": ["60"],
        "shuffle": ["1"],
        "coach": ["0"],
        "rules_for": ["skyjo"],
    }


@pytest.mark.parametrize(
    ("kind", "fewest", "most"), [("yams", 1, 12), ("skyjo", 2, 8), ("tarot", 3, 7)]
)
def test_each_game_names_its_table_sizes(keeper, kind, fewest, most):
    names = [*TWELVE, "One more"]

    for size in (fewest, most):
        assert len(keeper.board(keeper.start(*names[:size], game=kind)).totals) == size
    for size in (fewest - 1, most + 1):
        refused = keeper.post("/games", name=names[:size], game=kind)
        assert refused.status == 422
        assert f"{fewest} to {most}" in refused.refusal


def test_a_pasted_list_is_spread_over_the_lines_to_be_checked(keeper):
    refused = keeper.post("/games", name="Ann, Bob; Cy")

    action, fields = form_with(refused, '[name="name"]')
    assert refused.status == 422
    assert names_in(keeper, keeper.post(action, **fields).location) == ["Ann", "Bob", "Cy"]


def test_a_drawn_order_is_shown_to_everyone(keeper, guest):
    game = keeper.start(*TWELVE, shuffle=1)

    drawn = names_in(keeper, game)
    assert drawn != TWELVE
    assert sorted(drawn) == TWELVE
    assert ", ".join(drawn) in words(guest.get(game).soup.find(id="board"))


@pytest.mark.parametrize("preset", PRESETS)
def test_a_presets_form_sent_as_it_is_gives_that_preset(keeper, guest, preset):
    _, fields = form_with(keeper.get(f"/?preset={preset}"), '[name="name"]')

    by_form = keeper.post("/games", **fields | {"name": "Ann"}).location
    by_key = keeper.start("Ann", preset=preset)

    assert exported(keeper, by_form)["rules"] == exported(keeper, by_key)["rules"]
    assert texts(guest.get(f"{by_form}/rules"), "dialog h3") == [PRESETS[preset].title.text]


def test_picking_a_game_or_a_preset_brings_its_rules(keeper):
    assert keeper.get("/games/rules?game=skyjo", HTMX).soup.select('#rules [name="limit"]')
    american = keeper.get("/games/rules?game=yams&preset=american", HTMX)
    assert attributes(american, '[name="extra_five"]', "value") == ["100"]


@pytest.mark.parametrize(
    ("wrong", "field"),
    [
        ({"bonus_at": "106"}, "bonus_at"),
        ({"five_kind": "lots"}, "five_kind"),
        ({"joker": "forced", "column_order": "down"}, "joker"),
        ({"column_order": "free", "column_times": "10"}, "column_times"),
        ({"preset": "martian"}, "preset"),
        ({"game": "skyjo", "limit": "0"}, "limit"),
        ({"game": "tarot", "deals": "100"}, "deals"),
    ],
)
def test_an_impossible_rule_is_told_in_view_beside_its_field(keeper, wrong, field):
    refused = keeper.post("/games", name=["Ann", "Bob", "Cy"], **wrong)

    assert field_at_fault(refused)["name"] == field
    folds = refused.soup.find(id="refusal").find_parents("details")
    assert all(fold.has_attr("open") for fold in folds)
    _, kept = form_with(refused, '[name="name"]')
    assert kept["name"][:3] == ["Ann", "Bob", "Cy"]
    assert field == "preset" or kept[field][0] == wrong[field]


def test_a_refused_rule_keeps_the_rest_of_its_preset(keeper):
    refused = keeper.post("/games", name="Ann", preset="american", bonus="many")

    action, fields = form_with(refused, '[name="name"]')
    rules = exported(keeper, keeper.post(action, **fields | {"bonus": 40}).location)["rules"]

    assert (rules["preset"], rules["extra_five"], rules["bonus"]) == ("american", 100, 40)


def test_rules_change_until_the_first_entry(keeper, guest):
    game = keeper.start("Ann")
    _, fields = form_with(keeper.get(f"{game}/rules", HTMX), '[name="bonus"]')

    keeper.do(game, "rules", **fields | {"five_kind": 100})

    assert keeper.write(game, seat=0, box="five_kind", choice=1).totals == [100]
    assert keeper.send(game, "rules", five_kind=50).status == 422
    assert "100 points" in texts(guest.get(f"{game}/rules"), "dd")


@pytest.mark.parametrize(
    ("kind", "rules"),
    [("yams", HOUSE_RULES), ("skyjo", {"limit": 60}), ("tarot", {"deals": 9, "misere": 1})],
)
@pytest.mark.parametrize("way", ["button", "form"])
def test_house_rules_pass_to_the_next_game(keeper, guest, kind, rules, way):
    first = keeper.start("Ann", "Bob", "Cy", game=kind)
    usual = exported(keeper, first)["rules"]
    keeper.do(first, "rules", **rules)
    keeper.do(first, "end")
    fields = form_with(guest.get(f"{first}/next"), '[name="name"]')[1] if way == "form" else {}

    second = guest.post(f"{first}/next", **fields).location

    assert exported(guest, second)["rules"] == exported(guest, first)["rules"] != usual
