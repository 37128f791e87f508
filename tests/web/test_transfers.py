"""The link that moves all of a phone's rights and lists."""

import pytest

from tests.support.games import group_of, play_short
from tests.support.groups import evening, id_in, purge
from tests.support.phone import Phone
from tests.support.reading import attributes
from yams.store import Game, tokens, transaction, visits
from yams.store.access import rights

TOTALS = {"Ann": 1, "Bob": 9}
sqlite_only = pytest.mark.sqlite_only


def link_of(phone, **fields):
    return phone.post("/transfer", **fields).link("transfer")


def device_of(phone):
    return tokens.digest(phone.cookie.split("=")[1].split(".")[0])


def manages(phone, group):
    return phone.get(f"{group}/join").status == 200


def test_one_link_moves_every_group_and_pen_even_later_ones(app, keeper, guest):
    before, _ = evening(keeper, TOTALS)
    link = link_of(keeper)
    later, _ = evening(keeper, TOTALS)
    borrowed, handed_on = guest.start("Zoé"), guest.start("Zoé")
    pen_link = keeper.take_pen_from(guest, borrowed)
    keeper.take_pen_from(guest, handed_on)
    Phone(app).take_pen_from(keeper, handed_on)
    started = keeper.start("Max", group=id_in(group_of(guest, borrowed)))
    new = Phone(app)
    own = new.start("Inès")
    assert "Ann" in new.get(link).text
    assert manages(keeper, before)
    for _ in range(2):
        assert new.post(link).location == "/"
    for phone, has in ((keeper, False), (new, True)):
        assert [manages(phone, before), manages(phone, later)] == [has, has]
        assert (phone.board(borrowed).role == "scorekeeper") == has
        assert (phone.get(f"{started}/delete").status == 200) == has
        assert (phone.post(f"{handed_on}/pen/back").status == 303) == has
    assert new.board(own).role == "scorekeeper"
    assert not manages(new, group_of(guest, borrowed))
    assert guest.get(pen_link).status == 404


@sqlite_only
def test_the_lists_move_too_even_those_of_a_spectator(app, keeper, guest):
    watched = keeper.start("Zoé")
    guest.post("/language", language="en")
    with app.app_context(), transaction():
        visits.record(device_of(guest), Game.find(id_in(watched)))
    link = link_of(guest)
    purge(app)
    new = Phone(app)
    new.post(link)
    with app.app_context():
        game = Game.find(id_in(watched))
        assert visits.is_lasting(device_of(new), game)
        assert not visits.is_lasting(device_of(guest), game)


@sqlite_only
def test_the_link_and_the_recovery_links_follow_the_rights(app, keeper):
    group, _ = evening(keeper, TOTALS)
    recovery, link = keeper.post(f"{group}/recovery").link("recover"), link_of(keeper)
    second, third = Phone(app), Phone(app)
    second.post(link)
    third.post(link)
    assert [manages(phone, group) for phone in (keeper, second, third)] == [False, False, True]
    keeper.post(recovery)
    assert [manages(phone, group) for phone in (keeper, third)] == [True, False]


def test_the_pens_of_older_sheets_move_with_a_new_version(keeper, guest, monkeypatch):
    monkeypatch.setattr(rights, "MAX_REDRAWN", 1)
    games = [keeper.start("Ann") for _ in range(3)]
    pen_link = keeper.post(f"{games[0]}/pen/link").link("pen")
    guest.post(link_of(keeper))
    assert {(board.role, board.version) for board in map(guest.board, games)} == {
        ("scorekeeper", 1)
    }
    assert keeper.post(pen_link).status == 404


@sqlite_only
def test_the_link_is_shown_again_and_cancelled_only_on_request(keeper, guest):
    keeper.start("Ann")
    link = link_of(keeper, keep=1)
    assert link_of(keeper) == link
    assert guest.post("/open", link=f"https://yams.test{link}.").location == link
    guest.post(link)
    warning = guest.post("/transfer", keep=1)
    assert "cannot be shown" in warning.text
    [salt] = attributes(warning, "[name=replace]", "value")
    newer = link_of(guest, replace=salt)
    assert link_of(guest, replace=salt) == newer != link
    assert keeper.post(link).status == 404


def test_a_phone_with_nothing_gets_no_link_and_an_old_link_is_purged(app, keeper, guest, clock):
    assert "no game or group" in guest.post("/transfer").refusal
    assert not guest.get("/transfer").soup.select("main form")
    keeper.start("Ann")
    assert ["/transfer" in phone.get("/").text for phone in (keeper, guest)] == [True, False]
    link = link_of(keeper)
    purge(app)
    assert guest.get(link).status == 200
    clock.move(days=400)
    purge(app)
    assert guest.get(link).status == 404


def reminder(phone, path):
    return attributes(phone.get(path), "#transfer-reminder [hx-post]", "hx-post")


def test_a_creator_is_offered_the_link_once_when_there_is_a_history(keeper, guest):
    group, *_ = evening(keeper, TOTALS, TOTALS)
    assert not reminder(keeper, group) + reminder(keeper, "/")
    play_short(guest, TOTALS, group=id_in(group))
    other, *_ = evening(keeper, TOTALS, TOTALS, TOTALS)
    pages = (group, other, "/")
    assert all(reminder(keeper, page) and not reminder(guest, page) for page in pages)
    assert keeper.post(reminder(keeper, group)[0]).status == 204
    assert not any(reminder(keeper, page) for page in pages)


@sqlite_only
def test_whoever_has_the_link_is_not_offered_it(keeper):
    group, *_ = evening(keeper, TOTALS, TOTALS, TOTALS)
    link_of(keeper)
    assert not reminder(keeper, group)
