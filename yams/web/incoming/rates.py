"""Limits for each address. They count in memory, so each process counts for itself."""

import re
import threading
import time
from collections import deque
from ipaddress import IPv6Address, ip_address, ip_network

from cachetools import TTLCache
from flask import Flask, current_app, request

from yams.current import settings
from yams.phrases import TooMany

NEW_GAMES_AN_HOUR = 120
PICTURES_A_MINUTE = 120
_MOST_ADDRESSES = 100_000
_WITH_PORT = re.compile(r"^(?:\[(.*)\]|([\d.]+))(?::\d+)?$")  # as some proxies forward it


class Window:
    """At most `most` hits from one address within any `seconds`."""

    def __init__(self, most: int, seconds: float) -> None:
        self.most, self.seconds = most, seconds
        self._hits: TTLCache[str, deque[float]] = TTLCache(_MOST_ADDRESSES, seconds)
        self._lock = threading.Lock()

    def allows(self, address: str) -> bool:
        now = time.monotonic()
        with self._lock:
            hits = self._hits.get(address) or deque(maxlen=self.most)
            if len(hits) == self.most and now - hits[0] < self.seconds:
                return False
            hits.append(now)
            self._hits[address] = hits
            return True


def install(app: Flask) -> None:
    app.extensions["yams.new_games"] = Window(NEW_GAMES_AN_HOUR, 3600)
    app.extensions["yams.pictures"] = Window(PICTURES_A_MINUTE, 60)


def client_address() -> str:
    """One IPv6 household has a whole /64, so that counts as one address."""
    try:
        address = ip_address(_WITH_PORT.sub(r"\1\2", request.remote_addr or ""))
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return str(address)


def _within(name: str) -> bool:
    window: Window = current_app.extensions[name]
    return not settings().rate_limit or window.allows(client_address())


def count_new_game() -> None:
    if not _within("yams.new_games"):
        raise TooMany(
            "One address can start %(most)s games an hour. Wait a little, and try again.",
            most=NEW_GAMES_AN_HOUR,
        )


def count_picture() -> None:
    if not _within("yams.pictures"):
        raise TooMany("One address can fetch %(most)s pictures a minute.", most=PICTURES_A_MINUTE)
