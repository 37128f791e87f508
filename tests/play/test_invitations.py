import io
from urllib.parse import parse_qs, urlsplit

import pytest
import segno
from PIL import Image

from tests.support.games import group_of, play_short
from tests.support.network import plug_in
from tests.support.phone import Phone
from tests.support.reading import attributes, links, meta, texts
from tests.support.tournaments import found
from yams.web import pictures


@pytest.fixture(autouse=True)
def home_network(monkeypatch):
    plug_in(monkeypatch, lo="127.0.0.1", docker0="172.17.0.1", wlan0="192.168.1.20")


def shared_link(dialog):
    return attributes(dialog, "input[readonly]", "value")[0]


@pytest.mark.parametrize(
    ("host", "settings", "origin"),
    [
        ("localhost:8000", {}, "http://192.168.1.20:8000"),
        ("127.0.0.1:8000", {}, "http://192.168.1.20:8000"),
        ("[::1]:8000", {}, "http://192.168.1.20:8000"),
        ("localhost", {}, "http://192.168.1.20"),
        ("kitchen.test:8000", {}, "http://kitchen.test:8000"),
        ("localhost:8000", {"public_url": "https://yams.test"}, "https://yams.test"),
    ],
)
def test_every_shared_link_works_from_another_phone(make_app, host, settings, origin):
    keeper = Phone(make_app(**settings), {"Host": host})
    game = play_short(keeper, {"Ann": 0, "Bob": 9})

    invitation = keeper.get(f"{game}/invite")

    assert shared_link(invitation) == origin + game
    assert not texts(invitation, ".warning")
    assert shared_link(keeper.post(f"{game}/pen/link")).startswith(f"{origin}/pen/")
    assert shared_link(keeper.get(f"{game}/share")).startswith(f"{origin}/r/")
    recovery = keeper.post(f"{group_of(keeper, game)}/recovery")
    assert shared_link(recovery).startswith(f"{origin}/recover/")
    assert meta(keeper.get(game), "og:image").startswith(f"{origin}/")
    result = shared_link(keeper.get(f"{game}/share")).removeprefix(origin)
    for path in ("/", game, result, group_of(keeper, game)):
        assert meta(keeper.get(f"{path}?fbclid=1"), "og:url") == origin + path
    assert not keeper.get("/nowhere").soup.find(property="og:url")


def test_one_visitors_host_never_reaches_anothers_page(app):

    for host in ("kitchen.test", "garden.test"):
        assert urlsplit(meta(Phone(app, {"Host": host}).get("/"), "og:image")).netloc == host


@pytest.mark.parametrize("listen_host", ["127.0.0.1", "0.0.0.0"])
def test_a_link_that_no_phone_can_open_says_so(make_app, monkeypatch, listen_host):
    if listen_host == "0.0.0.0":
        plug_in(monkeypatch, lo="127.0.0.1")
    keeper = Phone(make_app(listen_host=listen_host))
    game = keeper.start("Ann")

    invitation = keeper.get(f"{game}/invite")

    assert shared_link(invitation) == f"http://localhost{game}"
    assert texts(invitation, ".warning")


def test_messages_and_the_qr_code_carry_the_link(keeper):
    game = keeper.start("Ann")
    url = f"http://192.168.1.20{game}"

    invitation = keeper.get(f"{game}/invite")

    for start in ("https://wa.me/?text=", "sms:?&body="):
        [link] = [link for link in links(invitation) if link.startswith(start)]
        assert "%20" in link
        assert not set("+ ") & set(link)
        [[message]] = parse_qs(urlsplit(link).query).values()
        assert message.split()[-1] == url
    code = segno.make(url, micro=False, error="l").svg_inline(border=3)
    assert attributes(invitation, ".qr path", "d")[-1] in code


def test_a_chat_previews_a_game_in_its_creators_language(app):
    game = Phone(app, {"Accept-Language": "fr"}).start("Zoé", 'Léo "B" & co')
    chat = Phone(app)

    page = chat.get(game)

    assert meta(page, "og:title") == 'Yams · Zoé et Léo "B" & co'
    assert meta(page, "og:description")
    picture = chat.get(meta(page, "og:image").removeprefix("http://192.168.1.20"))
    assert Image.open(io.BytesIO(picture.body)).size == (1200, 630)
    assert chat.cookie is None


def words_in_picture(phone, path, monkeypatch):
    drawn = []

    def note(_image, _at, text, *_):
        drawn.append(text if isinstance(text, str) else " ".join(run.text for run in text))

    monkeypatch.setattr(pictures, "draw_text", note)
    address = urlsplit(meta(phone.get(path), "og:image"))
    assert phone.get(f"{address.path}?{address.query}").status == 200
    return drawn


def test_a_links_picture_has_its_own_game_in_its_language(app, monkeypatch):
    game = Phone(app, {"Accept-Language": "fr"}).start("Zoé", "Léo", game="darts")
    for path in (game, f"{game}/table"):
        title, _, *names = words_in_picture(Phone(app), path, monkeypatch)
        assert (title, names) == ("Fléchettes", ["Zoé", "Léo"])


@pytest.mark.parametrize("title", ["<svg> & co %(n)s", "W" * 80, "🎲", "../yams"])
def test_any_typed_title_is_drawn(keeper, title):
    game = keeper.start("Ann", "Bob", game="points", title=title)
    assert Image.open(io.BytesIO(keeper.get(f"{game}/picture.png").body)).size == (1200, 630)


def test_a_guide_and_a_tournament_show_their_game_and_an_unknown_one_the_logo(keeper):
    def picture(query):
        return keeper.get(f"/invitation.png?{query}").body

    guide, tournament = (
        picture(urlsplit(meta(keeper.get(path), "og:image")).query)
        for path in ("/rules/skyjo", found(keeper, ["Ann", "Bob"], rounds=1))
    )

    assert guide == tournament != picture("") == picture("game=nothing")
