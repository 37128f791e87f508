"""Keeps the connections of a process within its limit on open files, by closing idle ones."""

import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import gevent
from flask import Flask
from gevent.server import StreamServer

from yams.play import boards
from yams.play.live import open_files

_MAX_CONNECTIONS = 10_000  # Viewers do not count, since the hub holds their sockets.
_FIRST_BYTES = 0.25  # A new connection has this long to send its request.
_PAUSE = 0.02


class ClosedForRoom(gevent.GreenletExit):
    """Ends the greenlet of an idle connection."""


class Connections:
    """A browser opens another connection when an idle one is closed, and nobody notices."""

    def __init__(self, app: Flask) -> None:
        with app.app_context():
            self._hub = boards.hub()
        self._files = open_files.for_sockets()
        self._open = 0
        self._idle_since: OrderedDict[Any, float] = OrderedDict()

    @property
    def full(self) -> bool:
        return self._open >= min(_MAX_CONNECTIONS, self._files - self._hub.size)

    def opened(self) -> None:
        self._open += 1

    def closed(self) -> None:
        self._open -= 1
        self._idle_since.pop(gevent.getcurrent(), None)

    def mark_idle(self) -> None:
        """The calling greenlet's connection is idle until it has sent all of a request's head."""
        self._idle_since[gevent.getcurrent()] = time.monotonic()

    @contextmanager
    def in_use(self) -> Iterator[None]:
        self._idle_since.pop(gevent.getcurrent(), None)
        try:
            yield
        finally:
            self.mark_idle()

    def make_room(self) -> None:
        """Only for the event loop, which can end a greenlet before that starts on a request."""
        while self.full and self._idle_since:
            oldest, since = next(iter(self._idle_since.items()))
            if time.monotonic() - since < _FIRST_BYTES:
                return
            del self._idle_since[oldest]
            oldest.throw(ClosedForRoom())


class LimitedServer(StreamServer):
    """Accepts a connection only when there is a file for it. The others wait in the backlog."""

    connections: Connections

    def do_read(self) -> Any:
        self.connections.make_room()
        if self.connections.full:
            self.stop_accepting()
            gevent.spawn_later(_PAUSE, self._resume)
            return None
        if accepted := super().do_read():
            self.connections.opened()
        return accepted

    def do_close(self, sock: Any, *args: Any) -> None:
        self.connections.closed()
        super().do_close(sock, *args)

    def _resume(self) -> None:
        if self.started:
            self.start_accepting()
