"""Sending a file to a group, and reading its standings."""

from io import BytesIO

from werkzeug.datastructures import FileStorage, MultiDict
from werkzeug.test import encode_multipart


def send(phone, group, data, headers=None, filename="games.csv", **fields):
    file = FileStorage(BytesIO(data.encode() if isinstance(data, str) else data), filename)
    boundary, body = encode_multipart(MultiDict({"file": file} | fields))
    kind = {"Content-Type": f"multipart/form-data; boundary={boundary}"}
    return phone.request("POST", f"{group}/import", body, kind | (headers or {}))


def store(phone, group, data, **fields):
    assert send(phone, group, data, confirm=1, **fields).location == group


def records(reply):
    """Each name's wins and games."""
    rows = reply.soup.select("tr[data-name]")
    return {row["data-name"]: (int(row["data-wins"]), int(row["data-games"])) for row in rows}
