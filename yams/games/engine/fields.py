"""A submitted form, read without a web framework."""

import re
from collections.abc import Iterable, Mapping

_WHOLE_NUMBER = re.compile(r"[+-]?\d{1,9}")
YES_OR_NO = {"1": True, "on": True, "true": True, "0": False, "off": False, "false": False}
DASHES = str.maketrans("−–—‐‑－", "------")


def whole_number(typed: str) -> int | None:
    """The number in `12`, ` 12 `, `-3`, `− 3`; None for anything else, a blank included."""
    text = re.sub(r"^([+-])\s+", r"\1", typed.strip().translate(DASHES))
    return int(text) if _WHOLE_NUMBER.fullmatch(text) else None


class Fields:
    def __init__(self, values: Mapping[str, list[str]]) -> None:
        self.values = values

    @classmethod
    def of(cls, **values: object) -> "Fields":
        """Fields from keywords: a list or tuple repeats a field, and None leaves it out."""
        return cls({name: _texts(value) for name, value in values.items() if value is not None})

    def plus(self, **values: object) -> "Fields":
        return self.over(Fields.of(**values))

    def over(self, other: "Fields") -> "Fields":
        """These fields, overridden by the other's."""
        return Fields({**self.values, **other.values})

    def has(self, name: str) -> bool:
        return name in self.values

    def all(self, name: str) -> list[str]:
        return self.values.get(name, [])

    def filled(self, name: str) -> list[str]:
        return [text.strip() for text in self.all(name) if text.strip()]

    def any_filled(self, names: Iterable[str]) -> bool:
        return any(map(self.filled, names))

    def text(self, name: str) -> str:
        return next(iter(self.filled(name)), "")

    def flag(self, name: str) -> bool:
        return YES_OR_NO.get(self.text(name), False)

    def number(self, name: str) -> int | None:
        return whole_number(self.text(name))

    def numbers(self, name: str) -> list[int | None]:
        return [whole_number(text) for text in self.filled(name)]


def _texts(value: object) -> list[str]:
    items: Iterable[object] = value if isinstance(value, list | tuple) else [value]
    return [
        "" if item is None else str(int(item) if isinstance(item, bool) else item) for item in items
    ]
