"""Rate limits by client address. The counts are in memory, so each process has its own."""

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
CLAIMS_A_MINUTE = 300  # each redraws every viewer's board; a whole club may share one address
VISITS_A_MINUTE = 600  # a whole club may share one address
NEW_TABLES_AN_HOUR = 20  # of best play
WRONG_GUESSES, GUESSING_SECONDS = 10, 600  # at the passphrase
_MAX_ADDRESSES = 100_000
_WITH_PORT = re.compile(r"^(?:\[(.*)\]|([\d.]+))(?::\d+)?$")  # some proxies add the port


class SlidingWindow:
    """Allows each address `limit` hits in any period of `seconds`."""

    def __init__(self, limit: int, seconds: float) -> None:
        self.limit, self.seconds = limit, seconds
        self._hits: TTLCache[str, deque[float]] = TTLCache(_MAX_ADDRESSES, seconds)
        self._lock = threading.RLock()

    def is_full(self, address: str) -> bool:
        with self._lock:
            hits = self._hits.get(address) or deque()
            return len(hits) == self.limit and time.monotonic() - hits[0] < self.seconds

    def allows(self, address: str, count: int = 1) -> bool:
        with self._lock:
            now = time.monotonic()
            hits = self._hits.get(address) or deque(maxlen=self.limit)
            if sum(now - hit < self.seconds for hit in hits) + count > self.limit:
                return False
            hits.extend([now] * count)
            self._hits[address] = hits
            return True


def install(app: Flask) -> None:
    app.extensions["yams.new_games"] = SlidingWindow(NEW_GAMES_AN_HOUR, 3600)
    app.extensions["yams.new_tables"] = SlidingWindow(NEW_TABLES_AN_HOUR, 3600)
    app.extensions["yams.pictures"] = SlidingWindow(PICTURES_A_MINUTE, 60)
    app.extensions["yams.claims"] = SlidingWindow(CLAIMS_A_MINUTE, 60)
    app.extensions["yams.visits"] = SlidingWindow(VISITS_A_MINUTE, 60)
    app.extensions["yams.guesses"] = SlidingWindow(WRONG_GUESSES, GUESSING_SECONDS)
    app.extensions["yams.guessed"] = SlidingWindow(1, GUESSING_SECONDS)


def client_address() -> str:
    """One IPv6 household has a whole /64, so that counts as one address."""
    try:
        address = ip_address(_WITH_PORT.sub(r"\1\2", request.remote_addr or ""))
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return str(address)


def _within_limit(name: str, count: int = 1) -> bool:
    window: SlidingWindow = current_app.extensions[name]
    return not settings().rate_limit or window.allows(client_address(), count)


def count_new_game(games: int = 1) -> None:
    if not _within_limit("yams.new_games", games):
        raise TooMany(
            "One address can start %(most)s games an hour. Wait a little, and try again.",
            most=NEW_GAMES_AN_HOUR,
        )


def count_new_table() -> None:
    if not _within_limit("yams.new_tables"):
        raise TooMany(
            "The coach learns %(most)s new sets of rules an hour for one address. "
            "Play on, and ask again later.",
            most=NEW_TABLES_AN_HOUR,
        )


def count_picture() -> None:
    if not _within_limit("yams.pictures"):
        raise TooMany("One address can fetch %(most)s pictures a minute.", most=PICTURES_A_MINUTE)


def count_claim() -> None:
    if not _within_limit("yams.claims"):
        raise TooMany("This address has taken seats too often. Try again in a minute.")


def count_visit() -> None:
    if not _within_limit("yams.visits"):
        raise TooMany("This address has changed its lists too often. Try again in a minute.")


def check_guesses(field: str) -> None:
    if current_app.extensions["yams.guesses"].is_full(client_address()):
        raise TooMany(
            "This address has tried %(most)s wrong passphrases. Try again in %(minutes)s minutes.",
            field,
            most=WRONG_GUESSES,
            minutes=GUESSING_SECONDS // 60,
        )


def count_wrong_guess(digest: str) -> None:
    """The same guess counts once, since a page sends a refused form twice."""
    if current_app.extensions["yams.guessed"].allows(f"{client_address()} {digest}"):
        _within_limit("yams.guesses")
