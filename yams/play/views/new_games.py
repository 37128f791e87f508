"""Starting a game: a new one, or the next one. A crowd is sent on to a club's draw."""

from urllib.parse import urlencode

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from yams.games.engine.fields import Fields
from yams.groups.standings import Skills, skills_in
from yams.models import Game, Group, days, tokens, transaction
from yams.phrases import Gone, NotYours, Refusal, Stale
from yams.play import starting
from yams.play.setup import Setup, balances_teams, draws_teams
from yams.play.views import rules_form, setup_form
from yams.tournaments import evening
from yams.web.fragments import to_game
from yams.web.incoming import passphrase, rates
from yams.web.incoming.devices import device, register_device
from yams.web.incoming.forms import form, query
from yams.web.incoming.members import own_group
from yams.web.rendering import language

blueprint = Blueprint("new_games", __name__)


@blueprint.post("/games")
def create() -> ResponseReturnValue:
    fields = _in_own_group(form())
    group_id = fields.text("group")
    # With the device, so that nobody is led to another's game by sending the same key.
    key = tokens.digest(f"{device()} {fields.text('key')}") if fields.text("key") else None
    try:
        # This comes before the lock, since it may add up the whole history.
        skills = skills_in(own_group(group_id)) if group_id and balances_teams(fields) else None
        with transaction():
            group = own_group(group_id, lock=True) if group_id else None
            setup = setup_form.read_setup(fields, None, skills)
            if group and key and (started := starting.started_by(key, setup, group)):
                return to_game(started)
            passphrase.require()
            rates.count_new_game()
            game = starting.start(setup, group, register_device(), language.current())
            game.start_key = key
            starting.set_zone(game, fields.text("zone"))
    except Refusal as refusal:
        return _refused(fields, refusal)
    return to_game(game)


@blueprint.post("/tables")
def at_several_tables() -> ResponseReturnValue:
    """Takes a form with too many names for one game to a club's draw, in a new group if need be."""
    fields = _in_own_group(form())
    scorer, group_id = rules_form.scorer_in(fields), fields.text("group")
    try:
        rules = scorer.rule_fields(scorer.load_rules(scorer.read_rules(fields)))
        with transaction():
            group = own_group(group_id) if group_id else _new_group(fields)
    except Refusal as refusal:
        return _refused(fields, refusal)
    typed = "\n".join(fields.filled("name"))
    asked = rules.plus(game=scorer.kind, newcomers=typed, after=evening.draws_so_far(group))
    url = url_for("club_draws.new", group_id=group.id)
    return redirect(f"{url}?{urlencode(asked.values, doseq=True)}", 303)


def _in_own_group(fields: Fields) -> Fields:
    """Call this before the group is locked, since it may add up the whole history."""
    group = Group.lookup(fields.text("group"))
    return rules_form.settled(fields, group if group and group.admits(device()) else None)


def _new_group(fields: Fields) -> Group:
    passphrase.require()
    rates.count_new_game()
    group = starting.new_group(register_device())
    group.zone = days.known_zone(fields.text("zone"))
    return group


def _refused(fields: Fields, refusal: Refusal) -> ResponseReturnValue:
    if isinstance(refusal, NotYours):
        raise refusal
    if group := Group.lookup(fields.text("group")):
        group.require_member(device())  # the rules may have been refused before this was asked
        return setup_form.group_page(group, None, fields, refusal), refusal.status
    return setup_form.home_page(fields, refusal), refusal.status


@blueprint.route("/games/rules", methods=["GET", "POST"])
def rules() -> str:
    """The rules part of the form, once another game or preset is picked or a rule is typed.

    It changes nothing. The form is posted where it may hold more categories than an address can.
    """
    sent = form().over(query())
    group, previous = rules_form.regulars_in(sent), Game.lookup(sent.text("previous"))
    fields = rules_form.settled(sent, group)
    scorer = rules_form.scorer_in(fields)
    return render_template(
        "games/rules_line.html",
        scorer=scorer,
        picked=sent.text("game") or scorer.kind,
        group=group,
        previous=previous,
        refusal=None,
        can_balance=setup_form.can_balance(group, scorer, fields),
        **rules_form.context(scorer, fields),
    )


@blueprint.get("/group/<token:group_id>/new")
def in_group(group_id: str) -> str:
    group = own_group(group_id)
    latest = starting.latest_game(group)
    # As that game's next, so that two people pressing at once get one game.
    previous = latest if latest and latest.over else None
    return setup_form.group_page(group, previous, query(), any_table=True)


@blueprint.get("/g/<token:game_id>/next")
def next_form(game_id: str) -> ResponseReturnValue:
    previous = Game.find(game_id)
    previous.require_welcome(device())
    if started := starting.next_game(previous):
        return to_game(started)
    return setup_form.group_page(previous.group, previous, query())


@blueprint.post("/g/<token:game_id>/next")
def start_next(game_id: str) -> ResponseReturnValue:
    fields, previous = form(), Game.find(game_id)
    previous.require_welcome(device())
    # These come before the lock, since they may add up the whole history.
    Setup.like(previous)
    skills = skills_in(previous.group) if balances_teams(fields) else None
    if fields.has("name"):
        fields = rules_form.settled(fields, previous.group)
    try:
        with transaction():
            previous = Game.find(game_id, lock=True)
            previous.require_welcome(device())
            if draws_teams(fields) and not fields.has("name"):
                fields = fields.over(setup_form.fields_of(Setup.like(previous)))
            game = _next_game(previous, fields, skills)
    except Refusal as refusal:
        if isinstance(refusal, Gone | NotYours) or not fields.has("name"):
            raise
        rival = starting.next_game(previous)
        warned = rival and (isinstance(refusal, Stale) or fields.text("instead") == rival.id)
        page = setup_form.group_page(
            previous.group,
            previous,
            fields,
            refusal,
            rival=rival if warned else None,
            any_table=fields.flag("any_table"),
        )
        return page, refusal.status
    return to_game(game)


def _next_game(previous: Game, fields: Fields, skills: Skills | None) -> Game:
    """People who ask for the same game get one. Anyone who asks for another is told first."""
    started = starting.next_game(previous)
    setup = setup_form.read_setup(fields, previous, skills) if fields.has("name") else None
    if started and (not setup or setup.asks_for(started)):
        return started
    setup = setup or Setup.like(previous)
    # The group's page offers its form to every table of a club.
    other_table = fields.flag("any_table") and not (
        starting.same_table(setup, previous)
        and (not started or starting.same_table(setup, started))
    )
    if started and not other_table and fields.text("instead") != started.id:
        raise Stale(
            "Someone has already started the next game, with other choices. Join theirs, or "
            "start yours anyway.",
            "instead",
        )
    if other_table:  # a game's link only lets a guest start the next game of its own table
        previous.group.require_member(device())
    passphrase.require()
    rates.count_new_game()
    if other_table:
        game = starting.start(setup, previous.group, register_device(), language.current())
    else:
        game = starting.follow(previous, setup, register_device(), language.current())
    starting.set_zone(game, fields.text("zone"), previous)
    return game
