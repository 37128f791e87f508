"""Idle connections never use up the files that a server may open."""

import http.client
import re
import socket
from contextlib import ExitStack, closing

import pytest

from tests.hosting.test_serving import COMMANDS
from tests.support.phone import Phone
from tests.support.server import Server

FILES = 128
VIEWERS = 90  # of the 96 that this limit allows


@pytest.mark.parametrize("kind", COMMANDS)
def test_idle_connections_make_room_for_requests(tmp_path, kind):
    limited = ("sh", "-c", f'ulimit -n {FILES} && exec "$@"', "sh", *COMMANDS[kind])
    with Server(tmp_path, command=limited) as server, ExitStack() as stack:
        phone, address = Phone(server.url), ("127.0.0.1", server.port)

        def connect():
            return stack.enter_context(socket.create_connection(address, 20))

        def begin(path):
            connection = stack.enter_context(closing(http.client.HTTPConnection(*address, 20)))
            connection.request("GET", path)
            assert connection.getresponse().read()
            return connection

        game = phone.start("Grace", "Liam")
        slow = begin("/health")  # It then sends a request whose body comes late.
        slow.putrequest("POST", "/games")
        slow.putheader("Content-Type", "application/x-www-form-urlencoded")
        slow.putheader("Content-Length", "8")
        slow.endheaders()

        silent = [connect() for _ in range(FILES)]
        viewers = [stack.enter_context(phone.watch(game)) for _ in range(VIEWERS)]
        for _ in range(20):
            begin("/health")  # kept alive
            connect().sendall(b"GET / HTTP/1.1\r\n")  # never finished

        for path in ("/", game, "/rules/tarot"):  # These open templates for the first time.
            assert phone.get(path).status == 200
        assert phone.write(game, seat=0, box="fours", choice=3).totals == [12, 0]
        assert all(viewer.board_at(1).totals == [12, 0] for viewer in viewers)
        assert silent[0].recv(1) == b""
        slow.send(b"name=Ann")
        assert slow.getresponse().status == 303
    assert not re.findall("ERROR.*|Traceback", server.log.read_text())
