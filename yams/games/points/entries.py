"""What a points sheet stores: a round for everyone, or one player's turn."""

from typing import NamedTuple

from yams.games.engine.protocol import Json


class Round(NamedTuple):
    typed: tuple[str | None, ...]  # by seat; None for a player who is not in the round
    scores: tuple[int | None, ...]

    @property
    def seats(self) -> list[int]:
        return [seat for seat, score in enumerate(self.scores) if score is not None]


class Turn(NamedTuple):
    """It has a round's attributes too, as a round in which one player scores."""

    seat: int
    round: int
    text: str
    score: int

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


def load(stored: Json) -> Written:
    if "seat" in stored:
        return Turn(**stored)
    return Round(tuple(stored["typed"]), tuple(stored["scores"]))


def turn_slot(seat: int, number: int) -> str:
    return f"{number}.{seat}"
