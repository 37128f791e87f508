"""The preview shows the first rows, and asks what only the person can know."""

import pytest

from tests.support.importing import records, send
from tests.support.phone import HTMX
from tests.support.reading import attributes, texts
from yams.imports.reading import Role
from yams.imports.views import previews

CLEAN = "Date;Ann;Bob\n14/01/2024;200;180\n21/01/2024;150;210\n"
DEALS = "Date;Taker;Ann;Bob\n14/01/2024;Ann;30;-30\n14/01/2024;Bob;-10;10\n"
ZEROS = "Date;Game;Ann;Bob;Cy\n14/01/2024;Skyjo;41;104;0\n21/01/2024;Skyjo;70;102;88\n"
GERMAN = "Datum;Spieler;Punkte\n14.01.2024;Ann;210\n14.01.2024;Bob;180\n"
SHORT_YEARS = "Date;Ann;Bob\n24-03-15;200;180\n"

pytestmark = pytest.mark.usefixtures("read_in_this_process")


def answers(reply):
    """What a browser would send back of a preview that nobody touches."""
    fields = {}
    for field in reply.soup.select("input[type=hidden], input[checked], option[selected]"):
        name = field.get("name") or field.parent["name"]
        fields.setdefault(name, []).append(field["value"])
    return fields


def asked(reply):
    return set(attributes(reply, "[data-question]", "data-question"))


def test_a_clean_file_shows_its_rows_and_takes_one_tap(keeper, group):
    preview = send(keeper, group, CLEAN, HTMX)
    assert texts(preview, ".first-rows option[selected]") == ["Date", "Scores", "Scores"]
    assert texts(preview, ".first-rows b") == ["Date", "Ann", "Bob"]
    assert texts(preview, ".first-rows b + p") == ["14/01/2024", "200", "180"]
    assert attributes(preview, "[name=shape][checked]", "id") == ["shape-by_game"]
    assert texts(preview, "#first-games li:first-child .seat") == ["Ann 200", "Bob 180"]
    assert not asked(preview)
    assert send(keeper, group, CLEAN, confirm=1, **answers(preview)).location == group


@pytest.mark.parametrize(
    ("file", "field", "answer", "standings"),
    [
        (DEALS, "shape", "rounds", {"Ann": (1, 1), "Bob": (0, 1)}),
        (DEALS, "shape", "by_game", {"Ann": (1, 2), "Bob": (1, 2)}),
        (ZEROS, "zero", "absent", {"Ann": (2, 2), "Bob": (0, 2), "Cy": (0, 1)}),
        (ZEROS, "zero", "score", {"Ann": (1, 2), "Bob": (0, 2), "Cy": (1, 2)}),
        (SHORT_YEARS, "dates", "ymd", {"Ann": (1, 1), "Bob": (0, 1)}),
    ],
)
def test_a_question_stays_open_until_it_is_answered(keeper, group, file, field, answer, standings):
    preview = send(keeper, group, file, HTMX)
    assert asked(preview) == {field}
    assert not texts(preview, f"[name=confirm], [name={field}][checked]")
    assert answer in attributes(preview, f"[name={field}]", "value")

    refused = send(keeper, group, file, confirm=1, **answers(preview))
    assert (refused.status, records(keeper.get(group))) == (422, {})
    assert texts(preview, "[data-question]")[0] in refused.refusal

    answered = send(keeper, group, file, HTMX, **answers(preview) | {field: answer})
    assert (asked(answered), records(answered)) == (set(), standings)
    assert send(keeper, group, file, confirm=1, **answers(answered)).location == group
    assert records(keeper.get(group)) == standings


def test_unknown_headers_are_labelled_by_hand(keeper, group):
    labels = {"role": ["date", "name", "total"], "shape": "by_player"}
    preview = send(keeper, group, GERMAN, HTMX)
    assert asked(preview)
    labelled = send(keeper, group, GERMAN, HTMX, **answers(preview) | labels)
    assert texts(labelled, ".first-rows option[selected]") == ["Date", "Player", "Total"]
    assert send(keeper, group, GERMAN, confirm=1, **answers(labelled)).location == group
    assert records(keeper.get(group)) == {"Ann": (1, 1), "Bob": (0, 1)}


def test_the_game_that_was_picked_outlasts_labels_that_give_no_game(keeper, group):
    picked = answers(send(keeper, group, CLEAN, HTMX, game="skyjo"))
    emptied = send(keeper, group, CLEAN, HTMX, **picked | {"role": ["date", "ignored", "ignored"]})
    assert not records(emptied)
    assert answers(emptied)["game"] == ["skyjo"]


