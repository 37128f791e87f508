"""A game on paper, read back from Chromium's PDF with poppler."""

import re
import shutil
import subprocess

import pytest
from bs4 import BeautifulSoup

from e2e.tour.scene import LONG_NAMES
from tests.support.games import play

NAMES = [
    *("Christophe", "Alexandre", "Alexandra", "Maximilien", "Bernadette", "Clémentine"),
    *("Guillaume", "Barthélemy", "Wolfgang", "Éléonore", "Marguerite", "Dominique"),
]
SMALLEST_TYPE = 7.5  # points

pytestmark = pytest.mark.skipif(not shutil.which("pdftohtml"), reason="needs poppler-utils")


@pytest.fixture
def printed(person, tmp_path):
    """The text of each page. No line may be in small type, or run off the paper."""

    def read(game):
        path, margin = (
            tmp_path / "sheet.pdf",
            dict.fromkeys(("top", "bottom", "left", "right"), "1cm"),
        )
        viewer = person().open(game)
        viewer.page.pdf(path=path, format="A4", margin=margin)
        command = ["pdftohtml", "-xml", "-stdout", "-i", "-zoom", "3", path]
        paper = BeautifulSoup(subprocess.check_output(command).partition(b"?>")[2], "html.parser")
        assert min(int(font["size"]) for font in paper("fontspec")) / 3 >= SMALLEST_TYPE
        for line in paper("text"):
            assert int(line["left"]) + int(line["width"]) <= int(line.parent["width"])
        return [" ".join(line.text for line in page("text")) for page in paper("page")]

    return read


def numbers(text):
    """A minus sign may come from another font, and so be read apart from its digits."""
    return [int(number) for number in re.findall(r"-?\d+", re.sub(r"−\s*", "-", text))]


def test_a_triple_in_play_prints_its_date_places_totals_and_every_players_columns(printed, phone):
    game = phone.start(*NAMES[:5], preset="triple")
    entries = [
        {"seat": seat, "box": "chance", "choice": 23 + seat, "column": 2} for seat in range(5)
    ]
    totals = play(phone, game, entries).totals

    pages = printed(game)

    assert re.match(r"Yams.*\b20\d\d\b", pages[0])
    for seat, total in enumerate(totals):
        assert re.search(rf"{5 - seat}\.\s+{NAMES[seat]}\s+{total}\b", pages[0])
    assert " ".join(pages).count("Chance") == 5


def test_a_long_game_takes_several_pages_and_each_has_the_totals(printed, phone):
    game = phone.start(*NAMES[:4], game="tarot")
    play(phone, game, [{"taker": 1, "contract": "garde_contre", "oudlers": 2, "points": 80}] * 38)
    totals = phone.do(game, "end").totals

    pages = printed(game)

    assert len(pages) > 1
    assert all(set(totals) <= set(numbers(page)) for page in pages)
    assert set(range(1, 39)) <= set(numbers(" ".join(pages)))


def test_twelve_players_print_their_ranking_and_totals_of_five_digits(printed, phone):
    game = phone.start(*NAMES, game="points")
    play(phone, game, [{"score": [-11111 - 1000 * seat for seat in range(12)]}] * 2)
    totals = phone.do(game, "end").totals

    [page] = printed(game)

    for seat, total in enumerate(totals):
        assert re.search(rf"\b{seat + 1}\s+{NAMES[seat]}", page)
        assert numbers(page).count(total) >= 2  # in the ranking, and over the column


def test_a_finished_game_of_dice_takes_one_page(printed, phone):
    game = phone.start(*NAMES[:6], preset="yatzy")
    phone.write(game, seat=0, box="ones", choice=1)
    phone.do(game, "end")
    assert len(printed(game)) == 1


# The names that a print shortens, or that run out of their cell.
CUT_NAMES = """() => [...document.querySelectorAll("bdi, bdi *, .name, .whole, .cut")]
  .filter((name) => name.clientWidth && name.scrollWidth > name.clientWidth + 1)
  .map((name) => name.textContent)"""

# Whatever would be printed in colour by a browser that is told to print backgrounds.
COLOURED = """() => [...document.body.querySelectorAll(":not(.crown)")].filter((one) => {
  const { color, backgroundColor } = getComputedStyle(one);
  const plain = color === "rgb(0, 0, 0)" && /, 0\\)$|255, 255, 255/.test(backgroundColor);
  return one.checkVisibility() && !plain;
}).map((one) => one.cloneNode().outerHTML)"""

SHEETS = {
    "tarot": (
        5,
        {"game": "tarot"},
        {"taker": 1, "partner": 2, "contract": "garde", "oudlers": 2, "points": 50},
    ),
    "dice": (8, {}, {"seat": 0, "box": "chance", "choice": 23}),
    "columns": (5, {"preset": "triple"}, {"seat": 0, "box": "chance", "choice": 23, "column": 2}),
    "rounds": (12, {"game": "points"}, {"score": list(range(12))}),
    "categories": (
        5,
        {"game": "points", "preset": "wingspan"},
        {"round": 1, "score": list(range(5))},
    ),
}


@pytest.mark.parametrize(("count", "rules", "entry"), SHEETS.values(), ids=SHEETS)
def test_first_names_print_whole_and_unbroken(person, phone, count, rules, entry):
    game = phone.start(*NAMES[:count], **rules)
    page = person().page

    def missing(path):
        page.goto(path)
        paper = page.pdf(format="A4", margin=dict.fromkeys(("left", "right"), "1cm"))
        text = subprocess.check_output(["pdftotext", "-", "-"], input=paper).decode()
        assert "…" not in text
        return set(NAMES[:count]) - set(text.split())

    phone.write(game, **entry)
    assert not missing(game)
    phone.do(game, "end")
    assert not missing(game)
    assert not missing(f"{game}/print")


@pytest.mark.parametrize(("count", "rules", "entry"), SHEETS.values(), ids=SHEETS)
def test_the_longest_names_print_whole_in_black_on_white(person, phone, count, rules, entry):
    game = phone.start(*LONG_NAMES[:count], **rules)
    phone.write(game, **entry)
    viewer = person(color_scheme="dark", viewport={"width": 718, "height": 1000}).open(game)
    page = viewer.page
    page.emulate_media(media="print")
    assert page.evaluate(CUT_NAMES) + page.evaluate(COLOURED) == []
    phone.do(game, "end")
    viewer.expect_board(over="true")
    assert page.evaluate(CUT_NAMES) + page.evaluate(COLOURED) == []
    page.goto(f"{game}/print")
    assert page.evaluate(CUT_NAMES) == []
