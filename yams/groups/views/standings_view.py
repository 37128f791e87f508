"""What a group's page is asked to show, and the addresses of its other choices."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from flask import url_for

from yams import names
from yams.games.engine.fields import Fields
from yams.groups.statistics.ratings import NEWCOMER, Rating
from yams.groups.statistics.tally import League, Standing, Standings
from yams.models import batches
from yams.models.seasons import Span
from yams.models.selection import EVERYTHING, Selection
from yams.phrases import Phrase

PAGE = 50  # rows
_ROWS_BETWEEN_PAUSES = 500


class Row(NamedTuple):
    rank: int
    standing: Standing
    rating: Rating


class Rows(NamedTuple):
    """One page of the standings."""

    shown: list[Row]
    number: int
    pages: int


_FIGURES: dict[str, Callable[[Row], float | None]] = {
    "points": lambda row: row.standing.points,
    "wins": lambda row: row.standing.wins,
    "games": lambda row: row.standing.games,
    "played": lambda row: row.standing.played,
    "won_together": lambda row: row.standing.won_together,
    "rating": lambda row: row.rating.ordinal if row.rating.games else None,
    "rate": lambda row: row.standing.win_rate if row.standing.games else None,
    "best": lambda row: row.standing.best,
    "average": lambda row: row.standing.average,
}
_SCORES = ("points", "best", "average")


def columns_of(table: League) -> list[str]:
    """Points and ratings are of one game, and scores compare only under the same rules."""
    scores = ["best", "average"] if table.variant else []
    if not table.has_contests:
        won = ["won_together"] if any(row.won_together for row in table.rows) else []
        return ["played", *won, *(scores if table.best_score else [])]
    if not table.game_key:
        return ["wins", "games", "rate"]
    first, other = ("points", "wins") if table.by_points else ("wins", "points")
    rating = ["rating"] if any(row.wins for row in table.rows) else []
    return [first, "games", *rating, other, "rate", *scores]


def games_in(standings: Standings) -> list[tuple[str, Phrase | None]]:
    """The key and the title of each game, the most played first. A title is as first written."""
    titles = {table.game_key: table.title for table in reversed(standings.by_variant)}
    keys = dict.fromkeys(game.played.game_key for game in standings.games)
    return [(key, titles[key]) for key in keys]


def _ranked(table: League, ratings: dict[str, Rating]) -> list[Row]:
    """Those with as many wins share a rank, or as many points where those decide."""
    ranks: dict[int, int] = {}
    return [
        Row(
            ranks.setdefault(each.points if table.by_points else each.wins, place),
            each,
            ratings.get(each.key, NEWCOMER),
        )
        for place, each in enumerate(table.rows, 1)
    ]


@dataclass(frozen=True)
class View:
    group_id: str
    selection: Selection = EVERYTHING
    rules: str = ""  # the key of one variant of the selected game
    sort: str = ""
    reverse: bool = False
    page: int = 1

    @staticmethod
    def read(group_id: str, fields: Fields, by_default: Selection) -> "View":
        selection = Selection.read(fields)
        if selection == EVERYTHING and not fields.flag("all"):
            selection = by_default
        order = fields.text("sort"), fields.flag("reverse")
        return View(group_id, selection, fields.text("rules"), *order, fields.number("page") or 1)

    def url(self, anchor: str | None = None) -> str:
        asked = {
            "all": int(self.selection == EVERYTHING),
            "rules": self.rules,
            "sort": self.sort,
            "reverse": int(self.reverse),
            "page": self.page if self.page > 1 else None,
        }
        given = self.selection.query | {name: str(value) for name, value in asked.items() if value}
        return url_for("groups.show", group_id=self.group_id, _anchor=anchor, **given)  # type: ignore[arg-type]

    @property
    def period(self) -> Selection:
        return self.selection.of_game(None)

    @property
    def year(self) -> int | None:
        """The year that is selected, if the period is exactly one."""
        first = self.period.first
        return first.year if first and self.period == Selection.of_year(first.year) else None

    def with_period(self, period: Selection) -> "View":
        return replace(self, selection=period.of_game(self.selection.game_key), page=1)

    def at_page(self, number: int) -> "View":
        return replace(self, page=number)

    def during(self, season: Span) -> "View":
        return self.with_period(season.period)

    def with_game(self, key: str | None) -> "View":
        return View(self.group_id, self.selection.of_game(key))

    def with_rules(self, key: str) -> "View":
        return replace(self, rules=key, page=1)

    def table_in(self, standings: Standings) -> League:
        variants = standings.by_variant if standings.overall.game_key else []
        chosen = (table for table in variants if table.variant and table.variant.key == self.rules)
        return next(chosen, standings.overall)

    def sorted_column(self, table: League) -> str:
        columns = columns_of(table)
        return self.sort if self.sort in ("name", *columns) else columns[0]

    def sorted_by(self, table: League, column: str) -> "View":
        """The column that is already sorted is turned round."""
        reverse = column == self.sorted_column(table) and not self.reverse
        return replace(self, sort=column, reverse=reverse, page=1)

    def ascending(self, table: League) -> bool:
        """A column starts with its best figure."""
        column = self.sorted_column(table)
        return (column == "name" or (table.lowest_wins and column in _SCORES)) != self.reverse

    def rows(self, table: League, ratings: dict[str, Rating]) -> Rows:
        """A page that does not exist gives the nearest one."""
        pages = max(math.ceil(len(table.rows) / PAGE), 1)
        number = min(max(self.page, 1), pages)
        rows = self._in_order(table, _ranked(table, ratings))
        return Rows(rows[(number - 1) * PAGE : number * PAGE], number, pages)

    def _in_order(self, table: League, rows: list[Row]) -> list[Row]:
        """Each keeps its rank, whatever the order. One without the sorted figure comes last."""
        column, ascending = self.sorted_column(table), self.ascending(table)
        with_pauses = batches.each(rows, _ROWS_BETWEEN_PAUSES)
        if column == "name":
            keys = {row.standing.key: names.alphabetical(row.standing.name) for row in with_pauses}
            return sorted(rows, key=lambda row: keys[row.standing.key], reverse=not ascending)
        figures = {row.standing.key: _FIGURES[column](row) for row in with_pauses}

        def order(row: Row) -> tuple[bool, float]:
            figure = figures[row.standing.key]
            return figure is None, (figure or 0) * (1 if ascending else -1)

        return sorted(rows, key=order)
