"""Cookies and private links reach no page, export, log or database file."""

import socket

import pytest

from tests.support.groups import id_in
from tests.support.phone import Phone
from tests.support.scene import Scene, routes
from tests.support.server import Server
from yams.models import tokens


def secrets_of(scene):
    cookies = [phone.cookie.split("=")[1] for phone in (scene.founder, scene.creator, scene.keeper)]
    return cookies + [id_in(link) for link in (scene.pen, scene.recovery, scene.transfer)]


def leaked(secrets, data):
    return [secret for secret in secrets if secret.encode() in data]


def test_no_page_or_export_holds_a_secret_or_its_digest(make_app):
    app = make_app()
    scene = Scene(app)
    secrets = secrets_of(scene)
    secrets += [tokens.digest(secret) for secret in secrets]
    for route in sorted(routes(app)):
        if route.startswith("GET") and "<token>" not in route:
            for phone in (Phone(app), scene.keeper):
                own = phone.cookie
                reply = phone.get(scene.path(route))
                if renewed := reply.headers.pop("Set-Cookie", None):
                    assert renewed.split(";")[0] == own, route
                    assert "public" not in reply.headers.get("Cache-Control", ""), route
                assert leaked(secrets, reply.body + str(reply.headers).encode()) == [], route


def test_no_page_gives_a_guest_the_invitation_or_another_sheet(make_app):
    app = make_app()
    scene = Scene(app)
    elsewhere = scene.founder.start("Ann", "Bob", group=id_in(scene.group))
    secrets = [id_in(link) for link in (scene.invitation, elsewhere, scene.finished)]
    for route in sorted(routes(app)):
        if route.startswith("GET") and "<token>" not in route:
            reply = Phone(app).get(scene.path(route) + "?name=Grace")
            assert leaked(secrets, reply.body + str(reply.headers).encode()) == [], route


def test_a_result_link_does_not_open_its_game_or_its_group(make_app):
    app = make_app()
    scene = Scene(app)
    ids = [id_in(link) for link in (scene.finished, scene.game, scene.group)]
    assert leaked(ids, Phone(app).get(scene.result).body) == []


def test_neither_the_log_nor_the_disk_holds_a_secret(tmp_path):
    with Server(tmp_path, YAMS_ACCESS_LOG="on") as server:
        scene = Scene(server.url)
        for link in (scene.pen, scene.recovery, scene.invitation, scene.game):
            for path in (link, f"{link}.", f"{link}/nowhere"):
                scene.keeper.get(path, {"Referer": server.url + link})
            for broken in (f"GET {link} HTTP/9", f"{link}", f"GET {link} HTTP/1.1\r\n{link}"):
                with socket.create_connection(("127.0.0.1", server.port), 20) as connection:
                    connection.sendall(f"{broken}\r\n\r\n".encode())
                    assert b" 400 " in connection.recv(100)
        with scene.keeper.watch(scene.game) as watching:
            assert leaked(secrets_of(scene), watching.next_html().encode()) == []
        stored = b"".join(path.read_bytes() for path in server.data.iterdir())
    assert b"Grace" in stored
    assert leaked(secrets_of(scene), stored) == []
    log = server.log.read_bytes()
    assert b"/pen/<" in log
    links = [id_in(link) for link in (scene.game, scene.group, scene.result, scene.invitation)]
    assert leaked([*secrets_of(scene), *links, "Grace"], log) == []


def look_up(token):
    return {}[token]


def crash(token):
    try:
        look_up(token)
    except KeyError as error:
        raise ValueError("Grace") from error


@pytest.mark.parametrize("place", ["view", "after_request"])
def test_a_crash_is_logged_with_every_frame_and_no_address_or_message(make_app, caplog, place):
    app, token = make_app(), "A" * 18
    app.testing = False
    if place == "view":
        app.view_functions["pen.offer"] = crash
    else:
        app.after_request(lambda reply: crash(token) if reply.status_code != 500 else reply)
    reply = Phone(app).get(f"/pen/{token}")
    assert reply.status == 500
    assert "Something broke on this site" in reply.refusal
    [line] = caplog.text.splitlines()
    for part in ("ValueError at", "in crash <", "in wsgi_app", "after KeyError at", "in look_up <"):
        assert part in line
    assert leaked([token, "Grace"], line.encode()) == []


def test_a_crash_in_a_test_is_raised(make_app):
    app = make_app()
    app.view_functions["pen.offer"] = crash
    with pytest.raises(ValueError, match="Grace"):
        Phone(app).get("/pen/" + "A" * 18)
