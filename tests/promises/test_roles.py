"""Every route against every role. A new route fails here until it has a row."""

import shutil
from pathlib import Path
from tempfile import mkdtemp
from types import SimpleNamespace

import pytest

from tests.support.phone import Phone
from tests.support.scene import Scene, routes
from yams.models.storage import files

ROLES = ("stranger", "spectator", "member", "player", "keeper", "creator", "founder")
ANYONE = set(ROLES)
MEMBERS = ANYONE - {"stranger", "spectator"}
PEN = {"keeper"}
WRITERS = {"keeper", "player"}
OWNERS = {"creator", "founder"}
FOUNDER = {"founder"}

# Who is let in, and the status they get for an empty form. Everyone else gets 403.
TABLE = {
    "GET /": (ANYONE, 200),
    "GET /draw": (ANYONE, 200),
    "GET /games/rules": (ANYONE, 200),
    "POST /games/rules": (ANYONE, 200),
    "GET /health": (ANYONE, 200),
    "GET /icon-<side>.png": (ANYONE, 200),
    "GET /invitation.png": (ANYONE, 200),
    "GET /manifest.webmanifest": (ANYONE, 200),
    "GET /print": (ANYONE, 200),
    "GET /print/options": (ANYONE, 200),
    "GET /offline": (ANYONE, 200),
    "GET /worker.js": (ANYONE, 200),
    "GET /privacy": (ANYONE, 200),
    "GET /recent": (ANYONE, 200),
    "GET /recent/forget": (ANYONE, 200),
    "POST /recent": (ANYONE, 204),
    "POST /recent/forget": (ANYONE, 303),
    "POST /recent/match": (ANYONE, 200),
    "GET /rules/<kind>": (ANYONE, 200),
    "GET /static/<content_hash>/<name>": (ANYONE, 200),
    "POST /draw": (ANYONE, 422),
    "POST /games": (ANYONE, 422),
    "POST /language": (ANYONE, 422),
    "POST /open": (ANYONE, 422),
    "GET /g/<game_id>": (ANYONE, 200),
    "GET /g/<game_id>/aftermath": (ANYONE, 200),
    "GET /g/<game_id>/board": (ANYONE, 200),
    "GET /g/<game_id>/chances": (set(), 403),  # the coach is off
    "GET /g/<game_id>/delete": (OWNERS, 200),
    "GET /g/<game_id>/dialogs": (WRITERS, 200),
    "GET /g/<game_id>/entries/<number>": (ANYONE, 200),
    "GET /g/<game_id>/entries/new": (WRITERS, 200),
    "GET /g/<game_id>/game.json": (ANYONE, 200),
    "GET /g/<game_id>/invite": (ANYONE, 200),
    "GET /g/<game_id>/live": (ANYONE, 400),  # it takes a handshake: see test_sockets.py
    "GET /g/<game_id>/log": (ANYONE, 200),
    "GET /g/<game_id>/more": (ANYONE, 200),
    "GET /g/<game_id>/next": (ANYONE, 200),
    "GET /g/<game_id>/pen/ask": (ANYONE, 200),
    "GET /g/<game_id>/pen/request": (ANYONE, 200),
    "GET /g/<game_id>/pen/back": (ANYONE, 200),
    "GET /g/<game_id>/phone": (ANYONE, 200),
    "GET /g/<game_id>/review": (ANYONE, 422),
    "GET /g/<game_id>/coach": (set(), 403),  # the coach is off: see test_advice.py
    "GET /g/<game_id>/coach/switch": (ANYONE, 200),
    "GET /g/<game_id>/seats": (ANYONE, 200),
    "GET /g/<game_id>/seats/mine": (ANYONE, 200),
    "GET /g/<game_id>/players": (PEN, 200),
    "GET /g/<game_id>/players/<seat>": (ANYONE, 200),
    "GET /g/<game_id>/print": (ANYONE, 200),
    "GET /g/<game_id>/printout": (ANYONE, 200),
    "GET /g/<game_id>/rounds": (ANYONE, 404),  # a game of dice has none
    "GET /g/<game_id>/rules": (ANYONE, 200),
    "GET /g/<game_id>/share": (ANYONE, 200),
    "GET /g/<game_id>/sheet.csv": (ANYONE, 200),
    "GET /g/<game_id>/table": (ANYONE, 200),
    "GET /g/<game_id>/picture.png": (ANYONE, 200),
    "GET /g/<game_id>/plain": (ANYONE, 200),
    "POST /g/<game_id>/delete": (OWNERS, 303),
    "POST /g/<game_id>/end": (PEN, 303),
    "POST /g/<game_id>/entries": (WRITERS, 422),
    "POST /g/<game_id>/entries/erase": (PEN, 422),
    "POST /g/<game_id>/entries/preview": (WRITERS, 422),
    "POST /g/<game_id>/next": (ANYONE, 422),
    "POST /g/<game_id>/order": (PEN, 422),
    "POST /g/<game_id>/pen/ask": (ANYONE, 303),
    "POST /g/<game_id>/pen/grant": (PEN, 409),
    "POST /g/<game_id>/pen/refuse": (PEN, 303),
    "POST /g/<game_id>/pen/back": (OWNERS, 303),
    "POST /g/<game_id>/pen/link": (PEN | OWNERS, 200),
    "POST /g/<game_id>/pen/name": (PEN, 303),
    "POST /g/<game_id>/pen/take": (PEN, 303),  # others: see test_takeover.py
    "POST /g/<game_id>/players": (PEN, 422),
    "POST /g/<game_id>/players/<seat>": (PEN, 422),
    "POST /g/<game_id>/players/<seat>/claim": (ANYONE, 303),
    "POST /g/<game_id>/players/<seat>/release": (WRITERS, 303),
    "POST /g/<game_id>/players/<seat>/leave": (PEN, 303),
    "POST /g/<game_id>/players/<seat>/remove": (PEN, 303),
    "POST /g/<game_id>/players/<seat>/return": (PEN, 422),
    "POST /g/<game_id>/players/<seat>/start": (PEN, 422),
    "POST /g/<game_id>/reopen": (PEN, 422),
    "POST /g/<game_id>/parts": (PEN, 422),  # the scene is a game of dice
    "POST /g/<game_id>/roll": (WRITERS, 303),
    "POST /g/<game_id>/roll/clear": (PEN, 422),
    "POST /g/<game_id>/rules": (PEN, 422),
    "POST /g/<game_id>/undo": (PEN, 303),  # the latest entry is not the player's
    "GET /g/<game_id>/winner": (PEN, 200),
    "POST /g/<game_id>/winner": (PEN, 422),  # the game is not over: see test_named_winners.py
    "POST /g/<game_id>/coach": (PEN, 303),
    "POST /g/<game_id>/writers": (PEN, 303),
    "GET /group/<group_id>": (ANYONE, 200),
    "GET /group/<group_id>/archive": (MEMBERS, 200),
    "GET /group/<group_id>/archive.json": (MEMBERS, 200),
    "GET /group/<group_id>/archive.json.gz": (MEMBERS, 200),
    "GET /group/<group_id>/evenings.csv": (MEMBERS, 200),
    "GET /group/<group_id>/history.csv": (MEMBERS, 200),
    "GET /group/<group_id>/keeping": (ANYONE, 200),
    "GET /group/<group_id>/member": (ANYONE, 404),  # it takes a name
    "GET /group/<group_id>/new": (MEMBERS, 200),
    "GET /group/<group_id>/invite": (MEMBERS, 200),
    "GET /group/<group_id>/tables/new": (MEMBERS, 200),
    "GET /group/<group_id>/tonight": (MEMBERS, 303),
    "GET /group/<group_id>/tournaments": (ANYONE, 200),
    "GET /group/<group_id>/tournaments/again": (MEMBERS, 200),
    "GET /group/<group_id>/tonight/screen": (MEMBERS, 303),
    "POST /group/<group_id>/tables": (MEMBERS, 422),
    "POST /group/<group_id>/tables/draw": (MEMBERS, 422),
    "POST /group/<group_id>/tournaments": (MEMBERS, 422),
    "POST /t/<tournament_id>/rounds": (OWNERS, 409),
    "GET /group/<group_id>/tournaments/new": (MEMBERS, 200),
    "GET /t/<tournament_id>/manage": (OWNERS, 200),
    "GET /t/<tournament_id>/scores": (OWNERS, 200),
    "POST /t/<tournament_id>/scores": (OWNERS, 303),
    "POST /t/<tournament_id>/swap": (OWNERS, 422),
    "POST /t/<tournament_id>/entrants": (OWNERS, 422),
    "POST /t/<tournament_id>/withdrawals": (OWNERS, 422),
    "POST /t/<tournament_id>/length": (OWNERS, 422),
    "POST /t/<tournament_id>/delete": (OWNERS, 303),
    "GET /group/<group_id>/import": (FOUNDER, 200),
    "POST /group/<group_id>/import": (FOUNDER, 422),
    "GET /group/<group_id>/import/undo": (FOUNDER, 200),
    "POST /group/<group_id>/import/undo": (FOUNDER, 303),
    "GET /group/<group_id>/manage": (FOUNDER, 200),
    "GET /group/<group_id>/results": (ANYONE, 200),
    "GET /group/<group_id>/results/new": (MEMBERS, 200),
    "POST /group/<group_id>/results": (MEMBERS, 422),
    "GET /group/<group_id>/results/<result_id>": (FOUNDER, 200),  # who also kept its sheet
    "POST /group/<group_id>/results/<result_id>": (FOUNDER, 303),
    "GET /group/<group_id>/seasons": (ANYONE, 200),
    "GET /group/<group_id>/year/<year>": (ANYONE, 200),
    "POST /group/<group_id>/year/<year>": (ANYONE, 200),
    "GET /group/<group_id>/season/<first_day>": (ANYONE, 404),  # the scene has no season
    "POST /group/<group_id>/season/<first_day>": (ANYONE, 404),
    "GET /t/<tournament_id>": (ANYONE, 200),
    "GET /t/<tournament_id>/draw": (ANYONE, 200),
    "GET /t/<tournament_id>/invite": (ANYONE, 200),
    "GET /t/<tournament_id>/live": (ANYONE, 200),
    "GET /t/<tournament_id>/me": (ANYONE, 200),
    "POST /t/<tournament_id>/me": (ANYONE, 422),
    "GET /t/<tournament_id>/screen": (ANYONE, 200),
    "GET /t/<tournament_id>/standings": (ANYONE, 200),
    "GET /g/<game_id>/tournament": (ANYONE, 303),
    "GET /y/<token>": (ANYONE, 200),
    "GET /y/<token>/picture.png": (ANYONE, 200),
    "POST /group/<group_id>/results/<result_id>/undo": (FOUNDER, 303),
    "GET /results/new": (ANYONE, 200),
    "POST /results": (ANYONE, 422),
    "GET /groups/new": (ANYONE, 200),
    "POST /groups": (ANYONE, 303),
    "POST /tables": (ANYONE, 303),
    "POST /group/<group_id>/seasons": (FOUNDER, 303),
    "POST /group/<group_id>/seasons/undo": (FOUNDER, 303),
    "POST /group/<group_id>/delete": (FOUNDER, 303),
    "POST /group/<group_id>/keeping": (FOUNDER, 422),
    "POST /group/<group_id>/merge": (FOUNDER, 422),
    "POST /group/<group_id>/name": (FOUNDER, 303),
    "POST /group/<group_id>/recovery": (MEMBERS, 200),
    "POST /group/<group_id>/results/choose": (FOUNDER, 404),
    "POST /group/<group_id>/results/remove": (FOUNDER, 404),
    "POST /group/<group_id>/separate": (FOUNDER, 303),
    "GET /pen/<token>": (ANYONE, 200),
    "POST /pen/<token>": (ANYONE, 303),
    "GET /r/<result_id>": (ANYONE, 200),
    "GET /r/<result_id>/picture.png": (ANYONE, 200),
    "GET /recover/<token>": (ANYONE, 200),
    "POST /recover/<token>": (ANYONE, 303),
    "GET /g/<game_id>/move": (FOUNDER, 200),
    "POST /g/<game_id>/move": (FOUNDER, 422),
    "GET /group/<group_id>/join": (FOUNDER, 200),
    "POST /group/<group_id>/join": (FOUNDER, 422),
    "POST /group/<group_id>/transfer/seen": (FOUNDER, 204),
    "GET /transfer": (ANYONE, 200),
    "POST /transfer": (ANYONE - {"stranger"}, 200),
    "GET /transfer/<token>": (ANYONE, 200),
    "POST /transfer/<token>": (ANYONE, 303),
    "GET /join/<token>": (ANYONE, 200),
    "POST /join/<token>": (ANYONE, 303),
    "POST /group/<group_id>/invite": (FOUNDER, 303),
    "POST /group/<group_id>/phones/remove": (FOUNDER, 303),
    "POST /g/<game_id>/current": (PEN, 303),
    "POST /g/<game_id>/pen/seen": (PEN, 204),
    "GET /g/<game_id>/restore": (PEN, 422),
    "POST /g/<game_id>/restore": (PEN, 422),
}
# What a game's link allows during its evening, and only members may do afterwards.
FOR_THE_EVENING = {
    "GET /g/<game_id>/next",
    "POST /g/<game_id>/next",
    "GET /g/<game_id>/pen/ask",
    "POST /g/<game_id>/pen/ask",
    "POST /g/<game_id>/players/<seat>/claim",
}


