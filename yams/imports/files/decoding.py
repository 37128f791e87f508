"""Bytes to text, in whichever encoding a spreadsheet saved them."""

import codecs
import re

from yams.imports.files import limits
from yams.phrases import Refusal

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # before UTF-16, whose mark it starts with
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Excel saves CSV for Windows, Macintosh or MS-DOS. A tie goes to the first.
_LEGACY = ("cp1252", "mac_roman", "cp850")
_DOCUMENT = re.compile(r"\s*(%PDF|%!PS|\{\\rtf|<[?!a-z][^>]*>\s*<|\[?\s*\{\s*\")", re.IGNORECASE)
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19]")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_USUAL = re.compile(r"ç[aou]|[aou][ëïî]")
_SAMPLE = 4000


def decode(data: bytes) -> str:
    """Every line of the text ends with a line feed alone."""
    if wide := _wide_encoding(data):
        try:
            text = data.decode(wide)
        except UnicodeDecodeError:
            raise limits.unknown_kind() from None
    else:
        text = _narrow(data.removeprefix(codecs.BOM_UTF8))
    text = text.lstrip("\ufeff").rstrip("\x00\x1a")
    start = text[:_SAMPLE]
    if _DOCUMENT.match(start) or len(_CONTROLS.findall(start)) > len(start) // 50:
        raise limits.unknown_kind()
    text = re.sub(r"\r\r\n|\r\n?", "\n", text)
    if (lost := text.find("\ufffd")) >= 0 and "\ufffd".encode() not in data:
        raise Refusal(
            "Line %(line)s holds a character that cannot be read. Save the file as CSV UTF-8.",
            line=text.count("\n", 0, lost) + 1,
        )
    return text


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows by the zero in every other byte of digits and separators.
    even, odd = data[0:_SAMPLE:2].count(0), data[1:_SAMPLE:2].count(0)
    if abs(even - odd) > min(len(data), _SAMPLE) // 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _narrow(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        pass
    # Rows added by another program can be in another encoding, so each line is tried as UTF-8.
    lines = data.splitlines(keepends=True)
    limits.check_rows(sum(bool(line.strip(b" \t\r\n;,")) for line in lines))
    others = {line for line in lines if line.decode(errors="ignore").encode() != line}
    sample = b"".join(line for line in lines if line in others)[: 25 * _SAMPLE]
    legacy = max(_LEGACY, key=lambda name: _likelihood(sample.decode(name, "replace")))
    return "".join(line.decode(legacy if line in others else "utf-8", "replace") for line in lines)


def _likelihood(text: str) -> int:
    """How much the accents look like those of western European words."""
    padded = f" {text} "
    return sum(
        _weight(*padded[found.start() - 1 : found.end() + 1])
        for found in _NOT_ASCII.finditer(padded)
    )


def _weight(before: str, character: str, after: str) -> int:
    if character.isalpha():
        if character.isupper() and before.islower():
            return -3
        if character.isupper() and before.isupper() and after.islower():
            return -1
        if not (before.isalpha() or after.isalpha()):
            return 2 if character in "àÀ" else 0
        if character.islower() and not before.isalpha() and after.islower():
            return 2 if character == "é" else 1  # names start with a capital
        if character.islower() and after.isupper():
            return 0
        if character.lower() in "éèêëàâçîïôöùûüœäñáíóúãõåøæß":
            usual = character in "éèÉ" or _USUAL.search(before + character + after)
            return 3 if usual else 2
        return 0
    if character == "’":
        return 3 if before.isalpha() and after.isalpha() else 0
    if before.isalpha() and after.isalpha():
        return -3
    return 2 if character in "\xa0–—«»°€…“”" else -1
