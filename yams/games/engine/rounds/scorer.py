"""The base class of the scorers of games of rounds."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Generic, Protocol, TypeVar

from msgspec import to_builtins

from yams.games.engine.fields import Fields
from yams.games.engine.items import Pending
from yams.games.engine.protocol import Entry, Facts, Json, R, Row, S, Scorer
from yams.games.engine.rounds.forms import number, slot
from yams.games.engine.rounds.scores import (
    Scores,
    by_seat,
    credit_rows,
    running_totals,
    score_of,
    totals_at,
)
from yams.games.engine.sheet import Sheet
from yams.phrases import Phrase, Refusal, phrase


class Scored(Protocol):
    """What an entry holds in a game of rounds."""

    @property
    def scores(self) -> Scores: ...


V = TypeVar("V", bound=Scored)


@dataclass(frozen=True)
class Calculation(Generic[V]):
    """A round that need not be saved yet, and what it leads to."""

    round: V
    totals: tuple[int, ...]
    ends: bool  # writing it ends the game


class RoundScorer(Scorer[R, V, S, Sheet[R, V, S]]):
    """The part of `Scorer` that games of rounds share. A game overrides what differs for it."""

    open_ended = True
    leavers_rank_last = False
    standings_by_points = False
    takes_teams = False
    has_starts = True
    uses_dice = False
    has_coach = False
    facts_by_variant = False
    largest_start = 999

    @abstractmethod
    def ending(self, rules: R) -> object:
        """The part of the rules that says when the game ends. It is falsy if they set no end."""

    @abstractmethod
    def read_round(self, sheet: Sheet[R, V, S], fields: Fields) -> V: ...

    @abstractmethod
    def fields_of(self, sheet: Sheet[R, V, S], played: V) -> Fields:
        """A written round, as the form that would write it. A phone corrects it from these.

        `next` is whose turn follows, and `for` the seats at the table.
        """

    def change_rules(self, sheet: Sheet[R, V, S], fields: Fields) -> Json:
        return self.read_rules(fields)

    def title_of(self, rules: R) -> Phrase:
        return self.title

    def game_key(self, rules: R) -> str:
        return self.kind

    def lowest_wins(self, rules: R) -> bool:
        return False

    def ends_at_will(self, rules: R) -> bool:
        return not self.ending(rules)

    def takes_turns(self, rules: R) -> bool:
        return False

    def usual_teams(self, rules: R) -> int:
        return 0

    def usual_table(self, rules: R) -> int:
        return 6

    def read_start(self, fields: Fields) -> int:
        start = fields.number("start") if self.has_starts and fields.text("start") else 0
        if start is None or abs(start) > self.largest_start:
            raise Refusal(
                "A starting total is a whole number from −%(most)s to %(most)s.",
                "start",
                most=self.largest_start,
            )
        return start

    def read_entry(self, sheet: Sheet[R, V, S], fields: Fields) -> tuple[str, Json]:
        return self.read_slot(sheet, fields), to_builtins(self.read_round(sheet, fields))

    def check_turn(self, sheet: Sheet[R, V, S], fields: Fields) -> None:
        return  # a round is written for everyone at once

    def read_slot(self, sheet: Sheet[R, V, S], fields: Fields) -> str:
        return slot(sheet, fields)

    def fits(self, sheet: Sheet[R, V, S], entry: Entry[V]) -> bool:
        in_place = entry.slot == str(sheet.length) or entry.slot in sheet.by_slot
        return in_place and len(entry.value.scores) <= len(sheet.players)

    def describe(self, sheet: Sheet[R, V, S], entry: Entry[V]) -> Phrase:
        return self._describe(sheet, entry, "{score}")

    def describe_in_full(self, sheet: Sheet[R, V, S], entry: Entry[V]) -> Phrase:
        return self._describe(sheet, entry, "{name} {score}")

    def _describe(self, sheet: Sheet[R, V, S], entry: Entry[V], each: str) -> Phrase:
        scores = by_seat(sheet, entry.value.scores)
        listed = " · ".join(
            each.format(name=sheet.players[seat].label, score=str(scores[seat]).replace("-", "−"))
            for seat in sheet.order
            if scores[seat] is not None
        )
        return phrase("Round %(n)s: %(scores)s", n=number(sheet, entry), scores=listed)

    def progress(self, sheet: Sheet[R, V, S]) -> list[list[int]]:
        return running_totals(sheet, (entry.value.scores for entry in sheet.entries))

    def round_count(self, sheet: Sheet[R, V, S]) -> int:
        """How many numbered rows the sheet has."""
        return len(sheet.entries)

    def row_title(self, sheet: Sheet[R, V, S], n: int, entry: Entry[V]) -> Phrase:
        """What a spreadsheet calls the round of this number."""
        return phrase("Round %(n)s", n=n)

    def rows(self, sheet: Sheet[R, V, S]) -> list[Row]:
        starts = [player.start for player in sheet.players]
        rows: list[Row] = [[phrase("Start"), *starts]] if any(starts) else []
        rows += credit_rows(sheet, 0)
        for n, entry in enumerate(sheet.entries, 1):
            rows.append([self.row_title(sheet, n, entry), *by_seat(sheet, entry.value.scores)])
            rows += credit_rows(sheet, n)
        return rows

    def facts(self, sheet: Sheet[R, V, S], seat: int) -> Facts:
        scores = (score_of(seat, entry.value.scores) for entry in sheet.entries)
        own = [score for score in scores if score is not None]
        return {"rounds": len(own), "points": sum(own)} if own else {}

    def calculation(self, sheet: Sheet[R, V, S], entry: Entry[V]) -> Calculation[V]:
        shown = sheet.showing(entry)
        totals = totals_at(shown, number(shown, entry))
        return Calculation(entry.value, totals, ends=shown.over and not sheet.over)

    def outlook(self, sheet: Sheet[R, V, S], seat: int) -> object | None:
        return None

    def kit(self, sheet: Sheet[R, V, S]) -> tuple[Sheet[R, V, S], list[Fields]]:
        return replace(sheet, pending=Pending()), [Fields.of()]
