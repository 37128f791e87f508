"""What a group's page selects, rates and offers."""

from itertools import count

import pytest
from openskill.models import PlackettLuce

from tests.support import club
from tests.support.games import standings
from tests.support.groups import evening
from tests.support.importing import send, store
from tests.support.pages import link
from tests.support.reading import attributes, links, texts

pytestmark = pytest.mark.usefixtures("clock")  # it is 15 January 2027
KEYS = count()


@pytest.fixture
def group(keeper):
    return keeper.post("/groups").location


@pytest.fixture
def add(keeper, group):
    def add(totals, day="2027-01-10", game="yams", **fields):
        result = {"name": list(totals), "total": list(totals.values()), "game": game, "date": day}
        assert keeper.post(f"{group}/results", key=next(KEYS), **result, **fields).location

    return add


ANN, BOB = {"Ann": 200, "Bob": 100}, {"Ann": 100, "Bob": 200}


def filters(page):
    return {
        row["aria-label"]: [a.text for a in row("a")] for row in page.soup.select(".chooser nav")
    }


def ratings(page):
    return {row["data-name"]: row.get("data-rating") for row in page.soup.select("tr[data-name]")}


def test_the_leader_is_that_of_the_selection(keeper, group, add):
    add({"Alain": 420, "Bea": -200, "Cy": -220}, game="tarot")
    add({"Alain": 500, "Bea": 1000}, game="belote")
    page = keeper.get(group)

    assert texts(page, ".leaders b") == ["Alain and Bea"]
    assert texts(keeper.get(link(page, "Tarot")), ".leaders") == [
        "Alain leads with +420 points Tarot"
    ]
    assert texts(keeper.get(link(page, "Belote")), ".leaders b") == ["Bea"]


def test_a_second_season_is_what_the_page_opens_on(keeper, group, add):
    add(ANN, "2026-03-01")
    add(ANN, "2026-03-02")
    keeper.post(f"{group}/seasons", name="Winter", first_day="2027-01-01")
    page = keeper.get(group)
    assert not ratings(page)
    assert f"{group}/results" in links(page)
    ended = keeper.get(link(page, "How Season 1 ended"))
    assert texts(ended, ".leaders") == ["Ann leads with 2 wins Season 1"]
    assert link(ended, "The season in review") == f"{group}/season/first"

    add(BOB)

    page = keeper.get(group)
    assert texts(page, ".leaders") == ["Bob leads with 1 win Winter"]
    assert link(page, "The season in review") == f"{group}/season/2027-01-01"
    by_games = link(keeper.get(link(page, "All time")), "Games")
    for path in (f"{group}?all=1", f"{group}?game=yams", by_games):
        assert standings(keeper, path) == {"Ann": (2, 3), "Bob": (1, 3)}
    reviews = [
        path
        for path in links(keeper.get(f"{group}/seasons"))
        if "/year/" in path or "/season/" in path
    ]
    assert [keeper.get(path).status for path in reviews] == [200] * 4


def test_a_row_has_its_rating_within_one_game(keeper, group, add):
    add(BOB, "2026-05-01")
    add(ANN)
    add({"Cy": 300})
    add(BOB, game="Uno")
    model = PlackettLuce()
    [ann], [bob] = model.rate([[model.rating()], [model.rating()]], ranks=[1, 2])

    page = keeper.get(f"{group}?game=yams&from=2027-01-01&sort=rating&reverse=1")

    assert list(ratings(page).items()) == [
        ("Bob", f"{bob.ordinal():.2f}"),
        ("Ann", f"{ann.ordinal():.2f}"),
        ("Cy", "0.00"),
    ]
    assert texts(page, "td.sorted") == ["about 48", "about 53", "–"]
    assert texts(page, ".records dd")[0] == "300 Cy"
    assert ratings(keeper.get(group)) == {"Ann": None, "Bob": None, "Cy": None}


def test_a_rating_settles_after_five_games(keeper, group, add):
    for games in range(1, 6):
        add(ANN)
        page = keeper.get(group)
        assert texts(page, ".league .about") == ["about"] * (2 if games < 5 else 0)
        assert ("rough until" in texts(page, "#about-ratings")[0]) == (games < 5)


def test_the_leader_and_the_ratings_follow_the_rules(keeper, group, add):
    add(ANN, game="points", title="Rami", lowest_wins=0)
    add(ANN, game="points", title="Rami", lowest_wins=1)
    page = keeper.get(group)

    high, low = (keeper.get(link(page, rules)) for rules in ("Highest wins", "Lowest wins"))

    assert texts(high, ".leaders b") + texts(low, ".leaders b") == ["Ann", "Bob"]
    assert ratings(high)["Ann"] == ratings(low)["Bob"] != ratings(page)["Ann"]


def test_an_import_is_shown_whole_whatever_the_season(keeper, group):
    rows = "Date,Ann,Bob\n{}"
    assert send(keeper, group, rows.format("2026-12-25,200,100"), confirm=1).location == group
    keeper.post(f"{group}/seasons", first_day="2026-12-01")

    shown = send(keeper, group, rows.format("2025-03-01,180,150"), confirm=1).location

    assert standings(keeper, shown) == {"Ann": (2, 2), "Bob": (0, 2)}
    assert standings(keeper, group) == {"Ann": (1, 1), "Bob": (0, 1)}


