"""Several tables play through bad Wi-Fi while the server is killed under them."""

import json
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException

import pytest
from websocket import WebSocketException

from tests.support.phone import Phone
from tests.support.proxy import Fault, Proxy
from tests.support.server import Server, wait_until

TABLES, VIEWERS_EACH = 4, 2
FAULTS = [Fault.DROP, Fault.STALL, Fault.DELAY, Fault.DUPLICATE, Fault.LOSE_REPLY]
NETWORK = (OSError, HTTPException, WebSocketException)


class Table:
    """Tarot, since any deal can follow any other: no rule would refuse a doubled one."""

    def __init__(self, server, proxy, deals):
        self.keeper = Phone(server.url)
        self.game = self.keeper.start("Grace", "Liam", "Chloé", game="tarot")
        self.keeper.target, self.keeper.timeout = proxy.url, 0.4
        self.points = [number % 92 for number in range(deals)]
        self.acknowledged = 0
        self.seen = [[] for _ in range(VIEWERS_EACH)]

    def play(self, done):
        for version, points in enumerate(self.points):
            deal = {"taker": version % 3, "contract": "garde", "oudlers": 1, "points": points}
            while not done.is_set() and self.acknowledged == version:
                try:
                    self.keeper.write(self.game, version=version, key=f"deal{version}", **deal)
                    self.acknowledged += 1
                except NETWORK:
                    time.sleep(0.05)

    def watch(self, boards, done):
        """As a page does: it connects again whenever its socket closes or never opens."""
        viewer = Phone(self.keeper.target, timeout=0.4)
        while not done.is_set():
            with suppress(*NETWORK, TypeError), viewer.watch(self.game) as socket:
                socket.connection.settimeout(20)
                while True:
                    boards.append(socket.next_board())
            time.sleep(0.05)

    def stored_points(self, server):
        log = json.loads(Phone(server.url).get(f"{self.game}/game.json").text)["log"]
        return [line["data"]["entry"]["points"] for line in log]


@pytest.mark.both_databases
def test_no_entry_is_lost_or_doubled_and_every_viewer_catches_up(tmp_path, database_url, long):
    entries, kills = (1200, 24) if long else (80, 2)
    dice, done = random.Random(6), threading.Event()
    with (
        Server(tmp_path, YAMS_DATABASE_URL=database_url or "") as server,
        Proxy(server) as proxy,
        ThreadPoolExecutor(TABLES * (1 + VIEWERS_EACH)) as pool,
    ):
        tables = [Table(server, proxy, entries // TABLES) for _ in range(TABLES)]
        proxy.fate = lambda request: dice.choice(FAULTS) if dice.random() < 0.4 else None
        people = [pool.submit(table.play, done) for table in tables]
        people += [pool.submit(t.watch, boards, done) for t in tables for boards in t.seen]

        def acknowledged():
            for someone in people:
                if someone.done():
                    someone.result()
            return sum(table.acknowledged for table in tables)

        try:
            for kill in range(1, kills + 1):
                due = kill * entries // (kills + 1)
                wait_until(lambda due=due: acknowledged() >= due, 120)
                server.kill()
                server.start()
            wait_until(lambda: acknowledged() == entries, 120)
            for table in tables:
                assert table.stored_points(server) == table.points
                final = Phone(server.url).board(table.game)
                for boards in table.seen:
                    wait_until(lambda boards=boards, final=final: boards[-1:] == [final])
                    versions = [board.version for board in boards]
                    assert versions == sorted(versions), "a board was shown, and then lost"
        finally:
            done.set()
            proxy.go_down()

    met = Counter(fault.name for request, fault in proxy.seen if fault and request.writes)
    print(f"{entries} entries, {kills} kills, {len(proxy.writes())} tries, faults: {dict(met)}")
    assert len(met) == len(FAULTS)
