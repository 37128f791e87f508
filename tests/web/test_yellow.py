"""Yellow shows whose turn it is, and nothing else."""

import re

import pytest

from yams.web.rendering.assets import STATIC

RULE = re.compile(r"([^{}]+)\{([^{}]*)\}")
YELLOW = re.compile(r"var\(--(?:on-gold|gold|glow)\b")


def selectors_in_yellow(styles):
    rules = RULE.findall(re.sub(r"/\*.*?\*/", "", styles, flags=re.DOTALL))
    for selectors, declarations in rules:
        if YELLOW.search(declarations):
            # A comma inside brackets, as in :is(), does not end a selector.
            yield from map(str.strip, re.split(r",(?![^(]*\))", selectors))


def test_every_selector_of_a_yellow_rule_is_found():
    styles = "/* a turn */ @media print { :is(a, b), i { color: var(--gold); } p { color: red; } }"

    assert list(selectors_in_yellow(styles)) == [":is(a, b)", "i"]


@pytest.mark.parametrize("path", sorted(STATIC.glob("css/*.css")), ids=lambda path: path.name)
def test_only_rules_about_the_turn_use_yellow(path):
    selectors = selectors_in_yellow(path.read_text(encoding="utf-8"))

    assert [each for each in selectors if not re.search(r"\bturn\b", each)] == []
