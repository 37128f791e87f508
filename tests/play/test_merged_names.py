"""Two names of one merged member never share a game."""

import pytest

from tests.support.games import finish_short, standings
from tests.support.groups import evening, id_in
from tests.support.reading import field_at_fault, names_in
from yams.models import Group, transaction

BOTH = "“Bobby” and “Bob” are one member"


@pytest.fixture
def group(keeper):
    group, *_ = evening(keeper, {"Bob": 0, "Ann": 9}, {"Bobby": 0, "Ann": 9})
    keeper.post(f"{group}/merge", member="Bobby", into="Bob")
    return group


@pytest.mark.parametrize("more", [{}, {"game": "points", "team": [1, 2, 1]}])
def test_a_game_does_not_start_with_both(keeper, group, more):
    typed = ["Bob", "Ann", "Bobby"]

    refused = keeper.post("/games", name=typed, group=id_in(group), **more)

    assert refused.status == 422
    assert BOTH in refused.refusal
    assert [field["value"] for field in refused.soup.select("[name=name]")][:3] == typed
    assert names_in(keeper, keeper.start("Bobby", "Ann", group=id_in(group))) == ["Bobby", "Ann"]


def test_nor_does_the_next_game(keeper, group):
    game = keeper.start("Bob", "Ann", game="skyjo", limit=1, group=id_in(group))
    finish_short(keeper, game, [0, 9])

    assert BOTH in keeper.post(f"{game}/next", name=["Bob", "Bobby"]).refusal
    assert keeper.get(f"{game}/next").status == 200
    assert standings(keeper, group) == {"Bob": (3, 3), "Ann": (0, 3)}


@pytest.mark.parametrize("path", ["players", "players/1"])
@pytest.mark.parametrize("has_left", [False, True])
def test_nobody_joins_or_is_renamed_as_the_other_name(keeper, group, path, has_left):
    game = keeper.start("Bob", "Ann", "Cy", group=id_in(group))
    keeper.write(game, seat=0, box="ones", choice=1)
    if has_left:
        keeper.do(game, "players/0/leave")

    refused = keeper.send(game, path, name="Bobby")

    assert BOTH in refused.refusal
    assert field_at_fault(refused)["value"] == "Bobby"
    assert names_in(keeper, game) == ["Bob", "Ann", "Cy"]


def test_a_player_may_take_their_own_other_name(keeper, group):
    game = keeper.start("Bob", "Ann", group=id_in(group))
    keeper.do(game, "players/0", name="Bobby")

    assert names_in(keeper, game) == ["Bobby", "Ann"]


def test_a_sheet_that_already_has_both_is_put_right_by_a_rename(app, keeper, group):
    keeper.post(f"{group}/separate", member="Bobby")
    game = keeper.start("Bob", "Bobby", "Ann", group=id_in(group))
    keeper.do(game, "players/1/leave")
    with app.app_context(), transaction():
        Group.find(id_in(group), lock=True).aliases = {"bobby": "bob"}

    assert BOTH in keeper.send(game, "players/1/return").refusal
    keeper.do(game, "players", name="Cy")
    keeper.do(game, "players/1", name="Bobby T")
    keeper.do(game, "players/1/return")
