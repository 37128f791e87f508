"""The rules' part of a form. It shows one game's fields, and remembers the other games'."""

from urllib.parse import parse_qs, urlencode

from yams.games import DEFAULT_KIND, SCORERS, TITLED_KIND, shelf, titled
from yams.games.engine import teams
from yams.games.engine.fields import Fields
from yams.games.engine.protocol import AnyScorer, Json
from yams.models import Game, Group
from yams.phrases import Refusal
from yams.play import own_games
from yams.play.starting import last_rules
from yams.web.incoming.devices import device


def scorer_in(fields: Fields) -> AnyScorer:
    return SCORERS.get(shelf.kind_in(fields.text("game")), SCORERS[DEFAULT_KIND])


def regulars_in(fields: Fields) -> Group | None:
    """The group that a form was drawn for, if this device may see its rules."""
    group, previous = Group.lookup(fields.text("regulars")), Game.lookup(fields.text("previous"))
    # A guest is shown the group's rules only on the form that follows tonight's game.
    guest = previous and previous.group is group and previous.in_its_evening
    return group if group and (guest or group.admits(device())) else None


def settled(fields: Fields, group: Group | None) -> Fields:
    """The form as it is once all its own requests are answered, so that Start waits for none.

    The caller has checked that this device may see the group's rules.
    """
    fields = with_zeros(fields)
    drawn_for_group = group and fields.text("regulars") == group.id
    fields = shelf.unpacked(_for_picked_game(fields, group if drawn_for_group else None))
    scorer = scorer_in(fields)
    if group and scorer.kind == TITLED_KIND:
        fields = titled.as_played(fields, own_games.most_played(group, scorer))
    return _with_usual_teams(scorer, fields.plus(rules_for=scorer.kind))


def with_zeros(fields: Fields) -> Fields:
    """A number that a person has cleared is 0, which the rules then take or refuse.

    Only our pages send `rules_for`. From a program, a blank keeps the usual value.
    """
    if not (shown := SCORERS.get(fields.text("rules_for"))):
        return fields
    usual = shown.rules_as_typed(fields)
    blank = (name for name in fields.values if not fields.text(name))
    return fields.over(Fields({name: ["0"] for name in blank if usual.number(name)}))


def brought_by(group: Group, fields: Fields) -> Fields | None:
    """The rules that a form gets in this group, if they are not those that it shows."""
    scorer, there = scorer_in(fields), settled(fields, group)
    try:
        same = scorer.read_rules(there) == scorer.read_rules(settled(fields, None))
    except Refusal:
        return None
    return None if same else there


def offered(kind: str, stored: Json, group: Group) -> Fields:
    """The fields of a form that starts with these rules. Another title replaces a title's own."""
    scorer = SCORERS[kind]
    rules = scorer.load_rules(stored)
    if kind == TITLED_KIND and rules in own_games.most_played(group, scorer):
        return titled.offered(rules)
    return scorer.rule_fields(rules)


def _with_usual_teams(scorer: AnyScorer, fields: Fields) -> Fields:
    """`usual_teams` is how many teams were usual for the last rules that the form knew of."""
    known = fields.number("usual_teams")
    usual = None if known is None else _usual_teams(scorer, fields)
    if usual is None or usual == known:
        return fields
    fields = fields.plus(usual_teams=usual)
    return teams.in_alternate_teams(fields, usual) if usual else fields.plus(team=[])


def _for_picked_game(fields: Fields, group: Group | None) -> Fields:
    """The form with the picked game's rules, if it still holds those of the game in `rules_for`.

    They are what was typed for that game earlier, or else how the group last played it.
    """
    picked, shown = scorer_in(fields), SCORERS.get(fields.text("rules_for"))
    if shown is picked:
        return fields
    if shown:
        typed = _as_shown(shown, fields).values
        others = {name: value for name, value in fields.values.items() if name not in typed}
        fields = Fields(others).plus(**{f"kept_{shown.kind}": urlencode(typed, doseq=True)})
    if kept := fields.text(f"kept_{picked.kind}"):
        return fields.over(_as_shown(picked, Fields(parse_qs(kept, keep_blank_values=True))))
    # A points sheet that is picked on the shelf comes with its rules.
    bare = fields.text("game") == picked.kind
    if group and bare and (usual := last_rules(group, picked.kind)) is not None:
        return fields.over(offered(picked.kind, usual, group))
    return fields


def _as_shown(scorer: AnyScorer, fields: Fields) -> Fields:
    """The typed rules, with the very item of the shelf that they were typed for."""
    typed = scorer.rules_as_typed(fields)
    if scorer.kind == TITLED_KIND and (shown := fields.text("shown_for")):
        return typed.plus(preset=shown, shown_for=shown)
    return typed


def context(scorer: AnyScorer, fields: Fields) -> dict[str, object]:
    """What `rules_line.html` needs, beside the scorer and any refusal."""
    values = scorer.rules_as_typed(fields)
    names = (f"kept_{kind}" for kind in SCORERS if kind != scorer.kind)
    kept = {name: fields.text(name) for name in names if fields.text(name)}
    usual_teams = _usual_teams(scorer, values)
    return {
        "values": values,
        "kept": kept,
        "usable": usual_teams is not None,
        "usual_teams": "" if usual_teams is None else usual_teams,
    }


def _usual_teams(scorer: AnyScorer, fields: Fields) -> int | None:
    """None while a rule is mistyped."""
    try:
        rules = scorer.load_rules(scorer.read_rules(fields))
    except Refusal:
        return None
    return scorer.seats[0] if scorer.team_size else scorer.usual_teams(rules)
