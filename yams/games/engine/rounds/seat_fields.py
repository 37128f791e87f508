"""Fields that a round's form repeats, once for each player."""

from collections.abc import Collection

from yams.games.engine.fields import Fields
from yams.games.engine.rounds.corrections import check_joiners
from yams.games.engine.sheet import AnySheet
from yams.phrases import Refusal


def by_seat(sheet: AnySheet, fields: Fields, seats: Collection[int]) -> dict[int | None, str]:
    """The scores follow `for`. Without it, they are of all seats or the round's, in order."""
    given = fields.all("score")
    listed = range(len(given)) if len(given) == len(sheet.players) else sorted(seats)
    return dict(zip(fields.numbers("for") or listed, given, strict=False))


def check(sheet: AnySheet, fields: Fields, seats: list[int]) -> None:
    """Refuses a form whose scores cannot each be given to one player of the round."""
    check_joiners(fields, seats)
    named = fields.numbers("for")
    lengths = (len(named),) if named else (len(seats), len(sheet.players))
    if len(fields.all("score")) not in (0, *lengths) or len(set(named)) < len(named):
        raise Refusal("This round needs %(count)s scores, one a player.", count=len(seats))
    given = zip(named, fields.all("score"), strict=False)
    if any(text.strip() and seat not in seats for seat, text in given):
        raise Refusal("One of these sums is for someone who is not in this round.", "for")
