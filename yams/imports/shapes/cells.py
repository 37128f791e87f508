"""What one cell says: a score, a place, a yes or a no."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date
from functools import lru_cache

from yams import names
from yams.games.engine import sums
from yams.games.engine.fields import DASHES
from yams.phrases import Refusal

LONGEST = 200  # characters; a longer cell is no number, date or keyword


def listed(text: str) -> frozenset[str]:
    """A set of words, or of phrases whose words are joined by hyphens."""
    return frozenset(entry.replace("-", " ") for entry in text.split())


_ABSENT = listed(
    "abs absent absente absents away n-a na dnp excuse excusee malade sick ill pas-la vacances "
    "en-vacances holiday on-holiday pas-joue did-not-play"
)
_DITTO = frozenset(['"', "''", "〃", "”", "“", "»", "idem", "id.", "ditto"])
_YES = listed(
    "w win won winner yes y true oui o vrai v g gagne gagnee gagnant gagnante victoire vainqueur"
)
_NO = listed("l loss lose lost loser no n false non faux p d perdu perdue perdant perdante defaite")
_TICKS = frozenset("xX×✓✔✅☑*★⭐🏆")
DRAWS = listed("draw drawn tie tied nul nulle match-nul egalite ex-aequo")
NOBODY = listed("none nobody no-one no-winner personne aucun aucune")
_PLACES = {"first": 1, "premier": 1, "second": 2, "deuxieme": 2, "third": 3, "troisieme": 3}
_MEDALS = {"🥇": 1, "🥈": 2, "🥉": 3}
_SUFFIX = r"(?:st|nd|rd|th|er|ere|re|e|eme|ieme|nde)"
_PLACE = re.compile(rf"(?:t |no )?(\d{{1,3}})(?: 0+| {_SUFFIX})?(?: (?:ex aequo|ex|tie|tied))?")
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}
_BETWEEN_NAMES = re.compile(r"[,;/&+\n]| (?:et|and) ")
BETWEEN_OPPONENTS = re.compile(r"[,;/+\n]")
_UNIT = re.compile(r" ?(?:pts?|points?)\.?$", re.IGNORECASE)
_GROUPED = re.compile(r"[1-9]\d{0,2}([ '’.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]0+)?")
_DECIMAL = re.compile(r"\d([.,])(?:\d{1,2}|\d{4,})$")
_NUMBER = re.compile(r"[-+=(]? ?\d[\d '’.,+=-]*(?:[eE][+-]?\d+)?\)?")
_EXPONENT = re.compile(r"[+-]?\d{1,7}(?:[.,]\d{1,9})?[eE][+-]?\d{1,2}")


def text_of(value: object) -> str:
    """Any cell as text, without the apostrophe that keeps a spreadsheet from computing it."""
    if value is None:
        return ""
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, float):
        rounded = round(value, 9)
        text = str(rounded).removesuffix(".0")
        # With three decimals, a fraction would look like thousands.
        return f"{text}0" if re.search(r"\.\d{3}$", text) else text
    text = str(value).strip()
    guarded = text[:1] == "'" and unicodedata.normalize("NFKC", text[1:2])[:1] in tuple("=+-@")
    return text[1:] if guarded else text


def shortened(text: str, most: int = 60) -> str:
    shown = names.tidy(text[: most + 1])
    return f"{shown[: most - 1]}…" if len(text) > most else shown


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Its words and numbers, in lower case and without accents or punctuation."""
    apart = unicodedata.normalize("NFKD", text[:LONGEST].replace("°", "o")).casefold()
    plain = "".join(letter for letter in apart if not unicodedata.combining(letter))
    return " ".join(re.findall(r"\d+|[^\W\d_]+", plain))


def is_dash(text: str) -> bool:
    return not text.translate(DASHES).strip("-/_. ")


def is_absent(text: str) -> bool:
    return is_dash(text) or (fold(text) in _ABSENT and not text.startswith("#"))


def is_ditto(text: str) -> bool:
    return text.lower() in _DITTO


def is_tick(text: str) -> bool:
    return text.rstrip("\ufe0f") in _TICKS


