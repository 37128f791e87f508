"""Every entry sends the whole board to every viewer."""

import gzip
import re

import brotli
import pytest

from tests.support.games import REFERENCE
from tests.support.phone import Phone

NAMES = ("Charlotte", "Jean-Pierre", "Éléonore", "Maximilien")
EVENINGS = {
    "yams": [
        {"seat": seat, "box": box, "choice": choices[seat % 2]}
        for box, choices in REFERENCE.items()
        for seat in range(4)
    ],
    "skyjo": [{"score": [6, 6, 6, 6], "finisher": n % 4} for n in range(13)],
    "tarot": [
        {"taker": n % 4, "contract": "garde_sans", "oudlers": 2, "points": 49} for n in range(20)
    ],
}


@pytest.mark.parametrize("kind", EVENINGS)
def test_a_four_player_board_stays_within_8000_bytes(app, kind):
    keeper, guest = Phone(app), Phone(app)
    game, weights = keeper.start(*NAMES, game=kind), []

    def weigh():
        for phone in (keeper, guest):
            for language in ("en", "fr"):
                reply = phone.get(f"{game}/board?lang={language}")
                weights.append((len(reply.body), reply.board.version, reply.board.role, language))

    weigh()
    for version, entry in enumerate(EVENINGS[kind]):
        board = keeper.write(game, version=version, **entry)
        weigh()
    if not board.over:
        keeper.do(game, "end")
        weigh()
    keeper.post(f"{game}/next")
    weigh()

    assert max(weights)[0] <= 8000, max(weights)


@pytest.mark.parametrize("name", ["app.css", "es5/too-old.js"])
def test_static_files_large_and_small_are_compressed_as_the_browser_asks(app, name):
    client = app.test_client()
    path = re.search(r"/static/\w+/", client.get("/").text)[0] + name

    plain, older, newer = (
        client.get(path, headers={"Accept-Encoding": offer}) for offer in ("", "gzip", "gzip, br")
    )

    assert brotli.decompress(newer.data) == gzip.decompress(older.data) == plain.data
    assert (newer.content_encoding, newer.headers["Vary"]) == ("br", "Accept-Encoding")
