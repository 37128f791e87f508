"""The link that moves all of a phone's rights and lists."""

import pytest

from tests.support.games import group_of, play_short
from tests.support.groups import evening, id_in, purge
from tests.support.phone import Phone
from tests.support.reading import attributes
from yams.access import rights
from yams.models import Game, tokens, transaction, visits

TOTALS = {"Ann": 1, "Bob": 9}


def link_of(phone, **fields):
    return phone.post("/transfer", **fields).link("transfer")


def device_of(phone):
    return tokens.digest(phone.cookie.split("=")[1].split(".")[0])


def manages(phone, group):
    return phone.get(f"{group}/join").status == 200


@pytest.mark.both_databases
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
    assert new.post(link).location == "/"
    for phone, has in ((keeper, False), (new, True)):
        assert [manages(phone, before), manages(phone, later)] == [has, has]
        assert (phone.board(borrowed).role == "scorekeeper") == has
        assert (phone.get(f"{started}/delete").status == 200) == has
        assert (phone.post(f"{handed_on}/pen/back").status == 303) == has
    assert new.board(own).role == "scorekeeper"
    assert not manages(new, group_of(guest, borrowed))
    assert guest.get(pen_link).status == 404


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


@pytest.mark.both_databases
def test_alice_cannot_use_her_link_again_to_take_bobs_groups(app):
    alice, bob = Phone(app), Phone(app)
    (hers, game), (his, _) = evening(alice, TOTALS), evening(bob, TOTALS)
    link, for_one = link_of(alice), alice.post(f"{hers}/recovery").link("recover")
    friend = Phone(app)
    friend.take_pen_from(alice, game)
    pen_link = alice.post(f"{game}/pen/link").link("pen")

    assert bob.post(link).location == "/"

    assert [alice.post(each).status for each in (link, for_one, pen_link)] == [404] * 3
    assert "used already" in bob.post(link).refusal
    assert [manages(bob, group) for group in (hers, his)] == [True, True]
    assert alice.get(f"{hers}/archive.json").status == 403
    assert friend.board(game).role == "scorekeeper"


@pytest.mark.both_databases
def test_a_pen_link_that_the_old_phone_once_used_is_cancelled(app, keeper, guest):
    game = keeper.start("Ann")
    pen_link = guest.take_pen_from(keeper, game)
    Phone(app).post(pen_link)

    Phone(app).post(link_of(guest))

    assert guest.post(pen_link).status == 404


@pytest.mark.both_databases
def test_a_seat_and_a_membership_move(app, keeper, guest):
    game, new = keeper.start("Ann", "Bob", everyone=1), Phone(app)
    group = group_of(keeper, game)
    guest.post(f"{game}/players/1/claim")
    seen = keeper.board(game).version

    new.post(link_of(guest))

    assert [phone.board(game).role for phone in (guest, new)] == ["spectator", "player"]
    assert [phone.get(f"{group}/new").status for phone in (guest, new)] == [403, 200]
    assert keeper.write(game, version=seen, seat=0, box="ones", choice=1).version == seen + 2


def test_a_new_phone_has_its_cookie_before_it_spends_the_link(app, keeper):
    group, _ = evening(keeper, TOTALS)
    link, new = link_of(keeper), Phone(app)
    new.get(link)
    cookie = new.cookie

    new.post(link)
    new.cookie = cookie  # the reply was lost

    assert manages(new, group)


@pytest.mark.both_databases
def test_the_pens_of_older_sheets_move_with_a_new_version(keeper, guest, monkeypatch):
    monkeypatch.setattr(rights, "MAX_REDRAWN", 1)
    games = [keeper.start("Ann") for _ in range(3)]
    pen_link = keeper.post(f"{games[0]}/pen/link").link("pen")
    guest.post(link_of(keeper))
    assert {(board.role, board.version) for board in map(guest.board, games)} == {
        ("scorekeeper", 1)
    }
    assert keeper.post(pen_link).status == 404


def test_the_link_is_shown_again_and_cancelled_only_on_request(keeper, guest):
    keeper.start("Ann")
    link = link_of(keeper, keep=1)
    assert link_of(keeper) == link
    assert guest.post("/open", link=f"https://yams.test{link}.").location == link
    [salt] = attributes(keeper.post("/transfer", keep=1), "[name=replace]", "value")
    newer = link_of(keeper, replace=salt)
    assert link_of(keeper, replace=salt) == newer != link
    assert guest.post(link).status == 404


@pytest.mark.both_databases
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


@pytest.mark.both_databases
def test_a_creator_is_offered_the_link_once_when_there_is_a_history(keeper, guest):
    group, *_ = evening(keeper, TOTALS, TOTALS)
    assert not reminder(keeper, group) + reminder(keeper, "/")
    play_short(guest.join(keeper, group), TOTALS, group=id_in(group))
    other, *_ = evening(keeper, TOTALS, TOTALS, TOTALS)
    pages = (group, other, "/")
    assert all(reminder(keeper, page) and not reminder(guest, page) for page in pages)
    assert keeper.post(reminder(keeper, group)[0]).status == 204
    assert not any(reminder(keeper, page) for page in pages)


def test_whoever_has_the_link_is_not_offered_it_until_it_is_used(keeper, guest):
    group, *_ = evening(keeper, TOTALS, TOTALS, TOTALS)
    link = link_of(keeper)
    assert not reminder(keeper, group)
    guest.post(link)
    assert reminder(guest, group)
