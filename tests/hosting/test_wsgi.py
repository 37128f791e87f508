"""`wsgi.app` under each server that a host or a developer may start."""

import os
import re
import signal
import subprocess
import sys
from contextlib import ExitStack

import psycopg
import pytest
from websocket import WebSocketBadStatusException

from tests.hosting.support import ENTRY, same_device
from tests.support.phone import Phone
from tests.support.server import ROOT, Hosted, Server, clean_environment, wait_until
from yams.play.live.hub import RESTARTING

WAYS = {
    "gevent": ["gunicorn", "--worker-class", "gevent"],
    "gevent-preload": ["gunicorn", "--worker-class", "gevent", "--preload"],
    "gthread": ["gunicorn", "--threads", "4"],
    "gthread-preload": ["gunicorn", "--threads", "4", "--preload"],
    "flask": ["flask"],
    "flask-debug": ["flask", "--debug"],
}


@pytest.mark.parametrize("way", WAYS)
def test_each_server_is_live_and_holds_the_lock(way, yams, tmp_path):
    with Hosted(tmp_path, *WAYS[way]) as server:
        keeper = Phone(server.url)
        game = keeper.start("Grace", "Liam")
        with keeper.watch(game) as viewer:
            keeper.write(game, **ENTRY)
            assert viewer.board_at(1).totals == [12, 0]
            assert "purges by itself" in yams("purge", YAMS_DATA=server.data).output
            if WAYS[way][0] == "gunicorn":
                server.process.terminate()
                assert viewer.close_code() == RESTARTING
                assert server.process.wait(20) == 0
    log = server.log.read_text()
    assert "Traceback" not in log
    assert "Warning" not in log
    assert (game in log) == (way == "flask-debug")


@pytest.mark.parametrize("way", ["gevent-preload", "gthread-preload", "flask-debug"])
def test_each_serving_process_hears_the_others_once(way, make_app, new_postgres, tmp_path):
    workers = ["--workers", "2"] if WAYS[way][0] == "gunicorn" else []
    listening = (
        "SELECT count(*) FROM pg_stat_activity "
        "WHERE datname = current_database() AND query LIKE 'LISTEN%'"
    )
    with (
        Hosted(tmp_path, *WAYS[way], *workers, YAMS_DATABASE_URL=new_postgres) as server,
        psycopg.connect(new_postgres, autocommit=True) as admin,
    ):
        processes = 2 if workers else 1
        wait_until(lambda: admin.execute(listening).fetchone() == (processes,))
        keeper = Phone(make_app(database_url=new_postgres))
        game = keeper.start("Grace", "Liam")
        # The timeout is shorter than the interval at which versions are compared anyway.
        with Phone(server.url, timeout=5).watch(game) as viewer:
            assert viewer.next_board().version == 0
            keeper.write(game, **ENTRY)
            assert viewer.board_at(1).totals == [12, 0]
            same_device(keeper, server.url).write(game, **ENTRY | {"seat": 1})
            assert viewer.board_at(2).totals == [12, 12]
        assert admin.execute(listening).fetchone() == (processes,)


def run_to_its_end(server):
    """For a server that must stop by itself. Returns its log."""
    server.launch()
    try:
        assert server.process.wait(60) != 0
    finally:
        server.kill()
    assert "Traceback" not in server.log.read_text()
    return server.log.read_text()


@pytest.mark.parametrize("way", ["gevent", "gevent-preload"])
def test_a_second_worker_on_sqlite_stops_gunicorn(way, tmp_path):
    # Without a timeout, only the worker's own exit can wake the master.
    log = run_to_its_end(Hosted(tmp_path, *WAYS[way], "--workers", "2", "--timeout", "0"))
    assert "With SQLite there can be only one worker." in log


def test_a_preloading_master_replaces_a_worker_that_died(tmp_path):
    with Hosted(tmp_path, *WAYS["gevent-preload"], "--timeout", "0") as server:
        [worker] = re.findall(r"Booting worker with pid: (\d+)", server.log.read_text())
        os.kill(int(worker), signal.SIGKILL)
        wait_until(lambda: server.log.read_text().count("Booting worker") == 2)
        assert Phone(server.url).post("/games", name="Grace").status == 303


def test_a_wrong_setting_stops_gunicorn(tmp_path):
    log = run_to_its_end(Hosted(tmp_path, *WAYS["gevent"], YAMS_GAME_DAYS="soon"))
    assert "yams: YAMS_GAME_DAYS" in log


def test_a_newer_release_does_not_migrate_under_a_running_server(server, tmp_path):
    newer = "from yams.models.storage import schema; schema.FORMAT += 1"
    flask = Hosted(tmp_path, "flask", prelude=newer, YAMS_DATA=str(server.data))
    assert "Another Yams is running" in run_to_its_end(flask)


def test_flask_routes_works_beside_a_server(server):
    done = subprocess.run(
        [sys.executable, "-m", "flask", "routes"],
        cwd=ROOT,
        env=clean_environment(YAMS_DATA=str(server.data)),
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert "/g/<token:game_id>/live" in done.stdout


def test_flask_run_serves_nothing_until_the_other_server_has_stopped(tmp_path):
    flask = Hosted(tmp_path / "flask", "flask", YAMS_DATA=str(tmp_path / "data"))
    with Server(tmp_path) as first, ExitStack() as stack:
        flask.launch()
        stack.callback(flask.stop)
        wait_until(lambda: "Running on" in flask.log.read_text(), timeout=60)
        refused = Phone(flask.url).post("/games", name="Grace")
        assert (refused.status, "only one worker" in refused.text) == (503, True)
        assert "Another Yams is running" in flask.log.read_text()
        first.stop()
        assert Phone(flask.url).post("/games", name="Grace").status == 303


@pytest.mark.parametrize(("threads", "viewers"), [(1, 0), (4, 3)])
def test_viewers_never_take_the_last_thread(threads, viewers, tmp_path):
    with Hosted(tmp_path, "gunicorn", "--threads", str(threads)) as server, ExitStack() as stack:
        keeper = Phone(server.url)
        game = keeper.start("Grace", "Liam")
        for _ in range(viewers):
            stack.enter_context(keeper.watch(game)).next_board()
        with pytest.raises(WebSocketBadStatusException) as refused:
            keeper.watch(game)
        assert refused.value.status_code == 429
        assert refused.value.resp_headers["retry-after"] == "60"
        assert keeper.write(game, **ENTRY).totals == [12, 0]
