"""Makes time pass for one game of a running server, by changing the dates that it has stored."""

import sqlite3
from contextlib import closing

from tests.support.groups import id_in
from yams.access.pen_requests import SILENCE
from yams.config import DAY, Settings


def _update(server, game, change, seconds):
    with closing(sqlite3.connect(Settings(server.data).sqlite_path)) as database, database:
        changed = database.execute(
            f"UPDATE games SET {change} WHERE id = ?", (seconds, id_in(game))
        )
        assert changed.rowcount == 1


def age_pen_request(server, game):
    """The latest request for the pen was made a minute earlier."""
    until = "'$[#-1].until'"
    earlier = f"json_set(pen_requests, {until}, json_extract(pen_requests, {until}) - ?)"
    _update(server, game, f"pen_requests = {earlier}", SILENCE)


def end_evening(server, game):
    """The game's last entry was made a day earlier."""
    _update(server, game, "advanced_at = advanced_at - ?", DAY)
