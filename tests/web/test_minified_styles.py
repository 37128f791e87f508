import pytest

from yams.web.rendering.assets import minify_styles


@pytest.mark.parametrize("rule", ["@media", "@container", "@container figures"])
def test_a_descendant_stays_a_descendant(rule):
    styles = f"{rule} (max-width: 15em) {{ .a :is(b) {{ color: red; }} }}"
    assert minify_styles(styles) == f"{rule} (max-width:15em){{.a :is(b){{color:red}}}}"
