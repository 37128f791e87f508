"""The picture of a result, as a chat shows it."""

import io
import shutil
from datetime import date

import pytest
from PIL import Image

from yams.games import shelf
from yams.models import Result
from yams.web import pictures
from yams.web.pictures import fonts, icons
from yams.web.pictures.text import draw_text
from yams.web.rendering import language

TWELVE = [f"Player {letter}" for letter in "ABCDEFGHIJKL"]


def picture(names, tie=False):
    ranking = [[name, 100, 1 if tie else rank, False] for rank, name in enumerate(names, 1)]
    result = Result(
        kind="skyjo", game_key="skyjo", rules={}, day=date(2027, 1, 15), ranking=ranking
    )
    with language.use("en"):  # the language of an earlier test's request may still be set
        return Image.open(io.BytesIO(pictures.podium(result, result.lines, [*range(len(names))])))


@pytest.fixture
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda _: None)
    caches = (fonts.drawable, fonts._system_font)
    for cache in caches:
        cache.cache_clear()
    yield
    for cache in caches:
        cache.cache_clear()


def test_the_last_of_twelve_is_ranked_and_shares_the_win():
    one, other = (picture([*TWELVE[:11], last], tie=True) for last in ("Ann", "Bob"))

    assert one.size == (1200, 630)
    for half in ((0, 0, 600, 630), (600, 0, 1200, 630)):
        assert one.crop(half).tobytes() != other.crop(half).tobytes()


@pytest.mark.parametrize("name", ["Éléonore", "Дмитрий", "Ελένη", "Nguyễn"])
def test_the_bundled_font_draws_european_scripts(no_system_fonts, name):
    assert fonts.drawable(name) == (fonts.Run(name),)


@pytest.mark.parametrize("name", ["علي", "प्रियंका", "李小龙", "🐱🎲", "Ann 李"])
def test_a_name_that_no_font_has_becomes_a_number_and_never_boxes(no_system_fonts, name):
    assert picture(["Ann", name]).tobytes() == picture(["Ann", "Player 2"]).tobytes()


def test_an_emoji_that_no_font_has_is_left_off_its_name(no_system_fonts):
    assert fonts.drawable("Zoé 🇫🇷") == (fonts.Run("Zoé"),)


@pytest.mark.parametrize(
    "names", [("علي", "حسن"), ("रिया", "सिया"), ("李明", "王明"), ("🐱", "🐶"), ("A 🐱", "A 🐶")]
)
def test_the_systems_fonts_tell_names_apart(names):
    if not any(run.path != fonts.BUNDLED for run in fonts.drawable(names[0])):
        pytest.skip("no font for this script here")

    assert picture(names[:1]).tobytes() != picture(names[1:]).tobytes()


@pytest.mark.parametrize("text", ["Ann", "W" * 24, "Ǆ" * 24])
def test_a_line_stays_within_its_room(text):
    image = Image.new("RGB", (600, 200))

    draw_text(image, (100, 100), text, 42, "#ffffff", 290, "left")

    left, top, right, bottom = image.getbbox()
    assert 100 <= left < right <= 390
    assert 58 <= top < bottom <= 142


@pytest.mark.parametrize(("tie", "words"), [(False, "wins the game"), (True, "share the win")])
def test_it_says_who_wins_in_their_colours(monkeypatch, tie, words):
    drawn = []
    monkeypatch.setattr(pictures, "draw_text", lambda _image, _at, text, *_: drawn.append(text))

    winners = picture(["Ann", "Bob"], tie).crop((0, 140, 600, 370))

    assert words in drawn
    colours = {bytes(colour).hex() for _, colour in winners.getcolors()}
    assert [colour[1:] in colours for colour in pictures.COLOURS[:2]] == [True, tie]


def test_each_game_of_the_shelf_has_its_own_icon_with_no_yellow():
    drawn = [icons.of_game(key, 64) for key in shelf.listed()]

    assert len({icon.tobytes() for icon in drawn}) == len(drawn)
    for icon in drawn:
        assert (246, 201, 69, 255) not in {colour for _, colour in icon.getcolors(64 * 64)}
