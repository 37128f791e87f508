from playwright.sync_api import expect

from tests.support.games import play_short
from tests.support.groups import id_in

SIDEWAYS = "box => box.scrollWidth - box.clientWidth"


def test_every_column_fits_a_small_french_phone_and_sorts(person, phone):
    group = phone.post("/groups").location
    play_short(phone, {"Marie-Antoinette": 3, "W" * 24: 140, "Al": 20}, group=id_in(group))
    mamie = person(viewport={"width": 320, "height": 568}, locale="fr-FR")
    page = mamie.page
    page.goto(group)
    expect(page.get_by_role("link", name="Nouvelle partie, même groupe")).to_be_in_viewport()
    headings, box = page.locator("thead th:visible"), page.locator("#standings .wide")

    expect(headings).to_have_text(["Nom", "Victoires", "Parties", "Points"])
    assert box.evaluate(SIDEWAYS) == 0
    page.get_by_label("Taux, record et moyenne").check()
    mamie.follow("Record")

    expect(page.locator("[aria-sort]")).to_have_text("Record")
    expect(headings).to_have_text(["Nom", "Taux", "Record", "Moy."])
    assert box.evaluate(SIDEWAYS) == 0
