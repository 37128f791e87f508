"""What a group's page is asked to show, and the addresses of its other choices."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from flask import url_for

from yams import names
from yams.games.engine.fields import Fields
from yams.groups.statistics.tally import League, Standing, Standings
from yams.models.seasons import Span
from yams.models.selection import EVERYTHING, Selection
from yams.phrases import Phrase

_FIGURES: dict[str, Callable[[Standing], float | None]] = {
    "points": lambda row: row.points,
    "wins": lambda row: row.wins,
    "games": lambda row: row.games,
    "rate": lambda row: row.win_rate,
    "best": lambda row: row.best,
    "average": lambda row: row.average,
}
_SCORES = ("points", "best", "average")


def columns_of(table: League) -> list[str]:
    """Points add up within one game, and scores compare only under the same rules."""
    if not table.game_key:
        return ["wins", "games", "rate"]
    first = ["points", "wins", "games"] if table.by_points else ["wins", "games", "points"]
    return [*first, "rate", *(["best", "average"] if table.variant else [])]


def games_in(standings: Standings) -> list[tuple[str, Phrase | None]]:
    """The key and the title of each game, the most played first. A title is as first written."""
    titles = {table.game_key: table.title for table in reversed(standings.by_variant)}
    keys = dict.fromkeys(game.played.game_key for game in standings.games)
    return [(key, titles[key]) for key in keys]


def ranked(table: League) -> list[tuple[int, Standing]]:
    """Those with as many wins share a rank, or as many points where those decide."""
    figure = _FIGURES[columns_of(table)[0]]
    ranks: dict[float | None, int] = {}
    return [(ranks.setdefault(figure(row), n), row) for n, row in enumerate(table.rows, 1)]


@dataclass(frozen=True)
class View:
    group_id: str
    selection: Selection = EVERYTHING
    rules: str = ""  # the key of one variant of the selected game
    sort: str = ""
    reverse: bool = False

    @staticmethod
    def read(group_id: str, fields: Fields) -> "View":
        order = fields.text("sort"), fields.flag("reverse")
        return View(group_id, Selection.read(fields), fields.text("rules"), *order)

    def url(self, anchor: str | None = None) -> str:
        asked = {"rules": self.rules, "sort": self.sort, "reverse": "1" if self.reverse else ""}
        given = self.selection.query | {name: value for name, value in asked.items() if value}
        return url_for("groups.show", group_id=self.group_id, _anchor=anchor, **given)  # type: ignore[arg-type]

    @property
    def period(self) -> Selection:
        return self.selection.of_game(None)

    def with_period(self, period: Selection) -> "View":
        return replace(self, selection=period.of_game(self.selection.game_key))

    def during(self, season: Span) -> "View":
        return self.with_period(season.period)

    def with_game(self, key: str | None) -> "View":
        return View(self.group_id, self.selection.of_game(key))

    def with_rules(self, key: str) -> "View":
        return replace(self, rules=key)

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
        return replace(self, sort=column, reverse=reverse)

    def ascending(self, table: League) -> bool:
        """A column starts with its best figure."""
        column = self.sorted_column(table)
        return (column == "name" or (table.lowest_wins and column in _SCORES)) != self.reverse

    def rows(self, table: League) -> list[tuple[int, Standing]]:
        """Each keeps its rank, whatever the order. One without the sorted figure comes last."""
        column, ascending = self.sorted_column(table), self.ascending(table)
        if column == "name":
            return sorted(
                ranked(table), key=lambda r: names.alphabetical(r[1].name), reverse=not ascending
            )

        def order(line: tuple[int, Standing]) -> tuple[bool, float]:
            figure = _FIGURES[column](line[1])
            return figure is None, (figure or 0) * (1 if ascending else -1)

        return sorted(ranked(table), key=order)
