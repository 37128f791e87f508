"""A group's archive, written piece by piece while it is sent."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import count
from typing import NamedTuple, cast

from msgspec import Raw
from msgspec.json import encode
from sqlalchemy import select
from sqlalchemy.orm import selectinload

from yams.games.engine.protocol import Json
from yams.games.engine.ranking import Place
from yams.groups.standings import roster_of
from yams.imports.archive import layout
from yams.models import batches, retention, seasons
from yams.models.database import db, release_connection, transaction
from yams.models.game import Game
from yams.models.group import Group
from yams.models.import_record import IN_HISTORY
from yams.models.log import LogLine
from yams.models.result import ORDER, Result
from yams.models.tournament import Match, Tournament

_LINES_LIKE_A_RESULT = 20  # in the time that they take to write out


def pieces(group: Group, with_sheets: bool = True) -> Iterator[bytes]:
    """JSON with one game or tournament on each line. No connection is held between two pieces."""
    head = {
        "format": layout.FORMAT,
        "version": layout.VERSION,
        "name": group.name,
        "zone": group.zone,
        "kept": group.kept,
        "members": list(roster_of(group).spellings.values()),
        "merges": group.aliases,
        "colours": group.coloured,
        "seasons": [layout.Season(each.first_day, each.name) for each in seasons.of_group(group)],
    }
    writer, listed = _Writer(group, with_sheets), _listed(group)
    release_connection()
    yield encode(head)[:-1] + b',"games":['
    separator = b"\n"
    for batch in batches.in_batches(listed, weight=writer.weight):
        for game in writer.games(batch):
            yield separator + encode(game)
            separator = b",\n"
    yield b'\n],"tournaments":['
    separator = b"\n"
    for tournament in writer.tournaments():
        yield separator + encode(tournament)
        separator = b",\n"
    yield b'\n],"rules":' + encode(writer.rules) + b"}\n"


class _Listed(NamedTuple):
    result_id: str | None
    game_id: str | None
    lines: int = 0


def _listed(group: Group) -> list[_Listed]:
    """The games in the history, in its order, and then those that have no result."""
    ranked = select(Result.id).where(Result.group_id == group.id, IN_HISTORY).order_by(*ORDER)
    started = select(Game.result_id, Game.id, Game.length).filter_by(group_id=group.id)
    connection = db.session.connection()
    result_ids = dict.fromkeys(connection.scalars(ranked))
    sheets = [_Listed(*row) for row in connection.execute(started.order_by(Game.created_at))]
    by_result = {sheet.result_id: sheet for sheet in sheets}
    return [
        *(by_result.get(each) or _Listed(each, None) for each in result_ids),
        *(sheet for sheet in sheets if sheet.result_id not in result_ids),
    ]


def _numbering() -> dict[Hashable, int]:
    """Gives each key a number, from 0, when it is first asked for."""
    return defaultdict(count().__next__)


class _Writer:
    def __init__(self, group: Group, with_sheets: bool) -> None:
        self.group_id, self.with_sheets = group.id, with_sheets
        self.rules: list[layout.Rules] = []
        self._rules, self._sheets, self._tables = (_numbering() for _ in range(3))
        # The index in `games` of each sheet and result that is written, by its id.
        self._indexes: dict[str | None, int] = {}
        self._next_index = count()

    def weight(self, game: _Listed) -> int:
        return 1 + (game.lines // _LINES_LIKE_A_RESULT if self.with_sheets else 0)

    def games(self, listed: list[_Listed]) -> Iterator[layout.Game]:
        fresh = {"populate_existing": True}
        found = select(Result).where(Result.id.in_([each.result_id for each in listed]))
        game_ids = [each.game_id for each in listed if self.with_sheets]
        stored = select(Game).where(Game.id.in_(game_ids), ~retention.expired())
        # With the lock, a game that ends meanwhile is read wholly before its end or wholly after.
        with transaction():
            group = Group.find(self.group_id, lock=True)
            results: dict[str | None, Result] = {
                result.id: result for result in db.session.scalars(found, execution_options=fresh)
            }
            stored = stored.filter_by(group_id=group.id)
            games: dict[str | None, Game] = {
                game.id: game for game in db.session.scalars(stored, execution_options=fresh)
            }
        for result_id, game_id, _ in listed:
            written = self._game(results.get(result_id), games.get(game_id))
            if written.results or written.sheets:
                index = next(self._next_index)
                for part_id, parts in ((result_id, written.results), (game_id, written.sheets)):
                    if parts:
                        self._indexes[part_id] = index
                yield written

    def tournaments(self) -> Iterator[layout.Tournament]:
        """Call this after `games`. An evening with no game in the file is left out."""
        listed = select(Tournament.id).filter_by(group_id=self.group_id)
        ids = db.session.scalars(listed.order_by(Tournament.created_at, Tournament.id)).all()
        for tournament_id in batches.each(ids, 1):
            query = select(Tournament).filter_by(id=tournament_id)
            query = query.options(selectinload(Tournament.matches))
            with transaction():
                Group.find(self.group_id, lock=True)
                found = db.session.scalar(query, execution_options={"populate_existing": True})
            if found:
                written = self._tournament(found)
                parts = (part for match in written.matches for part in (match.sheet, match.result))
                if not found.is_evening or any(part is not None for part in parts):
                    release_connection()
                    yield written

    def _tournament(self, tournament: Tournament) -> layout.Tournament:
        return layout.Tournament(
            rules=self._rules_index(tournament.kind, tournament.rules),
            language=tournament.language,
            started_at=tournament.created_at,
            rounds=[
                [self._match(match) for match in tournament.matches_of(number)]
                for number in range(1, tournament.round + 1)
            ],
            **{name: getattr(tournament, name) for name in layout.AS_IN_A_TOURNAMENT},
        )

    def _match(self, match: Match) -> layout.Match:
        return layout.Match(
            sheet=self._indexes.pop(match.game_id, None),
            result=self._indexes.pop(match.result_id, None),
            **{name: getattr(match, name) for name in layout.AS_IN_A_MATCH},
        )

    def _game(self, result: Result | None, game: Game | None) -> layout.Game:
        log = _log_of(game) if game else []
        # A log that is too short belongs to a game that has just been deleted.
        sheets = [self._sheet(game, log)] if game and len(log) == game.length else []
        if not result or (result.reopened and not sheets):
            return layout.Game([], sheets)
        return layout.Game([self._result(result, sheets[0].number if sheets else None)], sheets)

    def _rules_index(self, kind: str, values: Json) -> int:
        index = self._rules[kind, encode(values, order="sorted")]
        if index == len(self.rules):
            self.rules.append(layout.Rules(kind, values))
        return index

    def _result(self, result: Result, sheet: int | None) -> layout.Result:
        return layout.Result(
            rules=self._rules_index(result.kind, result.rules),
            language=result.language,
            started_at=result.started_at,
            finished_at=None if result.finished_at == result.started_at else result.finished_at,
            places=[_shortened(place) for place in result.places],
            day=result.known_day,
            sheet=sheet,
            **{name: getattr(result, name) for name in layout.AS_IN_A_RESULT},
        )

    def _sheet(self, game: Game, log: list[layout.Line]) -> layout.Sheet:
        return layout.Sheet(
            number=self._sheets[game.id],
            rules=self._rules_index(game.kind, game.rules),
            language=game.language,
            zone=game.zone,
            table=self._tables[game.table_id],
            started_at=game.created_at,
            log=Raw(encode(log)),
            result_removed=game.result_id is None,
            left_behind=game.left_behind,
            **{name: getattr(game, name) for name in layout.AS_IN_A_GAME},
        )


def _shortened(place: Place) -> Place:
    """Without its last values if they are the usual ones, so that a full history fits an import."""
    short = place.name, place.total, place.rank
    return cast(Place, short) if place == Place(*short) else place


def _log_of(game: Game) -> list[layout.Line]:
    query = select(LogLine.at, LogLine.action, LogLine.data).order_by(LogLine.number)
    query = query.where(LogLine.game_id == game.id, LogLine.number <= game.length)
    lines = [layout.Line(*row) for row in db.session.execute(query)]
    release_connection()
    return lines
