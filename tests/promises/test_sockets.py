"""What a socket carries, whom it refuses, and what a slow viewer costs."""

import json
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest
from websocket import ABNF, WebSocketBadStatusException

from tests.support.phone import Phone
from tests.support.server import Hosted, Server, wait_until

# The real server, with a quicker heartbeat and smaller caps.
SMALL = """
from yams.play.live import hub
hub.HEARTBEAT, hub.SILENCE = {beat}, {silence}
hub.MAX_PER_GAME, hub.MAX_PER_ADDRESS, hub.capacity = 3, 4, lambda: 6
"""
HANDSHAKE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Key": "c2l4dGVlbiBieXRlcyAhIQ==",
    "Sec-WebSocket-Version": "13",
}
SERVE = "from gevent import monkey; monkey.patch_all(){}from yams.hosting.cli import main; main()"


@pytest.fixture(scope="module", params=["gevent", "gthread", "flask"])
def make_server(request):
    """Every test runs on the event loop, and under both threaded servers."""

    def make(folder, prelude="\n", **settings):
        if request.param == "gevent":
            return Server(folder, command=(sys.executable, "-c", SERVE.format(prelude)), **settings)
        words = {"gthread": ["gunicorn", "--threads", "16"], "flask": ["flask"]}[request.param]
        return Hosted(folder, *words, prelude=prelude, **settings)

    return make


@pytest.fixture(scope="module")
def each_server(make_server, tmp_path_factory):
    with make_server(tmp_path_factory.mktemp("server"), YAMS_RATE_LIMIT="off") as running:
        yield running
    assert "ERROR" not in running.log.read_text()


@pytest.fixture
def small_server(make_server):
    def make(folder, beat=5, silence=60):
        prelude = SMALL.format(beat=beat, silence=silence)
        return make_server(folder, prelude, YAMS_TRUSTED_PROXIES="1")

    return make


@pytest.fixture
def keeper(each_server):
    return Phone(each_server.url)


@pytest.fixture
def guest(each_server):
    return Phone(each_server.url)


@pytest.fixture
def game(keeper):
    return keeper.start("Grace", "Liam")


def refusal(phone, game, **options):
    with pytest.raises(WebSocketBadStatusException) as refused:
        phone.watch(game, header=["HX-Request: true", *options.pop("header", [])], **options)
    return refused.value.status_code, refused.value.resp_body.decode()


def test_a_socket_gets_the_board_at_once_and_after_each_change(keeper, guest, game):
    keeper.write(game, seat=0, box="fours", choice=3)
    with guest.watch(game) as watching:
        assert watching.next_html() == guest.get(f"{game}/board").text
        keeper.write(game, seat=1, box="ones", choice=2)
        assert watching.next_board().totals == [12, 2]
        keeper.do(game, "undo")
        assert watching.next_board().totals == [12, 0]


def test_open_sockets_follow_the_pen(keeper, guest, game):
    guest.start("Inès")  # for a cookie, which a socket keeps from its handshake
    with keeper.watch(game) as hers, guest.watch(game) as his:
        assert [s.next_board().role for s in (hers, his)] == ["scorekeeper", "spectator"]
        guest.take_pen_from(keeper, game)
        assert [s.next_board().role for s in (hers, his)] == ["spectator", "scorekeeper"]


def test_a_socket_takes_1_kb_and_writes_nothing(keeper, game):
    with keeper.watch(game) as watching:
        watching.next_board()
        for _ in range(3):
            watching.connection.send("version=0&key=k&seat=0&box=ones&choice=1&".ljust(1024, "x"))
        watching.connection.ping("still here")
        while (frame := watching.connection.recv_frame()).opcode == ABNF.OPCODE_TEXT:
            pass
        assert (frame.opcode, frame.data) == (ABNF.OPCODE_PONG, b"still here")
        watching.connection.send("x" * 1025)
        assert watching.close_code() == 1009
    assert keeper.board(game).version == 0


def test_a_message_cannot_pass_the_limit_in_pieces(guest, game):
    with guest.watch(game) as watching:
        for opcode in (ABNF.OPCODE_TEXT, ABNF.OPCODE_CONT):
            watching.connection.send_frame(ABNF.create_frame("x" * 600, opcode, fin=0))
        assert watching.close_code() == 1009


def test_bytes_that_are_no_frame_close_the_socket(guest, game):
    with guest.watch(game) as watching:
        watching.connection.sock.sendall(b"\xff" * 64)
        assert watching.close_code() == 1002


def test_a_socket_from_another_site_is_refused(keeper, game):
    assert refusal(keeper, game, origin="https://elsewhere.test")[0] == 403
    assert refusal(keeper, game, header=["Sec-Fetch-Site: cross-site"])[0] == 403


