"""A game that is always played in two teams of two."""

import json

import pytest

from tests.support import club
from tests.support.archives import archive_of
from tests.support.games import group_of
from tests.support.reading import exported, form_with, texts
from yams.games import SCORERS
from yams.games.skyjo import Skyjo
from yams.imports.archive.reading import read_archive
from yams.imports.storing.archives import limits
from yams.phrases import Refusal

FOUR = ["Ann", "Cy", "Bob", "Di"]


class InPairs(Skyjo):
    """It keeps Skyjo's kind, so that it has templates."""

    seats = range(2, 3)
    team_size = 2


@pytest.fixture(autouse=True)
def in_pairs(monkeypatch):
    monkeypatch.setitem(SCORERS, "skyjo", InPairs())


@pytest.fixture
def game(keeper):
    return keeper.start("Ann", "", "Cy", "Bob", "Di", game="skyjo")


def seats(phone, game):
    return [player["members"] for player in exported(phone, game)["players"]]


def test_first_and_third_are_partners_unless_teams_are_given(keeper, game):
    assert seats(keeper, game) == [["Ann", "Bob"], ["Cy", "Di"]]
    given = keeper.start(*FOUR, game="skyjo", team=list("xxyy"))
    assert seats(keeper, given) == [["Ann", "Cy"], ["Bob", "Di"]]


@pytest.mark.parametrize(
    ("names", "team", "reason"),
    [
        ([], [], "takes 4 players, in teams of 2, and this makes 0."),
        (FOUR[:2], [], "this makes 2."),
        ([*FOUR, "Eve", "Flo"], [1, 1, 2, 2, 3, 3], "this makes 6."),
        (FOUR, [1, 1, 1, 2], "exactly 2 players"),
        (FOUR, [1, 1, "", ""], "exactly 2 players"),
        (FOUR, [1, 1, 1, 1], "exactly 2 players"),
        (FOUR, [1, 1], "do not match"),
    ],
)
def test_anything_else_is_refused(keeper, names, team, reason):
    refused = keeper.post("/games", game="skyjo", name=names, team=team)
    assert (refused.status, reason in refused.refusal) == (422, True)


def test_the_teams_keep_their_size_and_number(keeper, game):
    for names in (["Ann", ""], ["Ann", "Bob", "Eve"]):
        assert "exactly 2" in keeper.send(game, "players/0", name=names).refusal
    assert "takes 4 players" in keeper.send(game, "players", name=["Eve", "Flo"]).refusal
    keeper.do(game, "players/0", name=["Ann", "Rob"])
    assert seats(keeper, game)[0] == ["Ann", "Rob"]


def test_an_archive_checks_the_size(keeper, game):
    """It is read here, since the process that reads an upload does not have this game."""
    archive = archive_of(keeper, group_of(keeper, game))
    assert read_archive(json.dumps(archive).encode(), limits()).games
    archive["games"][0]["sheets"][0]["names"][0] = "Ann"
    with pytest.raises(Refusal):
        read_archive(json.dumps(archive).encode(), limits())


def test_a_blank_sheet_needs_no_names(guest):
    assert guest.get("/print?game=skyjo").status == 200


def test_a_draw_seats_four(keeper):
    group, people = club.found(keeper), [f"P{n}" for n in range(8)]
    assert "at least 4" in club.draw(keeper, group, people[:3], game="skyjo").refusal
    tables = club.start(keeper, club.draw(keeper, group, people, game="skyjo"))
    assert [list(map(len, seats(keeper, table))) for table in tables] == [[2, 2], [2, 2]]


def test_the_form_shows_partners_and_no_choice_of_playing_alone(keeper):
    page = keeper.get("/?game=skyjo")
    assert page.soup.select_one("#in-teams").parent.has_attr("hidden")
    assert len(page.soup.select(".names select")) == len(page.soup.select(".names li"))
    assert "2 teams of 2" in texts(page, "#games small")


def test_start_does_not_wait_for_the_form_to_follow(keeper):
    action, fields = form_with(keeper.get("/"), "#rules")
    game = keeper.post(action, **fields | {"game": "skyjo", "name": FOUR}).location
    assert seats(keeper, game) == [["Ann", "Bob"], ["Cy", "Di"]]


def test_the_next_form_lists_the_players_as_they_sit(keeper):
    game = keeper.start("Ann", "Bob", "Cy", "Di", game="belote")
    keeper.do(game, "end")
    form = keeper.get(f"{game}/next").soup
    assert [box["value"] for box in form.select("[name=name][checked]")] == [
        "Ann",
        "Bob",
        "Cy",
        "Di",
    ]
    assert [one["value"] for one in form.select("li [name=team] [selected]")] == [
        "1",
        "2",
        "1",
        "2",
    ]
