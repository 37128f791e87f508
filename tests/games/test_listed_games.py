"""What docs/add-a-game.md shows and asks for holds."""

import re
from pathlib import Path

import pytest

from yams.games import SCORERS

DOCS = Path(__file__).parents[2] / "docs"


def test_the_example_game_passes_the_example_test(monkeypatch):
    page, names = (DOCS / "add-a-game.md").read_text(encoding="utf-8"), {}
    for code in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(code, names)
    monkeypatch.setitem(SCORERS, "shedding", names["Shedding"]())
    names["test_going_out_scores_the_other_hands"]()


@pytest.mark.parametrize("kind", SCORERS)
def test_a_listed_game_is_in_the_table_of_games(kind):
    assert f"`/rules/{kind}`" in (DOCS / "games.md").read_text(encoding="utf-8")
