"""A form with far too many names is refused with their number, on a page that stays small."""

import pytest

from tests.support import club
from tests.support.reading import attributes
from yams import names

CROWD = [f"n{n}" for n in range(1500)]


def test_the_refusal_says_how_many_there_are(keeper):
    result = {"key": "a", "undated": 1, "game": "yams"}
    replies = {
        "1 to 12 players, and this makes 1500": keeper.post("/games", name=CROWD),
        "1 to 20 players, and this makes 1500": keeper.post(
            f"{club.found(keeper)}/results", name=CROWD, **result
        ),
        "this makes 500": keeper.get(f"/print?name={','.join(CROWD[:500])}"),
    }
    for words, reply in replies.items():
        assert reply.status == 422
        assert words in reply.refusal


@pytest.mark.parametrize("typed", [CROWD, ",".join(CROWD)], ids=["fields", "pasted"])
def test_the_form_keeps_them_all_in_few_rows(keeper, typed):
    rows = attributes(keeper.post("/games", name=typed), "[data-names] [name=name]", "value")
    assert len(rows) <= 101
    assert names.split(",".join(rows)) == CROWD


def test_a_refusal_beyond_the_last_row_is_still_shown(keeper):
    assert "same name" in keeper.post("/games", name=[""] * 500 + ["Ann", "ann"]).refusal


def test_the_largest_table_still_starts(keeper):
    game = keeper.start(*CROWD[:80], game="points", team=[n // 4 for n in range(80)])
    assert len(keeper.board(game).totals) == 20
