"""A page that follows the evening keeps no name that it may no longer show."""

import pytest
from playwright.sync_api import expect

from tests.support.groups import id_in
from tests.support.phone import Phone


@pytest.mark.parametrize(
    ("verb", "reason"),
    [("delete", "This group is not here"), ("phones/remove", "Only the group’s members")],
)
def test_tonights_pages_drop_every_name(person, phone, verb, reason):
    group = phone.post("/groups", name="Quokkas").location
    game = phone.start("Zebulon", "Ann", game="points", group=id_in(group))
    phone.write(game, score=[3, 4])
    member = Phone(phone.target)
    member.join(phone, group)
    pages = [person(troubled=True).become(member).page for _ in range(2)]
    for page, path in zip(pages, ("tonight", "tonight/screen"), strict=True):
        page.goto(f"{group}/{path}")
        expect(page.locator("body")).to_contain_text("Quokkas")
        expect(page.locator("#tonight")).to_contain_text("Zebulon")

    assert phone.post(f"{group}/{verb}").status == 303

    for page in pages:
        expect(page.locator("#refusal")).to_contain_text(reason)
        assert "Zebulon" not in page.content()
        assert "Quokkas" not in page.content()
        expect(page.locator(".qr")).to_have_count(0)
