"""Games that all won or lost together."""

import pytest

from tests.groups.test_notebook import add, change, send
from tests.support.games import standings
from tests.support.importing import store
from tests.support.reading import texts

WON = {"together": 1, "winner": [0, 1], "total": ["", ""]}
LOST = {"together": 1, "no_winner": 1, "total": ["", ""]}


@pytest.fixture
def group(keeper):
    return keeper.post("/groups").location


def headlines(phone, group):
    return texts(phone.get(f"{group}/results"), ".results li b")


@pytest.mark.both_databases
def test_it_is_listed_and_is_no_contest(keeper, group):
    for fields in ({}, WON, LOST, {}):
        add(keeper, group, **fields)
    assert headlines(keeper, group) == ["Bob", "Lost together", "Won together", "Bob"]
    assert standings(keeper, group) == {"Bob": (2, 2), "Ann": (0, 2)}
    page = keeper.get(f"{group}/member?name=Bob")
    assert texts(page, "#rivals td") == ["2", "0", "0"]
    assert "Wins in a row 2 now 2" in texts(page, "#form .tiles div")
    assert texts(page, ".game-row small") == ["2 wins · 2 games · Won together: 1 of 2"]


def test_a_game_played_alone_has_its_record_and_is_no_contest(keeper, group):
    add(keeper, group)
    for total in (100, 300, 200):
        add(keeper, group, name=["Bob"], total=[total])
    assert standings(keeper, group) == {"Bob": (1, 1), "Ann": (0, 1)}
    assert headlines(keeper, group) == ["Played alone"] * 3 + ["Bob"]
    assert "Best score 300 Bob" in texts(keeper.get(group), ".records div")


def test_the_spreadsheet_of_evenings_counts_no_win_for_it(keeper, group):
    add(keeper, group)
    add(keeper, group, game="points", title="Pandemic", **WON)
    rows = keeper.get(f"{group}/evenings.csv").text.replace('"', "").splitlines()[1:]
    assert rows == ["Bob,1,1,1", "Ann,1,0,0"]


@pytest.mark.parametrize(("fields", "words"), [(WON, "Won together"), (LOST, "Lost together")])
def test_a_group_may_have_no_other_game(keeper, group, fields, words):
    link = "/r/" + add(keeper, group, **fields).rsplit("/", 1)[1]
    assert standings(keeper, group) == {"Ann": (0, 0), "Bob": (0, 0)}
    assert texts(keeper.get(link), "h1") == [words]
    assert keeper.get(f"{link}/picture.png").status == 200
    assert "has no game" not in keeper.get(f"{group}/member?name=Ann").text


@pytest.mark.parametrize("fields", [{}, {"winner": 0}, {"winner": [0, 1], "no_winner": 1}])
def test_all_have_the_same_outcome(keeper, group, fields):
    assert send(keeper, group, together=1, **fields).status == 422


def test_it_stays_together_when_changed_and_has_no_tie_to_break(keeper, group):
    page = add(keeper, group, **WON | {"total": [25, 25]})
    assert change(keeper, page, note="Perfect").status == 303
    assert keeper.post(page, tie="Ann").status == 422
    assert headlines(keeper, group) == ["Won together"]
    change(keeper, page, outcome="")
    assert standings(keeper, group) == {"Ann": (1, 1), "Bob": (1, 1)}


def test_an_archive_carries_it(keeper, group):
    for fields in (WON, LOST):
        add(keeper, group, **fields)
    other = keeper.post("/groups").location
    store(keeper, other, keeper.get(f"{group}/archive.json").body)
    assert headlines(keeper, other) == ["Lost together", "Won together"]
