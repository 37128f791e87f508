"""The end of a serving process: sockets are closed, and requests under way may finish."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import gevent
from flask import Flask

from yams.models import db
from yams.play import boards

_GRACE = 1.0  # It can be short, since a page retries any request that is cut off.


class Requests:
    """Counts the requests under way, so that a stop need not wait for idle connections."""

    under_way = 0

    @contextmanager
    def one(self) -> Iterator[None]:
        self.under_way += 1
        try:
            yield
        finally:
            self.under_way -= 1


def wind_down(app: Flask, requests: Requests) -> None:
    with app.app_context():
        boards.hub().shut()
        deadline = time.monotonic() + _GRACE
        while requests.under_way and time.monotonic() < deadline:
            gevent.sleep(0.01)
        db.engine.dispose()  # SQLite merges its write-ahead log when the last connection closes.
