"""Entries: the dialog, its calculation, and writing."""

from dataclasses import replace

from flask import Blueprint
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from yams.games.engine import moves, own_moves
from yams.games.engine.fields import Fields, whole_number
from yams.games.engine.rounds import RoundGame
from yams.games.engine.rounds.parts import is_part
from yams.games.engine.sheet import AnySheet
from yams.models import Game
from yams.phrases import Gone, Refusal
from yams.play import playing
from yams.play.views import parts
from yams.play.views.writes import play
from yams.roles import Role
from yams.web.fragments import dialog, fragment, render_game
from yams.web.incoming.devices import device
from yams.web.incoming.forms import form, query

blueprint = Blueprint("entries", __name__, url_prefix="/g/<token:game_id>")


def _game_to_write_in(game_id: str) -> Game:
    game = Game.find(game_id)
    if not game.role_of(device()).writes:
        game.require_pen(device())
    return game


def _calculated(sheet: AnySheet, fields: Fields) -> tuple[object, Refusal | None]:
    """What this form would write, or why it would not."""
    try:
        entry = sheet.entry_from(moves.write_in_any_turn(sheet, fields))
    except Refusal as problem:
        return None, problem
    return sheet.scorer.calculation(sheet, entry), None


def _render(
    game: Game, sheet: AnySheet, fields: Fields, refusal: Refusal | None = None, kit: bool = False
) -> str:
    draft = sheet.scorer.dialog(sheet, fields)
    calculation, problem = _calculated(sheet, draft.fields)
    context = {"sheet": sheet, "draft": draft, "calculation": calculation, "problem": problem}
    return render_game(
        f"{sheet.scorer.templates}/dialog.html",
        game,
        fields=draft.fields,
        refusal=refusal,
        kit=kit,
        **context,
    )


def _dialog(game: Game, fields: Fields, refusal: Refusal | None = None) -> str:
    sheet = game.load_sheet()
    if game.everyone and is_part(sheet, fields):
        return parts.dialog(game, fields, refusal)
    if game.role_of(device()) is Role.PLAYER:
        own_moves.check_dialog(sheet, fields, game.seats_of(device()))
    return _render(game, sheet, fields, refusal)


@blueprint.get("/entries/new")
def new(game_id: str) -> str:
    game = _game_to_write_in(game_id)
    return fragment(_dialog(game, query()), game)


@blueprint.get("/dialogs")
def kit(game_id: str) -> str:
    """The dialogs that the page keeps, to open them with no request."""
    game = _game_to_write_in(game_id)
    # A finished game can be reopened with no network, so the kit is that of a game in play.
    in_play = replace(game.load_sheet(), ended=False, overtime=True)
    sheet, queries = in_play.scorer.kit(in_play)
    dialogs = [(fields, Markup(_render(game, sheet, fields, kit=True))) for fields in queries]
    context = {"sheet": in_play, "dialogs": dialogs, "owner": game.is_owner(device())}
    return render_game("entries/kit.html", game, **context)


@blueprint.post("/entries/preview")
def preview(game_id: str) -> ResponseReturnValue:
    game, fields = Game.find(game_id), form()
    playing.allowed(game, moves.write, fields, device())
    sheet = game.load_sheet()
    calculation, problem = _calculated(sheet, fields)
    # A form that is still being typed is no error.
    if problem and not fields.flag("draft"):
        raise problem
    draft = sheet.scorer.dialog(sheet, fields)
    context = {"draft": draft, "calculation": calculation, "problem": problem}
    return fragment(render_game(f"{sheet.scorer.templates}/preview.html", game, **context), game)


@blueprint.post("/entries")
def write(game_id: str) -> ResponseReturnValue:
    return play(game_id, moves.write, _dialog)


@blueprint.post("/entries/erase")
def erase(game_id: str) -> ResponseReturnValue:
    return play(game_id, moves.erase)


@blueprint.get("/entries/<number>")
def show(game_id: str, number: str) -> str:
    """An entry's calculation, for any viewer. Entries count from 1."""
    game = Game.find(game_id)
    sheet, position = game.load_sheet(), whole_number(number)
    if not (entry := sheet.entry_at(position)):
        raise Gone("That line is no longer on the sheet.")
    calculation = sheet.scorer.calculation(sheet, entry)
    context = {"entry": entry, "position": position, "calculation": calculation}
    return dialog("entries/show.html", game, **context)


@blueprint.get("/rounds")
def earlier(game_id: str) -> str:
    """The rounds that the board leaves out."""
    game = Game.find(game_id)
    if not isinstance(game.load_sheet().scorer, RoundGame):
        raise Gone("This game is all on one sheet: it has no earlier rounds.")
    return dialog("rounds/earlier.html", game)