def test_only_a_contest_gives_ranks(keeper, group, add):
    add({"Cy": 21, "Di": 21}, game="points", title="Hanabi", together=1, winner=[0, 1])
    add({"Cy": 150})
    add({"Ann": 200, "Bob": 100})
    page = keeper.get(group)

    assert texts(page, ".league tbody th") == ["1 Ann", "2 Bob", "– Cy", "– Di"]
    assert texts(page, ".results .member") == [
        "1. Ann 200 ·",
        "2. Bob 100",
        "Cy 150",
        "Cy 21 ·",
        "Di 21",
    ]


def test_games_played_together_have_records_and_no_leader(keeper, group, add):
    add({"Ann": 21, "Bob": 21}, game="points", title="Hanabi", together=1, winner=[0, 1])
    page = keeper.get(group)

    assert texts(page, ".leaders") == ["Games played alone or together have no leader."]
    assert texts(page, ".records dd") == ["21 Ann and Bob"]
    assert texts(page, "thead th") == ["Name", "Games", "Won", "Best", "Average"]


def test_games_played_together_are_counted_where_there_is_no_contest(keeper, group, add):
    both = {"Ann": "", "Bob": ""}
    add(both, game="points", title="Pandemic", together=1, winner=[0, 1])
    add(both, game="points", title="Pandemic", together=1, no_winner=1)
    page = keeper.get(group)

    assert texts(page, '[data-name="Ann"][data-wins="0"][data-games="0"] td') == ["2", "1"]


@pytest.mark.both_databases
def test_a_filter_is_shown_once_it_changes_something(keeper, group, add):
    add(ANN, "2027-01-15")
    assert filters(keeper.get(group)) == {}

    add(ANN, "2027-01-10", game="Uno")
    assert filters(keeper.get(group))["Period"] == ["Tonight", "All time"]

    add(BOB, "2024-06-01")
    page = keeper.get(group)
    assert filters(page) == {
        "Period": ["Tonight", "All time", "2027", "2024"],
        "Game": ["All games", "Yams", "Uno"],
    }
    assert "Period" not in filters(keeper.get(link(page, "Uno")))
    year = keeper.get(link(page, "2024"))
    assert texts(year, ".leaders") == ["Bob leads with 1 win 2024"]
    assert "Game" not in filters(year)
    assert link(year, "2024 in review") == f"{group}/year/2024"


def test_new_years_eve_belongs_to_the_old_year(keeper, clock):
    clock.move(days=350, seconds=17 * 3600)  # 1 January 2028 at 1:00
    game = keeper.start("Ann", "Bob", zone="UTC")
    keeper.write(game, seat=0, box="ones", choice=2)
    keeper.do(game, "end")
    group = keeper.get(game).link("group")

    assert texts(keeper.get(f"{group}/seasons"), ".years a") == ["2027"]


def test_the_year_is_offered_in_december_and_january(keeper, group, add, clock):
    def offered():
        return texts(keeper.get(group), "#year-offered b")

    add(ANN)
    assert offered() == []
    add(ANN, "2026-07-01")
    assert offered() == ["2026 in review"]
    for days, year in ((20, []), (298, []), (2, ["2027 in review"]), (61, ["2027 in review"])):
        clock.move(days=days)  # 4 February, 29 November, 1 December, 31 January
        assert offered() == year


def test_seasons_and_tables_come_forward_as_a_group_grows(keeper, group, add):
    def places():
        return texts(keeper.get(group), ".places a")[1:]

    add(ANN)
    assert places() == []
    add(ANN, "2026-09-01")
    assert places() == ["Seasons"]
    add(dict.fromkeys("CDEFGH", 1))
    assert places() == ["Tonight’s tables", "Tournaments", "Seasons"]


def test_a_small_group_that_uses_them_has_them(keeper, group):
    keeper.post(f"{group}/seasons")
    club.start(keeper, club.draw(keeper, group, ["A", "B", "C", "D"], game="tarot"))

    assert texts(keeper.get(group), ".places a")[1:] == [
        "Tonight’s tables",
        "Tournaments",
        "Seasons",
    ]


def test_what_is_left_out_is_one_tap_further_for_everyone(keeper, guest):
    group, _ = evening(keeper, {"Ann": 0, "Bob": 9})
    further = {f"{group}/{page}" for page in ("tonight", "seasons", "keeping", "year/2027")}

    assert further <= set(links(keeper.get(f"{group}/manage")))
    assert further - set(links(guest.get(group))) == {f"{group}/tonight"}
    assert further == set(attributes(guest.join(keeper, group).get(group), "#further a", "href"))


def test_three_thousand_members_are_paged(keeper, group):
    names = [f"Marie-Antoinette {number:04}" for number in range(3000)]
    lines = (f"{n // 4},2026-03-14,{name},{200 - n % 4}" for n, name in enumerate(names))
    store(keeper, group, "\n".join(["Game number,Date,Player,Total", *lines]))

    first = keeper.get(group)

    assert len(first.body) < 100_000
    assert len(ratings(first)) == 50
    assert texts(first, ".leaders b") == ["750 players"]
    assert texts(first, ".records dd")[0] == "200 750 players"
    by_name = keeper.get(link(keeper.get(link(first, "Next")), "Name"))
    assert list(ratings(by_name)) == names[:50]
    assert list(ratings(keeper.get(link(by_name, "Next")))) == names[50:100]
    for page, shown in (("61", names[-50:]), ("-1", names[:50]), ("x", names[:50])):
        assert list(ratings(keeper.get(f"{group}?sort=name&page={page}"))) == shown
