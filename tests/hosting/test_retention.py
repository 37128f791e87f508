import sqlite3
from contextlib import closing

import pytest

from tests.support.games import group_of, standings
from tests.support.groups import evening, id_in, on_disk, purge, result_of
from tests.support.phone import Phone
from tests.support.reading import links, texts, words
from tests.support.server import Server, wait_until
from yams.config import DAY
from yams.groups import deletion
from yams.hosting import purging

GAME = {"Ann": 0, "Bob": 9}
ENTRY = {"seat": 0, "box": "ones", "choice": 1}


@pytest.mark.both_databases
def test_a_game_lives_30_days_after_its_last_entry(app, keeper, clock):
    game = keeper.start("Ann")
    clock.move(days=20)
    keeper.write(game, **ENTRY)

    clock.move(days=30, seconds=-1)
    assert purge(app) == (0, 0)
    assert keeper.get(game).status == 200

    clock.move(seconds=2)
    assert keeper.get(game).status == 404
    assert purge(app) == (1, 0)


@pytest.mark.both_databases
def test_a_group_lives_183_days_after_its_last_game(app, keeper, clock):
    group, _ = evening(keeper, GAME)
    clock.move(days=100)
    later = keeper.start("Ann", group=id_in(group))
    clock.move(days=10)
    keeper.write(later, **ENTRY)

    clock.move(days=183, seconds=-1)
    assert standings(keeper, group)["Ann"] == (1, 1)
    assert purge(app) == (2, 0)
    assert standings(keeper, group)["Ann"] == (1, 1)

    clock.move(seconds=2)
    assert keeper.get(group).status == 404
    assert purge(app) == (0, 1)


def test_watching_extends_nothing(keeper, guest, clock):
    group, game = evening(keeper, GAME)

    clock.move(days=29)
    for path in ("", "/board", "/log", "/invite", "/aftermath", "/sheet.csv", "/next"):
        assert keeper.get(game + path).status == 200
    guest.take_pen_from(keeper, game)
    clock.move(days=1, seconds=1)
    assert keeper.get(game).status == 404

    clock.move(days=152)
    assert keeper.get(f"{group}/invite").status == 200
    assert keeper.get(f"{group}/history.csv").status == 200
    clock.move(days=1)
    assert keeper.get(group).status == 404


def test_an_expired_game_is_refused_before_the_purge_on_a_page_that_leads_on(keeper, clock):
    game = keeper.start("Zebulon")
    group, pen = group_of(keeper, game), keeper.post(f"{game}/pen/link").link("pen")
    clock.move(days=30, seconds=1)

    page = keeper.get(game)

    assert "30 days" in page.refusal
    assert "/" in links(page)
    for path in (f"{game}/board", f"{game}/sheet.csv", f"{game}/game.json", pen):
        assert keeper.get(path).status == 404
    for path in (f"{game}/entries", f"{game}/current", f"{game}/next", f"{game}/pen/back", pen):
        assert keeper.post(path, version=0, key="late", **ENTRY).status == 404
    assert not any("Zebulon" in keeper.get(path).text for path in ("/", group, f"{group}/new"))


def test_an_expired_group_is_refused_before_the_purge(keeper, clock):
    group, game = evening(keeper, GAME)
    result, recovery = (
        result_of(keeper, game),
        keeper.post(f"{group}/recovery").link("recover"),
    )
    clock.move(days=183, seconds=1)

    assert "183 days" in keeper.get(group).refusal
    for path in (f"{group}/history.csv", f"{group}/new", result, f"{result}/picture.png", recovery):
        assert keeper.get(path).status == 404
    assert keeper.post("/games", name="Ann", group=id_in(group)).status == 404


def test_a_result_outlives_its_game(app, keeper, clock):
    group, game = evening(keeper, GAME)
    result = result_of(keeper, game)
    clock.move(days=31)

    assert purge(app) == (1, 0)

    assert result in links(keeper.get(group))
    assert texts(keeper.get(result), ".ranking li") == ["1 Ann 0", "2 Bob 9"]


