"""No request of any shape gives a 5xx. Routes come from the app, and fields from its source."""

import random
import re
import socket
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote, urlencode

import pytest

import yams
from tests.support.phone import HTMX, Phone
from tests.support.scene import Scene, first_entry, routes
from yams.games import SCORERS
from yams.games.engine.fields import Fields
from yams.games.engine.rounds import RoundGame

JUNK = [
    *("", " ", "-1", "0", "1", "2", "3", "12", "999", "1000", "-0", "+1", "1.5", "1e9", "nan"),
    *(
        "9" * 10,
        "9" * 5000,
        "٣",
        "²",
        "½",
        "−",
        "0x1",
        "1_0",
        "1 2 3",
        "55555",
        "alike-",
        "alike-9",
    ),
    *("\0", "a\0b", "\r\n", "\u202e", "\ufeff", "\U0010ffff", "😀", "é" * 400, "a" + "\u0301" * 99),
    *("%", "%s", "%(name)s", "{}", "{{7*7}}", "<b>", "'\"", "\\", "..", "/", "0.ones", ".", ",;"),
    *("ones", "pass", "garde", "attack", "down", "forced", "american", "columns", "tarot", "fr"),
    *("A" * 18, "Grace", b"\xff\xfe", b"\xed\xa0\x80"),
]
HEADERS = {
    "Host": ["", "a b", "[", "[::1", "x:y", "x:99999", "é", "a" * 3000, "a." * 1600 + "b"],
    "Cookie": ["yams", "yams=", "yams=é", 'yams="', f"yams={'A' * 18}.zz", "=;=;", "a" * 4000],
    "Accept-Language": ["", "*", ";", "fr;q=x", "fr;q=9", "-", "_", "é", "a," * 2000],
    "Accept-Encoding": ["", "gzip;q=x", ";;", "*;q=0", "gzip;q=", "br", "gzip;q=nan", "gzip;;"],
    "Content-Type": [
        "", ";", "application/json", "multipart/form-data", "multipart/form-data; boundary=x",
        "application/x-www-form-urlencoded; charset=nope",
    ],
    "Content-Length": ["", "-1", "x", "9" * 30, "9999"],
    "Transfer-Encoding": ["chunked", "x"],
    "Origin": ["", "é", "http://[", "null"],
    "Range": ["bytes=9-1", "x"],
    "If-None-Match": ["*", '"'],
    "Upgrade": ["websocket", "h2c"],
    "X-Forwarded-For": ["", ",", "é", "::1%x", "[::1]:x", "1.2.3.4:5:6"],
    "X-Forwarded-Host": ["", "a b", "[", "x:y", "a" * 3000, "xn--"],
    "X-Forwarded-Proto": ["", "wss", "é", "https", "a" * 4000],
}  # fmt: skip
METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE", "BREW"]
DESTRUCTIVE = re.compile(r"POST .*(delete|pen/|recover|transfer|invite|phones|/end)")
DIFFERS_BY_GAME = re.compile(
    r"/g/<game_id>(?!/(pen|delete|move|invite|phone))"
    r"|/games|/print|<kind>|^POST .*/(results|tables)$"
)


def field_names():
    """Every field that the source reads by name, or that a game's rules or entries have."""
    source = "".join(path.read_text() for path in Path(yams.__file__).parent.rglob("*.py"))
    read = r'(?:\.(?:text|all|flag|has|filled|numbers?)\(|fields, |texts\()"(\w+)"'
    found = {*re.findall(read, source), "lang"}
    for scorer in SCORERS.values():
        rules = scorer.load_rules(scorer.read_rules(Fields({})))
        found |= set(scorer.rule_fields(rules).values)
        if isinstance(scorer, RoundGame):
            for field in scorer.fields(rules):
                found |= {field.name, f"{field.name}-1"} if field.each else {field.name}
    return sorted(found)


FIELDS = field_names()


def send(scene, route, fields, headers=None, method=None, **in_path):
    """As whoever gets furthest on this route."""
    owned = "group" in route or route.endswith(("delete", "back"))
    phone = scene.founder if owned else scene.keeper
    method, path = method or route.split()[0], scene.path(route, **in_path)
    form = urlencode(fields, doseq=True)
    cookie = phone.cookie
    if method in ("GET", "HEAD"):
        reply = phone.request(method, f"{path}?{form}", None, headers)
    else:
        reply = phone.request(method, path, form, headers)
    phone.cookie = cookie
    assert reply.status < 500, f"{method} {path[:80]} {form[:400]} {str(headers)[:200]}"
    return reply


def plausible(scene, dice):
    """A form that many routes would take, for junk to spoil."""
    version = scene.keeper.board(scene.game).version
    stamp = {"version": version, "key": f"k{dice.random()}", "name": ["Inès", "Paul", "Zoé"]}
    return stamp | {"game": scene.kind} | first_entry(scene.kind) | {"box": "chance", "choice": 20}


