"""Games that release 1.0 linked share a table, which is on the sheet that they led to."""

import sqlite3
from contextlib import closing

import pytest

from tests.models.make_dump import phone_of, token
from tests.models.test_format_1 import COPY, DICE, DUMP, HOUSE, SKYJO, TAROT
from tests.support.reading import attributes
from yams.config import Settings

STRAY_COPY = "UPDATE games SET copied_at_length = 8 WHERE copy_id IS NOT NULL;"
WRONG_TAP = f"""
    DELETE FROM log_lines WHERE game_id = '{token("copy")}';
    UPDATE games SET length = 0, lineage = 'other', created_at = 1800000110
        WHERE id = '{token("copy")}';
    UPDATE games SET next_id = copy_id, copy_id = NULL WHERE copy_id IS NOT NULL;
"""


@pytest.mark.parametrize(
    "changes", ["", STRAY_COPY, WRONG_TAP], ids=["unused copy", "stray copy", "wrong tap"]
)
def test_the_table_is_on_the_game_that_was_being_played(make_app, tmp_path, clock, changes):
    clock.move(seconds=3600)
    with closing(sqlite3.connect(Settings(data=tmp_path).sqlite_path)) as connection:
        connection.executescript(DUMP.read_text(encoding="utf-8") + changes)
    zoe = phone_of(make_app(), "zoe")

    def banners(game):
        return attributes(zoe.get(f"{game}/board"), ".banner", "href")

    assert [banners(game) for game in (DICE, SKYJO, TAROT, COPY)] == [[HOUSE]] * 4
    assert banners(HOUSE) == []
