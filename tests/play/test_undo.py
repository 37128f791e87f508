"""Undo takes back the last thing that was done, and an erased entry can be written again."""

import pytest

from tests.support.games import group_of, on_screen, standings, take_over
from tests.support.phone import HTMX, Phone
from tests.support.reading import attributes, form_with, names_in, texts


def seated(app, game, seat):
    phone = Phone(app)
    assert phone.post(f"{game}/players/{seat}/claim", HTMX).status == 200
    return phone


def test_undoing_a_leave_that_ended_the_game_withdraws_its_result(keeper):
    game = keeper.start("Ann", "Kim", game="points", turns=1, rounds=2)
    for seat, score in (0, 1), (1, 50), (0, 2):
        keeper.write(game, seat=seat, score=score)
    group = group_of(keeper, game)
    assert keeper.do(game, "players/1/leave").over
    assert standings(keeper, group) == {"Ann": (1, 1), "Kim": (0, 1)}
    page = keeper.get(game)
    assert texts(page, "#last") == ["Kim left"]
    assert attributes(page, "#undo[data-then-over=false]", "data-turns") == ["0 1"]

    board = keeper.do(game, "undo")

    assert (board.totals, board.turn, standings(keeper, group)) == ([3, 50], 1, {})
    assert keeper.write(game, seat=1, score=0).over
    assert standings(keeper, group) == {"Kim": (1, 1), "Ann": (0, 1)}


def test_whoever_joins_next_gets_neither_the_phone_nor_the_dice_of_an_undone_player(app, keeper):
    game = keeper.start("Ann", everyone=1)
    keeper.write(game, seat=0, box="ones", choice=1)
    keeper.do(game, "players", name="Kim")
    kim = seated(app, game, 1)
    kim.do(game, "roll", seat=1)

    keeper.do(game, "undo")
    keeper.do(game, "players", name="Bo")

    assert (names_in(keeper, game), on_screen(keeper, game)) == (["Ann", "Bo"], None)
    assert kim.board(game).role == "spectator"
    assert seated(app, game, 1).write(game, seat=1, box="twos", choice=1).totals == [1, 2]


def test_putting_the_sheet_back_frees_a_seat_that_another_player_had_since(app, keeper, clock):
    game = keeper.start("Ann", everyone=1)
    keeper.do(game, "players", name="Kim")
    take_over(thief := Phone(app), game, clock)
    thief.do(game, "undo")
    thief.do(game, "players", name="Bo")
    ann, bo = seated(app, game, 0), seated(app, game, 1)

    assert keeper.post(f"{game}/pen/back").status == 303
    keeper.do(game, "restore")

    assert texts(keeper.get(game), "#last") == ["Kim joined"]
    assert [phone.board(game).role for phone in (ann, bo)] == ["player", "spectator"]


def test_a_player_cannot_undo_a_change_that_followed_their_entry(app, keeper):
    game = keeper.start("Ann", "Kim", everyone=1)
    ann = seated(app, game, 0)
    ann.write(game, seat=0, box="ones", choice=1)
    keeper.do(game, "players/1/leave")
    assert not ann.get(game).soup.select("#undo")
    assert ann.send(game, "undo").status == 403
    keeper.do(game, "undo")
    assert ann.do(game, "undo").totals == [0, 0]


@pytest.mark.parametrize(
    ("rules", "entries", "erased"),
    [
        ({"turns": 1}, [{"seat": 0}, {"seat": 1}], {"seat": 0, "round": 1}),
        ({"turns": 1}, [{"seat": 0}, {"seat": 1}, {"seat": 0}], {"seat": 0, "round": 2}),
        ({"category": ["Birds", "Eggs"]}, [{"seat": 0}, {"seat": 1}], {"seat": 0, "round": 1}),
    ],
    ids=["a turn", "the only turn of a round", "a category"],
)
def test_an_erased_box_of_an_ended_game_is_tapped_and_written_again(keeper, rules, entries, erased):
    game = keeper.start("Ann", "Kim", game="points", **rules)
    for entry in entries:
        keeper.write(game, **entry, score=5)
    totals = keeper.do(game, "end").totals
    keeper.do(game, "entries/erase", **erased)

    [url] = attributes(keeper.get(game), "#sheet a.vacant", "href")
    _, fields = form_with(keeper.get(url, HTMX), "[data-confirm]")
    fields["score"][0] = "5"
    board = keeper.write(game, **fields)

    assert (board.totals, board.over) == (totals, True)


def test_a_blank_round_says_that_it_was_erased(keeper, guest):
    game = keeper.start("Ann", "Bob", "Cy", game="wizard")
    for cards in 1, 2:
        keeper.write(game, bid=[0, 0, 0], tricks=[0, 0, cards])
    keeper.do(game, "entries/erase", round=1)

    assert texts(guest.get(game), "#recent tr")[0] == "1 Erased"
    assert "This round was erased." in guest.get(f"{game}/entries/1", HTMX).text
    dialog = keeper.get(f"{game}/entries/new?round=1", HTMX)
    assert texts(dialog, "[data-confirm]") == ["Write round 1"]
    assert "/erase" not in dialog.text
