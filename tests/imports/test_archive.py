"""A group moves to another server as one file."""

import gzip
import json
import re

import pytest
from sqlalchemy import delete, func, select

from tests.support.archives import archive_of, moved, send, varied_group, without_ids
from tests.support.games import play_short, standings
from tests.support.groups import evening, id_in, purge
from tests.support.phone import Phone
from tests.support.reading import attributes, texts, words
from yams.groups import notebook
from yams.imports.files.limits import MAX_SENT
from yams.imports.storing import staging
from yams.models import Game, Group, LogLine, Result, db
from yams.models.colours import digest_of
from yams.models.game import Table

GROUP_PAGES = (
    "",
    "?all=1",
    "/results",
    "/seasons",
    "/member?name=Liam",
    "/history.csv",
    "/evenings.csv",
)
SHEET_PAGES = ("/board", "/log", "/sheet.csv", "/game.json")


def sheets_in(app, group):
    with app.app_context():
        query = select(Game.id).filter_by(group_id=id_in(group)).order_by(Game.created_at)
        return [f"/g/{game_id}" for game_id in db.session.scalars(query)]


def reader(creator, group):
    """A member who has no pen, and did nothing in the group."""
    phone = Phone(creator.target)
    phone.join(creator, group)
    return phone


def pages(member, group):
    app = member.target
    paths = [group + page for page in GROUP_PAGES]
    paths += [sheet + page for sheet in sheets_in(app, group) for page in SHEET_PAGES]
    replies = [member.get(path) for path in paths]
    assert {reply.status for reply in replies} == {200}
    return [without_ids(words(reply.soup)) for reply in replies]


def rows(app):
    with app.app_context():
        models = Group, Game, LogLine, Result
        return [db.session.scalar(select(func.count()).select_from(model)) for model in models]


def take_back(phone, group):
    [latest] = attributes(phone.get(f"{group}/import"), "button[name=import]", "value")
    assert phone.post(f"{group}/import/undo", **{"import": latest}).status == 303


@pytest.mark.both_databases
def test_another_server_shows_the_same_pages_until_it_is_taken_back(app, make_app, tmp_path, clock):
    (tmp_path / "old").mkdir()
    old = Phone(make_app(data=tmp_path / "old"))
    source = varied_group(old, clock)
    data = old.get(f"{source}/archive.json").body
    assert not re.search(rb"[A-Za-z0-9]{18}", re.sub(rb"\d+\.\d+", b"", data))
    keeper = Phone(app)
    group = keeper.post("/groups").location
    empty = archive_of(keeper, group)

    preview = send(keeper, group, data)
    assert texts(preview, "#summary h2") == ["The archive of <b>Sundays"]
    assert archive_of(keeper, group) == empty
    for _ in range(2):
        assert send(keeper, group, data, confirm="1").location == f"{group}?all=1"

    assert archive_of(keeper, group) == json.loads(data)
    assert pages(reader(keeper, group), group) == pages(reader(old, source), source)
    everyone = standings(keeper, f"{group}?all=1")
    assert set(attributes(preview, "tr[data-name]", "data-name")) == set(everyone)
    unfinished = sheets_in(app, group)[-2]
    assert keeper.write(unfinished, score=[100, 1], finisher=1).over

    take_back(keeper, group)

    left = archive_of(keeper, group)
    assert sheets_in(app, group) == [unfinished]  # it was finished after the import
    assert (len(left["games"]), left["members"]) == (1, ["Omar", "Grace"])
    colours = json.loads(data)["colours"]
    last = max(colours.index(digest_of(key)) for key in ("omar", "grace"))
    assert left["colours"] == colours[: last + 1]
    assert left | {"games": [], "members": [], "rules": [], "colours": []} == empty | {"kept": True}


def test_tables_marks_and_takeovers_travel_and_rights_do_not(app, keeper, guest, clock):
    source = varied_group(keeper, clock)
    guest.join(keeper, source)
    whole = archive_of(keeper, source)
    sheets = [sheet for game in whole["games"] for sheet in game.get("sheets", [])]
    assert {"takeover", "restore"} <= {line[1] for sheet in sheets for line in sheet["log"]}
    assert any(sheet.get("left_behind") for sheet in sheets)

    group = moved(keeper, json.dumps(whole).encode())

    assert archive_of(keeper, group) == whole
    *_, left, _, current, _ = sheets_in(app, group)
    assert keeper.post(f"{left}/next").location == current
    assert guest.get(f"{group}/tonight").status == 403
    text = json.dumps(whole).encode()
    for sound, damaged in [
        (rb'"to": 1\b', b'"to": 2'),
        (rb'"takeover", \{"name": "Bob"', b'"takeover", {"name": ""'),
        (rb'"counted": false', b'"counted": 0'),
        (rb'"left_behind": true', b'"left_behind": "x"'),
    ]:
        changed, times = re.subn(sound, damaged, text, count=1)
        assert times == 1
        assert "damaged" in send(keeper, group, changed, confirm="1").refusal


def test_a_table_whose_current_game_has_expired_gains_none(app, keeper):
    source, first = evening(keeper, {"Ann": 1, "Bob": 2})
    keeper.post(f"{first}/next")
    with app.app_context():
        db.session.execute(delete(Table))
        db.session.commit()

    group = moved(keeper, keeper.get(f"{source}/archive.json").body)

    assert archive_of(keeper, group)["games"] == archive_of(keeper, source)["games"]


