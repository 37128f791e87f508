"""The page of a year or a season in review, and the link that shares it."""

import io
from datetime import date

import pytest
from PIL import Image

from tests.groups.test_notebook import add
from tests.groups.test_year_figures import game
from tests.support.games import group_of, play_short
from tests.support.groups import id_in
from tests.support.phone import Phone
from tests.support.reading import links, meta, texts
from yams.models import db, tokens, transaction
from yams.web.incoming import rates

pytestmark = pytest.mark.usefixtures("clock")  # at 15 January 2027, 8:00 UTC


@pytest.fixture
def group(keeper):
    return keeper.post("/groups", name="<i>Us & co").location


def counts(page):
    (element,) = page.soup.select("[data-games], [data-evenings]")
    return int(element["data-games"]), int(element["data-evenings"])


@pytest.mark.both_databases
def test_all_that_was_played_in_the_year_is_counted(keeper, guest, group):
    add(keeper, group)
    add(keeper, group, name=["Ann"], total=[300], game="skyjo")
    add(keeper, group, date="2021-12-31", together=1, winner=[0, 1], game="points", title="Hanabi")
    add(keeper, group, date="2022-01-01")
    add(keeper, group, undated=1)
    page = guest.get(f"{group}/year/2021")
    assert counts(page) == (3, 2)
    assert [text.split(" · ")[1] for text in texts(page, "#titles li")] == [
        "1 game 1 win together",
        "1 game Played alone",
        "1 game Bob 1 win",
    ]
    assert texts(page, "#players li") == [
        "Ann 1 game · 1 game together · 1 game alone · 2 evenings",
        "Bob Champion: Yams 1 win in 1 game · 1 game together · 2 evenings",
    ]
    assert texts(page, "main h2") == ["The champions", "Around the table"]
    assert texts(page, "main nav a") == ["2022 in review"]


def test_a_year_ends_at_six_in_the_morning(keeper, clock):
    clock.move(days=-14, seconds=-2 * 3600 - 60)
    group = group_of(keeper, play_short(keeper, {"Ann": 0, "Bob": 9}, zone="UTC"))
    clock.move(seconds=60)
    play_short(keeper, {"Ann": 9, "Bob": 0}, group=id_in(group), zone="UTC")
    for year, heading, name in ((2026, "The champions", "Ann"), (2027, "In the lead", "Bob")):
        page = keeper.get(f"{group}/year/{year}")
        assert (counts(page), texts(page, "#titles :is(h2, b)")) == ((1, 1), [heading, name])


def test_a_year_with_no_game_says_so_and_an_absurd_one_is_not_found(keeper, group):
    page = keeper.get(f"{group}/year/2030")
    assert (page.status, counts(page)) == (200, (0, 0))
    assert texts(page, "main .card") == ["No game was played in this period."]
    assert keeper.post(f"{group}/year/2030").status == 422
    for year in (0, 1, 1899, 9999, 10**30):
        reply = keeper.get(f"{group}/year/{year}")
        assert (reply.status, "no review of that year" in reply.refusal) == (404, True)
    for path in ("year/-1", "year/x", "year/" + "9" * 5000, "season/first", "season/2021-13-01"):
        assert keeper.get(f"{group}/{path}").status == 404


def test_champions_follow_their_game_and_ties_are_named(keeper, group):
    for totals in ([10, 5, -15], [10, 5, -15], [-20, 90, -70]):
        add(keeper, group, game="tarot", name=["Ann", "Bob", "Cy"], total=totals)
    add(keeper, group)
    add(keeper, group, total=[250, 240])
    page = keeper.get(f"{group}/year/2021")
    assert texts(page, "#titles div > :is(b, span)") == [
        *("Bob", "+100 points"),
        *("Ann and Bob", "1 win each"),
    ]
    assert "Ann March 7, 2021 It stood at 240, by Bob." in texts(page, "#records li")[0]
    assert texts(page, "#closest b") == ["Won by 5 points"]


