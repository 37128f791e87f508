"""Bytes to an archive that is sound throughout, or a refusal that says where it is not."""

import codecs
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from itertools import groupby
from typing import NamedTuple

import msgspec

from yams import names
from yams.config import EARLIEST_DAY
from yams.games import SCORERS
from yams.games.engine.protocol import EDITION, RANKS_EVERYONE, require
from yams.games.engine.sheet import AnySheet
from yams.imports.archive import layout, logs, tournaments, version_1
from yams.imports.archive.layout import Archive
from yams.imports.archive.logs import check_name
from yams.imports.files.limits import MAX_SENT, MAX_UNPACKED
from yams.phrases import Refusal, TooLarge

MAX_LINES = 250_000  # in all the logs of an archive
_GZIP = b"\x1f\x8b"
_JSON = re.compile(rb"(\xef\xbb\xbf)?\s*\{")
_FORMAT = re.compile(rb'"format"\s*:\s*"%b"' % layout.FORMAT.encode())
_CONTROL = re.compile(r"[\x00-\x1f]")


class Limits(NamedTuple):
    """Those of the server that will store the archive."""

    latest: float  # no time or date is after this
    results: int
    changes: int  # in one log
    seasons: int
    note: int
    people: int  # in one tournament
    rounds: int  # likewise
    title: int  # a tournament's name


class _Header(msgspec.Struct):
    format: object = None
    version: object = None


def is_archive(data: bytes) -> bool:
    """Whether this is meant as one, even if it is damaged."""
    return data.startswith(_GZIP) or bool(_JSON.match(data) and _FORMAT.search(data))


def too_large() -> Refusal:
    return TooLarge(
        "This archive is too large to import. On the old site, open Move to another Yams site, "
        "and download a smaller one."
    )


def _too_new() -> Refusal:
    return Refusal("This archive comes from a newer Yams. Have this site upgraded, then import it.")


def read_archive(data: bytes, limits: Limits) -> Archive:
    """A large archive takes seconds: call this in a `Pool`."""
    if len(data) > MAX_SENT:
        raise too_large()
    with _at("JSON"):
        text = _unpacked(data).removeprefix(codecs.BOM_UTF8)
        header = msgspec.json.decode(text, type=_Header)
    if header.format != layout.FORMAT:
        raise Refusal("This is not a group’s archive. Choose its file archive.json.")
    if type(header.version) is int and header.version > layout.VERSION:
        raise _too_new()
    with _at("JSON"):
        if header.version == 1:
            text = version_1.upgraded(text, limits.people, limits.rounds)
        archive = msgspec.json.decode(text, type=Archive)
    if any(sheet.edition > EDITION for game in archive.games for sheet in game.sheets):
        raise _too_new()
    _Check(archive, limits).run()
    if header.version == 1:
        version_1.reconcile(archive)
    return archive


def _unpacked(data: bytes) -> bytes:
    if not data.startswith(_GZIP):
        return data
    unpacker = zlib.decompressobj(wbits=31)
    text = unpacker.decompress(data, MAX_UNPACKED + 1)
    if len(text) > MAX_UNPACKED:
        raise too_large()
    require(unpacker.eof)
    return text


@contextmanager
def _at(place: str) -> Iterator[None]:
    """Scorers trust what they load, so a wrong value can raise an error of any kind."""
    try:
        yield
    except (TooLarge, MemoryError):
        raise
    except Exception as error:
        if place == "JSON" and (path := re.search(r"at `\$\.([\w.\[\]]{1,80})`$", str(error))):
            place = path[1]
        raise Refusal(
            "This archive is damaged (%(place)s), so none of it can be imported. "
            "Download it again.",
            place=place,
        ) from None


