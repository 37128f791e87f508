"""One whole evening on two phones, in Firefox and in WebKit."""

import os

import pytest
from selenium.webdriver.common.keys import Keys

from e2e import engines


@pytest.fixture(params=engines.PROGRAMS)
def two_guests(request, tmp_path, monkeypatch):
    engine = request.param
    if absent := engines.missing(engine):
        give_up = pytest.fail if os.environ.get("YAMS_TEST_ALL_BROWSERS") else pytest.skip
        give_up(f"{engine} is not tested without {' and '.join(absent)}: see docs/contributing.md")
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("no_proxy", "localhost,127.0.0.1")
    with (
        engines.launch(engine, tmp_path / "first") as first,
        engines.launch(engine, tmp_path / "second") as second,
    ):
        yield first, second


def write(guest, seat, box, choice):
    guest.click(f'button[data-seat="{seat}"][data-box="{box}"]')
    guest.pick("choice", choice)
    guest.confirm()


def type_round(guest, number, sums, finisher):
    guest.tap(f"Score round {number}")
    for seat, typed in enumerate(sums):
        guest.click(f"#score-{seat}")
        guest.type(typed)
    guest.pick("finisher", finisher)


def confirm_while_the_sums_arrive(guest):
    with guest.holding("[data-confirm]"):
        guest.run("""const preview = document.querySelector("#preview");
            preview.replaceChildren();
            htmx.trigger(preview, "retry");""")
        guest.see("#preview", "ends the game")


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # selenium warns of its own call
def test_an_evening(two_guests, server):
    grace, liam = two_guests
    grace.open(server.url)
    grace.click("input[name=name]")
    for name in ("Grace", "Liam"):
        grace.type(name, Keys.ENTER)
    grace.click("[data-start]")
    grace.expect_board(role="scorekeeper")
    dice = grace.path
    grace.tap("Invite")
    liam.open(grace.shared_link())
    liam.expect_board(role="spectator")

    write(grace, 0, "chance", 30)
    liam.expect_board(totals="30 0", turn=1)
    grace.tap("Undo")
    liam.expect_board(totals="0 0", turn=0)
    write(grace, 0, "sixes", 4)
    write(grace, 1, "full_house", 1)
    liam.expect_board(totals="24 25")

    grace.tap("More")
    grace.tap("Who keeps score?")
    grace.tap("Hand over the pen")
    liam.open(grace.shared_link())
    liam.tap("Take the pen")
    liam.expect_board(role="scorekeeper")
    grace.expect_board(role="spectator")
    grace.see("#pen-lost button", "OK")
    write(liam, 0, "fives", 3)
    write(liam, 1, "ones", 2)
    liam.tap("More")
    liam.tap("End the game")
    for guest in two_guests:
        guest.expect_board(totals="39 27", over="true")
        guest.see("h1", "Grace wins with 39 points")
        guest.see("svg polyline, svg path")

    liam.tap("Another game")
    liam.pick("game", "skyjo")
    liam.see("[name=rules_for][value=skyjo] ~ *")
    liam.click("[data-start]")
    liam.expect_board(role="scorekeeper", totals="0 0")
    grace.tap("Join the next game")
    grace.expect_board(role="spectator", totals="0 0")
    assert grace.path == liam.path != dice

    type_round(liam, 1, ["12+8", "20"], finisher=0)
    liam.confirm()
    grace.expect_board(totals="40 20")
    type_round(liam, 2, ["-2", "85"], finisher=0)
    confirm_while_the_sums_arrive(liam)
    for guest in two_guests:
        guest.expect_board(totals="38 105", over="true")

    liam.tap("Play again")
    liam.expect_board(role="scorekeeper", totals="0 0")
    grace.tap("History")
    grace.see('tr[data-name][data-games="2"]')
    assert grace.errors + liam.errors == []
