"""`yams groups`, and what `yams serve` offers once its address has changed."""

import os
import pty
import re
import subprocess
import sys
from contextlib import suppress
from datetime import date

import pytest
from sqlalchemy import text

from tests.models.dumps import database_of
from tests.support.games import group_of, play_short
from tests.support.network import plug_in
from tests.support.phone import Phone
from tests.support.server import Server, clean_environment
from yams.config import Settings
from yams.hosting import server as serving
from yams.hosting.directory import Listed
from yams.hosting.server import address_change, terminal
from yams.models import db
from yams.models.storage import schema
from yams.models.storage.locks import sole_writer

OLD, NEW = "http://old.test:8000", "http://new.test:8000"


def named_group(phone, name):
    group = group_of(phone, play_short(phone, {"Ann": 3, "Bo": 9}))
    assert phone.post(f"{group}/name", name=name).status == 303
    return group


def rows(said):
    """From each group's title to its code."""
    return {title: code for code, title in re.findall(r"(?m)^(\w{8})  [\d-]{10}   (.*)$", said)}


def link_in(said):
    [path] = re.findall(r"/transfer/\w+", said)
    return path


def manages(phone, group):
    return phone.get(f"{group}/manage").status == 200


@pytest.fixture
def groups(yams, database_url):
    return lambda *arguments: yams("groups", *arguments, YAMS_DATABASE_URL=database_url)


@pytest.mark.both_databases
def test_groups_are_listed_by_name_or_players_and_with_no_link(groups, keeper, clock):
    assert groups().output == "There is no group yet.\n"
    keeper.start("Expired")
    clock.move(days=184)
    named = named_group(keeper, "Thursdays")
    clock.move(days=1)
    keeper.start("Zoé", "Liam")
    clock.move(days=1)
    keeper.post("/groups")
    said = groups().output
    assert list(rows(said)) == ["A group with no game yet", "Zoé, Liam", "Thursdays"]
    assert named.removeprefix("/group/") not in said


@pytest.mark.parametrize("by", ["code", "name"])
@pytest.mark.both_databases
def test_a_link_gives_one_group_to_one_phone(groups, app, keeper, guest, by):
    wanted, other = named_group(keeper, "Thursdays"), named_group(keeper, "Family")
    typed = rows(groups().output)["Thursdays"] if by == "code" else "thursdays"
    said = groups("--link", typed).output
    assert "add after the server's address" in said
    assert guest.get(link_in(said)).status == 200
    assert guest.post(link_in(said)).status == 303
    assert (manages(guest, wanted), manages(guest, other)) == (True, False)
    assert (manages(keeper, wanted), manages(keeper, other)) == (False, True)
    assert "Thursdays" in guest.get("/").text
    late = Phone(app)
    late.post(link_in(said))
    assert (manages(late, wanted), manages(guest, wanted)) == (False, True)


def test_a_doubtful_choice_makes_no_link(groups, keeper):
    for name in ("Family", "Family", "Thursdays"):
        named_group(keeper, name)
    assert "Several groups" in groups("--link", "Family").refusal
    assert "No group" in groups("--link", "Fridays").refusal
    code = rows(groups().output)["Thursdays"]
    named_group(keeper, code)
    assert "for Thursdays" in groups("--link", code).output


@pytest.mark.both_databases
def test_it_works_beside_a_server_and_knows_its_address(yams, database_url, tmp_path):
    settings = {"YAMS_DATABASE_URL": database_url or ""}
    with Server(tmp_path, **settings) as server:
        group, phone = named_group(Phone(server.url), "Thursdays"), Phone(server.url)
        said = yams("groups", "--link", "Thursdays", "--data", server.data, **settings).output
        assert f"\n{server.url}{link_in(said)}\n" in said
        assert phone.post(link_in(said)).status == 303
        assert manages(phone, group)
    assert link_in(said).removeprefix("/transfer/") not in server.log.read_text()


def test_it_neither_makes_a_database_nor_upgrades_one_that_is_served(yams, tmp_path):
    assert "no database" in yams("groups").refusal
    for _ in database_of(schema.FORMAT - 1, "sqlite", tmp_path):
        with sole_writer(Settings(tmp_path)):
            assert "Another Yams is running" in yams("groups").refusal
        assert rows(yams("groups").output)


def test_a_name_cannot_act_on_the_terminal():
    assert terminal.title_of(Listed("", "Zoé\x1b[2J\n", date.min)) == "Zoé[2J"


def start_at_a_terminal(folder, address):
    """Starts a server, stops it, and returns what it showed."""
    server = Server(folder, YAMS_PUBLIC_URL=address)
    screen, output = pty.openpty()
    environment, shown = clean_environment(**server.settings), b""
    server.process = subprocess.Popen(
        server.command, env=environment, stdout=output, stderr=output, start_new_session=True
    )
    os.close(output)
    try:
        with suppress(OSError):  # the server has ended
            while b"Ctrl+C" not in shown and (more := os.read(screen, 4096)):
                shown += more
    finally:
        server.kill()
        os.close(screen)
    assert b"Ctrl+C" in shown, shown
    return shown.decode()


def test_a_terminal_is_offered_the_latest_group_once_the_host_has_changed(make_app, tmp_path):
    app = make_app(data=tmp_path / "data")
    earlier, latest = named_group(Phone(app), "Family"), named_group(Phone(app), "Thursdays")
    for same_host in (OLD, "http://old.test:8001"):
        assert "groups" not in start_at_a_terminal(tmp_path, same_host)

    shown = start_at_a_terminal(tmp_path, NEW)
    for part in ("http://old.test:8001", "Thursdays", NEW + link_in(shown), "yams groups --data"):
        assert part in shown
    assert "/transfer/" not in start_at_a_terminal(tmp_path, NEW)
    phone = Phone(app)
    assert phone.post(link_in(shown)).status == 303
    assert (manages(phone, latest), manages(phone, earlier)) == (True, False)


def test_a_log_is_told_the_command_and_no_secret(tmp_path):
    with Server(tmp_path) as first:
        group = named_group(Phone(first.url), "Thursdays")
    with Server(tmp_path, YAMS_PUBLIC_URL=NEW) as second:
        log = second.log.read_text()
    assert "yams groups --data" in log
    for secret in ("/transfer/", "Thursdays", group.removeprefix("/group/")):
        assert secret not in log


def test_an_offer_that_fails_stops_no_start_and_is_made_again(app, keeper, capsys, monkeypatch):
    keeper.start("Grace")
    settings = app.config["YAMS"]
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    with app.app_context():
        address_change.offer_if_moved(settings, OLD)
        db.session.execute(text("PRAGMA query_only=ON"))
        address_change.offer_if_moved(settings, NEW)
        assert "cannot be offered" in capsys.readouterr().out
        db.session.close()
        db.engine.dispose()
        address_change.offer_if_moved(settings, NEW)
    assert link_in(capsys.readouterr().out)


def test_a_laptop_with_no_network_has_not_moved(monkeypatch, tmp_path):
    plug_in(monkeypatch, lo="127.0.0.1")
    assert serving._announce(Settings(tmp_path), 8000) is None
    plug_in(monkeypatch, lo="127.0.0.1", wlan0="192.168.1.20")
    assert serving._announce(Settings(tmp_path), 8000) == "http://192.168.1.20:8000"
