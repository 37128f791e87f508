"""`yams serve`, or another server around `wsgi.app`, as a real process on loopback."""

import os
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).parents[2]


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
    """Keywords are settings, such as YAMS_RATE_LIMIT="off". A restart keeps the port.

    It makes no backups unless it is given YAMS_BACKUPS, since each one takes a process.
    """

    def __init__(self, folder, *arguments, command=(sys.executable, "-m", "yams"), **settings):
        folder.mkdir(parents=True, exist_ok=True)
        self.data = folder / "data"
        self.log = folder / "server.log"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.settings = {"YAMS_BACKUPS": "off"} | settings
        place = ["--host", "127.0.0.1", "--port", str(self.port), "--data", str(self.data)]
        self.command = [*command, "serve", *place, *arguments]
        self.cwd = None
        self.process = None

    def launch(self):
        """Starts the process, without waiting for it to answer."""
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command,
                cwd=self.cwd,
                env=clean_environment(**self.settings),
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    def start(self):
        self.launch()
        try:
            wait_until(self._answers, timeout=60)
        except BaseException:
            self.kill()
            raise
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


class Hosted(Server):
    """`wsgi.app` under "gunicorn" or "flask". `prelude` is Python that runs first."""

    def __init__(self, folder, program, *options, prelude="", **settings):
        super().__init__(folder, **{"YAMS_DATA": str(folder / "data")} | settings)
        self.cwd = ROOT
        words = {
            "gunicorn": ["--bind", f"127.0.0.1:{self.port}", *options, "wsgi:app"],
            "flask": ["run", "--host", "127.0.0.1", "--port", str(self.port), *options],
        }[program]
        # gunicorn puts its control socket in one of these folders.
        self.settings |= {"XDG_RUNTIME_DIR": str(folder), "HOME": str(folder)}
        run = f"{prelude}\nimport runpy; runpy.run_module('{program}', run_name='__main__')"
        self.command = [sys.executable, *(["-c", run] if prelude else ["-m", program]), *words]