def test_the_first_season_has_the_undated_games_but_they_are_no_evening(keeper, group):
    add(keeper, group, undated=1)
    add(keeper, group)
    add(keeper, group, date="2022-02-02")
    keeper.post(f"{group}/seasons", name="Spring", first_day="2022-02-02")
    assert counts(keeper.get(f"{group}/season/first")) == (2, 1)
    link = keeper.post(f"{group}/season/2022-02-02").link("y")
    assert counts(keeper.get(link)) == (1, 1)
    assert texts(keeper.get(link), "h1") == ["<i>Us & co Spring The season so far"]
    keeper.post(f"{group}/seasons/undo", first_day="2022-02-02")
    assert keeper.get(link).status == 404


@pytest.mark.both_databases
def test_the_link_shows_the_review_and_leads_nowhere(app, keeper, guest, group):
    result = add(keeper, group, note="A secret")
    offer = keeper.post(f"{group}/year/2021")
    assert offer.soup.select_one("[data-sharing]")["data-text"] == "<i>Us & co · 2021 in review"
    link = offer.link("y")
    assert guest.post(f"{group}/year/2021").link("y") == link
    stranger = Phone(app)
    page, picture = stranger.get(link), stranger.get(f"{link}/picture.png")
    assert (counts(page), stranger.cookie) == ((1, 1), None)
    assert meta(page, "og:title") == "<i>Us & co · 2021 in review"
    assert meta(page, "og:image").endswith(f"{link}/picture.png?lang=en")
    for seen in (page, keeper.get(link)):
        assert not any(word in seen.text for word in (id_in(group), id_in(result), "A secret"))
        assert set(links(seen)) <= {"/", "/privacy", "/rules/yams"}
    image = Image.open(io.BytesIO(picture.body))
    assert (image.size, image.info) == ((1200, 630), {})
    for door in ("group", "join", "r", "g", "recover", "pen"):
        assert stranger.get(f"/{door}/{id_in(link)}").status == 404
    invitation = keeper.get(f"{group}/invite").link("join")
    assert stranger.get(f"/y/{id_in(invitation)}").status == 404


@pytest.mark.both_databases
def test_the_link_follows_a_join_and_dies_with_the_group(keeper, group):
    other = keeper.post("/groups").location
    add(keeper, group)
    add(keeper, other)
    link = keeper.post(f"{group}/year/2021").link("y")
    assert keeper.post(f"{group}/join", into=id_in(other)).status == 303
    assert counts(keeper.get(link)) == (2, 1)
    assert keeper.post(f"{other}/delete").status == 303
    assert [keeper.get(path).status for path in (link, f"{link}/picture.png")] == [404, 404]


def test_the_picture_shows_the_champion_and_is_limited(make_app, monkeypatch):
    monkeypatch.setattr(rates, "PICTURES_A_MINUTE", 2)
    phone = Phone(make_app(rate_limit=True))
    pictures = []
    for totals in ([1, 2], [2, 1]):
        group = phone.post("/groups", name="🎲").location
        add(phone, group, total=totals)
        picture = phone.post(f"{group}/year/2021").link("y") + "/picture.png"
        pictures.append(phone.get(picture).body)
    assert pictures[0] != pictures[1]
    assert phone.get(picture).status == 429


def test_the_page_is_bounded_and_every_player_can_be_reached(app, keeper, group):
    with app.app_context(), transaction():
        for n in range(600):
            totals = {f"P{5 * n + seat:04}": n + seat for seat in range(5)}
            result = game(f"Game {n % 300}", date(2025, 1, 1 + n // 20), **totals)
            result.id, result.group_id, result.language = tokens.new(), id_in(group), "en"
            db.session.add(result)
    page = keeper.get(f"{group}/year/2025")
    assert counts(page) == (600, 30)
    assert len(page.body) < 100_000
    further = page.soup.select_one("#players a")["href"].partition("#")[0]
    assert texts(keeper.get(further), "#players b")[0] == "P0060"
    last = keeper.get(f"{group}/year/2025?players=2940")
    assert (texts(last, "#players b")[-1], last.soup.select("#players a")) == ("P2999", [])


def test_a_game_that_has_no_house_rules_is_named_alone(keeper, group):
    for day, best in ("2021-03-01", 50), ("2021-03-02", 60):
        players = {"name": ["Ann", "Bo", "Cy"], "total": [best, 40, 30]}
        add(keeper, group, date=day, game="seven_wonders", **players)
    for path in ("year/2021", "results"):
        captions = texts(keeper.get(f"{group}/{path}"), "main small")
        assert "7 Wonders" in captions
        assert not any("Rules" in each for each in captions)
