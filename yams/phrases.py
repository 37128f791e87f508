"""Messages and refusals. They are translated later, when each viewer's language is known."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Phrase:
    """An English gettext message and its values, which may be phrases themselves."""

    text: str
    values: Mapping[str, object]
    plural: str = ""  # if there is one, the value `num` chooses between the two


def phrase(text: str, /, **values: object) -> Phrase:
    return Phrase(text, values)


def counted(one: str, many: str, num: int, /, **values: object) -> Phrase:
    return Phrase(one, {"num": num, **values}, many)


def joined(parts: Iterable[object], between: str = " · ") -> Phrase:
    """Phrases, names and numbers in a row. A None is left out."""
    values = {str(n): part for n, part in enumerate(parts) if part is not None}
    return Phrase(between.join(f"%({name})s" for name in values), values)


class Refusal(Exception):
    """A request that is against the rules. `field` names the form field at fault."""

    status = 422

    def __init__(self, text: str, /, field: str | None = None, **values: object) -> None:
        super().__init__(text)
        self.reason = Phrase(text, values)
        self.field = field


class Missing(Refusal):
    """A required field is blank. A preview shows this as a hint, and a write as a refusal."""


class NotYours(Refusal):
    status = 403


class Gone(Refusal):
    status = 404


class Expired(Gone):
    """A game that is gone, while its group is still there."""

    group_id: str


class Stale(Refusal):
    status = 409


class TooMany(Refusal):
    status = 429


class Unavailable(Refusal):
    status = 503


class TooLarge(Refusal):
    status = 413
