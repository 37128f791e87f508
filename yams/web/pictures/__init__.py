"""Pictures for chat previews and home screens."""

import io
from collections.abc import Iterator
from functools import cache
from itertools import chain, count

from PIL import Image, ImageDraw

from yams.models import Result
from yams.models.result import Line
from yams.names import unisolated
from yams.web.pictures.fonts import Run, drawable
from yams.web.pictures.text import draw_text
from yams.web.rendering import language
from yams.web.rendering.language import gettext

FELT, PAPER, INK, GOLD, RULE = "#14493a", "#fdf9ee", "#1b2540", "#f6c945", "#ebe4cf"
SIZE = (1200, 630)


def png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def _draw_die(image: Image.Image, centre: tuple[int, int], side: int, angle: int) -> None:
    """Draws a five. It is drawn large and scaled down, since Pillow does not smooth edges."""
    die = Image.new("RGBA", (900, 900))
    draw = ImageDraw.Draw(die)
    draw.rounded_rectangle((150, 150, 750, 750), 120, "white", INK, 24)
    for pip in ((300, 300), (600, 300), (450, 450), (300, 600), (600, 600)):
        draw.circle(pip, 56, INK)
    span = side * 3 // 2
    die = die.rotate(angle, Image.Resampling.BILINEAR).resize((span, span))
    image.paste(die, (centre[0] - span // 2, centre[1] - span // 2), die)


def _draw_logo(image: Image.Image, centre: tuple[int, int], side: int) -> None:
    for place, angle in enumerate((9, -10, 7, -8, 10), -2):
        spot = (centre[0] + place * side * 6 // 5, centre[1] - side // 6 * (place % 2))
        _draw_die(image, spot, side, angle)


def draw_crown(image: Image.Image, centre: tuple[int, int]) -> None:
    corners = [(0, 72), (162, 208), (300, 0), (438, 208), (600, 72), (528, 400), (72, 400)]
    shape = Image.new("L", (600, 400))
    ImageDraw.Draw(shape).polygon(corners, 255)
    image.paste(GOLD, (centre[0] - 75, centre[1] - 50), shape.reduce(4))


@cache
def icon(side: int) -> bytes:
    image = Image.new("RGB", (side, side), FELT)
    _draw_die(image, (side // 2, side // 2), side * 14 // 25, 9)
    return png(image)


@cache
def invitation(language_code: str) -> bytes:
    image = Image.new("RGB", SIZE, FELT)
    _draw_logo(image, (600, 160), 110)
    draw_text(image, (600, 360), "Yams", 170, GOLD, 1000)
    with language.use(language_code):
        draw_text(image, (600, 510), gettext("The score sheet for game night"), 52, PAPER, 1000)
    return png(image)


@cache
def _podium_background(emblem: str) -> Image.Image:
    """Cached, because the logo takes longer to draw than the rest of the picture."""
    image = Image.new("RGB", SIZE, FELT)
    if emblem == "logo":
        _draw_logo(image, (300, 110), 76)
    return image


def podium(result: Result, lines: list[Line]) -> bytes:
    """A name that no font here can draw becomes "Player 2"; the preview's text has it in full."""
    image = _podium_background(result.scorer.emblem).copy()
    numbers = count(1)
    seats = [(line, _members(line, numbers)) for line in lines]
    named = [(line, tuple(chain(*members))) for line, members in seats]
    first = [name for line, name in named if line.rank == 1]
    if first and result.scorer.emblem == "crown":
        draw_crown(image, (300, 110))
    if outcome := result.joint_outcome:
        draw_text(image, (300, 325), language.say(outcome), 72, GOLD, 520)
    elif not first:
        draw_text(image, (300, 325), gettext("No winner"), 72, GOLD, 520)
    else:
        _draw_winners(image, first if len(first) > 1 else seats[0][1])
    draw_text(image, (300, 520), _title(result), 44, PAPER, 520)
    draw_text(image, (300, 574), language.day(result.day), 30, PAPER, 520)
    _draw_ranking(image, named)
    return png(image)


def _title(result: Result) -> tuple[Run, ...]:
    """A typed title that no font here can draw gives way to the name of its kind of game."""
    title = unisolated(language.say(result.title))
    return drawable(title) or (Run(language.say(result.scorer.title)),)


def _members(line: Line, numbers: Iterator[int]) -> list[tuple[Run, ...]]:
    """Each name of a seat. A partner's comes after an ampersand."""
    first, *partners = (
        drawable(name) or (Run(gettext("Player %(n)s") % {"n": n}),)
        for name, n in zip(line.members, numbers, strict=False)
    )
    return [first, *((Run("&"), *name) for name in partners)]


def _draw_winners(image: Image.Image, names: list[tuple[Run, ...]]) -> None:
    columns = 1 if len(names) <= 5 else 2
    lines, max_width = -(-len(names) // columns), 540 // columns
    height = min(130, 290 // lines)
    for index, name in enumerate(names):
        line, column = divmod(index, columns)
        x = 300 + (2 * column + 1 - columns) * max_width // 2
        y = 325 + (2 * line + 1 - lines) * height // 2
        draw_text(image, (x, y), name, height * 3 // 4, GOLD, max_width - 20)


def _draw_ranking(image: Image.Image, named: list[tuple[Line, tuple[Run, ...]]]) -> None:
    draw = ImageDraw.Draw(image)
    height = min(88, 552 // len(named))
    size, radius = min(42, height * 3 // 5), min(28, height * 2 // 5)
    top = (SIZE[1] - height * len(named)) // 2
    draw.rounded_rectangle((610, top - 16, 1150, SIZE[1] - top + 16), 28, PAPER)
    for row, (line, name) in enumerate(named):
        y = top + height * row + height // 2
        draw.circle((662, y), radius, GOLD if line.rank == 1 else RULE)
        draw_text(image, (662, y), str(line.rank or "−"), radius * 11 // 10, INK, radius * 3 // 2)
        if line.note:
            draw_text(image, (706, y - height // 6), name, size * 4 // 5, INK, 290, "left")
            note = language.say(line.note)
            draw_text(image, (706, y + height // 4), note, size * 3 // 5, INK, 290, "left")
        else:
            draw_text(image, (706, y), name, size, INK, 290, "left")
        if line.total is not None:
            draw_text(image, (1122, y), str(line.total).replace("-", "−"), size, INK, 112, "right")
