"""Data written by release 3 opens in this one, with every total, standing, member and right."""

import json
import re

import pytest
from sqlalchemy import select

from tests.models.dumps import database_of, dump_of
from tests.models.make_dump import START, phone_of, token
from tests.support import tournaments
from tests.support.archives import archive_of, moved
from tests.support.games import standings
from tests.support.reading import attributes, exported, texts
from yams.models import db

WORDS = ("dice", "skyjo", "tarot", "house", "teams", "rolled", "misplayed", "taken")
DICE, SKYJO, TAROT, HOUSE, TEAMS, ROLLED, MISPLAYED, TAKEN = GAMES = [
    f"/g/{token(word)}" for word in WORDS
]
GROUP, CLUB, PAIR = GROUPS = [f"/group/{token(word)}" for word in ("group", "club", "pair")]
INVITATION = "/join/NjyxIZOZJTCgRkDSlO"
STANDINGS = {"Zoé": (2, 2), "Grace": (1, 3), "Liam": (1, 3), "علي": (0, 2)}
STANDINGS |= {"Noé": (0, 1), "Eve": (0, 1)}


@pytest.fixture
def database_url(database_kind, tmp_path):
    yield from database_of(3, database_kind, tmp_path)


@pytest.fixture(autouse=True)
def just_after(clock):
    """The dump's last act is a request for the pen."""
    [until] = re.findall(r'"until": ([\d.]+)', dump_of(3).read_text(encoding="utf-8"))
    clock.move(seconds=float(until) - START - 30)


@pytest.fixture
def phones(app):
    return [phone_of(app, owner) for owner in ("grace", "liam", "zoe")]


def test_every_table_has_a_row(app):
    with app.app_context():
        for name, table in db.metadata.tables.items():
            assert db.session.execute(select(table)).all(), name


@pytest.mark.both_databases
def test_every_game_has_its_totals_and_its_table(guest):
    assert [guest.board(game).totals for game in GAMES] == [
        [250, 254],
        [18, 54, 18, 24],
        [-280, -198, 1014, -382, -52, -102],
        [185, 77],
        [5, 16],
        [20, 0],
        [1, 9],
        [20, 10],
    ]
    assert guest.board(MISPLAYED).ranks == [2, 1]
    assert attributes(guest.get(f"{DICE}/board"), ".banner", "href") == [HOUSE]
    assert [line["action"] for line in exported(guest, TAKEN)["log"]] == [
        "write",
        "takeover",
        "write",
        "restore",
    ]


@pytest.mark.both_databases
def test_the_groups_have_their_history_and_their_periods(phones, guest, clock):
    assert standings(guest, GROUP) == STANDINGS
    assert standings(guest, f"{CLUB}?all=1") == {"Grace": (2, 3), "Liam": (1, 3)}
    assert standings(guest, PAIR) == {}
    assert texts(guest.get(PAIR), ".uncounted") == ["Not counted"]
    assert phones[1].post(f"{PAIR}/name", name="Us").status == 303

    clock.move(days=200)
    assert [guest.get(group).status for group in GROUPS] == [200, 200, 404]


@pytest.mark.both_databases
def test_every_device_and_link_has_its_rights(phones, guest):
    def having(role, phone):
        return [game for game in GAMES if phone.board(game).role == role]

    pens = [[DICE, TAROT, TEAMS, ROLLED], [SKYJO, MISPLAYED, TAKEN], [HOUSE]]
    assert [having("scorekeeper", phone) for phone in phones] == pens
    assert [having("player", phone) for phone in phones] == [[], [TEAMS, ROLLED], []]
    assert [each.get(f"{PAIR}/invite").status for each in (*phones, guest)] == [200, 200, 200, 403]
    assert [phones[0].get(f"{group}/invite").status for group in GROUPS] == [200] * 3
    assert guest.post(INVITATION).location == PAIR
    assert guest.post(f"/pen/{token('pen')}").location == HOUSE
    assert guest.post(f"/recover/{token('recovery')}").location == GROUP
    assert guest.post(f"/transfer/{token('transfer')}").status == 303
    assert having("scorekeeper", guest) == [DICE, TAROT, HOUSE, TEAMS, ROLLED]


def test_takeovers_go_on_from_where_they_were(phones, clock):
    _, liam, zoe = phones
    assert zoe.post(f"{ROLLED}/pen/take").status == 303

    assert zoe.post(f"{TAKEN}/pen/ask", name="Zoé").status == 303
    clock.move(seconds=61)
    assert zoe.post(f"{TAKEN}/pen/take").status == 403
    liam.send(TAKEN, "restore")
    assert liam.board(TAKEN).totals == [20, 100]


@pytest.mark.both_databases
def test_the_tournament_goes_on_under_its_organiser(phones):
    grace, liam, _ = phones
    page = f"/t/{token('tournament')}"
    assert sum(tournaments.wins(liam, page).values()) == 4  # two tables, and two byes

    tournaments.play_round(grace, page)

    assert [phone.post(f"{page}/rounds").status for phone in (liam, grace)] == [403, 303]
    assert sum(tournaments.wins(liam, page).values()) == 7


@pytest.mark.parametrize("group", [*GROUPS, f"/group/{token('league')}"])
def test_its_archive_gives_the_same_games(phones, guest, group):
    data = phones[0].get(f"{group}/archive.json").body

    # A group that has an import is kept, even if the one that it came from was not.
    assert archive_of(guest, moved(guest, data)) == json.loads(data) | {"kept": True}
