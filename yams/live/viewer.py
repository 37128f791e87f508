"""One open page's socket. It runs on the event loop's callbacks, so it never waits or races."""

import _socket
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

import gevent
from wsproto.connection import Connection, ConnectionType
from wsproto.events import CloseConnection, Message, Ping

from yams.live import frames

LONGEST_MESSAGE = 1024
TOO_BIG = 1009
_READ, _WRITE = 1, 2
_LINGER = 1.0


class Watching(NamedTuple):
    """Who is watching what. The device is fixed at the handshake; its role is not."""

    game_id: str
    device: str | None
    language: str
    address: str


class Viewer:
    __slots__ = (
        "_latest",
        "_on_leave",
        "_open",
        "_parser",
        "_reader",
        "_received",
        "_socket",
        "_unsent",
        "_writer",
        "heard_at",
        "version",
        "who",
    )

    def __init__(self, sock: _socket.socket, who: Watching, on_leave: Callable[["Viewer"], None]):
        self.who = who
        self.version = -1
        self.heard_at = time.monotonic()
        self._socket = sock
        self._on_leave = on_leave
        self._open = True
        self._unsent: memoryview | None = None  # the rest of a frame that did not fit
        self._latest: bytes | None = None  # the one board that waits behind it
        self._parser = Connection(ConnectionType.SERVER)
        self._received = 0
        self._writer: Any = None
        self._reader = self._watch(_READ, self._read)

    def show(self, board: bytes) -> None:
        """Sends a board, or keeps it in place of any older one that is still waiting."""
        if self._unsent is None:
            self.send(board)
        else:
            self._latest = board

    def send(self, frame: bytes | memoryview) -> None:
        """Sends what fits at once. Dropped if an earlier frame is still under way."""
        if self._unsent is not None or not self._open:
            return
        try:
            sent = self._socket.send(frame)
        except BlockingIOError:
            sent = 0
        except OSError:
            self.drop()
            return
        if sent < len(frame):
            self._unsent = memoryview(frame)[sent:]
            self._writer = self._watch(_WRITE, self._resume)

    def close(self, code: int, reason: str = "") -> None:
        """Says goodbye, and goes on reading for a moment so that the goodbye is not reset."""
        self.send(frames.close(code, reason))
        if self._open:
            self._leave()
            with suppress(OSError):
                self._socket.shutdown(socket.SHUT_WR)
            gevent.spawn_later(_LINGER, self.drop)

    def drop(self) -> None:
        self._leave()
        _stop(self._reader)
        self._reader = None
        self._socket.close()

    def _leave(self) -> None:
        if self._open:
            self._open = False
            _stop(self._writer)
            self._writer = self._unsent = self._latest = None
            self._on_leave(self)

    def _watch(self, event: int, callback: Callable[[], None]) -> Any:
        watcher = gevent.get_hub().loop.io(self._socket.fileno(), event)
        watcher.start(callback)
        return watcher

    def _resume(self) -> None:
        _stop(self._writer)
        rest, self._unsent, self._writer = self._unsent, None, None
        self.send(rest or b"")
        if self._unsent is None and self._latest:
            board, self._latest = self._latest, None
            self.send(board)

    def _read(self) -> None:
        try:
            data = self._socket.recv(4096)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if not data:
            self.drop()
        elif self._open:
            self.heard_at = time.monotonic()
            self._parser.receive_data(data)
            for event in self._parser.events():
                self._handle(event)

    def _handle(self, event: object) -> None:
        match event:
            case Ping(payload=payload):
                self.send(frames.pong(payload))
            case CloseConnection(code=code):
                self.close(code)
            case Message(data=data, message_finished=finished):
                self._received += len(data.encode() if isinstance(data, str) else data)
                if self._received > LONGEST_MESSAGE:
                    self.close(TOO_BIG, "A message is at most 1 KB.")
                elif finished:
                    self._received = 0


def _stop(watcher: Any) -> None:
    if watcher is not None:
        watcher.stop()
        watcher.close()
