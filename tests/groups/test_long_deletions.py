"""Deleting much, or beside a reader, lets other tables write."""

import sqlite3
from contextlib import closing, contextmanager

import pytest
from sqlalchemy import event, func, select, text, update

from tests.support.games import standings
from tests.support.groups import evening, id_in, on_disk, purge
from tests.support.phone import Phone
from tests.support.server import Server, wait_until
from yams.groups import aliases, deletion
from yams.models import Game, Group, Result, db, transaction
from yams.models.database import is_writing

GAME = {"Ann": 0, "Bob": 9}


@contextmanager
def reading(folder):
    """An open snapshot, such as a backup holds."""
    with closing(sqlite3.connect(folder / "yams.sqlite3", isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM games").fetchall()
        yield


@contextmanager
def rows_after_each_commit():
    """Yields a list that gains the numbers of games and of results."""
    seen = []

    def count(session):
        counts = (select(func.count()).select_from(model) for model in (Game, Result))
        seen.append(tuple(map(session.scalar, counts)))

    event.listen(db.session, "before_commit", count)
    try:
        yield seen
    finally:
        event.remove(db.session, "before_commit", count)


@pytest.mark.parametrize("by_hand", [False, True])
@pytest.mark.both_databases
def test_a_large_group_goes_a_few_rows_at_a_time(app, keeper, guest, clock, monkeypatch, by_hand):
    for name in ("MAX_GAMES", "MAX_ROWS"):
        monkeypatch.setattr(deletion, name, 2)
    group, *_ = evening(keeper, *[GAME] * 5)
    assert guest.post(f"{group}/delete").status == 403
    assert standings(keeper, group)["Ann"] == (5, 5)

    with rows_after_each_commit() as seen:
        if by_hand:
            assert keeper.post(f"{group}/delete").location == "/"
        else:
            clock.move(days=184)
            assert purge(app) == (5, 1)

    for counts in zip((5, 5), *seen, strict=True):
        assert sorted(set(counts)) == [0, 1, 3, 5]


def test_a_long_game_fills_a_batch_sooner(app, keeper, monkeypatch):
    monkeypatch.setattr(deletion, "MAX_GAMES", 3)
    group, *_ = evening(keeper, *[GAME] * 3)
    with app.app_context(), transaction():
        db.session.execute(update(Game).values(length=200))

    with rows_after_each_commit() as seen:
        assert keeper.post(f"{group}/delete").location == "/"

    assert {games for games, _ in seen} == {2, 1, 0}


def test_a_merged_member_is_looked_for_once_with_no_lock(app, keeper, clock, monkeypatch):
    monkeypatch.setattr(deletion, "MAX_GAMES", 1)
    group, *_ = evening(keeper, GAME, GAME, {"Annie": 0, "Bob": 9})
    keeper.post(f"{group}/merge", member="Annie", into="Ann")
    locked, search = [], aliases._unused
    monkeypatch.setattr(aliases, "_unused", lambda *a: locked.append(is_writing()) or search(*a))
    clock.move(days=31)

    assert purge(app) == (3, 0)

    assert locked == [False]
    assert standings(keeper, group)["Ann"] == (3, 3)


def test_a_deletion_by_hand_looks_for_a_merged_name_with_no_lock(app, keeper, monkeypatch):
    group, _, doomed = evening(keeper, GAME, {"Annie": 0, "Bob": 9})
    keeper.post(f"{group}/merge", member="Annie", into="Ann")
    locked, search = [], aliases._unused
    monkeypatch.setattr(aliases, "_unused", lambda *a: locked.append(is_writing()) or search(*a))

    assert keeper.post(f"{doomed}/delete", result=1).status == 303

    assert locked == [False]
    with app.app_context():
        assert Group.find(id_in(group)).aliases == {}


@pytest.mark.parametrize("comes_back", [False, True])
def test_an_alias_goes_with_its_last_sheet_unless_a_new_one_has_it(
    app, keeper, clock, monkeypatch, comes_back
):
    group, _ = evening(keeper, GAME)
    keeper.start("Annie", group=id_in(group))
    with app.app_context():
        db.session.execute(text("""UPDATE groups SET aliases = '{"annie": "ann"}'"""))
        db.session.commit()
    search = aliases._unused

    def search_while_a_game_starts(*arguments):
        unused = search(*arguments)
        with app.app_context():
            keeper.start("Annie" if comes_back else "Cy", group=id_in(group))
        return unused

    monkeypatch.setattr(aliases, "_unused", search_while_a_game_starts)
    clock.move(days=31)

    assert purge(app) == (2, 0)

    with app.app_context():
        assert ("annie" in db.session.scalar(text("SELECT aliases FROM groups"))) == comes_back


def test_nothing_waits_for_a_reader(app, keeper, clock, tmp_path):
    game, _ = keeper.start("Zebulon"), keeper.start("Ann")
    waits = []

    def note_wait(connection, _cursor, statement, *_):
        if "wal_checkpoint" in statement:
            waits.append(connection.exec_driver_sql("PRAGMA busy_timeout").scalar())

    with app.app_context():
        event.listen(db.engine, "before_cursor_execute", note_wait)
    with reading(tmp_path):
        assert keeper.post(f"{game}/delete").status == 303
        clock.move(days=184)
        assert purge(app) == (1, 2)

    assert waits == [0, 0]
    with app.app_context():
        assert db.session.scalar(text("PRAGMA busy_timeout")) == 5000


def test_a_deleted_name_leaves_the_file_once_the_reader_has_gone(tmp_path):
    with Server(tmp_path) as server:
        phone = Phone(server.url)
        game = phone.start("Zebulon")
        with reading(server.data):
            assert phone.post(f"{game}/delete").status == 303
            assert b"zebulon" in on_disk(server.data)

        wait_until(lambda: b"zebulon" not in on_disk(server.data))
