"""Long work lets other tables write: it pauses often, and does little under a write's lock."""

from types import SimpleNamespace

import pytest

from tests.support.games import group_of, play_short
from tests.support.groups import id_in
from tests.support.long_games import ROUNDS, long_game
from yams.games.engine.sheet import Sheet
from yams.models import Game, Group, history, log
from yams.models.database import is_writing

LINES = 3 * log.BATCH + 50


def on_pause(monkeypatch, action):
    """Runs `action` at each pause of `history`. Other threads keep the real `time.sleep`."""
    monkeypatch.setattr(history, "time", SimpleNamespace(sleep=action))


@pytest.fixture
def game(app, keeper):
    """A long game that is not in memory, as after a restart."""
    path = long_game(app, keeper, "hearts", LINES)
    with app.app_context():
        log.replays.discard(id_in(path))
    return path


@pytest.fixture
def stretches(game, monkeypatch):
    """How many lines were replayed between two pauses. Nothing else runs during a write."""
    counts, after = [0], Sheet.after

    def counted(sheet, change):
        counts[-1] += 1
        return after(sheet, change)

    monkeypatch.setattr(Sheet, "after", counted)
    on_pause(monkeypatch, lambda _: is_writing() or counts.append(0))
    return counts


def test_a_long_game_is_replayed_a_batch_at_a_time(keeper, game, stretches):
    assert keeper.board(game).totals[0] == 13 * LINES
    assert (max(stretches), sum(stretches)) == (log.BATCH, LINES)


@pytest.mark.parametrize("page", ["log", "sheet.csv"])
@pytest.mark.sqlite_only
def test_its_log_and_its_spreadsheet_are_too(keeper, game, stretches, page):
    assert f"Round {LINES}" in keeper.get(f"{game}/{page}").text
    assert max(stretches) < 2 * log.BATCH  # the end of the log's replay, then the sheet's first


def test_a_write_replays_a_long_game_before_it_takes_the_lock(keeper, game, stretches):
    board = keeper.write(game, version=LINES, **ROUNDS["hearts"](0)[0])
    assert board.totals[0] == 13 * (LINES + 1)
    assert max(stretches) == log.BATCH


def test_two_requests_share_one_replay(app, keeper, game, stretches, monkeypatch):
    def another_request(_seconds):
        on_pause(monkeypatch, lambda _: None)
        with app.app_context():
            Game.find(id_in(game)).load_sheet()

    on_pause(monkeypatch, another_request)
    assert keeper.board(game).totals[0] == 13 * LINES
    assert sum(stretches) == LINES


def test_a_page_of_many_short_games_pauses_too(app, keeper, stretches):
    paths = [long_game(app, keeper, "hearts", log.BATCH // 2) for _ in range(6)]
    with app.app_context():
        for path in paths:
            log.replays.discard(id_in(path))
        stretches[:] = [0]
        for path in paths:
            Game.find(id_in(path)).load_sheet()
    assert (max(stretches), sum(stretches)) == (log.BATCH, 3 * log.BATCH)


def test_a_busy_group_reads_only_its_latest_games_and_those_in_play(app, keeper, monkeypatch):
    monkeypatch.setattr("yams.models.game.MAX_RECENT", 2)
    unfinished = keeper.start("Ada", "Bo")
    group = id_in(group_of(keeper, unfinished))
    finished = [play_short(keeper, {"Cy": 1, "Di": 2}, group=group) for _ in range(3)]
    with app.app_context():
        read = [game.id for game in Game.recent_of(Group.find(group))]
    assert read == [id_in(path) for path in (finished[2], finished[1], unfinished)]


def test_a_deletion_looks_for_a_merged_name_with_no_lock_held(app, keeper, game, stretches):
    group = group_of(keeper, game)
    doomed = play_short(keeper, {"Annie": 1, "Bo": 2}, group=id_in(group))
    play_short(keeper, {"Ann": 1, "Bo": 2}, group=id_in(group))
    assert keeper.post(f"{group}/merge", member="Annie", into="Ann").status == 303
    with app.app_context():
        log.replays.discard(id_in(game))
    stretches[:] = [0]
    assert keeper.post(f"{doomed}/delete", result=1).status == 303
    assert max(stretches) < 2 * log.BATCH < sum(stretches)
    with app.app_context():
        assert Group.find(id_in(group)).aliases == {}
