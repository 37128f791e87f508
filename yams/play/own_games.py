"""The games that a group plays, to offer them again."""

from collections import Counter
from typing import Any

from yams.games import SCORERS
from yams.games.engine.protocol import AnyScorer
from yams.groups.standings import standings_of
from yams.models.group import Group
from yams.play import starting


def by_plays(group: Group) -> list[tuple[str, Any]]:
    """The kind and the latest rules of each game. Among games played as often, the latest leads.

    An unfinished game counts too: with no target, a table may never tap End.
    """
    counts: Counter[tuple[str, str]] = Counter()
    latest: dict[tuple[str, str], tuple[float, Any]] = {}
    for kind, rules, count, started_at in _finished(group) + _unfinished(group):
        key = kind, SCORERS[kind].game_key(rules)
        counts[key] += count
        if key not in latest or started_at > latest[key][0]:
            latest[key] = started_at, rules
    keys = sorted(counts, key=lambda key: (-counts[key], -latest[key][0], key))
    return [(key[0], latest[key][1]) for key in keys]


def most_played(group: Group, scorer: AnyScorer) -> list[Any]:
    """The latest rules of each title of this kind."""
    return [rules for kind, rules in by_plays(group) if kind == scorer.kind]


def _finished(group: Group) -> list[tuple[str, Any, int, float]]:
    return [
        (played.kind, SCORERS[played.kind].load_rules(played.rules), count, started_at)
        for played, count, started_at in standings_of(group).games
    ]


def _unfinished(group: Group) -> list[tuple[str, Any, int, float]]:
    games = (game for game in starting.recent_games(group) if not game.over)
    return [(game.kind, game.load_sheet().rules, 1, game.created_at) for game in games]