@pytest.fixture(params=["during the evening", "after the evening"])
def table(request, clock):
    """The rows that hold at that time. `table.wait()` goes to it."""
    late = request.param == "after the evening"
    rows = TABLE | {route: (MEMBERS, TABLE[route][1]) for route in FOR_THE_EVENING if late}
    return SimpleNamespace(items=rows.items, wait=lambda: clock.move(seconds=late * 12 * 3600))


def cast(app):
    """A stranger has no cookie. The spectator has one, and a game of their own.

    The player holds seat 1, whose turn it is. The member only accepted the invitation.
    """
    scene = Scene(app, everyone=1)
    scene.player = Phone(app)
    assert scene.player.post(f"{scene.game}/players/1/claim").status == 303
    scene.stranger, scene.spectator = Phone(app), Phone(app)
    scene.spectator.start("Inès")
    scene.member = Phone(app).join(scene.founder, scene.group)
    return scene


def call(scene, role, route, headers=None):
    phone = getattr(scene, role)
    path = scene.path(route, seat="2" if route.endswith("/claim") else "1")
    if route.startswith("GET"):
        return phone.get(path)
    own = {"seat": 1} if role == "player" or route.endswith("/roll") else {}
    own |= {"name": "Zoé"} if route.endswith("/ask") else {}
    return phone.post(path, headers, version=3, key="fresh", **own)


