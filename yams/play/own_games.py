"""The games that a group plays, to offer them again."""

from collections import Counter
from typing import Any

from yams.games.engine.protocol import AnyScorer
from yams.groups.standings import standings_of
from yams.models.group import Group
from yams.play import starting


def most_played(group: Group, scorer: AnyScorer) -> list[Any]:
    """The latest rules of each title of this kind. Among titles played as often, the latest leads.

    An unfinished game counts too: with no target, a table may never tap End.
    """
    counts: Counter[str] = Counter()
    latest: dict[str, tuple[float, Any]] = {}
    for rules, count, started_at in _finished(group, scorer) + _unfinished(group, scorer):
        key = scorer.game_key(rules)
        counts[key] += count
        if key not in latest or started_at > latest[key][0]:
            latest[key] = started_at, rules
    keys = sorted(counts, key=lambda key: (-counts[key], -latest[key][0], key))
    return [latest[key][1] for key in keys]


def _finished(group: Group, scorer: AnyScorer) -> list[tuple[Any, int, float]]:
    return [
        (scorer.load_rules(game.played.rules), game.games, game.started_at)
        for game in standings_of(group).games
        if game.played.kind == scorer.kind
    ]


def _unfinished(group: Group, scorer: AnyScorer) -> list[tuple[Any, int, float]]:
    games = starting.recent_games(group)
    return [
        (game.load_sheet().rules, 1, game.created_at)
        for game in games
        if game.kind == scorer.kind and not game.over
    ]
