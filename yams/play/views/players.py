"""The players of a game: who they are, who comes and goes, and in what order."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from yams.games.engine import actions, moves, teams
from yams.games.engine.fields import Fields
from yams.games.engine.moves import Move
from yams.games.engine.rounds import scores
from yams.games.engine.seats import read_player
from yams.games.engine.sheet import AnySheet
from yams.groups.twins import refuse_merged
from yams.models import Game
from yams.phrases import Refusal
from yams.play.views.writes import play
from yams.web.fragments import fragment, render_game
from yams.web.incoming.devices import device

blueprint = Blueprint("players", __name__, url_prefix="/g/<token:game_id>")


def _largest_team(sheet: AnySheet) -> int:
    return max(len(player.members) for player in sheet.players)


def _name_fields(count: int) -> list[str]:
    return [teams.member_field(n) for n in range(min(count, teams.MAX_MEMBERS))]


def _all(game: Game, fields: Fields, refusal: Refusal | None = None) -> str:
    sheet = game.load_sheet()
    # A refused form keeps its order. Anyone who has joined since it was opened comes after.
    position = {seat: n for n, seat in enumerate(fields.numbers("seat"))}
    listed = sorted(sheet.lineup, key=lambda player: position.get(player.seat, len(position)))
    context = {
        "listed": listed,
        "name_fields": _name_fields(_largest_team(sheet)),
        "proposed": scores.proposed_start(sheet),
    }
    return render_game("players/index.html", game, fields=fields, refusal=refusal, **context)


def _one(game: Game, fields: Fields, refusal: Refusal | None = None) -> str:
    sheet = game.load_sheet()
    player = read_player(sheet, fields, "seat")
    outlook = None if sheet.over or player.left else sheet.scorer.outlook(sheet, player.seat)
    own = (credit for credit in sheet.credits if credit.seat == player.seat)
    return render_game(
        "players/show.html",
        game,
        player=player,
        outlook=outlook,
        name_fields=_name_fields(
            sheet.scorer.team_size or len(player.members) + (_largest_team(sheet) > 1)
        ),
        returns=[(credit, scores.resumed_from(sheet, credit)) for credit in own],
        proposed=scores.proposed_start(sheet, player),
        sent_to=request.endpoint,
        fields=fields,
        refusal=refusal,
    )


def _each_member_once(game_id: str, move: Move) -> Move:
    """A move that seats someone. A sheet knows its names, and only its group knows the merges."""

    def checked(sheet: AnySheet, fields: Fields) -> actions.Action:
        change = move(sheet, fields)
        if isinstance(change, actions.Join | actions.Rename | actions.Return):
            after = sheet.after(change)
            seated = after.players[-1 if isinstance(change, actions.Join) else change.seat]
            people = {name: teams.member_field(n) for n, name in enumerate(seated.members)}
            others = teams.everyone(p.members for p in after.lineup if p.seat != seated.seat)
            refuse_merged(Game.find(game_id).group, people, others)
        return change

    return checked


@blueprint.get("/players")
def index(game_id: str) -> str:
    game = Game.find(game_id)
    game.require_pen(device())
    return fragment(_all(game, Fields({})), game)


@blueprint.post("/players")
def join(game_id: str) -> ResponseReturnValue:
    return play(game_id, _each_member_once(game_id, moves.join), _all)


@blueprint.post("/order")
def reorder(game_id: str) -> ResponseReturnValue:
    return play(game_id, moves.reorder, _all)


@blueprint.get("/players/<seat>")
def show(game_id: str, seat: str) -> str:
    game = Game.find(game_id)
    return fragment(_one(game, Fields.of(seat=seat)), game)


@blueprint.post("/players/<seat>")
def rename(game_id: str, seat: str) -> ResponseReturnValue:
    return play(game_id, _each_member_once(game_id, moves.rename), _one, seat=seat)


@blueprint.post("/players/<seat>/leave")
def leave(game_id: str, seat: str) -> ResponseReturnValue:
    return play(game_id, moves.leave, _one, seat=seat)


@blueprint.post("/players/<seat>/return")
def come_back(game_id: str, seat: str) -> ResponseReturnValue:
    return play(game_id, _each_member_once(game_id, moves.come_back), _one, seat=seat)


@blueprint.post("/players/<seat>/remove")
def remove(game_id: str, seat: str) -> ResponseReturnValue:
    return play(game_id, moves.remove, _one, seat=seat)


@blueprint.post("/players/<seat>/start")
def correct_start(game_id: str, seat: str) -> ResponseReturnValue:
    return play(game_id, moves.correct_start, _one, seat=seat)
