"""Reading a round or a turn from a form, and what its dialog shows."""

from dataclasses import dataclass
from typing import NamedTuple

from yams.games.engine import rounds
from yams.games.engine.fields import Fields
from yams.games.engine.items import Player
from yams.games.engine.rounds import forms
from yams.games.engine.seats import read_player
from yams.games.engine.sums import Sum, read_sum
from yams.games.points.entries import Round, Turn, turn_slot
from yams.games.points.score import PointsSheet
from yams.phrases import Missing, Refusal


class Line(NamedTuple):
    """One player's part of the dialog."""

    player: Player
    typed: str


@dataclass(frozen=True)
class Dialog:
    number: int  # of the round
    correcting: bool
    lines: list[Line]  # in playing order; a turn has one
    latecomers: list[Player]  # those whom a correction may add to the round
    fields: Fields
    out_of_turn: bool = False

    @property
    def typed(self) -> dict[int, str]:
        return {line.player.seat: line.typed for line in self.lines}


class Box(NamedTuple):
    """Where a turn is written."""

    player: Player
    round: int

    @property
    def slot(self) -> str:
        return turn_slot(self.player.seat, self.round)


def read_round(sheet: PointsSheet, fields: Fields) -> Round:
    lines = _lines(sheet, fields)
    forms.check_scores(sheet, fields, [line.player.seat for line in lines])
    if not fields.has("score") and not (lines and all(line.typed for line in lines)):
        raise Missing("Type each player’s score. A blank is 0.")
    if not lines:
        raise Refusal("Nobody is left to play. End the game.")
    sums = {line.player.seat: read_score(sheet, line) for line in lines}
    by_seat = [sums.get(player.seat) for player in sheet.players]
    typed = tuple(one.typed if one else None for one in by_seat)
    return Round(typed, tuple(one.value if one else None for one in by_seat))


def round_dialog(sheet: PointsSheet, fields: Fields) -> Dialog:
    old = rounds.corrected(sheet, fields)
    if old and not fields.has("score"):
        typed = [*old.value.typed, *[None] * (len(sheet.players) - len(old.value.typed))]
        fields = fields.plus(score=typed, **{"for": []})
    number = rounds.number(sheet, old) if old else len(sheet.entries) + 1
    latecomers = forms.latecomers(sheet, old.value.seats) if old else []
    return Dialog(number, bool(old), _lines(sheet, fields), latecomers, fields)


def in_next_round(sheet: PointsSheet) -> list[Player]:
    return [player for player in sheet.playing if not sheet.score.race.is_done(player.seat)]


def _lines(sheet: PointsSheet, fields: Fields) -> list[Line]:
    if old := rounds.corrected(sheet, fields):
        seats = forms.with_joiners(sheet, fields, old.value.seats)
    else:
        seats = {player.seat for player in in_next_round(sheet)}
    typed = forms.typed_scores(sheet, fields, seats)
    for seat in () if old else seats & sheet.pending.parts.keys():
        typed[seat] = typed.get(seat, "").strip() or sheet.pending.typed(seat)
    return [Line(sheet.players[seat], typed.get(seat, "")) for seat in sheet.order if seat in seats]


def read_box(sheet: PointsSheet, fields: Fields) -> Box:
    """The seat's next turn or, with `round`, an earlier one, which may have been erased."""
    player = read_player(sheet, fields, "seat")
    due = sheet.score.due[player.seat]
    number = fields.number("round") if fields.text("round") else due
    if number is None or not 1 <= number <= due:
        raise Refusal("That line is not on the sheet. Tap the one to change.", "round")
    return Box(player, number)


def read_turn(sheet: PointsSheet, fields: Fields) -> Turn:
    box = read_box(sheet, fields)
    if _is_next_turn(sheet, box):
        _check_may_play(sheet, box)
    field = f"score-{box.player.seat}"
    if not fields.has("score"):
        raise Missing("Type the score for %(name)s. A blank is 0.", field, name=box.player.label)
    if len(fields.all("score")) > 1:
        raise Refusal("This sheet is filled by turn, so it takes one score at a time.", field)
    text, score = read_score(sheet, Line(box.player, fields.text("score")))
    return Turn(box.player.seat, box.round, text, score)


def check_turn(sheet: PointsSheet, fields: Fields) -> None:
    box = read_box(sheet, fields)
    if sheet.turn is not None and _is_out_of_turn(sheet, box) and not fields.flag("anyway"):
        _check_may_play(sheet, box)  # if they cannot play at all, say that first
        raise Refusal(
            "It is %(name)s’s turn. Choose “Write anyway” to write for %(other)s.",
            name=sheet.players[sheet.turn].label,
            other=box.player.label,
        )


def turn_dialog(sheet: PointsSheet, fields: Fields) -> Dialog:
    if not fields.text("seat"):
        fields = fields.plus(seat=sheet.playing[0].seat if sheet.turn is None else sheet.turn)
    box = read_box(sheet, fields)
    old = sheet.entry_in(box.slot)
    if old and not fields.has("score"):
        fields = fields.plus(score=old.value.typed[box.player.seat])
    line = Line(box.player, fields.text("score"))
    return Dialog(box.round, bool(old), [line], [], fields, _is_out_of_turn(sheet, box))


def _is_next_turn(sheet: PointsSheet, box: Box) -> bool:
    return not sheet.over and box.round == sheet.score.due[box.player.seat]


def _is_out_of_turn(sheet: PointsSheet, box: Box) -> bool:
    return _is_next_turn(sheet, box) and sheet.turn not in (None, box.player.seat)


def _check_may_play(sheet: PointsSheet, box: Box) -> None:
    seat, name = box.player.seat, box.player.subject
    if box.player.left:
        raise Refusal("%(name)s has left the game.", name=name)
    if seat in sheet.score.race.out:
        raise Refusal("%(name)s is out, and plays no more in this game.", name=name)
    if seat in sheet.score.race.finished or (
        0 < sheet.rules.rounds < box.round and not sheet.overtime
    ):
        raise Refusal("%(name)s has no turn left to play.", name=name)


def read_score(sheet: PointsSheet, line: Line) -> Sum:
    field, name, rules = f"score-{line.player.seat}", line.player.label, sheet.rules
    found = read_sum(line.typed, field, name)
    if found.value not in rules.scores:
        raise Refusal(
            "The score for %(name)s is from %(low)s to %(high)s.",
            field,
            name=name,
            low=rules.least_score,
            high=rules.most_score,
        )
    return found
