"""The rules of a points sheet as a form: a preset, and the fields that go on top of it."""

from collections.abc import Iterable

from msgspec.structs import asdict, replace

from yams import names
from yams.games.engine.fields import YES_OR_NO, Fields
from yams.games.engine.sums import LIMIT
from yams.games.points import category_names, titles
from yams.games.points.presets import CUSTOM, PRESETS, Rules, preset_or_custom
from yams.phrases import Refusal

MAX_TITLE = 80
MAX_ROUNDS = 999
# What a group's title brings. `category` holds all the names, one to a line.
OF_A_TITLE = ("lowest_wins", "turns", "target", "rounds", "category", "hide_totals")
ON_TOP = ("title", *OF_A_TITLE)

# The title comes last, since it may hold commas.
_PACKED = ("preset", "lowest_wins", "turns", "target", "rounds", "title")
_CLEARED = {"target": "0", "rounds": "0", "category": ""}


def fields_of(rules: Rules) -> Fields:
    values = asdict(rules) | {"category": "\n".join(rules.categories)}
    on_top = {name: values[name] for name in ON_TOP}
    return Fields.of(preset=rules.preset, shown_for=rules.preset, **on_top)


def packed(rules: Rules) -> str:
    """These rules as one value of `preset`, so that picking them needs no answer before Start."""
    if rules == PRESETS[rules.preset].rules:
        return rules.preset
    head = ",".join(map(fields_of(rules).text, _PACKED))
    # No title or category holds a tab.
    return (
        "\t".join([head, str(int(rules.hide_totals)), *rules.categories])
        if rules.categories
        else head
    )


def _unpacked(picked: str) -> Fields:
    head, *tail = picked.split("\t")
    parts = head.split(",", len(_PACKED) - 1)
    saved = Fields.of(**dict(zip(_PACKED, parts, strict=False)))
    if len(parts) == 1:
        return saved
    return saved.plus(hide_totals=tail[0] if tail else 0, category="\n".join(tail[1:]))


def as_typed(fields: Fields) -> Fields:
    """Every field. A blank one has its preset's value, and so has one typed for another preset.

    A target or a number of rounds that was shown, and then cleared, is 0. Categories that
    were are none.

    A rule that nobody chose also has its value in `offered_<rule>`, which a form sends back. A form
    that has since shown another value by itself sends that one too.
    """
    picked, shown = fields.text("preset") or CUSTOM, fields.text("shown_for")
    saved = _unpacked(picked)
    key = saved.text("preset")
    usual = fields_of(preset_or_custom(key).rules).over(saved).plus(shown_for=key)
    if shown not in ("", picked):
        return _offering(usual, OF_A_TITLE)
    if shown:
        usual = usual.plus(title="", **{n: none for n, none in _CLEARED.items() if fields.has(n)})
    fields = category_names.in_one_field(fields, preset_or_custom(key))
    form = usual.plus(**{name: fields.text(name) or None for name in ON_TOP})
    for name in OF_A_TITLE:
        offered = [text or _CLEARED.get(name, "0") for text in fields.all(f"offered_{name}")]
        if form.text(name) in offered:
            form = _offering(form.plus(**{name: offered[0]}), [name])
        elif not (fields.text(name) or (shown and fields.has(name))):
            form = _offering(form, [name])
    return form


def _offering(form: Fields, rules: Iterable[str]) -> Fields:
    return form.plus(**{f"offered_{name}": form.text(name) for name in rules})


def offered(rules: Rules) -> Fields:
    """A form that starts with these rules, none of which its user has chosen."""
    return _offering(fields_of(rules), OF_A_TITLE)


def as_played(fields: Fields, played: Iterable[Rules]) -> Fields:
    """The form with the rules that its title was played by, wherever nobody chose another.

    Picking a preset is a choice too, so a title that was played on another preset brings nothing.
    """
    form = as_typed(fields)
    preset, title = form.text("preset"), names.tidy(form.text("title"))
    if preset not in PRESETS or (preset == CUSTOM and not title):
        return fields
    key = titles.key_of(Rules(preset, title))
    usual = next((rules for rules in played if titles.key_of(rules) == key), None)
    if usual is None or preset not in (CUSTOM, usual.preset):
        return fields
    chosen = [name for name in OF_A_TITLE if not form.has(f"offered_{name}")]
    brought = fields_of(usual).plus(**{name: form.text(name) for name in ("title", *chosen)})
    others = {name: sent for name, sent in fields.values.items() if not name.startswith("offered_")}
    return Fields(others).over(_offering(brought, (n for n in OF_A_TITLE if n not in chosen)))


def read(fields: Fields) -> Rules:
    form = as_typed(fields)
    if not (preset := PRESETS.get(form.text("preset"))):
        raise Refusal("Pick one of the games: %(keys)s.", "preset", keys=", ".join(PRESETS))
    target, rounds = form.number("target"), form.number("rounds")
    if target is None or not 0 <= target <= LIMIT:
        raise Refusal("The target is a whole number up to 999,999, or 0 for none.", "target")
    if rounds is None or not 0 <= rounds <= MAX_ROUNDS:
        raise Refusal("The number of rounds is a whole number up to 999, or 0 for none.", "rounds")
    if (lowest_wins := YES_OR_NO.get(form.text("lowest_wins"))) is None:
        raise Refusal("Pick whether the highest or the lowest total wins.", "lowest_wins")
    if (turns := YES_OR_NO.get(form.text("turns"))) is None:
        raise Refusal("Pick whether the sheet is filled by round or by turn.", "turns")
    if (hide_totals := YES_OR_NO.get(form.text("hide_totals"))) is None:
        raise Refusal("Pick whether the totals are shown or hidden.", "hide_totals")
    if categories := category_names.read(form.text("category")):
        if turns:
            raise Refusal(
                "A sheet by categories has no turns. Pick “By round”, or clear the categories.",
                "turns",
            )
        target = rounds = 0  # it ends when it is full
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
        categories=categories,
        hide_totals=hide_totals and bool(categories),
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
