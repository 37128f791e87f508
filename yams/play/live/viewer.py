"""One open page's socket, and what the server does with the frames that the page sends."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from wsproto.connection import Connection, ConnectionType
from wsproto.events import CloseConnection, Message, Ping

from yams.play.live import frames

LONGEST_MESSAGE = 1024
TOO_BIG = 1009
SEND_BUFFER = 32 * 1024  # Without a limit, the kernel queues megabytes for a stalled viewer.
LINGER = 1.0  # Closing a socket with unread input resets it, and the page loses the close frame.


class Subscription(NamedTuple):
    """Who views which game. The device is fixed at the handshake, but its role can change."""

    game_id: str
    device: str | None
    language: str
    address: str
    big_screen: bool = False


class Viewer(ABC):
    """No method waits for the network, so a slow viewer never delays a writer."""

    __slots__ = ("_on_leave", "_open", "_parser", "_received", "heard_at", "version", "who")

    def __init__(self, who: Subscription, on_leave: Callable[["Viewer"], None]) -> None:
        self.who = who
        self.version = -1
        self.heard_at = time.monotonic()
        self._on_leave = on_leave
        self._open = True
        self._parser = Connection(ConnectionType.SERVER)
        self._received = 0

    @abstractmethod
    def show(self, version: int, board: bytes) -> None:
        """Sends a board, unless the viewer has a newer one. It replaces any that still waits."""

    @abstractmethod
    def send(self, frame: bytes) -> None:
        """Sends a heartbeat, a ping or a pong. It may be skipped if the viewer is not reading."""

    @abstractmethod
    def close(self, code: int, reason: str = "") -> None:
        """Sends a close frame, and drops the connection within `LINGER` seconds."""

    @abstractmethod
    def drop(self) -> None:
        """Ends the connection without a close frame."""

    def _receive(self, data: bytes) -> None:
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