def test_every_role_has_a_label():
    assert set(previews._ROLES) == set(Role)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_refusal_shows_layouts_that_work(keeper, group, language):
    refused = send(keeper, group, b"\x89PNG\0\0", {"Accept-Language": language})
    games = {}
    for layout in refused.soup.select("#layouts li"):
        rows = layout.select(".sample > span")
        file = "\n".join(";".join(cell.get_text() for cell in row.select("span")) for row in rows)
        preview = send(keeper, group, file, shape=layout["data-shape"])
        assert texts(preview, "[name=confirm]")
        games[layout["data-shape"]] = records(preview)
    assert games == {
        "by_game": {"Ana": (1, 2), "Bo": (1, 2)},
        "by_player": {"Ana": (1, 1), "Bo": (0, 1)},
        "rounds": {"Ana": (0, 1), "Bo": (1, 1)},
    }


def test_another_apps_export_shows_its_games_and_asks_nothing(keeper, group):
    plays = """<plays><play id="1" date="2024-01-14" quantity="1"><item name="Azul"/><players>
        <player name="Ann" score="70" win="1"/><player name="&lt;u>Bob" score="0" win="0"/>
        </players></play></plays>"""
    preview = send(keeper, group, plays, HTMX, filename="plays.xml")
    assert not preview.soup.select(".first-rows, [name=shape], [data-question], #layouts, u")
    assert texts(preview, "#first-games .seat") == ["Ann 70 Winner", "<u>Bob 0"]
    assert texts(preview, "[name=confirm]") == ["Import 1 game"]


def test_a_question_about_columns_stands_by_the_grid(keeper, group):
    preview = send(keeper, group, DEALS, HTMX)
    assert texts(preview, ".first-rows + .warning") == ["Label the columns that are left: Taker."]
    assert texts(preview, "#about-shape ~ .warning") == [
        "These rows could be whole games, or the rounds of a game."
    ]
    assert attributes(preview, "#to-question", "href") == ["#about-columns"]


UNCLEAR = "Date;Ann;Bob\n02/03/2024;120;90\n04/05/2024;80;9o\n"


def paste(keeper, group, text, **fields):
    return keeper.post(f"{group}/import", HTMX, text=text, **fields)


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        (UNCLEAR.replace("9o", "90"), ["mdy"]),
        (UNCLEAR.replace("04/05", "04/06"), ["mdy"]),
        (UNCLEAR + "06/07/2024;1;2", ["mdy"]),
        (UNCLEAR + "06/07/2024;1;2\n08/07/2024;3;4", []),
        ("Date;Ann;Bob\n02/03/2024;1;2\n04/05/2024;3;4", []),
    ],
)
def test_the_order_of_dates_outlasts_one_mended_line(keeper, group, text, kept):
    answered = answers(paste(keeper, group, UNCLEAR, dates="mdy", skip=1))
    changed = paste(keeper, group, text, **answered)
    assert attributes(changed, "[name=dates][checked]", "value") == kept
    assert asked(changed) == (set() if kept else {"dates"})
    assert not changed.soup.select("[name=skip][checked]")


def test_the_order_of_dates_is_asked_again_when_only_the_header_is_the_same(keeper, group):
    answered = answers(paste(keeper, group, "Date;Ann;Bob\n02/03/2024;1;2", dates="mdy"))
    assert asked(paste(keeper, group, "Date;Ann;Bob\n04/05/2024;3;4", **answered)) == {"dates"}


def test_a_mended_date_that_contradicts_the_answer_is_a_problem(keeper, group):
    answered = answers(paste(keeper, group, UNCLEAR, dates="mdy"))
    mended = paste(keeper, group, UNCLEAR.replace("04/05/2024;80;9o", "25/05/2024;8;9"), **answered)
    assert texts(mended, "#problems code") == ["25/05/2024"]
    assert attributes(mended, "[name=dates][checked]", "value") == ["mdy"]
    assert not texts(mended, "[name=confirm]")


def test_a_name_that_is_misread_from_mac_roman_is_shown_and_can_be_changed(keeper, group):
    file = "Date;Zoé;Ann\r14/01/2024;200;180\r".encode("mac_roman")
    preview = send(keeper, group, file, HTMX)
    assert texts(preview, ".assigned bdi") == ["ZoŽ", "Ann"]
    changed = answers(preview) | {"name_stored": ["Zoé", ""]}
    assert send(keeper, group, file, confirm=1, **changed).location == group
    assert records(keeper.get(group)) == {"Zoé": (1, 1), "Ann": (0, 1)}
