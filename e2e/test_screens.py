"""Every screen, against axe and against the rules of layout."""

from importlib.resources import files

import pytest

from e2e.checks import (
    LARGE_TEXT,
    SIDEWAYS,
    SMALL_PHONE,
    TELEVISION,
    use_wide_font,
)
from e2e.screens import SECTIONS, layout_faults, tour
from e2e.tour import hard
from e2e.tour.scene import set_the_table

AXE = (files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8")

# On a small screen, pinned rows and buttons lie over parts of other controls, which axe takes for
# small targets. The layout checks see that each control can be scrolled clear.
RUN_AXE = """async (only) => {
  const { violations } = await axe.run(document.querySelector("dialog[open]") ?? document, {
    ...(only ? { runOnly: only } : { rules: { "target-size": { enabled: true } } }),
    resultTypes: ["violations"],
  });
  const isCovered = ({ any }) => any.some(({ data }) => /Obscured/.test(data?.messageKey));
  return violations.flatMap(({ id, nodes }) => {
    const first = nodes.find((node) => !isCovered(node));
    return first ? [`${id}: ${first.html.slice(0, 120)} ${first.failureSummary}`] : [];
  });
}"""

# Dark mode changes colours only, so the other rules need not run again.
COLOUR_RULES = ["color-contrast", "link-in-text-block"]


@pytest.fixture(scope="session")
def table(server):
    return set_the_table(server)


def axe_faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    yield from page.evaluate(RUN_AXE, None)
    page.emulate_media(color_scheme="dark")
    yield from (f"dark: {fault}" for fault in page.evaluate(RUN_AXE, COLOUR_RULES))
    page.emulate_media(color_scheme="light")


def other_displays(page):
    # The big screen sizes its own text, to fill the screen.
    if page.locator("body.big-screen").count():
        return [SIDEWAYS, TELEVISION]
    # A game's page fits the height of the screen. Any other scrolls, so only its width counts.
    return [LARGE_TEXT, SIDEWAYS] if page.locator("body.game").count() else [LARGE_TEXT]


def usual_faults(page):
    yield from layout_faults(page, SMALL_PHONE, *other_displays(page))
    yield from axe_faults(page)


def faults_when_crowded(page):
    """axe has read the same markup with fewer players, so these get every display instead."""
    displays = dict.fromkeys([*other_displays(page), SIDEWAYS, TELEVISION])
    yield from layout_faults(page, SMALL_PHONE, *displays)


@pytest.mark.parametrize("section", SECTIONS, ids=lambda section: section.__name__)
def test_every_screen_is_accessible_and_whole(person, table, section):
    """The markup is the same in each language. French has the longer words, in a wide font."""
    visitor = person(troubled=True, routed=True, locale="fr-FR")
    check = faults_when_crowded if section.__module__ == hard.__name__ else usual_faults
    use_wide_font(visitor.page)
    SMALL_PHONE.show(visitor.page)
    found = {name: list(check(visitor.page)) for name in tour(visitor, table, [section])}
    assert found
    faults = [f"{name}: {fault}" for name, faults in found.items() for fault in faults]
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)
