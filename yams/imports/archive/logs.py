"""Checking the rules and the log of a sheet that comes from outside.

Loading a line checks its shape. Here it is checked against the sheet, which replay takes for
granted. The moves are not run again, since a stored log may hold some that are now refused.
"""

from collections.abc import Iterable

from yams import names
from yams.games.engine import actions, teams
from yams.games.engine.actions import Action
from yams.games.engine.playback import Playback
from yams.games.engine.protocol import (
    MAX_SEATS_EVER,
    RANKS_EVERYONE,
    AnyScorer,
    Json,
    all_differ,
    require,
)
from yams.games.engine.rounds import parts
from yams.games.engine.sheet import AnySheet, Sheet


def check_name(name: str) -> None:
    require(name and names.tidy(name) == name and not names.is_longer(name, names.MAX_LENGTH))


def check_rules(scorer: AnyScorer, stored: Json) -> None:
    """Rules are sound if their own form gives them back."""
    require(stored.get(RANKS_EVERYONE, True) is True)
    rules = scorer.load_rules(stored)
    require(scorer.load_rules(scorer.read_rules(scorer.rule_fields(rules))) == rules)


def blank_sheet(
    scorer: AnyScorer, rules: Json, seats: list[teams.Stored], edition: int
) -> AnySheet:
    require(len(seats) in scorer.seats and all_differ(teams.everyone(map(teams.load, seats))))
    for seat in seats:
        _check_members(scorer, seat)
    return Sheet.blank(scorer, rules, seats, edition)


def replayed(start: AnySheet, log: Iterable[Action]) -> AnySheet:
    """Raises an error of any kind if a line is not sound."""
    playback = Playback(start)
    for change in log:
        _check_line(playback.sheet, change)
        playback.apply(change)
        if isinstance(change, actions.Join | actions.Leave | actions.Remove | actions.Return):
            sheet = playback.sheet
            require(len(sheet.playing) in sheet.scorer.seats)
            require(len(sheet.players) <= MAX_SEATS_EVER)
    return playback.snapshot()


def _check_members(scorer: AnyScorer, stored: teams.Stored) -> None:
    members = teams.load(stored)
    require(all_differ(members) and len(members) in teams.sizes(scorer))
    for name in members:
        check_name(name)


def _check_line(sheet: AnySheet, change: Action) -> None:
    """Replay itself fails on a player, a step or a restore point that is not there."""
    scorer, seats = sheet.scorer, list(range(len(sheet.players)))
    require(change.by in (None, *seats) and (scorer.open_ended or not change.overtime))
    match change:
        case actions.Write(slot, _, _, place):
            old, new = sheet.entry_in(slot), sheet.entry_from(change)
            require(not (scorer.corrects(old, new.value) or scorer.is_blank(new.value)))
            require(scorer.fits(sheet, new))
            require(
                place is None or ((erased := sheet.erased_from(slot)) and erased.order == place)
            )
        case actions.Replace(slot, _, moved_from):
            old, new = sheet.entry_in(moved_from or slot), sheet.entry_from(change)
            require((old or scorer.corrects(old, new.value)) and scorer.fits(sheet, new))
            require(moved_from is None or (old and slot not in sheet.by_slot))
        case actions.Undo(False):
            _check_passed_over(sheet)
        case actions.Winners(named, tied):
            require(all_differ(named) and {*named, *tied} <= set(seats))
        case actions.Erase(slot):
            require(slot in sheet.by_slot)
        case actions.Part():
            require(parts.fits(sheet, change))
        case actions.SetRules(rules):
            require(sheet.rules_open and RANKS_EVERYONE not in rules)
            check_rules(scorer, rules)
            scorer.change_rules(sheet, scorer.rule_fields(scorer.load_rules(rules)))
        case actions.SetCoach():
            require(scorer.has_coach)
        case actions.Join(name, start, order):
            _check_members(scorer, name)
            require((scorer.has_starts or not start) and (order is None or sorted(order) == seats))
        case actions.Rename(_, name, was):
            _check_members(scorer, name)
            _check_members(scorer, was)
        case actions.Return(_, start):
            require(scorer.has_starts or start is None)
        case actions.CorrectStart(seat, _, credit):
            require(scorer.has_starts)
            require(credit in (None, *(each.order for each in sheet.credits if each.seat == seat)))
        case actions.Reorder(order):
            require(sorted(order) == seats)
        case actions.CustomAction():
            require(type(change) in scorer.custom_actions)
            change.check(sheet)
        case actions.Takeover(name):
            require(names.tidy(name) == name)


def _check_passed_over(sheet: AnySheet) -> None:
    """An undo of release 2 passes over other steps, but never over rules of another shape."""
    for step in sheet.steps[sheet.last_entry_or_end + 1 :]:
        if "rules" in step.earlier:
            scorer, rules = step.earlier["scorer"], step.earlier["rules"]
            require(scorer is sheet.scorer and scorer.rules_stay_open)
            require(scorer.takes_turns(rules) == scorer.takes_turns(sheet.rules))
