"""What the hosting tests share."""

import http.client
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from typing import NamedTuple

from tests.support.phone import Phone
from tests.support.server import clean_environment, wait_until

ENTRY = {"seat": 0, "box": "fours", "choice": 3}
# As on Windows, where it is not installed.
WITHOUT_GUNICORN = (
    sys.executable,
    "-c",
    "import sys; sys.modules['gunicorn'] = None; from yams.hosting.cli import main; main()",
)


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def output(self):
        assert (self.status, self.err) == (0, "")
        return self.out

    @property
    def refusal(self):
        """Every failure is one plain line."""
        assert self.status != 0, self.out
        assert self.err.startswith("yams: "), self.err
        assert self.err.count("\n") == 1, self.err
        return self.err


def failed_start(data, *arguments, command=(sys.executable, "-m", "yams"), **settings):
    done = subprocess.run(
        [*command, "serve", "--host", "127.0.0.1", "--port", "0", "--data", data, *arguments],
        env=clean_environment(**settings),
        capture_output=True,
        text=True,
        timeout=60,
    )
    return Outcome(done.returncode, done.stdout, done.stderr).refusal


def healthy(url):
    with suppress(OSError):
        return Phone(url).get("/health").status == 200
    return False


def same_device(phone, target):
    twin = Phone(target)
    twin.cookie = phone.cookie
    return twin


def log_lines(server):
    """What follows the announcement."""
    return server.log.read_text().rpartition("Ctrl+C stops it.\n")[2].splitlines()


class Writer(threading.Thread):
    """Corrects one box again and again, and retries as a page does. Counts what was confirmed."""

    def __init__(self, url):
        super().__init__(daemon=True)
        self.phone = Phone(url)
        self.game = self.phone.start("Grace", "Liam")
        self.version = self.phone.write(self.game, **ENTRY).version
        self.refused = None
        self.done = threading.Event()

    def run(self):
        while not self.done.is_set():
            entry = ENTRY | {"choice": self.version % 2, "replace": 1}
            stamp = {"version": self.version, "key": f"key{self.version}"}
            reply = wait_until(lambda fields=entry | stamp: self._try(fields))
            if reply.status != 200:
                self.refused = reply.status
                return
            self.version += 1

    def _try(self, fields):
        with suppress(OSError, http.client.HTTPException):
            reply = self.phone.send(self.game, "entries", **fields)
            return reply if reply.status != 503 else None
        return time.sleep(0.02)


@contextmanager
def writing(url, count=3):
    writers = [Writer(url) for _ in range(count)]
    for writer in writers:
        writer.start()
    try:
        go_on(writers)
        yield writers
    finally:
        for writer in writers:
            writer.done.set()
        for writer in writers:
            writer.join()
    assert [writer.refused for writer in writers] == [None] * count


def go_on(writers):
    """Waits until each has a few more entries confirmed."""
    goals = [(writer, writer.version + 3) for writer in writers]
    wait_until(lambda: all(writer.version >= goal for writer, goal in goals))
