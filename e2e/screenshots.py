"""Pictures of the real product: a few for the README, or all of them to look at."""

import argparse
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from e2e.checks import Display, use_wide_font
from e2e.screens import SECTIONS, layout_faults, tour
from e2e.support import Person, launch_options
from e2e.tour import dice, pages, rounds
from e2e.tour.scene import set_the_table
from tests.support.server import Server

IMAGES = Path(__file__).parent.parent / "docs" / "images"
STRIPS = {"yams": ["sheet", "box-four_kind", "result"], "cards": ["skyjo", "tarot-deal", "group"]}
GAP = 36
SETTINGS = {"YAMS_PUBLIC_URL": "https://yams.example.org", "YAMS_RATE_LIMIT": "off"}


def visit(display, sections=SECTIONS, wide_font=False, **options):
    """Yields the name of each screen, and the page that shows it."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), **SETTINGS) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(**launch_options())
        person = Person(browser, server.url, routed=True, reduced_motion="reduce", **options)
        display.show(person.page)
        if wide_font:
            use_wide_font(person.page)
        for name in tour(person, set_the_table(server), sections):
            yield name, person.page


def side_by_side(screens):
    width, height = screens[0].size
    strip = Image.new("RGBA", (len(screens) * (width + GAP) - GAP, height))
    corners = Image.new("L", (width, height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width, height), GAP, 255)
    for place, screen in enumerate(screens):
        strip.paste(screen, (place * (width + GAP), 0), corners)
    return strip


def redraw_readme():
    sections = [pages.plain_pages, dice.dice, rounds.cards]
    screens = {
        name: Image.open(BytesIO(page.screenshot()))
        for name, page in visit(Display(390, 864), sections, device_scale_factor=1.5)
        if any(name in strip for strip in STRIPS.values())
    }
    for name, strip in STRIPS.items():
        side_by_side([screens[s] for s in strip]).save(IMAGES / f"{name}.png", optimize=True)


def save_screens(display, folder, sections, asked):
    """Also prints the rules of layout that each screen breaks."""
    options = {"locale": "fr-FR" if asked.hard else "en-GB", "color_scheme": asked.scheme}
    for name, page in visit(display, sections, wide_font=asked.hard, **options):
        page.screenshot(path=folder / f"{name}.png", full_page=asked.whole)
        for fault in layout_faults(page, display):
            print(f"{name}: {fault}")
    print(f"The pictures are in {folder}")


def main():
    sections = {section.__name__: section for section in SECTIONS}
    parser = argparse.ArgumentParser("bin/screenshots", description=__doc__)
    add = parser.add_argument
    add(
        "--all",
        nargs=2,
        metavar=("SIZE", "FOLDER"),
        help="such as 320x568, or 390x844@200 for 200%% text",
    )
    add("--only", nargs="+", choices=sections, metavar="SECTION", help=", ".join(sections))
    add("--hard", action="store_true", help="in French and in a wide font, as the checks see it")
    add("--dark", dest="scheme", action="store_const", const="dark", default="light")
    add("--whole", action="store_true", help="with what lies below the screen")
    asked = parser.parse_args()
    if asked.all or asked.only:
        size, folder = asked.all or ("320x568", tempfile.mkdtemp(prefix="screens-"))
        chosen = [sections[name] for name in asked.only or sections]
        save_screens(Display.parse(size), Path(folder), chosen, asked)
    else:
        redraw_readme()


if __name__ == "__main__":
    main()
