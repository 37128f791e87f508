from tests.support.games import play_short
from tests.support.phone import HTMX, Phone
from tests.support.reading import form_with

ENTRY = {"seat": 0, "box": "fours", "choice": 3}


def roles(game, *phones):
    return [phone.board(game).role for phone in phones]


def test_opening_a_pen_link_changes_nothing_until_its_button(keeper, guest):
    game = keeper.start("Ann")
    link = keeper.post(f"{game}/pen/link").link("pen")

    action, _ = form_with(guest.get(link), "main button")
    assert roles(game, keeper, guest) == ["scorekeeper", "spectator"]
    assert keeper.board(game).version == 0

    assert guest.post(action).location == game
    assert roles(game, keeper, guest) == ["spectator", "scorekeeper"]
    assert keeper.send(game, "entries", **ENTRY).status == 403
    assert guest.write(game, **ENTRY).version == 2


def test_the_creator_takes_the_pen_back_and_the_link_dies(keeper, guest):
    game = keeper.start("Ann")
    link = guest.take_pen_from(keeper, game)

    board = keeper.post(f"{game}/pen/back", HTMX).board

    assert (board.role, board.version) == ("scorekeeper", 2)
    assert (guest.get(link).status, guest.post(link).status) == (404, 404)
    assert guest.post(f"{game}/pen/back").status == 403


def test_a_link_works_until_a_newer_one_replaces_it(app, keeper, guest):
    game, third = keeper.start("Ann"), Phone(app)
    link = guest.take_pen_from(keeper, game)

    assert third.post(link).location == game
    newer = third.post(f"{game}/pen/link").link("pen")

    assert guest.post(link).status == 404
    assert guest.post(newer).location == game
    assert roles(game, keeper, guest, third) == ["spectator", "scorekeeper", "spectator"]


def test_a_saved_entry_is_acknowledged_after_the_pen_has_moved(keeper, guest):
    game = keeper.start("Ann")
    keeper.write(game, version=0, key="lost-reply", **ENTRY)
    guest.take_pen_from(keeper, game)

    board = keeper.write(game, version=0, key="lost-reply", **ENTRY)

    assert (board.role, board.totals) == ("spectator", [12])


def test_starting_the_next_game_does_not_lock_the_first_creator_out(keeper, guest):
    second = guest.post(f"{play_short(keeper, {'Ann': 0, 'Bob': 9})}/next").location
    assert roles(second, keeper, guest) == ["spectator", "scorekeeper"]

    assert keeper.post(f"{second}/pen/back").location == second

    assert roles(second, keeper, guest) == ["scorekeeper", "spectator"]
