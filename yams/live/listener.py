"""Hears, through PostgreSQL, of the games that other processes changed."""

import logging
import time
from collections.abc import Callable

from yams.config import NOTIFY_CHANNEL

COMPARE_EVERY = 10.0
_RETRY = 0.5

logger = logging.getLogger("yams")


def listen(url: str, on_change: Callable[[str, int], None], compare: Callable[[], None]) -> None:
    """Runs for ever. Notices sent while it was cut off are gone, so it also compares versions."""
    import psycopg  # an optional dependency

    connected = True
    while True:
        try:
            with psycopg.connect(
                url, autocommit=True, connect_timeout=5, tcp_user_timeout=10_000
            ) as connection:
                while True:
                    # Said again each time, to find out about a connection that died silently.
                    connection.execute(f"LISTEN {NOTIFY_CHANNEL}")
                    compare()
                    if not connected:
                        logger.info("the database's notices are back")
                    connected = True
                    for notice in connection.notifies(timeout=COMPARE_EVERY):
                        game_id, version = notice.payload.split()
                        on_change(game_id, int(version))
        except Exception as error:
            if connected:
                logger.warning("lost the database's notices (%s); retrying", type(error).__name__)
            connected = False
            time.sleep(_RETRY)
