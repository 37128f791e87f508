"""Mistakes found late, and players who come and go."""

import pytest

from tests.support.games import REFERENCE_ENTRIES, group_of, play, play_reference, standings
from tests.support.phone import HTMX
from tests.support.reading import field_at_fault, form_with, links, names_in, texts
from yams.play.views import games


def test_a_late_correction_changes_the_winner_and_can_be_undone(keeper):
    game = play_reference(keeper)
    group = group_of(keeper, game)

    board = keeper.write(game, seat=1, box="ones", choice=3, replace=1)
    assert (board.totals, board.ranks, board.over) == ([250, 254], [2, 1], True)
    assert standings(keeper, group) == {"Liam": (1, 1), "Grace": (0, 1)}
    assert keeper.send(game, "entries", seat=1, box="ones", choice=6, replace=1).status == 422

    assert keeper.do(game, "undo").totals == [250, 218]
    assert standings(keeper, group)["Grace"] == (1, 1)

    _, erasing = form_with(keeper.get(f"{game}/entries/new?seat=0&box=ones"), '[action$="erase"] *')
    board = keeper.do(game, "entries/erase", **erasing)
    assert (board.totals, board.turn, board.over) == ([212, 218], 0, False)
    assert standings(keeper, group) == {}


@pytest.mark.parametrize(
    ("kind", "entry"),
    [
        ("skyjo", {"score": [1, 2, 3], "finisher": 0}),
        ("tarot", {"taker": 0, "contract": "prise", "oudlers": 3, "points": 36}),
    ],
)
def test_a_round_is_erased_without_undoing_the_later_ones(keeper, kind, entry):
    game = keeper.start("Ann", "Bob", "Cy", game=kind)
    one = keeper.write(game, **entry).totals
    two = keeper.write(game, **entry).totals

    assert keeper.do(game, "entries/erase", round=1).totals == one
    assert keeper.get(f"{game}/entries/2").status == 404
    assert keeper.do(game, "undo").totals == two


def test_everyone_reads_the_log_newest_first(keeper, guest):
    game = keeper.start("Ann", "Bob")
    keeper.write(game, seat=0, box="fours", choice=3)
    keeper.write(game, seat=0, box="fours", choice=4, replace=1)
    keeper.do(game, "entries/erase", seat=0, box="fours")
    keeper.do(game, "undo")
    keeper.do(game, "players/0", name="Anne")
    keeper.do(game, "players", name="Cy")
    keeper.do(game, "players/1/leave")
    keeper.do(game, "players/1/return")
    keeper.do(game, "order", seat=[2, 0, 1])
    keeper.do(game, "end")
    keeper.do(game, "reopen")

    log = texts(guest.get(f"{game}/log", HTMX), "li")[::-1]

    told = ["Ann · Fours · 12", "16", "Erased", "Undone", "Anne", "Cy", "Bob left", "Bob came"]
    told += ["Cy, Anne, Bob", "End", "goes on"]
    assert [word in line for word, line in zip(told, log, strict=True)] == [True] * len(told)


@pytest.mark.both_databases
def test_a_long_log_comes_in_pages(keeper, monkeypatch):
    monkeypatch.setattr(games, "LOG_PAGE", 3)
    game = keeper.start("Grace", "Liam")
    play(keeper, game, REFERENCE_ENTRIES[:4])

    latest = keeper.get(f"{game}/log", HTMX)

    assert len(texts(latest, "li")) == 3
    assert texts(keeper.get(links(latest)[-1], HTMX), "li") == ["Grace · Ones · 3"]


def test_undo_names_what_it_takes_back(keeper):
    game = keeper.start("Ann", "Bob")
    keeper.write(game, seat=0, box="fours", choice=3)
    keeper.do(game, "players/0", name="Anne")
    assert texts(keeper.get(game), "#last") == ["Ann is now Anne"]

    assert keeper.do(game, "undo").totals == [12, 0]

    assert names_in(keeper, game) == ["Ann", "Bob"]
    assert texts(keeper.get(game), "#last") == ["Ann · Fours · 12"]
    assert keeper.do(game, "undo").totals == [0, 0]
    assert keeper.send(game, "undo").status == 422


def test_a_latecomer_catches_up(keeper):
    game = keeper.start("Grace", "Liam")
    play(keeper, game, REFERENCE_ENTRIES[:4])

    assert keeper.do(game, "players", name="Zoé").turn == 2
    assert keeper.write(game, seat=2, box="ones", choice=1).turn == 2
    assert keeper.write(game, seat=2, box="twos", choice=1).turn == 0


@pytest.mark.parametrize("path", ["players", "players/0"])
def test_a_name_already_at_the_table_is_refused_beside_its_field(keeper, path):
    refused = keeper.send(keeper.start("Ann", "Bob"), path, name="BOB")

    assert field_at_fault(refused)["value"] == "BOB"


def test_a_leaver_is_skipped_and_ranks_last_with_the_best_total(keeper):
    game = keeper.start("Ann", "Bob", "Cy")
    keeper.write(game, seat=0, box="five_kind", choice=1)
    keeper.do(game, "players/0/leave")
    keeper.write(game, seat=1, box="ones", choice=2)

    assert keeper.write(game, seat=2, box="ones", choice=1).turn == 1
    board = keeper.do(game, "end")

    assert (board.totals, board.ranks) == ([50, 2, 1], [3, 1, 2])
    assert standings(keeper, group_of(keeper, game)) == {"Bob": (1, 1), "Ann": (0, 1), "Cy": (0, 1)}


def test_a_new_order_moves_the_columns_and_not_the_seats(keeper):
    game = keeper.start("Ann", "Bob", "Cy")
    keeper.write(game, seat=0, box="ones", choice=2)

    board = keeper.do(game, "order", seat=[2, 0, 1])

    assert (board.totals, board.turn) == ([2, 0, 0], 2)
    assert texts(keeper.get(game), "#board thead bdi") == ["Cy", "Ann", "Bob"]
    assert keeper.send(game, "order", seat=[0, 0, 1]).status == 422


@pytest.mark.parametrize("way_back", ["reopen", "undo"])
def test_a_game_ends_early_and_reopens(keeper, way_back):
    game = keeper.start("Ann", "Bob")
    group = group_of(keeper, game)
    keeper.write(game, seat=0, box="ones", choice=2)

    assert keeper.do(game, "end").over
    assert keeper.send(game, "entries", seat=1, box="ones", choice=1).status == 422
    assert standings(keeper, group) == {"Ann": (0, 0)}  # Bob has not played, so it is no contest

    board = keeper.do(game, way_back)
    assert (board.over, board.totals, board.turn) == (False, [2, 0], 1)
    assert standings(keeper, group) == {}
