"""Checking the rules and the log of a sheet that comes from outside.

Replay checks nothing, so all that it takes for granted is checked here. The moves are not run
again, since an earlier release allowed some that this one refuses.
"""

import re
from collections.abc import Iterable
from typing import Any

from yams import names
from yams.games import DEFAULT_KIND
from yams.games.engine import teams
from yams.games.engine.moves import MAX_SEATS_EVER
from yams.games.engine.protocol import RANKS_EVERYONE, AnyScorer, Json
from yams.games.engine.rolled import DICE, RolledTurn, Throw
from yams.games.engine.rounds import parts
from yams.games.engine.sheet import AnySheet, Change, Sheet
from yams.games.engine.stored import are_seats, is_whole
from yams.imports.archive.layout import LARGEST

_TOTALS = range(-LARGEST // 10, LARGEST // 10)
# The keys that each action may have, beside `overtime` and `by`. Replay fails if it lacks one
# that it needs.
_KEYS = {
    "write": {"slot", "entry", "in_parts"},
    "replace": {"slot", "entry"},
    "erase": {"slot"},
    "undo": set(),
    "end": set(),
    "reopen": set(),
    "join": {"name", "start", "seats"},
    "rename": {"seat", "name", "was"},
    "leave": {"seat"},
    "remove": {"seat"},
    "return": {"seat", "start", "points"},
    "start": {"seat", "start", "credit", "points"},
    "order": {"seats"},
    "writers": {"everyone"},
    "coach": {"coach"},
    "roll": {"seat", "turn", "keep", "held", "dice"},
    "clear": {"seat", "turn"},
    "part": {"seat", "typed", "finisher"},
    "takeover": {"name"},
    "restore": {"to"},
}


def require(holds: object) -> None:
    if not holds:
        raise ValueError


def check_name(name: str) -> None:
    require(name and names.tidy(name) == name and not names.is_longer(name, names.MAX_LENGTH))


def check_rules(scorer: AnyScorer, stored: Json) -> None:
    """Rules are sound if their own form gives them back. `repr` tells 1 from 1.0 and True."""
    require(stored.get(RANKS_EVERYONE, True) is True)
    rules = scorer.load_rules(stored)
    require(repr(scorer.load_rules(scorer.read_rules(scorer.rule_fields(rules)))) == repr(rules))


def blank_sheet(scorer: AnyScorer, rules: Json, seats: list[Any]) -> AnySheet:
    require(len(seats) in scorer.seats)
    for seat in seats:
        _check_seat(scorer, seat)
    people = teams.everyone(map(teams.load, seats))
    require(len(set(people)) == len(people))
    return Sheet.blank(scorer, rules, seats)


def replayed(sheet: AnySheet, log: Iterable[Change]) -> AnySheet:
    """Raises an error of any kind if a line is not sound."""
    for change in log:
        _check_change(sheet, change)
        sheet = sheet.after(change)
        if change.action in ("join", "leave", "remove", "return"):
            require(len(sheet.playing) in sheet.scorer.seats)
            require(len(sheet.players) <= MAX_SEATS_EVER)
    return sheet


def _check_seat(scorer: AnyScorer, stored: Any) -> None:
    if not isinstance(stored, str):
        require(scorer.takes_teams and isinstance(stored, list))
        require(2 <= len(set(stored)) == len(stored) <= teams.MAX_MEMBERS)
    for name in teams.load(stored):
        check_name(name)


def _check_change(sheet: AnySheet, change: Change) -> None:
    scorer, data = sheet.scorer, dict(change.data)
    overtime = data.pop("overtime", False)
    require(overtime is False or (overtime is True and scorer.open_ended))
    if change.action == "rules":
        require(sheet.rules_open and RANKS_EVERYONE not in data)
        check_rules(scorer, data)
        scorer.change_rules(sheet, scorer.rule_fields(scorer.load_rules(data)))
        return
    require(is_whole(data.pop("by", 0), range(len(sheet.players))))
    require(data.keys() <= _KEYS[change.action])
    require(data.get("in_parts", True) is True)
    if "slot" in data:
        require((data["slot"] in sheet.by_slot) == (change.action != "write"))
    if change.action == "takeover":
        # A phone with several seats asks under all their names.
        require(names.tidy(data["name"]) == data["name"] and 0 < len(data["name"]) <= 10_000)
    elif change.action == "restore":
        require(is_whole(data["to"], sheet.restore_points))
    elif "entry" in data:
        require(scorer.can_hold(sheet, sheet.entry_from(change)))
    else:
        _check_players(sheet, change.action, data)
    match change.action:
        case "writers":
            require(type(data["everyone"]) is bool)
        case "coach":
            require(scorer.has_coach and type(data["coach"]) is bool)
        case "roll" | "clear":
            _check_dice(sheet, change.action, data)
        case "part":
            _check_part(sheet, data)


def _check_dice(sheet: AnySheet, action: str, data: Json) -> None:
    require(sheet.scorer.kind == DEFAULT_KIND and type(data["turn"]) is int)
    turn = sheet.rolled.get(data["turn"]) or RolledTurn(sheet.length, data["seat"])
    require((turn.number, turn.seat, turn.cleared) == (data["turn"], data["seat"], False))
    if action == "roll":
        dice, held = data["dice"], data["held"]
        require(turn.rolls_left and re.fullmatch("[1-6]{5}", dice) and isinstance(held, list))
        require(are_seats(held, range(DICE)) and len(held) < DICE)
        require(all(turn.dice[place] == dice[place] for place in held))
        require(data["keep"] == Throw(dice, tuple(held)).keep)


def _check_part(sheet: AnySheet, data: Json) -> None:
    scorer = parts.scorer_of(sheet)
    typed = scorer and scorer.read_part(sheet, sheet.players[data["seat"]], data["typed"]).typed
    require(typed and typed == data["typed"])
    require(data.get("finisher", True) is True)


def _check_players(sheet: AnySheet, action: str, data: Json) -> None:
    seats = range(len(sheet.players))
    if "seat" in data:
        require(is_whole(data["seat"], seats))
    if "seats" in data:
        require(are_seats(data["seats"], seats) and len(data["seats"]) == len(seats))
    for key in data.keys() & {"name", "was"}:
        _check_seat(sheet.scorer, data[key])
    for key in data.keys() & {"start", "points"}:
        require(is_whole(data[key], _TOTALS if sheet.scorer.has_starts else (0,)))
    require(action != "rename" or "was" in data)
    if action == "start" or "points" in data:
        require(sheet.scorer.has_starts and "start" in data)
    if "credit" in data:
        require(
            is_whole(data["credit"], [c.order for c in sheet.credits if c.seat == data["seat"]])
        )
