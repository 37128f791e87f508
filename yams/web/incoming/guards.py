"""What is checked before every view, and the headers that go with every reply."""

from contextlib import suppress

from flask import Flask, Response, request
from werkzeug.exceptions import BadRequest, HTTPException, RequestEntityTooLarge

from yams.current import settings
from yams.imports.files import limits
from yams.phrases import NotYours
from yams.web.incoming import uploads

MAX_BODY_SIZE = 16 * 1024
_MAX_HOST_LENGTH = 260  # a domain name and a port; it goes into links and QR codes

_DOCUMENT_HEADERS = [
    (
        "Content-Security-Policy",
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
        "object-src 'none'",
    ),
    ("Referrer-Policy", "same-origin"),  # "no-referrer" would make forms send "Origin: null"
    ("X-Frame-Options", "DENY"),
    ("Permissions-Policy", "camera=(), geolocation=(), microphone=()"),
]
_NO_SNIFFING = ("X-Content-Type-Options", "nosniff")
_NO_STORING = ("Cache-Control", "no-store")
_OURS = ("Yams", "1")  # A page drops any reply without it, such as a proxy's error page.
_NO_INDEXING = ("X-Robots-Tag", "noindex, nofollow")
# For the replies that are made before Flask sees the request.
CONSTANT_HEADERS = [_NO_SNIFFING, _NO_STORING, *_DOCUMENT_HEADERS, _OURS, _NO_INDEXING]
_INDEXED = {"home.show", "pages.guide", "pages.privacy", "pages.draw"}


def install(app: Flask) -> None:
    # One byte over, so that a body of unknown length is refused, and not cut at the limit.
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY_SIZE + 1
    app.before_request(_check_request)
    app.after_request(_add_headers)


def _check_request() -> None:
    if len(request.host) > _MAX_HOST_LENGTH:
        raise BadRequest
    writes = request.method not in ("GET", "HEAD", "OPTIONS")
    if writes or "Upgrade" in request.headers:
        _check_origin()
    # Read the body now, so that no view waits for a slow upload while it holds a lock.
    if writes and uploads.is_upload():
        _read_upload()
    elif writes and len(_body()) > MAX_BODY_SIZE:
        raise RequestEntityTooLarge


def _read_upload() -> None:
    request.max_content_length = uploads.MAX_UPLOAD_SIZE + 1
    with suppress(RequestEntityTooLarge):
        if len(body := _body()) <= uploads.MAX_UPLOAD_SIZE:
            uploads.parse_form(body)
            return
    raise limits.too_large()


def _body() -> bytes:
    try:
        return request.get_data()
    except HTTPException:
        raise
    except Exception as error:  # each HTTP server has its own errors for a broken chunk
        raise BadRequest from error


def _check_origin() -> None:
    """A request with neither header is allowed: only a browser can be tricked into a forgery."""
    if request.headers.get("Sec-Fetch-Site", "none") in ("same-origin", "none"):
        if not _other_origin():
            return
        if not request.host:  # Werkzeug gives no host when the name is not a valid one.
            raise NotYours(
                "The host name in this address has an underscore, or another character that Yams "
                "cannot use. Open Yams by its IP address, or by a name without that character."
            )
    raise NotYours("This came from another site, so it was refused. Use the game’s own page.")


def _other_origin() -> bool:
    origin = request.headers.get("Origin")
    if origin is None or origin == settings().public_url:
        return False
    host = request.host.lower()
    return origin.lower() not in (
        f"https://{host}",
        f"{request.scheme.replace('ws', 'http')}://{host}",
    )


def _add_headers(response: Response) -> Response:
    headers = response.headers
    headers.add(*_NO_SNIFFING)
    if "Cache-Control" not in headers:
        headers.add(*_NO_STORING)
    # The other headers have no effect on scripts and style sheets, so save their bytes.
    # A service worker is not one of these files: it obeys its own policy.
    if request.endpoint == "static" and response.mimetype in ("text/javascript", "text/css"):
        return response
    headers.extend(_DOCUMENT_HEADERS)
    headers.add(*_OURS)
    if request.endpoint not in _INDEXED:
        headers.add(*_NO_INDEXING)
    if request.is_secure:
        headers.add("Strict-Transport-Security", "max-age=31536000")
        headers.add("Cross-Origin-Opener-Policy", "same-origin")
    return response
