"""A group's history as the rows of a spreadsheet. They are made while they are sent."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date

from yams.games.engine import teams
from yams.games.engine.protocol import Row
from yams.groups import written_rules
from yams.groups.standings import roster_of, standings_of
from yams.models import Group, days, history
from yams.models.selection import Selection
from yams.phrases import phrase


def _cell(day: date) -> str | None:
    return None if day == days.UNKNOWN else day.isoformat()


def by_result(group: Group, selection: Selection) -> Iterator[Row]:
    """A row for each player of each game, oldest first."""
    yield [
        phrase("No."),
        phrase("Date"),
        phrase("Game"),
        phrase("Name"),
        phrase("Total"),
        phrase("Rank"),
        phrase("Win"),
        phrase("Team"),
        phrase("Note"),
        phrase("Left early"),
        phrase("Ended early"),
        phrase("Lowest wins"),
        phrase("Together"),
        phrase("Counted"),
        phrase("Rules"),
    ]
    roster = roster_of(group)
    for number, result in enumerate(history.results(group, selection, uncounted_too=True), 1):
        game: Row = [number, _cell(result.day), result.title]
        how = [result.cut_short, result.lowest_wins, result.together, result.counted]
        # The rules can be long, so only a game's first row has them.
        rules = iter([written_rules.write(result.kind, result.rules)])
        winners = result.winners
        for line in result.lines:
            members = [roster.name_of(name) for name in line.members]
            team = teams.name_of(members) if len(members) > 1 else None
            outcome: Row = [line.total, line.rank or None, int(line in winners), team, result.note]
            marks = [int(mark) for mark in (line.left, *how)]
            yield from ([*game, name, *outcome, *marks, next(rules, None)] for name in members)


def by_evening(group: Group, selection: Selection) -> Iterator[Row]:
    """A row for each member and a column for each evening: points for one game, or else wins."""
    standings, roster = standings_of(group, selection), roster_of(group)
    in_points = standings.overall.game_key is not None
    scores: dict[str, Counter[date]] = defaultdict(Counter)
    played: set[date] = set()
    for result in history.results(group, selection):
        played.add(evening := result.evening(group.zone))
        contest = result.is_contest
        for member, place in result.places_by(roster.member).items():
            won = contest and place.rank == 1
            scores[member][evening] += (place.total or 0) if in_points else won
    evenings = sorted(played)
    yield [
        phrase("Name"),
        phrase("Games"),
        phrase("Total points") if in_points else phrase("Wins"),
        *(_cell(evening) or phrase("No date") for evening in evenings),
    ]
    for row in standings.overall.rows:
        theirs = scores[row.key]
        yield [row.name, row.games, theirs.total(), *map(theirs.get, evenings)]
