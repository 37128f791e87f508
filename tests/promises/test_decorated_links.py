"""A link still opens with what a chat app added to it."""

from urllib.parse import quote

from tests.support.phone import Phone
from tests.support.scene import Scene

DECORATIONS = [
    *(".", ")", ").", "]", ">", ",", "!", "*", "_", "'", "/", "/.", "./", "…", "»", "。", "\u200b"),
    *(" ", "\n", "?fbclid=IwAR0", ".?utm_source=chat", "&utm_source=a/b", "?lang=fr."),
]


def test_every_shared_link_opens_however_it_was_decorated(app):
    scene, guest = Scene(app), Phone(app)
    secret = (scene.pen, scene.recovery, scene.transfer, scene.invitation)
    for link in (scene.game, scene.group, scene.result, *secret):
        for decoration in DECORATIONS:
            reply = guest.get(link + quote(decoration, safe="/?&="))
            assert reply.status == 200 or reply.location == link, decoration


def test_a_link_that_was_cut_short_says_so(app):
    phone = Phone(app)
    reply = phone.get(phone.start("Grace")[:-3])
    assert reply.status == 404
    assert "may be incomplete" in reply.refusal
