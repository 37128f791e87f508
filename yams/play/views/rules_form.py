"""The rules' part of a form. It shows one game's fields, and remembers the other games'."""

from urllib.parse import parse_qs, urlencode

from yams.games import DEFAULT_KIND, SCORERS
from yams.games.engine.fields import Fields
from yams.games.engine.protocol import AnyScorer, Json
from yams.models import Group
from yams.phrases import Refusal
from yams.play import own_games
from yams.play.starting import last_rules


def scorer_in(fields: Fields) -> AnyScorer:
    return SCORERS.get(fields.text("game"), SCORERS[DEFAULT_KIND])


def for_picked_game(fields: Fields, group: Group | None = None) -> Fields:
    """The form with the picked game's rules, if it still holds those of the game in `rules_for`.

    They are what was typed for that game earlier, or else how the group last played it.
    """
    picked, shown = scorer_in(fields), SCORERS.get(fields.text("rules_for"))
    if shown is picked:
        return fields
    if shown:
        typed = shown.rules_as_typed(fields).values
        others = {name: value for name, value in fields.values.items() if name not in typed}
        fields = Fields(others).plus(**{f"kept_{shown.kind}": urlencode(typed, doseq=True)})
    if kept := fields.text(f"kept_{picked.kind}"):
        return fields.over(picked.rules_as_typed(Fields(parse_qs(kept))))
    if group and (usual := last_rules(group, picked.kind)) is not None:
        return fields.over(picked.rule_fields(picked.load_rules(usual)))
    return fields


def context(scorer: AnyScorer, fields: Fields, group: Group | None = None) -> dict[str, object]:
    """What `rules_line.html` and `presets.html` need, beside the scorer and any refusal."""
    values = scorer.rules_as_typed(fields)
    names = (f"kept_{kind}" for kind in SCORERS if kind != scorer.kind)
    kept = {name: fields.text(name) for name in names if fields.text(name)}
    stored = _stored(scorer, values)
    return {
        "values": values,
        "kept": kept,
        "load_own_games": lambda: own_games.most_played(group, scorer) if group else [],
        "usable": stored is not None,
        "usual_teams": "" if stored is None else scorer.usual_teams(scorer.load_rules(stored)),
    }


def _stored(scorer: AnyScorer, values: Fields) -> Json | None:
    try:
        return scorer.read_rules(values)
    except Refusal:
        return None
