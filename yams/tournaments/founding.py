"""Reading the form that starts a tournament."""

from yams import names
from yams.games import read_scorer
from yams.games.engine import teams
from yams.games.engine.fields import Fields
from yams.models import clock, tokens
from yams.models.group import Group
from yams.models.tournament import Tournament


def read(group: Group, fields: Fields, organiser: str, language: str) -> Tournament:
    """A tournament with no round, which is not stored yet."""
    scorer = read_scorer(fields)
    entrants = [tuple(map(names.read, line.split("&"))) for line in fields.filled("entrant")]
    alone = all(len(members) == 1 for members in entrants)
    sides = scorer.seats[0] if scorer.team_size and alone else 0
    return Tournament(
        id=tokens.new(),
        group_id=group.id,
        group=group,
        kind=scorer.kind,
        rules=scorer.read_rules(fields),
        language=language,
        organiser=organiser,
        planned_rounds=fields.number("tournament_rounds"),
        table_size=fields.number("table_size"),
        sides=sides,
        names=[teams.store(members) for members in entrants],
        withdrawn=[],
        matches=[],
        version=0,
        created_at=clock.now(),
        drawn_at=clock.now(),
    )