@pytest.mark.both_databases
def test_a_later_archive_adds_only_its_new_games(keeper):
    source, first = evening(keeper, {"Ann": 1, "Bob": 2})
    group = moved(keeper, keeper.get(f"{source}/archive.json").body)
    keeper.write(first, round=1, score=[1, 9], finisher=0)
    play_short(keeper, {"Ann": 1, "Bob": 2}, group=id_in(source))

    send(keeper, group, keeper.get(f"{source}/archive.json.gz").body, confirm="1")

    assert standings(keeper, group) == {"Ann": (2, 2), "Bob": (0, 2)}


def test_a_group_keeps_its_own_games_and_choices(app, keeper):
    source, *_ = evening(keeper, {"Al": 1, "Cy": 2}, {"Ann": 1, "Cy": 2})
    keeper.post(f"{source}/merge", member="Al", into="Ann")
    keeper.post(f"{source}/name", name="Theirs")
    group, own = evening(keeper, {"Al": 1, "Ann": 2})
    keeper.post(f"{group}/name", name="Ours")
    before = archive_of(keeper, group)

    send(keeper, group, keeper.get(f"{source}/archive.json").body, confirm="1")

    assert standings(keeper, group) == {"Al": (2, 2), "Ann": (1, 2), "Cy": (0, 2)}
    assert archive_of(keeper, group)["name"] == "Ours"
    follower = keeper.post(f"{sheets_in(app, group)[1]}/next").location
    keeper.write(follower, score=[1, 2], finisher=0)
    last = keeper.post(f"{follower}/next").location
    assert keeper.post(f"{sheets_in(app, group)[1]}/current").status < 400
    take_back(keeper, group)
    assert sheets_in(app, group) == [own, follower, last]
    assert keeper.post(f"{follower}/next").location == last
    assert archive_of(keeper, group)["games"][0]["results"] == before["games"][0]["results"]


def test_without_its_sheets_an_old_group_has_the_same_players_and_a_whole_life(app, keeper, clock):
    source, _ = evening(keeper, {"Ann": 1, "Bob": 2})
    data = keeper.get(f"{source}/archive.json.gz?sheets=0").body
    player = texts(keeper.get(f"{source}/member?name=Ann"), ".tiles")
    clock.move(days=3000)

    group = moved(keeper, data)
    purge(app)

    assert sheets_in(app, group) == []
    assert texts(keeper.get(f"{group}/member?name=Ann"), ".tiles") == player != []


def test_a_damaged_or_newer_archive_is_refused_whole(app, keeper):
    source, *_ = evening(keeper, {"Ann": 1, "Bob": 2}, {"Ann": 3, "Bob": 4})
    data, group = keeper.get(f"{source}/archive.json").body, keeper.post("/groups").location
    before = rows(app)
    for damaged, reason in [
        (data[:-40], "damaged"),
        (data.replace(b"[3,4]", b"[3,5]"), "damaged (games[1])"),
        (data.replace(b'"version":2', b'"version":3'), "newer Yams"),
    ]:
        reply = send(keeper, group, damaged, confirm="1", skip="1")
        assert (reply.status, reason in reply.refusal) == (422, True)
    large = send(keeper, group, gzip.compress(b" " * 51 * 2**20, 1), confirm="1")
    assert "too large" in large.refusal
    assert rows(app) == before


def test_nothing_stays_of_an_archive_that_cannot_be_shown(app, keeper, clock, monkeypatch):
    source, _ = evening(keeper, {"Ann": 1, "Bob": 2})
    data, group = keeper.get(f"{source}/archive.json").body, keeper.post("/groups").location
    before, empty = rows(app), archive_of(keeper, group)
    with monkeypatch.context() as patch:
        patch.setattr(notebook, "MAX_RESULTS", 0)
        assert send(keeper, group, data, confirm="1").status == 422
    with monkeypatch.context() as patch:  # as if the server had stopped before the last step
        patch.setattr(staging.Stage, "reveal", lambda *_: None)
        patch.setattr(staging, "delete_if_hidden", lambda _: None)
        send(keeper, group, data, confirm="1")

    assert rows(app) != before
    assert archive_of(keeper, group) == empty
    clock.move(seconds=staging.ABANDONED_AFTER + 1)
    purge(app)
    assert rows(app) == before


def test_a_full_history_of_typed_results_fits_an_import(keeper):
    group = keeper.post("/groups").location
    players = {"name": ["Grace", "Liam", "Chloé", "Omar"], "total": [243, 198, 212, 187]}
    keeper.post(f"{group}/results", key="a", date="2019-03-02", game="yams", **players)

    _, game, *_ = keeper.get(f"{group}/archive.json").body.splitlines()

    assert (len(game) + 2) * notebook.MAX_RESULTS < MAX_SENT


def test_the_advice_for_a_file_that_is_too_slow_fits_its_kind(app, keeper):
    group = keeper.post("/groups").location
    app.extensions["yams.readers"].seconds = 0
    archive = send(keeper, group, keeper.get(f"{group}/archive.json").body).refusal
    assert "with no sheets" in archive
    assert "CSV" not in archive
    assert "as CSV" in keeper.post(f"{group}/import", text="Date,Ann\n2019-03-02,180\n").refusal


@pytest.mark.both_databases
def test_taking_an_import_back_spares_a_game_that_was_moved_to_another_group(app, keeper):
    source, *_ = evening(keeper, {"Ann": 1, "Bob": 2}, {"Cy": 1, "Di": 2})
    group = moved(keeper, keeper.get(f"{source}/archive.json").body)
    other, game = keeper.post("/groups").location, sheets_in(app, group)[0]
    assert keeper.post(f"{game}/move", into=id_in(other)).location == other
    before = archive_of(keeper, other)

    take_back(keeper, group)

    assert (sheets_in(app, group), sheets_in(app, other)) == ([], [game])
    assert archive_of(keeper, other) == before
