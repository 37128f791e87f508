"""Data written by release 1.0 opens in this one, with every total, standing and right."""

import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import select

from tests.models.dumps import database_of, dump_of
from tests.models.make_dump import phone_of, token
from tests.support.archives import moved
from tests.support.games import standings
from tests.support.groups import id_in
from tests.support.reading import exported, form_with, names_in, texts
from yams.config import Settings
from yams.games.engine.ranking import facts_of
from yams.hosting import purging
from yams.models import Game, database, known_date
from yams.models.known_date import agrees
from yams.models.result import Result

DUMP = dump_of(1)
DICE, SKYJO, TAROT, HOUSE, COPY = GAMES = [
    f"/g/{token(word)}" for word in ("dice", "skyjo", "tarot", "house", "copy")
]
GROUP, RESULT = f"/group/{token('group')}", f"/r/{token('result')}"
STANDINGS = {"Zoé": (2, 2), "Grace": (1, 3), "Liam": (1, 3), "علي": (0, 2)}
STANDINGS |= {"Noé": (0, 1), "Eve": (0, 1)}


@pytest.fixture
def database_url(database_kind, tmp_path):
    """A database of its own that holds the dump, at format 1."""
    yield from database_of(1, database_kind, tmp_path)


@pytest.fixture(autouse=True)
def the_day_after(clock):
    clock.move(days=1)


@pytest.mark.both_databases
def test_every_result_is_known_by_its_kind(app):
    with app.app_context():
        rows = database.db.session.execute(select(Result.game_key, Result.kind)).all()
    assert set(rows) == {(kind, kind) for kind in ("yams", "skyjo", "tarot")}


@pytest.mark.both_databases
def test_every_game_has_its_totals(guest):
    boards = [guest.get(game).board for game in GAMES]

    assert [(board.totals, board.ranks, board.turn) for board in boards] == [
        ([250, 254], [2, 1], None),
        ([18, 54, 18, 24], [1, 4, 1, 3], None),
        ([-280, -198, 1014, -382, -52, -102], [4, 3, 1, 5, 2, 6], None),
        ([185, 77], [1, 2], 1),
        ([185, 77], [1, 2], 1),
    ]
    assert names_in(guest, SKYJO) == ["grace", "Lee", "Zoé", "علي"]
    assert [len(texts(guest.get(f"{game}/log"), "dialog li")) for game in GAMES] == [
        27,
        6,
        7,
        10,
        10,
    ]


@pytest.mark.both_databases
def test_the_named_group_keeps_its_history_and_sheets_for_the_long_period(guest, clock):
    assert texts(guest.get(GROUP), "h1") == ["Les Zèbres"]
    assert standings(guest, GROUP) == STANDINGS

    clock.move(days=1094)
    assert [guest.get(game).status for game in GAMES] == [200] * 5
    assert standings(guest, GROUP) == STANDINGS
    assert texts(guest.get(RESULT), ".ranking li") == ["1 Liam 254", "2 Grace 250"]

    clock.move(days=2)
    assert guest.get(GROUP).status == 404


@pytest.mark.both_databases
def test_the_migration_gives_each_result_the_facts_of_its_sheet(guest):
    """That step scores with today's code, and this notices if that code can no longer read it."""
    reply = guest.get(f"{GROUP}/member?name=Liam")
    assert {"Bonus earned", "Points a round"} <= set(texts(reply, ".facts dt"))
    assert "Contracts made" in texts(guest.get(f"{GROUP}/member?name=Zo%C3%A9"), ".facts dt")


def test_those_facts_are_what_a_game_played_today_would_store(app):
    with app.app_context():
        games = [Game.find(id_in(path)) for path in (DICE, SKYJO, TAROT)]
        stored = [game.load_result().facts for game in games]
        assert all(stored)
        assert stored == [facts_of(game.load_sheet()) for game in games]


