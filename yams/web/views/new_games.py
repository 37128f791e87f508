"""Starting a game: a new one, the next one, or a copy."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from yams.games.fields import Fields
from yams.phrases import Gone, Refusal
from yams.store import Game, Group, starting, transaction
from yams.store.starting import Setup
from yams.web.incoming import rates
from yams.web.incoming.devices import register_device
from yams.web.incoming.forms import form, query
from yams.web.rendering import language, rules_form, setup_form
from yams.web.replies.fragments import dialog, to_game

blueprint = Blueprint("new_games", __name__)


@blueprint.post("/games")
def create() -> ResponseReturnValue:
    fields = form()
    group_id = fields.text("group")
    try:
        with transaction():
            group = Group.find(group_id, lock=True) if group_id else None
            setup = setup_form.read_setup(fields)
            rates.count_new_game()
            game = starting.start(setup, group, register_device(), language.current())
            game.set_zone(fields.text("zone"))
    except Refusal as refusal:
        if group := Group.lookup(group_id):
            return setup_form.group_page(group, None, fields, refusal), refusal.status
        return setup_form.home_page(fields, refusal), refusal.status
    return to_game(game)


@blueprint.get("/games/rules")
def rules() -> str:
    """The rules part of the form, once another game or preset is picked or a rule is typed."""
    fields = rules_form.for_picked_game(query(), Group.lookup(query().text("regulars")))
    scorer = rules_form.scorer_in(fields)
    shown = rules_form.context(scorer, fields)
    return render_template("games/rules_line.html", scorer=scorer, refusal=None, **shown)


@blueprint.get("/group/<token:group_id>/new")
def in_group(group_id: str) -> str:
    group = Group.find(group_id)
    latest = starting.latest_game(group)
    # As that game's next, so that two people pressing at once get one game.
    previous = latest if latest and latest.over and not latest.next_id else None
    return setup_form.group_page(group, previous, Fields({}))


@blueprint.get("/g/<token:game_id>/next")
def next_form(game_id: str) -> ResponseReturnValue:
    previous = Game.find(game_id)
    if started := Game.lookup(previous.next_id):
        return to_game(started)
    return setup_form.group_page(previous.group, previous, Fields({}))


@blueprint.post("/g/<token:game_id>/next")
def start_next(game_id: str) -> ResponseReturnValue:
    fields = form()
    try:
        with transaction():
            previous = Game.find(game_id, lock=True)
            if not (game := Game.lookup(previous.next_id)):
                changed = fields.has("name")
                setup = setup_form.read_setup(fields) if changed else Setup.like(previous)
                rates.count_new_game()
                game = starting.follow(previous, setup, register_device(), language.current())
                game.set_zone(fields.text("zone"), previous)
    except Refusal as refusal:
        if isinstance(refusal, Gone) or not fields.has("name"):
            raise
        return setup_form.group_page(previous.group, previous, fields, refusal), refusal.status
    return to_game(game)


@blueprint.get("/g/<token:game_id>/copy")
def offer_copy(game_id: str) -> str:
    return dialog("games/copy.html", Game.find(game_id))


@blueprint.post("/g/<token:game_id>/copy")
def copy(game_id: str) -> ResponseReturnValue:
    with transaction():
        original = Game.find(game_id, lock=True)
        # Two people pressing at once get one copy.
        if not (game := Game.lookup(original.copy_id if original.carried_on else None)):
            rates.count_new_game()
            game = starting.copy(original, register_device())
    return to_game(game)
