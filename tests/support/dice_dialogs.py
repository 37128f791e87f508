"""Opening and reading the dialog of a box."""

from tests.support.phone import HTMX
from tests.support.reading import attributes


def box_dialog(phone, game, box, seat=0, column=0):
    reply = phone.get(f"{game}/entries/new?seat={seat}&box={box}&column={column}", HTMX)
    assert reply.status == 200
    return reply


def radio_values(dialog, name="choice"):
    return attributes(dialog, f'dialog label input[type="radio"][name="{name}"]', "value")


def calculation(dialog, choice):
    """What the dialog shows once this is picked, with no further request."""
    label = dialog.soup.select_one(f'input[value="{choice}"][type="radio"]').find_parent("label")
    return " ".join(" ".join(label.template.content.find_all(string=True)).split())