def state(scene):
    shown = [f"{scene.game}/board", scene.group, scene.pen, scene.recovery, scene.invitation]
    return [scene.keeper.get(path).text for path in shown]


def test_every_route_has_a_row(app):
    assert routes(app) == set(TABLE)


def test_whoever_is_not_listed_is_refused_and_changes_nothing(app, table):
    scene = cast(app)
    table.wait()
    before = state(scene)
    for route, (allowed, _) in table.items():
        for role in sorted(ANYONE - allowed):
            reply = call(scene, role, route)
            assert (route, role, reply.status) == (route, role, 403)
            assert reply.refusal
    assert state(scene) == before


@pytest.mark.parametrize("role", ROLES)
def test_whoever_is_listed_is_let_in(app, make_app, tmp_path, table, role):
    """After each change, the phone goes on with a copy of the database as it was at first."""
    scene = cast(app)
    table.wait()
    phone, database = getattr(scene, role), app.config["YAMS"].sqlite_path
    cookie, at_first = phone.cookie, tmp_path / "at first"
    files.snapshot(database, at_first)
    for route, (allowed, status) in table.items():
        if role in allowed:
            assert (route, call(scene, role, route).status) == (route, status)
            if route.startswith("POST") and status < 400:
                folder = Path(mkdtemp(dir=tmp_path))
                shutil.copy(at_first, folder / database.name)
                phone.target, phone.cookie = make_app(data=folder), cookie


