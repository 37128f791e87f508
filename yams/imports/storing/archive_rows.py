"""The games and tournaments of an archive as rows of the database, under new ids."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from itertools import count
from typing import Any, NamedTuple

from msgspec.structs import astuple

from yams.groups.statistics.tally import Played
from yams.imports.archive import layout
from yams.models import days, tokens
from yams.models.game import NOBODY

Row = dict[str, Any]


class Rows(NamedTuple):
    """What must be stored in one transaction."""

    games: list[Row]
    tables: list[Row]
    lines: list[Row]
    results: list[Row]
    tournaments: list[Row]
    matches: list[Row]

    @staticmethod
    def of(**rows: list[Row]) -> "Rows":
        return Rows(*(rows.get(name, []) for name in Rows._fields))


class Ids(NamedTuple):
    """Of one game's sheet and result."""

    game: str | None
    result: str | None


class Languages(NamedTuple):
    known: Collection[str]
    default: str

    def nearest(self, code: str) -> str:
        return code if code in self.known else self.default


def key_prefix(import_id: str) -> str:
    """How the key of each imported line of a log starts."""
    return f"{import_id[:6]}."


def columns_of(result: layout.Result, played: Played) -> Row:
    return {name: getattr(result, name) for name in layout.AS_IN_A_RESULT} | {
        "kind": played.kind,
        "game_key": played.game_key,
        "rules": played.rules,
        "ranking": [astuple(place) for place in result.places],
        "day": result.day or days.UNKNOWN,
        "started_at": result.started_at,
        "finished_at": result.started_at if result.finished_at is None else result.finished_at,
    }


class Lacking(NamedTuple):
    """What a group lacks of an archive. A game is known by its index in the archive."""

    games: dict[int, layout.Game]
    known: dict[int, Ids]  # the other games, which a new tournament may have played
    tournaments: list[layout.Tournament]


class Converter:
    def __init__(
        self, lacking: Lacking, rules: list[Played], import_id: str, languages: Languages
    ) -> None:
        self.lacking, self.rules = lacking, rules
        self.import_id, self.languages = import_id, languages
        sheets = (sheet for game in lacking.games.values() for sheet in game.sheets)
        self._not_left = Counter(sheet.table for sheet in sheets if not sheet.left_behind)
        self._ids: dict[tuple[str, int], str] = defaultdict(tokens.new)
        self._keys = (f"{key_prefix(import_id)}{number}" for number in count())
        self._stored: dict[int | None, Ids] = {None: Ids(None, None)}
        self._stored.update(lacking.known.items())

    def batches(self, size: int) -> Iterator[Rows]:
        """About `size` results at a time, or five times as many lines of logs or matches."""
        batch = Rows.of()
        for rows in self._rows():
            for all_so_far, more in zip(batch, rows, strict=True):
                all_so_far.extend(more)
            small = len(batch.lines) + len(batch.matches)
            if len(batch.games) + len(batch.results) + len(batch.tournaments) + small / 5 >= size:
                yield batch
                batch = Rows.of()
        yield batch

    def _rows(self) -> Iterator[Rows]:
        shared = {"import_id": self.import_id}
        for index, game in self.lacking.games.items():
            results = [self._result(result) | shared for result in game.results]
            ids = Ids(None, results[0]["id"] if results else None)
            yield Rows.of(results=results)
            for sheet in game.sheets:
                lines = self._lines(sheet)
                row = self._game(sheet, len(lines)) | shared
                ids = Ids(row["id"], ids.result or row["result_id"])
                yield Rows.of(games=[row], tables=self._tables(sheet), lines=lines)
            self._stored[index] = ids
        for tournament in self.lacking.tournaments:
            row = self._tournament(tournament) | shared
            yield Rows.of(tournaments=[row], matches=self._matches(tournament, row["id"]))

    def _tournament(self, tournament: layout.Tournament) -> Row:
        played = self.rules[tournament.rules]
        return {name: getattr(tournament, name) for name in layout.AS_IN_A_TOURNAMENT} | {
            "id": tokens.new(),
            "group_id": self.import_id,
            "kind": played.kind,
            "rules": played.rules,
            "language": self.languages.nearest(tournament.language),
            "organiser": NOBODY,
            "version": 0,
            "created_at": tournament.started_at,
        }

    def _matches(self, tournament: layout.Tournament, tournament_id: str) -> list[Row]:
        """A table that has not finished waits for the result of its sheet."""
        stored = self._stored
        return [
            {name: getattr(match, name) for name in layout.AS_IN_A_MATCH}
            | {
                "tournament_id": tournament_id,
                "round": number,
                "game_id": stored[match.sheet].game,
                "result_id": stored[match.result].result or stored[match.sheet].result,
            }
            for number, matches in enumerate(tournament.rounds, 1)
            for match in matches
        ]

    def _tables(self, sheet: layout.Sheet) -> list[Row]:
        """A table's row comes with its current game. Once that has expired, no sheet is behind."""
        row = {
            "id": self._ids["table", sheet.table],
            "current_id": self._ids["sheet", sheet.number],
        }
        return [row] if not sheet.left_behind and self._not_left[sheet.table] == 1 else []

    def _result(self, result: layout.Result) -> Row:
        return columns_of(result, self.rules[result.rules]) | {
            "id": tokens.new() if result.sheet is None else self._ids["result", result.sheet],
            "language": self.languages.nearest(result.language),
        }

    def _lines(self, sheet: layout.Sheet) -> list[Row]:
        game_id = self._ids["sheet", sheet.number]
        return [
            {"game_id": game_id, "number": number, "key": next(self._keys)}
            | {"at": line.at, "action": line.action, "data": line.data}
            for number, line in enumerate(sheet.lines(), 1)
        ]

    def _game(self, sheet: layout.Sheet, length: int) -> Row:
        played = self.rules[sheet.rules]
        return {name: getattr(sheet, name) for name in layout.AS_IN_A_GAME} | {
            "id": self._ids["sheet", sheet.number],
            "group_id": self.import_id,
            "kind": played.kind,
            "rules": played.rules,
            "language": self.languages.nearest(sheet.language),
            "zone": days.known_zone(sheet.zone),
            "creator": NOBODY,
            "pen": NOBODY,
            "version": length,
            "stale_before": length,
            "round_version": length,
            "length": length,
            "result_id": None if sheet.result_removed else self._ids["result", sheet.number],
            "table_id": self._ids["table", sheet.table],
            "created_at": sheet.started_at,
        }
