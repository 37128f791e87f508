"""What games scored one round at a time have in common. Their scorers extend `RoundScorer`."""

from yams.games.engine.rounds.forms import corrected, number
from yams.games.engine.rounds.scorer import Calculation, RoundScorer
from yams.games.engine.rounds.scores import (
    Scores,
    by_seat,
    credit_rows,
    played_since_return,
    proposed_start,
    resumed_from,
    running_totals,
    signed,
    totals_at,
    who_played,
)

__all__ = [
    "Calculation",
    "RoundScorer",
    "Scores",
    "by_seat",
    "corrected",
    "credit_rows",
    "number",
    "played_since_return",
    "proposed_start",
    "resumed_from",
    "running_totals",
    "signed",
    "totals_at",
    "who_played",
]
