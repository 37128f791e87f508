"""Hears, through PostgreSQL, of the games that other processes changed."""

import logging
import secrets
import time
from typing import TYPE_CHECKING, Any

from yams.config import NOTIFY_CHANNEL, POSTGRES_OPTIONS
from yams.play.live.follower import Follower

if TYPE_CHECKING:
    from psycopg import Connection

# In seconds.
_CHECK_EVERY = 10.0
_RETRY = 1.0
_PROBE_WAIT = 3.0
_PROBE_AGAIN = 600.0

logger = logging.getLogger("yams")


def listen(url: str, follower: Follower) -> None:
    """Runs for ever. It draws no board, so that a failure to draw never costs it its connection."""
    warned = False
    while True:
        try:
            with connect(url) as connection:
                carried = carries_notifications(connection, url)
                while carried:
                    # Repeating LISTEN detects a connection that has died without an error.
                    connection.execute(f"LISTEN {NOTIFY_CHANNEL}")
                    follower.set_listening(True)
                    if warned:
                        logger.info("the database's notifications are back")
                    warned = False
                    for notification in connection.notifies(timeout=_CHECK_EVERY):
                        game_id, version = notification.payload.split()
                        follower.hear(game_id, int(version))
            problem, pause = (
                "the database's connection pooler carries no notifications",
                _PROBE_AGAIN,
            )
        except Exception as error:
            problem, pause = f"lost the database's notifications ({type(error).__name__})", _RETRY
        follower.set_listening(False)
        if not warned:
            logger.warning("%s; asking it for changes twice a second instead", problem)
        warned = True
        time.sleep(pause)


def connect(url: str) -> "Connection[Any]":
    import psycopg  # an optional dependency

    return psycopg.connect(url, autocommit=True, **POSTGRES_OPTIONS)


def carries_notifications(connection: "Connection[Any]", url: str) -> bool:
    """A pooler in transaction mode accepts LISTEN, and then delivers nothing."""
    if connection.execute("SELECT pg_backend_pid()").fetchone() == (connection.info.backend_pid,):
        return True  # A pooler would have made up a process id.
    # The pooler's connection goes on listening for its next clients, so use a channel only once.
    channel = f"{NOTIFY_CHANNEL}_probe_{secrets.token_hex(8)}"
    connection.execute(f"LISTEN {channel}")
    with connect(url) as other:
        other.execute(f"NOTIFY {channel}")
    return bool(list(connection.notifies(timeout=_PROBE_WAIT, stop_after=1)))
