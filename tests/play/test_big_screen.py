"""The big screen's own board."""

import pytest

from tests.support.games import play
from tests.support.reading import attributes, texts
from yams.games import SCORERS

NAMES = ["Ann", "Bob", "Cy", "Di"]


def screen(phone, game):
    return phone.get(f"{game}/table")


@pytest.mark.parametrize("kind", SCORERS)
def test_every_game_has_tiles_and_the_attributes_of_a_spectators_board(keeper, guest, kind):
    game = keeper.start(*NAMES, game=kind)

    for page in (screen(keeper, game), keeper.get(f"{game}/board?table=1")):
        assert page.board == guest.board(game)
        assert texts(page, ".tile .total") == [str(total) for total in page.board.totals]


def test_a_tile_has_the_crown_the_turn_and_the_last_three_scores(keeper):
    game = keeper.start("Ann", "Bob", game="skyjo")
    assert not screen(keeper, game).soup.select(".crown")
    play(keeper, game, [{"score": [n, 10 + n], "finisher": 0} for n in range(4)])

    page = screen(keeper, game)

    assert texts(page, ".tile:has(.crown) .name") == ["Ann"]
    assert texts(page, ".tile.turn .name") == [NAMES[page.board.turn]]
    assert texts(page, ".recent span") == ["1", "2", "3", "11", "12", "13"]


def test_a_turn_that_is_still_to_come_shows_no_score(keeper):
    game = keeper.start("Ann", "Bob", game="darts", start=101)
    keeper.write(game, seat=0, darts="20")
    page = screen(keeper, game)
    assert (texts(page, ".total"), len(texts(page, ".recent span"))) == (["81", "101"], 1)


def test_the_bids_are_shown_until_the_tricks_come(keeper):
    game = keeper.start(*NAMES[:3], game="wizard")
    keeper.write(game, bid=[0, 1, 0])
    assert texts(screen(keeper, game), ".said") == ["Bid: 0", "Bid: 1", "Bid: 0"]
    keeper.write(game, tricks=[0, 1, 0])
    assert not texts(screen(keeper, game), ".said")


def test_hidden_totals_give_no_crown(keeper):
    game = keeper.start("Ann", "Bob", game="points", category=["Birds", "Eggs"], hide_totals=1)
    keeper.write(game, score=[3, 4])
    page = screen(keeper, game)
    assert (texts(page, ".total"), page.soup.select(".crown")) == (["?", "?"], [])


@pytest.mark.parametrize(("count", "shown"), [(5, "A B C D E"), (6, "B")])
def test_a_crowd_at_yams_sees_the_boxes_of_whoever_plays(keeper, count, shown):
    game = keeper.start(*"ABCDEF"[:count])
    keeper.write(game, seat=0, box="ones", choice=3)
    heads = texts(screen(keeper, game), ".paper [scope=col]")
    assert [head.strip("\u2068\u2069") for head in heads] == shown.split()


def test_only_a_big_screen_costs_its_board_and_its_styles(app, keeper, guest, monkeypatch):
    asked, real = [], app.jinja_env.get_template
    monkeypatch.setattr(
        app.jinja_env, "get_template", lambda name, *rest: asked.append(name) or real(name, *rest)
    )
    game = keeper.start("Ann", "Bob")
    keeper.write(game, seat=0, box="ones", choice=3)

    assert "big-screen" not in " ".join(attributes(guest.get(game), "link", "href"))
    assert "yams/big_screen.html" not in asked
    screen(guest, game)
    assert "yams/big_screen.html" in asked
