import pytest

from yams.games import SCORERS


def test_a_game_with_no_guide_yet_shows_its_rules_in_words(keeper, monkeypatch):
    monkeypatch.setitem(SCORERS, "newcomer", SCORERS["wizard"])
    page = keeper.get("/rules/newcomer")
    assert "An exact bid scores 20" in page.text
    assert "Common mistakes" not in page.text


@pytest.mark.parametrize("kind", SCORERS)
def test_every_listed_game_has_a_worked_example(keeper, kind):
    assert "A worked example" in keeper.get(f"/rules/{kind}").text
