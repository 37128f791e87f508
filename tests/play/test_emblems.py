"""Dice go above the winner of a game of dice, and a crown above any other."""

import pytest

DEAL = {"taker": 1, "contract": "garde", "oudlers": 2, "points": 49}


@pytest.mark.parametrize(
    ("kind", "entry", "dice"),
    [("yams", {"seat": 0, "box": "ones", "choice": 3}, True), ("tarot", DEAL, False)],
)
def test_the_board_and_the_shared_page_agree(keeper, kind, entry, dice):
    game = keeper.start("Ann", "Bob", "Cy", "Di", game=kind)
    keeper.write(game, **entry)
    keeper.do(game, "end")
    shared = keeper.get(keeper.get(f"{game}/share").link("r"))

    for page in (keeper.get(game), shared):
        drawn = (bool(page.soup.select(f".hero .{emblem}")) for emblem in ("die", "crown"))
        assert tuple(drawn) == (dice, not dice)


def test_darts_are_not_won_with_0_points(keeper):
    game = keeper.start("Ann", "Bob", game="darts", start=40)
    keeper.write(game, seat=0, darts="20")
    keeper.write(game, seat=1, darts="D20")
    assert keeper.get(game).soup.select_one(".hero h1").text == "Bob wins the game"
