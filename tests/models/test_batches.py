"""Long work pauses between its batches, holding neither a connection nor a lock."""

from types import SimpleNamespace

import pytest
from sqlalchemy import select

from yams.models import Group, batches, db, transaction
from yams.models.database import is_writing


@pytest.fixture
def steps(app, monkeypatch):
    """A list that gains "pause" at each one."""
    noted = []

    def pause(_seconds):
        assert not is_writing()
        assert not db.session().in_transaction()
        noted.append("pause")

    monkeypatch.setattr(batches, "time", SimpleNamespace(sleep=pause))
    with app.app_context():
        yield noted


def test_a_batch_ends_once_its_weight_reaches_the_size(steps):
    for batch in batches.in_batches(["a", "bb", "ccccc", "d"], 3, weight=len):
        steps.append(batch)

    assert steps == [["a", "bb"], "pause", ["ccccc"], "pause", ["d"]]


def test_a_writer_pauses_only_after_its_turn(steps):
    with batches.turn():
        for item in batches.each("abc", 1):
            steps.append(item)

    assert steps == ["a", "b", "c", "pause"]


@pytest.mark.both_databases
def test_rows_come_once_and_in_order_though_a_batch_ends_within_a_tie(steps):
    with transaction():
        for key, played_at in {"a": 2, "b": 1, "c": 2, "d": 2, "e": 3}.items():
            db.session.add(Group(id=key, creator="", aliases={}, played_at=played_at))

    for row in batches.rows(select(Group.creator), Group.played_at, Group.id, size=2):
        steps.append(row.id)

    assert steps == ["b", "a", "pause", "c", "d", "pause", "e"]
