"""Entries: the dialog, its calculation, and writing."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from yams.games import moves
from yams.games.fields import Fields, whole_number
from yams.phrases import Gone, Refusal
from yams.store import Game
from yams.web.incoming.devices import device
from yams.web.incoming.forms import form, query
from yams.web.play.writes import play
from yams.web.replies.fragments import fragment, render_game

blueprint = Blueprint("entries", __name__, url_prefix="/g/<token:game_id>/entries")


def _game_with_pen(game_id: str) -> Game:
    game = Game.find(game_id)
    game.require_pen(device())
    return game


def _calculated(game: Game, fields: Fields) -> tuple[object, Refusal | None]:
    """What this form would write, or why it would not."""
    sheet = game.load_sheet()
    try:
        entry = sheet.entry_from(moves.write_in_any_turn(sheet, fields))
    except Refusal as problem:
        return None, problem
    return sheet.scorer.calculation(sheet, entry), None


def _dialog(game: Game, fields: Fields, refusal: Refusal | None = None) -> str:
    sheet = game.load_sheet()
    draft = sheet.scorer.dialog(sheet, fields)
    calculation, problem = _calculated(game, draft.fields)
    context = {"draft": draft, "calculation": calculation, "problem": problem}
    return render_game(
        f"{game.kind}/dialog.html", game, fields=draft.fields, refusal=refusal, **context
    )


@blueprint.get("/new")
def new(game_id: str) -> str:
    game = _game_with_pen(game_id)
    return fragment(_dialog(game, query()), game)


@blueprint.get("/ahead")
def ahead(game_id: str) -> str:
    """The dialogs that may be opened next, so that they open at once, even off line."""
    game = _game_with_pen(game_id)
    sheet = game.load_sheet()
    wanted = [] if game.over else sheet.scorer.next_dialogs(sheet)
    dialogs = [(fields, Markup(_dialog(game, fields))) for fields in wanted]
    return render_template("entries/ahead.html", game=game, dialogs=dialogs)


@blueprint.post("/preview")
def preview(game_id: str) -> ResponseReturnValue:
    game, fields = _game_with_pen(game_id), form()
    calculation, problem = _calculated(game, fields)
    # A form that is still being typed is no error.
    if problem and not fields.flag("draft"):
        raise problem
    sheet = game.load_sheet()
    draft = sheet.scorer.dialog(sheet, fields)
    context = {"draft": draft, "calculation": calculation, "problem": problem}
    return fragment(render_game(f"{game.kind}/preview.html", game, **context), game)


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
    sheet, position = game.load_sheet(), whole_number(number)
    if not (entry := sheet.entry_at(position)):
        raise Gone("That line is no longer on the sheet.")
    calculation = sheet.scorer.calculation(sheet, entry)
    context = {"entry": entry, "position": position, "calculation": calculation}
    return fragment(render_game("entries/show.html", game, **context), game)
