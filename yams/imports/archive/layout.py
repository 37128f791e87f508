"""What `archive.json` holds. docs/exports.md describes each key.

A value that equals its default is left out of the file. Sheets and tables are known by
numbers that mean nothing outside it.
"""

from datetime import date
from typing import Annotated, Any

from msgspec import Meta, Raw, Struct, json

from yams.games.engine import actions, teams
from yams.games.engine.ranking import Place, Total

FORMAT = "yams-archive"
VERSION = 2
FIRST_EDITION = 2  # that of every sheet in an archive of version 1

Count = Annotated[int, Meta(ge=0, le=10**6)]
Moment = Annotated[float, Meta(ge=0)]  # seconds since 1970
Word = Annotated[str, Meta(pattern=r"^[\w /+-]{1,64}\Z")]
FactName = Annotated[str, Meta(pattern=r"^[^\x00-\x1f]{1,1000}\Z")]  # it may hold a typed category

# The fields that are stored as they are, in columns of the same names.
AS_IN_A_RESULT = (
    *("note", "facts", "entries", "typed", "cut_short", "day_mended"),
    *("reopened", "counted", "choices", "together"),
)
AS_IN_A_GAME = (
    *("names", "played_at", "advanced_at", "written_at", "over", "shuffled"),
    *("abandoned", "table_number", "everyone", "coach", "edition"),
)
AS_IN_A_TOURNAMENT = (
    *("name", "planned_rounds", "table_size", "sides", "names", "withdrawn", "drawn_at"),
)
AS_IN_A_MATCH = ("number", "seats", "renamed", "called_off")


class Record(Struct, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """Records hold no cycle, so the garbage collector is spared tens of thousands of them."""


class Rules(Record):
    kind: str
    values: dict[str, Any]


class Line(Record, array_like=True):
    at: Moment
    action: str
    data: dict[str, Any]

    @property
    def change(self) -> actions.Action:
        return actions.load(self.action, self.data)


class Sheet(Record):
    number: Count
    rules: Count  # an index in `Archive.rules`
    edition: Annotated[int, Meta(ge=FIRST_EDITION)]
    names: list[teams.Stored]
    language: Word
    table: Count
    started_at: Moment
    played_at: Moment
    advanced_at: Moment
    log: Raw  # a list of `Line`, left as text until it is needed
    written_at: Moment | None = None
    zone: Word | None = None
    over: bool = False
    shuffled: bool = False
    everyone: bool = False
    coach: bool = False
    abandoned: bool = False
    result_removed: bool = False
    left_behind: bool = False  # its table is on another game
    table_number: Count | None = None

    def lines(self) -> list[Line]:
        return json.decode(self.log, type=list[Line])


class Result(Record):
    rules: Count
    language: Word
    started_at: Moment
    places: Annotated[list[Place], Meta(min_length=1, max_length=1000)]
    day: date | None = None
    finished_at: Moment | None = None  # None if it is the same as `started_at`
    sheet: Count | None = None
    note: str | None = None
    facts: dict[str, dict[FactName, Total]] = {}
    choices: dict[str, dict[Word, Total]] | None = None
    entries: Count = 0
    typed: bool = False
    cut_short: bool = False
    day_mended: bool = False
    reopened: bool = False
    counted: bool = True
    together: bool = False


class Game(Record):
    """It has a result, a sheet, or one of each."""

    results: list[Result] = []
    sheets: list[Sheet] = []

    @property
    def finished(self) -> Result | None:
        return next((result for result in self.results if not result.reopened), None)


class Season(Record):
    first_day: date
    name: str | None = None


class Match(Record):
    number: Annotated[int, Meta(ge=1, le=10**6)]
    seats: list[Annotated[list[Count], Meta(min_length=1)]]  # indexes in `Tournament.names`
    sheet: Count | None = None  # the index in `Archive.games` of the game that has it
    result: Count | None = None  # likewise
    renamed: dict[str, str] = {}
    called_off: bool = False


class Tournament(Record):
    rules: Count
    language: Word
    started_at: Moment
    drawn_at: Moment
    table_size: Count
    names: list[teams.Stored]
    rounds: list[list[Match]]
    name: str | None = None
    planned_rounds: Count | None = None  # None for a club's evening
    sides: Count = 0
    withdrawn: list[Count] = []

    @property
    def matches(self) -> list[Match]:
        return [match for matches in self.rounds for match in matches]


class Archive(Record):
    format: str
    version: int
    name: str | None
    zone: Word | None
    kept: bool
    members: list[str]
    merges: dict[str, str]
    seasons: list[Season]
    games: list[Game]
    rules: list[Rules]
    tournaments: list[Tournament] = []
    colours: list[Annotated[str, Meta(pattern=r"\A[0-9a-f]{3}\Z")]] = []  # `Group.coloured`
