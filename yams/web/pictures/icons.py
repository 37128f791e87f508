"""A game's icon, drawn from the file that the shelf shows."""

import io
from functools import cache
from pathlib import Path

import resvg_py
from PIL import Image

from yams.games import shelf
from yams.web.pictures.fonts import BUNDLED, font

_FOLDER = Path(__file__).parents[2] / "templates" / "icons"
# As `.icon` in pages.css, except that yellow, which says whose turn it is, becomes orange.
_STYLE = """
svg { fill: #fff; stroke: #1b2540; stroke-width: 1.4 }
svg { stroke-linecap: round; stroke-linejoin: round }
.red { fill: #e0564a } .yellow { fill: #f08a3c } .green { fill: #57b48c } .blue { fill: #6f9be8 }
.wood { fill: #e8c08c } .ink { fill: #1b2540; stroke: none } .line { fill: none }
.pips { stroke-width: 3.4 }
text { fill: #1b2540; stroke: none; font-size: 12px; text-anchor: middle }
"""


def of_game(game_key: str, side: int) -> Image.Image:
    item = shelf.listed().get(game_key)
    path = _FOLDER / f"{item.icon if item else 'default'}.svg"
    return _drawn(path if path.exists() else _FOLDER / "default.svg", side)


@cache
def _drawn(path: Path, side: int) -> Image.Image:
    shapes = path.read_text(encoding="utf-8")
    drawn = resvg_py.svg_to_bytes(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 34 34">{shapes}</svg>',
        width=side,
        height=side,
        style_sheet=_STYLE,
        skip_system_fonts=True,
        font_files=[BUNDLED],
        font_family=font(side).getname()[0],
    )
    return Image.open(io.BytesIO(drawn)).convert("RGBA")
