"""Static files, under an address that changes with their content, so that phones keep them."""

import gzip
import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path

import brotli
from flask import Flask, Response, abort, request
from rcssmin import cssmin
from rjsmin import jsmin

from yams import __version__

STATIC = Path(__file__).parents[2] / "static"

# These are served as one file. It saves requests, and loads htmx with its socket extension.
_JOINED = {
    "htmx.js": ["vendor/htmx.min.js", "vendor/hx-ws.min.js"],
    "app.css": [
        f"css/{name}.css" for name in ("base", "controls", "board", "result", "dialogs", "print")
    ],
}
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
# The better one comes first. Browsers offer Brotli on https and localhost only.
_PACKERS: dict[str, Callable[[bytes], bytes]] = {"br": brotli.compress, "gzip": gzip.compress}


def minify_styles(text: str) -> str:
    """rcssmin does not know `@container`, and in one would turn `a :is(b)` into `a:is(b)`."""
    small: str = cssmin(text.replace("@container", "@media container"))
    return small.replace("@media container", "@container")


_MINIFIERS = {".css": minify_styles, ".js": jsmin}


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
def release() -> str:
    """Tells this release's pages from those of any other, also between two version numbers."""
    return hashlib.sha256("".join([__version__, *_files().values()]).encode()).hexdigest()[:8]


def text_of(name: str) -> str:
    return _files()[name]


@cache
def _compressed(name: str, encoding: str) -> bytes:
    """The best compression is too slow for each request, but these files never change."""
    return _PACKERS[encoding](_files()[name].encode())


def asset(name: str) -> str:
    return f"/static/{release()}/{name}"


def clear_cache() -> None:
    _files.cache_clear()
    _compressed.cache_clear()
    release.cache_clear()


def install(app: Flask) -> None:
    app.jinja_env.globals.update(asset=asset, release=release)

    @app.get("/static/<content_hash>/<path:name>")
    def static(content_hash: str, name: str) -> Response:
        if name not in _files():
            abort(404)
        response = Response(_files()[name], mimetype=_TYPES[Path(name).suffix])
        if encoding := request.accept_encodings.best_match(_PACKERS):
            response.data, response.content_encoding = _compressed(name, encoding), encoding
        # A page opened before an upgrade still gets its files, but must not keep them.
        if content_hash == release():
            response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response
