"""The field `score` stored as lists by seat, as Skyjo and the points sheet store it."""

from collections.abc import Mapping, Sequence
from typing import Any

from yams.games.engine.rounds.records import Round


def from_columns(
    scores: Sequence[int | None], typed: Sequence[str | None] | None
) -> dict[str, Any]:
    """A round's `seats`, `score` and `typed`. A None is a player who is not in it."""
    score = {seat: points for seat, points in enumerate(scores) if points is not None}
    texts = {} if typed is None else {seat: typed[seat] for seat in score}
    own = {f"score-{seat}": text for seat, text in texts.items() if text != str(score[seat])}
    return {"seats": tuple(score), "score": score, "typed": own}


def to_columns(
    written: Round, score: Mapping[int, int], players: int
) -> tuple[list[int | None], list[str | None]]:
    seats = range(max(players, max(score) + 1))
    texts = {seat: written.typed.get(f"score-{seat}", str(n)) for seat, n in score.items()}
    return [score.get(seat) for seat in seats], [texts.get(seat) for seat in seats]
