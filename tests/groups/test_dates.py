"""A game belongs to the day on which its table played it. The clock starts at 08:00 UTC."""

from datetime import datetime

import pytest

from tests.support import notebook
from tests.support.club import DEAL
from tests.support.games import finish_short, group_of, play_short, standings, take_over
from tests.support.groups import evening, id_in, result_of
from tests.support.reading import attributes, links, words

GAME = {"Ann": 0, "Bob": 9}
HONOLULU = "Pacific/Honolulu"  # 22:00 on 14 January 2027
AUCKLAND = "Pacific/Auckland"  # 21:00 on 15 January
HOUR = 3600

pytestmark = pytest.mark.usefixtures("clock")


def days(phone, game):
    """The date of each game in the history of this game's group, oldest first."""
    lines = phone.get(f"{group_of(phone, game)}/history.csv").text.splitlines()[1:]
    return [day.strip('"') for day in dict(line.split(",")[:2] for line in lines).values()]


def test_every_date_is_in_the_tables_zone(keeper):
    game = play_short(keeper, GAME, zone=HONOLULU)
    group = group_of(keeper, game)

    assert days(keeper, game) == ["2027-01-14"]
    for path in ("/", group, result_of(keeper, game)):
        assert "January 14, 2027" in words(keeper.get(path).soup)
    assert "February 13, 2027" in words(keeper.get(f"{game}/more").soup)
    assert "July 16, 2027" in words(keeper.get(group).soup)
    for name in ("sheet.csv", "game.json"):
        assert "2027-01-14" in keeper.get(f"{game}/{name}").headers["Content-Disposition"]


@pytest.mark.parametrize(("hours", "day"), [(3, "2027-01-14"), (13, "2027-01-15")])
def test_a_game_past_midnight_keeps_its_evening_unless_resumed_later(keeper, clock, hours, day):
    game = keeper.start("Ann", "Bob", game="skyjo", zone=HONOLULU)
    clock.move(seconds=hours * HOUR)
    finish_short(keeper, game, [0, 100])

    assert days(keeper, game) == [day]


@pytest.mark.parametrize("hours", [13, 7 * 24])
def test_a_game_that_is_only_ended_later_keeps_its_evening(keeper, clock, hours):
    game = keeper.start("Ann", "Bob", "Cy", game="tarot", zone=HONOLULU)
    keeper.write(game, **DEAL)
    clock.move(seconds=hours * HOUR)
    keeper.do(game, "end")

    assert days(keeper, game) == ["2027-01-14"]
    assert "Ann" in standings(keeper, f"{group_of(keeper, game)}?evening=2027-01-14")


def test_a_game_taken_over_after_midnight_keeps_the_evening(keeper, guest, clock):
    game = keeper.start("Ann", "Bob", game="skyjo", zone=HONOLULU)
    keeper.write(game, score=[1, 2], finisher=0)
    clock.move(seconds=3 * HOUR)
    take_over(guest, game, clock)
    finish_short(guest, game, [0, 100])

    assert days(keeper, game) == ["2027-01-14"]


def test_a_form_without_a_zone_takes_the_previous_games_or_the_groups(keeper):
    first = keeper.start(*GAME, game="skyjo", limit=1, zone=HONOLULU)
    group = id_in(group_of(keeper, first))
    play_short(keeper, {"Cy": 0, "Di": 9}, group=group, zone=AUCKLAND)
    play_short(keeper, {"Ed": 0, "Flo": 9}, group=group)
    finish_short(keeper, first, [0, 9])
    second = keeper.post(f"{first}/next").location
    finish_short(keeper, second, [0, 9])
    assert days(keeper, first) == ["2027-01-14"] * 2 + ["2027-01-15"] * 2

    finish_short(keeper, keeper.post(f"{second}/next", zone=AUCKLAND).location, [0, 9])
    assert days(keeper, first) == ["2027-01-14"] * 2 + ["2027-01-15"] * 3


@pytest.mark.parametrize("zone", ["", "Mars/Olympus", "Pacific", "undefined", "é" * 300])
def test_an_unknown_zone_stops_no_game_and_gives_the_servers_date(keeper, zone):
    game = play_short(keeper, GAME, zone=zone)

    assert days(keeper, game) == [datetime.fromtimestamp(1_800_000_000).date().isoformat()]


@pytest.fixture
def old_and_new(keeper, clock):
    old = play_short(keeper, GAME, zone=AUCKLAND)
    clock.move(days=1)
    new = play_short(keeper, GAME, group=id_in(group_of(keeper, old)))
    clock.move(days=1)
    return old, new


def test_rewriting_an_old_games_last_round_keeps_its_place(keeper, old_and_new):
    old, new = old_and_new

    keeper.do(old, "undo")
    assert days(keeper, old) == ["2027-01-16"]
    finish_short(keeper, old, [9, 0])

    assert days(keeper, old) == ["2027-01-15", "2027-01-16"]
    page = keeper.get(group_of(keeper, old))
    assert [link for link in links(page) if link in old_and_new] == [new, old]
    assert "January 15, 2027" in words(keeper.get("/").soup.select_one(f'a[href="{old}"]'))


@pytest.mark.parametrize(("rounds", "day"), [(0, "2027-01-15"), (1, "2027-01-17")])
def test_playing_on_moves_a_game_only_if_more_is_played(keeper, old_and_new, rounds, day):
    old, _ = old_and_new

    keeper.do(old, "reopen")
    for _ in range(rounds):
        keeper.write(old, score=[1, 2], finisher=0)
    if not keeper.board(old).over:
        keeper.do(old, "end")

    assert days(keeper, old) == sorted([day, "2027-01-16"])


def test_a_reopened_games_result_is_out_of_reach_until_it_ends_again(keeper):
    group, game = evening(keeper, GAME)
    result = result_of(keeper, game)

    keeper.do(game, "undo")
    assert [keeper.get(path).status for path in (result, f"{result}/picture.png")] == [404, 404]
    for verb in ("remove", "choose"):
        assert keeper.post(f"{group}/results/{verb}", result=id_in(result)).status == 404

    finish_short(keeper, game, [0, 9])
    assert keeper.get(result).status == 200


def test_a_game_logged_after_midnight_follows_a_sheet_played_just_before(keeper, clock):
    clock.move(seconds=3 * HOUR)  # 01:00 in Honolulu
    game = play_short(keeper, GAME, zone=HONOLULU)
    group = group_of(keeper, game)
    clock.move(seconds=60)
    [offered] = attributes(keeper.get(f"{group}/results/new"), "[name=date]", "value")
    notebook.add(keeper, group, date=offered, name=["Cy", "Di"])

    assert days(keeper, game) == ["2027-01-15"] * 2
    assert "Cy" in keeper.get(f"{group}/history.csv").text.splitlines()[-1]
    assert set(standings(keeper, f"{group}?evening=2027-01-14")) == {"Ann", "Bob", "Cy", "Di"}
