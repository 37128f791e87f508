"""What an archive of version 1 left to the server is filled in as it is read."""

import json

import pytest

from tests.imports.test_archive import sheets_in
from tests.support.archives import archive_of, moved, send
from tests.support.games import group_of


@pytest.fixture
def archive(keeper):
    """A game of Skyjo that Cy joined, and that ended before they played."""
    game = keeper.start("Ann", "Bob", game="skyjo")
    keeper.write(game, score=[10, 20], finisher=0)
    keeper.do(game, "players", name="Cy")
    keeper.do(game, "end")
    return archive_of(keeper, group_of(keeper, game)) | {"version": 1}


def test_a_result_without_facts_gets_them_from_its_sheet(guest, archive):
    [result] = archive["games"][0]["results"]
    facts, result["facts"] = result["facts"], None

    group = moved(guest, json.dumps(archive).encode())

    assert archive_of(guest, group)["games"][0]["results"][0]["facts"] == facts
    assert facts["Bob"] == {"rounds": 1, "points": 20}


def test_a_flagged_sheet_ranks_everyone_and_its_result_and_next_game_do_not(app, guest, archive):
    [result], [sheet] = archive["games"][0].values()
    sheet["legacy_ranking"] = True
    result["places"] = [["Cy", 0, 1], ["Ann", 10, 2], ["Bob", 20, 3]]

    group = moved(guest, json.dumps(archive).encode())

    [game] = sheets_in(app, group)
    guest.do(game, "rules", limit=50)
    assert guest.board(game).ranks == [2, 3, 1]
    guest.post(f"{game}/next")
    now = archive_of(guest, group)
    parts = [part for each in now["games"] for kind in each.values() for part in kind]
    assert [now["rules"][part["rules"]]["values"] for part in parts] == [
        {"limit": 50},
        {"limit": 100, "ranks_everyone": True},
        {"limit": 50},
    ]


def test_a_result_cannot_hold_the_ranking_rule(guest, archive):
    archive["rules"].append({"kind": "skyjo", "values": {"limit": 100, "ranks_everyone": True}})
    archive["games"][0]["results"][0]["rules"] = 1

    refused = send(guest, guest.post("/groups").location, json.dumps(archive).encode())

    assert "damaged (games[0])" in refused.text
