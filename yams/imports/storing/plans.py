"""What the games of a file would add to a group, and adding it."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from typing import NamedTuple

from yams import names
from yams.games import game_key_of
from yams.games.engine.ranking import Stated
from yams.groups import notebook
from yams.groups.notebook import Noted
from yams.groups.standings import roster_of, standings_of
from yams.groups.statistics.tally import League, Outcome, Played, Tally
from yams.imports.digest import Digest
from yams.imports.packed import Packed
from yams.imports.reading import Game
from yams.imports.storing import staging
from yams.models import batches, history
from yams.models.group import Group
from yams.models.result import Line, Result


class Naming(NamedTuple):
    """What a person says of the games, where the file does not."""

    game: str  # a kind or a title, for the games that have none
    lowest_wins: bool | None  # in that game
    lowest: frozenset[str]  # the keys of the file's own titles in which the lowest total wins


class Title(NamedTuple):
    typed: str  # empty if the file does not say
    played: Played
    games: int
    open: bool  # nothing tells whether the highest total wins or the lowest


@dataclass
class Plan:
    games: Packed[Noted]  # those that the history lacks
    known: int
    titles: list[Title]
    after: set[str]  # the imports that the history held

    @property
    def new(self) -> int:
        return len(self.games)


def plan_of(group: Group, digest: Digest, naming: Naming) -> Plan:
    # A result stands for at most one game of the file, so too many are refused without comparing.
    if (surely_new := len(digest.games) - notebook.count_results(group)) > 0:
        notebook.require_room(group, surely_new)
    after, titles = staging.shown_ids(group), _titles(group, digest.titles, naming)
    identity, marks = cache(names.identity), Counter[str | None]()

    def noted(game: Game, written: Game) -> Noted:
        played = titles[game.title].played
        lines = _lines(game, played)
        source = lines if written is game else _lines(written, played)
        mark = fingerprint(game.day, played.game_key, source, identity)
        marks[mark] += 1
        return Noted(played, game.day, lines, game.note or None, mark)

    games = Packed(noted(*pair) for pair in batches.each(digest.games))
    new = Packed(_not_in_history(group, games, marks))
    return Plan(new, len(games) - len(new), _by_game(titles.values()), after)


def _titles(group: Group, counts: Counter[str], naming: Naming) -> dict[str, Title]:
    usual, titles = notebook.UsualRules(group), {}
    settled = {played.game_key for played in usual.known}
    for typed, count in batches.each(counts.items()):
        if typed:
            played = usual.of(typed, game_key_of(typed) in naming.lowest or None)
        else:
            played = usual.of(naming.game, naming.lowest_wins)
        # Only a game with no preset stores its title.
        is_open = bool(played.rules.get("title")) and played.game_key not in settled
        titles[typed] = Title(typed, played, count, is_open)
    return titles


def _by_game(titles: Iterable[Title]) -> list[Title]:
    """One for all the spellings of a game, the most played first."""
    merged: dict[str, Title] = {}
    for title in titles:
        first = merged.setdefault(title.played.game_key, title._replace(games=0))
        merged[title.played.game_key] = first._replace(games=first.games + title.games)
    return sorted(merged.values(), key=lambda title: -title.games)


def _lines(game: Game, played: Played) -> list[Line]:
    seats = [Stated(seat.members, seat.total, seat.rank, bool(seat.won)) for seat in game.seats]
    no_winner = len(seats) > 1 and all(seat.won is False for seat in game.seats)
    return notebook.lines_from(seats, played.lowest_wins, no_winner)


def fingerprint(
    day: date | None, game_key: str, lines: list[Line], key: Callable[[str], str]
) -> str:
    """A rank counts only where there is no total, so that breaking a tie makes no new game."""
    people = sorted(
        (key(name), f"#{line.rank}" if line.total is None else str(line.total))
        for line in lines
        for name in line.members
    )
    return hashlib.sha256(repr((str(day), game_key, people)).encode()).hexdigest()[:24]


def _not_in_history(
    group: Group, games: Iterable[Noted], marks: Counter[str | None]
) -> Iterator[Noted]:
    """A result stands for one game of the file: as it was imported, or else as it now reads."""
    member = cache(roster_of(group).member)
    imported, others = Counter[str | None](), Counter[str]()
    for result in history.results(group, uncounted_too=True):
        if imported[result.fingerprint] < marks[result.fingerprint]:
            imported[result.fingerprint] += 1
        else:
            others[fingerprint(result.known_day, result.game_key, result.lines, member)] += 1
    for game in batches.each(games):
        if imported[game.fingerprint]:
            imported[game.fingerprint] -= 1
            continue
        mark = fingerprint(game.day, game.played.game_key, game.lines, member) if others else ""
        if others[mark]:
            others[mark] -= 1
        else:
            yield game


def standings_with(group: Group, games: Iterable[Noted]) -> League:
    """Right for wins and games. Streaks and records would need the whole history, in order."""
    roster, rows = roster_of(group), standings_of(group).overall.rows
    tally = Tally(roster, rows={row.key: replace(row) for row in rows})
    for game in batches.each(games):
        tally.add(Outcome.of(Result(**notebook.columns_of(game)), game.played, roster))
    tally.variants.clear()  # so that the rows are ordered by wins, as for several games
    return tally.league()


def carry_out(group: Group, plan: Plan, name: str, device: str | None, language: str) -> None:
    """Stores all of a plan or none of it. It may raise `Overtaken`."""
    with staging.staged(group.id, device, name) as stage:
        for batch in plan.games.batches():
            with stage.batch() as locked:
                notebook.add_all(locked, batch, language, stage.id)
        stage.reveal(plan.new, plan.after)
