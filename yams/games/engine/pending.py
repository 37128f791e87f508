"""The round being played, as far as its players have each typed their own part of it."""

from collections.abc import Mapping
from typing import NamedTuple

from yams.games.engine.protocol import Json
from yams.games.engine.sums import terms_of


class Part(NamedTuple):
    typed: str  # a number or a sum, never blank
    finisher: bool
    times: int  # how often it has been typed in this round

    @property
    def value(self) -> int:
        return sum(terms_of(self.typed))


class Pending(NamedTuple):
    """It starts empty whenever a round is written, or the writing of one is undone."""

    since: int = 0  # the length of the log at that time
    parts: Mapping[int, Part] = {}  # by seat

    def typed(self, seat: int) -> str:
        return self.parts[seat].typed if seat in self.parts else ""

    def times(self, seat: int) -> int:
        return self.parts[seat].times if seat in self.parts else 0

    def with_part(self, data: Json) -> "Pending":
        seat = data["seat"]
        part = Part(data["typed"], data.get("finisher", False), self.times(seat) + 1)
        return self._replace(parts={**self.parts, seat: part})
