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
from yams.web.rendering.joining import join

STATIC = Path(__file__).parents[2] / "static"

# Each of these is served as one file. Later rules win, so the order matters.
_STYLE_SHEETS = {
    "app.css": "base controls board result moments dialogs print colours categories",
    "game.css": "pencil pen-request seats secret evening-over",
    # A game's page adds the one that its `Scorer.script` names.
    "dice.css": "chances tray advice",
    "rounds.css": "pad parts",
    "categories.css": "pad",
    # The big screen loads this alone.
    "big-screen.css": "base controls colours result moments pen-request tray big-screen",
}
_LIBRARIES = ("vendor/htmx.min.js", "vendor/hx-ws.min.js")
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
# The better one comes first. Browsers offer Brotli on https and localhost only.
_PACKERS: dict[str, Callable[[bytes], bytes]] = {"br": brotli.compress, "gzip": gzip.compress}


def minify_styles(text: str) -> str:
    """rcssmin does not know `@container`, and in one would turn `a :is(b)` into `a:is(b)`."""
    small: str = cssmin(text.replace("@container", "@media container"))
    return small.replace("@media container", "@container")


def _read(folder: Path, pattern: str) -> dict[str, str]:
    paths = sorted(folder.glob(pattern))
    return {path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8") for path in paths}


def _scripts() -> dict[str, str]:
    """The service worker and the scripts for old browsers cannot be part of the joined one."""
    apart = _read(STATIC, "worker.js") | _read(STATIC, "es5/*.js")
    libraries = [(STATIC / name).read_text(encoding="utf-8") for name in _LIBRARIES]
    joined = join(_read(STATIC / "js", "**/*.js"))
    files = {name: jsmin(text) for name, text in (apart | joined).items()}
    return files | {"app.js": "\n".join([*libraries, files["app.js"]])}


def _styles() -> dict[str, str]:
    files = {name: minify_styles(text) for name, text in _read(STATIC, "css/*.css").items()}
    return files | {
        name: "\n".join(files[f"css/{part}.css"] for part in parts.split())
        for name, parts in _STYLE_SHEETS.items()
    }


@cache
def _files() -> dict[str, str]:
    return _scripts() | _styles() | _read(STATIC, "*.svg")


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
