"""The geometry of the charts of a game. Each line has its own dashes and ends at its name."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from yams.games.engine import teams
from yams.games.engine.items import Player
from yams.games.engine.sheet import AnySheet
from yams.web.rendering import short_names

WIDTH, LEFT, RIGHT, MARGIN, LINE = 340, 34, 250, 10, 15
_DASHES = (
    *("none", "7 4", "1 5", "10 4 1 4", "4 7", "14 4"),
    *("1 4 1 9", "10 4 1 4 1 4", "5 4 5 10", "1 9", "16 4 4 4", "12 10"),
)
_STRETCHES = 36  # of a long line, each about 6 pixels wide
_DIGIT_WIDTH = 7
_LABEL_ROOM = 7.0  # in em
_LABEL_EM = 11  # in pixels; labels are not bold, so they are narrower than their estimate


class Line(NamedTuple):
    label: str
    points: str
    colour: int
    dashes: str
    end_x: int
    end_y: int
    label_y: int


@dataclass(frozen=True)
class Chart:
    width: int
    height: int
    left: int
    right: int
    levels: list[tuple[int, int]]  # each grid line's total and y coordinate
    lines: list[Line]  # in playing order
    turns: int

    def x(self, turn: int) -> int:
        return round(self.left + (self.right - self.left) * turn / self.turns)


def chart(sheet: AnySheet, colours: list[int]) -> Chart:
    """`colours` are by seat."""
    players = (sheet.over and sheet.ranked) or sheet.lineup
    by_seat = sheet.scorer.progress(sheet)
    series = [by_seat[player.seat] for player in players]
    low, high = min(0, *map(min, series)), max(1, *map(max, series))
    return _drawn(players, colours, series, low, high)


def chances_chart(sheet: AnySheet, colours: list[int], chances: Sequence[Sequence[float]]) -> Chart:
    """In percent. `chances` has each seat's share after each turn."""
    series = [[round(100 * shares[player.seat]) for shares in chances] for player in sheet.ranked]
    return _drawn(sheet.ranked, colours, series, 0, 100)


def _drawn(
    players: Sequence[Player], by_seat: list[int], series: list[list[int]], low: int, high: int
) -> Chart:
    colours = [by_seat[player.seat] for player in players]
    height = max(140, LINE * len(series) + 2 * MARGIN)
    turns = max(1, max(map(len, series)) - 1)
    levels = levels_between(low, high)
    left = max(LEFT, 6 + _DIGIT_WIDTH * max(len(str(total)) for total in levels))
    everyone = teams.everyone(player.members for player in players)
    labels = [_label(player.members, everyone) for player in players]
    right = min(RIGHT, WIDTH - 12 - round(_LABEL_EM * max(map(short_names.width, labels))))

    def x(turn: int) -> int:
        return round(left + (right - left) * turn / turns)

    def y(total: int) -> int:
        return round(height - MARGIN - (height - 2 * MARGIN) * (total - low) / (high - low))

    label_ys = _spread([y(totals[-1]) for totals in series], height - MARGIN)
    lines = [
        Line(
            label,
            " ".join(f"{x(turn)},{y(total)}" for turn, total in _thinned(series[index])),
            colours[index],
            _dashes(colours, index),
            x(len(series[index]) - 1),
            y(series[index][-1]),
            label_ys[index],
        )
        for index, label in enumerate(labels)
    ]
    return Chart(WIDTH, height, left, right, [(total, y(total)) for total in levels], lines, turns)


def _dashes(colours: list[int], index: int) -> str:
    """Lines that have to share a colour never share their dashes."""
    colour = colours[index]
    return _DASHES[(colours.index(colour) + colours[:index].count(colour)) % len(_DASHES)]


def levels_between(low: int, high: int) -> range:
    """Up to four round numbers, for the grid lines."""
    step = next(s * 10**p for p in range(12) for s in (1, 2, 5) if (high - low) / (s * 10**p) < 4)
    return range(-(-low // step) * step, high + 1, step)


def _thinned(totals: list[int]) -> list[tuple[int, int]]:
    """The turns to draw, with their totals: both ends, and the low and high of each stretch."""
    turns = range(len(totals))
    size = -(-len(totals) // _STRETCHES)
    drawn = {turns[0], turns[-1]}
    for start in turns[::size]:
        by_total = sorted(turns[start : start + size], key=totals.__getitem__)
        drawn |= {by_total[0], by_total[-1]}
    return [(turn, totals[turn]) for turn in sorted(drawn)]


def _spread(wanted: list[int], floor: int) -> list[int]:
    """Moves the labels' y coordinates apart until no two labels overlap."""
    placed = list(wanted)
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    ceiling = 0
    for position, index in enumerate(order):
        room_below = LINE * (len(order) - 1 - position)
        placed[index] = min(max(wanted[index], ceiling), floor - room_below)
        ceiling = placed[index] + LINE
    return placed


def _label(members: teams.Members, everyone: list[str]) -> str:
    """A seat's name within the margin. A team's shares it between the members."""
    if short_names.width(name := teams.name_of(members)) <= _LABEL_ROOM:
        return name
    room = _LABEL_ROOM / len(members)
    return "/".join(short_names.shortened(member, everyone, room) for member in members)
