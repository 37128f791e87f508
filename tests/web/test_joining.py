import re

import pytest

from yams.web.rendering.joining import join

LIBRARY = "export const one = 1;\nexport function two() {}\nconst hidden = 3;\n"


def test_a_module_gets_what_it_imports_and_gives_what_it_exports():
    page = 'import { one, two } from "../lib/b.js";\n'
    joined = join({"start/page.js": page, "lib/b.js": LIBRARY})["app.js"]

    assert 'const {one,two} = require("lib/b.js");' in joined
    assert "return {one,two};" in joined
    assert "import" not in joined
    assert "export" not in joined


def test_what_the_plain_pages_do_not_need_is_joined_apart():
    modules = {
        "start/page.js": 'import "../lib/b.js";\n',
        "start/dice.js": 'import "../lib/b.js";\nimport "../dice/tray.js";\n',
        "dice/tray.js": "",
        "lib/b.js": LIBRARY,
    }

    joined = {
        name: set(re.findall(r'"(\S+)"\(require\)', text)) for name, text in join(modules).items()
    }

    assert joined == {
        "app.js": {"start/page.js", "lib/b.js"},
        "start/dice.js": {"start/dice.js", "dice/tray.js"},
    }


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ('import "./user.js";', "cycle"),
        ('import "./absent.js";', "does not exist"),
        ('import { hidden } from "./library.js";', "does not export"),
        ('import * as all from "./library.js";', "cannot be joined"),
        ('const later = () => import("./library.js");', "cannot be joined"),
        ("export let changing = 1;", "cannot be joined"),
    ],
)
def test_what_cannot_run_as_one_script_is_refused(source, reason):
    modules = {"a.js": source, "library.js": LIBRARY, "user.js": 'import "./a.js";'}
    modules["start/page.js"] = 'import "../a.js";'

    with pytest.raises(ValueError, match=reason):
        join(modules)
