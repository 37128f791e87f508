"""Blank sheets to print, for a table with no phone."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from yams import names
from yams.games.engine import teams
from yams.games.engine.fields import Fields
from yams.games.engine.protocol import AnyScorer
from yams.games.engine.teams import check_table_size
from yams.models import Game
from yams.phrases import Refusal, phrase
from yams.play.setup import Setup
from yams.play.views import rules_form, setup_form
from yams.web.incoming.forms import query

blueprint = Blueprint("blank_sheets", __name__)

USUAL_PLAYERS = 6


@blueprint.get("/print")
def show() -> ResponseReturnValue:
    try:
        return _sheet(query())
    except Refusal as refusal:
        return setup_form.blank_sheet_page(query(), refusal), refusal.status


@blueprint.get("/print/options")
def options() -> str:
    return setup_form.blank_sheet_page(query())


@blueprint.get("/g/<token:game_id>/print")
def of_game(game_id: str) -> str:
    return _sheet(setup_form.fields_of(Setup.like(Game.find(game_id))))


def _sheet(fields: Fields) -> str:
    fields = rules_form.settled(fields, rules_form.regulars_in(fields))
    scorer = rules_form.scorer_in(fields)
    rules = scorer.load_rules(scorer.read_rules(fields))
    seats = teams.read_seats(scorer, fields.plus(name=names.spread(fields.all("name"))))
    named = [teams.name_of(members) for members in seats]
    count = _read_count(scorer, fields, len(named))
    return render_template(
        f"{scorer.for_rules(rules).templates}/blank.html",
        scorer=scorer,
        rules=rules,
        players=named + [""] * (count - len(named)),
        choices=scorer.rule_fields(rules)
        .plus(game=scorer.kind, players=fields.number("players"))
        .over(teams.fields_of(seats)),
    )


def _read_count(scorer: AnyScorer, fields: Fields, named: int) -> int:
    """How many players the sheet has room for."""
    fewest, most = max(named, scorer.seats[0]), scorer.seats[-1]
    check_table_size(scorer, fewest)
    if not fields.text("players"):
        return fewest if named else min(USUAL_PLAYERS, most)
    count = fields.number("players")
    if count is None or not fewest <= count <= most:
        raise Refusal(
            "%(rule)s: type a whole number from %(low)s to %(high)s.",
            "players",
            rule=phrase("Number of players"),
            low=fewest,
            high=most,
        )
    return count
