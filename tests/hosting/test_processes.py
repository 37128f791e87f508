"""Two servers on one PostgreSQL database, the second with two workers."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import psycopg
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.hosting.support import ENTRY, go_on, log_lines, same_device, writing
from tests.support import postgres
from tests.support.phone import Phone
from tests.support.server import Server, wait_until
from yams.models.storage import schema
from yams.play.live.hub import GAME_GONE

HERE = "FROM pg_stat_activity WHERE datname = current_database() AND pid != pg_backend_pid()"


def count(admin, condition):
    return admin.execute(f"SELECT count(*) {HERE} AND {condition}").fetchone()[0]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Both find the database empty, and are let into its first migration at the same moment."""
    with ExitStack() as stack:
        url = stack.enter_context(postgres.scratch_database())
        admin = stack.enter_context(psycopg.connect(url, autocommit=True))
        settings = {"YAMS_DATABASE_URL": url, "YAMS_RATE_LIMIT": "off"}
        one = Server(tmp_path_factory.mktemp("one"), **settings)
        two = Server(
            tmp_path_factory.mktemp("two"), "--workers", "2", YAMS_METRICS="on", **settings
        )
        admin.execute("SELECT pg_advisory_lock(%s)", [schema.MIGRATION_LOCK])
        with ThreadPoolExecutor() as pool:
            starts = [pool.submit(stack.enter_context, server) for server in (one, two)]
            try:
                wait_until(lambda: count(admin, "wait_event = 'advisory'") == 2, timeout=60)
            finally:
                admin.execute("SELECT pg_advisory_unlock_all()")
        for start in starts:
            start.result()
        wait_until(lambda: count(admin, "query LIKE 'LISTEN%'") == 3)
        yield SimpleNamespace(one=one, two=two, admin=admin, first=log_lines(one) + log_lines(two))


def workers_of(server):
    pid = server.process.pid
    return [int(child) for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


@pytest.fixture
def on_each_worker(site):
    """A viewer on each worker of the second server: the other is paused while one accepts."""
    with ExitStack() as stack:

        def watch(phone, game):
            sockets = []
            for paused in workers_of(site.two):
                os.kill(paused, signal.SIGSTOP)
                try:
                    sockets.append(stack.enter_context(phone.watch(game)))
                finally:
                    os.kill(paused, signal.SIGCONT)
            assert len(sockets) == 2
            for socket in sockets:
                socket.connection.settimeout(5)  # sooner than versions are compared anyway
            return sockets

        yield watch


def metric(server, name, **labels):
    families = text_string_to_metric_families(Phone(server.url).get("/metrics").text)
    samples = [sample for family in families for sample in family.samples if sample.name == name]
    return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())


def test_servers_can_start_together_on_an_empty_database(site):
    assert site.first == []
    stored = site.admin.execute("SELECT version_num FROM alembic_version").fetchall()
    assert stored == [(str(schema.FORMAT),)]


def test_a_write_on_one_reaches_the_viewers_on_all(site, on_each_worker):
    keeper = Phone(site.one.url)
    game = keeper.start("Grace", "Liam")
    with Phone(site.one.url).watch(game) as near:
        sockets = [near, *on_each_worker(Phone(site.two.url), game)]
        keeper.write(game, **ENTRY)
        assert [socket.board_at(1).totals for socket in sockets] == [[12, 0]] * 3
        same_device(keeper, site.two.url).write(game, **ENTRY | {"seat": 1})
        assert [socket.board_at(2).totals for socket in sockets] == [[12, 12]] * 3


def test_the_pen_moves_across_processes(site, on_each_worker):
    creator, friend = Phone(site.one.url), Phone(site.two.url)
    game = creator.start("Grace", "Liam")
    friend.start("Someone")  # for a cookie, before the sockets open
    sockets = on_each_worker(friend, game)
    friend.take_pen_from(creator, game)
    assert [socket.board_at(1).role for socket in sockets] == ["scorekeeper"] * 2
    assert creator.send(game, "entries", **ENTRY).status == 403
    creator.post(f"{game}/pen/back")
    assert [socket.board_at(2).role for socket in sockets] == ["spectator"] * 2
    assert friend.send(game, "entries", **ENTRY).status == 403


def test_a_deletion_closes_the_sockets_everywhere(site, on_each_worker):
    creator = Phone(site.one.url)
    game = creator.start("Grace")
    sockets = on_each_worker(Phone(site.two.url), game)
    assert creator.post(f"{game}/delete").status == 303
    assert [socket.close_code() for socket in sockets] == [GAME_GONE] * 2


def test_of_writers_racing_on_several_processes_one_wins(site):
    keeper = Phone(site.one.url)
    game = keeper.start("Grace", "Liam")
    phones = [same_device(keeper, server.url) for server in (site.one, site.two) * 10]
    with ThreadPoolExecutor(20) as pool:
        replies = pool.map(lambda phone: phone.send(game, "entries", version=0, **ENTRY), phones)
    assert sorted(reply.status for reply in replies) == [200] + [409] * 19


def test_viewers_catch_up_with_what_came_while_the_database_was_away(site, on_each_worker):
    keeper = Phone(site.one.url)
    game, deleted = keeper.start("Grace", "Liam"), keeper.start("Zoe")
    sockets, doomed = (on_each_worker(Phone(site.two.url), each) for each in (game, deleted))
    wait_until(lambda: count(site.admin, "state != 'idle'") == 0)  # the handshakes are over
    deaf = workers_of(site.two)
    try:
        for pid in deaf:  # so that they cannot listen again before the notifications are gone
            os.kill(pid, signal.SIGSTOP)
        site.admin.execute(f"SELECT pg_terminate_backend(pid, 5000) {HERE}")
        keeper.write(game, **ENTRY)
        assert keeper.post(f"{deleted}/delete").status == 303
    finally:
        for pid in deaf:
            os.kill(pid, signal.SIGCONT)
    assert [socket.board_at(1).totals for socket in sockets] == [[12, 0]] * 2
    assert [socket.close_code() for socket in doomed] == [GAME_GONE] * 2
    keeper.write(game, **ENTRY | {"seat": 1})
    assert [socket.board_at(2).totals for socket in sockets] == [[12, 12]] * 2


def test_cut_connections_lose_and_double_nothing(site):
    with writing(site.two.url) as writers:
        for _ in range(3):
            site.admin.execute(f"SELECT pg_terminate_backend(pid) {HERE}")
            go_on(writers)
    for writer in writers:
        assert Phone(site.one.url).board(writer.game).version == writer.version
    assert "Traceback" not in site.two.log.read_text()


def test_metrics_add_up_the_workers_and_forget_the_viewers_of_a_dead_one(site, on_each_worker):
    game = Phone(site.one.url).start("Grace")
    wait_until(lambda: metric(site.two, "yams_viewers") == 0)
    before = metric(site.two, "yams_requests_total", status="101")
    on_each_worker(Phone(site.two.url), game)
    wait_until(lambda: metric(site.two, "yams_viewers") == 2)
    assert metric(site.two, "yams_requests_total", status="101") == before + 2

    dead = workers_of(site.two)[0]
    os.kill(dead, signal.SIGKILL)
    wait_until(lambda: len(set(workers_of(site.two)) - {dead}) == 2)
    wait_until(lambda: metric(site.two, "yams_viewers") == 1)
    assert metric(site.two, "yams_requests_total", status="101") == before + 2