@pytest.mark.parametrize(
    "fault",
    [
        {"Sec-WebSocket-Key": ""},
        {"Sec-WebSocket-Version": "8"},
        {"Sec-WebSocket-Protocol": "é"},
    ],
)
def test_a_malformed_handshake_is_a_bad_request(guest, game, fault):
    headers = {name: value for name, value in (HANDSHAKE | fault).items() if value}
    assert guest.get(f"{game}/live", headers).status == 400


def test_compression_is_declined_so_that_one_frame_serves_everyone(guest, game):
    with guest.watch(game, header=["Sec-WebSocket-Extensions: permessage-deflate"]) as watching:
        assert "sec-websocket-extensions" not in watching.connection.getheaders()
        assert watching.next_board().version == 0


def test_nothing_follows_the_close_frame(guest, game):
    with guest.watch(game) as watching:
        watching.connection.send_close(1000)
        assert watching.close_code() == 1000
        assert watching.connection.sock.recv(100) == b""


def test_viewers_who_join_during_writes_get_rising_versions_up_to_the_last(keeper, guest, game):
    def versions_seen():
        with guest.watch(game) as watching:
            seen = [watching.next_board().version]
            while seen[-1] < 20:
                seen.append(watching.next_board().version)
            return seen

    with ThreadPoolExecutor(5) as pool:
        viewers = []
        for version in range(20):
            if version % 4 == 3:
                viewers.append(pool.submit(versions_seen))
            entry = {"seat": 0, "box": "ones", "choice": version % 2, "replace": int(version > 0)}
            keeper.write(game, version=version, **entry)
    for viewer in viewers:
        assert viewer.result() == sorted(set(viewer.result()))


def test_deleting_a_game_closes_its_sockets_for_good(keeper, guest, game):
    with guest.watch(game) as watching:
        watching.next_board()
        keeper.post(f"{game}/delete")
        assert watching.close_code() == 4404
    assert refusal(guest, game)[0] == 404


def test_a_viewer_who_stops_reading_delays_nobody_and_is_owed_one_board(keeper, guest):
    names = [f"Player {number}" for number in range(12)]
    game = keeper.start(*names, column_order=["free"] * 6)
    narrow = [(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)]
    with keeper.watch(game, sockopt=narrow) as stalled, guest.watch(game) as reading:
        stalled.connection.sock.recv(1, socket.MSG_PEEK)  # The first board is under way.
        for version in range(12):
            keeper.write(game, version=version, seat=version, box="ones", choice=1)
            assert reading.board_at(version + 1).totals[version] == 1
        last = keeper.get(f"{game}/board").text
        assert len(last) > 64 * 1024, "a board must not fit the buffers, to be sent in parts"
        boards = [stalled.next_html()]
        while boards[-1] != last:
            boards.append(stalled.next_html())
    assert len(boards) == 2
    assert boards[0].endswith("</section>")


def test_heartbeats_come_and_a_viewer_who_answers_no_ping_is_dropped(small_server, tmp_path):
    with small_server(tmp_path, beat=0.05, silence=1.5) as server:
        phone = Phone(server.url)
        game = phone.start("Grace")
        with phone.watch(game) as awake, phone.watch(game) as asleep:
            awake.next_board()
            heard = b""
            while data := asleep.connection.sock.recv(65536):
                heard += data
                assert json.loads(awake.connection.recv()) == {"version": 0}  # answers the pings
            assert b"\x89\x00" in heard
            phone.write(game, seat=0, box="ones", choice=2)
            assert awake.next_board().totals == [2]


def test_sockets_are_capped_by_game_by_address_and_in_all(small_server, tmp_path):
    here, there = ["X-Forwarded-For: 192.0.2.1"], ["X-Forwarded-For: 192.0.2.2"]
    with small_server(tmp_path) as server, ExitStack() as sockets:
        phone = Phone(server.url)
        first, second, third = (phone.start("Grace") for _ in range(3))

        def fill(game, header, count):
            for _ in range(count):
                sockets.enter_context(phone.watch(game, header=header)).next_board()
            status, words = refusal(phone, game, header=header)
            assert status == 429
            return words

        assert "A game has at most 3 live viewers" in fill(first, here, 3)
        assert "One network has at most 4" in fill(second, here, 1)
        assert "This site has at most 6" in fill(third, there, 2)
        assert phone.get(f"{first}/board").status == 200
        sockets.close()

        def let_in():
            with suppress(WebSocketBadStatusException), phone.watch(first, header=here) as again:
                return again.next_board()

        assert wait_until(let_in).version == 0


def test_a_game_takes_2000_viewers(server, long):
    if not long:
        pytest.skip("needs --long")
    keeper, guest = Phone(server.url), Phone(server.url)
    game = keeper.start("Grace", "Liam")
    resource = pytest.importorskip("resource")
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (4096, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    )
    with ExitStack() as sockets:
        room = [sockets.enter_context(guest.watch(game)) for _ in range(2000)]
        assert "at most 2000 live viewers" in refusal(guest, game)[1]
        keeper.write(game, seat=0, box="fours", choice=3)
        assert all(viewer.board_at(1).totals == [12, 0] for viewer in room)
