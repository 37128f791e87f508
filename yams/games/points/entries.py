"""The entries of a points sheet: a round for everyone, or one player's turn."""

from typing import Annotated, Self

from msgspec import Meta, convert

from yams.games.engine.protocol import Json, Seat, Shape
from yams.games.engine.rounds import Round, Sum, Turn, per_seat
from yams.games.engine.rounds.columns import from_columns, to_columns
from yams.games.engine.sums import LIMIT
from yams.phrases import phrase

SCORES = range(-LIMIT, LIMIT + 1)


class StoredRound(Shape, frozen=True):
    typed: list[str | None]  # by seat
    scores: list[int | None]


class StoredTurn(Shape, frozen=True):
    seat: Seat
    round: Annotated[int, Meta(ge=1)]
    text: str
    score: int


class PointsRound(Round):
    score = per_seat(Sum(phrase("Score"), SCORES, default=0))

    @classmethod
    def load(cls, stored: Json) -> Self:
        if "contract" in stored:
            return super().load(stored)
        kept = convert(stored, StoredRound)
        return cls(**from_columns(kept.scores, kept.typed))

    def stored(self, players: int = 0) -> Json:
        if self.erased:
            return super().stored()
        scores, typed = to_columns(self, self.score, players)
        return {"typed": typed, "scores": scores}

    @property
    def scores(self) -> dict[int, int]:
        return self.score


class PointsTurn(Turn):
    score = Sum(phrase("Score"), SCORES, default=0)

    @classmethod
    def load(cls, stored: Json) -> Self:
        kept = convert(stored, StoredTurn)
        typed = {} if kept.text == str(kept.score) else {"score": kept.text}
        return cls(seat=kept.seat, round=kept.round, score=kept.score, typed=typed)

    def stored(self, players: int = 0) -> Json:
        text = self.typed.get("score", str(self.score))
        return {"seat": self.seat, "round": self.round, "text": text, "score": self.score}

    @property
    def scores(self) -> dict[int, int]:
        return {self.seat: self.score}


Written = PointsRound | PointsTurn
