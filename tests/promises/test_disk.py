"""A disk that takes no more gives an honest error, and the game goes on once it recovers."""

import resource
import sys
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest
from sqlalchemy import event

from tests.support import postgres
from tests.support.phone import Phone
from tests.support.server import Server
from yams.models import db

FOURS = {"seat": 0, "box": "fours", "choice": 3}
ONES = {"seat": 1, "box": "ones", "choice": 2, "version": 1, "key": "ones"}


def assert_honest(keeper, game):
    """Several times over, since a page keeps trying."""
    for _ in range(3):
        for reply in (keeper.send(game, "entries", **ONES), keeper.post("/games", name="Inès")):
            assert reply.status == 503
            assert "cannot save right now" in reply.refusal
        assert keeper.get(game).board.totals == [12, 0]


def assert_recovered(keeper, game):
    board = keeper.write(game, **ONES)
    assert (board.version, board.totals) == (2, [12, 2])


def started(target):
    keeper = Phone(target)
    game = keeper.start("Grace", "Liam")
    keeper.write(game, **FOURS)
    return keeper, game


@contextmanager
def full_disk(server):
    """The server's worker can write to no file."""
    pid = server.process.pid
    worker = int(Path(f"/proc/{pid}/task/{pid}/children").read_text())
    usual = resource.prlimit(worker, resource.RLIMIT_FSIZE)
    resource.prlimit(worker, resource.RLIMIT_FSIZE, (0, usual[1]))
    yield
    resource.prlimit(worker, resource.RLIMIT_FSIZE, usual)


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_a_full_disk(tmp_path):
    with Server(tmp_path) as server:
        keeper, game = started(server.url)
        with Phone(server.url).watch(game) as watching:
            assert watching.next_board().version == 1
            with full_disk(server):
                assert_honest(keeper, game)
            keeper.do(game, "players/1", name="Léo")  # not the entry that failed
            assert watching.next_board().totals == [12, 0]
            keeper.write(game, **ONES | {"version": 2})
        server.kill()
        server.start()
        assert keeper.board(game).totals == [12, 2]


def test_a_read_only_disk(app):
    """A connection that was opened on such a disk stays read-only, as these do."""

    def read_only(connection, _record):
        connection.execute("PRAGMA query_only=ON")

    keeper, game = started(app)
    with app.app_context():
        engine = db.engine
    event.listen(engine, "connect", read_only)
    engine.dispose()
    assert_honest(keeper, game)
    event.remove(engine, "connect", read_only)
    keeper.send(game, "entries", **ONES)  # may still meet one of them; the page tries again
    assert_recovered(keeper, game)


def test_a_read_only_postgresql(make_app):
    with postgres.scratch_database() as url, psycopg.connect(url, autocommit=True) as admin:
        app = make_app(database_url=url)
        keeper, game = started(app)
        switch = f"ALTER DATABASE {admin.info.dbname} SET default_transaction_read_only ="
        admin.execute(f"{switch} on")
        with app.app_context():
            db.engine.dispose()
        assert_honest(keeper, game)
        admin.execute(f"{switch} off")
        keeper.send(game, "entries", **ONES)
        assert_recovered(keeper, game)
