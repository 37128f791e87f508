"""Strategies of best play, from the first request to the disk and the memory of a server."""

import subprocess
import sys
import threading

import pytest
from filelock import FileLock, Timeout
from msgspec.structs import replace

from tests.support.server import ROOT, wait_until
from yams.coach.jobs import best_play
from yams.coach.jobs.best_play import Strategies, table_for
from yams.coach.solved_files import SolvedFiles
from yams.phrases import TooMany, Unavailable
from yams.pool import Stopped
from yams.rules import Rules

SETS = [Rules(boxes=("five_kind",), five_kind=points) for points in range(50, 80)]
RULES = SETS[0]


class HeldPool:
    """Runs each job in this process, once the test lets it."""

    def __init__(self, held=True):
        self.started, self.go = [], threading.Semaphore(0 if held else 1000)

    def run(self, function, rules):
        self.started.append(rules)
        assert self.go.acquire(timeout=20)
        return function(rules)


def worker(folder, pool):
    tables = Strategies(SolvedFiles(folder))
    tables.pool = pool
    return tables


def ask(tables, rules=RULES):
    return tables.get(rules, lambda: None)


def wait_for(tables, rules=RULES):
    return wait_until(lambda: ask(tables, rules))


def test_a_table_is_made_in_another_process_and_found_after_a_restart(make_app):
    with make_app().test_request_context():
        assert table_for(RULES) is None
        table = wait_until(lambda: table_for(RULES))
        assert table.values.max() == pytest.approx(2.30, abs=0.005)
        assert table_for(RULES) is table
    with make_app().test_request_context():
        assert (table_for(RULES).values == table.values).all()


@pytest.mark.parametrize("harm", [lambda path: path.unlink(), lambda path: path.write_text("x")])
def test_a_damaged_or_missing_table_is_made_again(tmp_path, harm):
    tables = worker(tmp_path, HeldPool(held=False))
    before = wait_for(tables)
    harm(tables.files.path(RULES))
    assert ask(tables) is None
    assert (wait_for(tables).values == before.values).all()
    assert tables.files.read(RULES)


def test_twelve_sets_wait_their_turn(tmp_path):
    pool = HeldPool()
    tables = worker(tmp_path, pool)
    assert [ask(tables, rules) for rules in SETS[:12] * 2] == [None] * 24
    for taken in range(2, 13):
        wait_until(lambda taken=taken: len(pool.started) >= taken)
        assert set(pool.started) == set(SETS[:taken])
        pool.go.release()
    pool.go.release()
    assert [wait_for(tables, rules).rules for rules in SETS[:12]] == SETS[:12]
    assert len(pool.started) == 12


def test_workers_share_two_turns_and_solve_each_set_once(tmp_path, monkeypatch):
    refused = set()

    class WatchedLock(FileLock):
        def acquire(self):
            try:
                return super().acquire()
            except Timeout:
                refused.add(threading.get_ident())
                raise

    monkeypatch.setattr(best_play, "FileLock", WatchedLock)
    pool = HeldPool()
    one, two = worker(tmp_path, pool), worker(tmp_path, pool)
    for rules in SETS[:2]:
        ask(one, rules)
    wait_until(lambda: len(pool.started) == 2)
    refused.clear()
    for rules in SETS[1:3]:
        ask(two, rules)
    wait_until(lambda: len(refused) == 2)
    assert len(pool.started) == 2
    pool.go.release(3)
    for rules in SETS[:3]:
        wait_for(two, rules)
    assert len(pool.started) == 3


def test_one_address_gets_so_many_new_sets_an_hour(make_app, monkeypatch):
    monkeypatch.setattr("yams.web.incoming.rates.NEW_TABLES_AN_HOUR", 2)
    app = make_app(rate_limit=True)
    app.extensions["yams.tables"].pool = HeldPool(held=False)
    with app.test_request_context(environ_base={"REMOTE_ADDR": "192.0.2.1"}):
        for rules in SETS[:2]:
            wait_until(lambda rules=rules: table_for(rules))
        with pytest.raises(TooMany):
            table_for(SETS[2])
        assert table_for(RULES)
    with app.test_request_context(environ_base={"REMOTE_ADDR": "192.0.2.2"}):
        assert wait_until(lambda: table_for(SETS[2]))


def test_the_waiting_line_has_an_end(tmp_path, monkeypatch):
    monkeypatch.setattr(best_play, "MAX_WAITING", 1)
    pool = HeldPool()
    tables = worker(tmp_path, pool)
    for number, rules in enumerate(SETS[:3], 1):
        ask(tables, rules)
        wait_until(lambda number=number: len(pool.started) == min(number, 2))
    with pytest.raises(TooMany):
        ask(tables, SETS[3])
    pool.go.release(4)
    assert all(wait_for(tables, rules) for rules in SETS[:4])


def test_a_failure_is_told_and_tried_again_later(tmp_path):
    class Failing:
        def run(self, *_):
            raise Stopped

    tables = worker(tmp_path, Failing())
    with pytest.raises(Unavailable):
        wait_for(tables)
    tables.pool = HeldPool(held=False)
    tables._failed.expire(tables._failed.timer() + best_play.RETRY_AFTER)
    assert wait_for(tables)


def test_a_disk_that_refuses_a_table_leaves_it_in_memory(tmp_path):
    (tmp_path / "file").touch()
    tables = worker(tmp_path / "file" / "coach", HeldPool(held=False))
    assert wait_for(tables) is ask(tables)
    assert tables.pool.started == [RULES]


def test_a_table_that_leaves_the_memory_is_read_again_not_solved(tmp_path, monkeypatch):
    monkeypatch.setattr(best_play, "MAX_BYTES_IN_MEMORY", 1)
    tables = worker(tmp_path, HeldPool(held=False))
    first = wait_for(tables)
    wait_for(tables, replace(RULES, five_kind=99))
    assert ask(tables) not in (first, None)
    assert len(tables.pool.started) == 2


WITHOUT_A_COACH = """
import sys
from pathlib import Path
from tests.support.games import group_of, play_reference
from tests.support.phone import Phone
from yams import create_app
from yams.hosting import cli, server
from yams.config import Settings

phone = Phone(create_app(Settings(Path(sys.argv[1]))))
game = play_reference(phone)
summary = phone.get(game).soup.select_one("#summary")["hx-get"]
for path in ("/", game, summary, f"{game}/table", group_of(phone, game)):
    assert phone.get(path).status == 200, path
print("numpy" in sys.modules)
"""


def test_a_server_that_never_uses_the_coach_loads_and_stores_nothing_for_it(tmp_path):
    command = [sys.executable, "-c", WITHOUT_A_COACH, tmp_path]
    assert subprocess.check_output(command, cwd=ROOT, text=True) == "False\n"
    assert not (tmp_path / "coach").exists()
