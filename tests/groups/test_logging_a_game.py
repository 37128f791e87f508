"""Logging a game from the home page, with or without a group."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select

from tests.groups.test_notebook import rows
from tests.support.games import standings
from tests.support.groups import id_in
from tests.support.notebook import GAME, add, send
from tests.support.phone import Phone
from tests.support.reading import attributes, form_with, texts
from yams.models import Group, db, history
from yams.web.incoming import rates


@pytest.fixture
def group(keeper):
    return keeper.post("/groups").location


def first(phone, **fields):
    return phone.post("/results", **{"key": "one"} | GAME | fields)


def group_in(reply):
    return reply.location.partition("/results")[0]


def zones(app):
    """One for each group."""
    with app.app_context():
        return db.session.scalars(select(Group.zone)).all()


def tapped(phone, page, **taps):
    action, fields = form_with(phone.get(page), "[name=note]")
    return phone.post(action, **fields | taps)


@pytest.mark.both_databases
def test_a_first_result_makes_one_group_however_often_it_is_sent(app, keeper):
    assert attributes(keeper.get("/"), "#log", "href") == ["/results/new"]
    keeper.post("/language", language="en")  # gives it its cookie
    with ThreadPoolExecutor() as pool:
        replies = [*pool.map(lambda _: first(keeper, zone="Asia/Tokyo"), range(4))]
    [group] = set(map(group_in, replies))
    assert standings(keeper, group) == {"Bob": (1, 1), "Ann": (0, 1)}
    assert zones(app) == ["Asia/Tokyo"]
    assert keeper.get(f"{group}/manage").status == 200


def test_the_same_key_from_another_phone_makes_another_group(keeper, guest):
    assert group_in(first(keeper)) != group_in(first(guest))


def test_a_refusal_keeps_what_was_typed_and_makes_no_group(app, keeper):
    reply = tapped(keeper, "/results/new", game="points", title="Root", name=["Ann", "Bob"])
    assert (reply.status, zones(app)) == (422, [])
    action, fields = form_with(reply, "[name=note]")
    assert (fields["title"], fields["name"][:2]) == (["Root"], ["Ann", "Bob"])
    group = group_in(keeper.post(action, **fields | {"outcome": "lost"}))
    assert texts(keeper.get(f"{group}/results"), ".results li b") == ["Lost together"]


def test_a_first_result_takes_the_passphrase(make_app):
    app = make_app(passphrase="dice")
    phone = Phone(app)
    asked = first(phone)
    assert (asked.status, zones(app)) == (403, [])
    action, fields = form_with(asked, "[name=passphrase]")
    group = group_in(phone.post(action, **fields | {"passphrase": "dice"}))
    assert standings(phone, group)["Bob"] == (1, 1)


def test_first_results_come_at_the_rate_of_new_games(make_app, monkeypatch):
    monkeypatch.setattr(rates, "NEW_GAMES_AN_HOUR", 1)
    app = make_app(rate_limit=True)
    phone = Phone(app)
    assert [first(phone, key=key, group="new").status for key in "aab"] == [303, 303, 429]
    assert len(zones(app)) == 1


def test_the_group_of_the_same_people_is_offered(app, keeper, guest, group):
    add(keeper, group)
    asked = first(keeper, name=["bob", "Ann"])
    assert attributes(asked, "[name=group]", "value") == [id_in(group), "new"]
    action, fields = form_with(asked, "[name=note]")
    assert guest.post(action, **fields, group=id_in(group)).status == 403
    assert group_in(keeper.post(action, **fields, group=id_in(group))) == group
    assert (standings(keeper, group)["Ann"], len(zones(app))) == ((1, 2), 1)
    assert group_in(keeper.post(action, **fields, group="new")) != group


def test_the_home_page_leads_to_the_group_that_played_last(keeper, clock, group):
    keeper.start("Cy", "Di")
    clock.move(days=1)
    add(keeper, group)
    assert attributes(keeper.get("/"), "#log", "href") == [f"{group}/results/new"]
    others = texts(keeper.get(f"{group}/results/new"), "#which-group li b")
    assert others == ["Cy, Di", "A new group"]


def test_the_most_played_games_and_the_regulars_are_offered(keeper, group):
    for title in (
        "Root",
        "Root",
        "Golf",
        "Azul",
        "Hive",
        "Go",
        "Root",
        "Golf",
        "Azul",
        "Hive",
        "Go",
    ):
        add(keeper, group, game="points", title=title, name=["Cy", "Ann"])
    add(keeper, group, game="points", title="<b>Chess")
    page = keeper.get(f"{group}/results/new")
    games = attributes(page, "[name=game]", "value")
    assert (games[0], games[4:]) == ("points:Root", ["points:<b>Chess", "points"])
    assert texts(page, "#who-played .pick") == ["Bob", "Ann", "Cy"]
    assert attributes(page, "[name=playing][checked]", "value") == ["0", "1"]
    assert "<b>Chess" not in page.text


def test_a_name_that_is_not_ticked_has_no_part_in_the_result(keeper, group):
    add(keeper, group, name=["Ann", "Bob", "Cy"], total=[3, 2, 1])
    taps = {"date": "2022-01-01", "playing": [1, 2], "winner": [0, 2], "total": [9]}
    tapped(keeper, f"{group}/results/new", **taps)
    assert standings(keeper, group) == {"Ann": (1, 1), "Cy": (1, 2), "Bob": (0, 2)}


@pytest.mark.parametrize("regulars", ["-1", "999999999", "x"])
def test_a_wrong_count_of_regulars_breaks_nothing(keeper, group, regulars):
    reply = tapped(keeper, f"{group}/results/new", regulars=regulars, name=["Ann", "Bob"])
    assert reply.status == 422


def test_only_its_author_and_the_creator_undo_it(app, keeper, guest, group):
    added = send(guest.join(keeper, group), group, game="points", title="Root").location
    other = Phone(app).join(keeper, group)
    [undo] = attributes(guest.get(added), "#added form", "action")
    assert not other.get(added).soup.select("#added form")
    assert other.post(undo).status == 403

    _, fields = form_with(guest.get(guest.post(undo).location), "[name=note]")

    assert rows(keeper, group) == []
    assert (fields["game"], fields["date"]) == (["points:Root"], ["2021-03-07"])
    assert fields["name"][:2] == ["Ann", "Bob"]


@pytest.mark.both_databases
def test_two_groups_of_the_same_people_differ_with_no_history_read(keeper, group, monkeypatch):
    for game in ("Azul", "skyjo", "skyjo", "tarot"):
        add(keeper, group, game=game, date="2020-05-01" if game == "tarot" else "2021-03-07")
    add(keeper, keeper.post("/groups").location, undated=1)
    lines = {"Skyjo, Azul · 4 games · March 7, 2021", "Yams · 1 game"}
    with monkeypatch.context() as patch:
        for reader in ("results", "names"):
            patch.delattr(history, reader)
        home, forgetting = keeper.get("/"), keeper.get("/recent/forget")
    for page, part in ((home, "#lead"), (home, "#recent"), (forgetting, "main")):
        assert set(texts(page, f"{part} .glance")) == lines
    offer = keeper.post("/recent/match", name=["Ann", "Bob"])
    assert texts(offer, ".glance") == ["Skyjo, Azul · 4 games · March 7, 2021"]
