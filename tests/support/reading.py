"""Reading a page as a player, or their browser, would."""

import json


def words(tag):
    return " ".join(tag.get_text(" ").split())


def texts(reply, selector):
    return [words(tag) for tag in reply.soup.select(selector)]


def attributes(reply, selector, name):
    return [tag[name] for tag in reply.soup.select(selector)]


def links(reply):
    return attributes(reply, "a[href]", "href")


def banner(phone, game):
    """Where the game's banner leads, and whether the big screen goes there."""
    found = phone.get(f"{game}/board").soup.select_one(".banner")
    return found and (found["href"], found.has_attr("data-follow"))


def meta(reply, name):
    return reply.soup.select_one(f'meta[property="{name}"]')["content"]


def form_with(reply, selector):
    """The action of the form around this element, and what a browser would submit."""
    form = reply.soup.select_one(selector).find_parent("form")
    fields = {}
    for field in form.select("input[name], select[name]"):
        if field.has_attr("disabled"):
            continue
        if field.name == "select":
            value = (field.select("option[selected]") or [field.option])[-1]["value"]
        elif field.get("type") in ("radio", "checkbox") and not field.has_attr("checked"):
            continue
        else:
            value = field.get("value", "")
        fields.setdefault(field["name"], []).append(value)
    return form.get("action") or form["hx-post"], fields


def field_at_fault(reply):
    """The field that the page's one refusal describes, or else comes right after."""
    assert reply.status == 422
    [refusal] = reply.soup.select("#refusal")
    described = refusal.parent.select('[aria-describedby="refusal"]')
    fields = described or refusal.find_all_previous(["input", "select"])
    return next(field for field in fields if not field.find_parent(hidden=True))


def exported(phone, game):
    return json.loads(phone.get(f"{game}/game.json").body)


def names_in(phone, game):
    """In seat order."""
    return [player["name"] for player in exported(phone, game)["players"]]