def won(text: str) -> bool | None:
    """In a column of wins. None for a cell that is neither a yes nor a no."""
    if re.fullmatch(r"[01](?:[.,]0+)?", text):
        return text[0] == "1"
    return True if is_tick(text) or fold(text) in _YES else False if fold(text) in _NO else None


def place_in(text: str) -> int | None:
    words = fold(text)
    found = None if text.startswith(("-", "−")) else _PLACE.fullmatch(words)
    return int(found[1]) if found else _MEDALS.get(text) or _PLACES.get(words)


def read_place(text: str) -> int:
    if not (place := place_in(text)):
        raise Refusal("This is not a place. Write 1 for the first, 2 for the second, and so on.")
    return place


def split_list(text: str) -> list[str]:
    """The names in `Ann, Bob & Cy`."""
    return [name for part in _BETWEEN_NAMES.split(text) if (name := part.strip())]


def _plain(text: str) -> str:
    narrow = text.translate(_FULL_WIDTH)  # NFKC would also turn a footnote, 12², into 122
    spaced = " ".join(narrow.translate(DASHES).split())
    return _UNIT.sub("", spaced)


def is_number(text: str) -> bool:
    """Whether it is written like a score, even one that `read_score` refuses."""
    return len(text) <= LONGEST and (text.isdecimal() or bool(_NUMBER.fullmatch(_plain(text))))


def thousands_marks(scores: Iterable[str]) -> str:
    """The signs that may group thousands in a table: those that it never uses for decimals."""
    marks = set(".,")
    always_zeros = True  # as in a column that shows three decimals
    for text in scores:
        always_zeros = always_zeros and text.endswith((".000", ",000"))
        if not text.isdecimal() and (found := _DECIMAL.search(text[-LONGEST:])):
            marks.discard(found[1])
    return " '’" + ("" if always_zeros else "".join(marks))


def read_score(text: str, marks: str) -> int:
    """A whole number or a sum. `marks` come from `thousands_marks`."""
    if len(text) > LONGEST:
        raise _no_score()
    total = int(text) if text.isdecimal() else _evaluate(_plain(text), marks)
    if abs(total) > sums.LIMIT:
        raise Refusal("A score is from −999,999 to 999,999.")
    return total


def score_in(text: str, marks: str) -> int | None:
    try:
        return read_score(text, marks)
    except Refusal:
        return None


def _evaluate(text: str, marks: str) -> int:
    if _EXPONENT.fullmatch(text):
        value = float(text.replace(",", "."))
        if not value.is_integer():
            raise _no_score()
        return int(value)
    if negative := re.fullmatch(r"\(([^+-]+)\)|([^+-]+)-", text):  # as accountants write them
        return -_term(negative[1] or negative[2], marks)
    typed, equals, result = text.removeprefix("=").partition("=")
    parts = re.split(r" ?([+-]) ?", typed if typed.startswith(("+", "-")) else f"+{typed}")
    signed = list(zip(parts[1::2], parts[2::2], strict=True))
    # `3-1` is more often the score of a match than a subtraction.
    is_match = [sign for sign, _ in signed] == ["+", "-"] and not (equals or text[0] == "=")
    if is_match and all(len(term) == 1 for _, term in signed):
        raise _no_score()
    total = sum(_term(term, marks) * (-1 if sign == "-" else 1) for sign, term in signed)
    if equals and ("=" in result or _evaluate(result.strip(), marks) != total):
        raise _no_score()
    return total


def _term(text: str, marks: str) -> int:
    text = text.strip()
    if grouped := _GROUPED.fullmatch(text):
        if grouped[1] not in marks:
            raise Refusal("This could be thousands or decimals. Write the score with digits only.")
        text = text.replace(grouped[1], "")
    if whole := re.fullmatch(r"(\d+)(?:[.,]0*)?", text):
        return int(whole[1])
    raise _no_score()


def _no_score() -> Refusal:
    return Refusal(
        "This is not a score. Write a whole number, a sum, or a dash for someone absent."
    )
