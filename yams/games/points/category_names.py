"""The names of a sheet's categories, as they are typed in its rules."""

from yams import names
from yams.games.engine.fields import Fields
from yams.games.points.presets import Preset
from yams.phrases import Refusal

MAX_CATEGORIES, MAX_LENGTH = 30, 40


def in_one_field(fields: Fields, preset: Preset) -> Fields:
    """The form with its categories one to a line, whether they came so or as a repeated field.

    A preset's own are shown in the viewer's language, and get their stored names back.
    """
    stored = dict(zip(fields.all("translated"), preset.rules.categories, strict=False))

    def lines_of(text: str) -> str:
        lines = map(names.tidy, text.splitlines())
        return "\n".join(stored.get(line, line) for line in lines).strip()

    typed = lines_of("\n".join(fields.all("category"))) if fields.has("category") else None
    offered = list(map(lines_of, fields.all("offered_category")))
    return fields.plus(category=typed, offered_category=offered or None)


def read(typed: str) -> tuple[str, ...]:
    found, seen = tuple(map(names.tidy, typed.splitlines())), set()
    if sum(map(bool, found)) > MAX_CATEGORIES:
        raise Refusal(
            "A sheet has at most %(most)s categories. Take some off.",
            "category",
            most=MAX_CATEGORIES,
        )
    for number, name in enumerate(found, 1):
        if not name:
            raise Refusal(
                "Category %(n)s is blank. Name it, or remove its line.", "category", n=number
            )
        if names.is_longer(name, MAX_LENGTH):
            raise Refusal(
                "Category %(n)s has more than %(most)s characters. Shorten it.",
                "category",
                n=number,
                most=MAX_LENGTH,
            )
        names.refuse_stacked_accents(name, "category")
        if (identity := names.identity(name)) in seen:
            raise Refusal(
                "The category “%(name)s” is there twice. Rename one, or remove it.",
                "category",
                name=names.isolated(name),
            )
        seen.add(identity)
    return found