class _Check:
    def __init__(self, archive: Archive, limits: Limits) -> None:
        self.archive, self.limits = archive, limits
        self.last_day = datetime.fromtimestamp(limits.latest, UTC).date()
        self.numbers: set[int] = set()
        self.names: set[str] = set()
        self.lines = 0
        self.in_a_match: set[tuple[str, int]] = set()

    def run(self) -> None:
        archive = self.archive
        with _at("version"):
            require(archive.version == layout.VERSION)
        with _at("name"):
            self.name(archive.name)
        with _at("members"):
            for name in archive.members:
                self.name(name)
        with _at("merges"):
            self.merges()
        with _at("seasons"):
            self.seasons()
        for index, rules in enumerate(archive.rules):
            with _at(f"rules[{index}]"):
                logs.check_rules(SCORERS[rules.kind], rules.values)
        for index, game in enumerate(archive.games):
            with _at(f"games[{index}]"):
                self.game(game)
        with _at("tournaments"):
            require(len(archive.tournaments) <= self.limits.results)
        for index, tournament in enumerate(archive.tournaments):
            with _at(f"tournaments[{index}]"):
                self.tournament(tournament)

    def name(self, name: str | None) -> None:
        if name is not None and name not in self.names:
            check_name(name)
            self.names.add(name)

    def moments(self, *moments: float | None) -> None:
        require(all(moment <= self.limits.latest for moment in moments if moment is not None))

    def merges(self) -> None:
        merges = self.archive.merges
        require(merges.keys().isdisjoint(merges.values()) and len(merges) <= self.limits.results)
        for key in (*merges, *merges.values()):
            require(0 < len(key) <= 1000 and not _CONTROL.search(key))

    def seasons(self) -> None:
        seasons = self.archive.seasons
        first_days = [season.first_day for season in seasons]
        require(first_days == sorted(set(first_days)) and len(seasons) <= self.limits.seasons)
        for season in seasons:
            require(EARLIEST_DAY <= season.first_day <= self.last_day)
            self.name(season.name)

    def game(self, game: layout.Game) -> None:
        parts: list[layout.Result | layout.Sheet] = [*game.results, *game.sheets]
        require(len({self.archive.rules[part.rules].kind for part in parts}) == 1)
        require(len(game.results) <= 1 and len(game.sheets) <= 1)
        sheets = {sheet.number: self.sheet(sheet) for sheet in game.sheets}
        free = {sheet.number for sheet in game.sheets if not sheet.result_removed}
        for result in game.results:
            self.result(result)
            if result.sheet is None:
                require(not result.reopened)
            else:
                free.remove(result.sheet)
                _check_against_sheet(result, sheets[result.sheet])
        require(not any(sheets[number].over and sheets[number].ranked for number in free))

    def tournament(self, tournament: layout.Tournament) -> None:
        rules = self.archive.rules[tournament.rules]
        require(RANKS_EVERYONE not in rules.values)
        _check_text(tournament.name, self.limits.title)
        self.moments(tournament.started_at, tournament.drawn_at)
        tournaments.check_entrants(tournament, SCORERS[rules.kind], self.limits.people)
        tournaments.check_rounds(tournament, SCORERS[rules.kind], self.limits.rounds)
        for match in tournament.matches:
            for part, index in (("sheets", match.sheet), ("results", match.result)):
                if index is not None:
                    require(getattr(self.archive.games[index], part))
                    require((part, index) not in self.in_a_match)
                    self.in_a_match.add((part, index))

    def sheet(self, stored: layout.Sheet) -> AnySheet:
        lines, rules = stored.lines(), self.archive.rules[stored.rules]
        self.lines += len(lines)
        if self.lines > MAX_LINES:
            raise too_large()
        # A full sheet can still be ended, and an upgrade may add the line that breaks its tie.
        require(len(lines) <= self.limits.changes + 2)
        require(stored.number not in self.numbers)
        self.numbers.add(stored.number)
        self.moments(stored.started_at, stored.played_at, stored.advanced_at, stored.written_at)
        self.moments(*(line.at for line in lines))
        scorer = SCORERS[rules.kind]
        blank = logs.blank_sheet(scorer, rules.values, stored.names, stored.edition)
        sheet = logs.replayed(blank, (line.change for line in lines))
        require(sheet.over == stored.over)
        return sheet

    def result(self, result: layout.Result) -> None:
        require(RANKS_EVERYONE not in self.archive.rules[result.rules].values)
        self.moments(result.started_at, result.finished_at)
        require(EARLIEST_DAY <= (result.day or EARLIEST_DAY) <= self.last_day)
        _check_text(result.note, self.limits.note)
        places = result.places
        for place in places:
            self.name(place.name)
        ranks = [place.rank for place in places]
        require(ranks == sorted(ranks) and (all(ranks) or not any(ranks)))
        require(result.typed or (all(ranks) and None not in [place.total for place in places]))
        require(not (result.typed and result.sheet is not None))
        require(not result.together or (result.typed and ranks[-1] <= 1))
        teams = [team for team, _ in groupby(place.team for place in places) if team is not None]
        scores = {(p.team, p.total, p.rank) for p in places if p.team is not None}
        require(len(teams) == len(set(teams)) == len(scores))
        for by_name in (result.facts, result.choices):
            require((by_name or {}).keys() <= {place.name for place in places})


def _check_text(text: str | None, longest: int) -> None:
    if text is not None:
        require(text and names.tidy(text) == text and not names.is_longer(text, longest))


def _check_against_sheet(result: layout.Result, sheet: AnySheet) -> None:
    require(result.reopened != bool(sheet.over and sheet.ranked))
    if not result.reopened:
        totals = sheet.score.totals
        scored = [(name, totals[player.seat]) for player in sheet.ranked for name in player.members]
        require(sorted(scored) == sorted((place.name, place.total) for place in result.places))
