"""Games that nobody closed. One that ends at will is ended, so that it leaves its result."""

from sqlalchemy import select

from yams.games.sheet import Change
from yams.store import playing, recording, signposts, tokens
from yams.store.database import db
from yams.store.game import Game


def close(game: Game) -> None:
    """Call this once for an idle, unfinished game of a locked group. It extends no life."""
    game.abandoned = True
    if game.used and _ends_at_will(game) and _stands_for_its_copies(game):
        playing.append(game, Change("end", {}), tokens.new())
        recording.update_result(game, game.written_at or game.played_at)
        if not game.expired:
            signposts.refresh(game)


def _ends_at_will(game: Game) -> bool:
    """After Play on, only the scorekeeper ends a game, whatever its rules."""
    sheet = game.load_sheet()
    return bool(sheet.ranked) and (sheet.overtime or sheet.scorer.ends_at_will(sheet.rules))


def _stands_for_its_copies(game: Game) -> bool:
    if any(result.counted for result in recording.of_lineage(game.lineage)):
        return False
    query = select(Game).filter_by(group_id=game.group_id, lineage=game.lineage)
    sheets = db.session.scalars(query).all()
    # A full copy that outlives this sheet may yet be played on, and leaves the result in its turn.
    heir = any(
        each.original_id == game.id and each.copied_length == game.length and not each.idle
        for each in sheets
    )
    return signposts.main_sheet(sheets) is game and not (heir and game.expired)
