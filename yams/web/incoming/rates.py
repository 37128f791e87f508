"""Rate limits by client address. The counts are in memory, so each process has its own.

A count that is made in a transaction is taken back if that rolls back. Any other is taken back if
the request is refused or fails. docs/limits.md says why the limits are what they are.
"""

import re
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from ipaddress import IPv6Address, ip_address, ip_network

from cachetools import TTLCache
from flask import Flask, Response, after_this_request, current_app, request
from sqlalchemy import event
from sqlalchemy.orm import Session, SessionTransaction

from yams.current import settings
from yams.models.database import db, is_writing
from yams.phrases import TooMany

NEW_GAMES_AN_HOUR = 1000
PICTURES_A_MINUTE = 600
CLAIMS_A_MINUTE = 600  # each redraws every viewer's board
VISITS_A_MINUTE = 1500
NEW_TABLES_AN_HOUR = 60  # of best play
WRONG_GUESSES, GUESSING_SECONDS = 30, 600  # at the passphrase
_MINUTE, _HOUR = 60, 3600
_MAX_ADDRESSES = 100_000
_WITH_PORT = re.compile(r"^(?:\[(.*)\]|([\d.]+))(?::\d+)?$")  # some proxies add the port


class SlidingWindow:
    """Allows each address `limit` hits in any period of `seconds`."""

    def __init__(self, limit: int, seconds: float) -> None:
        self.limit, self.seconds = limit, seconds
        self._hits: TTLCache[str, list[float]] = TTLCache(_MAX_ADDRESSES, seconds)
        self._lock = threading.RLock()

    def wait(self, address: str, now: float, count: int = 1) -> float:
        """The seconds until there is room for `count` hits, or 0 if there is room now."""
        with self._lock:
            hits = self._hits.get(address, [])
            excess = len(hits) + count - self.limit
            if excess > len(hits):
                return self.seconds
            return max(0, hits[excess - 1] + self.seconds - now) if excess > 0 else 0

    def take(self, address: str, now: float, count: int = 1) -> float:
        """Records all the hits and returns 0, or records none and returns the seconds to wait."""
        with self._lock:
            if not (wait := self.wait(address, now, count)):
                hits = self._hits.get(address, []) + [now] * count
                self._hits[address] = sorted(hits)[-self.limit :]
            return wait

    def give_back(self, address: str, taken_at: float, count: int) -> None:
        with self._lock, suppress(ValueError):  # they may have left the window meanwhile
            for _ in range(count):
                self._hits.get(address, []).remove(taken_at)


def install(app: Flask) -> None:
    app.extensions["yams.rates"] = {
        "new games": SlidingWindow(NEW_GAMES_AN_HOUR, _HOUR),
        "new tables": SlidingWindow(NEW_TABLES_AN_HOUR, _HOUR),
        "pictures": SlidingWindow(PICTURES_A_MINUTE, _MINUTE),
        "claims": SlidingWindow(CLAIMS_A_MINUTE, _MINUTE),
        "visits": SlidingWindow(VISITS_A_MINUTE, _MINUTE),
        "guesses": SlidingWindow(WRONG_GUESSES, GUESSING_SECONDS),
        "same guess": SlidingWindow(1, GUESSING_SECONDS),
    }


def client_address() -> str:
    """One IPv6 household has a whole /64, so that counts as one address."""
    try:
        address = ip_address(_WITH_PORT.sub(r"\1\2", request.remote_addr or ""))
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return str(address)


def _window(name: str) -> SlidingWindow:
    window: SlidingWindow = current_app.extensions["yams.rates"][name]
    return window


def _take(name: str, count: int = 1, *, for_good: bool = False) -> float:
    """Returns the seconds to wait, or 0 once it has counted."""
    if not settings().rate_limit:
        return 0
    window, address, now = _window(name), client_address(), time.monotonic()
    wait = window.take(address, now, count)
    if not (wait or for_good):
        give_back = partial(window.give_back, address, now, count)
        if is_writing():
            db.session.connection()  # A session that has sent no query reports no rollback.
            db.session.info.setdefault("give back", []).append(give_back)
        else:
            after_this_request(partial(_give_back_if_refused, give_back))
    return wait


def _give_back_if_refused(give_back: Callable[[], None], response: Response) -> Response:
    if response.status_code >= 400:
        give_back()
    return response


@event.listens_for(Session, "after_commit")
def _keep_counts(session: Session) -> None:
    session.info.pop("give back", None)


@event.listens_for(Session, "after_soft_rollback")
def _give_back_counts(session: Session, _rolled_back: SessionTransaction) -> None:
    for give_back in session.info.pop("give back", ()):
        give_back()


def count_new_game(games: int = 1) -> None:
    """Counts all of them, or none."""
    if wait := _take("new games", games):
        raise TooMany(
            "One network can start %(most)s games an hour.", wait=wait, most=NEW_GAMES_AN_HOUR
        )


def count_new_table() -> None:
    """The coach goes on working whatever becomes of the request, so this is never taken back."""
    if wait := _take("new tables", for_good=True):
        raise TooMany(
            "The coach learns %(most)s new sets of rules an hour for one network.",
            wait=wait,
            most=NEW_TABLES_AN_HOUR,
        )


def count_picture() -> None:
    if wait := _take("pictures"):
        raise TooMany(
            "One network can fetch %(most)s pictures a minute.", wait=wait, most=PICTURES_A_MINUTE
        )


def count_claim() -> None:
    if wait := _take("claims"):
        raise TooMany("Players were chosen too often from this network.", wait=wait)


def count_visit() -> None:
    if wait := _take("visits"):
        raise TooMany("Lists were changed too often from this network.", wait=wait)


def check_guesses(field: str) -> None:
    if wait := _window("guesses").wait(client_address(), time.monotonic()):
        raise TooMany(
            "This network has tried %(most)s wrong passphrases.",
            field,
            wait=wait,
            most=WRONG_GUESSES,
        )


def count_wrong_guess(digest: str) -> None:
    """The same guess counts once, since a page sends a refused form twice."""
    if not _window("same guess").take(f"{client_address()} {digest}", time.monotonic()):
        _take("guesses", for_good=True)
