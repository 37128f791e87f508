"""Dice sheets, made from their changes."""

from dataclasses import replace

from yams.games.dice import Dice
from yams.games.engine.sheet import Change, Sheet
from yams.rules import Rules


def sheet_of(rules, names, *changes):
    blank = Sheet.blank(Dice(), Dice().read_rules(Dice().rule_fields(Rules())), names)
    return replace(blank, rules=rules).replay(changes)


def written(seat, box, **said):
    entry = {"seat": seat, "column": 0, "box": box} | said
    return Change("write", {"slot": f"{seat}.0.{box}", "entry": entry})
