"""A player's points in each category, as a result stores them, and their averages."""

from collections import Counter
from typing import NamedTuple

from yams import names
from yams.games.engine.protocol import Facts
from yams.games.points.categories.grid import CategorySheet
from yams.games.points.presets import preset_or_custom
from yams.phrases import Phrase


class Average(NamedTuple):
    title: Phrase
    points: float
    games: int


def facts_of(sheet: CategorySheet, seat: int) -> Facts:
    """Each key names the preset too, since that says whether the category is translated."""
    facts: Facts = {}
    for row, name in enumerate(sheet.rules.categories, 1):
        if (score := sheet.score.score_in(row, seat)) is not None:
            key = f"{sheet.rules.preset}/{name}"
            facts |= {f"points/{key}": score, f"games/{key}": 1}
    return facts


def in_facts(sums: Facts) -> list[Average]:
    """Names that differ only in case or spacing are one category."""
    titles: dict[str, Phrase] = {}
    points: Counter[str] = Counter()
    games: Counter[str] = Counter()
    for fact, count in sums.items():
        what, _, key = fact.partition("/")
        preset, _, name = key.partition("/")
        if what == "games" and name and count > 0:
            identity = names.identity(name)
            titles[identity] = preset_or_custom(preset).category_title(name)
            points[identity] += sums.get(f"points/{key}", 0)
            games[identity] += count
    return [Average(title, points[key] / games[key], games[key]) for key, title in titles.items()]
