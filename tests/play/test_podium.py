"""Who stands on the podium, on the board and on the shared result."""

import pytest

from tests.support.reading import texts

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed"]


def steps(keeper, game):
    """Each step's name, rank and colour. Both pages must agree."""
    pages = keeper.get(game), keeper.get(keeper.get(f"{game}/share").link("r"))
    board, shared = (
        [" ".join([step.bdi.text, *step["class"]]) for step in page.soup.select(".rostrum > *")]
        for page in pages
    )
    assert board == shared
    return board


@pytest.mark.parametrize(
    ("totals", "expected"),
    [
        ([5], []),
        ([1, 5], ["Bob rank-1 c1", "Ann rank-2 c0"]),
        ([1, 2, 3, 4], ["Di rank-1 c3", "Cy rank-2 c2", "Bob rank-3 c1"]),
        ([5, 5, 1], ["Ann rank-1 c0", "Bob rank-1 c1", "Cy rank-3 c2"]),
        ([5, 4, 1, 1, 1], ["Ann rank-1 c0", "Bob rank-2 c1"]),
        ([5, 5, 5, 5, 5], []),
    ],
)
def test_those_who_share_a_rank_all_have_a_step_or_none_has(keeper, totals, expected):
    game = keeper.start(*NAMES[: len(totals)], game="points", rounds=1)
    keeper.write(game, score=totals)

    assert steps(keeper, game) == expected


def test_whoever_is_last_for_leaving_has_no_step(keeper):
    game = keeper.start(*NAMES[:3], game="points", rounds=5)
    keeper.write(game, score=[9, 5, 1])
    keeper.do(game, "players/0/leave")
    keeper.do(game, "end")

    assert steps(keeper, game) == ["Bob rank-1 c1", "Cy rank-2 c2"]


def test_a_team_has_one_step(keeper):
    game = keeper.start(*NAMES[:4], game="points", rounds=1, team=[1, 2, 1, 2])
    keeper.write(game, score=[1, 5])

    assert texts(keeper.get(game), ".rostrum bdi") == ["Bob & Di", "Ann & Cy"]


def test_a_step_bears_its_rank_and_no_other_number(keeper):
    game = keeper.start(*NAMES[:3], game="points", rounds=1)
    keeper.write(game, score=[9, 5, 1])

    assert texts(keeper.get(game), ".rostrum p") == ["", "2", "3"]
