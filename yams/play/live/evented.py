"""A viewer under gevent. The event loop serves it by callbacks, so it needs no greenlet."""

import _socket
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import gevent

from yams.play.live import frames
from yams.play.live.viewer import LINGER, SEND_BUFFER, Subscription, Viewer

_READ, _WRITE = 1, 2


class EventedViewer(Viewer):
    __slots__ = ("_latest", "_reader", "_socket", "_unsent", "_writer")

    def __init__(
        self, sock: socket.socket, who: Subscription, on_leave: Callable[[Viewer], None]
    ) -> None:
        super().__init__(who, on_leave)
        # The HTTP server closes its socket when the request ends. This duplicate stays open.
        self._socket = _socket.socket(sock.family, sock.type, 0, _socket.dup(sock.fileno()))
        self._socket.setblocking(False)
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)
        self._unsent: memoryview | None = None  # the rest of a frame that did not fit
        self._latest: bytes | None = None  # the one board that waits behind it
        self._writer: Any = None
        self._reader = self._when_ready(_READ, self._read)

    def show(self, version: int, board: bytes) -> None:
        if version <= self.version:
            return
        self.version = version
        if self._unsent is None:
            self.send(board)
        else:
            self._latest = board

    def send(self, frame: bytes | memoryview) -> None:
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
            self._writer = self._when_ready(_WRITE, self._resume)

    def close(self, code: int, reason: str = "") -> None:
        self.send(frames.close(code, reason))
        if self._open:
            self._leave()
            with suppress(OSError):
                self._socket.shutdown(socket.SHUT_WR)
            gevent.spawn_later(LINGER, self.drop)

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

    def _when_ready(self, event: int, callback: Callable[[], None]) -> Any:
        watcher = gevent.get_hub().loop.io(self._socket.fileno(), event)
        watcher.start(callback)
        return watcher

    def _resume(self) -> None:
        _stop(self._writer)
        unsent, self._unsent, self._writer = self._unsent, None, None
        self.send(unsent or b"")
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
        self._receive(data)


def _stop(watcher: Any) -> None:
    if watcher is not None:
        watcher.stop()
        watcher.close()
