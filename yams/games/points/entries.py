"""What a points sheet stores: a round for everyone, or one player's turn."""

from typing import Annotated

from msgspec import Meta

from yams.games.engine.protocol import Seat, Shape, require
from yams.games.engine.sums import adds_up


class Round(Shape, frozen=True):
    typed: tuple[str | None, ...]  # by seat; None for a player who is not in the round
    scores: tuple[int | None, ...]

    def __post_init__(self) -> None:
        require(self.seats and len(self.typed) == len(self.scores))
        require(all(map(adds_up, self.typed, self.scores)))

    @property
    def seats(self) -> list[int]:
        return [seat for seat, score in enumerate(self.scores) if score is not None]


class Turn(Shape, frozen=True):
    """It has a round's attributes too, as a round in which one player scores."""

    seat: Seat
    round: Annotated[int, Meta(ge=1)]
    text: str
    score: int

    def __post_init__(self) -> None:
        require(adds_up(self.text, self.score))

    @property
    def typed(self) -> tuple[str | None, ...]:
        return (*[None] * self.seat, self.text)

    @property
    def scores(self) -> tuple[int | None, ...]:
        return (*[None] * self.seat, self.score)

    @property
    def seats(self) -> list[int]:
        return [self.seat]


Written = Round | Turn


def turn_slot(seat: int, number: int) -> str:
    return f"{number}.{seat}"
