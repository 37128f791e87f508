"""Any game, by typed points. The sheet is filled by round, by turn or by categories."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, cast

from yams.games.engine import sums
from yams.games.engine.protocol import AnyScorer, Row
from yams.games.engine.rounds import Outcome, RoundGame, SoFar, Sum
from yams.games.engine.rounds.declared import Field
from yams.games.engine.rounds.forms import RoundSheet
from yams.games.points import race
from yams.games.points.any_title import AnyTitle
from yams.games.points.categories import Categories, averages
from yams.games.points.entries import PointsRound, PointsTurn, Written
from yams.games.points.presets import PRESETS, Rules
from yams.phrases import Phrase, Refusal, counted, phrase


@lru_cache
def _score_field(rules: Rules) -> Sum:
    usual = cast(Sum, (PointsTurn if rules.turns else PointsRound).score)
    shared = rules.round_sum if not rules.turns else 0
    return replace(
        usual,
        values=rules.scores,
        total=shared or None,
        exact_total=False,
        extra=rules.bonus,
        keys=PRESETS[rules.preset].keys,
        keys_title=phrase("Cards"),
    )


class Points(AnyTitle, RoundGame[Rules, Written]):
    has_dealer = False
    first_state = race.Race()

    # The templates read these attributes.
    presets = PRESETS
    category_averages = staticmethod(averages.in_facts)

    def __init__(self) -> None:
        self._by_categories = Categories(self)

    def for_rules(self, rules: Rules) -> AnyScorer:
        return self._by_categories if rules.categories else self

    def check_new_rules(self, sheet: RoundSheet, rules: Rules) -> None:
        if sheet.entries and rules.categories:
            raise Refusal(
                "Categories can be added until the first entry. Undo back to it first.", "category"
            )
        if sheet.entries and rules.turns != sheet.rules.turns:
            raise Refusal(
                "By round or by turn can be changed until the first entry. Undo back to it first.",
                "turns",
            )
        written = (points for entry in sheet.entries for points in entry.value.scores.values())
        typed = (text for part in sheet.pending.parts.values() for text in part.texts.values())
        if any(points not in rules.scores for points in (*written, *map(sums.value_of, typed))):
            raise Refusal("Some scores of this sheet are not possible in that game.", "preset")

    def leavers_rank_last(self, sheet: RoundSheet) -> bool:
        return sheet.edition < 3 or super().leavers_rank_last(sheet)

    # Scoring

    def entry_type(self, rules: Rules) -> type[Written]:
        return PointsTurn if rules.turns else PointsRound

    def fields(self, rules: Rules) -> Sequence[Field[Any]]:
        return [_score_field(rules)]

    def adds_up(self, rules: Rules) -> bool:
        return rules.adds_up

    def outcome(self, written: Written, so_far: SoFar[Rules], /) -> Outcome:
        scores = written.scores
        return Outcome(scores) if so_far.rules.adds_up else race.outcome(scores, so_far)

    def is_done(self, seat: int, so_far: SoFar[Rules]) -> bool:
        return bool(so_far.state.is_done(seat))

    def is_out(self, seat: int, so_far: SoFar[Rules]) -> bool:
        return seat in so_far.state.out

    def tier(self, seat: int, so_far: SoFar[Rules]) -> tuple[int, ...]:
        if seat in so_far.state.finished:
            return -1, so_far.state.finished[seat]
        return self.is_out(seat, so_far), 0

    def ending(self, rules: Rules) -> object:
        ends = rules.target, rules.rounds, rules.misses
        return ends if any(ends) else None

    def is_over(self, so_far: SoFar[Rules], reached: bool, tied: bool) -> bool:
        rules, state = so_far.rules, so_far.state
        one_left = len(so_far.seats) <= 1 and any(not so_far.players[s].left for s in state.out)
        by_total = super().is_over(so_far, reached and not rules.exact, tied and rules.tie_plays_on)
        return by_total or one_left or bool(state.finished)

    def round_mark(self, so_far: SoFar[Rules]) -> Phrase | None:
        marks = PRESETS[so_far.rules.preset].round_marks
        return marks[so_far.number - 1] if so_far.number <= len(marks) else None

    def prospects(self, seat: int, so_far: SoFar[Rules]) -> list[Phrase]:
        missed = so_far.state.misses.get(seat)
        left = so_far.rules.misses - missed if missed else 0
        words = counted("Out after %(num)s more zero.", "Out after %(num)s more zeros.", left)
        return super().prospects(seat, so_far) + [words] * (left > 0)

    def rows(self, sheet: RoundSheet) -> list[Row]:
        # Without this row, a column in which a total fell back would not add up.
        lost = [0] * len(sheet.players)
        for row in sheet.score.rows:
            for seat, score in row.outcome.scores.items():
                lost[seat] += row.gain(seat) - score
        rows = super().rows(sheet)
        return [*rows, [phrase("Points lost"), *lost]] if any(lost) else rows
