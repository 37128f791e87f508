"""A game through deploy/Caddyfile. Only its ports and its certificate authority are changed."""

import base64
import hashlib
import shutil
import socket
import ssl
import subprocess
from contextlib import closing, suppress

import pytest

from e2e.support import HOME_NAME, Person, expect_kept, launch_options
from tests.support.phone import Phone
from tests.support.server import ROOT, Server, free_port, wait_until
from yams.web.incoming.uploads import MAX_UPLOAD_SIZE

CADDY = shutil.which("caddy")
FETCH = """async ([path, size, headers]) => {
  const reply = await fetch(path, size ? { method: "POST", body: "x".repeat(size) } : { headers });
  return [reply.status, await reply.text()];
}"""


class Caddy:
    def __init__(self, folder, server):
        self.http_port, self.port = free_port(), free_port()
        self.url = f"https://{HOME_NAME}:{self.port}"
        self.authority = folder / "caddy/pki/authorities/local"
        self.log = folder / "caddy.log"
        top, rest = (ROOT / "deploy/Caddyfile").read_text().split("\n{\n")
        assert "admin off" in rest
        assert "skip_install_trust" in rest
        ports = f"http_port {self.http_port}\nhttps_port {self.port}"
        here = f"local_certs\ndefault_bind 127.0.0.1\n{ports}"
        (folder / "Caddyfile").write_text(f"{top}\n{{\n{here}\n{rest}")
        environment = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
        environment |= {"YAMS_DOMAIN": HOME_NAME, "YAMS_UPSTREAM": f"127.0.0.1:{server.port}"}
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(
                [CADDY, "run"], cwd=folder, env=environment, stdout=log, stderr=log
            )

    def has_certificate(self):
        assert self.process.poll() is None, self.log.read_text()
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port), 5) as plain:
            tls = ssl.create_default_context(cafile=self.authority / "root.crt")
            with tls.wrap_socket(plain, server_hostname=HOME_NAME):
                return True

    def key_digest(self):
        """What lets one Chromium trust this authority, with no change to the machine."""
        read = ["openssl", "x509", "-pubkey", "-noout", "-in", self.authority / "intermediate.crt"]
        key = base64.b64decode(b"".join(subprocess.check_output(read).splitlines()[1:-1]))
        return base64.b64encode(hashlib.sha256(key).digest()).decode()

    def close(self):
        self.process.kill()
        self.process.wait()


def fetch(someone, path, size=0, headers=None):
    return someone.page.evaluate(FETCH, [path, size, headers or {}])


@pytest.mark.skipif(not CADDY, reason="no caddy here")
def test_a_game_with_its_socket_and_its_service_worker(browser_type, tmp_path):
    server = Server(tmp_path / "yams", YAMS_TRUSTED_PROXIES="1", YAMS_METRICS="on")
    with server, closing(Caddy(tmp_path, server)) as caddy:
        wait_until(caddy.has_certificate)
        options = launch_options()
        options["args"].append(f"--ignore-certificate-errors-spki-list={caddy.key_digest()}")
        with closing(browser_type.launch(**options)) as browser:
            grace, liam = Person(browser, caddy.url), Person(browser, caddy.url)
            sockets = []
            liam.page.on("websocket", lambda one: sockets.append(one))
            game = grace.start("Grace", "Liam")
            liam.open(game)
            with sockets[-1].expect_event("framereceived", lambda text: 'totals="12 0"' in text):
                grace.write(0, "fours", 3)
            liam.expect_board(totals="12 0", role="spectator")
            expect_kept(grace)
            assert grace.errors == liam.errors == []
            assert [cookie["secure"] for cookie in grace.context.cookies()] == [True]

            claimed = {"X-Forwarded-Host": "other.test", "X-Forwarded-Proto": "http"}
            assert caddy.url + game in fetch(grace, f"{game}/invite", headers=claimed)[1]
            assert Phone(server.url).get("/metrics").status == 200
            assert fetch(grace, "/metrics")[0] == 404
            group = Phone(server.url).get(game).link("group")
            status, refusal = fetch(grace, f"{group}/import", MAX_UPLOAD_SIZE + 1)
            assert (status, "5 MB" in refusal) == (413, True)
            moved = Phone(f"http://127.0.0.1:{caddy.http_port}", {"Host": HOME_NAME}).get(game)
            assert moved.headers["Location"] == f"https://{HOME_NAME}{game}"

            server.stop()
            assert fetch(grace, f"{game}/invite")[0] == 502
            assert grace.page.reload().from_service_worker
            grace.expect_board(totals="12 0", role="scorekeeper")

    log = caddy.log.read_text()
    assert '"status":502' in log
    assert game.removeprefix("/g/") not in log
