"""The geometry of a chart of form: a dot for each game, and a line for the trend."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from yams.groups.statistics.career import Outing
from yams.web.rendering.chart import levels_between

WIDTH, HEIGHT, TOP, BOTTOM, RIGHT = 320, 140, 10, 116, 312
MOST_DOTS = 40
TREND = 5  # dots in the moving average


class Dot(NamedTuple):
    x: int
    y: int
    won: bool


class FormChart(NamedTuple):
    width: int
    height: int
    left: int
    right: int
    levels: list[tuple[int, int]]  # each grid line's value and y coordinate
    dots: list[Dot]
    trend: str
    games_a_dot: int


def form_chart(
    outings: Sequence[Outing], lowest_wins: bool = False, percent: bool = False
) -> FormChart:
    """Better is always higher up. With many games, a dot is the average of several."""
    size = -(-len(outings) // MOST_DOTS)
    # Cut from the end, so that only the oldest dot may stand for fewer games.
    stretches = [outings[max(0, end - size) : end] for end in range(len(outings), 0, -size)][::-1]
    values = [fmean(outing.value for outing in stretch) for stretch in stretches]
    low, high = (0, 100) if percent else (int(min(values)) - 2, int(max(values)) + 2)
    levels = levels_between(low, high)
    left = 14 + 7 * max(len(str(level)) + 2 * percent for level in levels)

    def x(index: int) -> int:
        return round(left + 6 + (RIGHT - left - 6) * index / max(1, len(values) - 1))

    def y(value: float) -> int:
        share = (value - low) / (high - low)
        return round(TOP + (BOTTOM - TOP) * (share if lowest_wins else 1 - share))

    dots = [Dot(x(n), y(v), size == 1 and stretches[n][0].won) for n, v in enumerate(values)]
    means = (fmean(values[max(0, n + 1 - TREND) : n + 1]) for n in range(len(values)))
    trend = " ".join(f"{x(n)},{y(mean)}" for n, mean in enumerate(means))
    return FormChart(WIDTH, HEIGHT, left, RIGHT, [(n, y(n)) for n in levels], dots, trend, size)
