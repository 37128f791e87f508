import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.hosting.support import healthy
from tests.support.games import play_short
from tests.support.phone import Phone
from tests.support.server import ROOT, clean_environment, free_port, wait_until


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as archive:
        yield archive


@pytest.mark.parametrize(
    "part", ["templates", "static", "translations", "web/pictures", "models/migrations"]
)
def test_the_wheel_holds_what_is_not_imported(wheel, part):
    files = [path for path in (ROOT / "yams" / part).rglob("*.*") if path.suffix != ".pyc"]
    assert files
    assert {path.relative_to(ROOT).as_posix() for path in files} <= set(wheel.namelist())


@pytest.mark.skipif(sys.platform != "linux", reason="the data folder is the system's own")
def test_the_wheel_serves_from_any_folder_into_the_users_data_folder(wheel, tmp_path):
    site, elsewhere, port = tmp_path / "site", tmp_path / "elsewhere", free_port()
    wheel.extractall(site)
    elsewhere.mkdir()
    script = "import yams.hosting.cli; print(yams.__file__); yams.hosting.cli.main()"
    with subprocess.Popen(
        [sys.executable, "-c", script, "serve", "--host", "127.0.0.1", "--port", str(port)],
        cwd=elsewhere,
        env=clean_environment(PYTHONPATH=str(site), XDG_DATA_HOME=str(tmp_path / "share")),
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            phone = Phone(f"http://127.0.0.1:{port}")
            wait_until(lambda: healthy(phone.target), timeout=60)
            game = play_short(phone, {"Grace": 3, "Liam": 9})
            assert phone.get(f"{game}?lang=fr").soup.html["lang"] == "fr"
        finally:
            process.terminate()
        assert process.communicate(timeout=20)[0].startswith(str(site))
    assert (tmp_path / "share/yams/yams.sqlite3").is_file()
    assert not list(elsewhere.iterdir())


def test_bin_run_says_when_python_is_too_old(tmp_path):
    shutil.copytree(ROOT / "bin", tmp_path / "bin")
    old = tmp_path / "python3.9"
    old.write_text(
        f'#!/bin/sh\nexec "{sys.executable}" -c "import sys; sys.version_info = (3, 9); $2"\n'
    )
    old.chmod(0o755)
    environment = os.environ | {"PYTHON": str(old)}
    done = subprocess.run([tmp_path / "bin/run"], env=environment, capture_output=True, text=True)
    assert done.returncode == 1
    [line] = done.stderr.splitlines()
    assert line.startswith("Yams needs Python 3.11 or newer")
    assert not (tmp_path / ".venv").exists()
