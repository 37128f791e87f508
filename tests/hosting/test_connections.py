"""A server whose PostgreSQL database takes no more connections."""

import sys
from contextlib import ExitStack, contextmanager
from itertools import pairwise
from types import SimpleNamespace

import psycopg
import pytest
from sqlalchemy import func, select
from websocket import ABNF

from tests.hosting.support import ENTRY, log_lines
from tests.support import postgres
from tests.support.phone import Board, Phone
from tests.support.server import Server, wait_until
from yams.models import db

QUICK_HEARTBEATS = (
    sys.executable,
    "-c",
    "from gevent import monkey; monkey.patch_all(); from yams.play.live import hub; "
    "hub.HEARTBEAT = 0.05; from yams.hosting.cli import main; main()",
)
LISTENER = "query LIKE 'LISTEN%%'"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with ExitStack() as stack:
        url = stack.enter_context(postgres.scratch_database())
        name = url.rpartition("/")[2]
        admin = stack.enter_context(psycopg.connect(postgres.SERVER, autocommit=True))
        settings = {"YAMS_DATABASE_URL": url, "PGAPPNAME": "served"}
        server = Server(tmp_path_factory.mktemp("served"), command=QUICK_HEARTBEATS, **settings)
        stack.enter_context(server)

        def connections(what, which):
            served = "datname = %s AND application_name = 'served'"
            query = f"SELECT {what} FROM pg_stat_activity WHERE {served} AND {which}"
            return admin.execute(query, [name]).fetchall()

        @contextmanager
        def without(which):
            """Ends these connections of the server, and refuses new ones."""
            wait_until(lambda: connections("pid", LISTENER))
            admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
            try:
                assert connections("pg_terminate_backend(pid, 5000)", which)
                yield
            finally:
                admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")

        yield SimpleNamespace(server=server, url=url, without=without)


@pytest.fixture
def table(site, make_app):
    """A scorekeeper on another process, and a viewer on the server."""
    keeper = Phone(make_app(database_url=site.url))
    game = keeper.start("Grace", "Liam")
    with Phone(site.server.url).watch(game) as socket:
        assert next_board(socket).version == 0
        yield keeper, game, socket


def next_frames(socket):
    """Pings keep a socket from timing out, so the frames are counted."""
    return (socket.connection.recv_frame() for _ in range(500))


def next_opcodes(socket):
    return (frame.opcode for frame in next_frames(socket))


def next_texts(socket):
    return (
        frame.data.decode() for frame in next_frames(socket) if frame.opcode == ABNF.OPCODE_TEXT
    )


def next_board(socket):
    return Board.of(next(text for text in next_texts(socket) if not text.startswith("{")))


def logged(site, words):
    return sum(words in line for line in log_lines(site.server))


def test_without_a_listener_viewers_still_follow_entries_and_deletions(site, table):
    keeper, game, socket = table
    site.server.log.write_text("")
    with site.without(LISTENER):
        for seat, totals in enumerate([[12, 0], [12, 12]]):
            keeper.write(game, **ENTRY | {"seat": seat})
            assert next_board(socket).totals == totals
        assert keeper.post(f"{game}/delete").status == 303
        assert ABNF.OPCODE_CLOSE in next_opcodes(socket)
    wait_until(lambda: logged(site, "notifications are back"))
    assert logged(site, "lost the database's notifications") == 1


@pytest.mark.parametrize("lost", ["true", f"NOT {LISTENER}"], ids=["all", "all but the listener"])
def test_a_process_that_cannot_read_sends_no_heartbeat_until_it_has_caught_up(site, table, lost):
    keeper, game, socket = table
    with site.without(lost):
        keeper.write(game, **ENTRY)
        # A ping otherwise comes after five heartbeats.
        assert (ABNF.OPCODE_PING, ABNF.OPCODE_PING) in pairwise(next_opcodes(socket))
    assert next_board(socket).totals == [12, 0]
    assert next(next_texts(socket)) == '{"version": 1}'


def test_a_connection_that_is_lost_once_the_answer_is_ready_does_not_spoil_it(
    make_app, shared_postgres
):
    app = make_app(database_url=shared_postgres)

    @app.after_request
    def lose_the_connection(response):
        backend = db.session.scalar(select(func.pg_backend_pid()))
        with psycopg.connect(shared_postgres, autocommit=True) as admin:
            admin.execute("SELECT pg_terminate_backend(%s, 5000)", [backend])
        return response

    assert [Phone(app).get("/health").status for _ in range(2)] == [200, 200]
    with app.app_context():
        assert db.engine.pool.checkedout() == 0
