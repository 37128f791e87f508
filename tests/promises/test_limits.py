"""Each limit lets its last value in, and refuses the next with a message that names it."""

import http.client

import pytest

from tests.support.games import group_of, standings
from tests.support.groups import id_in
from tests.support.phone import Phone
from yams.models import Game, LogLine, db, transaction


def players(count):
    return [f"Player {number}" for number in range(count)]


def assert_refused(reply, words, status=422):
    assert reply.status == status
    assert words in reply.refusal


@pytest.mark.parametrize(
    ("kind", "fewest", "most"), [("yams", 1, 12), ("skyjo", 2, 8), ("tarot", 3, 7)]
)
def test_players(keeper, kind, fewest, most):
    words = f"{fewest} to {most} players"
    for count in (fewest - 1, most + 1):
        assert_refused(keeper.post("/games", game=kind, name=players(count)), words)
    full = keeper.start(*players(most), game=kind)
    assert_refused(keeper.send(full, "players", name="Inès"), words)
    small = keeper.start(*players(fewest), game=kind)
    assert_refused(keeper.send(small, "players/0/leave"), words)


def test_seats_with_those_who_left(keeper):
    game = keeper.start(*players(12))
    keeper.do(game, "players/0/leave")
    assert_refused(keeper.send(game, "players", name="Inès"), "12 players")


@pytest.mark.parametrize("letter", ["a", "李", "👩‍👩‍👧‍👦"])
def test_a_name(keeper, letter):
    game = keeper.start(letter * 24)
    assert_refused(keeper.post("/games", name=letter * 25), "24 characters")
    for path in ("players", "players/0"):
        assert_refused(keeper.send(game, path, name=letter * 25), "24 characters")
        assert_refused(keeper.send(game, path, name="\u200b"), "1 to 24 characters")


def test_typed_points(keeper):
    game = keeper.start("Grace")
    for points in (-1, 1000):
        assert_refused(
            keeper.send(game, "entries", seat=0, box="chance", points=points), "0 to 999"
        )
    assert keeper.write(game, seat=0, box="chance", points=999).totals == [999]


def test_changes_in_one_game(app, keeper):
    path = keeper.start("Grace")
    renaming = {"action": "rename", "data": {"seat": 0, "name": "Grace", "was": "Grace"}, "at": 0}
    with app.app_context(), transaction():
        game = Game.find(id_in(path), lock=True)
        lines = [
            renaming | {"game_id": game.id, "number": n, "key": str(n)} for n in range(1, 5000)
        ]
        db.session.execute(LogLine.__table__.insert(), lines)
        game.version = game.length = len(lines)
    assert keeper.write(path, key="last", seat=0, box="ones", choice=1).version == 5000
    assert_refused(keeper.send(path, "undo"), "5000 changes")
    assert keeper.write(path, key="last").version == 5000
    assert_refused(keeper.send(path, "entries", seat=0, box="twos", choice=1), "can still end it")
    assert "can still end it" in keeper.get(path).soup.select_one("#full").get_text()
    assert keeper.do(path, "end").over
    assert standings(keeper, group_of(keeper, path)).keys() == {"Grace"}
    assert not keeper.get(path).soup.select("#full, [hx-post$=reopen]")
    for again in ("undo", "reopen"):
        assert_refused(keeper.send(path, again), "5000 changes. Start a new one")
    assert_refused(keeper.send(path, "end", after="last"), "This game is over")
    assert keeper.board(path).version == 5001


def test_a_request_body(server):
    phone, form = Phone(server.url), "name=Grace&padding="
    assert phone.request("POST", "/games", form.ljust(16 * 1024, "x")).status == 303
    too_large = form.ljust(16 * 1024 + 1, "x").encode()
    assert_refused(phone.request("POST", "/games", too_large), "16 KB", 413)
    assert_refused(phone.request("POST", "/games", iter([too_large])), "16 KB", 413)


def test_a_huge_body_is_refused_before_it_is_sent(server):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=20)
    connection.request("POST", "/games", headers={"Content-Length": str(10**9)})
    assert connection.getresponse().status == 413
    connection.close()
