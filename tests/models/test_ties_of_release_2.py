"""A tie that release 2 broke in the history stays broken, and now is on its sheet too."""

import pytest

from tests.models.dumps import database_of, dump_of
from tests.models.make_dump import phone_of
from tests.models.test_format_2 import GROUP, SKYJO, STANDINGS, just_after  # noqa: F401
from tests.support.archives import moved
from tests.support.games import standings

GRACE, ZOE = '["grace", 18, {}, false, false, null, false, {}]', r'["Zo\u00e9", 18, 1, {}]'
ZOE = ZOE.format("false, false, null, false, false")


@pytest.fixture
def database_url(database_kind, tmp_path):
    shared, broken = f"{GRACE.format(1, 'false')}, {ZOE}", f"{ZOE}, {GRACE.format(2, 'true')}"
    dump = tmp_path / "broken.sql"
    dump.write_text(dump_of(2).read_text("utf-8").replace(shared, broken), "utf-8")
    yield from database_of(2, database_kind, tmp_path, dump)


@pytest.mark.both_databases
def test_the_sheet_agrees_with_the_history_until_an_undo(app, guest):
    grace, liam = phone_of(app, "grace"), phone_of(app, "liam")
    broken = STANDINGS | {"Grace": (0, 3)}
    assert (guest.board(SKYJO).ranks, standings(guest, GROUP)) == ([2, 4, 1, 3], broken)
    assert standings(guest, moved(guest, grace.get(f"{GROUP}/archive.json").body)) == broken

    liam.do(SKYJO, "players/0", name="Grace")
    assert standings(guest, GROUP) == broken
    liam.do(SKYJO, "undo")
    assert liam.do(SKYJO, "undo").ranks == [1, 4, 1, 3]
    assert standings(guest, GROUP) == STANDINGS
