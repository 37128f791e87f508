"""Games that release 1.0 linked go on leading to their table."""

import sqlite3
from contextlib import closing

import pytest

from tests.store.make_dump import phone_of, token
from tests.store.test_format_1 import COPY, DICE, DUMP, HOUSE, SKYJO, TAROT
from tests.support.reading import attributes, banner
from yams.config import Settings


@pytest.fixture
def upgraded(make_app, tmp_path, clock):
    """The scorekeeper of the last game, once the dump has been changed by some SQL and opened."""

    def upgrade(changes=""):
        clock.move(days=1)
        with closing(sqlite3.connect(Settings(data=tmp_path).sqlite_path)) as connection:
            connection.executescript(DUMP.read_text(encoding="utf-8") + changes)
        return phone_of(make_app(), "zoe")

    return upgrade


def test_an_unused_copy_is_offered_and_the_next_entry_draws_the_whole_table(upgraded):
    zoe = upgraded()
    assert (banner(zoe, DICE), banner(zoe, HOUSE)) == ((SKYJO, True), (COPY, False))
    assert attributes(zoe.get(COPY), "#original", "href") == [HOUSE]

    zoe.write(HOUSE, seat=1, box="five_kind", choice=1)

    assert {banner(zoe, game) for game in (DICE, SKYJO, TAROT, COPY)} == {(HOUSE, True)}


def test_a_stray_copy_leads_back(upgraded):
    zoe = upgraded("UPDATE games SET copied_at_length = 8 WHERE copy_id IS NOT NULL;")

    assert (banner(zoe, HOUSE), banner(zoe, COPY)) == (None, (HOUSE, True))


def test_a_game_that_went_on_after_a_wrong_tap_keeps_its_table(upgraded):
    zoe = upgraded(f"""
        DELETE FROM log_lines WHERE game_id = '{token("copy")}';
        UPDATE games SET length = 0, lineage = 'other', created_at = 1800000110
            WHERE id = '{token("copy")}';
        UPDATE games SET next_id = copy_id, copy_id = NULL WHERE copy_id IS NOT NULL;
    """)

    assert (banner(zoe, HOUSE), banner(zoe, COPY)) == (None, (HOUSE, True))
