"""A group's seasons."""

import pytest

from tests.support.games import group_of, play_short, standings
from tests.support.groups import evening, id_in
from tests.support.pages import link
from tests.support.reading import field_at_fault, form_with, texts
from yams.models import seasons

pytestmark = pytest.mark.usefixtures("clock")
ANN, BOB = {"Ann": 0, "Bob": 9}, {"Ann": 9, "Bob": 0}


@pytest.mark.both_databases
def test_a_new_season_starts_from_zero_and_the_last_keeps_its_champion(keeper, guest, clock):
    group, *_ = evening(keeper, ANN, ANN)
    action, fields = form_with(keeper.get(f"{group}/seasons"), "#new button")
    for _ in range(2):
        assert keeper.post(action, **fields | {"name": "<Spring>"}).status == 303
    clock.move(days=2)
    game = play_short(keeper, BOB, group=id_in(group))

    page = guest.get(group)
    assert texts(page, ".leaders") == ["Bob leads with 1 win <Spring>"]
    assert standings(guest, link(page, "All time")) == {"Ann": (2, 3), "Bob": (1, 3)}
    for period in ("This season", "Tonight"):
        assert standings(guest, link(page, period)) == {"Bob": (1, 1), "Ann": (0, 1)}
    assert "<Spring>: Bob 1 win" in texts(guest.get(f"{game}/aftermath"), ".standings")[0]
    listed = guest.get(f"{group}/seasons")
    assert texts(listed, ".season h2") == ["<Spring>", "Season 1"]
    assert texts(listed, ".champions") == ["In the lead Bob 1 win", "Champion Ann 2 wins"]
    assert not listed.soup.select("main form")

    for _ in range(2):
        assert keeper.post(f"{group}/seasons/undo", first_day=fields["first_day"]).status == 303
    assert texts(guest.get(group), ".leaders") == ["Ann leads with 2 wins"]


@pytest.mark.both_databases
def test_a_season_changes_at_six_in_the_morning(keeper, clock):
    group = group_of(keeper, play_short(keeper, ANN, zone="UTC"))  # on 15 January at 8:00
    keeper.post(f"{group}/seasons", name="Spring", first_day="2027-01-16")
    for minutes, totals in ((16 * 60 + 43, BOB), (5 * 60 + 16, BOB), (1, ANN)):  # 0:43, 5:59, 6:00
        clock.move(seconds=60 * minutes)
        play_short(keeper, totals, group=id_in(group))
    champions = texts(keeper.get(f"{group}/seasons"), ".champions")
    assert champions == ["In the lead Ann 1 win", "Champion Bob 2 wins"]
    assert standings(keeper, f"{group}?from=2027-01-16") == {"Bob": (2, 3), "Ann": (1, 3)}


def test_a_season_that_cannot_start_says_why(keeper, monkeypatch):
    monkeypatch.setattr(seasons, "MAX_SEASONS", 2)
    group = keeper.post("/groups").location

    def start(day, name="Other"):
        return keeper.post(f"{group}/seasons", name=name, first_day=day)

    assert start("2027-01-01", "First").status == 303
    assert field_at_fault(start("2027-01-02", "x" * 25))["name"] == "name"
    for day in ("2027-01-01", "soon", "0001-01-01", "9999-12-31"):
        assert field_at_fault(start(day))["value"] == day
    assert start("2027-01-02").status == 303
    assert "at most 2" in start("2027-01-03").refusal


def test_older_seasons_are_a_tap_away(keeper):
    group = keeper.post("/groups").location
    for year in range(2019, 2027):
        keeper.post(f"{group}/seasons", first_day=f"{year}-09-01")

    earlier = keeper.get(link(keeper.get(f"{group}/seasons"), "Earlier seasons"))

    assert texts(earlier, ".season h2") == ["Season 2", "Season 1"]


@pytest.mark.parametrize(
    ("zone", "day"), [("Pacific/Honolulu", "2027-01-14"), ("Pacific/Auckland", "2027-01-15")]
)
def test_a_season_starts_on_the_groups_own_day(keeper, zone, day):
    group = group_of(keeper, keeper.start("Ann", zone=zone))

    _, fields = form_with(keeper.get(f"{group}/seasons"), "#new button")

    assert fields["first_day"] == [day]


def test_undoing_a_season_leaves_that_of_another_group(keeper, guest):
    ours, theirs = keeper.post("/groups").location, guest.post("/groups").location
    for phone, group in ((keeper, ours), (guest, theirs)):
        phone.post(f"{group}/seasons", name="Winter", first_day="2027-01-01")

    keeper.post(f"{ours}/seasons/undo", first_day="2027-01-01")

    assert texts(keeper.get(f"{ours}/seasons"), ".season h2") == []
    assert texts(guest.get(f"{theirs}/seasons"), ".season h2") == ["Winter"]
