"""Breaking a tie from the history. While a game has its sheet, its log says who won."""

from collections.abc import Collection

from sqlalchemy import select

from yams.games.engine import moves
from yams.games.engine.fields import Fields
from yams.games.engine.teams import Members
from yams.models import Game, Result, db, tokens
from yams.models.result import places_in, with_tie_won_by
from yams.phrases import Refusal
from yams.play import playing


def break_tie(result: Result, names: Collection[str]) -> None:
    """Each name is on a winning seat. With none, the win is shared. The group must be locked."""
    tied = [line.members for line in result.tied]
    if not set(names) <= {name for members in tied for name in members}:
        raise Refusal("That player is not in a tie for the win. Check the result.", "tie")
    won = [members for members in tied if not names or not set(names).isdisjoint(members)]
    if not won or won == [line.members for line in result.winners]:
        return
    its_sheet = select(Game.id).filter_by(group_id=result.group_id, result_id=result.id)
    if game := Game.lookup(db.session.scalar(its_sheet), lock=True):
        _name_winners(game, won)
    else:
        result.ranking = places_in(with_tie_won_by(result.lines, won))


def _name_winners(game: Game, won: list[Members]) -> None:
    if game.full:
        raise game.limit_refusal
    sheet = game.load_sheet()
    seats = [player.seat for player in sheet.ranked if player.members in won]
    playing.commit(game, moves.name_winners(sheet, Fields.of(seat=seats)), tokens.new())
