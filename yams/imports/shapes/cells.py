"""What one cell says: a score, a place, a yes or a no."""

import re
import unicodedata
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
_BETWEEN_NAMES = re.compile(r"[,;/&+\n]| (?:et|and) ")
_UNIT = re.compile(r" ?(?:pts?|points?)\.?$", re.IGNORECASE)
_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}([ '’.,])\d{3}(?!\d)")
_DECIMALS = re.compile(r"\d([.,])(?:\d{1,2}|\d{4,})$")
_NUMBER = re.compile(r"[-+=(]? ?\d[\d '’.,+=-]*(?:[eE][+-]?\d+)?\)?")
_EXPONENT = re.compile(r"[+-]?\d{1,7}(?:[.,]\d{1,9})?[eE][+-]?\d{1,2}")
_SUM = re.compile(r"[+-]?\d+(?:[+-]\d+)*")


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


def shown(text: str, most: int = 60) -> str:
    start = names.tidy(text[: most + 1])
    return f"{start[: most - 1]}…" if len(text) > most else start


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


def won(text: str) -> bool | None:
    """In a column of wins. None for a cell that is neither a yes nor a no."""
    if re.fullmatch(r"[01](?:[.,]0+)?", text):
        return text[0] == "1"
    is_yes = text.rstrip("\ufe0f") in _TICKS or fold(text) in _YES
    return True if is_yes else False if fold(text) in _NO else None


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


def is_list(text: str) -> bool:
    """`Ana+Bo` beside `77+65` could be a team and its sum, or two players."""
    return any(sign in text for sign in ",;/+\n")


def _plain(text: str) -> str:
    return _UNIT.sub("", " ".join(text.translate(DASHES).split()))


def is_number(text: str) -> bool:
    """Whether it is written like a score, even one that `read_score` refuses."""
    return len(text) <= LONGEST and (text.isdecimal() or bool(_NUMBER.fullmatch(_plain(text))))


def thousands_marks(scores: list[str]) -> set[str]:
    """The signs that may group thousands in a table: those that it never uses for decimals."""
    if all(text.endswith((".000", ",000")) for text in scores):  # a format with three decimals
        return set(" '’")
    return set(" '’.,") - {m[1] for text in scores if (m := _DECIMALS.search(text[-LONGEST:]))}


def _unformatted(text: str) -> str:
    """Undoes a spreadsheet's accounting and scientific formats: `(64)`, `64-` and `2.12E+02`."""
    if _EXPONENT.fullmatch(text) and (value := float(text.replace(",", "."))).is_integer():
        return str(int(value))
    return re.sub(r"^\(([^+-]+)\)$|^([^+-]+)-$", r"-\1\2", text)


def read_score(text: str, marks: set[str]) -> int:
    """A whole number or a sum. `marks` come from `thousands_marks`."""
    plain = _unformatted(_plain(text)) if len(text) <= LONGEST else ""
    if not marks.issuperset(_THOUSANDS.findall(plain)):
        raise Refusal("This could be thousands or decimals. Write the score with digits only.")
    digits = _THOUSANDS.sub(lambda found: found[0].replace(found[1], ""), plain)
    terms = re.sub(r"^= ?|[.,]0{0,2}$| (?=[+-])|(?<=[+-]) ", "", digits)
    # `3-1` is more often the score of a match than a subtraction.
    if not _SUM.fullmatch(terms) or re.fullmatch(r"\d ?- ?\d", plain):
        raise Refusal(
            "This is not a score. Write a whole number, a sum, or a dash for someone absent."
        )
    if abs(total := sum(map(int, re.findall(r"[+-]?\d+", terms)))) > sums.LIMIT:
        raise Refusal("A score is from −999,999 to 999,999.")
    return total
