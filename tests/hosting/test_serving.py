"""A server's life, under gunicorn and under the plain server that Windows gets."""

import os
import re
import signal
import socket
import subprocess
import sys
from unittest.mock import Mock

import pytest
from gunicorn.workers.ggevent import GeventWorker

from tests.hosting.support import ENTRY, WITHOUT_GUNICORN, failed_start, go_on, log_lines, writing
from tests.support.phone import Phone
from tests.support.server import Server
from yams.hosting.server.workers import Worker
from yams.play.live.hub import RESTARTING

COMMANDS = {"gunicorn": (sys.executable, "-m", "yams"), "plain": WITHOUT_GUNICORN}


@pytest.fixture(params=COMMANDS)
def own_server(request, tmp_path):
    with Server(tmp_path, command=COMMANDS[request.param], YAMS_ACCESS_LOG="on") as running:
        yield running


def test_a_restart_under_load_loses_nothing(own_server):
    with writing(own_server.url) as writers:
        with Phone(own_server.url).watch(writers[0].game) as viewer:
            own_server.process.terminate()
            assert viewer.close_code() == RESTARTING
        assert own_server.process.wait(20) == 0
        own_server.start()
        go_on(writers)
    for writer in writers:
        with Phone(own_server.url).watch(writer.game) as viewer:
            assert viewer.next_board().version == writer.version


def test_an_evening_leaves_plain_logs_and_ctrl_c_leaves_the_database_in_one_file(own_server):
    keeper, friend = Phone(own_server.url), Phone(own_server.url)
    game = keeper.start("Grace", "Liam")
    with friend.watch(game) as viewer:
        keeper.write(game, **ENTRY)
        assert viewer.board_at(1).totals == [12, 0]
        link = friend.take_pen_from(keeper, game)
        for malformed in (f"GET {link} Grace\r\n\r\n", f"GET {link} HTTP/1.1\r\nGrace\r\n\r\n"):
            with socket.create_connection(("127.0.0.1", own_server.port), 20) as client:
                client.sendall(malformed.encode())
                client.recv(100)
        keeper.request("GRACE", f"{game}/nothing?name=Grace")
        with socket.create_connection(("127.0.0.1", own_server.port)):  # idle, as browsers keep
            os.killpg(own_server.process.pid, signal.SIGINT)
            assert own_server.process.wait(20) == 0
        assert viewer.close_code() == RESTARTING

    lines = log_lines(own_server)
    shape = r"[\d-]{10} [\d:,]{12} INFO (GET|POST|OTHER) \S+ \d{3} [\d.]+ms"
    assert [line for line in lines if not re.fullmatch(shape, line)] == []
    assert any("POST /pen/<token:token> 303" in line for line in lines)
    for secret in ("Grace", game[3:], link[5:], keeper.cookie.split("=")[1]):
        assert secret not in own_server.log.read_text()
    left = {path.name for path in own_server.data.iterdir()}
    assert left == {"address.txt", "yams.lock", "yams.sqlite3"}


def test_a_second_server_on_one_data_folder_is_refused(server):
    assert "Another Yams is running" in failed_start(server.data)


def test_a_failure_is_logged_in_one_line_without_its_words():
    script = """
import logging, threading, gevent
from yams.hosting.server import logs
logs.configure()
gevent.spawn(int, "Grace").join()
logging.getLogger("gunicorn.error").error("Error handling request GET %s", "/pen/Grace")
logging.getLogger("library").warning("two\\nlines")
threading.Thread(target=int, args=["Grace"]).start()
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    first, second, third, fourth = done.stderr.splitlines()
    assert "ERROR a background task failed (ValueError" in first
    assert "ERROR a background task failed (ValueError at" in fourth
    assert second.endswith("ERROR Error handling a request")
    assert third.endswith("WARNING two lines")
    assert "Grace" not in done.stderr


def test_a_connection_made_during_the_start_is_not_delayed_by_nagle(monkeypatch):
    monkeypatch.setattr(GeventWorker, "handle", lambda *_: None)
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        socket.create_connection(listener.getsockname()),
        listener.accept()[0] as early,
    ):
        worker = Worker.__new__(Worker)
        worker.connections = Mock()
        worker.handle(listener, early, None)
        assert early.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
