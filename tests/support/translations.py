"""The messages in the code, and the catalogs that translate them. Run it to update those."""

from io import BytesIO

from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from yams import phrases
from yams.web.rendering.language import LANGUAGES, SOURCE, TRANSLATIONS

TRANSLATED = [language for language in LANGUAGES if language != SOURCE]

_REFUSALS = [phrases.Refusal, *phrases.Refusal.__subclasses__(), *phrases.Gone.__subclasses__()]
_KEYWORDS = {"_": None, "gettext": None, "ngettext": (1, 2), "phrase": None, "counted": (1, 2)}
_KEYWORDS |= {refusal.__name__: None for refusal in _REFUSALS}


def messages_in_the_code():
    """In the order of their files, so that a screen's words stay together."""
    found = extract_from_dir(
        TRANSLATIONS.parent,
        [("**.py", "python"), ("templates/**.html", "jinja2")],
        {"templates/**.html": {"silent": "false"}},
        _KEYWORDS,
    )
    return list(dict.fromkeys(message for _file, _line, message, *_ in found))


def catalog_of(language):
    with (TRANSLATIONS / f"{language}.po").open("rb") as file:
        return read_po(file)


def update(language, known):
    """Keeps the file's own header, which has its plural rule."""
    path = TRANSLATIONS / f"{language}.po"
    header = path.read_bytes().split(b"\n\n")[0]
    catalog = read_po(BytesIO(header))
    for message in messages_in_the_code():
        catalog.add(message, known.get(message))
    with path.open("wb") as file:
        file.write(header + b"\n\n")
        write_po(file, catalog, width=100, omit_header=True)


if __name__ == "__main__":
    for language in TRANSLATED:
        update(language, {message.id: message.string for message in catalog_of(language)})
