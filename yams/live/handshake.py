"""Takes a connection away from the HTTP server, to make a websocket of it.

The server's greenlet, parser and request then end, which is why an idle viewer costs so little.
"""

import _socket
import errno
import socket
from collections.abc import Iterable
from typing import Any
from wsgiref.types import WSGIEnvironment

import h11
from gevent import monkey
from wsproto.connection import ConnectionType
from wsproto.events import AcceptConnection
from wsproto.handshake import H11Handshake
from wsproto.utilities import ProtocolError

_SEND_BUFFER = 32 * 1024  # else the kernel would queue megabytes for a viewer who stopped reading


class NoSocket(Exception):
    """This request, or this server, cannot make a websocket. The page polls instead."""


class TakenOver(ConnectionResetError):
    """Raised at the HTTP server, which then drops the connection without writing to it."""

    def __init__(self) -> None:
        super().__init__(errno.ECONNRESET, "the connection is a websocket now")


def answer(headers: Iterable[tuple[str, str]]) -> bytes:
    """The reply that accepts a handshake. Without compression, one frame serves every viewer."""
    handshake = H11Handshake(ConnectionType.SERVER)
    try:
        raw = [(name.encode("latin-1"), value.encode("latin-1")) for name, value in headers]
        handshake.initiate_upgrade_connection(raw, "/")
        return handshake.send(AcceptConnection())
    except (ProtocolError, h11.ProtocolError, ValueError) as error:
        raise NoSocket from error


def take_socket(environ: WSGIEnvironment) -> _socket.socket:
    """A non-blocking twin of the request's socket, which outlives it."""
    served: Any = environ.get("gunicorn.socket") or environ.get("yams.socket")
    if served is None or hasattr(served, "cipher") or not monkey.is_module_patched("socket"):
        raise NoSocket
    try:
        twin = _socket.socket(served.family, served.type, 0, _socket.dup(served.fileno()))
    except OSError as error:
        raise NoSocket from error
    twin.setblocking(False)
    twin.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
    return twin