def test_pages_show_the_date_of_deletion(keeper, clock):
    clock.move(seconds=4 * 3600)  # noon in Greenwich, on 15 January 2027
    group, game = evening(keeper, GAME)

    assert "February 14, 2027" in words(keeper.get(f"{game}/more").soup)
    assert "July 17, 2027" in words(keeper.get(group).soup)


def test_a_group_never_expires_before_its_games(make_app, database_url, clock):
    app = make_app(database_url=database_url, game_days=10, group_days=0.5)
    group, game = evening(Phone(app), GAME)
    clock.move(days=9)

    assert purge(app) == (0, 0)
    assert [Phone(app).get(path).status for path in (group, game)] == [200, 200]


@pytest.mark.both_databases
def test_a_purge_takes_batch_after_batch(app, keeper, clock, monkeypatch):
    for module, name in ((purging, "_BATCH"), (purging, "_LISTED"), (deletion, "MAX_GAMES")):
        monkeypatch.setattr(module, name, 2)
    evening(keeper, *[GAME] * 5)
    for _ in range(2):
        keeper.start("Ann")
    clock.move(days=184)

    assert purge(app) == (7, 3)


def test_a_running_server_purges_by_itself(tmp_path):
    life = str(2 / DAY)
    with Server(tmp_path, YAMS_GAME_DAYS=life, YAMS_GROUP_DAYS=life) as server:
        Phone(server.url).start("Zebulon")
        assert b"zebulon" in on_disk(server.data)

        wait_until(lambda: "1 groups" in server.log.read_text())

        assert b"zebulon" not in on_disk(server.data)


class TestDeletedNamesLeaveTheFile:
    def test_with_their_game(self, keeper, tmp_path):
        group, _, game = evening(keeper, GAME, {"Zebulom": 0, "Bob": 9})
        keeper.do(game, "players/0", name="Zebulon")
        keeper.post(f"{group}/merge", member="Zebulon", into="Ann")
        keeper.do(game, "undo")  # the new name
        keeper.do(game, "undo")  # the last round, and with it the result
        assert b"zebulon" in on_disk(tmp_path)

        keeper.post(f"{game}/delete")

        assert b"zebulo" not in on_disk(tmp_path)

    def test_with_their_last_result(self, app, keeper, clock, tmp_path):
        group, _, game = evening(keeper, GAME, {"Zebulon": 0, "Bob": 9})
        result = result_of(keeper, game)
        keeper.post(f"{group}/merge", member="Ann", into="Zebulon")
        clock.move(days=31)
        purge(app)
        assert b"zebulon" in on_disk(tmp_path)

        keeper.post(f"{group}/results/remove", result=id_in(result))

        assert b"zebulon" not in on_disk(tmp_path)

    def test_even_from_where_their_row_used_to_be(self, keeper, tmp_path):
        evening(keeper, GAME)
        game = keeper.start("Zebulon")
        with closing(sqlite3.connect(tmp_path / "yams.sqlite3", isolation_level=None)) as file:
            # Leaves a stale copy, as SQLite now and then does when it evens out its pages.
            file.executescript(
                "PRAGMA secure_delete=OFF; CREATE TABLE moved AS SELECT * FROM games; "
                "DROP TABLE moved"
            )

        keeper.post(f"{game}/delete")

        assert b"zebulon" not in on_disk(tmp_path)

    def test_with_their_group(self, keeper, tmp_path):
        evening(keeper, GAME)
        group, _ = evening(keeper, {"Zebulon": 0, "Bob": 9})
        keeper.post(f"{group}/name", name="Zebulon’s")

        keeper.post(f"{group}/delete")

        assert b"zebulon" not in on_disk(tmp_path)
        assert b'"ann"' in on_disk(tmp_path)
