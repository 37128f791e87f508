"""Games that nobody closed. One that ends at will is ended, so that it leaves its result."""

from yams.games.engine.actions import End
from yams.models import recording, tokens
from yams.models.game import Game


def close(game: Game) -> None:
    """Call this once for an idle, unfinished game of a locked group. It extends no life."""
    game.abandoned = True
    if game.used and _ends_at_will(game):
        game.append(End(), tokens.new())
        recording.update_result(game, game.written_at or game.played_at)


def _ends_at_will(game: Game) -> bool:
    """After Play on, only the scorekeeper ends a game, whatever its rules."""
    sheet = game.load_sheet()
    return bool(sheet.ranked) and (sheet.overtime or sheet.scorer.ends_at_will(sheet.rules))
