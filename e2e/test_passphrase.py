from playwright.sync_api import expect

from e2e.screens import layout_faults
from tests.support.server import Server


def test_the_passphrase_is_asked_once_and_the_names_are_kept(person, tmp_path):
    with Server(tmp_path, YAMS_PASSPHRASE="six dice") as server:
        page = person(server.url, troubled=True).page
        page.goto("/?name=Grace&name=Liam")
        page.locator("[data-start]").click()
        page.get_by_label("Passphrase").fill("five dice")
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text("not the passphrase")
        assert list(layout_faults(page)) == []
        page.get_by_label("Passphrase").fill("Six dice")
        page.get_by_role("button", name="Continue").click()
        expect(page.locator("#board")).to_contain_text("Liam")
        page.wait_for_load_state("networkidle")
        page.goto("/?name=Chloé")
        page.locator("[data-start]").click()
        expect(page.locator("#board")).to_contain_text("Chloé")
        page.wait_for_load_state("networkidle")  # before the server stops
