"""Entries: the dialog, its calculation, and writing."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from yams.games import moves
from yams.games.fields import Fields, whole_number
from yams.phrases import Gone, Refusal
from yams.store import Game
from yams.web.devices import device
from yams.web.replies import draw, form, fragment, play, query

blueprint = Blueprint("entries", __name__, url_prefix="/g/<token:game_id>/entries")


def _kept(game_id: str) -> Game:
    game = Game.find(game_id)
    game.require_pen(device())
    return game


def _calculated(game: Game, fields: Fields) -> tuple[object, Refusal | None]:
    """What this form would write, or why it would not."""
    sheet = game.sheet
    try:
        # A preview writes nothing, so it needs no leave to be out of turn.
        entry = sheet.entry_from(moves.write(sheet, fields.plus(anyway=1)))
    except Refusal as problem:
        return None, problem
    return sheet.scorer.calculation(sheet, entry), None


def _dialog(game: Game, fields: Fields, refusal: Refusal | None = None) -> str:
    draft = game.sheet.scorer.dialog(game.sheet, fields)
    calculation, problem = _calculated(game, draft.fields)
    context = {"draft": draft, "calculation": calculation, "problem": problem}
    return draw(f"{game.kind}/dialog.html", game, fields=draft.fields, refusal=refusal, **context)


@blueprint.get("/new")
def new(game_id: str) -> str:
    game = _kept(game_id)
    return fragment(_dialog(game, query()), game)


@blueprint.get("/ahead")
def ahead(game_id: str) -> str:
    """The dialogs that may be opened next, so that they open at once, even off line."""
    game = _kept(game_id)
    wanted = [] if game.over else game.sheet.scorer.next_dialogs(game.sheet)
    dialogs = [(fields, Markup(_dialog(game, fields))) for fields in wanted]
    return render_template("entries/ahead.html", game=game, dialogs=dialogs)


@blueprint.post("/preview")
def preview(game_id: str) -> ResponseReturnValue:
    game, fields = _kept(game_id), form()
    calculation, problem = _calculated(game, fields)
    # A form that is still being typed is no error.
    if problem and not fields.flag("draft"):
        raise problem
    draft = game.sheet.scorer.dialog(game.sheet, fields)
    context = {"draft": draft, "calculation": calculation, "problem": problem}
    return fragment(draw(f"{game.kind}/preview.html", game, **context), game)


@blueprint.post("")
def write(game_id: str) -> ResponseReturnValue:
    return play(game_id, moves.write, _dialog)


@blueprint.post("/erase")
def erase(game_id: str) -> ResponseReturnValue:
    return play(game_id, moves.erase)


@blueprint.get("/<number>")
def show(game_id: str, number: str) -> str:
    """An entry's calculation, for any viewer. Entries count from 1."""
    game = Game.find(game_id)
    sheet, position = game.sheet, whole_number(number)
    if not (entry := sheet.entry_at(position)):
        raise Gone("That line is no longer on the sheet.")
    calculation = sheet.scorer.calculation(sheet, entry)
    context = {"entry": entry, "position": position, "calculation": calculation}
    return fragment(draw("entries/show.html", game, **context), game)
