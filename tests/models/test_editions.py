"""A game is scored by the edition of the rules that it started with, wherever it goes."""

import json

import pytest
from sqlalchemy import select

from tests.models.dumps import database_of
from tests.models.make_dump import phone_of, token
from tests.support import club
from tests.support.archives import archive_of, moved, send
from tests.support.games import group_of, play_short
from tests.support.reading import exported
from yams.games.engine.protocol import EDITION
from yams.models import Game, db


def editions(app):
    """Those of the sheets as they are scored."""
    with app.app_context():
        return [game.load_sheet().edition for game in db.session.scalars(select(Game))]


def editions_in(archive):
    return [sheet["edition"] for game in archive["games"] for sheet in game.get("sheets", [])]


@pytest.mark.both_databases
class TestOldData:
    @pytest.fixture(params=[1, 2])
    def database_url(self, request, database_kind, tmp_path):
        yield from database_of(request.param, database_kind, tmp_path)

    def test_it_keeps_edition_2_and_its_next_game_does_not(self, app, clock):
        grace, old = phone_of(app, "grace"), f"/g/{token('dice')}"
        assert set(editions(app)) == {2}
        assert exported(grace, old)["edition"] == 2

        group = group_of(grace, old)
        grace.start("Yan", "Zed", group=token("group"))

        archive = archive_of(grace, group)
        *before, new = sorted(editions_in(archive))
        assert (set(before), new) == ({2}, EDITION)
        copy = moved(grace, json.dumps(archive).encode())
        assert sorted(editions_in(archive_of(grace, copy))) == [*before, new]


@pytest.mark.both_databases
def test_every_way_to_start_gives_the_present_edition(app, keeper):
    game = play_short(keeper, {"Ann": 1, "Bob": 9})
    keeper.post(f"{game}/next")
    club.start(keeper, club.draw(keeper, group_of(keeper, game), ["Cy", "Di"]))

    assert editions(app) == [EDITION] * 3
    assert exported(keeper, game)["edition"] == EDITION


@pytest.fixture
def archive(keeper):
    return archive_of(keeper, group_of(keeper, play_short(keeper, {"Ann": 1, "Bob": 9})))


@pytest.mark.both_databases
def test_an_archive_of_version_1_gives_edition_2(app, guest, archive):
    del archive["games"][0]["sheets"][0]["edition"]

    moved(guest, json.dumps(archive | {"version": 1}).encode())

    assert sorted(editions(app)) == [2, EDITION]


@pytest.mark.parametrize(
    ("edition", "reason"), [(EDITION + 1, "newer Yams"), (1, "damaged"), (None, "damaged")]
)
def test_an_unknown_edition_is_refused(guest, archive, edition, reason):
    archive["games"][0]["sheets"][0]["edition"] = edition

    refused = send(guest, guest.post("/groups").location, json.dumps(archive).encode())

    assert (refused.status, reason in refused.text) == (422, True)
