"""A group that is kept for longer, games that nobody closed, and the links of expired games."""

from datetime import date
from secrets import token_hex

import pytest

from tests.support import importing
from tests.support.games import group_of, play_reference, play_short, standings
from tests.support.groups import evening, id_in, purge
from tests.support.phone import Phone
from tests.support.reading import links, words
from yams.config import Settings
from yams.models import Result, db

GAME = {"Ann": 0, "Bob": 9}


def kept_evening(creator):
    group, game = evening(creator, GAME)
    assert creator.post(f"{group}/keeping", keep=1).location == f"{group}/keeping"
    return group, game


def left_open(phone, **fields):
    game = phone.start("Ann", "Bob", game="points", **fields)
    phone.write(game, score=[30, 10])
    return group_of(phone, game), game


def statuses(phone, *paths):
    return [phone.get(path).status for path in paths]


def name_it(creator, group):
    assert creator.post(f"{group}/name", name="Tuesdays").status == 303


def type_a_result(creator, group):
    noted = {"date": "2021-05-04", "game": "yams", "name": ["Ann", "Bob"], "total": [200, 99]}
    assert creator.post(f"{group}/results", key=token_hex(8), **noted).status == 303


def start_a_season(creator, group):
    assert creator.post(f"{group}/seasons", name="Winter", first_day="2027-01-01").status == 303


def import_a_table(creator, group):
    importing.store(creator, group, "Date,Game,Ann,Bob\n2017-03-04,Yams,200,99\n")


def import_an_archive(creator, group):
    other = group_of(creator, play_reference(creator))
    importing.store(creator, group, creator.get(f"{other}/archive.json").body)
    assert creator.post(f"{other}/delete").status == 303


tending = pytest.mark.parametrize(
    "tend", [name_it, type_a_result, start_a_season, import_a_table, import_an_archive]
)


@tending
def test_a_group_that_does_more_than_play_is_kept_by_itself(app, keeper, clock, tend):
    group, game = evening(keeper, GAME)
    tend(keeper, group)

    clock.move(days=1096, seconds=-1)
    assert (purge(app), statuses(keeper, group, game)) == ((0, 0), [200, 200])
    clock.move(seconds=2)
    assert statuses(keeper, group, game) == [404, 404]


def test_a_group_that_is_made_with_a_name_is_kept_by_itself(app, keeper, clock):
    group = keeper.post("/groups", name="Tuesdays").location
    clock.move(days=1095)

    assert (purge(app), keeper.get(group).status) == ((0, 0), 200)


@tending
def test_the_creators_choice_of_the_short_period_sticks(keeper, clock, tend):
    group, game = evening(keeper, GAME)
    keeper.post(f"{group}/name", name="Us")
    assert keeper.post(f"{group}/keeping", keep=0).status == 303

    tend(keeper, group)

    clock.move(days=30, seconds=1)
    assert statuses(keeper, group, game) == [200, 404]
    clock.move(days=153)
    assert keeper.get(group).status == 404


@pytest.mark.both_databases
def test_every_sheet_stays_three_years_after_the_groups_last_entry(app, keeper, clock):
    group, first = kept_evening(keeper)
    clock.move(days=1000)
    _, last = left_open(keeper, group=id_in(group), preset="uno")
    clock.move(days=10)
    keeper.write(last, score=[1, 2])

    clock.move(days=1096, seconds=-1)
    assert purge(app) == (0, 0)
    assert statuses(keeper, group, first, last, f"{first}/board?shown=0") == [200] * 4

    clock.move(seconds=2)
    assert statuses(keeper, group, first, last, f"{first}/board?shown=0") == [404] * 4
    assert purge(app) == (2, 1)


def test_pages_give_the_later_date(keeper, guest, clock):
    clock.move(seconds=4 * 3600)  # noon in Greenwich, on 15 January 2027
    group, game = kept_evening(keeper)

    for path in (f"{game}/more", group, f"{group}/keeping"):
        assert "January 15, 2030" in words(guest.get(path).soup), path
    assert "for 3 years" in words(guest.get("/privacy").soup)
    assert not guest.get(f"{group}/keeping").soup.select("[name=keep]")


def test_an_old_kept_sheet_leads_to_the_next_game(keeper, clock):
    _, game = kept_evening(keeper)
    clock.move(days=400)
    later = keeper.start(*GAME, group=id_in(group_of(keeper, game)))

    assert keeper.post(f"{game}/next").location == later


def test_the_groups_page_opens_old_sheets_but_calls_none_in_progress(keeper, clock):
    group, finished = kept_evening(keeper)
    _, unfinished = left_open(keeper, group=id_in(group), preset="uno")
    clock.move(days=400)

    offered = links(keeper.get(group))
    assert finished in offered
    assert unfinished not in offered


@pytest.mark.both_databases
def test_stopping_warns_of_the_sheets_that_would_go(app, keeper, clock):
    group, game = kept_evening(keeper)
    clock.move(days=31)

    refused = keeper.post(f"{group}/keeping", keep=0)
    assert (refused.status, keeper.get(game).status) == (422, 200)
    assert "1 older sheet would" in words(refused.soup)

    for _ in range(2):
        assert keeper.post(f"{group}/keeping", keep=0, confirm=1).status == 303
    assert statuses(keeper, game, group) == [404, 200]
    assert purge(app) == (1, 0)


