import pytest

from tests.games.table import refused, why
from yams import names

FAMILY = "👨\u200d👩\u200d👧\u200d👦"


def flag_of(region):
    return "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in region) + "\U000e007f"


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        ("Chloé", "chloé "),
        ("Chloé", "CHLOE\u0301"),
        ("Jean Paul", "jean \u00a0 paul"),
        ("Strauß", "STRAUSS"),
        ("Tom", "Ｔｏｍ"),
        ("Tom", "T\u200dom"),
        ("Tom", "Tom\U000e0067"),
        ("N'Golo", "N’Golo"),
        ("❤", "❤\ufe0f"),
    ],
)
def test_names_that_differ_in_case_spacing_or_form_are_the_same(name, twin):
    assert "are the same name" in why(names.read_all, [name, "", twin])
    assert refused(names.read_all, [name, "", twin]).field == "name-2"


@pytest.mark.parametrize(
    "pair",
    [
        ["Chloé", "Chloe"],
        ["Tom", "Tom B"],
        ["👍🏻", "👍🏿"],
        ["🇫🇷", "🇧🇪"],
        [flag_of("gbeng"), flag_of("gbsct")],
    ],
)
def test_names_that_look_different_are_different(pair):
    assert names.read_all(pair) == pair


@pytest.mark.parametrize("character", ["a", "é", "李", "कि", "🎲", "🇫🇷", FAMILY, flag_of("gbwls")])
def test_a_name_has_up_to_24_visible_characters(character):
    assert names.read(character * 24) == character * 24
    assert why(names.read, character * 25) == "A name has at most 24 characters. Shorten it."


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Jean \t Paul\n", "Jean Paul"),
        ("Chloe\u0301", "Chloé"),
        ("To\x00m\x7f", "Tom"),
        ("\u202eTom\u202c", "Tom"),
        ("\u2067Tom\u200f \u200b B", "Tom B"),
        ("Tom\ud800", "Tom"),
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("<b>=1+1", "<b>=1+1"),
    ],
    ids=ascii,
)
def test_what_is_kept_of_a_typed_name(typed, kept):
    assert names.read(typed) == kept


@pytest.mark.parametrize("typed", ["", " ", "\u200b", "\u200d \u200c", "\u3164", "\u2800"])
def test_an_invisible_name_is_a_blank(typed):
    assert "1 to 24 characters" in why(names.read, typed)
    assert names.read_all([typed, "Tom"]) == ["Tom"]


@pytest.mark.parametrize("pile", ["\u0301" * 20, ("\u0301" * 5 + "\u200d") * 4], ids=len)
def test_a_pile_of_accents_is_refused(pile):
    assert "too many accents" in why(names.read, "x" + pile)


def test_invisible_padding_does_not_make_a_name_endless():
    assert "at most 24" in why(names.read, "x" + "\u200d" * 1000)


@pytest.mark.parametrize(
    ("typed", "fields"),
    [
        (["Ann, Bob; Cy", ""], ["Ann", "Bob", "Cy", ""]),
        (["Ann\r\n\r\nBob", "Cy"], ["Ann", "Bob", "Cy"]),
        (["Ann\tBob"], ["Ann", "Bob"]),
        (["太郎、花子"], ["太郎", "花子"]),
        (["Alexandra, Bartholomew, Cy", "Di"], ["Alexandra", "Bartholomew", "Cy", "Di"]),
        (["Ann, Jr", "Bob"], ["Ann, Jr", "Bob"]),
        (["Jean Paul"], ["Jean Paul"]),
    ],
)
def test_a_pasted_list_becomes_several_names(typed, fields):
    assert names.spread(typed) == fields


def test_only_right_to_left_names_are_fenced_off():
    assert names.isolated("דנה") == "\u2068דנה\u2069"
    assert names.isolated("Tom") == "Tom"
