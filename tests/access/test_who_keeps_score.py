"""Guests are told who keeps score, by name only where that person gave it."""

import pytest

from tests.support.games import group_of
from tests.support.phone import Phone
from tests.support.reading import attributes, texts

UNKNOWN = "Another phone keeps score"


def told(guest, game):
    [line] = texts(guest.get(f"{game}/board"), "#watching small")
    return line


def test_the_scorekeeper_says_who_they_are_and_takes_it_back(keeper, guest):
    game = keeper.start("Grace", "<b>Liam")
    assert told(guest, game) == UNKNOWN
    for seat, line in ((0, "Grace keeps score"), (1, "<b>Liam keeps score"), ("", UNKNOWN)):
        assert keeper.post(f"{game}/pen/name", seat=seat).status == 303
        assert told(guest, game) == line
    assert keeper.post(f"{game}/pen/name", seat=2).status == 422


def test_the_name_follows_a_correction_the_pen_and_the_next_game(app, keeper, guest):
    game = keeper.start("Grase", "Liam")
    keeper.post(f"{game}/pen/name", seat=0)
    keeper.do(game, "players/0", name="Grace")
    assert told(guest, game) == "Grace keeps score"
    Phone(app).take_pen_from(keeper, game)
    assert told(guest, game) == UNKNOWN
    keeper.post(f"{game}/pen/back")
    assert told(guest, game) == "Grace keeps score"
    keeper.do(game, "end")
    following = keeper.post(f"{game}/next", name=["Liam", "Grace"]).location
    assert told(guest, following) == "Grace keeps score"


def test_someone_who_asked_for_the_pen_is_named_until_it_moves_on(app, keeper, guest):
    game, mamie = keeper.start("Grace", "Liam"), Phone(app)
    mamie.post(f"{game}/pen/ask", name="Mamie")
    keeper.post(f"{game}/pen/grant", request=keeper.board(game).version)
    assert told(guest, game) == "Mamie keeps score"
    keeper.post(f"{game}/pen/back")
    assert told(guest, game) == UNKNOWN


def test_one_seat_names_the_scorekeeper_and_two_do_not(keeper, guest):
    game = keeper.start("Grace", "Liam", everyone=1)
    keeper.post(f"{game}/players/1/claim")
    assert told(guest, game) == "Liam keeps score"
    keeper.post(f"{game}/players/0/claim")
    assert told(guest, game) == UNKNOWN


def test_whoever_takes_a_group_over_does_not_inherit_the_name(app, keeper, guest):
    game = keeper.start("Grace", "Liam")
    keeper.post(f"{game}/pen/name", seat=0)
    Phone(app).post(keeper.post(f"{group_of(keeper, game)}/recovery").link("recover"))
    assert told(guest, game) == UNKNOWN


def test_each_person_is_offered_only_what_they_can_do(app, keeper, guest):
    game, liam = keeper.start("Grace", "Liam"), Phone(app)
    liam.take_pen_from(keeper, game)
    offered = [
        texts(phone.get(f"{game}/seats"), "#seat-list :is(a, button)")
        for phone in (liam, keeper, guest)
    ]
    assert offered == [
        ["Hand over the pen", "Let everyone write"],
        ["Take the pen back", "Hand over the pen"],
        ["Ask for the pen"],
    ]


def test_a_contract_is_mentioned_only_where_players_do_not_write_by_turn(keeper):
    yams, tarot = (keeper.start("Ann", "Bob", "Cy", game=kind) for kind in ("yams", "tarot"))
    assert "contract" not in keeper.get(f"{yams}/seats").text
    assert "contract" in keeper.get(f"{tarot}/seats").text


@pytest.mark.parametrize("path", ["/transfer", "{group}/recovery", "{game}/pen/link"])
def test_a_secret_link_is_framed_and_only_the_pens_can_be_sent(keeper, path):
    game = keeper.start("Grace")
    page = keeper.post(path.format(game=game, group=group_of(keeper, game)))
    assert len(attributes(page, ".secret input[readonly]", "value")) == 1
    senders = page.soup.select("[href*='wa.me'], [href^='sms:'], [data-share]")
    assert len(senders) == (3 if "pen" in path else 0)
    assert not keeper.get(f"{game}/invite").soup.select(".secret")