def test_stopping_warns_when_the_history_would_go(keeper, clock):
    group, _ = kept_evening(keeper)
    assert keeper.post(f"{group}/keeping", keep=0).status == 303
    keeper.post(f"{group}/keeping", keep=1)
    clock.move(days=184)

    assert "whole group" in words(keeper.post(f"{group}/keeping", keep=0).soup)
    assert keeper.post(f"{group}/keeping", keep=0, confirm=1).location == "/"
    assert keeper.get(group).status == 404


def test_a_low_cap_never_shortens_the_history(make_app, database_url, clock):
    app = make_app(keep_days=90)
    creator = Phone(app)
    group, game = kept_evening(creator)
    assert "for 90 days" in words(creator.get("/privacy").soup)

    clock.move(days=89)
    assert purge(app) == (0, 0)
    clock.move(days=2)
    assert (statuses(creator, game, group), purge(app)) == ([404, 200], (1, 0))


@pytest.mark.both_databases
def test_a_host_can_withdraw_the_choice(make_app, database_url, keeper, clock):
    group, game = kept_evening(keeper)
    keeper.target = app = make_app(
        database_url=database_url,
        keep_days=Settings.from_environment({"YAMS_KEEP_DAYS": "0"}).keep_days,
    )
    clock.move(days=31)

    assert keeper.post(f"{group}/keeping", keep=1).status == 422
    assert "choose to keep" not in keeper.get("/privacy").text
    assert (keeper.get(game).status, purge(app)) == (404, (1, 0))


@pytest.mark.both_databases
def test_a_game_that_nobody_closed_leaves_its_result_on_its_own_day(app, keeper, clock):
    group, game = left_open(keeper, zone="UTC")
    clock.move(days=3)
    keeper.write(game, score=[30, 11], round=1)
    clock.move(days=31)

    assert purge(app) == (1, 0)

    assert standings(keeper, group) == {"Ann": (1, 1), "Bob": (0, 1)}
    with app.app_context():
        result = db.session.query(Result).one()
        assert (result.day, result.cut_short) == (date(2027, 1, 15), False)
    clock.move(days=153)
    assert keeper.get(group).status == 404


def test_only_a_game_that_ends_at_will_leaves_one(app, keeper, clock):
    unfinished, _ = left_open(keeper, preset="uno")
    played_on, game = left_open(keeper, target=20)
    keeper.do(game, "reopen")
    emptied, game = left_open(keeper)
    keeper.do(game, "undo")
    game = keeper.start("Ann", "Bob", "Cy", game="tarot")
    keeper.write(game, taker=0, contract="garde", oudlers=2, points=49)
    tarot = group_of(keeper, game)
    clock.move(days=31)

    assert purge(app) == (4, 0)

    groups = (unfinished, played_on, emptied, tarot)
    assert [len(standings(keeper, group)) for group in groups] == [0, 2, 0, 3]


def test_a_kept_group_does_not_wait_years_for_that_result(app, keeper, clock):
    group, game = left_open(keeper)
    keeper.post(f"{group}/keeping", keep=1)
    for winner in ("Ann", "Bob"):
        clock.move(days=31)
        assert purge(app) == (0, 0)
        assert standings(keeper, group)[winner] == (1, 1)
        keeper.do(game, "reopen")
        keeper.write(game, score=[0, 50])


@pytest.mark.both_databases
def test_an_expired_link_leads_to_its_group_for_as_long_as_that_exists(app, keeper, guest, clock):
    group, game = evening(keeper, {"Zebulon": 0, "Bob": 9})
    keeper.post(f"{group}/name", name="Zebulon’s")
    keeper.post(f"{group}/keeping", keep=0)

    for days, leads in ((31, True), (153, False)):
        clock.move(days=days)
        for _ in ("before the purge", "after it"):
            for page in (guest.get(game), guest.get(f"{game}/table"), guest.post(f"{game}/next")):
                assert (page.status, group in links(page)) == (404, leads)
                assert "Zebulon" not in page.text
            purge(app)


def test_a_game_deleted_by_hand_leads_nowhere(keeper):
    group, game = evening(keeper, GAME)

    assert keeper.post(f"{game}/delete").location == group

    page = keeper.get(game)
    assert (page.status, id_in(group) in page.text) == (404, False)


@pytest.mark.both_databases
def test_joined_groups_stay_kept_and_their_expired_links_follow(app, keeper, clock):
    old, expired = evening(keeper, GAME)
    clock.move(days=31)
    purge(app)
    keeper.post(f"{old}/keeping", keep=1)
    game = play_short(keeper, GAME, group=id_in(old))
    clock.move(days=31)
    new, _ = evening(keeper, GAME)

    assert "would expire" in keeper.post(f"{game}/move", into=id_in(new)).refusal
    assert keeper.post(f"{old}/join", into=id_in(new)).location == new

    assert (purge(app), keeper.get(game).status) == ((0, 0), 200)
    assert new in links(keeper.get(expired))


def test_the_page_of_an_expired_game_is_translated(keeper, clock):
    game = keeper.start("Ann")
    clock.move(days=31)

    assert "a expiré" in keeper.get(game, {"Accept-Language": "fr"}).refusal