def test_the_fields_are_found():
    assert {"version", "key", "seat", "score", "oudlers", "bonus_at", "link"} <= set(FIELDS)


@pytest.mark.both_databases
def test_junk_in_fields_and_addresses(app, long):
    send_junk(app, "yams", routes(app), long)


@pytest.mark.parametrize("kind", sorted(set(SCORERS) - {"yams"}))
def test_junk_in_each_other_game(app, kind, long):
    send_junk(app, kind, filter(DIFFERS_BY_GAME.search, routes(app)), long)


def send_junk(app, kind, chosen_routes, long):
    dice = random.Random(f"{kind} {app.config['YAMS'].database_url is None}")
    scene = Scene(app, kind)
    for route in sorted(chosen_routes):
        form = plausible(scene, dice)
        takes_a_form = route.startswith("POST") or route.endswith(("entries/new", "rules"))
        for _ in range((6 if takes_a_form else 2) * (40 if long else 1)):
            spoilt = dice.sample(FIELDS, dice.choice([3, 10])) + dice.sample(sorted(form), 1)
            junk = {name: dice.choices(JUNK, k=dice.choice([0, 1, 1, 1, 4])) for name in spoilt}
            named = re.findall(r"<(\w+)>", route)
            in_path = {n: quote(dice.choice(JUNK), "") for n in named if dice.random() < 0.15}
            reply = send(scene, route, form | junk, dice.choice([HTMX, None]), **in_path)
            if reply.status < 400 and route.startswith("POST"):
                if DESTRUCTIVE.match(route):
                    scene = Scene(app, kind)
                    if not long:  # A new scene costs more than all the junk of a route.
                        break
                form = plausible(scene, dice)


@pytest.mark.both_databases
def test_junk_in_every_field_at_once(app, long):
    scene = Scene(app)
    for route in sorted(routes(app), key=lambda route: (bool(DESTRUCTIVE.match(route)), route)):
        for junk in [j for j in JUNK if len(j) < 50] if long else ["\0", "9" * 10]:
            send(scene, route, dict.fromkeys(FIELDS, junk))


def test_junk_in_headers(make_app, long):
    app = make_app(trusted_proxies=1, rate_limit=True)
    scene, dice = Scene(app), random.Random(1)
    harmless = [route for route in sorted(routes(app)) if not DESTRUCTIVE.match(route)]
    telling = ["GET /g/<game_id>/invite", "GET /g/<game_id>", "POST /games"]
    for name, values in HEADERS.items():
        for value in values:
            for route in harmless if long else telling + dice.sample(harmless, 1):
                send(scene, route, {"name": "Inès"}, {name: value})


def test_every_method_on_every_route(app):
    scene, known = Scene(app), routes(app)
    for route in sorted(known):
        for method in METHODS:
            if f"{method} {route.split()[1]}" not in known:
                reply = send(scene, route, {}, HTMX, method)
                assert method in ("HEAD", "OPTIONS") or reply.status in (400, 404, 405)


def test_junk_on_the_wire(server):
    game = Phone(server.url).start("Grace")
    upgrade = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    chunked = f"POST {game}/undo HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n"
    requests = [
        "\0\xff\r\n\r\n",
        "GET / HTTP/1.0\r\n\r\n",
        f"GET {game}/invite HTTP/1.0\r\n\r\n",
        *(f"GET {game}{path} HTTP/1.1\r\nHost: xn--\r\n\r\n" for path in ("", "/invite", "//more")),
        "OPTIONS * HTTP/1.1\r\nHost: x\r\n\r\n",
        *(f"GET {path} HTTP/1.1\r\nHost: x\r\n\r\n" for path in ("//", "/%", "/\xff", "/%00")),
        *(f"GET /?{query} HTTP/1.1\r\nHost: x\r\n\r\n" for query in ("\xff=\xfe", "a" * 9000)),
        f"GET /{game}//table?\xff HTTP/1.1\r\nHost: x\r\n\r\n",
        f"GET {game}/live HTTP/1.1\r\nHost: x\r\n{upgrade}\r\n",
        f"GET {game}/live HTTP/1.1\r\nHost: \xff\r\n{upgrade}Sec-WebSocket-Key: \xff\r\n\r\n",
        f"GET {game} HTTP/1.1\r\nHost: x\r\n{upgrade}\r\n",
        f"POST {game}/undo HTTP/1.1\r\nHost: x\r\nContent-Length: 50\r\n\r\nkey=",
        *(chunked + body for body in ("zz\r\n", "5\r\nke", "1\r\nkey\r\n", "0\r\n\xff\r\n\r\n")),
    ]
    for request in requests:
        with socket.create_connection(("127.0.0.1", server.port), 20) as connection:
            connection.sendall(request.encode("latin-1"))
            with suppress(OSError):  # the server may have answered and hung up already
                connection.shutdown(socket.SHUT_WR)
            assert re.match(rb"HTTP/1\.[01] [1-4]", connection.recv(100)), request[:200]
