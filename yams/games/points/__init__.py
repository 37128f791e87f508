"""Any game, by typed points. The sheet is filled by round or by turn."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, cast

from msgspec import convert

from yams import names
from yams.games.engine import sums
from yams.games.engine.fields import Fields
from yams.games.engine.protocol import Json, Row, Variant, table_rules
from yams.games.engine.rounds import Outcome, RoundGame, SoFar, Sum
from yams.games.engine.rounds.declared import Field
from yams.games.engine.rounds.forms import RoundSheet
from yams.games.points import race, rule_fields, rule_words, titles
from yams.games.points.entries import PointsRound, PointsTurn, Written
from yams.games.points.presets import CUSTOM, PRESETS, Rules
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


class Points(RoundGame[Rules, Written]):
    kind, title, seats = "points", PRESETS[CUSTOM].title, range(1, 21)
    rules_type = Rules
    takes_teams, has_dealer = True, False
    first_state = race.Race()

    # The templates read these attributes.
    presets = PRESETS

    # Its rules

    def read_rules(self, fields: Fields) -> Json:
        return rule_fields.read(fields).stored()

    def load_rules(self, stored: Json) -> Rules:
        return convert(table_rules(stored), Rules)

    def change_rules(self, sheet: RoundSheet, fields: Fields) -> Json:
        """A form that names no preset changes only the fields that it holds."""
        if not fields.text("preset"):
            fields = self.rule_fields(sheet.rules).over(fields)
        rules = rule_fields.read(fields)
        if sheet.steps and rules.turns != sheet.rules.turns:
            raise Refusal(
                "By round or by turn can be changed until the first entry. Undo back to it first.",
                "turns",
            )
        written = (points for entry in sheet.entries for points in entry.value.scores.values())
        typed = (text for part in sheet.pending.parts.values() for text in part.texts.values())
        if any(points not in rules.scores for points in (*written, *map(sums.value_of, typed))):
            raise Refusal("Some scores of this sheet are not possible in that game.", "preset")
        return rules.stored()

    def rule_fields(self, rules: Rules) -> Fields:
        return rule_fields.fields_of(rules)

    def rules_as_typed(self, fields: Fields) -> Fields:
        return rule_fields.as_typed(fields)

    def rules_in_brief(self, rules: Rules) -> Phrase:
        return rule_words.in_brief(rules)

    def rules_in_full(self, rules: Rules) -> list[Phrase]:
        return rule_words.in_full(rules)

    def title_of(self, rules: Rules) -> Phrase:
        return names.verbatim(rules.title) if rules.title else PRESETS[rules.preset].title

    def game_key(self, rules: Rules) -> str:
        return titles.key_of(rules)

    def variant(self, rules: Rules) -> Variant:
        title = self.game_key(rules)
        if rules.lowest_wins:
            return Variant(f"lowest {title}", phrase("Lowest wins"))
        return Variant(f"highest {title}", phrase("Highest wins"))

    def lowest_wins(self, rules: Rules) -> bool:
        return rules.lowest_wins

    def usual_teams(self, rules: Rules) -> int:
        return rules.teams

    def usual_table(self, rules: Rules) -> int:
        return 2 * rules.teams or super().usual_table(rules)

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

    def length(self, so_far: SoFar[Rules]) -> int:
        return so_far.rules.rounds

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
