"""A round in parts: each player types their own, and the last one writes the round."""

from abc import abstractmethod
from typing import Any, NamedTuple

from yams.games.engine import actions
from yams.games.engine.fields import Fields
from yams.games.engine.items import Part, Player
from yams.games.engine.protocol import R, S
from yams.games.engine.rounds.scorer import RoundScorer, V
from yams.games.engine.seats import game_over, read_player
from yams.games.engine.sheet import AnySheet, Sheet
from yams.games.engine.sums import Sum
from yams.phrases import Missing, Refusal

MOST_TIMES = 10  # for one seat in one round, so that no player can fill the log


class PartScorer(RoundScorer[R, V, S]):
    """A game whose rounds can be typed in parts.

    Its `read_round` takes a player's part wherever the form of a new round leaves a blank.
    """

    has_finisher = False

    def takes_parts(self, rules: R) -> bool:
        return True

    def in_next_round(self, sheet: Sheet[R, V, S]) -> list[Player]:
        return list(sheet.playing)

    @abstractmethod
    def read_part(self, sheet: Sheet[R, V, S], player: Player, typed: str) -> Sum: ...


class OpenRound(NamedTuple):
    """Who has typed their part of the next round. The part of someone who left is set aside."""

    number: int
    players: list[Player]  # in playing order
    parts: dict[int, Part]  # by seat

    @property
    def missing(self) -> list[Player]:
        return [player for player in self.players if player.seat not in self.parts]

    @property
    def finishers(self) -> list[Player]:
        seats = {seat for seat, part in self.parts.items() if part.finisher}
        return [player for player in self.players if player.seat in seats]


def scorer_of(sheet: AnySheet) -> PartScorer[Any, Any, Any] | None:
    """None if this sheet takes no parts."""
    scorer = sheet.scorer
    return scorer if isinstance(scorer, PartScorer) and scorer.takes_parts(sheet.rules) else None


def table_of(sheet: AnySheet) -> OpenRound | None:
    if sheet.over or not (scorer := scorer_of(sheet)):
        return None
    players, typed = scorer.in_next_round(sheet), sheet.pending.parts
    parts = {player.seat: typed[player.seat] for player in players if player.seat in typed}
    return OpenRound(len(sheet.entries) + 1, players, parts)


def finisher_of(sheet: AnySheet) -> int | None:
    """The player who says that they finished the next round, if exactly one does."""
    finishers = table.finishers if (table := table_of(sheet)) else []
    return finishers[0].seat if len(finishers) == 1 else None


def is_part(sheet: AnySheet, fields: Fields) -> bool:
    """Whether an entry's form is that of a part, and not of a whole round."""
    one_score = len(fields.all("score")) <= 1 and not fields.any_filled(("round", "for"))
    return bool(scorer_of(sheet) and fields.text("seat") and one_score)


def read_table(sheet: AnySheet, fields: Fields) -> tuple[OpenRound, Player]:
    """The round that a part is for, and whose part it is."""
    if not scorer_of(sheet):
        raise Refusal("This sheet takes no single score for a round.")
    player = read_player(sheet, fields, "seat")
    if not (table := table_of(sheet)):
        raise game_over()
    if player not in table.players:
        raise Refusal("%(name)s does not play this round.", name=player.subject)
    return table, player


def write(sheet: AnySheet, fields: Fields) -> actions.Part | actions.Write:
    """The move: one more part, or the whole round if this part completes it."""
    _, player = read_table(sheet, fields)
    scorer, field = scorer_of(sheet), f"score-{player.seat}"
    if not scorer or not is_part(sheet, fields) or not fields.has("score"):
        raise Missing("Type a sum for %(name)s, even 0.", field, name=player.label)
    typed = scorer.read_part(sheet, player, fields.text("score")).typed or "0"
    finisher = scorer.has_finisher and bool(fields.text("finisher"))
    if finisher and fields.numbers("finisher") != [player.seat]:
        raise Refusal("A player can only say that they finished the round themselves.")
    part = actions.Part(player.seat, typed, finisher)
    after = sheet.after(part)
    complete = (table := table_of(after)) and not table.missing
    if complete and (not scorer.has_finisher or finisher_of(after) is not None):
        _, entry = scorer.read_entry(after, Fields.of())
        return actions.Write(scorer.read_slot(sheet, Fields.of()), entry, in_parts=True)
    if sheet.pending.times(player.seat) >= MOST_TIMES:
        raise Refusal(
            "This score has been changed too often. The scorekeeper can write the whole round."
        )
    return part
