"""A long game: its board holds the recent rounds, and a link gives the others."""

from urllib.parse import parse_qs

import pytest

from tests.support.long_games import NAMES, RULES, long_game
from tests.support.phone import HTMX
from tests.support.reading import attributes, texts


def numbers(reply):
    firsts = (head.get_text().split()[0] for head in reply.soup.select("th[scope=row]"))
    return [int(first) for first in firsts if first.isdigit()]


def pages(phone, game):
    """The board, and the earlier rounds that it links to."""
    board = phone.get(f"{game}/board")
    [link] = attributes(board, ".gap a", "href")
    return board, phone.get(link, HTMX)


@pytest.mark.parametrize("kind", RULES)
def test_every_round_can_be_read_and_printed(app, keeper, guest, kind):
    game = long_game(app, keeper, kind, 104)
    for phone in (keeper, guest):
        board, earlier = pages(phone, game)
        # By turn, the scorekeeper also has the empty boxes of the round to come.
        last = 105 if kind == "molkky" and phone is keeper else 104
        assert numbers(earlier) == list(range(1, 71))
        assert numbers(board) == list(range(71, last + 1))
        assert numbers(phone.get(f"{game}/printout")) == list(range(1, 105))


def test_a_finished_board_has_every_round(app, keeper):
    game = long_game(app, keeper, "skyjo", 40)
    keeper.do(game, "end")
    assert numbers(keeper.get(f"{game}/board")) == list(range(1, 41))


@pytest.mark.parametrize(("count", "first"), [(34, 1), (35, 11), (44, 11), (45, 21)])
def test_the_board_leaves_rounds_out_ten_at_a_time(app, keeper, count, first):
    board = keeper.get(f"{long_game(app, keeper, 'skyjo', count)}/board")
    assert numbers(board) == list(range(first, count + 1))
    assert texts(board, ".gap") == [f"Earlier: 1 to {first - 1}"] * (first > 1)


def test_starts_and_returns_show_once_in_their_place(app, keeper):
    game = long_game(app, keeper, "skyjo", 10)
    keeper.do(game, "players/1/leave")
    keeper.do(game, "players/1/return", start=40)
    keeper.do(game, "players", name="Inès", start=7)
    for _ in range(25):
        keeper.write(game, score=[0] * 5, finisher=0)
    board, earlier = pages(keeper, game)
    assert texts(earlier, "tbody th") == ["Start", *map(str, range(1, 11)), "Return"]
    assert texts(board, "#recent th") == list(map(str, range(11, 36)))


def test_the_earlier_rounds_show_a_correction(app, keeper):
    game = long_game(app, keeper, "skyjo", 40)
    keeper.write(game, round=2, score=[1, 2, 3, 4], finisher=0)
    assert texts(pages(keeper, game)[1], ".new") == ["2 1 finisher 2 3 4"]


def test_only_the_scorekeeper_can_correct_an_earlier_round(app, keeper, guest):
    game = long_game(app, keeper, "tarot", 40)
    assert "entries/new?round=1" in keeper.get(f"{game}/rounds", HTMX).text
    for reply in (guest.get(f"{game}/rounds", HTMX), keeper.get(f"{game}/printout")):
        assert "entries/new" not in reply.text
        assert not reply.soup.select("[data-fields]")
    assert len(guest.get(f"{game}/rounds").soup.select("table thead th")) == len(NAMES) + 1


@pytest.mark.parametrize("kind", ["tarot", "skyjo", "hearts"])
def test_a_row_carries_the_fields_that_write_it(app, keeper, kind):
    game = long_game(app, keeper, kind, 2)

    def on_board(selector, name):
        return attributes(keeper.get(f"{game}/board"), selector, name)

    first, second = map(parse_qs, on_board("#recent tr", "data-fields"))
    keeper.write(game, round=2, **first | {"slot": second["slot"]})
    assert parse_qs(on_board("#recent tr", "data-fields")[1]).keys() == first.keys()
    assert (
        len({row.partition(" ")[2] for row in texts(keeper.get(f"{game}/board"), "#recent tr")})
        == 1
    )


def test_the_chart_of_a_long_game_is_small_and_keeps_its_peak(app, keeper):
    game = long_game(app, keeper, "skyjo", 500)
    for number, score in ((251, 140), (252, 140), (253, 140)):
        keeper.write(game, round=number, score=[score, 0, 0, 0], finisher=1)
    keeper.do(game, "end")
    chart = keeper.get(f"{game}/aftermath")
    lines = [line.split() for line in attributes(chart, "polyline", "points")]
    assert max(map(len, lines)) <= 74
    assert min(int(point.split(",")[1]) for point in lines[0]) == 10  # the top of the chart
    assert len(chart.body) < 6000


def test_the_earlier_rounds_show_a_turn_written_in_an_old_empty_box(app, keeper):
    game = long_game(app, keeper, "molkky", 40)
    keeper.do(game, "entries/erase", seat=1, round=2)
    keeper.write(game, seat=1, round=2, score=12)
    assert texts(pages(keeper, game)[1], ".new") == ["Liam 12"]
