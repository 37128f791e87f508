"""What a phone that has never seen the site downloads."""

import gzip
import re

import brotli
import pytest

from tests.support.phone import Phone
from yams.games import SCORERS

NAMES = ("Charlotte", "Jean-Pierre", "Éléonore", "Maximilien")
FILES = re.compile(r'/static/[^"]+')


GAMES = [(kind, None) for kind in SCORERS]
GAMES += [("yams", "american"), ("yams", "kniffel"), ("yams", "columns"), ("points", "wingspan")]


@pytest.mark.parametrize(("kind", "preset"), GAMES)
def test_a_first_game_takes_at_most_90_kb(app, kind, preset):
    """The scorekeeper loads the most: the home page, the game, its kit and the service worker."""
    keeper = Phone(app)
    bodies = [keeper.get("/").text]
    game = keeper.start(*NAMES, game=kind, preset=preset or "")
    bodies += [keeper.get(path).text for path in (game, "/offline")]
    files = set(FILES.findall("".join(bodies)))
    bodies += [keeper.get(path).text for path in (*files, "/worker.js")]
    bodies.append(keeper.get(f"{game}/dialogs", {"HX-Request": "true"}).text)

    assert sum(len(gzip.compress(body.encode())) for body in bodies) <= 90_000


@pytest.mark.parametrize("name", ["app.css", "es5/too-old.js"])
def test_static_files_large_and_small_are_compressed_as_the_browser_asks(app, name):
    client = app.test_client()
    path = re.search(r"/static/\w+/", client.get("/").text)[0] + name

    plain, older, newer = (
        client.get(path, headers={"Accept-Encoding": offer}) for offer in ("", "gzip", "gzip, br")
    )

    assert brotli.decompress(newer.data) == gzip.decompress(older.data) == plain.data
    assert (newer.content_encoding, newer.headers["Vary"]) == ("br", "Accept-Encoding")
