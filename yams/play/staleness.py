"""Whether the author of a write had missed a change that matters to it."""

from yams.games.engine.fields import Fields
from yams.games.engine.rounds import parts
from yams.models.log import Replay
from yams.phrases import Stale


def check(replay: Replay, fields: Fields, current: range) -> None:
    """`current` holds the versions since the last change to the sheet or the pen."""
    version = fields.number("version")
    # A write that waited behind another cannot know the version that the other left.
    follows = fields.text("after") in replay.keys[replay.sheet.last_outdating_line :]
    if version is not None and not (follows or version in current):
        raise Stale("The sheet changed meanwhile, so nothing was written. Check, and retry.")


def check_part(replay: Replay, fields: Fields, current: range) -> None:
    """`current` holds the versions since this round began. Nothing else outdates a part."""
    sheet, version = replay.sheet, fields.number("version")
    named = fields.number("number") == parts.round_number(sheet)
    follows = named and fields.text("after") in replay.keys[max(sheet.pending.since - 1, 0) :]
    late = version is not None and not (follows or version in current)
    if late or (fields.text("number") and not named):
        raise Stale("That round was written or undone meanwhile, so this score was left out.")
