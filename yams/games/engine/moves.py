"""What a scorekeeper can do to a sheet: each move checks a form and returns a line for the log."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from msgspec.structs import replace

from yams.games.engine import actions, teams
from yams.games.engine.actions import Action
from yams.games.engine.fields import Fields
from yams.games.engine.protocol import MAX_SEATS_EVER
from yams.games.engine.rounds.scores import proposed_start, resumed_from
from yams.games.engine.seats import game_over, read_player
from yams.games.engine.sheet import AnySheet
from yams.phrases import Missing, Refusal

Move = Callable[[AnySheet, Fields], Action]

USUAL_ROOM = 12  # columns, with those who left; a game that takes more players has more

A = TypeVar("A", bound=Action)


@dataclass(frozen=True)
class CustomMove:
    """A move that only some games have, by its name in `Scorer.custom_moves`."""

    name: str
    not_offered: Callable[[], Refusal]
    on_own_turn: bool = False  # the holder of a seat may make it; otherwise it needs the pen

    def __call__(self, sheet: AnySheet, fields: Fields) -> Action:
        if self.name not in sheet.scorer.custom_moves:
            raise self.not_offered()
        change: Action = sheet.scorer.custom_moves[self.name](sheet, fields)
        return change


def _refuse_if_over(sheet: AnySheet) -> None:
    if sheet.over:
        raise game_over()


def _correction(sheet: AnySheet, change: A) -> A:
    """Turns overtime off if this correction takes the game back to before its end.

    The game then stops again when it next reaches the end that its rules give.
    """
    if sheet.overtime and not sheet.after(change).score.complete:
        return replace(change, overtime=False)
    return change


def _rewriting(sheet: AnySheet, change: A, slot: str) -> A:
    """Erasing and writing again are one correction, so overtime that the first stopped resumes."""
    if (erased := sheet.just_erased) and sheet.steps[-1].overtime and not sheet.overtime:
        resumes = erased.slot == slot and sheet.after(change).score.complete
        return replace(change, overtime=True) if resumes else change
    return _correction(sheet, change)


def write(sheet: AnySheet, fields: Fields) -> actions.Write | actions.Replace:
    sheet.scorer.check_turn(sheet, fields)
    return write_in_any_turn(sheet, fields)


def write_in_any_turn(sheet: AnySheet, fields: Fields) -> actions.Write | actions.Replace:
    scorer = sheet.scorer
    slot, entry = scorer.read_entry(sheet, fields)
    old, new = sheet.entry_in(slot), scorer.load_entry(sheet.rules, entry)
    if moved_from := scorer.read_moved_from(sheet, fields):
        return _correction(sheet, actions.Replace(slot, entry, moved_from))
    if scorer.corrects(old, new):
        return _rewriting(sheet, actions.Replace(slot, entry), slot)
    erased = None if fields.flag("afresh") else sheet.erased_from(slot)
    if erased and scorer.may_stand_for(erased.value, new):
        return _rewriting(sheet, actions.Write(slot, entry, place=erased.order), slot)
    _refuse_if_over(sheet)
    return actions.Write(slot, entry)


def erase(sheet: AnySheet, fields: Fields) -> Action:
    slot = sheet.scorer.read_slot(sheet, fields)
    if blanks := sheet.scorer.read_blanks(sheet, fields):
        return _correction(sheet, actions.Replace(slot, blanks))
    if not sheet.entry_in(slot):
        raise Refusal("Nothing is written there, so there is nothing to erase.")
    return _correction(sheet, actions.Erase(slot))


def undo(sheet: AnySheet, _fields: Fields) -> Action:
    if not sheet.steps:
        raise Refusal("There is nothing to undo.")
    step = sheet.steps[-1]
    return actions.Undo(
        change=not (step.change is None or isinstance(step.change, actions.End)),
        overtime=None if step.overtime == sheet.overtime else step.overtime,
    )


def end(sheet: AnySheet, fields: Fields) -> Action:
    # A phone with no network cannot know that the round before this had already ended the game.
    if sheet.ended or not fields.text("after"):
        _refuse_if_over(sheet)
    return actions.End()


def reopen(sheet: AnySheet, _fields: Fields) -> Action:
    if not sheet.over:
        raise Refusal("This game is still being played.")
    if sheet.score.complete and not sheet.scorer.open_ended:
        raise Refusal("The sheet is full. Undo or erase an entry to reopen the game.")
    return actions.Reopen(overtime=sheet.score.complete)


def name_winners(sheet: AnySheet, fields: Fields) -> Action:
    if not sheet.over:
        raise Refusal("The winner is named once the game is over. End it first.")
    named, ranked = set(fields.numbers("seat")), [player.seat for player in sheet.ranked]
    if not named or not named <= set(ranked):
        raise Refusal("Pick who won, among those who played.", "seat")
    breaks_tie = len(sheet.leaders) > 1 and named <= set(sheet.leaders)
    seats = tuple(sorted(seat for seat in ranked if seat in named))
    return actions.Winners(seats, sheet.leaders if breaks_tie else ())


def set_rules(sheet: AnySheet, fields: Fields) -> Action:
    if not sheet.rules_open:
        raise Refusal(
            "The rules can be changed while the sheet is empty. Undo or erase its entries first."
        )
    scorer, stored = sheet.scorer, sheet.scorer.change_rules(sheet, fields)
    scorer.check_seating(sheet.after(actions.SetRules(stored)))
    if sheet.overtime and scorer.ending(scorer.load_rules(stored)) == scorer.ending(sheet.rules):
        return actions.SetRules(stored, overtime=True)
    return actions.SetRules(stored)


def set_writers(_sheet: AnySheet, fields: Fields) -> Action:
    return actions.SetWriters(fields.flag("everyone"))


def set_coach(sheet: AnySheet, fields: Fields) -> Action:
    if not sheet.scorer.has_coach:
        raise Refusal("The coach only knows Yams.")
    return actions.SetCoach(fields.flag("coach"))


def join(sheet: AnySheet, fields: Fields) -> Action:
    """Adds a player. The form may also hold a new order for the others, or nothing but that."""
    _refuse_if_over(sheet)
    order = _read_order(sheet, fields) if fields.has("seat") else sheet.order
    moved = None if order == sheet.order else order
    start_typed = fields.text("start") not in ("", str(proposed_start(sheet)))
    if moved and not fields.text("name") and not start_typed:
        return actions.Reorder(moved)
    members = teams.read_members(sheet.scorer, fields, [p.members for p in sheet.lineup])
    teams.check_table_size(sheet.scorer, len(sheet.playing) + 1)
    if len(sheet.lineup) >= (most := max(USUAL_ROOM, sheet.scorer.seats[-1])):
        raise Refusal("A sheet holds %(most)s players, with those who left.", most=most)
    if len(sheet.players) >= MAX_SEATS_EVER:
        raise Refusal("Too many players were added and removed here. Start a new game.")
    return _seated(
        sheet, actions.Join(teams.store(members), sheet.scorer.read_start(fields), moved)
    )


def _seated(sheet: AnySheet, change: A) -> A:
    sheet.scorer.check_seating(after := sheet.after(change))
    if after.over:
        raise Refusal(
            "With one more player the game would already be over, so it is too late to join."
        )
    return change


def rename(sheet: AnySheet, fields: Fields) -> Action:
    """Fixes a seat's names. In a team, one more adds a member, and a blank takes one out."""
    player = read_player(sheet, fields, "seat")
    if len(player.members) > max(1, len(fields.all("name"))):
        raise Refusal("This is a team. Give a name for each of its players.", "name")
    others = [other.members for other in sheet.lineup if other is not player]
    name = teams.store(teams.read_members(sheet.scorer, fields, others))
    return actions.Rename(player.seat, name, was=teams.store(player.members))


