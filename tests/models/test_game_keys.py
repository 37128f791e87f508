"""A result that release 2 stored under a title joins the game that now has that title."""

import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import select

from tests.models.dumps import database_of
from yams.config import Settings
from yams.models import Result, db


@pytest.fixture
def database_url(tmp_path):
    [url] = database_of(2, "sqlite", tmp_path)
    with closing(sqlite3.connect(Settings(data=tmp_path).sqlite_path)) as connection, connection:
        connection.execute("""
            UPDATE results SET kind = 'points', game_key = 'fléchettes', rules = (
                SELECT json_set(rules, '$.title', 'Fléchettes') FROM games WHERE kind = 'points'
            ) WHERE kind = 'skyjo'
        """)
    return url


def test_an_old_title_takes_the_key_of_its_game(app):
    with app.app_context():
        keys = {(result.kind, result.game_key) for result in db.session.scalars(select(Result))}
    assert {key for kind, key in keys if kind == "points"} == {"darts"}
    assert ("yams", "yams") in keys
