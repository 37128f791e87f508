"""`yams serve` as a real process on loopback."""

import os
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import suppress


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def clean_environment(**settings):
    """This process's environment, with no setting of the product but those given."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("YAMS_")}
    return inherited | settings


def wait_until(condition, timeout=20):
    deadline = time.monotonic() + timeout
    while not (found := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)
    return found


class Server:
    """Keywords are settings, such as YAMS_RATE_LIMIT="off". A restart keeps the port."""

    def __init__(self, folder, *arguments, command=(sys.executable, "-m", "yams"), **settings):
        folder.mkdir(parents=True, exist_ok=True)
        self.data = folder / "data"
        self.log = folder / "server.log"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.settings = settings
        place = ["--host", "127.0.0.1", "--port", str(self.port), "--data", str(self.data)]
        self.command = [*command, "serve", *place, *arguments]
        self.process = None

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command,
                env=clean_environment(**self.settings),
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        wait_until(self._answers, timeout=60)
        return self

    def _answers(self):
        assert self.process.poll() is None, self.log.read_text()
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with suppress(OSError), direct.open(f"{self.url}/health", timeout=5):
            return True
        return False

    def stop(self):
        if self.process.poll() is None:
            self.process.terminate()
        try:
            self.process.wait(10)
        finally:
            self.kill()

    def kill(self):
        """`kill -9`, for the workers too."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
