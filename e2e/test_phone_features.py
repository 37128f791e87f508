"""What a phone grants only on a tap, and downloads in an installed app. The phone is a stand-in."""

import pytest
from playwright.sync_api import expect

from tests.support.games import (
    REFERENCE_ENTRIES,
    group_of,
    play,
    play_short,
)
from tests.support.server import wait_until

# Playwright's own calls count as taps, so this keeps its own account of them.
STRICT_PHONE = """
  window.done = [];
  const tap = { isActive: false, hasBeenActive: false };
  Object.defineProperty(navigator, "userActivation", { value: tap });
  addEventListener("pointerup", () => (tap.isActive = tap.hasBeenActive = true), true);
  addEventListener("click", () => setTimeout(() => (tap.isActive = false)), true);
  let maySpeak = false;
  speechSynthesis.speak = ({ text }) => (maySpeak ||= tap.isActive) && text && done.push("speech");
  navigator.vibrate = () => tap.hasBeenActive && done.push("buzz");
  navigator.wakeLock.request = async () => {
    if (!tap.isActive || window.lowBattery) throw new DOMException("", "NotAllowedError");
    done.push("awake");
    return (window.lock = { released: false, release() { this.released = true; } });
  };
"""
INSTALLED = """
  navigator.standalone = true;
  window.shared = [];
  navigator.canShare = () => true;
  navigator.share = async ({ files: [file] }) => {
    const name = window.refusal;
    window.refusal = null;
    if (name) throw new DOMException("", name);
    shared.push([file.name, file.type, await file.text()]);
  };
"""


def with_script(someone, script):
    someone.context.add_init_script(script)
    return someone


def tap_anywhere(someone):
    """Waits until the tap has lapsed, so that what follows is not taken for part of it."""
    someone.page.locator("h1").tap()
    wait_until(lambda: not someone.page.evaluate("navigator.userActivation.isActive"))


@pytest.mark.parametrize(
    ("choice", "asked", "done"),
    [
        ("Keep the screen awake", "keep the screen awake", "awake"),
        ("Say entries and turns aloud", "hear the entries", "speech"),
        ("I am Liam", "get a buzz on your turn", "buzz"),
    ],
)
def test_a_new_page_asks_for_a_tap_and_any_tap_will_do(person, phone, game, choice, asked, done):
    liam = with_script(person(), STRICT_PHONE).open(game)
    notice = liam.page.locator("#notice")
    liam.more("On this phone")
    liam.dialog.get_by_label(choice).check()
    assert notice.text_content() == ""

    liam.page.reload()
    expect(notice).to_have_text(f"Tap anywhere to {asked}.")
    tap_anywhere(liam)
    expect(notice).to_be_empty()
    play(phone, game, REFERENCE_ENTRIES[:1])
    liam.expect_board(turn=1)
    assert liam.page.evaluate("done") == [done]


def test_the_only_scorekeeper_is_not_asked_for_a_tap_to_get_a_buzz(person, phone, game):
    grace = with_script(person(), STRICT_PHONE).become(phone).open(game)
    grace.more("On this phone")
    grace.dialog.get_by_label("I am Grace").check()

    grace.open(game)

    expect(grace.page.locator("th.me")).to_contain_text("Grace")
    assert grace.page.locator("#notice").text_content() == ""


def test_the_big_screen_asks_for_nothing_during_a_victory(person, phone, game):
    tablet = with_script(person(), STRICT_PHONE).open(f"{game}/table")
    notice = tablet.page.get_by_text("Tap anywhere")
    expect(notice).to_be_visible()
    phone.write(game, seat=0, box="ones", choice=3)
    phone.do(game, "end")
    expect(notice).to_be_hidden()


def test_the_big_screen_asks_for_a_tap_only_while_one_helps(person, game):
    tablet = with_script(person(), STRICT_PHONE).open(f"{game}/table")
    notice = tablet.page.locator("#notice")
    expect(notice).to_contain_text("Tap anywhere")
    tablet.page.evaluate("window.lowBattery = true")
    tap_anywhere(tablet)
    expect(notice).to_be_empty()
    tablet.page.evaluate("window.lowBattery = false")
    tap_anywhere(tablet)
    assert tablet.page.evaluate("done") == ["awake"]

    tablet.page.evaluate("lock.release(); document.dispatchEvent(new Event('visibilitychange'))")
    expect(notice).to_contain_text("Tap anywhere")


def test_a_phone_is_offered_only_what_it_can_do(person, game):
    """Firefox for Android has `vibrate`, and never vibrates."""
    agent = "Mozilla/5.0 (Android 14; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0"
    liam = person(user_agent=agent).open(game)
    liam.more("On this phone")
    expect(liam.dialog.get_by_label("Keep the screen awake")).to_be_enabled()
    expect(liam.dialog.get_by_label("Buzz on my turn")).to_be_hidden()


def open_history(someone, phone, script):
    group = group_of(phone, play_short(phone, {"Ann": 0, "Bob": 9}))
    with_script(someone, script).become(phone).page.goto(f"{group}/results")
    someone.page.on("download", lambda _: someone.errors.append("a download left the app"))
    return someone.page.locator('a[href*="history.csv"]')


def test_an_installed_app_hands_a_download_to_the_share_sheet(person, phone):
    ann = person()
    link = open_history(ann, phone, INSTALLED)
    ann.page.evaluate("window.refusal = 'NotAllowedError'")  # the file came too late for the tap
    link.click()
    expect(link).to_have_text("Ready: tap to save")
    link.click()
    expect(link).to_have_text("Spreadsheet (CSV)")
    link.click()
    wait_until(lambda: ann.page.evaluate("shared.length") == 2)
    for name, kind, text in ann.page.evaluate("shared"):
        assert (name, kind) == ("yams-history.csv", "text/csv")
        assert "Bob" in text


def test_an_installed_app_with_no_share_sheet_gives_the_address(person, phone):
    ann = person(viewport={"width": 320, "height": 568})
    link = open_history(ann, phone, "navigator.standalone = true; navigator.canShare = undefined")
    link.click()
    notice = ann.page.locator("#notice")
    expect(notice).to_contain_text(f"open {link.evaluate('a => a.href')} in your browser")
    expect(notice.get_by_role("button")).to_be_in_viewport(ratio=0.95)


SPIES = """
  window.done = [];
  navigator.vibrate = () => done.push("buzz");
  speechSynthesis.speak = (speech) => done.push(speech.text);
  navigator.wakeLock.request = async () => (done.push("awake"), { release() {} });
"""


def test_a_phone_marks_its_owner_buzzes_speaks_and_stays_awake(person, phone):
    game = phone.start("Grace", "Chloé")
    chloe = person()
    chloe.context.add_init_script(SPIES)
    chloe.open(game).more("On this phone")
    for choice in ("Keep the screen awake", "I am Chloé", "Say entries and turns aloud"):
        chloe.dialog.get_by_label(choice).check()
    chloe.tap("Done")
    play(phone, game, REFERENCE_ENTRIES[:1])
    chloe.expect_board(turn=1)
    expect(chloe.page.locator("th.me")).to_contain_text("Chloé")
    said = ["awake", "Grace’s turn", "Grace, Ones, 3. Chloé’s turn", "buzz"]
    assert chloe.page.evaluate("done") == said
    chloe.page.reload()
    expect(chloe.page.locator("th.me")).to_contain_text("Chloé")
