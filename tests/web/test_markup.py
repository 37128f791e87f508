"""Conventions that hold for every template."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
TEMPLATES = {path: path.read_text() for path in (ROOT / "yams/templates").rglob("*.html")}


def attributes_in(text):
    return set(re.findall(r"\bdata-[a-z][a-z-]*", text))


def text_of(folder, *patterns):
    paths = (path for pattern in patterns for path in (ROOT / folder).rglob(pattern))
    return "".join(path.read_text() for path in paths if "vendor" not in path.parts)


def test_every_attribute_is_read_or_promised():
    scripts = text_of("yams/static", "*.js") + text_of("yams/web/rendering", "joining.py")
    words = set(re.findall(r"\w+", re.sub(r"(?m)(^|\s)// .*", "", scripts)))
    named = attributes_in(
        scripts
        + text_of("yams/static", "*.css")
        + text_of("tests", "test_*.py")
        + text_of("docs", "compatibility.md")
    )
    unread = [
        name
        for name in attributes_in("".join(TEMPLATES.values())) - named
        if re.sub(r"-(.)", lambda dash: dash[1].upper(), name.removeprefix("data-")) not in words
    ]
    assert unread == []


def test_the_docs_name_no_attribute_that_is_gone():
    used = attributes_in("".join(TEMPLATES.values()))
    assert attributes_in(text_of("docs", "markup.md")) - used == set()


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
