"""Pictures for chat previews and home screens."""

import io
from functools import cache

from PIL import Image, ImageDraw

from yams.store import Result
from yams.web import language
from yams.web.language import gettext
from yams.web.pictures.fonts import BUNDLED, drawable, font

FELT, PAPER, INK, GOLD, RULE = "#14493a", "#fdf9ee", "#1b2540", "#f6c945", "#ebe4cf"
SIZE = (1200, 630)
_ROWS = 6


def _png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def _put_die(image: Image.Image, centre: tuple[int, int], side: int, angle: int) -> None:
    """A five. Drawn large and scaled down, since Pillow's shapes have rough edges."""
    die = Image.new("RGBA", (900, 900))
    draw = ImageDraw.Draw(die)
    draw.rounded_rectangle((150, 150, 750, 750), 120, "white", INK, 24)
    for pip in ((300, 300), (600, 300), (450, 450), (300, 600), (600, 600)):
        draw.circle(pip, 56, INK)
    span = side * 3 // 2
    die = die.rotate(angle, Image.Resampling.BILINEAR).resize((span, span))
    image.paste(die, (centre[0] - span // 2, centre[1] - span // 2), die)


def _put_dice(image: Image.Image, centre: tuple[int, int], side: int) -> None:
    for place, angle in enumerate((9, -10, 7, -8, 10), -2):
        spot = (centre[0] + place * side * 6 // 5, centre[1] - side // 6 * (place % 2))
        _put_die(image, spot, side, angle)


def _fitted(text: str, size: int, width: int, path: str = BUNDLED) -> int:
    return max(10, min(size, int(size * width / max(1, font(size, path).getlength(text)))))


def _write(
    image: Image.Image,
    at: tuple[int, int],
    text: str,
    size: int,
    colour: str,
    width: int,
    anchor: str = "mm",
    path: str = BUNDLED,
) -> None:
    face = font(_fitted(text, size, width, path), path)
    ImageDraw.Draw(image).text(at, text, colour, face, anchor)


@cache
def icon(side: int) -> bytes:
    image = Image.new("RGB", (side, side), FELT)
    _put_die(image, (side // 2, side // 2), side * 14 // 25, 9)
    return _png(image)


@cache
def invitation(tongue: str) -> bytes:
    image = Image.new("RGB", SIZE, FELT)
    _put_dice(image, (600, 160), 110)
    _write(image, (600, 360), "Yams", 170, GOLD, 1000)
    with language.speaking(tongue):
        _write(image, (600, 510), gettext("The score sheet for game night"), 52, PAPER, 1000)
    return _png(image)


def podium(result: Result) -> bytes:
    """A name that no font here can draw becomes "Player 2"; the preview's text has it in full."""
    image = Image.new("RGB", SIZE, FELT)
    draw = ImageDraw.Draw(image)
    places = result.places
    names = [
        drawable(place.name) or (gettext("Player %(n)s") % {"n": n}, BUNDLED)
        for n, place in enumerate(places, 1)
    ]
    first = [name for name, place in zip(names, places, strict=True) if place.rank == 1][:4]
    _put_dice(image, (300, 120), 76)
    height = min(130, 260 // len(first))
    for line, (name, path) in enumerate(first):
        y = 330 + (2 * line + 1 - len(first)) * height // 2
        _write(image, (300, y), name, height * 6 // 7, GOLD, 520, path=path)
    _write(image, (300, 510), language.say(result.scorer.title), 44, PAPER, 520)
    _write(image, (300, 564), language.day(result.finished_at), 30, PAPER, 520)

    shown = places[:_ROWS]
    top = (SIZE[1] - 88 * len(shown)) // 2
    draw.rounded_rectangle((610, top - 16, 1150, SIZE[1] - top + 16), 28, PAPER)
    for row, (place, (name, path)) in enumerate(zip(shown, names, strict=False)):
        y = top + 88 * row + 44
        draw.circle((668, y), 28, GOLD if place.rank == 1 else RULE)
        _write(image, (668, y), str(place.rank), 30, INK, 44)
        _write(image, (716, y), name, 42, INK, 270, "lm", path)
        _write(image, (1118, y), str(place.total).replace("-", "−"), 46, INK, 120, "rm")
    return _png(image)
