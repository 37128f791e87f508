"""What a group's results add up to. Each process remembers it until the group's revision rises.

The arithmetic is in `statistics/`, as pure functions of the results.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from typing import TypeVar

from yams import names
from yams.games.engine import teams
from yams.groups.statistics.career import Career, career_in
from yams.groups.statistics.ratings import NEWCOMER, Move, Ratings, moved_by
from yams.groups.statistics.roster import Roster
from yams.groups.statistics.tally import Outcome, Standings, outcomes, standings_in
from yams.models import history, seasons
from yams.models.cache import Cache
from yams.models.database import db, is_writing, release_connection
from yams.models.group import Group
from yams.models.result import Result
from yams.models.selection import EVERYTHING, Selection

T = TypeVar("T")
Skills = Callable[[str, str], float]  # from the key of a game and a name

_CAPACITY = 100_000  # in units of about 100 bytes
_rosters = Cache[Roster]("yams.rosters", _CAPACITY, lambda roster: roster.size)
_standings = Cache[Standings]("yams.standings", _CAPACITY, lambda standings: standings.size)
_careers = Cache[Career]("yams.careers", _CAPACITY, lambda career: career.size)
_ratings = Cache[Ratings]("yams.ratings", _CAPACITY, lambda ratings: ratings.size)
_moves = Cache[dict[str, Move]]("yams.moves", _CAPACITY, lambda moves: 5 + 4 * len(moves))


def roster_of(group: Group) -> Roster:
    """Before a write that needs this, call it outside the transaction too: it can take long."""
    return remembered(_rosters, group, (), lambda: Roster(group.aliases, history.names(group)))


def standings_of(group: Group, selection: Selection = EVERYTHING) -> Standings:
    return remembered(
        _standings,
        group,
        selection,
        lambda: standings_in(history.results(group, selection), roster_of(group)),
    )


def career_of(group: Group, member: str, selection: Selection = EVERYTHING) -> Career:
    return remembered(
        _careers,
        group,
        (member, selection),
        lambda: career_in(history.results(group, selection), roster_of(group), member),
    )


def ratings_of(group: Group, selection: Selection = EVERYTHING, variant: str = "") -> Ratings:
    """`variant` is the key of one set of rules, to leave out the games played by others."""

    def rate() -> Ratings:
        selected = outcomes_of(group, selection)
        return Ratings(each for each in selected if variant in ("", each.played.variant.key))

    return remembered(_ratings, group, (selection, variant), rate)


def ratings_moved_by(group: Group, result: Result) -> dict[str, Move]:
    """By member, within the result's season, as the group's page shows them."""
    season = seasons.holding(group, result.evening(group.zone))
    selection, result_id = seasons.period_of(season).of_game(result.game_key), result.id
    return remembered(
        _moves,
        group,
        (result_id, selection),
        lambda: moved_by(result_id, outcomes_of(group, selection)),
    )


def moves_to_show(group: Group, result: Result) -> dict[str, Move]:
    """By name, in the order of the ranking. A group's very first game shows no rating."""
    if not (result.is_contest and result.counted):
        return {}
    if not history.results_page(group, before=result.id, size=1).results:
        return {}
    moves, roster = ratings_moved_by(group, result), roster_of(group)
    seated = ((roster.name_of(place.name), roster.member(place.name)) for place in result.places)
    return {name: moves[member] for name, member in seated if member in moves}


def skills_in(group: Group) -> Skills:
    """From all seasons, since a new one makes nobody a beginner. Call it outside a transaction."""
    ratings, roster = ratings_of(group), roster_of(group)
    return lambda game_key, name: ratings.at(game_key).get(roster.member(name), NEWCOMER).mu


def outcomes_of(group: Group, selection: Selection = EVERYTHING) -> Iterator[Outcome]:
    """Oldest first. It reads the history each time."""
    return outcomes(history.results(group, selection), roster_of(group))


def remembered(cache: Cache[T], group: Group, asked: Hashable, add_up: Callable[[], T]) -> T:
    db.session.flush()  # so that the revision counts what this transaction has changed
    key = group.id, group.revision, group.zone, asked  # the zone says when an evening ends
    if (known := cache.get(key)) is not None:
        return known
    if is_writing():
        # What a writer sees may be rolled back, and its lock must not wait for a reader.
        return add_up()
    release_connection()  # the request that this one waits for may need it
    return cache.get_or_make(key, add_up)


def with_main_names(group: Group, seats: list[teams.Members]) -> list[teams.Members]:
    """Replaces each name that was merged into another, unless both are at this table."""
    people = teams.everyone(seats)
    merged = [name for name in people if names.identity(name) in group.aliases]
    if not merged:
        return seats
    roster = roster_of(group)
    seated = Counter(map(roster.member, people))
    main = {name: roster.name_of(name) for name in merged if seated[roster.member(name)] == 1}
    return [tuple(main.get(name, name) for name in members) for members in seats]
