"""deploy/Caddyfile, with only its ports and its certificate authority changed."""

import shutil
import subprocess

import pytest

from tests.hosting.support import ENTRY
from tests.hosting.test_nginx import SecurePhone
from tests.support.phone import Phone
from tests.support.server import ROOT, Server, free_port, wait_until
from yams.web.incoming.uploads import MAX_UPLOAD_SIZE

CADDY = shutil.which("caddy")


def start_caddy(folder, backend, http_port, https_port):
    top, options_and_site = (ROOT / "deploy/Caddyfile").read_text().split("\n{\n")
    assert "admin off" in options_and_site
    assert "skip_install_trust" in options_and_site
    here = f"local_certs\ndefault_bind 127.0.0.1\nhttp_port {http_port}\nhttps_port {https_port}"
    (folder / "Caddyfile").write_text(f"{top}\n{{\n{here}\n{options_and_site}")
    environment = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    environment |= {"YAMS_DOMAIN": "127.0.0.1", "YAMS_UPSTREAM": f"127.0.0.1:{backend}"}
    with (folder / "caddy.log").open("wb") as log:
        return subprocess.Popen([CADDY, "run"], cwd=folder, env=environment, stdout=log, stderr=log)


@pytest.mark.skipif(not CADDY, reason="no caddy here")
def test_a_game_over_https_leaves_no_link_in_the_log(tmp_path):
    server = Server(tmp_path / "yams", YAMS_TRUSTED_PROXIES="1", YAMS_METRICS="on")
    http_port, https_port = free_port(), free_port()
    authority = tmp_path / "caddy/pki/authorities/local/root.crt"
    with server, start_caddy(tmp_path, server.port, http_port, https_port) as caddy:
        try:
            wait_until(lambda: authority.exists() and authority.stat().st_size)
            keeper = SecurePhone(https_port, authority)
            wait_until(keeper.answered)
            game = keeper.start("Grace", "Liam")
            assert "Secure" in keeper.set_cookie
            claimed = {"X-Forwarded-Host": "other.test", "X-Forwarded-Proto": "http"}
            assert keeper.target + game in keeper.get(f"{game}/invite", claimed).text
            with keeper.watch(game, sslopt={"context": keeper.tls}) as viewer:
                keeper.write(game, **ENTRY)
                assert viewer.board_at(1).totals == [12, 0]
            large = keeper.request("POST", "/games", "x" * MAX_UPLOAD_SIZE)
            assert "16 KB" in large.refusal  # from Yams, so Caddy would pass an import on
            assert Phone(server.url).get("/metrics").status == 200
            assert keeper.get("/metrics").status == 404
            moved = Phone(f"http://127.0.0.1:{http_port}").get(game)
            assert moved.headers["Location"] == f"https://127.0.0.1{game}"
            server.stop()
            assert keeper.get(game).status == 502
        finally:
            caddy.terminate()

    log = (tmp_path / "caddy.log").read_text()
    assert '"status":502' in log
    assert game.removeprefix("/g/") not in log