def test_opening_an_address_changes_nothing(app):
    scene = cast(app)
    before = state(scene)
    for route in TABLE:
        if route.startswith("GET"):
            cookie = scene.founder.cookie
            call(scene, "founder", route)
            assert scene.founder.cookie == cookie
    assert state(scene) == before


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://elsewhere.test"},
        {"Origin": "null"},
        {"Origin": "http://localhost:8001"},
        {"Origin": "http://localhost.elsewhere.test"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site", "Origin": "http://localhost"},
    ],
    ids=str,
)
def test_no_post_is_taken_from_another_site(app, headers):
    scene = cast(app)
    for route, (allowed, _) in TABLE.items():
        if route.startswith("POST"):
            reply = call(scene, min(allowed), route, headers)
            assert (route, reply.status) == (route, 403)
            assert "another site" in reply.text


def test_posts_are_taken_from_this_site_and_from_its_public_address(make_app):
    app = make_app(public_url="https://yams.test")
    for origin in ("http://localhost", "https://localhost", "https://yams.test"):
        phone = Phone(app, {"Origin": origin, "Sec-Fetch-Site": "same-origin"})
        assert phone.post("/games", name="Grace").status == 303


@pytest.mark.both_databases
def test_a_withdrawn_pen_link_is_dead(app):
    scene = cast(app)
    newer = scene.keeper.post(f"{scene.game}/pen/link").link("pen")
    assert scene.stranger.post(scene.pen).status == 404
    scene.creator.post(f"{scene.game}/pen/back")
    for reply in (scene.stranger.get(newer), scene.stranger.post(newer)):
        assert reply.status == 404
        assert scene.game not in reply.text
    assert scene.keeper.send(scene.game, "undo").status == 403
