"""Dice sheets, made from their changes."""

from dataclasses import replace

from yams.games.dice import Dice
from yams.games.dice.throws import Roll, Throw
from yams.games.engine.actions import Write
from yams.games.engine.sheet import Sheet
from yams.rules import Rules


def sheet_of(rules, names, *changes):
    blank = Sheet.blank(Dice(), Dice().read_rules(Dice().rule_fields(Rules())), names)
    return replace(blank, rules=rules).replay(changes)


def written(seat, box, **result):
    entry = {"seat": seat, "column": 0, "box": box} | result
    return Write(f"{seat}.0.{box}", entry)


def roll(dice, held=(), seat=0, turn=0):
    return Roll(seat, turn, Throw(dice, held).keep, tuple(held), dice)
