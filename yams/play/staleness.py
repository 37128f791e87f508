"""Whether the author of a write had missed a change that matters to it."""

from yams.games.engine.fields import Fields
from yams.games.engine.rounds import parts
from yams.models.game import Game
from yams.phrases import Stale


def check(game: Game, fields: Fields) -> None:
    """Any change to the sheet or the pen outdates a write."""
    replay, version = game.load_replay(), fields.number("version")
    current = range(game.stale_before, game.version + 1)
    # A write that waited behind another cannot know the version that the other left.
    follows = fields.text("after") in replay.keys[replay.sheet.last_outdating_line :]
    if version is not None and not (follows or version in current):
        raise Stale("The sheet changed meanwhile, so nothing was written. Check, and retry.")


def check_part(game: Game, fields: Fields) -> None:
    """Only the start of another round outdates a part."""
    replay, version = game.load_replay(), fields.number("version")
    sheet, current = replay.sheet, range(game.round_version, game.version + 1)
    named = fields.number("number") == parts.round_number(sheet)
    follows = named and fields.text("after") in replay.keys[max(sheet.pending.since - 1, 0) :]
    late = version is not None and not (follows or version in current)
    if late or (fields.text("number") and not named):
        raise Stale("That round was written or undone meanwhile, so this score was left out.")
