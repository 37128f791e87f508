"""What `shapes.understand(tables, options)` is told, and what it answers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from yams.phrases import Phrase

DAY_FIRST, MONTH_FIRST = "dmy", "mdy"


class Role(StrEnum):
    """What a column holds."""

    MATCH = "match"  # a number or a label that the rows of one game share
    DATE = "date"
    GAME = "game"  # Yams, Tarot, Catan
    NAME = "name"
    TOTAL = "total"
    RANK = "rank"
    WINNER = "winner"  # the winners' names, or a yes or a no on each player's row
    TEAM = "team"
    NOTE = "note"
    PLAYER = "player"  # the totals of the player whom the header names
    EVENING = "evening"  # each player's total on the date that the header gives
    IGNORED = "ignored"


@dataclass(frozen=True)
class Options:
    today: date  # a date over a year later is a mistake
    dates: str = ""  # DAY_FIRST or MONTH_FIRST, for a file that does not show which
    # By `Column.header`, in any case. These outrank the guess.
    roles: Mapping[str, Role] = field(default_factory=dict)
    # From a name in the file, in any case, to the name to store. It may shorten a long one.
    names: Mapping[str, str] = field(default_factory=dict)


class Seat(NamedTuple):
    """A player or a team in one game."""

    members: tuple[str, ...]
    total: int | None
    # The stated place, from 1. In one game, the seats with none come after those that have one.
    rank: int | None = None
    won: bool | None = None  # None if the file does not say. All False: the game has no winner.


class Game(NamedTuple):
    sheet: str  # the table's name
    line: int  # its first
    day: date | None
    title: str  # as typed, of a valid length; empty if the file does not say
    seats: tuple[Seat, ...]
    note: str = ""


class Problem(NamedTuple):
    """Why a game cannot be read. That game is not in `Reading.games`."""

    sheet: str
    line: int
    column: str  # its header; empty if the whole line is at fault
    cell: str  # as typed, shortened if long
    reason: Phrase  # a sentence that repeats none of the above


class Question(NamedTuple):
    """Nothing may be stored until it is answered, even by someone who skips games."""

    field: str  # `dates`; or `columns`, which `Options.roles` or a mended file answers
    text: Phrase


class Column(NamedTuple):
    sheet: str
    header: str  # unique in its sheet; a letter, as in a spreadsheet, if it has none
    role: Role
    example: str  # its first cell


class LeftOut(NamedTuple):
    """A line or a sheet that holds no game, such as a title or a row of totals."""

    sheet: str
    line: int | None  # None for a whole sheet
    text: str  # how it starts
    reason: Phrase


@dataclass
class Reading:
    """While the order of dates is a question, `games` are read with the day first."""

    games: list[Game] = field(default_factory=list)  # in the order of the file
    problems: list[Problem] = field(default_factory=list)
    unread: int = 0  # how many games the problems keep out
    questions: list[Question] = field(default_factory=list)
    columns: list[Column] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    remarks: list[Phrase] = field(default_factory=list)  # what was assumed; the preview says it
    names: list[str] = field(default_factory=list)  # as in the file, before `Options.names`
