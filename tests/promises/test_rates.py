"""Limits by address fall on the real client, and only on starting games and drawing pictures."""

import pytest

from tests.support.games import play_reference, play_short
from tests.support.phone import Phone
from yams.web.incoming import rates


def behind(app, forwarded):
    return Phone(app, {"X-Forwarded-For": forwarded})


def can_start(phone):
    return phone.post("/games", name="Grace").status == 303


@pytest.fixture
def one_game_an_hour(monkeypatch):
    monkeypatch.setattr(rates, "NEW_GAMES_AN_HOUR", 1)


def test_an_address_starts_so_many_games_an_hour(make_app, monkeypatch):
    monkeypatch.setattr(rates, "NEW_GAMES_AN_HOUR", 3)
    phone = Phone(make_app(rate_limit=True))
    games = [phone.start("Grace") for _ in range(3)]
    phone.do(games[0], "end")
    for path in ("/games", f"{games[0]}/next"):
        reply = phone.post(path, name="Grace")
        assert reply.status == 429
        assert "3 games an hour" in reply.refusal


def test_an_address_fetches_so_many_pictures_a_minute(make_app, monkeypatch):
    monkeypatch.setattr(rates, "PICTURES_A_MINUTE", 1)
    phone = Phone(make_app(rate_limit=True))
    result = phone.get(f"{play_short(phone, {'Grace': 1, 'Liam': 2})}/share").link("r")
    assert phone.get(f"{result}/picture.png").status == 200
    assert "1 pictures a minute" in phone.get(f"{result}/picture.png").refusal


def test_the_window_slides():
    window = rates.SlidingWindow(2, 60)
    waits = [window.take("192.0.2.1", second) for second in (0, 30, 59, 60, 61, 90)]
    assert waits == [0, 0, 1, 0, 29, 0]


def test_several_hits_are_taken_together_or_not_at_all():
    window = rates.SlidingWindow(3, 60)
    asked = [(0, 1), (10, 1), (20, 3), (20, 2), (20, 1), (70, 2), (500, 4)]
    assert [window.take("192.0.2.1", *each) for each in asked] == [0, 0, 50, 40, 0, 0, 60]


@pytest.mark.usefixtures("one_game_an_hour")
class TestAtTheLimit:
    def test_a_party_behind_one_router_plays_on(self, make_app):
        app = make_app(rate_limit=True)
        keeper = Phone(app)
        assert keeper.post("/games", name=["Grace", "grace"]).status == 422  # and costs nothing
        game = play_reference(keeper)
        assert {Phone(app).get(game).status for _ in range(30)} == {200}

    def test_without_a_proxy_the_header_is_not_believed(self, make_app):
        app = make_app(rate_limit=True)
        assert can_start(behind(app, "192.0.2.1"))
        assert not can_start(behind(app, "192.0.2.2"))

    @pytest.mark.parametrize(
        ("proxies", "first", "same", "other"),
        [
            (1, "192.0.2.1", "192.0.2.9, 192.0.2.1", "192.0.2.1, 192.0.2.2"),
            (2, "192.0.2.1, 10.0.0.1", "192.0.2.1, 10.0.0.2", "192.0.2.2, 10.0.0.1"),
            (1, "2001:db8:0:1::1", "2001:db8:0:1::2", "2001:db8:0:2::1"),
            (1, "::ffff:192.0.2.1", "192.0.2.1", "::ffff:192.0.2.2"),
            (1, "192.0.2.1:4000", "192.0.2.1:4001", "192.0.2.2:4000"),
            (1, "[2001:db8:0:1::1]:4000", "2001:db8:0:1::1", "[2001:db8:0:2::1]:4000"),
        ],
    )
    def test_behind_a_proxy_the_real_client_counts(self, make_app, proxies, first, same, other):
        app = make_app(rate_limit=True, trusted_proxies=proxies)
        assert [can_start(behind(app, who)) for who in (first, same, other)] == [True, False, True]

    def test_it_can_be_turned_off(self, make_app):
        phone = Phone(make_app(rate_limit=False))
        assert [can_start(phone), can_start(phone)] == [True, True]
