"""Static files, under an address that changes with their content, so that phones keep them."""

import hashlib
from functools import cache
from pathlib import Path

from flask import Flask, Response, abort
from rcssmin import cssmin
from rjsmin import jsmin

STATIC = Path(__file__).parents[2] / "static"

# These are served as one file. It saves requests, and loads htmx with its socket extension.
_JOINED = {
    "htmx.js": ["vendor/htmx.min.js", "vendor/hx-ws.min.js"],
    "app.css": [f"css/{name}.css" for name in ("base", "controls", "board", "result", "dialogs")],
}
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_MINIFIERS = {".css": cssmin, ".js": jsmin}


def _read(name: str) -> str:
    text = (STATIC / name).read_text(encoding="utf-8")
    minify = _MINIFIERS.get(Path(name).suffix)
    return minify(text) if minify and not name.startswith("vendor/") else text


@cache
def _files() -> dict[str, str]:
    paths = sorted(path for path in STATIC.rglob("*") if path.suffix in _TYPES)
    files = {(name := path.relative_to(STATIC).as_posix()): _read(name) for path in paths}
    return files | {name: "\n".join(files[p] for p in parts) for name, parts in _JOINED.items()}


@cache
def _content_hash() -> str:
    return hashlib.sha256("".join(_files().values()).encode()).hexdigest()[:8]


def asset(name: str) -> str:
    return f"/static/{_content_hash()}/{name}"


def clear_cache() -> None:
    _files.cache_clear()
    _content_hash.cache_clear()


def install(app: Flask) -> None:
    app.jinja_env.globals["asset"] = asset

    @app.get("/static/<content_hash>/<path:name>")
    def static(content_hash: str, name: str) -> Response:
        if name not in _files():
            abort(404)
        response = Response(_files()[name], mimetype=_TYPES[Path(name).suffix])
        # A page opened before an upgrade still gets its files, but must not keep them.
        if content_hash == _content_hash():
            response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response
