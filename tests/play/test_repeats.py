"""A refusal says when the same score is already in the box, so that the phone can drop its own."""

import pytest


@pytest.mark.parametrize(
    ("fields", "repeat"),
    [
        ({"box": "fives", "choice": 3}, True),
        ({"place": "0.fives", "dice": "55521"}, True),
        ({"box": "fives", "points": 15}, True),
        ({"box": "fives", "choice": 2}, False),
        ({"box": "threes", "choice": 5}, False),
        ({"box": "fives", "points": "many"}, False),
    ],
)
def test_only_the_same_score_in_the_same_box_is_a_repeat(keeper, fields, repeat):
    game = keeper.start("Liam", "Chloé", everyone=1)
    now = keeper.write(game, seat=0, box="fives", choice=3).version

    for version, status in ((now - 1, 409), (now, 422)):
        reply = keeper.send(game, "entries", version=version, seat=0, **fields)
        assert (reply.status, bool(reply.soup.select("#repeat"))) == (status, repeat)


def test_five_alike_that_earn_more_are_no_repeat(keeper):
    game = keeper.start("Liam", everyone=1, preset="american")
    keeper.write(game, seat=0, box="five_kind", choice=1)
    keeper.write(game, seat=0, box="fives", points=25)

    reply = keeper.send(game, "entries", seat=0, box="fives", dice="55555")
    assert reply.status == 422
    assert not reply.soup.select("#repeat")


def test_equal_scores_on_a_points_sheet_may_be_two_turns(keeper):
    game = keeper.start("Liam", game="points", turns=1, everyone=1)
    now = keeper.write(game, seat=0, score=7).version

    reply = keeper.send(game, "entries", version=now - 1, seat=0, score=7)
    assert reply.status == 409
    assert not reply.soup.select("#repeat")
