import re
import socket
import sys

import pytest

from tests.hosting.support import WITHOUT_GUNICORN, failed_start
from tests.support.phone import Phone
from tests.support.server import ROOT, free_port
from yams import __version__
from yams.models import db
from yams.models.storage.locks import sole_purger, sole_writer


def test_the_version(yams):
    assert yams("--version").output == f"yams {__version__}\n"


def test_the_help_lists_what_users_need(yams):
    commands = re.findall(r"(?m)^  ([a-z]+)  ", yams("--help").output)
    assert commands == ["backup", "copy", "groups", "purge", "restore", "serve"]
    assert yams().output == yams("--help").output


@pytest.mark.parametrize("arguments", [["shell"], ["backup"], ["serve", "--port", "high"]])
def test_a_mistyped_command_gets_one_line(yams, arguments):
    assert "--help" in yams(*arguments).refusal


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("YAMS_DATABASE_URL", "mysql://me:hunter2@127.0.0.1/yams"),
        ("YAMS_DATABASE_URL", "postgresql://me:my@hunter2@127.0.0.1/yams"),
        ("YAMS_DATABASE_URL", "postgresql://me:hunter2@127.0.0.1:port/yams"),
        ("YAMS_PUBLIC_URL", "yams.example.org"),
        ("YAMS_PUBLIC_URL", "https://example.org/yams"),
        ("YAMS_PUBLIC_URL", "https://me:hunter2@example.org"),
        ("YAMS_GAME_DAYS", "0"),
        ("YAMS_GAME_DAYS", "nan"),
        ("YAMS_GROUP_DAYS", "for ever"),
        ("YAMS_KEEP_DAYS", "-1"),
        ("YAMS_TRUSTED_PROXIES", "-1"),
        ("YAMS_RATE_LIMIT", "maybe"),
        ("YAMS_ACCESS_LOG", "2"),
        ("YAMS_METRICS", "yes"),
        ("YAMS_BACKUPS", "/var/backups"),
    ],
)
def test_a_wrong_setting_is_named_and_no_password_is(yams, name, value):
    refusal = yams("purge", **{name: value}).refusal
    assert name in refusal
    assert "hunter2" not in refusal


def test_every_setting_is_documented():
    settings = set(re.findall(r'"(YAMS_[A-Z_]+)"', (ROOT / "yams/config.py").read_text()))
    documented = re.findall(r"(?m)^\| `(YAMS_[A-Z_]+)` \|", (ROOT / "docs/hosting.md").read_text())
    assert settings == set(documented)


def test_a_wrong_setting_stops_the_start(tmp_path):
    assert "YAMS_GAME_DAYS" in failed_start(tmp_path, YAMS_GAME_DAYS="soon")


def test_a_database_that_is_down_stops_the_start(tmp_path):
    url = f"postgresql://me:hunter2@127.0.0.1:{free_port()}/yams"
    refusal = failed_start(tmp_path, YAMS_DATABASE_URL=url)
    assert "PostgreSQL database cannot be opened" in refusal
    assert "hunter2" not in refusal


def test_several_workers_need_postgresql(tmp_path):
    assert "--workers needs PostgreSQL" in failed_start(tmp_path, "--workers", "2")
    assert not list(tmp_path.iterdir())


def test_several_workers_need_gunicorn(tmp_path):
    url = f"postgresql://127.0.0.1:{free_port()}/yams"
    refusal = failed_start(
        tmp_path, "--workers", "2", command=WITHOUT_GUNICORN, YAMS_DATABASE_URL=url
    )
    assert "--workers needs gunicorn" in refusal


def test_a_port_in_use(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in failed_start(tmp_path, "--port", str(port))


def test_a_missing_extra_is_named(yams, make_app, monkeypatch):
    make_app()
    monkeypatch.setitem(sys.modules, "psycopg", None)
    url = f"postgresql://127.0.0.1:{free_port()}/yams"
    assert ".[postgres]" in yams("purge", YAMS_DATABASE_URL=url).refusal
    assert ".[postgres]" in yams("copy", YAMS_DATABASE_URL=url).refusal


@pytest.mark.both_databases
def test_purge_deletes_what_has_expired(yams, keeper, clock, database_url):
    keeper.start("Old")
    clock.move(days=31)
    recent = keeper.start("Recent")
    assert yams("purge", YAMS_DATABASE_URL=database_url).output == "Deleted 1 game and 0 groups.\n"
    assert yams("purge", YAMS_DATABASE_URL=database_url).output == "Deleted 0 games and 0 groups.\n"
    assert keeper.get(recent).status == 200


def test_purge_leaves_sqlite_to_its_server(yams, make_app, clock):
    app = make_app()
    Phone(app).start("Old")
    clock.move(days=31)
    with sole_writer(app.config["YAMS"]):
        assert "purges by itself" in yams("purge").output
    assert "1 game" in yams("purge").output


def test_purge_makes_no_database_in_the_wrong_folder(yams, tmp_path):
    assert "no database" in yams("purge").refusal
    assert not list(tmp_path.iterdir())


def test_processes_take_turns_to_purge(make_app, shared_postgres):
    with make_app(database_url=shared_postgres).app_context():
        with sole_purger(wait=True) as first, sole_purger(wait=False) as second:
            assert (first, second) == (True, False)
        with sole_purger(wait=False) as later:
            assert later
        assert db.engine.pool.checkedout() == 0
