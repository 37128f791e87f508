"""Conventions that hold for every template."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
TEMPLATES = {path: path.read_text() for path in (ROOT / "yams/templates").rglob("*.html")}


def attributes_in(text):
    return set(re.findall(r"\bdata-[a-z][a-z-]*", text))


def test_the_docs_list_our_attributes_and_no_others():
    used = attributes_in("".join(TEMPLATES.values()))
    listed = attributes_in((ROOT / "docs/markup.md").read_text())
    promised = attributes_in((ROOT / "docs/compatibility.md").read_text())
    assert used - promised - listed == set()
    assert listed - used == set()


def test_no_template_writes_a_path_out():
    written_out = re.compile(r"""(href|action|src|hx-get|hx-post)="/|["']/(g|group|r|pen)/""")
    assert [path.name for path, text in TEMPLATES.items() if written_out.search(text)] == []


def test_only_a_page_loads_scripts_and_style_sheets():
    """What a fragment loaded would arrive after it, and be missing with no network."""
    scripts = "parts/scripts.html"  # whatever includes it loads them
    loading = {
        path: text
        for path, text in TEMPLATES.items()
        if ("asset(" in text or scripts in text) and not path.match(scripts)
    }
    fragments = [
        path.name
        for path, text in loading.items()
        if not re.search(r"<!DOCTYPE|{% block (head|styles) %}", text)
    ]
    assert fragments == []
