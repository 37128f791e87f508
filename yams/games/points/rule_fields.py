"""The rules of a points sheet as a form: a preset, and the fields that go on top of it."""

from msgspec.structs import replace

from yams import names
from yams.games.engine.fields import Fields
from yams.games.engine.sums import LIMIT
from yams.games.points.presets import CUSTOM, PRESETS, Rules
from yams.phrases import Refusal

MAX_TITLE = 40
MAX_ROUNDS = 999
ON_TOP = ("title", "lowest_wins", "turns", "target", "rounds")

# The title comes last, since it may hold commas.
_PACKED = ("preset", "lowest_wins", "turns", "target", "rounds", "title")
_FLAGS = {"1": True, "on": True, "true": True, "0": False, "off": False, "false": False}


def fields_of(rules: Rules) -> Fields:
    on_top = {name: getattr(rules, name) for name in ON_TOP}
    return Fields.of(preset=rules.preset, shown_for=rules.preset, **on_top)


def packed(rules: Rules) -> str:
    """These rules as one value of `preset`, so that picking them needs no answer before Start."""
    if rules == PRESETS[rules.preset].rules:
        return rules.preset
    return ",".join(map(fields_of(rules).text, _PACKED))


def _unpacked(picked: str) -> Fields:
    parts = picked.split(",", len(_PACKED) - 1)
    return Fields.of(**dict(zip(_PACKED, parts, strict=False)))


def as_typed(fields: Fields) -> Fields:
    """Every field. A blank one has its preset's value, and so has one typed for another preset.

    A target or a number of rounds that was shown, and then cleared, is 0.
    """
    picked, shown = fields.text("preset") or CUSTOM, fields.text("shown_for")
    saved = _unpacked(picked)
    key = saved.text("preset")
    usual = fields_of(PRESETS.get(key, PRESETS[CUSTOM]).rules).over(saved).plus(shown_for=key)
    if shown not in ("", picked):
        return usual
    if shown:
        usual = usual.plus(title="", **{end: 0 for end in ("target", "rounds") if fields.has(end)})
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
