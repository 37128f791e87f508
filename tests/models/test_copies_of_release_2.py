"""A group in which release 2 made copies, as its database and as its archive.

The first game was finished on its sheet, which counted, and on a copy. The second was left for a
copy that is still being played, and of which there is a blank copy. Zoé and Noé only watched.
"""

from pathlib import Path

import pytest

from tests.models.dumps import database_of
from tests.models.make_dump import phone_of, token
from tests.support import importing
from tests.support.games import standings
from tests.support.groups import purge
from tests.support.reading import attributes, texts

DUMP = Path(__file__).with_name("copies_of_release_2.sql")
ARCHIVE = DUMP.with_suffix(".json")
WORDS = ("original", "copy", "left", "carried", "blank")
ORIGINAL, COPY, LEFT, CARRIED, BLANK = GAMES = [f"/g/{token(word)}" for word in WORDS]
GROUP = f"/group/{token('group')}"


@pytest.fixture
def database_url(database_kind, tmp_path, clock):
    clock.move(seconds=3600)
    yield from database_of(2, database_kind, tmp_path, DUMP)


@pytest.fixture
def grace(app):
    return phone_of(app, "grace")


@pytest.mark.parametrize("source", ["database", "archive"])
@pytest.mark.both_databases
def test_the_standings_are_the_same_now_and_once_the_sheets_are_closed(app, grace, clock, source):
    group = GROUP
    if source == "archive":
        group = grace.post("/groups").location
        importing.store(grace, group, ARCHIVE.read_bytes())

    assert standings(grace, group) == {"Cleo": (1, 1), "Dan": (0, 1)}
    (uncounted,) = texts(grace.get(group), "li:has(.uncounted)")
    assert "Dan 100" in uncounted

    clock.move(days=31)
    purge(app)
    assert standings(grace, group) == {"Cleo": (1, 2), "Dan": (1, 2)}


@pytest.mark.both_databases
def test_each_copy_is_a_game_and_the_table_is_on_the_one_being_played(grace):
    boards = [grace.get(f"{game}/board") for game in GAMES]

    assert [each.board.totals for each in boards] == [[20, 10], [20, 100], [7, 1], [9, 33], [9, 33]]
    banners = [attributes(each, ".banner", "href") for each in boards]
    assert banners == [[CARRIED], [CARRIED], [CARRIED], [], [CARRIED]]


def test_the_creator_can_count_the_other_result_instead(grace):
    grace.post(f"{GROUP}/results/choose", result=token("outranked"), counted=1)
    grace.post(f"{GROUP}/results/choose", result=token("counted"), counted=0)

    assert standings(grace, GROUP) == {"Dan": (1, 1), "Cleo": (0, 1)}


def test_a_correction_does_not_make_the_outranked_result_count(app, grace):
    liam = phone_of(app, "liam")
    liam.do(COPY, "reopen")
    liam.write(COPY, score=[0, 1])
    liam.do(COPY, "end")

    assert standings(grace, GROUP) == {"Cleo": (1, 1), "Dan": (0, 1)}


@pytest.mark.both_databases
def test_the_devices_that_knew_the_group_are_its_members(app):
    phones = [phone_of(app, owner) for owner in ("grace", "liam", "zoe", "noe", "stranger")]

    assert [phone.get(f"{GROUP}/archive.json").status for phone in phones] == [200] * 4 + [403]
