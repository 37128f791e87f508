import shutil
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import select

from tests.hosting.support import ENTRY, same_device, writing
from tests.support.apps import close_app, open_app
from tests.support.every_table import fill_other_tables
from tests.support.games import group_of, play_short
from tests.support.phone import Phone
from tests.support.seats import seated
from yams.hosting.backups import rows
from yams.models import db
from yams.models.storage.locks import sole_writer


def evening(phone):
    """Something in every table. Returns the game under way."""
    finished = play_short(phone, {"Zoé 🎲": 3, "لينا": 9})
    group = group_of(phone, finished)
    assert phone.post(f"{group}/recovery").status == 200
    game, *_ = seated(phone, "Grace", "Liam")
    phone.write(game, **ENTRY)
    fill_other_tables(phone, group, game)
    return game


def all_rows(app):
    with app.app_context():
        return {
            name: db.session.execute(select(table).order_by(*table.primary_key)).all()
            for name, table in db.metadata.tables.items()
        }


@pytest.fixture(scope="module")
def two_games(tmp_path_factory):
    folder = tmp_path_factory.mktemp("two_games")
    app = open_app(data=folder)
    evening(Phone(app))
    close_app(app)
    return folder


@pytest.fixture
def saved(yams, two_games, tmp_path):
    """A backup of two games, in a folder of its own."""
    shutil.copytree(two_games, tmp_path / "origin")
    file = tmp_path / "origin" / "saved.sqlite3"
    assert "2 games and 2 groups" in yams("backup", file, "--data", file.parent).output
    return file


@pytest.mark.parametrize("target", ["sqlite", "postgresql"])
@pytest.mark.both_databases
def test_a_backup_restores_to_either_database(
    yams, app, keeper, database_url, target, make_app, tmp_path, request
):
    game, file, folder = evening(keeper), tmp_path / "what? 100%.bak", tmp_path / "restored"
    url = request.getfixturevalue("new_postgres") if target == "postgresql" else None
    assert "Saved 2 games" in yams("backup", file, YAMS_DATABASE_URL=database_url).output
    done = yams("restore", file, "--data", folder, YAMS_DATABASE_URL=url)
    assert "Restored 2 games" in done.output

    restored = make_app(data=folder, database_url=url)
    assert [name for name, found in all_rows(app).items() if not found] == []
    assert all_rows(restored) == all_rows(app)
    assert same_device(keeper, restored).write(game, **ENTRY | {"seat": 1}).totals == [12, 12]


def test_a_backup_is_one_private_file(saved):
    assert [path.name for path in saved.parent.glob("*saved*")] == [saved.name]
    assert not list(saved.parent.glob(".yams-*"))
    assert saved.stat().st_mode & 0o077 == 0


def torn_games(file):
    with closing(sqlite3.connect(file)) as copy:
        lines = "SELECT count(*) FROM log_lines WHERE game_id = games.id"
        return copy.execute(f"SELECT id FROM games WHERE length != ({lines})").fetchall()


def test_a_backup_while_serving_holds_every_confirmed_entry(yams, server, tmp_path):
    file = tmp_path / "saved"
    with writing(server.url) as writers:
        confirmed = {writer.game.removeprefix("/g/"): writer.version for writer in writers}
        assert "Saved" in yams("backup", file, "--data", server.data).output
    assert torn_games(file) == []
    with closing(sqlite3.connect(file)) as copy:
        versions = dict(copy.execute("SELECT id, version FROM games"))
    assert all(versions[game] >= version for game, version in confirmed.items())


def test_a_backup_of_postgresql_is_of_one_moment(
    yams, make_app, new_postgres, tmp_path, monkeypatch
):
    keeper, copy_rows = Phone(make_app(database_url=new_postgres)), rows.copy_rows
    game = keeper.start("Grace")

    def carry_after_a_write(source, target):
        keeper.write(game, **ENTRY)
        keeper.start("Liam")
        copy_rows(source, target)

    monkeypatch.setattr(rows, "copy_rows", carry_after_a_write)
    assert "1 game " in yams("backup", tmp_path / "saved", YAMS_DATABASE_URL=new_postgres).output
    assert torn_games(tmp_path / "saved") == []


def test_a_backup_writes_over_a_file_only_when_told(yams, make_app, tmp_path):
    make_app()
    file = tmp_path / "notes"
    file.write_text("precious")
    assert "--replace" in yams("backup", file).refusal
    assert file.read_text() == "precious"
    assert "Saved" in yams("backup", file, "--replace").output
    assert "database itself" in yams("backup", tmp_path / "yams.sqlite3", "--replace").refusal
    assert "no folder" in yams("backup", tmp_path / "nowhere" / "saved").refusal


