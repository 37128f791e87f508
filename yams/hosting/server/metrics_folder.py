"""The folder through which workers add up their metrics."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

_FOLDER = "PROMETHEUS_MULTIPROC_DIR"  # read when prometheus_client is imported


@contextmanager
def shared(wanted: bool) -> Iterator[None]:
    os.environ.pop(_FOLDER, None)  # An inherited folder would hold another program's metrics.
    if not wanted:
        yield
        return
    owner = os.getpid()
    folder = os.environ[_FOLDER] = tempfile.mkdtemp(prefix="yams-metrics-")
    try:
        yield
    finally:
        if os.getpid() == owner:  # A forked worker also runs this when it exits.
            shutil.rmtree(folder, ignore_errors=True)


def drop_worker(pid: int) -> None:
    """A dead worker's requests still count, but its viewers are gone."""
    if _FOLDER in os.environ:
        from prometheus_client.multiprocess import mark_process_dead

        mark_process_dead(pid)  # type: ignore[no-untyped-call]
