import pytest

from tests.games.table import NAMES


@pytest.mark.parametrize(
    ("kind", "fewest", "most"),
    [
        ("skull_king", 2, 8),
        ("wizard", 3, 6),
        ("oh_hell", 2, 7),
        ("darts", 1, 8),
        ("phase10", 2, 6),
        ("papayoo", 3, 8),
        ("farkle", 2, 8),
        ("seven_wonders", 3, 7),
    ],
)
def test_a_game_starts_only_with_the_players_that_its_rules_allow(keeper, kind, fewest, most):
    sizes = fewest - 1, fewest, most, most + 1
    replies = [keeper.post("/games", game=kind, name=NAMES[:size]) for size in sizes]
    assert [reply.status for reply in replies] == [422, 303, 303, 422]
