"""Any game, by typed points. The sheet is filled by round or by turn."""

from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import asdict

from yams import names
from yams.games.engine import rounds, sums
from yams.games.engine.fields import Fields
from yams.games.engine.items import Player
from yams.games.engine.protocol import Entry, Json, Row, Variant
from yams.games.engine.rounds.parts import PartScorer
from yams.games.points import form, grid, picker, rule_fields, titles
from yams.games.points.entries import Round, Turn, Written, turn_slot
from yams.games.points.presets import CUSTOM, PRESETS, Rules
from yams.games.points.race import Event
from yams.games.points.score import PointsScore, PointsSheet, gains, score
from yams.phrases import Phrase, Refusal, phrase


@dataclass(frozen=True)
class Calculation(rounds.Calculation[Written]):
    events: dict[int, Event]  # by seat
    tied: bool


class Outlook(NamedTuple):
    to_target: int  # 0 if there is none to reach
    misses_left: int  # 0 unless their last score was a miss


class Points(PartScorer[Rules, Written, PointsScore]):
    kind = "points"
    title = PRESETS[CUSTOM].title
    rules_type = Rules
    seats = range(1, 21)
    leavers_rank_last = True
    takes_teams = True
    largest_start = sums.LIMIT

    # The templates read these attributes.
    presets = PRESETS
    picker = staticmethod(picker.picker)
    grid = staticmethod(grid.lines)

    def read_rules(self, fields: Fields) -> Json:
        return asdict(rule_fields.read(fields))

    def change_rules(self, sheet: PointsSheet, fields: Fields) -> Json:
        """A form that names no preset changes only the fields that it holds."""
        if not fields.text("preset"):
            fields = self.rule_fields(sheet.rules).over(fields)
        rules = rule_fields.read(fields)
        if sheet.steps and rules.turns != sheet.rules.turns:
            raise Refusal(
                "By round or by turn can be changed until the first entry. Undo back to it first.",
                "turns",
            )
        written = (s for entry in sheet.entries for s in entry.value.scores if s is not None)
        pending = (part.value for part in sheet.pending.parts.values())
        if any(points not in rules.scores for points in (*written, *pending)):
            raise Refusal("Some scores of this sheet are not possible in that game.", "preset")
        return asdict(rules)

    def rule_fields(self, rules: Rules) -> Fields:
        return rule_fields.fields_of(rules)

    def rules_as_typed(self, fields: Fields) -> Fields:
        return rule_fields.as_typed(fields)

    def title_of(self, rules: Rules) -> Phrase:
        return names.verbatim(rules.title) if rules.title else PRESETS[rules.preset].title

    def lowest_wins(self, rules: Rules) -> bool:
        return rules.lowest_wins

    def takes_turns(self, rules: Rules) -> bool:
        return rules.turns

    def usual_teams(self, rules: Rules) -> int:
        return rules.teams

    def usual_table(self, rules: Rules) -> int:
        return 2 * rules.teams or (4 if rules.turns else super().usual_table(rules))

    def game_key(self, rules: Rules) -> str:
        return titles.key_of(rules)

    def variant(self, rules: Rules) -> Variant:
        title = self.game_key(rules)
        if rules.lowest_wins:
            return Variant(f"lowest {title}", phrase("Lowest wins"))
        return Variant(f"highest {title}", phrase("Highest wins"))

    def ending(self, rules: Rules) -> object:
        ends = rules.target, rules.rounds, rules.misses
        return ends if any(ends) else None

    def read_round(self, sheet: PointsSheet, fields: Fields) -> Written:
        if sheet.rules.turns:
            return form.read_turn(sheet, fields)
        return form.read_round(sheet, fields)

    def takes_parts(self, rules: Rules) -> bool:
        return not rules.turns

    def in_next_round(self, sheet: PointsSheet) -> list[Player]:
        return form.in_next_round(sheet)

    def read_part(self, sheet: PointsSheet, player: Player, typed: str) -> sums.Sum:
        return form.read_score(sheet, form.Line(player, typed))

    def read_slot(self, sheet: PointsSheet, fields: Fields) -> str:
        if sheet.rules.turns:
            return form.read_box(sheet, fields).slot
        return super().read_slot(sheet, fields)

    def check_turn(self, sheet: PointsSheet, fields: Fields) -> None:
        if sheet.rules.turns:
            form.check_turn(sheet, fields)

    def entry_type(self, rules: Rules) -> type[Written]:
        return Turn if rules.turns else Round

    def fits(self, sheet: PointsSheet, entry: Entry[Written]) -> bool:
        written = entry.value
        if any(written.scores[seat] not in sheet.rules.scores for seat in written.seats):
            return False
        if not isinstance(written, Turn):
            return super().fits(sheet, entry)
        return (
            written.seat < len(sheet.players)
            and written.round <= sheet.length + 1
            and entry.slot == turn_slot(written.seat, written.round)
        )

    def score(self, sheet: PointsSheet) -> PointsScore:
        return score(sheet)

    def describe(self, sheet: PointsSheet, entry: Entry[Written]) -> Phrase:
        if not isinstance(turn := entry.value, Turn):
            return super().describe(sheet, entry)
        return phrase(
            "%(name)s · round %(n)s · %(points)s",
            name=sheet.players[turn.seat].label,
            n=turn.round,
            points=str(turn.score).replace("-", "−"),
        )

    def describe_in_full(self, sheet: PointsSheet, entry: Entry[Written]) -> Phrase:
        if isinstance(entry.value, Turn):
            return self.describe(sheet, entry)
        return super().describe_in_full(sheet, entry)

    def round_count(self, sheet: PointsSheet) -> int:
        return grid.round_count(sheet) if sheet.rules.turns else len(sheet.entries)

    def progress(self, sheet: PointsSheet) -> list[list[int]]:
        return rounds.running_totals(sheet, gains(sheet, sheet.score.race))

    def rows(self, sheet: PointsSheet) -> list[Row]:
        rows = grid.rows(sheet) if sheet.rules.turns else super().rows(sheet)
        # Without this row, a column in which a total fell back would not add up.
        lost = [0] * len(sheet.players)
        for entry, gained in zip(sheet.entries, gains(sheet, sheet.score.race), strict=True):
            for seat in entry.value.seats:
                lost[seat] += (gained[seat] or 0) - (entry.value.scores[seat] or 0)
        return [*rows, [phrase("Points lost"), *lost]] if any(lost) else rows

    def dialog(self, sheet: PointsSheet, fields: Fields) -> form.Dialog:
        return (form.turn_dialog if sheet.rules.turns else form.round_dialog)(sheet, fields)

    def fields_of(self, sheet: PointsSheet, played: Written) -> Fields:
        seats = sorted(played.seats, key=sheet.order.index)
        return Fields.of(score=[played.typed[seat] or "0" for seat in seats], **{"for": seats})

    def calculation(self, sheet: PointsSheet, entry: Entry[Written]) -> Calculation:
        plain, after = super().calculation(sheet, entry), sheet.showing(entry)
        events = {seat: after.score.race.event(entry, seat) for seat in entry.value.seats}
        tied = after.score.tied and not after.over and after.entries[-1].slot == entry.slot
        if sheet.rules.adds_up:
            totals = plain.totals
        elif sheet.entry_in(entry.slot):
            done = rounds.number(after, entry)
            totals = tuple(series[done] for series in self.progress(after))
        else:
            totals = after.score.totals
        return Calculation(plain.round, totals, plain.ends, events, tied)

    def outlook(self, sheet: PointsSheet, seat: int) -> Outlook | None:
        rules, race = sheet.rules, sheet.score.race
        to_target = max(0, rules.target - sheet.score.totals[seat]) if rules.target else 0
        misses_left = rules.misses - race.misses[seat] if race.misses.get(seat) else 0
        outlook = Outlook(to_target, max(0, misses_left))
        return outlook if any(outlook) and not race.is_done(seat) else None
