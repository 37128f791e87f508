"""`bin/dev`, on a copy of the project that the tests edit while it runs."""

import http.client
import re
import shutil
import sys
from contextlib import suppress

import pytest

from tests.hosting.support import ENTRY
from tests.support.phone import Phone
from tests.support.server import ROOT, Server, wait_until


@pytest.fixture(scope="module")
def dev(tmp_path_factory):
    clone = tmp_path_factory.mktemp("clone")
    for folder in ("bin", "yams"):
        shutil.copytree(ROOT / folder, clone / folder)
    shutil.copy(ROOT / "wsgi.py", clone)
    (clone / ".venv").symlink_to(sys.prefix)
    (clone / "bin/setup").write_text("#!/bin/sh\n")  # The tests' own environment is installed.
    server = Server(clone)
    server.cwd, server.command = clone, [clone / "bin/dev", "--port", str(server.port)]
    with server:
        yield server


def append(path, text):
    path.write_text(path.read_text() + text)


def test_it_serves_live_on_loopback_from_its_own_data_folder(dev):
    keeper = Phone(dev.url)
    game = keeper.start("Grace", "Liam")
    with keeper.watch(game) as viewer:
        keeper.write(game, **ENTRY)
        assert viewer.board_at(1).totals == [12, 0]
    assert set(re.findall(r"Running on (\S+)", dev.log.read_text())) == {dev.url}
    assert (dev.cwd / "instance/dev/yams.sqlite3").is_file()


def test_an_edited_template_shows_on_a_board_that_was_already_rendered(dev):
    phone = Phone(dev.url)
    game = phone.start("Grace")
    assert "Edited" not in phone.get(f"{game}/board").text
    frame = dev.cwd / "yams/templates/board/frame.html"
    frame.write_text(frame.read_text().replace("</section>", "Edited</section>"))
    assert "Edited" in phone.get(f"{game}/board").text


@pytest.mark.parametrize(
    ("source", "served", "edit"),
    [("css/base.css", "app.css", ".edited{top:0}"), ("js/lib/dom.js", "app.js", "edited()")],
)
def test_an_edited_style_or_script_is_served_under_a_new_address(dev, source, served, edit):
    phone = Phone(dev.url)

    def prefix():
        return re.search(r"/static/\w+/", phone.get("/").text)[0]

    before = prefix()
    append(dev.cwd / "yams/static" / source, edit)
    assert prefix() != before
    assert edit in phone.get(prefix() + served).text


def test_edited_code_is_reloaded_and_its_traceback_is_shown(dev):
    view = '\n@blueprint.get("/broken")\ndef broken():\n    raise ValueError("a typo")\n'

    def failure():
        # The reloader may not have read the file's first date yet, so it is touched again.
        with suppress(OSError, http.client.HTTPException):
            reply = Phone(dev.url).get("/broken")
            if reply.status == 500:
                return reply
            source.touch()
        return None

    append(source := dev.cwd / "yams/play/views/home.py", view)
    page = wait_until(failure, timeout=60).text
    assert "ValueError: a typo" in page
    assert "Traceback" in page
