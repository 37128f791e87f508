"""Belote, coinche, spades, hearts, Papayoo and Tichu, through the HTTP contract’s own fields."""

import pytest

from tests.support.reading import exported, form_with, links, texts

NAMES = ("Ann", "Bob", "Cy", "Di")
NOTHING_RARE = {"capot": "", "belote": "", "announce": [0, 0]}

# For each game: its rules, then its entries with the totals after each, then the final ranks.
GAMES = {
    "belote": (
        {"target": 400, "litige": 1, "rounding": 0},
        [
            ({"taker": 0, "points": 81, **NOTHING_RARE}, [0, 81]),
            ({"taker": 0, "points": 100, "announce": ["", ""]}, [181, 143]),
            ({"taker": 0, "points": "", "capot": 1, "belote": 0, "announce": [20, ""]}, [201, 415]),
        ],
        [2, 1],
    ),
    "coinche": (
        {"target": 700, "counting": "both", "rounding": 1, "contree": 1, "double_bid_only": 0},
        [
            ({"taker": 1, "bid": 90, "times": "", "points": 89, **NOTHING_RARE}, [250, 0]),
            ({"taker": 0, "bid": 100, "times": 2, "points": "", **NOTHING_RARE}, [250, 0]),
            ({"points": 110, "belote": 0, "times": "", "announce": ["", ""]}, [790, 0]),
        ],
        [1, 2],
    ),
    "spades": (
        {"target": 200, "nil_helps": 0},
        [
            ({"bid": [4, 2, 4, 0], "tricks": [5, 3, 4, 1], "blind": [0, 0, 0, 0]}, [62, -59]),
            ({"bid": [3, 3, 0, 6], "blind": ["", "", 1, ""], "tricks": [""] * 4}, [62, -59]),
            ({"tricks": [3, 4, 0, 6]}, [123, 201]),
        ],
        [2, 1],
    ),
    "hearts": (
        {"target": 30, "moon": "add", "omnibus": 0},
        [
            ({"score": [5, 3, 10, 8], "jack": ""}, [5, 3, 10, 8]),
            ({"score": [0, 26, 0, 0]}, [31, 3, 36, 34]),
        ],
        [2, 1, 4, 3],
    ),
    "papayoo": (
        {"rounds": 2},
        [
            ({"score": ["20+12+40", 0, 131, 47]}, [72, 0, 131, 47]),
            ({"score": [0, 250, 0, 0]}, [72, 250, 131, 47]),
        ],
        [2, 4, 3, 1],
    ),
    "tichu": (
        {"target": 400},
        [
            ({"points": 60, "double": "", "call": [0, 0, 0, 0], "first": ""}, [60, 40]),
            ({"points": 0, "call": ["", "", "", ""]}, [60, 140]),
            ({"points": "", "double": 1, "call": [100, "", 0, 200], "first": 3}, [-40, 540]),
        ],
        [2, 1],
    ),
}


@pytest.mark.parametrize("kind", GAMES)
def test_a_game_is_played_to_its_end_and_takes_no_more(keeper, guest, kind):
    rules, entries, ranks = GAMES[kind]
    game = keeper.start(*NAMES, game=kind, **rules)
    for entry, totals in entries:
        assert not guest.board(game).over
        assert keeper.write(game, **entry).totals == totals
    board = guest.board(game)
    assert (board.totals, board.ranks, board.over) == (totals, ranks, True)
    assert keeper.send(game, "entries", **entries[0][0]).status == 422


@pytest.mark.parametrize("kind", ["belote", "coinche", "spades", "tichu"])
def test_the_first_and_third_names_are_partners_unless_teams_are_given(keeper, kind):
    def teams(**fields):
        game = keeper.start(*NAMES, game=kind, **fields)
        return [player["members"] for player in exported(keeper, game)["players"]]

    assert teams() == teams(team=[""] * 4) == [["Ann", "Cy"], ["Bob", "Di"]]
    assert teams(team=[1, 1, 2, 2]) == [["Ann", "Bob"], ["Cy", "Di"]]
    assert keeper.post("/games", name=NAMES, game=kind, team=[1, 1, 1, 2]).status == 422
    assert keeper.post("/games", name=NAMES[:2], game=kind).status == 422


@pytest.mark.parametrize(
    ("kind", "totals"),
    [
        ("belote", ["344", "344"]),
        ("coinche", ["760", "850"]),
        ("spades", ["60", "130"]),
        ("hearts", ["43", "17", "34", "36"]),
        ("papayoo", ["167", "131", "202"]),
        ("tichu", ["10", "290"]),
    ],
)
def test_the_guide_scores_its_example(guest, kind, totals):
    assert texts(guest.get(f"/rules/{kind}"), "table.figures td b") == totals


def test_a_variation_of_the_guide_fills_in_the_start_form(guest):
    link = next(link for link in links(guest.get("/rules/coinche")) if "counting=bid" in link)
    fields = form_with(guest.get(link), "[name=counting]")[1]
    assert (fields["counting"], fields["target"]) == (["bid"], ["1000"])
