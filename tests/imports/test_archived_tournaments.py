"""A tournament travels in its group's archive."""

import json
import re

import pytest

from tests.imports.test_archive import sheets_in, take_back
from tests.imports.test_interrupted import every_step, failing_after
from tests.support import club, tournaments
from tests.support.archives import archive_of, moved, send
from tests.support.games import finish_short
from tests.support.groups import on_disk, purge
from tests.support.reading import attributes, texts
from tests.support.stored_tournaments import half_played, pages_in, rows, state_of, type_scores
from yams.imports.storing import staging
from yams.imports.views import archive_preview
from yams.tournaments import founding


@pytest.fixture(autouse=True)
def read_here(monkeypatch):
    monkeypatch.setattr(archive_preview, "read_apart", lambda read, *given, **_: read(*given))


def data_of(phone, group, query=""):
    return phone.get(f"{group}/archive.json{query}").body


@pytest.mark.both_databases
def test_it_comes_once_and_the_importer_plays_it_to_its_end(app, keeper, guest):
    source, old = half_played(keeper, name="x y " * (founding.MAX_NAME // 4 - 1) + "Cup!")
    data, group = data_of(keeper, source), guest.post("/groups").location
    assert not re.search(rb"[A-Za-z0-9]{18}", re.sub(rb"\d+\.\d+", b"", data))

    assert "Tournaments and club evenings to add" in send(guest, group, data).text
    for _ in range(2):
        send(guest, group, data, confirm="1")

    [page] = pages_in(app, group)
    assert "1 tournament is already in this group" in send(guest, group, data).text
    assert state_of(app, page) == state_of(app, old)
    assert archive_of(guest, group) == json.loads(data) | {"kept": True}
    for sheet in tournaments.tables(guest, page):
        finish_short(guest, sheet, [1, 2])
    assert [phone.post(f"{page}/rounds").status for phone in (keeper, guest)] == [403, 303]
    tournaments.play_round(guest, page)
    assert state_of(app, page)[-1]


@pytest.mark.parametrize("expired", [False, True])
def test_typed_scores_changed_names_and_the_champion_need_no_sheet(app, keeper, clock, expired):
    source, old = half_played(keeper)
    type_scores(keeper, old)
    keeper.post(f"{old}/rounds")
    sheet = next(iter(tournaments.tables(keeper, old)))
    keeper.post(f"{sheet}/pen/take")
    keeper.do(sheet, "players/0", name="Nickname")
    tournaments.play_round(keeper, old)
    before = state_of(app, old)
    if expired:
        keeper.post(f"{source}/keeping", keep=0)
        clock.move(days=60)
        purge(app)

    group = moved(keeper, data_of(keeper, source, "" if expired else "?sheets=0"))

    [page] = pages_in(app, group)
    assert (sheets_in(app, group), state_of(app, page)) == ([], before)
    assert before[-1]


def test_typed_scores_travel_beside_the_sheets_that_they_replaced(app, keeper):
    source, old = half_played(keeper)
    type_scores(keeper, old)

    group = moved(keeper, data_of(keeper, source))

    assert state_of(app, *pages_in(app, group)) == state_of(app, old)
    assert archive_of(keeper, group)["tournaments"] == archive_of(keeper, source)["tournaments"]


@pytest.mark.both_databases
def test_it_finds_the_games_that_the_group_already_has(app, keeper):
    source, old = half_played(keeper)
    whole = archive_of(keeper, source)
    group = moved(keeper, json.dumps(whole | {"tournaments": []}).encode())
    sheets = sheets_in(app, group)

    send(keeper, group, json.dumps(whole).encode(), confirm="1")

    [page] = pages_in(app, group)
    assert (sheets_in(app, group), state_of(app, page)) == (sheets, state_of(app, old))
    assert archive_of(keeper, group)["tournaments"] == whole["tournaments"]


def test_an_evening_with_no_game_in_the_file_is_left_out(keeper):
    group = club.found(keeper)
    club.start(keeper, club.draw(keeper, group, ["Ann", "Bob"], game="skyjo"))

    assert len(archive_of(keeper, group)["tournaments"]) == 1
    assert json.loads(data_of(keeper, group, "?sheets=0"))["tournaments"] == []


def test_a_damaged_one_is_refused(app, keeper):
    source, _ = half_played(keeper)
    data, group, before = data_of(keeper, source), keeper.post("/groups").location, rows(app)
    [sound] = json.loads(data)["tournaments"]
    first, second, bye = sound["rounds"][0]
    of_a_match = [
        *({"seats": seats} for seats in ([], [[0], []], [[0], [5]], [[0], [0]], [[0, 1]])),
        *({key: second[key]} for key in ("seats", "number", "sheet", "result")),
        *({"sheet": 99}, {"result": -1}, {"result": 3}, {"number": 0}, {"id": "x"}),
        *({"seats": bye["seats"]}, {"renamed": {"": "Ann"}}),
    ]
    for change in [
        *({"rounds": [[first | each, second]]} for each in of_a_match),
        *({"planned_rounds": number} for number in (0, 1, 21)),
        *({"names": [*sound["names"], name]} for name in ("ann", " ", "x" * 999, ["Eve", "Flo"])),
        {"names": [*sound["names"], *(f"P{n}" for n in range(196))]},
        *({"rounds": []}, {"rounds": [[]]}, {"withdrawn": [5]}, {"rules": 9}),
        *({"table_size": 1}, {"sides": 3}, {"name": "x" * 81}, {"drawn_at": 1e12}),
    ]:
        damaged = json.loads(data) | {"tournaments": [sound | change]}
        reply = send(keeper, group, json.dumps(damaged).encode(), confirm="1")
        assert reply.status == 422, change
        assert "damaged (tournaments[0]" in reply.refusal, change
    assert rows(app) == before


@pytest.mark.both_databases
def test_an_interrupted_import_shows_none_of_it_and_leaves_none(app, keeper, clock, monkeypatch):
    source, old = half_played(keeper)
    data, before, state = data_of(keeper, source), rows(app), state_of(app, old)
    group = keeper.post("/groups").location
    monkeypatch.setattr(staging, "BATCH", 2)
    for step in every_step():
        with failing_after(step):
            send(keeper, group, data, confirm="1")
        if pages := pages_in(app, group):
            break
        clock.move(seconds=staging.ABANDONED_AFTER + 1)
        purge(app)
        assert rows(app) == before
    assert step > 3
    assert state_of(app, *pages) == state


@pytest.mark.both_databases
def test_taking_the_import_back_removes_it(app, keeper, tmp_path):
    source, _ = half_played(keeper)
    group = moved(keeper, data_of(keeper, source))
    keeper.post(f"{source}/delete")
    [page] = pages_in(app, group)
    [latest] = attributes(keeper.get(f"{group}/import"), "button[name=import]", "value")
    asked = keeper.get(f"{group}/import/undo?import={latest}")
    assert "1 tournament will be deleted." in texts(asked, "#effects p")

    take_back(keeper, group)

    assert (keeper.get(page).status, rows(app)) == (404, [0, 0, 0])
    assert b"zebulon" not in on_disk(tmp_path)


@pytest.mark.parametrize("how", ["sheet", "typed"])
@pytest.mark.both_databases
def test_one_that_was_played_on_stays_with_all_its_games(app, keeper, how):
    source, _ = half_played(keeper)
    group = moved(keeper, data_of(keeper, source))
    [page] = pages_in(app, group)
    if how == "sheet":
        finish_short(keeper, next(iter(tournaments.tables(keeper, page))), [1, 2])
    else:
        type_scores(keeper, page)
    before = archive_of(keeper, group)

    take_back(keeper, group)

    assert archive_of(keeper, group) == before
