"""Hears, through PostgreSQL, of the games that other processes changed."""

import logging
import time
from collections.abc import Callable

from yams.config import NOTIFY_CHANNEL

COMPARE_EVERY = 10.0
_RETRY = 0.5

logger = logging.getLogger("yams")


def listen(url: str, on_change: Callable[[str, int], None], compare: Callable[[], None]) -> None:
    """Runs for ever. It also compares versions, since notifications are lost while it is away."""
    import psycopg  # an optional dependency

    connected = True
    while True:
        try:
            with psycopg.connect(
                url, autocommit=True, connect_timeout=5, tcp_user_timeout=10_000
            ) as connection:
                while True:
                    # Repeating LISTEN detects a connection that has died without an error.
                    connection.execute(f"LISTEN {NOTIFY_CHANNEL}")
                    compare()
                    if not connected:
                        logger.info("the database's notifications are back")
                    connected = True
                    for notification in connection.notifies(timeout=COMPARE_EVERY):
                        game_id, version = notification.payload.split()
                        on_change(game_id, int(version))
        except Exception as error:
            if connected:
                failure = type(error).__name__
                logger.warning("lost the database's notifications (%s); retrying", failure)
            connected = False
            time.sleep(_RETRY)
