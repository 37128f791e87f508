"""The large body that only an import may have, in front of a view that measures it."""

from io import BytesIO

import pytest
from flask import Flask, request

from yams.phrases import Refusal
from yams.web.incoming import guards, uploads

MOST = 5 * 1024 * 1024
PATH = "/group/1/import"
MULTIPART = "multipart/form-data"


@pytest.fixture
def client():
    app = Flask(__name__)
    guards.install(app)
    uploads.install(app)
    app.register_error_handler(Refusal, lambda refusal: (str(refusal), refusal.status))

    @app.post("/group/<int:_>/import")
    @app.post("/group/<int:_>/results")
    def measure(_):
        file = request.files.get("file")
        return str(len(file.read() if file else request.form["text"]))

    return app.test_client()


def test_a_file_or_pasted_rows_of_5_mb(client):
    assert client.post(PATH, data={"file": (BytesIO(b"x" * MOST), "a.csv")}).text == str(MOST)
    assert client.post(PATH, data={"text": "x" * MOST}, content_type=MULTIPART).text == str(MOST)
    for rows in (1, 100_000):
        assert client.post(PATH, data={"text": "Zoé;1 2\n" * rows}).text == str(8 * rows)


def test_more_is_refused_in_the_words_of_an_import(client):
    for reply in (
        client.post(PATH, data={"file": (BytesIO(b"x" * 6_000_000), "a.csv")}),
        client.post(PATH, data={"text": ["x"] * 3000}),
        client.post(PATH, data={"text": ["x"] * 3000}, content_type=MULTIPART),
    ):
        assert reply.status_code == 413
        assert "5 MB" in reply.text


def test_other_routes_keep_their_limit(client):
    assert client.post("/group/1/results", data={"text": "x" * 17_000}).status_code == 413
