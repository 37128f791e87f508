"""Start gives the same game whether or not the form's own requests were answered."""

import pytest

from tests.support.games import group_of
from tests.support.groups import id_in
from tests.support.reading import exported, form_with

FOUR = ["Ann", "Cy", "Bob", "Di"]
TEAMS = [["Ann", "Bob"], ["Cy", "Di"]]


def start_of(phone, page, **picked):
    action, fields = form_with(phone.get(page), "#rules")
    game = phone.post(action, **fields | {"name": FOUR} | picked).location
    return exported(phone, game)["start"]


@pytest.fixture
def group(keeper):
    """It has played belote and Skyjo by its own rules, and then Yams."""
    belote = keeper.start(*FOUR, game="points", preset="belote", target=700, team=[1, 2, 1, 2])
    group = group_of(keeper, belote)
    keeper.start(*FOUR, game="skyjo", limit=60, group=id_in(group))
    keeper.start(*FOUR, group=id_in(group))
    return group


def test_belote_has_its_teams(keeper):
    assert start_of(keeper, "/", game="belote")["names"] == TEAMS


def test_teams_go_with_the_game_that_brought_them(keeper):
    teams = {"usual_teams": 2, "team": [1, 2, 1, 2]}
    for page in ("/?game=points&preset=belote", "/?game=belote"):
        for game in ("points:uno", "skyjo"):
            assert start_of(keeper, page, game=game, **teams)["names"] == FOUR


def test_unticked_teams_and_programs_stay_without(keeper):
    assert start_of(keeper, "/?game=points&preset=belote", usual_teams=2)["names"] == FOUR
    game = keeper.start(*FOUR, game="points", preset="belote")
    assert exported(keeper, game)["start"]["names"] == FOUR


def test_a_picked_game_comes_as_the_group_last_played_it(keeper, group):
    assert start_of(keeper, f"{group}/new", game="skyjo")["rules"] == {"limit": 60}
    belote = start_of(keeper, f"{group}/new", game="points")
    assert (belote["rules"]["target"], belote["names"]) == (700, TEAMS)


def test_a_draw_and_a_printout_do_not_wait_either(keeper, group):
    action, fields = form_with(keeper.get(f"{group}/tables/new"), "#rules")
    drawn = keeper.post(action, **fields | {"game": "skyjo"})
    assert form_with(drawn, "[data-start]")[1]["limit"] == ["60"]

    query = f"game=points&rules_for=yams&usual_teams=0&regulars={id_in(group)}"
    assert "Ann &amp; Bob" in keeper.get(f"/print?{query}&name=Ann&name=Cy&name=Bob&name=Di").text


@pytest.mark.both_databases
def test_a_group_s_form_that_is_sent_twice_starts_one_game(keeper, guest, group):
    action, fields = form_with(keeper.get(f"{group}/new"), "#rules")
    fields |= {"shuffle": 1}
    game = keeper.post(action, **fields).location

    assert (action, keeper.post(action, **fields).location) == ("/games", game)
    assert guest.join(keeper, group).post(action, **fields).location != game


@pytest.mark.parametrize("changed", [{"name": ["Ann", "Bob"]}, {"key": "other"}, {}])
def test_a_form_that_is_changed_or_whose_game_is_played_starts_another(keeper, group, changed):
    action, fields = form_with(keeper.get(f"{group}/new"), "#rules")
    game = keeper.post(action, **fields).location
    if not changed:
        keeper.write(game, seat=0, box="ones", choice=1)

    assert keeper.post(action, **fields | changed).location != game
