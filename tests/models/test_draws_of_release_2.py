"""The tables that release 2 drew become evenings, from its database and from its archives."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.models.dumps import database_of, dump_of
from tests.models.make_dump import START, phone_of, token
from tests.support import club, tournaments
from tests.support.archives import archive_of, moved
from yams.games.engine.old_draws import Drawn, evenings_of

CLUB, DRAWN = f"/group/{token('club')}", f"/g/{token('drawn')}"
HOUR = 3600


@pytest.fixture
def database_url(database_kind, tmp_path):
    """The dump, where Ed was renamed Eddy on the drawn sheet."""
    dump = tmp_path / "renamed.sql"
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(dump_of(2).read_text(encoding="utf-8"))
        connection.execute(
            "INSERT INTO log_lines (game_id, number, key, action, data, at) VALUES (?,?,?,?,?,?)",
            (token("drawn"), 1, "k", "rename", '{"seat": 1, "name": "Eddy", "was": "Ed"}', START),
        )
        connection.execute("UPDATE games SET length = 1, version = 1 WHERE draw_id IS NOT NULL")
        dump.write_text("\n".join(connection.iterdump()), encoding="utf-8")
    yield from database_of(2, database_kind, tmp_path, dump)


@pytest.fixture
def grace(app, clock):
    clock.move(seconds=400)
    return phone_of(app, "grace")


@pytest.mark.both_databases
def test_an_evening_goes_on_after_the_upgrade(grace):
    page = club.tonight(grace, CLUB)
    assert tournaments.tables(grace, page) == {DRAWN: [0, 1, 2]}
    grace.post(f"{DRAWN}/pen/take")
    grace.write(DRAWN, score=[100, 1, 50], finisher=1)

    club.start(grace, club.draw(grace, CLUB, ["Cy", "Di", "Ed"], game="skyjo"))

    assert club.tonight(grace, CLUB) == page
    assert tournaments.wins(grace, page) == {1: 1, 2: 0, 0: 0}


def test_an_archive_of_version_1_gives_the_same_evening(grace, guest):
    archive = archive_of(grace, CLUB)
    evenings = archive.pop("tournaments")
    [[match]] = evenings[0]["rounds"]
    archive["games"][match["sheet"]]["sheets"][0]["draw"] = 0

    group = moved(guest, json.dumps(archive | {"version": 1}).encode())

    assert archive_of(guest, group)["tournaments"] == evenings
    assert match["renamed"] == {"Eddy": "Ed"}


def rounds_of(*draws, people=200, rounds=20):
    """Each draw is its hour, its game, its first table's number, and a word for each table."""
    sheets = [
        Drawn(table, game, draw, number, hour * HOUR, list(table))
        for draw, (hour, game, first, tables) in enumerate(draws)
        for number, table in enumerate(tables.split(), first)
    ]
    evenings = evenings_of(sheets, people, rounds)
    return [[[table.source for table in each] for each in evening.rounds] for evening in evenings]


def test_draws_are_grouped_by_game_and_evening_and_latecomers_join_the_round():
    assert rounds_of(
        (20, "dice", 1, "AB CD"),
        (20.1, "dice", 3, "EF"),
        (21, "skyjo", 1, "ABC"),
        (22, "dice", 1, "AC BE"),
        (44, "dice", 1, "AB"),
    ) == [[["AB", "CD", "EF"], ["AC", "BE"]], [["ABC"]], [["AB"]]]


def test_an_evening_stays_within_the_limits():
    draws = [(20, "dice", 1, "AB"), (21, "dice", 1, "AB"), (22, "dice", 1, "AC")]

    assert (
        rounds_of(*draws, rounds=2) == rounds_of(*draws, people=2) == [[["AB"], ["AB"]], [["AC"]]]
    )


def test_the_next_round_is_drawn_like_the_last():
    first = Drawn(0, "belote", 0, 1, 0, [["Ann", "Bob"], ["Cy", "Di"]])
    second = Drawn(1, "belote", 1, 1, HOUR, [["ann", "Ed"], ["Bob", "Di"]])

    [evening] = evenings_of([second, first], 200, 20)

    assert evening.seats_at(second) == [[0, 4], [1, 3]]
    assert evening.settings == {
        "names": ["Ann", "Bob", "Cy", "Di", "Ed"],
        "withdrawn": [2],
        "table_size": 4,
        "sides": 2,
        "drawn_at": HOUR,
    }
