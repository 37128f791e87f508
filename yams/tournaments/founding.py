"""Reading the form that starts a tournament."""

from collections.abc import Sequence

from sqlalchemy import select

from yams import names
from yams.games import read_scorer
from yams.games.engine import teams
from yams.games.engine.fields import Fields
from yams.games.engine.protocol import AnyScorer, Json
from yams.games.engine.teams import Members
from yams.models import tokens
from yams.models.database import db
from yams.models.group import Group
from yams.models.tournament import MAX_NAME, Tournament
from yams.phrases import Refusal
from yams.tournaments import entrants, rounds
from yams.tournaments.attendance import RollCall
from yams.tournaments.seating import TABLE_SIZES

_USUAL_TABLE = 4  # people who each play for themselves


def read(group: Group, fields: Fields, organiser: str, language: str) -> Tournament:
    """A tournament with no round, which is not stored yet. It may add up the group's history."""
    scorer = read_scorer(fields)
    rules = scorer.read_rules(fields)
    entered = entrants.typed_in(fields) + _ticked(group, fields)
    tournament = Tournament.blank(group, scorer.kind, organiser, language)
    tournament.name, tournament.rules = _read_name(fields), rules
    tournament.sides = _read_sides(scorer, rules, entered, fields)
    entrants.check(tournament, entered)
    tournament.names = [teams.store(members) for members in entered]
    tournament.table_size = _read_table_size(tournament, fields)
    if len(entered) < (fewest := rounds.format_of(tournament).fewest):
        raise Refusal("A round needs at least %(fewest)s entrants.", entrants.FIELD, fewest=fewest)
    typed = fields.text("tournament_rounds")
    tournament.planned_rounds = (
        rounds.read_number(tournament, fields) if typed else rounds.usual_number(tournament)
    )
    tournament.start_key = _start_key(tournament, fields.text("key"))
    return tournament


def started_before(tournament: Tournament) -> Tournament | None:
    """The one that the same form has already started."""
    if not tournament.start_key:
        return None
    same = {"group_id": tournament.group_id, "start_key": tournament.start_key}
    return db.session.scalar(select(Tournament).filter_by(**same))


def _start_key(new: Tournament, key: str) -> str | None:
    """Back brings the form again with its old key, so the digest covers what was asked for."""
    plan = (new.name, new.kind, new.rules, new.names, new.planned_rounds, new.table_size, new.sides)
    return tokens.digest(repr((new.organiser, key, plan))) if key else None


def _ticked(group: Group, fields: Fields) -> list[Members]:
    codes = fields.filled("came")
    return [(member.name,) for member in RollCall(group).ticked(codes)] if codes else []


def _read_name(fields: Fields) -> str | None:
    name = names.tidy(fields.text("name"))
    if names.is_longer(name, MAX_NAME):
        raise Refusal("A name has at most %(most)s characters. Shorten it.", "name", most=MAX_NAME)
    names.refuse_stacked_accents(name, "name")
    return name or None


def _read_sides(scorer: AnyScorer, rules: Json, entered: Sequence[Members], fields: Fields) -> int:
    """`sides` is a switch, or else the number of teams at a table."""
    asked = fields.flag("sides") or (fields.number("sides") or 0) > 1
    if scorer.team_size:
        return scorer.seats[0] if asked or all(len(each) == 1 for each in entered) else 0
    if not asked:
        return 0
    if not scorer.takes_teams:
        raise Refusal(
            "%(game)s has no teams, so there are no partners to draw.",
            "sides",
            game=scorer.title_of(scorer.load_rules(rules)),
        )
    usual = scorer.usual_teams(scorer.load_rules(rules))
    sides = max(2, usual if fields.flag("sides") else fields.number("sides") or 0)
    teams.check_table_size(scorer, sides)
    return sides


def _read_table_size(tournament: Tournament, fields: Fields) -> int:
    scorer, sides = tournament.scorer, tournament.sides
    if sides:
        allowed = [sides * size for size in teams.sizes(scorer) if size > 1]
    else:
        allowed = [size for size in TABLE_SIZES if size in scorer.seats]
    if not fields.text("table_size"):
        if sides or any(len(members) > 1 for members in tournament.entrants):
            return allowed[0]
        return min(allowed, key=lambda size: abs(size - _USUAL_TABLE))
    if (size := fields.number("table_size")) is not None and size in allowed:
        return size
    raise Refusal(
        "For this game and these entrants, pick one of these sizes of table: %(sizes)s.",
        "table_size",
        sizes=", ".join(map(str, allowed)),
    )
