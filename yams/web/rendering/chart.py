"""The geometry of the charts of a game. Each line has its own dashes and ends at its name."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import regex

from yams.games import teams
from yams.games.items import Player
from yams.games.sheet import AnySheet

WIDTH, LEFT, RIGHT, MARGIN, LINE = 340, 34, 250, 10, 15
_DASHES = (
    *("none", "7 4", "1 5", "10 4 1 4", "4 7", "14 4"),
    *("1 4 1 9", "10 4 1 4 1 4", "5 4 5 10", "1 9", "16 4 4 4", "12 10"),
)
_STRETCHES = 36  # of a long line, each about 6 pixels wide
_DIGIT_WIDTH = 7
_MAX_LABEL_WIDTH = 10.5  # in widths of an average letter


class Line(NamedTuple):
    label: str
    points: str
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


def chart(sheet: AnySheet) -> Chart:
    players = (sheet.over and sheet.ranked) or sheet.lineup
    by_seat = sheet.scorer.progress(sheet)
    series = [by_seat[player.seat] for player in players]
    return _drawn(players, series, min(0, *map(min, series)), max(1, *map(max, series)))


def chances_chart(sheet: AnySheet, chances: Sequence[Sequence[float]]) -> Chart:
    """In percent. `chances` has each seat's share after each turn."""
    series = [[round(100 * shares[player.seat]) for shares in chances] for player in sheet.ranked]
    return _drawn(sheet.ranked, series, 0, 100)


def _drawn(players: Sequence[Player], series: list[list[int]], low: int, high: int) -> Chart:
    height = max(140, LINE * len(series) + 2 * MARGIN)
    turns = max(1, max(map(len, series)) - 1)
    levels = levels_between(low, high)
    left = max(LEFT, 6 + _DIGIT_WIDTH * max(len(str(total)) for total in levels))

    def x(turn: int) -> int:
        return round(left + (RIGHT - left) * turn / turns)

    def y(total: int) -> int:
        return round(height - MARGIN - (height - 2 * MARGIN) * (total - low) / (high - low))

    label_ys = _spread([y(totals[-1]) for totals in series], height - MARGIN)
    lines = [
        Line(
            _shortened_team(player.members) if player.members[1:] else _shortened(player.name),
            " ".join(f"{x(turn)},{y(total)}" for turn, total in _thinned(series[index])),
            _DASHES[index % len(_DASHES)],
            x(len(series[index]) - 1),
            y(series[index][-1]),
            label_ys[index],
        )
        for index, player in enumerate(players)
    ]
    return Chart(WIDTH, height, left, RIGHT, [(total, y(total)) for total in levels], lines, turns)


def levels_between(low: int, high: int) -> range:
    """Up to four round numbers, for the grid lines."""
    step = next(s * 10**p for p in range(12) for s in (1, 2, 5) if (high - low) / (s * 10**p) < 4)
    return range(-(-low // step) * step, high + 1, step)


def _thinned(totals: list[int]) -> list[tuple[int, int]]:
    """The turns to draw, with their totals: both ends, and the low and high of each stretch."""
    turns = range(len(totals))
    size = -(-len(totals) // _STRETCHES)
    kept = {turns[0], turns[-1]}
    for start in turns[::size]:
        by_total = sorted(turns[start : start + size], key=totals.__getitem__)
        kept |= {by_total[0], by_total[-1]}
    return [(turn, totals[turn]) for turn in sorted(kept)]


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


def _shortened(name: str) -> str:
    """Shortens a name to fit. The last letter stays, since it may tell two players apart."""
    letters = regex.findall(r"\X", name)
    if sum(map(_width, letters)) <= _MAX_LABEL_WIDTH:
        return name
    *start, last = letters
    while sum(map(_width, [*start, "…", last])) > _MAX_LABEL_WIDTH:
        start.pop()
    return f"{''.join(start)}…{last}"


def _shortened_team(members: teams.Members) -> str:
    """Shortens the longest names first, so that every member stays in the label."""
    label = teams.name_of(members)
    whole = [regex.findall(r"\X", name) for name in members]
    for most in range(max(map(len, whole)), 0, -1):
        if sum(map(_width, regex.findall(r"\X", label))) <= _MAX_LABEL_WIDTH:
            break
        label = "/".join("".join(name[:most]) + ("." if name[most:] else "") for name in whole)
    return label


def _width(letter: str) -> float:
    """Estimates a letter's width. The real one depends on the phone's font."""
    if len(letter) > 1 or unicodedata.east_asian_width(letter[0]) in "WF":
        return 2
    if letter in "MWmw…":
        return 1.6
    return 0.6 if letter in "fijlrtI -'’." else 1.25 if letter.isupper() else 1
