"""Every screen, against axe and against being cut off."""

from importlib.resources import files

import pytest

from e2e.screens import SECTIONS, tour
from e2e.support import PHONE
from e2e.tour.scene import set_the_table

AXE = (files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8")

RUN_AXE = """async (only) => {
  const { violations } = await axe.run({
    ...(only ? { runOnly: only } : { rules: { "target-size": { enabled: true } } }),
    resultTypes: ["violations"],
  });
  return violations.map(
    ({ id, nodes: [first] }) => `${id}: ${first.html.slice(0, 120)} ${first.failureSummary}`,
  );
}"""

# Only the sheet and the standings may scroll sideways, and no words may spill from their box.
FIND_SPILLS = """() => {
  const root = document.querySelector("dialog[open]") ?? document.documentElement;
  const scrolls =
    ".sheet, .tabs, .panes, .wide, input, select, textarea, .unseen, svg *, .throw, .die";
  const spills = (e) => e.clientWidth && e.scrollWidth > e.clientWidth + 1;
  const crushed = (e) => e.matches(".sheet") && e.clientHeight < Math.min(e.scrollHeight, 110);
  return [root, ...root.querySelectorAll("*")]
    .filter((e) => (spills(e) && !e.matches(scrolls)) || (e.clientWidth && crushed(e)))
    .map((e) => e.cloneNode().outerHTML.slice(0, 80));
}"""

SET_TEXT_SIZE = """(size) => {
  if (!document.body.matches(".table")) document.documentElement.style.fontSize = size;
}"""

# Dark mode changes colours only, so the other rules need not run again.
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
SIZES = [(320, 568, ""), (390, 844, "200%"), (740, 360, "")]


@pytest.fixture(scope="session")
def table(server):
    return set_the_table(server.url)


def axe_faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    yield from page.evaluate(RUN_AXE, None)
    page.emulate_media(color_scheme="dark")
    yield from (f"dark: {fault}" for fault in page.evaluate(RUN_AXE, COLOUR_RULES))
    page.emulate_media(color_scheme="light")


def spills(page):
    for width, height, text in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(SET_TEXT_SIZE, text)
        yield from (f"{width} px {text}: {spill}" for spill in page.evaluate(FIND_SPILLS))
    page.set_viewport_size(PHONE)


@pytest.mark.parametrize("locale", ["en-GB", "fr-FR"])
@pytest.mark.parametrize("section", SECTIONS, ids=lambda section: section.__name__)
def test_every_screen_is_accessible_and_whole(person, table, section, locale):
    """French has the longer words, so it is the one that is tried at each size."""
    visitor = person(troubled=True, locale=locale, reduced_motion="reduce")
    found = {}
    for name in tour(visitor, table, [section]):
        found[name] = list(axe_faults(visitor.page))
        if locale == "fr-FR":
            found[name] += spills(visitor.page)
    assert found
    faults = [f"{name}: {fault}" for name, faults in found.items() for fault in faults]
    assert not faults, "\n".join(faults)
