"""Each check of layout finds its fault on a small page, and passes that page once it is mended."""

import pytest

from e2e.checks import ON_ARRIVAL, Display, faults, use_wide_font

NARROW = "<p style='width: %spx; overflow-wrap: anywhere'>"
CLIPPED = "<p style='width: %spx; overflow: hidden; text-overflow: ellipsis'>"
SCROLLING = "<p class=wide style='width: 99px; overflow: auto; text-indent: %spx'>"
PINNED_COLUMN = """<div class=wide id=s style='overflow: auto'><table>
<tr><th style='position: sticky; left: 0; min-width: 50px'>a<td>12678<td style='min-width: 900px'>
</table></div><script>s.scrollLeft = %s</script>"""
PINNED_ROW = """<div class=sheet style='height: %spx; overflow: auto'><table>
<thead style='position: sticky; top: 0'><tr><th height=60>a<tbody><tr><td height=40>b"""
NOTICE = "<div class=notices><p style='position: %s; top: 0; margin: 0'>Saved</div>Your turn"
REFUSAL = "<p id=refusal style='margin-top: %spx'>Too many names"
TALL = "<p style='height: 900px'></p>"
FOOT = "<button style='position: sticky; bottom: 0; width: 100%%; height: 60px'>Start</button>"

# The rule, a page, the value that breaks the page, and the value that mends it.
PAGES = [
    ("number wrapped", f"{NARROW}+1176", 40, 90),
    ("number cut", f"{CLIPPED}-1774", 30, 90),
    ("number cut", f"{SCROLLING}12678", 80, 120),
    ("number cut", f"<style>p {{ border-right: 60px solid }}</style>{SCROLLING}12678", 80, 120),
    ("number cut", PINNED_COLUMN, 20, 0),
    ("numbers touch", "<table style='border-spacing: %spx'><tr><td>126<td>340</table>", 0, 8),
    ("name broken", f"{NARROW}To Christophe", 60, 120),
    ("name broken", f"{NARROW}<bdi>Jean-Baptiste</bdi>", 80, 150),
    ("names alike", f"{CLIPPED}<bdi>Alexandre</bdi>{CLIPPED}<bdi>Alexandra", (60, 60), (99, 99)),
    ("rank apart", f"{NARROW}4. Christophe", 100, 150),
    ("notice covers", NOTICE, "fixed", "static"),
    ("control covered", f"<html style='scroll-padding: %spx'>{TALL}<input>{TALL}{FOOT}", 0, 70),
    ("refusal out of view", REFUSAL, 700, 0),
    ("refusal out of view", f"{REFUSAL}{TALL}{FOOT}", 530, 0),
    ("spill", "<p style='width: %spx'>Unbreakable", 40, 200),
    ("no row fits", PINNED_ROW, 80, 120),
]


@pytest.fixture(scope="module")
def page(browser):
    with browser.new_context() as context:
        page = context.new_page()
        Display(320, 568).show(page)
        yield page


def broken_rules(page, html):
    page.set_content(f"<!doctype html><body style='margin: 0; font: 16px DejaVu Sans'>{html}")
    return [fault.split(":")[0] for fault in faults(page, ON_ARRIVAL, ["Christophe"])]


@pytest.mark.parametrize(("rule", "html", "bad", "good"), PAGES, ids=[case[0] for case in PAGES])
def test_a_check_finds_its_fault_and_no_other(page, rule, html, bad, good):
    assert broken_rules(page, html % bad) == [rule]
    assert broken_rules(page, html % good) == []


def test_large_text_and_the_wide_font_reach_the_page(person):
    page = person().page
    use_wide_font(page)
    Display.parse("390x844@200").show(page)
    page.goto("/privacy")
    assert page.evaluate("matchMedia('(max-width: 13rem)').matches")
    width = """() => {
      const pen = document.createElement("canvas").getContext("2d");
      pen.font = getComputedStyle(document.body).font;
      return pen.measureText("Maximilien").width;
    }"""
    assert page.evaluate(width) == pytest.approx(172, abs=2), "Is DejaVu Sans installed?"
