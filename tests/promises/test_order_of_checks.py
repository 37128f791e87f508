"""Origin, 404, known key, 403, 409, 422: each is tried with everything after it wrong too."""

import pytest

from tests.support.phone import HTMX

ELSEWHERE = {"Origin": "https://elsewhere.test"}
NO_GAME = "/g/" + "A" * 18
FOURS = {"seat": 0, "box": "fours", "choice": 3}
ONES = {"seat": 1, "box": "ones", "choice": 2}
IMPOSSIBLE = {"seat": 1, "box": "fours", "choice": 9}


@pytest.fixture
def game(keeper):
    game = keeper.start("Grace", "Liam")
    keeper.write(game, key="known", **FOURS)
    return game


def test_the_checks_run_in_order(keeper, guest, game):
    def status(phone, game, key, version, headers=HTMX):
        return phone.post(f"{game}/entries", headers, key=key, version=version, **IMPOSSIBLE).status

    assert status(guest, NO_GAME, "known", 0, ELSEWHERE) == 403
    assert status(guest, game, "known", 0, ELSEWHERE) == 403
    assert status(guest, NO_GAME, "known", 0) == 404
    assert status(guest, game, "known", 0) == 200
    assert status(guest, game, "new", 0) == 403
    assert status(keeper, game, "new", 0) == 409
    assert status(keeper, game, "new", 1) == 422
    assert keeper.board(game).version == 1


def test_a_stale_write_gets_the_present_board(keeper, game):
    reply = keeper.send(game, "undo", version=0)
    assert (reply.status, reply.board) == (409, keeper.board(game))


@pytest.mark.both_databases
def test_a_key_stays_known_after_its_entry_is_undone(keeper, game):
    keeper.do(game, "undo")
    assert keeper.write(game, key="known", **FOURS).totals == [0, 0]


def test_a_refused_key_can_be_used_again(keeper, game):
    assert keeper.send(game, "entries", key="again", **IMPOSSIBLE).status == 422
    assert keeper.write(game, key="again", seat=1, box="ones", choice=2).totals == [12, 2]


@pytest.mark.both_databases
def test_a_key_belongs_to_one_game(keeper, game):
    assert keeper.write(keeper.start("Chloé"), key="known", **FOURS).totals == [12]


def test_a_write_needs_its_version_and_its_key(keeper, game):
    for stamp in ({"version": 1}, {"key": "new"}, {"version": 1, "key": "k" * 129}):
        assert keeper.post(f"{game}/undo", **stamp).status == 422
    assert keeper.board(game).version == 1


@pytest.mark.both_databases
def test_a_write_that_follows_the_last_one_is_not_stale(keeper, guest, game):
    def status(phone, after):
        return phone.send(game, "entries", version=0, after=after, **ONES).status

    assert status(keeper, "unknown") == status(keeper, "") == 409
    assert status(guest, "known") == 403
    assert status(keeper, "known") == 200
    assert keeper.send(game, "undo", version=0, after="known").status == 409


def test_an_empty_after_does_not_follow_an_empty_log(keeper):
    assert keeper.send(keeper.start("Chloé"), "end", version=7, after="").status == 409