@pytest.mark.both_databases
def test_every_device_and_link_has_its_rights(app, guest):
    grace, liam, zoe = (phone_of(app, owner) for owner in ("grace", "liam", "zoe"))

    def pens(phone):
        return [game for game in GAMES if phone.board(game).role == "scorekeeper"]

    def owned(phone):
        return [path for path in GAMES if phone.get(f"{path}/delete").status == 200]

    assert [pens(phone) for phone in (grace, liam, zoe)] == [[DICE, TAROT], [SKYJO, COPY], [HOUSE]]
    assert [owned(phone) for phone in (grace, liam, zoe)] == [GAMES, [SKYJO, COPY], []]
    assert guest.post(f"/pen/{token('pen')}").location == HOUSE
    assert guest.post(f"/recover/{token('recovery')}").location == GROUP
    assert (pens(guest), owned(guest), owned(grace)) == ([DICE, TAROT, HOUSE], GAMES, [])
    assert grace.post(f"/recover/{token('recovery')}").status == 404


@pytest.mark.both_databases
def test_the_devices_that_knew_the_group_are_its_members(app, guest):
    phones = [phone_of(app, owner) for owner in ("grace", "liam", "zoe")] + [guest]

    assert [phone.get(f"{GROUP}/invite").status for phone in phones] == [200, 200, 200, 403]
    assert guest.join(phones[2], GROUP).get(f"{GROUP}/history.csv").status == 200


def test_a_first_start_under_a_clock_that_is_years_ahead_loses_nothing(
    app, guest, clock, monkeypatch
):
    monkeypatch.setattr(known_date, "agrees", agrees)
    clock.move(days=3000)
    guest.start("Ann")

    with app.app_context():
        assert purging.purge_if_clock_is_trusted() == (0, 0)
    assert standings(guest, GROUP) == STANDINGS


@pytest.mark.parametrize(
    ("path", "link"),
    [
        (f"{GROUP}/recovery", f"/recover/{token('recovery')}"),
        (f"{HOUSE}/pen/link", f"/pen/{token('pen')}"),
    ],
)
def test_an_old_private_link_is_replaced_only_after_a_warning(app, guest, path, link):
    grace = phone_of(app, "grace")
    action, fields = form_with(grace.post(path, keep=1), "form .warning")
    assert guest.get(link).status == 200

    assert grace.post(action, **fields).soup.select(".qr")
    assert guest.get(link).status == 404


def test_play_goes_on_by_the_stored_rules(app):
    grace, zoe = phone_of(app, "grace"), phone_of(app, "zoe")

    assert zoe.write(HOUSE, seat=1, box="five_kind", choice=1).totals == [185, 137]
    assert exported(zoe, HOUSE)["rules"]["joker"] == "forced"

    assert grace.do(DICE, "undo").totals == [250, 218]
    assert standings(grace, GROUP) == STANDINGS | {"Grace": (2, 3), "Liam": (0, 3)}


def test_the_longer_copy_that_counted_in_format_1_still_counts(tmp_path, make_app):
    with closing(sqlite3.connect(Settings(data=tmp_path).sqlite_path)) as connection:
        connection.executescript(DUMP.read_text(encoding="utf-8"))
        connection.executescript(
            "INSERT INTO results SELECT 'TheLongerCopy00000', group_id, lineage, kind, language, "
            """rules, '[["Liam", 9, 1, false], ["Grace", 1, 2, false]]', entries + 1, 0, """
            f"started_at + 1, finished_at FROM results WHERE id = '{token('result')}'"
        )
    grace = phone_of(make_app(), "grace")

    grace.do(DICE, "undo")  # Grace now wins the original

    assert standings(grace, GROUP) == STANDINGS
    listed = texts(grace.get(f"{GROUP}/results"), "li:not(:has(.uncounted)) small")
    assert "1. Liam 9 · 2. Grace 1" in listed


@pytest.mark.both_databases
def test_an_old_game_and_its_copy_rank_as_they_did(app):
    for owner, game in ("zoe", HOUSE), ("liam", COPY):
        phone = phone_of(app, owner)
        phone.do(game, "players", name="Late")
        phone.do(game, "end")
        assert texts(phone.get(game), ".ranking li")[-1] == "3 Late 0"


def test_its_archive_gives_the_same_games(app, guest):
    data = phone_of(app, "grace").get(f"{GROUP}/archive.json").body

    group = moved(guest, data)

    assert standings(guest, group) == STANDINGS
    assert guest.get(f"{group}/archive.json").body == data
