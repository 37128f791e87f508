"""Keeps a game's result and its colours in step with its sheet."""

from itertools import chain

from sqlalchemy import update

from yams.games.engine import teams
from yams.models import days, history, tokens
from yams.models.database import db
from yams.models.game import Game
from yams.models.result import Result
from yams.models.tournament import Match
from yams.phrases import Gone


def update_result(game: Game, finished_at: float) -> None:
    """Saves the result of a finished game, or sets it aside while the game has none."""
    if not game.result_id:
        return
    sheet, result = game.load_sheet(), db.session.get(Result, game.result_id)
    if sheet.over and sheet.ranked:
        # Mending a game does not move it in the history. Playing more of it does.
        if not result or (result.reopened and len(sheet.entries) > result.entries):
            day = days.day_played(game.created_at, finished_at, game.zone)
            result = result or _blank_result(game)
            result.finished_at, result.day = finished_at, result.day if result.day_mended else day
        result.record(sheet)
        db.session.add(result)
        if game.tournament_id:
            its_match = update(Match).filter_by(game_id=game.id)
            db.session.execute(its_match.values(renamed=game.load_renamed()))
    elif result:
        result.reopened = True


def update_colours(game: Game) -> None:
    """Call this when a sheet's names change. A corrected name keeps the colour of its mistake."""
    seats = [player.members for player in game.load_sheet().players]
    group, people = game.group, teams.everyone(seats)
    for colour, members in zip(game.colours, seats, strict=False):
        group.pass_colour(colour, members[0], chain(people, history.stored_names(group)))
    group.give_colours(people)
    game.colours = group.colours_at(seats)


def _blank_result(game: Game) -> Result:
    return Result(
        id=game.result_id,
        group_id=game.group_id,
        kind=game.kind,
        language=game.language,
        started_at=game.created_at,
    )


def find(group_id: str, result_id: str) -> Result:
    result = Result.lookup(result_id) if tokens.well_formed(result_id) else None
    if not result or result.group_id != group_id:
        raise Gone("This result is no longer in the group’s history.")
    return result
