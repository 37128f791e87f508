from playwright.sync_api import expect

from e2e.checks import Display
from tests.support.games import group_of, play_short
from tests.support.groups import id_in

SIDEWAYS = "box => box.scrollWidth - box.clientWidth"


def test_every_column_fits_a_small_french_phone_and_sorts(person, phone):
    group = phone.post("/groups").location
    play_short(phone, {"Marie-Antoinette": 3, "W" * 24: 140, "Al": 20}, group=id_in(group))
    mamie = person(viewport={"width": 320, "height": 568}, locale="fr-FR").become(phone)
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


def test_with_large_text_the_actions_lie_clear_of_their_result(person, phone):
    game = play_short(phone, {"Clémentine": 0, "Maximilien": 9})
    page = person().become(phone).page
    Display(390, 844, 200).show(page)
    page.goto(f"{group_of(phone, game)}/results")
    words = page.locator(".results li b").bounding_box()
    for action in (".results .change", ".results summary"):
        place = page.locator(action).bounding_box()
        assert place["y"] + place["height"] <= words["y"]
