"""Keeping first names whole in running text. Styles cannot forbid a break after a hyphen."""

import regex
from markupsafe import Markup, escape

_WORD = r"\p{L}[\p{L}\p{M}]*(?:-[\p{L}\p{M}]+)*"
_RANK = r"(?<=^|· )\d+\.\s"
_TAG_OR_WORD = regex.compile(rf"<[^>]*>|&#?\w+;|(?P<rank>{_RANK})?(?P<word>{_WORD}),?")
# A name of up to this many letters fits a line on any screen.
_SHORT = 10


def unbroken(text: str) -> Markup:
    """Marks each long or hyphenated name, and each name with its rank, as `.whole`."""

    def mark(found: regex.Match[str]) -> str:
        word = found["word"] or ""
        at_risk = found["rank"] or "-" in word or len(word) > _SHORT
        return f'<span class="whole">{found[0]}</span>' if at_risk else found[0]

    return Markup(_TAG_OR_WORD.sub(mark, str(escape(text))))
