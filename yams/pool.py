"""Long work, done in other processes so that the server goes on answering.

Each job has a process of its own, which gives its memory back and can be ended at any moment.
It uses only `subprocess` and `threading`, which gevent patches, so a wait holds up nobody else.
"""

import os
import pickle
import subprocess
import sys
import threading
import time
import traceback
from collections.abc import Callable
from typing import Any, BinaryIO, TypeVar, cast

from yams.phrases import Refusal

T = TypeVar("T")

_HEARTBEAT = b"\n"  # no pickle starts with it
_HEARTBEAT_SECONDS = 0.2


class Busy(Exception):
    """Every process was taken for as long as a job may wait."""


class Stopped(Exception):
    """The job ran out of time or memory, or its process was ended."""


class Failed(Exception):
    """The job raised an error that is no refusal. The message holds its type and its place."""


class Pool:
    """At most `size` jobs at a time, each for at most `seconds`. No process runs between jobs."""

    def __init__(self, size: int, seconds: float, megabytes: int = 0, wait: float = 20) -> None:
        """Only Linux enforces `megabytes`, where 0 means no limit."""
        self.seconds, self.megabytes, self.wait = seconds, megabytes, wait
        self._places = threading.BoundedSemaphore(size)

    def run(self, function: Callable[..., T], *arguments: object) -> T:
        """Waits for `function(*arguments)`, and raises its refusal if it has one.

        The function is one of a module's own. Its arguments and its result are pickled.
        """
        if not self._places.acquire(timeout=self.wait):
            raise Busy
        try:
            answer = self._in_a_process(pickle.dumps((function, arguments)))
        finally:
            self._places.release()
        result, error = pickle.loads(answer)
        if error:
            raise error
        return cast(T, result)

    def _in_a_process(self, job: bytes) -> bytes:
        command = [
            sys.executable,
            "-P",
            "-c",
            "import yams.pool; yams.pool.work()",
            str(self.megabytes),
        ]
        environment = os.environ | {
            "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path)),
            "OPENBLAS_NUM_THREADS": "1",
        }
        # Its error output could quote a user's file, so it stays out of the server's log.
        try:
            ended = subprocess.run(
                command,
                input=job,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=environment,
                timeout=self.seconds,
                check=True,
            )
        except subprocess.SubprocessError:
            raise Stopped from None
        return ended.stdout.lstrip(_HEARTBEAT)


def work() -> None:
    """The whole life of a job's process."""
    output, sys.stdout = sys.stdout.buffer, sys.stderr
    if sys.platform != "win32":
        os.nice(10)
    function, arguments = pickle.load(sys.stdin.buffer)
    writing = threading.Lock()
    threading.Thread(target=_end_with_the_server, args=(output, writing), daemon=True).start()
    if sys.platform == "linux" and (size := int(sys.argv[1]) * 1024 * 1024):
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (size, size))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    outcome = _outcome(function, arguments)
    with writing:
        pickle.dump(outcome, output)
        output.flush()
        os._exit(0)


def _end_with_the_server(output: BinaryIO, writing: threading.Lock) -> None:
    """A write fails once the server has ended, even by `kill -9`.

    A read would tell that too, but on Windows importing numpy hangs while a thread reads stdin.
    """
    try:
        while True:
            time.sleep(_HEARTBEAT_SECONDS)
            with writing:
                os.write(output.fileno(), _HEARTBEAT)
    finally:
        os._exit(1)


def _outcome(function: Callable[..., Any], arguments: Any) -> tuple[Any, Exception | None]:
    try:
        return function(*arguments), None
    except Refusal as refusal:
        return None, refusal
    except MemoryError:
        return None, Stopped()
    except Exception as error:
        last = traceback.extract_tb(error.__traceback__)[-1]
        return None, Failed(f"{type(error).__name__} at {last.filename}:{last.lineno}")
