"""Draws a line of text, in one or several fonts, within a given width."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from yams.web.pictures.fonts import EMOJI_SIZE, Run, font

_SHIFTS = {"left": 0, "centre": 1, "right": 2}


def _strip(run: Run, size: int, colour: str) -> Image.Image:
    """Draws a run on a strip of height `2 * size`. All strips have the same baseline."""
    drawn = EMOJI_SIZE if run.emoji else size
    face = font(drawn, run.path)
    left, _, right, _ = face.getbbox(run.text, anchor="ls")
    strip = Image.new("RGBA", (int(right - left) + 1, 2 * drawn), f"{colour}00")
    baseline = (-left, 1.36 * drawn)
    ImageDraw.Draw(strip).text(baseline, run.text, colour, face, "ls", embedded_color=run.emoji)
    return strip.resize((max(1, strip.width * size // drawn), 2 * size))


def draw_text(
    image: Image.Image,
    at: tuple[int, int],
    text: str | Sequence[Run],
    size: int,
    colour: str,
    max_width: int,
    align: str = "centre",
) -> None:
    """`at` is at the line's mid-height. A line wider than `max_width` is scaled down."""
    strips = [_strip(run, size, colour) for run in ([Run(text)] if isinstance(text, str) else text)]
    gap = size // 4
    line = Image.new("RGBA", (sum(strip.width + gap for strip in strips) - gap, 2 * size))
    x = 0
    for strip in strips:
        line.paste(strip, (x, 0))
        x += strip.width + gap
    line.thumbnail((max_width, line.height))
    image.paste(line, (at[0] - line.width * _SHIFTS[align] // 2, at[1] - line.height // 2), line)
