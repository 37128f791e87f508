"""A group's page: its choices, its order, its history and its seasons."""

import pytest

from tests.support.games import play_short, standings
from tests.support.groups import evening, id_in, result_of
from tests.support.reading import attributes, field_at_fault, form_with, texts, words
from yams.store import history, seasons

pytestmark = pytest.mark.usefixtures("clock")
sqlite_only = pytest.mark.sqlite_only
ANN, BOB = {"Ann": 0, "Bob": 9}, {"Ann": 9, "Bob": 0}


def link(page, label):
    found = next(each for each in page.soup.select("main a") if words(each) == label)
    return found["href"].partition("#")[0]


def order(page):
    return texts(page, "tbody th")


def test_a_group_can_start_with_no_game(keeper, guest):
    group = keeper.post("/groups", name=" Les <Zèbres> ").location

    assert texts(guest.get(group), "h1") == ["Les <Zèbres>"]
    for page in ("results", "seasons", "manage", "new"):
        assert keeper.get(f"{group}/{page}").status == 200
    play_short(guest, ANN, group=id_in(group))
    assert standings(keeper, group) == {"Ann": (1, 1), "Bob": (0, 1)}
    assert guest.get(f"{group}/manage").status == 403
    assert field_at_fault(keeper.post("/groups", name="x" * 25))["value"] == "x" * 25


@sqlite_only
def test_a_four_way_tie_names_all_four(keeper):
    group, game = evening(keeper, {"Ann": 0, "Bob": 0, "Cy": 0, "Di": 0, "Ed": 9})
    page = keeper.get(group)

    assert texts(page, ".leaders") == ["Ann, Bob, Cy, and Di share the lead with 1 win each"]
    assert order(page) == ["1 Ann", "1 Bob", "1 Cy", "1 Di", "5 Ed"]
    assert texts(keeper.get(f"{game}/aftermath"), ".standings b") == [
        "Ann, Bob, Cy, and Di 1 win each"
    ]


@sqlite_only
def test_any_column_sorts_both_ways_and_ranks_stay(keeper):
    group, *_ = evening(
        keeper, {"Zoé": 5, "Élise": 9}, {"Zoé": 7, "Fred": 8}, {"Fred": 1, "Al": 30}
    )
    page = keeper.get(group)

    def tap(page, label):
        return keeper.get(link(page, label))

    assert order(tap(page, "Name")) == ["3 Al", "3 Élise", "2 Fred", "1 Zoé"]
    assert order(tap(tap(page, "Name"), "Name")) == ["1 Zoé", "2 Fred", "3 Élise", "3 Al"]
    assert order(tap(page, "Best")) == ["2 Fred", "1 Zoé", "3 Élise", "3 Al"]
    assert order(tap(page, "Wins"))[-1] == "1 Zoé"
    for label in texts(page, "thead th"):
        assert texts(tap(page, label), "[aria-sort]") == [label]
    assert order(keeper.get(f"{group}?sort=nonsense&rules=none")) == order(page)


@sqlite_only
def test_tarot_is_led_by_points(keeper):
    group = keeper.post("/groups").location
    for taker, contract in ((0, "prise"), (0, "prise"), (1, "garde_contre")):
        game = keeper.start("Ann", "Bob", "Cy", game="tarot", group=id_in(group))
        keeper.write(game, taker=taker, contract=contract, oudlers=3, points=36)
        keeper.do(game, "end")
    page = keeper.get(f"{group}?game=tarot")

    assert texts(page, ".leaders") == ["Bob leads with +250 points"]
    assert attributes(page, "tr[data-name]", "data-points") == ["250", "-50", "-200"]
    assert "Bob +250 points · Ann −50" in texts(keeper.get(f"{game}/aftermath"), ".standings")[0]


@sqlite_only
def test_a_merged_member_has_one_spelling(keeper):
    group, first, _ = evening(keeper, {"Bobby": 0, "Ann": 9}, {"Robert": 0, "Ann": 9})
    keeper.start("Bobby", "Ann", group=id_in(group))
    keeper.post(f"{group}/merge", member="Bobby", into="Robert")

    for path in (group, f"{group}/results", f"{group}?to=2100-01-01", result_of(keeper, first)):
        text = keeper.get(path).text
        assert "Robert" in text
        assert "Bobby" not in text


@sqlite_only
def test_the_history_is_paged_and_a_removal_stays_on_its_page(keeper, guest, clock):
    group, oldest = evening(keeper, BOB)
    clock.move(days=1)
    for _ in range(history.PAGE + 1):
        play_short(keeper, ANN, group=id_in(group))
    path = link(keeper.get(f"{group}/results?game=skyjo"), "Earlier games")
    page = keeper.get(path)
    assert texts(page, ".results b") == ["Ann", "Bob"]
    assert not guest.get(path).soup.select(".results form")

    action, fields = form_with(page, '[name="result"]')
    back = keeper.post(action, **fields, result=id_in(result_of(keeper, oldest))).location

    assert texts(keeper.get(back), ".results b") == ["Ann"]
    assert "game=skyjo" in back


def test_a_new_season_starts_from_zero_and_the_last_keeps_its_champion(keeper, guest, clock):
    group, *_ = evening(keeper, ANN, ANN)
    action, fields = form_with(keeper.get(f"{group}/seasons"), "#new button")
    for _ in range(2):
        assert keeper.post(action, **fields | {"name": "<Spring>"}).status == 303
    clock.move(days=2)
    game = play_short(keeper, BOB, group=id_in(group))

    page = guest.get(group)
    assert texts(page, ".leaders") == ["Bob leads with 1 win <Spring>"]
    assert standings(guest, group) == {"Ann": (2, 3), "Bob": (1, 3)}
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


@sqlite_only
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


@sqlite_only
def test_older_seasons_are_a_tap_away(keeper):
    group = keeper.post("/groups").location
    for year in range(2019, 2027):
        keeper.post(f"{group}/seasons", first_day=f"{year}-09-01")

    earlier = keeper.get(link(keeper.get(f"{group}/seasons"), "Earlier seasons"))

    assert texts(earlier, ".season h2") == ["Season 2", "Season 1"]
