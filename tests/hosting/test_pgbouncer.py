"""Yams behind a connection pooler."""

from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from tests.hosting.support import ENTRY, log_lines, same_device
from tests.support import pgbouncer, postgres
from tests.support.phone import Phone
from tests.support.server import Server, wait_until
from yams.models.storage.locks import sole_purger
from yams.play.live import listener


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A server that migrates an empty database through a pooler in transaction mode."""
    with ExitStack() as stack:
        direct = stack.enter_context(postgres.scratch_database())
        url = stack.enter_context(pgbouncer.pooled(direct, "transaction"))
        settings = {"YAMS_DATABASE_URL": url, "YAMS_RATE_LIMIT": "off"}
        server = stack.enter_context(Server(tmp_path_factory.mktemp("pooled"), **settings))
        yield SimpleNamespace(server=server, url=url, direct=direct)


def test_every_write_of_several_processes_is_stored_at_the_first_try(site, make_app):
    keeper = Phone(site.server.url)
    game = keeper.start("Grace", "Liam")
    phones = [keeper, same_device(keeper, make_app(database_url=site.url))]
    keeper.write(game, **ENTRY)
    for version in range(1, 31):
        entry = ENTRY | {"choice": version % 2, "replace": 1, "version": version}
        assert phones[version % 2].write(game, **entry).version == version + 1


def test_viewers_follow_another_process_and_the_log_says_how(site, make_app):
    [warning] = wait_until(lambda: log_lines(site.server))
    assert "pooler carries no notifications" in warning
    keeper = Phone(make_app(database_url=site.url))
    game = keeper.start("Grace", "Liam")
    with Phone(site.server.url).watch(game) as socket:
        assert socket.next_board().version == 0
        for seat, totals in enumerate([[12, 0], [12, 12]]):
            keeper.write(game, **ENTRY | {"seat": seat})
            assert socket.next_board().totals == totals


def test_one_process_purges_at_a_time_and_then_lets_go(site, make_app):
    one, other = (make_app(database_url=site.url) for _ in range(2))
    for first, second in ((one, other), (other, one)):
        with (
            first.app_context(),
            sole_purger(wait=True) as ours,
            second.app_context(),
            sole_purger(wait=False) as theirs,
        ):
            assert (ours, theirs) == (True, False)


def test_a_backup_and_its_restore_leave_nothing_on_the_pooler(site, yams, new_postgres, tmp_path):
    """A prepared statement stays on the pooler's connection, and its name refuses the next one."""
    Phone(site.server.url).start("Grace")
    Phone(site.server.url).start("Liam")
    file = tmp_path / "saved.db"
    assert "Saved" in yams("backup", file, YAMS_DATABASE_URL=site.url).output
    with pgbouncer.pooled(new_postgres, "transaction") as url:
        assert "Restored" in yams("restore", file, YAMS_DATABASE_URL=url).output
        with listener.connect(url) as connection:
            for _ in range(pgbouncer.POOL_SIZE):
                assert not connection.execute("SELECT name FROM pg_prepared_statements").fetchall()


def test_a_pooler_in_session_mode_is_found_to_carry_notifications(site):
    with pgbouncer.pooled(site.direct, "session") as url, listener.connect(url) as connection:
        assert listener.carries_notifications(connection, url)
