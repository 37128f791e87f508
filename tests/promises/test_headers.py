"""What every reply tells browsers, caches and search engines."""

import pytest

from tests.support.phone import Phone
from tests.support.scene import Scene, routes


@pytest.mark.parametrize("name", ["app.css", "app.js"])
def test_a_script_or_a_style_sheet_cannot_be_taken_for_a_page(app, name):
    headers = Phone(app).get(f"/static/any/{name}").headers
    assert headers["Content-Type"].startswith(("text/css", "text/javascript"))
    assert headers["X-Content-Type-Options"] == "nosniff"


def test_every_other_reply_has_the_security_headers(app):
    scene = Scene(app)
    for path in ["/nowhere", *(scene.path(route, name="icon.svg") for route in routes(app))]:
        headers = scene.keeper.get(path).headers
        policy = headers["Content-Security-Policy"]
        assert "default-src 'self'" in policy
        assert "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy
        assert headers["Referrer-Policy"] == "same-origin"
        assert headers["X-Content-Type-Options"] == "nosniff"
        assert "Access-Control-Allow-Origin" not in headers


def test_what_a_link_opens_is_neither_indexed_nor_cached(app):
    scene = Scene(app)
    for route in sorted(routes(app)):
        if "_id>" in route or "<token>" in route:
            headers = scene.keeper.get(scene.path(route)).headers
            assert "noindex" in headers["X-Robots-Tag"], route
            assert headers["Cache-Control"] == "no-store", route
    assert "X-Robots-Tag" not in scene.keeper.get("/").headers


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_the_cookie_is_out_of_reach_and_secure_where_it_can_be(make_app, scheme):
    app = make_app(trusted_proxies=1)
    headers = Phone(app, {"X-Forwarded-Proto": scheme}).post("/games", name="Grace").headers
    attributes = set(headers["Set-Cookie"].split("; "))
    assert {"HttpOnly", "SameSite=Lax", f"Max-Age={400 * 24 * 3600}"} <= attributes
    assert (
        ("Secure" in attributes) == ("Strict-Transport-Security" in headers) == (scheme == "https")
    )
