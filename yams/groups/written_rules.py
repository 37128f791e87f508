"""A result's kind and rules as the text of one cell, such as `skyjo {"limit":50}`.

Only what differs from the kind's standard rules is written, which keeps a long history small.
"""

from functools import cache

from msgspec import json

from yams.games import SCORERS, rules_named
from yams.games.engine.protocol import Json, require, table_rules
from yams.groups.statistics.tally import Played
from yams.phrases import Refusal


@cache
def _standard(kind: str) -> Json:
    return json.decode(json.encode(rules_named(kind)[1]), type=Json)


def write(kind: str, stored: Json) -> str:
    usual = _standard(kind)
    own = {key: value for key, value in stored.items() if key not in usual or value != usual[key]}
    return f"{kind} {json.encode(own).decode()}" if own else kind


def read(text: str) -> Played | None:
    """None unless the text gives rules that a game can have."""
    kind, _, own = text.partition(" ")
    if not (scorer := SCORERS.get(kind)):
        return None
    try:
        stored = _standard(kind) | table_rules(json.decode(own or "{}", type=Json))
        rules = scorer.load_rules(stored)
        # As in an archive, rules are sound if their own form gives them back.
        require(scorer.load_rules(scorer.read_rules(scorer.rule_fields(rules))) == rules)
    except (ValueError, RecursionError, Refusal):
        return None
    return Played.under(kind, stored)
