"""The routes, statuses and markup of docs/compatibility.md, for each game."""

import re

import pytest

from tests.support.games import group_of, play_reference, standings
from tests.support.phone import HTMX, Board
from tests.support.reading import form_with, names_in

NAMES = ("Ann", "Bob", "Cy", "Di")
# A first entry, the totals and ranks that it gives, and whose turn comes next.
FIRST = {
    "yams": ({"seat": 0, "box": "fours", "choice": 3}, [12, 0, 0, 0], [1, 2, 2, 2], 1),
    "skyjo": ({"score": [10, 24, 10, -2], "finisher": 2}, [10, 24, 20, -2], [2, 4, 3, 1], 2),
    "tarot": (
        {"taker": 1, "contract": "garde", "oudlers": 2, "points": 49},
        [-66, 198, -66, -66],
        [2, 1, 2, 2],
        1,
    ),
}
each_game = pytest.mark.parametrize("kind", FIRST)


@each_game
def test_a_new_game_shows_a_blank_board_to_each_role(keeper, guest, kind):
    game = keeper.start(*NAMES, game=kind)

    assert re.fullmatch("/g/[A-Za-z0-9]{17,}", game)
    assert keeper.get(game).board == Board(0, "scorekeeper", [0] * 4, [1] * 4, 0, False, "")
    assert guest.get(game).board == Board(0, "spectator", [0] * 4, [1] * 4, 0, False, "")
    assert not guest.get(game).soup.select("#board button, #board form")


@each_game
def test_an_entry_is_previewed_written_once_and_undone(keeper, guest, kind):
    entry, totals, ranks, turn = FIRST[kind]
    game = keeper.start(*NAMES, game=kind)

    preview = keeper.post(f"{game}/entries/preview", HTMX, **entry)
    assert preview.status == 200
    assert str(max(totals)) in preview.soup.get_text()
    assert keeper.board(game).version == 0

    written = keeper.send(game, "entries", version=0, key="one", **entry)
    assert written.text.startswith('<section id="board"')
    assert written.board == Board(1, "scorekeeper", totals, ranks, turn, False, "one")
    assert keeper.write(game, version=0, key="one", **entry) == written.board
    assert guest.get(game).board == Board(1, "spectator", totals, ranks, turn, False, "one")

    assert keeper.do(game, "undo", key="two") == Board(
        2, "scorekeeper", [0] * 4, [1] * 4, 0, False, "two"
    )


@each_game
def test_without_htmx_every_write_leads_back_to_the_game(keeper, kind):
    game = keeper.start(*NAMES, game=kind)
    writes = [
        ("entries", FIRST[kind][0]),
        ("undo", {}),
        ("players", {"name": "Eve"}),
        ("players/0", {"name": "Anne"}),
        ("end", {}),
    ]

    for version, (path, fields) in enumerate(writes):
        reply = keeper.post(f"{game}/{path}", version=version, key=f"key{version}", **fields)
        assert (reply.status, reply.location) == (303, game)

    assert names_in(keeper, game) == ["Anne", "Bob", "Cy", "Di", "Eve"]
    board = keeper.board(game)
    assert (board.version, board.over, board.turn) == (5, True, None)


@each_game
def test_a_dialog_is_a_fragment_for_htmx_and_a_page_for_others(keeper, kind):
    game = keeper.start(*NAMES, game=kind)
    path = f"{game}/entries/new?seat=0&box=fours"

    fragment, page = keeper.get(path, HTMX), keeper.get(path)

    assert fragment.text.startswith("<dialog")
    assert fragment.soup.select("dialog button[data-confirm]")
    assert page.text.startswith("<!DOCTYPE html>")
    action, fields = form_with(page, "dialog [data-confirm]")
    assert keeper.post(action, **fields | FIRST[kind][0]).location == game
    assert keeper.board(game).totals == FIRST[kind][1]


@each_game
def test_each_refusal_has_its_status_and_its_words(keeper, guest, kind):
    entry, totals, *_ = FIRST[kind]
    game = keeper.start(*NAMES, game=kind)
    keeper.write(game, **entry)

    refused = {
        403: guest.send(game, "entries", **entry),
        404: keeper.send(f"/g/{'x' * 18}", "entries", version=0, **entry),
        409: keeper.send(game, "entries", version=0, **entry),
        413: keeper.send(game, "entries", padding="x" * 17_000, **entry),
        422: keeper.send(game, "entries"),
    }

    for status, reply in refused.items():
        assert reply.status == status
        assert reply.refusal
    assert refused[409].board.totals == totals
    assert keeper.board(game).version == 1


@pytest.mark.both_databases
def test_the_reference_game_ends_at_250_to_218(keeper, guest):
    game = play_reference(keeper)

    page = guest.get(game)
    board = page.board
    assert (board.version, board.totals, board.ranks) == (26, [250, 218], [1, 2])
    assert (board.over, board.turn) == (True, None)
    assert "Grace" in page.soup.select_one("#board h1").get_text()
    assert standings(guest, group_of(guest, game)) == {"Grace": (1, 1), "Liam": (0, 1)}

    board = keeper.do(game, "undo")
    assert (board.totals, board.over, board.turn) == ([250, 195], False, 1)
    assert standings(guest, group_of(guest, game)) == {}


@pytest.mark.both_databases
def test_health_answers(guest):
    assert guest.get("/health").status == 200
