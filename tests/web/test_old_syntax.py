"""What a browser that is too old to write is sent, it must be able to parse."""

import re

import pytest

from yams.web.rendering.assets import text_of


@pytest.mark.parametrize("name", ["es5/too-old.js", "es5/plain.js", "es5/fit.js"])
def test_its_scripts_have_no_recent_syntax(name):
    assert not re.search(r"=>|\?[.?]|`|\.\.\.|\b(let|const|async|import|class|of)\b", text_of(name))


def test_its_styles_have_no_recent_syntax():
    assert not re.search(r":(is|has|where)\(|@layer|&", text_of("css/base.css"))
    recent = (
        r":(is|has|where)\(|@layer|&|\b(min|max|clamp)\(|dvh|[{;](gap|inset|\w+-inline|\w+-block):"
    )
    assert not re.search(recent, text_of("css/plain.css"))
