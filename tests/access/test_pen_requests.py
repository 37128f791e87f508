"""Asking for the pen."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.phone import HTMX, Phone

ENTRY = {"seat": 0, "box": "fours", "choice": 3}


@pytest.fixture
def game(keeper, clock):
    return keeper.start("Ann", "Bob", everyone=1)


def ask(phone, game, name="Bob"):
    return phone.post(f"{game}/pen/ask", name=name)


def shown(phone, game):
    """The words and the number of the request that this phone is shown, or None."""
    soup = phone.get(f"{game}/pen/request", HTMX).soup
    return soup.input and (soup.p.get_text(), soup.input["value"])


def answer(keeper, game, verb, number=None):
    return keeper.post(f"{game}/pen/{verb}", HTMX, request=number or shown(keeper, game)[1])


@pytest.mark.both_databases
def test_yes_moves_the_pen_which_can_be_taken_back(keeper, guest, game):
    assert ask(guest, game).location == ask(guest, game).location == game
    assert shown(keeper, game) == ("Bob asks for the pen.", "1")
    assert shown(guest, game) is None
    assert "You asked for the pen" in guest.get(game).text

    assert answer(keeper, game, "grant").board.role == "spectator"
    assert shown(guest, game) is None
    assert guest.write(game, **ENTRY).role == "scorekeeper"

    keeper.post(f"{game}/pen/back")
    assert answer(keeper, game, "grant", 1).status == 409


def test_a_request_and_a_no_make_no_entry_stale(keeper, guest, game):
    ask(guest, game)
    assert "pen-request" in keeper.get(f"{game}/board").text
    assert "pen-request" not in answer(keeper, game, "refuse").text
    assert answer(keeper, game, "refuse", 1).status == 200
    assert "keeps the pen for now" in guest.get(f"{game}/pen/back").text
    assert keeper.write(game, version=0, **ENTRY).totals == [12, 0]


@pytest.mark.parametrize("refused", [True, False])
def test_a_phone_that_asked_in_vain_waits(keeper, guest, game, clock, refused):
    ask(guest, game)
    if refused:
        answer(keeper, game, "refuse")
    else:
        assert answer(keeper, game, "seen").status == 204
        clock.move(seconds=120)
        assert "did not answer" in guest.get(game).text
    assert shown(keeper, game) is None
    clock.move(seconds=599)
    assert "pen-asked" not in guest.get(game).text
    assert ask(guest, game).status == guest.get(f"{game}/pen/ask").status == 429
    assert ask(guest, game).headers["Retry-After"] == "1"
    clock.move(seconds=1)
    assert ask(guest, game).status == 303


def test_fresh_cookies_wait_longer_each_time(app, keeper, game, clock):
    heard = []
    for minute in range(90):
        if ask(Phone(app), game).status == 303:
            heard.append(minute)
            answer(keeper, game, "refuse")
        clock.move(seconds=60)
    assert heard == [0, 1, 6, 21, 81]


def test_an_answer_never_goes_to_a_newer_request(app, keeper, guest, game, clock):
    ask(guest, game)
    _, old = shown(keeper, game)
    clock.move(seconds=180)
    assert answer(keeper, game, "grant", old).status == 409
    ask(Phone(app), game, "Zoé")
    assert answer(keeper, game, "grant", old).status == 409
    assert answer(keeper, game, "refuse", old).board.role == "scorekeeper"
    assert shown(keeper, game)[0] == "Zoé asks for the pen."


def test_a_seat_names_its_holder_and_nobody_else(app, keeper, guest, game):
    guest.post(f"{game}/players/1/claim")
    other = Phone(app)
    assert [one["value"] for one in other.get(f"{game}/pen/ask").soup.select(".menu *[value]")] == [
        "Ann"
    ]
    assert [ask(other, game, name).status for name in ("BOB", " ", "x" * 25)] == [422] * 3
    ask(guest, game, "Ann")
    assert shown(keeper, game)[0] == "Bob asks for the pen."


def test_a_typed_name_stays_text_and_the_end_closes_the_request(keeper, guest, game):
    ask(guest, game, "<b>Zoé</b>")
    assert shown(keeper, game)[0] == "<b>Zoé</b> asks for the pen."
    keeper.do(game, "end")
    assert answer(keeper, game, "grant", 1).status == 409
    assert ask(guest, game).status == 422


@pytest.mark.both_databases
def test_one_of_several_requests_at_once_is_heard(app, game):
    with ThreadPoolExecutor(4) as pool:
        statuses = pool.map(lambda name: ask(Phone(app), game, name).status, "WXYZ")
    assert sorted(statuses) == [303, 409, 409, 409]
