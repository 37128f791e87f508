"""Best play at dice. This module does not import numpy, so a server can import it at start-up."""

from functools import lru_cache
from hashlib import sha256

from msgspec.structs import astuple, replace

from yams.games.engine.sheet import AnySheet
from yams.rules import Column, Rules

# Raise this when a score or the numbering of states changes, so that stored tables are made again.
TABLE_FORMAT = 1


def covers(rules: object) -> bool:
    """Whether these are the rules of a dice sheet of one column."""
    return isinstance(rules, Rules) and len(rules.columns) == 1


def has_choices(sheet: AnySheet) -> bool:
    """Whether the coach could judge any turn: it needs to know the dice."""
    marks = (entry.value for entry in sheet.entries)
    return covers(sheet.rules) and any(mark.dice or mark.rolls for mark in marks)


def essentials(rules: Rules) -> Rules:
    """The rules without what changes no choice: preset, multiplier, the threshold of no bonus."""
    return replace(
        rules,
        preset="",
        bonus_at=rules.bonus_at if rules.bonus else 0,
        columns=(Column(rules.columns[0].order),),
    )


@lru_cache(maxsize=256)
def rules_key(rules: Rules) -> str:
    """A file name for the solved values. Rules that differ only by their multiplier share it."""
    described = repr((TABLE_FORMAT, astuple(essentials(rules))))
    return sha256(described.encode()).hexdigest()[:32]