def leave(sheet: AnySheet, fields: Fields) -> Action:
    player = read_player(sheet, fields, "seat")
    _refuse_if_over(sheet)
    if player.left:
        raise Refusal("%(name)s has left the game.", name=player.subject)
    teams.check_table_size(sheet.scorer, len(sheet.playing) - 1)
    return actions.Leave(player.seat)


def remove(sheet: AnySheet, fields: Fields) -> Action:
    player = read_player(sheet, fields, "seat")
    _refuse_if_over(sheet)
    if player.seat in sheet.score.played:
        raise Refusal(
            "%(name)s has played, so they can leave, but not be removed.", name=player.subject
        )
    teams.check_table_size(sheet.scorer, len(sheet.playing) - (not player.left))
    return actions.Remove(player.seat)


def come_back(sheet: AnySheet, fields: Fields) -> Action:
    player = read_player(sheet, fields, "seat")
    _refuse_if_over(sheet)
    if not player.left:
        raise Refusal("%(name)s is still playing.", name=player.subject)
    # Someone may have taken the name of a removed player whom an undo then brought back.
    teams.refuse_twins(player.members, [other.members for other in sheet.playing])
    teams.check_table_size(sheet.scorer, len(sheet.playing) + 1)
    if not sheet.scorer.has_starts:
        return _seated(sheet, actions.Return(player.seat))
    total = sheet.score.totals[player.seat]
    start = sheet.scorer.read_start(fields) if fields.text("start") else total
    return _seated(sheet, actions.Return(player.seat, start, points=start - total))


def correct_start(sheet: AnySheet, fields: Fields) -> Action:
    """Corrects a latecomer's starting total or, with `credit`, the total that one resumed from."""
    player = read_player(sheet, fields, "seat")
    own = {credit.order: credit for credit in sheet.credits if credit.seat == player.seat}
    number = fields.number("credit")
    credit = None if number is None else own.get(number)
    if not (credit if fields.text("credit") else player.late and sheet.scorer.has_starts):
        raise Refusal("%(name)s has no starting total to correct.", name=player.subject)
    if not fields.text("start"):
        raise Missing("Type a starting total, even 0.", "start")
    start = sheet.scorer.read_start(fields)
    if not credit:
        return _correction(sheet, actions.CorrectStart(player.seat, start))
    points = credit.points + start - resumed_from(sheet, credit)
    return _correction(sheet, actions.CorrectStart(player.seat, start, credit.order, points))


def reorder(sheet: AnySheet, fields: Fields) -> Action:
    return actions.Reorder(_read_order(sheet, fields))


def _read_order(sheet: AnySheet, fields: Fields) -> tuple[int, ...]:
    """Every seat in its new order. A removed one that the form leaves out keeps its place."""
    given = fields.numbers("seat")
    seats = [seat for seat in given if seat is not None and seat in sheet.order]
    if len(set(seats)) != len(given) or not set(seats) >= set(sheet.lineup_seats):
        raise Refusal("The playing order must name each player once.")
    moved = iter(seats)
    return tuple(next(moved) if seat in seats else seat for seat in sheet.order)
