"""The result of a game: under its board, and alone behind a link of its own."""

from flask import Blueprint, Response, render_template

from yams.groups.standings import moves_to_show, roster_of, standings_of
from yams.models import Game, Group, Result, db, seasons
from yams.models.result import Line
from yams.phrases import Gone
from yams.web.fragments import dialog, render_game
from yams.web.incoming import rates
from yams.web.rendering import language
from yams.web.rendering.chart import chart

blueprint = Blueprint("results", __name__)


@blueprint.get("/g/<token:game_id>/aftermath")
def summary(game_id: str) -> str:
    """The chart, ratings and standings. They stay out of the board, which every entry sends."""
    game = Game.find(game_id)
    season, result = seasons.current(game.group), game.load_result()
    return render_game(
        "results/summary.html",
        game,
        chart=chart(game.load_sheet(), game.load_colours()),
        result=result,
        moves=moves_to_show(game.group, result) if result else {},
        season=season,
        period=seasons.period_of(season),
        standings=standings_of(game.group, seasons.period_of(season)).overall,
    )


@blueprint.get("/g/<token:game_id>/share")
def share(game_id: str) -> str:
    game = Game.find(game_id)
    return dialog("results/share.html", game, result=game.load_result())


def _find(result_id: str) -> Result:
    result = Result.lookup(result_id)
    if not result or not Group.lookup(result.group_id):
        raise Gone("This result is not here: its game was reopened, or its history was deleted.")
    language.fall_back_to(result.language)
    return result


def _lines(result: Result) -> list[Line]:
    """Members who were merged are spelt as in their group."""
    group = Group.find(result.group_id)
    return roster_of(group).respelt(result.lines) if group.aliases else result.lines


@blueprint.get("/r/<token:result_id>")
def show(result_id: str) -> str:
    """It shows no rating, which would tell anyone with the link about the group's other games."""
    result = _find(result_id)
    lines = _lines(result)
    colours = Group.find(result.group_id).colours_at(line.members for line in lines)
    return render_template("results/show.html", result=result, lines=lines, colours=colours)


@blueprint.get("/r/<token:result_id>/picture.png")
def picture(result_id: str) -> Response:
    from yams.web import pictures  # imported late: Pillow slows the start

    result = _find(result_id)
    rates.count_picture()
    lines = _lines(result)
    colours = Group.find(result.group_id).colours_at(line.members for line in lines)
    db.session.close()  # drawing may wait for the system's fonts
    return Response(pictures.podium(result, lines, colours), mimetype="image/png")
