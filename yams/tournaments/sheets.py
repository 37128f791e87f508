"""The sheets of a tournament's tables. To change one, the group must be locked."""

from collections.abc import Collection, Sequence

from sqlalchemy import ColumnElement, delete, select
from sqlalchemy.orm import selectinload

from yams.access import pen
from yams.games.engine import actions
from yams.groups import deletion
from yams.models import links, tokens
from yams.models.database import db
from yams.models.game import Game
from yams.models.grants import Right
from yams.models.result import Result
from yams.models.tournament import Match, Tournament


def of_matches(tournament: Tournament, matches: Sequence[Match]) -> dict[str | None, Game]:
    """By id. One that has expired is here until it is purged."""
    query = select(Game).where(_its(tournament), Game.id.in_([each.game_id for each in matches]))
    return {game.id: game for game in db.session.scalars(query.options(selectinload(Game.grants)))}


def _its(tournament: Tournament) -> ColumnElement[bool]:
    return (Game.tournament_id == tournament.id) & (Game.group_id == tournament.group_id)


def is_blank(game: Game) -> bool:
    """A player's own part of the first round counts as an entry."""
    if not game.length:
        return True
    sheet = game.load_sheet()
    return not (sheet.entries or sheet.pending.parts)


def set_aside(games: Collection[Game]) -> None:
    """These sheets no longer give their tables' results.

    A blank one is closed, so that its link still answers and nobody starts to write on it.
    """
    blank = [game for game in games if is_blank(game)]
    links.cancel(links.Kind.PEN, links.Link.game_id.in_([game.id for game in blank]))
    waiting = Result.id.in_([game.result_id for game in games]) & Result.reopened
    db.session.execute(delete(Result).where(waiting))
    with db.session.no_autoflush:  # so that a whole round is a few statements
        for game in blank:
            game.grant(Right.SEAT, {})
            pen.hand_to(game, game.creator)
            if not (game.over or game.full):
                game.append(actions.End(), tokens.new())
        for game in games:
            game.result_id = None
            game.redraw()


def redraw_finished(tournament: Tournament) -> None:
    """Those of the present round, whose boards say whether the next round is drawn."""
    for game in of_matches(tournament, tournament.matches_of(tournament.round)).values():
        if game.over:
            game.redraw()


def delete_set_aside(tournament: Tournament) -> None:
    """Those that were closed blank have no use once their round is past."""
    _delete_blank(_its(tournament) & Game.result_id.is_(None) & Game.over)


def delete_blank(tournament: Tournament) -> None:
    _delete_blank(_its(tournament))


def _delete_blank(which: ColumnElement[bool]) -> None:
    unwritten = db.session.scalars(select(Game).where(which, Game.written_at.is_(None))).all()
    blank = [game for game in unwritten if is_blank(game)]
    deletion.delete_games(blank)
    for game in blank:
        db.session.expunge(game)
