import pytest

from tests.games.table import in_english
from yams.games.engine.rounds.typed import read_sum
from yams.games.engine.sums import tidy
from yams.phrases import Missing, Refusal


@pytest.mark.parametrize(
    ("typed", "kept", "value"),
    [
        (" ", "", 0),
        ("12+7-3", "12+7-3", 16),
        (" − 3 + 10 ", "-3+10", 7),
        ("2*3", "2×3", 6),
        ("1 + 2 x 3 − 4", "1+2×3-4", 3),
        ("−2×3", "-2×3", -6),
        ("(5 + 9) × 2 + 15", "(5+9)×2+15", 43),
        ("10-((1+2)×2)", "10-((1+2)×2)", 4),
        ("+007", "+007", 7),
        ("-999999", "-999999", -999_999),
        ("+".join("1" * 20), "+".join("1" * 20), 20),
    ],
)
def test_a_sum_is_added_up_and_kept(typed, kept, value):
    assert (tidy(typed), read_sum(typed, "score-1", "Liam")) == (kept, value)


@pytest.mark.parametrize(
    "typed",
    [
        "12 7",
        "1.5",
        "1+-2",
        "2××3",
        "×3",
        "2(3)",
        "(2)3",
        "(2)(3)",
        "()",
        "1)",
        "5-(1-3)",
        "1000×1000",
        "1_0",
        "²",
        "999999+1",
        "-1000000",
        "9" * 5000,
        "1" + "+1" * 20,
    ],
    ids=lambda typed: typed[:12],
)
def test_anything_else_is_refused_with_the_players_name(typed):
    with pytest.raises(Refusal) as caught:
        read_sum(typed, "score-1", "Liam")
    refusal = caught.value
    assert (type(refusal), refusal.field) == (Refusal, "score-1")
    assert in_english(refusal.reason).startswith("Score for Liam: ")


@pytest.mark.parametrize("typed", ["−", "12+", "12×"])
def test_a_last_sign_waits_for_its_number(typed):
    with pytest.raises(Missing):
        read_sum(typed, "score-1", "Liam")
