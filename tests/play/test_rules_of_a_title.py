"""A title that a group has played brings its rules, unless someone chose others."""

import pytest

from tests.play.test_rules_form import redraw
from tests.support import club
from tests.support.games import group_of
from tests.support.groups import id_in
from tests.support.reading import exported, form_with, texts

NAMES = ["Ann", "Bob"]
RAMI = {"game": "points", "title": "rami "}


def finished(phone, **fields):
    game = phone.start(*NAMES, game="points", **fields)
    phone.write(game, score=[1, 2])
    phone.do(game, "end")
    return game


@pytest.fixture
def group(keeper):
    return group_of(keeper, finished(keeper, title="Rami", lowest_wins=1, target=300))


@pytest.fixture
def latest(keeper, group):
    return finished(keeper, title="Qwirkle", rounds=5, group=id_in(group))


def rules_of(phone, game):
    rules = exported(phone, game)["rules"]
    return rules["lowest_wins"], rules["target"], rules["rounds"]


def sent(phone, page, **changes):
    action, fields = form_with(phone.get(page), "#rules")
    return phone.post(action, **fields | {"name": NAMES} | changes).location


@pytest.mark.parametrize(
    ("fields", "rules"),
    [
        ({}, (True, 300, 0)),
        ({"lowest_wins": 0}, (False, 300, 0)),
        ({"target": 0, "rounds": 4}, (True, 0, 4)),
        ({"preset": "uno"}, (False, 500, 0)),
        ({"title": "Ramikub"}, (False, 0, 0)),
    ],
)
def test_a_program_gets_the_rules_that_it_leaves_out(keeper, group, latest, fields, rules):
    assert rules_of(keeper, keeper.start(*NAMES, group=id_in(group), **RAMI | fields)) == rules


def test_a_preset_comes_as_the_group_plays_it(keeper, group):
    finished(keeper, preset="uno", target=250, group=id_in(group))
    game = keeper.start(*NAMES, game="points", preset="uno", group=id_in(group))
    assert rules_of(keeper, game) == (False, 250, 0)


def test_the_home_page_s_defaults_are_no_choice(keeper, group):
    home = {"page": "/?game=points", "group": id_in(group), **RAMI}
    assert rules_of(keeper, sent(keeper, **home)) == (True, 300, 0)
    assert rules_of(keeper, sent(keeper, **home, target=50)) == (True, 50, 0)
    # The page drops this field when "The highest" is tapped.
    assert rules_of(keeper, sent(keeper, **home, offered_lowest_wins=[])) == (False, 50, 0)


def test_the_offer_says_which_rules_it_brings(keeper, group):
    offer = keeper.post("/recent/match", name=NAMES, **RAMI)
    assert "rules: lowest wins, up to 300 points" in texts(offer, "button.shortcut")[0]
    assert "rules:" not in keeper.post("/recent/match", name=NAMES).text


@pytest.mark.parametrize("page", ["{group}/new", "{latest}/next"])
def test_another_title_s_rules_are_no_choice(keeper, group, latest, page):
    game = sent(keeper, page.format(group=group, latest=latest), **RAMI)
    assert rules_of(keeper, game) == (True, 300, 0)


def test_a_title_that_was_passed_while_typing_leaves_nothing(keeper, group, latest):
    shown = {"lowest_wins": 1, "offered_lowest_wins": [0, 1]}
    game = sent(keeper, f"{latest}/next", title="Ramikub", **shown)
    assert rules_of(keeper, game) == (False, 0, 5)


def test_a_table_keeps_its_own_rules_for_its_next_game(keeper, group):
    ours = finished(keeper, title="Rami", target=70, group=id_in(group))
    keeper.start("Cy", "Di", group=id_in(group), target=90, **RAMI)
    assert rules_of(keeper, sent(keeper, f"{ours}/next")) == (True, 70, 0)


def test_a_draw_brings_them(keeper, group, latest):
    tables = club.start(keeper, club.draw(keeper, group, ["Cy", "Di"], **RAMI))
    [drawn] = set(tables) - {latest}
    assert rules_of(keeper, drawn) == (True, 300, 0)


def test_only_a_member_is_shown_them(keeper, guest, group):
    asked = RAMI | {"rules_for": "points", "regulars": id_in(group)}
    assert "300" in texts(redraw(keeper, asked), "#rules-summary")[0]
    assert texts(redraw(guest, asked), "#rules-summary") == ["Rules: highest wins"]
    for path in ("/games", "/tables"):
        assert guest.post(path, name=NAMES, group=id_in(group), **asked).status == 403
