"""The processes that do long work."""

import os
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.server import ROOT
from yams.imports.files import read_tables
from yams.phrases import Refusal
from yams.pool import _HEARTBEAT_SECONDS, Busy, Failed, Pool, Stopped
from yams.web import tracebacks


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        listening.settimeout(30)
        yield listening


def waiting_job(listener):
    """Code that says that it runs, and ends when its connection is closed."""
    return f"import socket; socket.create_connection({listener.getsockname()}, 60).recv(1)"


def test_a_job_runs_in_another_process():
    pool = Pool(1, 30)
    assert pool.run(os.getpid) != os.getpid()
    assert pool.run(sorted, range(100_000)) == list(range(100_000))


def test_no_thread_of_a_job_can_be_waiting_on_stdin():
    """On Windows, that would hang any import of numpy. A read at the end of a pipe never waits."""
    assert Pool(1, 30).run(os.read, 0, 1) == b""


def test_heartbeats_do_not_spoil_a_long_answer():
    pause = f"__import__('time').sleep({2 * _HEARTBEAT_SECONDS})"
    answer = Pool(1, 30).run(eval, f"{pause} or bytes([10]) * 20_000_000")
    assert answer == b"\n" * 20_000_000


def test_a_refusal_comes_back_whole():
    with pytest.raises(Refusal) as refused:
        Pool(1, 30).run(read_tables, "1;" * 1500 + "\n1" * 1500)
    assert refused.value.reason.values == {"row": 1334, "column": 1500}


def test_a_failure_is_logged_by_its_place_and_not_its_words():
    with pytest.raises(Failed) as failed:
        Pool(1, 30).run(int, "Grace")
    assert "ValueError at" in tracebacks.describe(failed.value)
    assert "Grace" not in tracebacks.describe(failed.value)


def test_a_job_that_takes_too_long_is_stopped_and_frees_its_place(listener):
    pool = Pool(1, 0.2, wait=0)
    with pytest.raises(Stopped):
        pool.run(exec, waiting_job(listener))
    pool.seconds = 30
    assert pool.run(abs, -1) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits the memory")
def test_a_job_that_takes_too_much_memory_is_stopped():
    with pytest.raises(Stopped):
        Pool(1, 30, megabytes=100).run(bytearray, 200 * 1024 * 1024)


def test_no_more_jobs_than_places(listener):
    pool = Pool(1, 30, wait=0)
    with ThreadPoolExecutor() as threads:
        first = threads.submit(pool.run, exec, waiting_job(listener))
        with listener.accept()[0], pytest.raises(Busy):
            pool.run(abs, -1)
        assert first.result() is None


def test_under_gevent_the_server_goes_on_and_its_job_dies_with_it(listener):
    program = f"""
from gevent import monkey; monkey.patch_all()
import gevent, socket
from yams.pool import Pool
gevent.spawn(Pool(1, 60).run, exec, {waiting_job(listener)!r})
gevent.socket.wait_read(0)
print("serving", flush=True)
gevent.sleep(60)
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", program], cwd=ROOT, **pipes) as server:
        try:
            job, _ = listener.accept()
            server.stdin.close()
            assert server.stdout.readline() == b"serving\n"
        finally:
            server.kill()
    with job:
        job.settimeout(20)
        assert job.recv(1) == b""
