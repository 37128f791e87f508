"""A damaged backup, a damaged database and a full disk are named, and make nothing worse."""

import resource
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from sqlalchemy import text
from sqlalchemy.exc import DBAPIError

from tests.hosting.support import ENTRY, Outcome
from tests.models.dumps import dump_of
from tests.support.apps import open_app
from tests.support.phone import Phone
from tests.support.server import clean_environment
from yams.config import CannotStart
from yams.models import db
from yams.models.storage import files
from yams.web import damage


@pytest.fixture
def live(tmp_path):
    return tmp_path / "yams.sqlite3"


@pytest.fixture
def game(make_app):
    """A game in a database whose server has stopped."""
    app = make_app()
    keeper = Phone(app)
    game = keeper.start("Grace", "Liam")
    keeper.write(game, **ENTRY)
    with app.app_context():
        db.engine.dispose()
    return game


@pytest.fixture
def saved(yams, game, tmp_path):
    assert "1 game " in yams("backup", tmp_path / "saved").output
    return tmp_path / "saved"


@pytest.fixture
def without_checksum(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old")) as connection:
        connection.executescript(dump_of(1).read_text(encoding="utf-8"))
    return tmp_path / "old"


def cut(file, count):
    file.write_bytes(file.read_bytes()[:-count])


def swap(file, old, new):
    assert old in file.read_bytes()
    file.write_bytes(file.read_bytes().replace(old, new))


def wipe_the_games(file):
    with closing(sqlite3.connect(file)) as connection:
        [(page,)] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'games'")
        [(size,)] = connection.execute("PRAGMA page_size")
    with file.open("r+b") as opened:
        opened.seek((page - 1) * size)
        opened.write(bytes(size))


@pytest.mark.parametrize("backup", ["saved", "without_checksum"])
def test_a_backup_that_lacks_its_last_bytes_is_not_restored(yams, backup, request, tmp_path):
    file = request.getfixturevalue(backup)
    whole = file.read_bytes()
    for count in (1, 100, 512, 4096):
        file.write_bytes(whole[:-count])
        assert "is damaged" in yams("restore", file, "--data", tmp_path / "new").refusal
    file.write_bytes(whole)
    assert "Restored" in yams("restore", file, "--data", tmp_path / "new").output


def test_one_changed_letter_fails_the_checksum(yams, saved, tmp_path):
    swap(saved, b"Grace", b"Brace")
    assert "checksum" in yams("restore", saved, "--data", tmp_path / "new").refusal


@pytest.mark.parametrize("junk", [b'"seat"?', b'"se\xfft":'])
def test_every_value_of_a_backup_without_a_checksum_is_read(yams, without_checksum, junk):
    swap(without_checksum, b'"seat":', junk)
    assert "value cannot be read" in yams("restore", without_checksum).refusal


def test_a_backup_that_was_edited_with_sqlite_still_restores(yams, saved, tmp_path):
    with closing(sqlite3.connect(saved, isolation_level=None)) as connection:
        connection.execute("UPDATE games SET version = version + 1")
    assert "Restored 1 game " in yams("restore", saved, "--data", tmp_path / "new").output


HARM = {
    "empty": lambda file: file.write_bytes(b""),
    "cut short": lambda file: cut(file, 100),
    "a page wiped": wipe_the_games,
    "a value garbled": lambda file: swap(file, b'"Grace"', b'"Grace?'),
}


@pytest.mark.parametrize("harm", HARM)
def test_a_damaged_database_does_not_replace_its_backup(yams, make_app, game, saved, live, harm):
    before = saved.read_bytes()
    HARM[harm](live)
    assert "database is damaged" in yams("backup", saved, "--replace").refusal
    assert saved.read_bytes() == before
    assert "Restored 1 game " in yams("restore", saved, "--replace").output
    assert Phone(make_app()).get(game).board.totals == [12, 0]


def test_a_new_database_does_not_replace_a_backup_of_games(yams, make_app, saved, live):
    before = saved.read_bytes()
    live.unlink()
    make_app()
    assert "holds no game" in yams("backup", saved, "--replace").refusal
    assert saved.read_bytes() == before
    saved.unlink()
    for _ in range(2):
        assert "Saved 0 games" in yams("backup", saved, "--replace").output


@pytest.mark.parametrize("harm", ["empty", "cut short"])
@pytest.mark.parametrize("log", [None, b"the latest entries"])
def test_a_database_that_lost_its_end_does_not_start(make_app, game, live, harm, log):
    HARM[harm](live)
    before, log_file = live.read_bytes(), files.with_wal_files(live)[1]
    if log:
        log_file.write_bytes(log)
    with pytest.raises(CannotStart, match=f"the file is {harm}.*yams restore"):
        make_app()
    assert live.read_bytes() == before
    assert not log or log_file.read_bytes() == log


def test_half_a_page_is_no_damage_while_the_log_holds_it(make_app, game, tmp_path, live):
    """A checkpoint that ran out of room leaves the file so."""
    (tmp_path / "crashed").mkdir()
    with closing(sqlite3.connect(live, isolation_level=None)) as connection:
        connection.execute("CREATE TABLE growth AS SELECT zeroblob(500000)")
        for file in files.with_wal_files(live)[:2]:
            half_a_page = bytes(2048 if file == live else 0)
            (tmp_path / "crashed" / file.name).write_bytes(file.read_bytes() + half_a_page)
    phone = Phone(make_app(data=tmp_path / "crashed"))
    assert (phone.get("/health").status, phone.get(game).status) == (200, 200)


@pytest.mark.parametrize("harm", ["a page wiped", "a value garbled"])
def test_damage_fails_health_and_pages_say_so(make_app, game, live, harm, caplog):
    HARM[harm](live)
    assert Phone(make_app()).get("/health").status == 503
    assert caplog.text.count("the database is damaged") == 1

    app = make_app()
    app.config["PROPAGATE_EXCEPTIONS"] = False
    reply = Phone(app).get(game)
    assert reply.status == 503
    assert "damaged, and some games may be lost" in reply.refusal


@pytest.mark.parametrize("harm", [HARM["empty"], lambda file: file.unlink()])
def test_losing_the_file_while_serving_fails_health(make_app, live, harm):
    phone = Phone(make_app())
    phone.start("Grace")
    assert phone.get("/health").status == 200
    harm(live)
    assert phone.get("/health").status == 503


@pytest.mark.parametrize("found_by", ["a request", "the daily check"])
def test_damage_to_a_large_file_is_remembered(make_app, game, live, monkeypatch, found_by):
    monkeypatch.setattr(damage, "MAX_QUICK_SIZE", 0)
    wipe_the_games(live)
    app = make_app()
    assert Phone(app).get("/health").status == 200
    if found_by == "a request":
        assert "damaged" in Phone(app).get(game).refusal
    else:
        app.extensions["yams.damage"].check()
    assert Phone(app).get("/health").status == 503


def test_only_corruption_counts_as_damage_on_postgresql(make_app, new_postgres):
    app = make_app(database_url=new_postgres)
    for condition, status in (("disk_full", 200), ("data_corrupted", 503)):
        with app.app_context(), pytest.raises(DBAPIError):
            db.session.execute(text(f"DO $$ BEGIN RAISE {condition}; END $$"))
        assert Phone(app).get("/health").status == status


def with_room_for(size, *arguments):
    done = subprocess.run(
        [sys.executable, "-B", "-m", "yams", *arguments],
        env=clean_environment(),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)),
        capture_output=True,
        text=True,
        timeout=60,
    )
    return Outcome(done.returncode, done.stdout, done.stderr)


@pytest.mark.parametrize("size", [0, 1000])
def test_a_start_on_a_full_disk_says_so_and_works_once_there_is_room(tmp_path, size):
    serve = ("serve", "--host", "127.0.0.1", "--port", "0", "--data", tmp_path)
    assert "the disk is full" in with_room_for(size, *serve).refusal
    assert Phone(open_app(data=tmp_path)).get("/health").status == 200
