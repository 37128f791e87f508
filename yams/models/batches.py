"""Working through many things without holding up the other tables."""

import time
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

from yams.models.database import is_writing, release_connection

T = TypeVar("T")

SIZE = 100
_PAUSE = 0.001  # seconds; under gevent, a sleep of 0 would not look at the other requests' sockets


def in_batches(items: Iterable[T], size: int = SIZE) -> Iterator[list[T]]:
    """After each full batch, other requests run, unless this one holds a write's lock.

    The pause gives the database connection back, so `items` must not be an open cursor.
    """
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch
        if len(batch) == size and not is_writing():
            release_connection()
            time.sleep(_PAUSE)
