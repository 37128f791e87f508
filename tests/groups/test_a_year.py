"""A group over the months, and the ways from one of its pages to the others."""

import pytest

from tests.support import club
from tests.support.games import play_short
from tests.support.groups import evening, id_in, purge
from tests.support.reading import attributes, links

pytestmark = pytest.mark.usefixtures("clock")
ANN, BOB = {"Ann": 0, "Bob": 9}, {"Ann": 9, "Bob": 0}


def test_a_name_in_the_standings_leads_to_the_same_figures(keeper, clock):
    group, _ = evening(keeper, ANN)
    clock.move(days=7)
    play_short(keeper, BOB, group=id_in(group))
    keeper.do(_one_round(keeper, group), "end")

    for query in ("", "game=skyjo", "from=2027-01-20", "to=2027-01-20", "evening=2027-01-15"):
        rows = keeper.get(f"{group}?{query}").soup.select("tr[data-name]")
        assert len(rows) == 2
        for row in rows:
            head = keeper.get(row.a["href"]).soup.select_one("[data-member]")
            assert (head["data-wins"], head["data-games"]) == (row["data-wins"], row["data-games"])


def _one_round(phone, group):
    game = phone.start("Ann", "Bob", game="points", group=id_in(group))
    phone.write(game, score=[30, 10])
    return game


def test_a_club_finds_its_game_again_after_the_summer(app, keeper, clock):
    group = club.found(keeper)
    [table] = club.start(keeper, club.draw(keeper, group, ["A", "B", "C", "D"], game="tarot"))
    keeper.post(f"{table}/pen/take")
    keeper.write(table, **club.DEAL)
    clock.move(days=70)
    purge(app)

    for form in ("tables/new", "new"):
        picked = attributes(keeper.get(f"{group}/{form}"), "[name=game][checked]", "value")
        assert picked == ["tarot"]


def test_tonights_standings_lead_to_the_games_in_progress(keeper):
    group, _ = evening(keeper, ANN)
    tonight, live = f"{group}?evening=2027-01-15", f"{group}/tonight"
    assert live not in attributes(keeper.get(tonight), "#standings a", "href")

    club.start(keeper, club.draw(keeper, group, ["Cy", "Di"]))

    assert live in attributes(keeper.get(tonight), "#standings a", "href")


def test_a_creator_reaches_every_tool_from_the_home_page(keeper):
    group, *_ = evening(keeper, ANN, BOB, ANN)
    ways = {
        "/": [group, "/transfer"],
        group: [f"{group}/manage"],
        f"{group}/manage": [
            f"{group}/{page}" for page in ("join", "tonight", "seasons", "keeping")
        ],
        f"{group}/tonight": [f"{group}/tables/new", f"{group}/tournaments/new"],
    }

    for page, wanted in ways.items():
        assert set(wanted) <= set(links(keeper.get(page)))
    for page in ("/", group):
        assert keeper.get(page).soup.select("#transfer-reminder button")
