"""Every screen, against axe and against being cut off."""

from importlib.resources import files

import pytest

from e2e.screens import set_the_table, tour

AXE = (files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8")

RUN_AXE = """async () => {
  const { violations } = await axe.run({
    rules: { "target-size": { enabled: true } },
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

DOUBLE_TEXT = """() => {
  if (!document.body.matches(".table")) document.documentElement.style.fontSize = "200%";
}"""


@pytest.fixture(scope="module")
def table(server):
    return set_the_table(server.url)


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("locale", ["en-GB", "fr-FR"])
def test_axe_finds_nothing(person, table, locale, scheme):
    visitor = person(troubled=True, locale=locale, color_scheme=scheme, reduced_motion="reduce")
    found = {}
    for name in tour(visitor, table):
        if not visitor.page.evaluate("'axe' in window"):
            visitor.page.evaluate(AXE)
        found[name] = visitor.page.evaluate(RUN_AXE)
    assert len(found) > 50
    assert {name: faults for name, faults in found.items() if faults} == {}


@pytest.mark.parametrize(
    ("width", "height", "doubled"), [(320, 568, False), (390, 844, True), (740, 360, False)]
)
def test_nothing_is_cut_off(person, table, width, height, doubled):
    size = {"width": width, "height": height}
    visitor = person(troubled=True, locale="fr-FR", viewport=size, reduced_motion="reduce")
    found = {}
    for name in tour(visitor, table):
        if doubled:
            visitor.page.evaluate(DOUBLE_TEXT)
        found[name] = visitor.page.evaluate(FIND_SPILLS)
    assert len(found) > 50
    assert {name: spills for name, spills in found.items() if spills} == {}
