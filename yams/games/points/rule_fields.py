"""The rules of a points sheet as a form: a preset, and the fields that go on top of it."""

from dataclasses import replace

from yams import names
from yams.games.fields import Fields
from yams.games.points.presets import CUSTOM, PRESETS, Rules
from yams.games.sums import LIMIT
from yams.phrases import Refusal

MAX_TITLE = 40
MAX_ROUNDS = 999
ON_TOP = ("title", "lowest_wins", "turns", "target", "rounds")

_FLAGS = {"1": True, "on": True, "true": True, "0": False, "off": False, "false": False}


def fields_of(rules: Rules) -> Fields:
    return Fields.of(preset=rules.preset, **{name: getattr(rules, name) for name in ON_TOP})


def as_typed(fields: Fields) -> Fields:
    """Every field. A blank one has its preset's value, and so has one typed for another preset."""
    key = fields.text("preset") or CUSTOM
    usual = fields_of(PRESETS.get(key, PRESETS[CUSTOM]).rules).plus(preset=key)
    if fields.text("shown_for") not in ("", key):
        return usual
    return usual.plus(**{name: fields.text(name) or None for name in ON_TOP})


def read(fields: Fields) -> Rules:
    form = as_typed(fields)
    if not (preset := PRESETS.get(form.text("preset"))):
        raise Refusal("Pick one of the games: %(keys)s.", "preset", keys=", ".join(PRESETS))
    target, rounds = form.number("target"), form.number("rounds")
    if target is None or not 0 <= target <= LIMIT:
        raise Refusal("The target is a whole number up to 999,999, or 0 for none.", "target")
    if rounds is None or not 0 <= rounds <= MAX_ROUNDS:
        raise Refusal("The number of rounds is a whole number up to 999, or 0 for none.", "rounds")
    if (lowest_wins := _FLAGS.get(form.text("lowest_wins"))) is None:
        raise Refusal("Pick whether the highest or the lowest total wins.", "lowest_wins")
    if (turns := _FLAGS.get(form.text("turns"))) is None:
        raise Refusal("Pick whether the sheet is filled by round or by turn.", "turns")
    usual, title = preset.rules, read_title(form.text("title"))
    exact = usual.exact and target > 0
    if exact and lowest_wins:
        raise Refusal("In a race to an exact total, the highest wins.", "lowest_wins")
    return replace(
        usual,
        title="" if title == preset.title.text else title,
        lowest_wins=lowest_wins,
        turns=turns,
        target=target,
        rounds=rounds,
        exact=exact,
        fall_back=usual.fall_back if usual.fall_back < target else target // 2 * exact,
    )


def read_title(typed: str) -> str:
    title = names.tidy(typed)
    if names.is_longer(title, MAX_TITLE):
        raise Refusal(
            "A title has at most %(most)s characters. Shorten it.", "title", most=MAX_TITLE
        )
    names.refuse_stacked_accents(title, "title")
    return title
