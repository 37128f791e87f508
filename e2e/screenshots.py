"""Pictures of the real product: a few for the README, or all of them to look at."""

import argparse
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from e2e.screens import tour
from e2e.support import Person, launch_options
from e2e.tour.scene import set_the_table
from tests.support.server import Server

IMAGES = Path(__file__).parent.parent / "docs" / "images"
STRIPS = {"yams": ["sheet", "box-four_kind", "result"], "cards": ["skyjo", "tarot-deal", "group"]}
GAP = 36


def capture(width, height, **options):
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), YAMS_PUBLIC_URL="https://yams.example.org") as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(**launch_options())
        size = {"width": width, "height": height}
        person = Person(browser, server.url, viewport=size, reduced_motion="reduce", **options)
        return {
            name: Image.open(BytesIO(person.page.screenshot()))
            for name in tour(person, set_the_table(server.url))
        }


def side_by_side(screens):
    width, height = screens[0].size
    strip = Image.new("RGBA", (len(screens) * (width + GAP) - GAP, height))
    corners = Image.new("L", (width, height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width, height), GAP, 255)
    for place, screen in enumerate(screens):
        strip.paste(screen, (place * (width + GAP), 0), corners)
    return strip


def main():
    parser = argparse.ArgumentParser("bin/screenshots", description=__doc__)
    parser.add_argument("--all", nargs=2, metavar=("WIDTHxHEIGHT", "FOLDER"))
    if every := parser.parse_args().all:
        folder = Path(every[1])
        pictures = capture(*map(int, every[0].split("x")))
    else:
        folder, screens = IMAGES, capture(390, 864, device_scale_factor=1.5)
        pictures = {name: side_by_side([screens[s] for s in STRIPS[name]]) for name in STRIPS}
    folder.mkdir(parents=True, exist_ok=True)
    for name, picture in pictures.items():
        picture.save(folder / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
