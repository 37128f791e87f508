"""The rules of layout, as checks that run in the page, and the displays that they are tried on."""

import json
from pathlib import Path
from typing import NamedTuple

SOURCE = "\n".join(path.read_text("utf-8") for path in sorted(Path(__file__).parent.glob("*.js")))
LAYOUT = ["numbers", "names", "notices", "spills", "rows", "controls"]
# A page scrolls to a refusal as it comes, so this one is not checked again at another size.
ON_ARRIVAL = ["refusals", *LAYOUT]

# The page's scripts answer a change of size in the next frame.
RUN = f"""async ([checks, cast]) => {{
  {SOURCE}
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const all = {{ {", ".join(ON_ARRIVAL)} }};
  return checks.flatMap((check) => [...all[check](cast)]);
}}"""

WIDE_FONT = "DejaVu Sans"
USE_FONT = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`body { font-family: %s !important; }`);
  document.adoptedStyleSheets = [sheet];
}"""


class Display(NamedTuple):
    width: int
    height: int
    text: int = 100  # the size of text, in percent

    def __str__(self):
        return f"{self.width}x{self.height}" + (f"@{self.text}" if self.text != 100 else "")

    @classmethod
    def parse(cls, text):
        return cls(*map(int, text.replace("@", "x").split("x")))

    def show(self, page):
        """Sets the text size as the browser's own setting does, so media queries follow it."""
        if not hasattr(page, "devtools"):
            page.devtools = page.context.new_cdp_session(page)
        page.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": self.text * 16 // 100}})
        page.set_viewport_size({"width": self.width, "height": self.height})


SMALL_PHONE = Display(320, 568)
LARGE_TEXT = Display(320, 568, 200)
SIDEWAYS = Display(740, 360)
TELEVISION = Display(1920, 1080)


def use_wide_font(page):
    page.add_init_script(USE_FONT % json.dumps(WIDE_FONT))


def faults(page, checks=LAYOUT, cast=()):
    """One line for each rule that the page breaks. `cast` is the first names to look for."""
    found = {}
    for rule, where in page.evaluate(RUN, [checks, list(cast)]):
        found.setdefault(rule, []).append(where)
    return [
        f"{rule}: {first}" + (f" (and {len(others)} more)" if others else "")
        for rule, (first, *others) in found.items()
    ]