def test_a_failed_backup_keeps_the_last_one(yams, saved, tmp_path):
    before = saved.read_bytes()
    assert "no database" in yams("backup", saved, "--replace").refusal
    (tmp_path / "yams.sqlite3").write_bytes(b"junk" * 1000)
    assert "Nothing was saved" in yams("backup", saved, "--replace").refusal
    assert saved.read_bytes() == before


def edit(statement):
    def damage(file):
        with closing(sqlite3.connect(file, isolation_level=None)) as connection:
            connection.execute(statement)

    return damage


DAMAGE = {
    "missing": lambda file: file.unlink(),
    "empty": lambda file: file.write_bytes(b""),
    "text": lambda file: file.write_text("not a database " * 100),
    "cut short": lambda file: file.write_bytes(file.read_bytes()[:-8192]),
    "zeroed": lambda file: file.write_bytes(file.read_bytes()[:-8192] + bytes(8192)),
    "another program's": edit("DROP TABLE alembic_version"),
    "a table short": edit("DROP TABLE results"),
    "orphans": edit("DELETE FROM groups"),
    "newer": edit("UPDATE alembic_version SET version_num = '999'"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_bad_file_is_refused_before_anything_changes(yams, make_app, saved, tmp_path, damage):
    app = make_app()
    Phone(app).start("Kept")
    close_app(app)
    before = (tmp_path / "yams.sqlite3").read_bytes()
    DAMAGE[damage](saved)
    assert "That failed" not in yams("restore", saved, "--replace").refusal
    assert (tmp_path / "yams.sqlite3").read_bytes() == before
    assert {path.name for path in tmp_path.iterdir()} == {"origin", "yams.lock", "yams.sqlite3"}


def test_a_restore_sets_existing_games_aside_and_only_when_told(yams, make_app, saved, tmp_path):
    app = make_app()  # left open, so that its game is still in the log, as after a crash
    game = Phone(app).start("Earlier")
    assert "--replace" in yams("restore", saved).refusal
    said = yams("restore", saved, "--replace").output
    [aside] = tmp_path.glob("before-restore-*.sqlite3")
    assert str(aside) in said
    assert Phone(make_app()).get(game).status == 404

    assert "1 game " in yams("restore", aside, "--data", tmp_path / "back").output
    assert Phone(make_app(data=tmp_path / "back")).get(game).status == 200


def test_a_damaged_database_can_be_restored_over(yams, saved, tmp_path):
    (tmp_path / "yams.sqlite3").write_bytes(b"junk" * 1000)
    assert "--replace" in yams("restore", saved).refusal
    assert "Restored 2 games" in yams("restore", saved, "--replace").output
    assert next(tmp_path.glob("before-restore-*")).read_bytes() == b"junk" * 1000


def test_a_restore_is_refused_while_a_server_runs(yams, server, saved):
    game = Phone(server.url).start("Grace")
    assert "Stop it first" in yams("restore", saved, "--replace", "--data", server.data).refusal
    assert Phone(server.url).get(game).status == 200


def test_copy_moves_to_postgresql_once(yams, make_app, new_postgres):
    source = make_app()
    evening(Phone(source))
    assert "YAMS_DATABASE_URL" in yams("copy").refusal
    with sole_writer(source.config["YAMS"]):
        assert "Stop it first" in yams("copy", YAMS_DATABASE_URL=new_postgres).refusal
    assert "Copied 2 games and 2 groups" in yams("copy", YAMS_DATABASE_URL=new_postgres).output
    assert all_rows(make_app(database_url=new_postgres)) == all_rows(source)


def test_a_device_that_both_databases_know_stops_no_copy(yams, make_app, new_postgres):
    source = make_app(passphrase="dice")
    target = make_app(passphrase="dice", database_url=new_postgres)
    phone = Phone(source)
    phone.start("Grace", passphrase="dice")
    phone.target = target
    group = phone.post("/groups", passphrase="dice").location
    assert phone.post(f"{group}/delete").status == 303
    assert "Copied 1 game " in yams("copy", YAMS_DATABASE_URL=new_postgres).output
    assert all_rows(target) == all_rows(source)


def test_postgresql_is_filled_only_when_empty(yams, make_app, new_postgres, saved):
    target = make_app(database_url=new_postgres)
    Phone(target).start("Kept")
    before = all_rows(target)
    for command in (["copy", "--data", saved.parent], ["restore", saved, "--replace"]):
        assert "not empty" in yams(*command, YAMS_DATABASE_URL=new_postgres).refusal
    assert all_rows(target) == before
