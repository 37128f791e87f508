"""Bad Wi-Fi, as a proxy on loopback in front of one of the tests' own servers."""

import re
import socket
import threading
import time
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple


class Fault(Enum):
    DROP = auto()  # the connection is closed, and the server hears nothing
    STALL = auto()  # nothing is passed on, and nothing says so
    DELAY = auto()
    DUPLICATE = auto()  # the server gets the request twice at once
    LOSE_REPLY = auto()
    BAD_GATEWAY = auto()
    PORTAL = auto()  # a hotel's log-in page, with status 200


class Request(NamedTuple):
    method: str
    path: str
    raw: bytes

    @property
    def opens_socket(self):
        return self.path.endswith("/live")

    @property
    def writes(self):
        return self.method == "POST" and not self.path.endswith("/preview")


def _page(status, words):
    body = f"<html><body><h1>{words}</h1></body></html>"
    head = f"HTTP/1.1 {status} {words}\r\nContent-Type: text/html\r\nContent-Length: {len(body)}"
    return f"{head}\r\n\r\n{body}".encode()


_PAGES = {Fault.BAD_GATEWAY: _page(502, "Bad Gateway"), Fault.PORTAL: _page(200, "Log in")}


def _read_message(stream):
    head = b""
    while not head.endswith(b"\r\n\r\n"):
        if not (line := stream.readline()):
            raise ConnectionResetError
        head += line
    length = re.search(rb"(?i)\r\ncontent-length: *(\d+)", head)
    return head + stream.read(int(length[1]) if length else 0)


def _hang_up(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)


class Proxy:
    """`fate` picks each request's fault, or None. `seen` lists requests with their faults."""

    def __init__(self, server, delay=0.05):
        self.delay = delay
        self.seen = []
        self.heal()
        self._server = ("127.0.0.1", server.port)
        self._listener = socket.create_server(("127.0.0.1", 0), backlog=128)
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._open, self._frozen = set(), set()

    def spoil(self, fault, when=lambda request: True):
        self.fate = lambda request: fault if when(request) else None

    def heal(self):
        """New requests pass. Connections that were frozen stay dead."""
        self.fate = lambda request: None

    def block_sockets(self):
        self.spoil(Fault.DROP, lambda request: request.opens_socket)

    def cut(self):
        """Closes every open connection, in a way that both ends notice."""
        for client in [*self._open]:
            _hang_up(client)

    def freeze(self):
        """Every open connection goes silent for good, as when a phone sleeps."""
        self._frozen.update([*self._open])

    def go_down(self, fault=Fault.DROP):
        self.spoil(fault)
        self.freeze() if fault is Fault.STALL else self.cut()

    def writes(self):
        return [request for request, _ in self.seen if request.writes]

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        _hang_up(self._listener)
        self._listener.close()
        self.cut()

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                self._open.add(client)
                threading.Thread(target=self._serve, args=(client,), daemon=True).start()

    def _serve(self, client):
        with client, client.makefile("rb") as stream:
            with suppress(OSError):
                while self._pass_on(client, _read_message(stream)):
                    pass
            with suppress(OSError):
                while client in self._frozen and stream.read1():
                    pass
        self._open.discard(client)

    def _pass_on(self, client, raw):
        """Whether the connection can take another request."""
        method, target = raw.decode("latin-1").split()[:2]
        request = Request(method, target.partition("?")[0], raw)
        fault = Fault.STALL if client in self._frozen else self.fate(request)
        self.seen.append((request, fault))
        if fault is Fault.STALL:
            self._frozen.add(client)
        if fault in (Fault.STALL, Fault.DROP):
            return False
        if fault is Fault.DELAY:
            time.sleep(self.delay)
        if fault in _PAGES:
            reply = _PAGES[fault]
        elif request.opens_socket:
            return fault is not Fault.LOSE_REPLY and self._tunnel(client, raw)
        else:
            reply = self._ask(raw, twice=fault is Fault.DUPLICATE)
        if fault is Fault.LOSE_REPLY or client in self._frozen:
            return False
        client.sendall(reply)
        return True

    def _ask(self, raw, twice=False):
        with socket.create_connection(self._server) as server, server.makefile("rb") as stream:
            server.sendall(raw)
            return self._ask(raw) if twice else _read_message(stream)

    def _tunnel(self, client, handshake):
        def pump(source, sink):
            with suppress(OSError):
                while data := source.recv(65536):
                    if client not in self._frozen:
                        sink.sendall(data)
            if sink is not client or client not in self._frozen:
                _hang_up(sink)

        with socket.create_connection(self._server) as server:
            server.sendall(handshake)
            threading.Thread(target=pump, args=(server, client), daemon=True).start()
            pump(client, server)
        return False
