"""Which lines of a file the history has already, and which correct a result that it has.

A line corrects an imported result only if all of this holds. Otherwise it is another game.
- The file no longer has the line that gave the result, and nobody has changed the result by hand.
- The file is a new version of the one that was imported: it has most of that import's games.
- It stands in that line's place: both are next to the same game, which the file still has.
- The two differ in one respect: the date, the game, one name, or some of the totals.

A line that the history has corrects its result too, if it now states other places or winners.
"""

import hashlib
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Collection, Iterable
from datetime import date
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from yams import names
from yams.groups.notebook import Noted
from yams.groups.standings import roster_of
from yams.imports.reading import Game
from yams.models import batches, history
from yams.models.group import Group
from yams.models.result import Line

_MOST = 0.75

Scores = list[tuple[str, str]]  # each person's key, and their total or their place


def _hashed(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:24]


def stated_in(game: Game, key: Callable[[str], str]) -> str:
    """It leaves out what is worked out from totals, so a group's rules do not change it."""
    said = ((key(name), s.rank or 0, bool(s.won)) for s in game.seats for name in s.members)
    return _hashed(sorted(said))


def _ranks(lines: list[Line], key: Callable[[str], str]) -> str:
    return _hashed(sorted((key(name), line.rank) for line in lines for name in line.members))


class Outline(NamedTuple):
    """What a game is known by."""

    day: str
    game_key: str
    scores: Scores

    @staticmethod
    def of(
        day: date | None, game_key: str, lines: list[Line], key: Callable[[str], str]
    ) -> "Outline":
        """A rank counts only where there is no total, so that breaking a tie makes no new game."""
        scores = sorted(
            (key(name), f"#{line.rank}" if line.total is None else str(line.total))
            for line in lines
            for name in line.members
        )
        return Outline(str(day), game_key, scores)

    @property
    def fingerprint(self) -> str:
        return _hashed(tuple(self))

    def resembles(self, other: "Outline") -> bool:
        if sum(own != theirs for own, theirs in zip(self, other, strict=True)) != 1:
            return False
        people, totals = zip(*self.scores, strict=True)
        their_people, their_totals = zip(*other.scores, strict=True)
        shared = len(set(self.scores) & set(other.scores))
        same_totals = sorted(totals) == sorted(their_totals)
        if (self.day, self.game_key) != (other.day, other.game_key) or people != their_people:
            # Where a game is only won or lost, many have the same outcome.
            telling = any(total not in ("0", "1") and not total.startswith("#") for total in totals)
            return telling and same_totals and shared >= len(people) - 1
        return same_totals or shared > 0


class Matches(NamedTuple):
    """A line is its position among the games of the file."""

    known: Collection[int]
    corrected: dict[int, str]  # the id of the result that each line replaces


class _Held(NamedTuple):
    """A result of the history."""

    id: str
    serial: int
    import_id: str | None
    now: str  # the fingerprint of what it says now, with merged names as one
    source: str | None  # that of the line that gave it
    outline: Outline | None  # only if it still says what that line said
    stated: str | None
    ranks: str


def match(
    group: Group, games: Iterable[Noted], as_written: dict[str, str], doubtful: Collection[int]
) -> Matches:
    """`as_written` leads from a stored name's identity to the file's. `doubtful` never correct."""
    member, identity = cache(roster_of(group).member), cache(names.identity)

    def written(name: str) -> str:
        return as_written.get(identity(name), identity(name))

    held = []
    for result in history.results(group, uncounted_too=True):
        said = result.known_day, result.game_key, result.lines
        now, source = Outline.of(*said, member), result.fingerprint
        intact = source and any(
            Outline.of(*said, key).fingerprint == source for key in (identity, written)
        )
        origin = result.id, result.serial, result.import_id
        places = result.stated, _ranks(result.lines, member)
        held.append(_Held(*origin, now.fingerprint, source, now if intact else None, *places))
    if not held:
        return Matches((), {})

    outlines, sources, claims = [], [], []
    for game in batches.each(games):
        outlines.append(Outline.of(game.day, game.played.game_key, game.lines, member))
        sources.append(game.fingerprint)
        claims.append((game.stated, _ranks(game.lines, member)))
    known = _same(held, sources, [outline.fingerprint for outline in batches.each(outlines)])

    # A file is in the order of its dates, or the reverse, unless a date is what was wrong.
    imported, lines = [each for each in held if each.source], list(range(len(outlines)))
    by_day = sorted(lines, key=lambda line: outlines[line].day.replace("None", ""))
    placed = dict(known)
    for results, order in ((imported, by_day), (sorted(imported, key=lambda r: r.serial), lines)):
        for step in (1, -1):
            _pair_neighbours(results[::step], order[::step], outlines, placed, doubtful)
    repeated = _of_repeated_imports(imported, set(placed.values()))
    by_id = {each.id: each for each in held}
    same = {
        line
        for line, key in known.items()
        if key not in repeated or not _is_restated(by_id[key], *claims[line])
    }
    return Matches(same, {n: key for n, key in placed.items() if n not in same and key in repeated})


def _is_restated(result: _Held, stated: str | None, ranks: str) -> bool:
    return result.stated not in (None, stated) and result.ranks != ranks


def _of_repeated_imports(results: list[_Held], found: set[str]) -> set[str]:
    """The ids of the results of each import of which the file has most games."""
    whole = Counter(result.import_id for result in results)
    part = Counter(result.import_id for result in results if result.id in found)
    return {each.id for each in results if part[each.import_id] >= _MOST * whole[each.import_id]}


def _same(held: list[_Held], sources: list[str | None], now: list[str]) -> dict[int, str]:
    """A result stands for one line: as it was imported, or else as it now reads."""
    wanted = Counter(sources)
    imported, others = (
        defaultdict[str | None, deque[str]](deque),
        defaultdict[str, deque[str]](deque),
    )
    for result in held:
        if wanted[result.source] > 0:
            wanted[result.source] -= 1
            imported[result.source].append(result.id)
        else:
            others[result.now].append(result.id)
    return {
        line: waiting.popleft()
        for line, (source, mark) in enumerate(zip(sources, now, strict=True))
        if (waiting := imported.get(source) or others.get(mark))
    }


def _pair_neighbours(
    results: list[_Held],
    order: list[int],
    outlines: list[Outline],
    placed: dict[int, str],
    doubtful: Collection[int],
) -> None:
    """Adds to `placed` each line that follows a placed one, and corrects the next result."""
    following = {result.id: after for result, after in pairwise(results)}
    taken = set(placed.values())
    for before, line in batches.each(pairwise(order)):
        if line in placed or line in doubtful or before not in placed:
            continue
        old = following.get(placed[before])
        if old and old.id not in taken and old.outline and old.outline.resembles(outlines[line]):
            placed[line] = old.id
            taken.add(old.id)
