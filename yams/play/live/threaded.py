"""A viewer under a threaded server. The thread of its request sends the boards.

Other threads only queue frames. They never touch the socket, so frames cannot interleave.
"""

import math
import socket
import ssl
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from yams.play.live import frames
from yams.play.live.viewer import LINGER, SEND_BUFFER, Subscription, Viewer

_READ_EVERY = 0.1  # Only reading is polled. A queued frame wakes the thread at once.
_MAX_CONTROL_FRAMES = 8


class ThreadedViewer(Viewer):
    def __init__(
        self, sock: socket.socket, who: Subscription, on_leave: Callable[[Viewer], None]
    ) -> None:
        super().__init__(who, on_leave)
        self._socket = sock
        self._lock = threading.Lock()
        self._queued = threading.Event()
        self._latest = b""  # the one board that waits to be sent
        self._control: deque[bytes] = deque(maxlen=_MAX_CONTROL_FRAMES)
        self._deadline = math.inf

    def show(self, version: int, board: bytes) -> None:
        with self._lock:
            if self._open and version > self.version:
                self.version, self._latest = version, board
                self._queued.set()

    def send(self, frame: bytes) -> None:
        with self._lock:
            if self._open:
                self._control.append(frame)
                self._queued.set()

    def close(self, code: int, reason: str = "") -> None:
        with self._lock:
            if self._open:
                self._open = False
                self._control.append(frames.close(code, reason))
                self._deadline = time.monotonic() + LINGER
                self._queued.set()

    def drop(self) -> None:
        with self._lock:
            self._open, self._deadline = False, -math.inf
            self._queued.set()

    def run(self) -> None:
        """Serves the socket until it ends. The viewer counts in the caps while it has a thread."""
        unsent = b""
        try:
            with suppress(OSError):
                self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)
                while time.monotonic() < self._deadline:
                    self._read()
                    if unsent := unsent or self._next_frame():
                        unsent = unsent[self._write(unsent) :]
                    else:
                        self._queued.wait(_READ_EVERY)
        finally:
            self._on_leave(self)
            with suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)

    def _next_frame(self) -> bytes:
        with self._lock:
            self._queued.clear()
            board, self._latest = self._latest, b""
            return board or (self._control.popleft() if self._control else b"")

    def _read(self) -> None:
        self._socket.settimeout(0)
        with suppress(BlockingIOError, ssl.SSLWantReadError):
            self._receive(self._socket.recv(4096))

    def _write(self, data: bytes) -> int:
        self._socket.settimeout(_READ_EVERY)
        try:
            return self._socket.send(data)
        except TimeoutError:
            return 0
