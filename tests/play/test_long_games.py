"""A long game stays light: its board holds the recent rounds, and the others come in pages."""

import cProfile
import pstats

import pytest

from tests.support.long_games import NAMES, ROUNDS, RULES, long_game
from tests.support.phone import HTMX
from tests.support.reading import attributes, texts

pytestmark = pytest.mark.sqlite_only


def numbers(reply):
    firsts = (head.get_text().split()[0] for head in reply.soup.select("th[scope=row]"))
    return [int(first) for first in firsts if first.isdigit()]


def pages(phone, game):
    """The board, then each earlier page."""
    found = [phone.get(f"{game}/board")]
    while links := attributes(found[-1], ".gap a", "href"):
        found.append(phone.get(links[0], HTMX))
    return found


def calls_for_an_entry(phone, game, entry):
    version = phone.board(game).version
    with cProfile.Profile() as profile:
        phone.post(f"{game}/entries/preview", HTMX, **entry)
        phone.write(game, version=version, **entry)
    return pstats.Stats(profile).total_calls


@pytest.mark.parametrize("kind", RULES)
def test_round_500_is_as_light_as_round_30_and_every_round_can_be_read(app, keeper, guest, kind):
    short, long = (long_game(app, keeper, kind, count) for count in (30, 500))
    for phone in (keeper, guest):
        sent = pages(phone, long)
        assert len(sent[0].body) < 1.2 * len(phone.get(f"{short}/board").body)
        # By turn, the scorekeeper also has the empty boxes of the round to come.
        last = 501 if kind == "molkky" and phone is keeper else 500
        assert [n for page in reversed(sent) for n in numbers(page)] == list(range(1, last + 1))
        assert max(len(numbers(page)) for page in sent) < 75
    entry = ROUNDS[kind](0)[0]
    calls_for_an_entry(keeper, long_game(app, keeper, kind, 1), entry)  # compiles the templates
    early, late = (calls_for_an_entry(keeper, game, entry) for game in (short, long))
    assert late < 1.1 * early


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
    assert texts(earlier, "th") == ["Start", *map(str, range(1, 11)), "Return"]
    assert texts(board, "tbody th") == list(map(str, range(11, 36)))


def test_only_a_change_other_than_a_new_round_outdates_the_earlier_ones(app, keeper):
    game = long_game(app, keeper, "skyjo", 40)

    def revised():
        return attributes(keeper.get(f"{game}/board"), "#recent", "data-revised")

    before = revised()
    keeper.write(game, score=[0] * 4, finisher=0)
    assert revised() == before
    keeper.write(game, round=2, score=[1, 2, 3, 4], finisher=0)
    assert revised() != before
    assert texts(pages(keeper, game)[1], ".new") == ["2 1 finisher 2 3 4"]


def test_only_the_scorekeeper_can_correct_an_earlier_round(app, keeper, guest):
    page = f"{long_game(app, keeper, 'tarot', 40)}/rounds?upto=10"
    assert "entries/new?round=1" in keeper.get(page, HTMX).text
    for reply in (guest.get(page, HTMX), keeper.get(f"{page}&table=1", HTMX)):
        assert "entries/new" not in reply.text
        assert not reply.soup.select("[data-said]")
    assert len(guest.get(page).soup.select("table thead th")) == len(NAMES) + 1


@pytest.mark.parametrize(("upto", "last"), [("", 3), ("x", 3), ("99999", 3), ("2", 2), ("-4", 0)])
def test_a_page_stays_within_the_sheet(app, keeper, upto, last):
    reply = keeper.get(f"{long_game(app, keeper, 'skyjo', 3)}/rounds?upto={upto}", HTMX)
    assert numbers(reply) == list(range(1, last + 1))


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


def test_a_turn_written_in_an_old_empty_box_outdates_the_earlier_rounds(app, keeper):
    game = long_game(app, keeper, "molkky", 40)
    keeper.do(game, "entries/erase", seat=1, round=2)
    before = attributes(keeper.get(f"{game}/board"), "#recent", "data-revised")
    keeper.write(game, seat=1, round=2, score=12)
    board, earlier = pages(keeper, game)
    assert attributes(board, "#recent", "data-revised") != before
    assert texts(earlier, ".new") == ["12"]
