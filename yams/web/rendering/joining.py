"""Joins the modules of `static/js/` into one script, so that a page runs all of them or none.

Each module becomes a function that returns its exports. A page runs the module of `start/` that
its script tag names, and with it the modules that this one imports, each once and in order.

What the plain pages do not need is joined apart for each module of `start/`, so that a phone
downloads only the pages that it opens. Such a file only defines its modules, and its page loads
it before the one that runs them.
"""

import posixpath
import re
from collections.abc import Collection, Mapping
from graphlib import TopologicalSorter

_IMPORT = re.compile(r'^import (?:\{([^}]*)\} from )?"([^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|function|async function) ([\w$]+))", re.MULTILINE)
_OTHER_SYNTAX = re.compile(r"^(?:import|export)\b.*|\bimport\(.*", re.MULTILINE)
_FRAME = """(() => {
"use strict";
const modules = {%s, ...window.pageModules};
const loaded = {};
const require = (name) => (loaded[name] ??= modules[name](require));
require(`start/${document.currentScript.dataset.main}.js`);
})();"""
_APART = '"use strict";window.pageModules = {%s};'
_PLAIN = "start/page.js"


def join(modules: Mapping[str, str]) -> dict[str, str]:
    """Takes each module's source by its path. Raises ValueError for a wrong import or a cycle.

    Gives `app.js`, and a file of the same name for each module of `start/` but the plain pages'.
    """
    imports = {name: _imports(name, source) for name, source in modules.items()}
    for name, imported in imports.items():
        for other, names in imported:
            if other not in modules:
                raise ValueError(f"{name} imports {other}, which does not exist")
            if missing := set(names) - set(_exports(modules[other])):
                raise ValueError(f"{name} imports {sorted(missing)}, which {other} does not export")
    graph = {name: [other for other, _ in imported] for name, imported in imports.items()}
    order = list(TopologicalSorter(graph).static_order())

    def functions(names: Collection[str]) -> str:
        return ",".join(_function(name, modules[name]) for name in order if name in names)

    needs: dict[str, set[str]] = {}
    for name in order:
        needs[name] = {name}.union(*(needs[other] for other in graph[name]))
    shared = needs[_PLAIN]
    pages = [name for name in order if name.startswith("start/") and name != _PLAIN]
    files = {page: _APART % functions(needs[page] - shared) for page in pages}
    return files | {"app.js": _FRAME % functions(shared)}


def _resolve(importer: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), path))


def _imports(name: str, source: str) -> list[tuple[str, list[str]]]:
    found = _IMPORT.findall(source)
    return [(_resolve(name, path), re.findall(r"[\w$]+", names)) for names, path in found]


def _exports(source: str) -> list[str]:
    return [name for _, name in _EXPORT.findall(source)]


def _function(name: str, source: str) -> str:
    body = _EXPORT.sub(r"\1", _IMPORT.sub("", source))
    if other := _OTHER_SYNTAX.search(body):
        raise ValueError(f"{name} has an import or an export that cannot be joined: {other[0]}")
    requires = "".join(
        f'const {{{",".join(names)}}} = require("{path}");'
        for path, names in _imports(name, source)
    )
    return f'"{name}"(require) {{{requires}\n{body}\nreturn {{{",".join(_exports(source))}}};}}'
