"""deploy/nginx.conf, with only its ports and paths changed, in front of a real server."""

import http.client
import os
import shutil
import ssl
import subprocess
from contextlib import closing, suppress

import pytest
from werkzeug.datastructures import Headers

from tests.hosting.support import ENTRY
from tests.support.phone import Phone, Reply
from tests.support.server import ROOT, Server, free_port, wait_until
from yams.web.incoming.uploads import MAX_UPLOAD_SIZE

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
CHALLENGE = ".well-known/acme-challenge/token"
AROUND = """
daemon off; pid nginx.pid; error_log error.log info; events {}
http {
    access_log default.log;
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    include yams.conf;
}
"""


class SecurePhone(Phone):
    def __init__(self, port, certificate):
        super().__init__(f"https://127.0.0.1:{port}", {"Origin": f"https://127.0.0.1:{port}"})
        self.port, self.tls = port, ssl.create_default_context(cafile=certificate)

    def _over_http(self, method, path, body, headers):
        connection = http.client.HTTPSConnection("127.0.0.1", self.port, context=self.tls)
        with closing(connection):
            connection.request(method, path, body, headers)
            reply = connection.getresponse()
            self.set_cookie = reply.getheader("Set-Cookie")
            return Reply(reply.status, Headers(reply.getheaders()), reply.read())

    def answered(self):
        with suppress(OSError):
            return self.get("/health").status == 200


def configure(folder, backend, http_port, https_port):
    conf = (ROOT / "deploy/nginx.conf").read_text()
    for written, here in {
        "    listen [::]:80;\n": "",
        "    listen [::]:443 ssl http2;\n": "",
        "listen 80": f"listen 127.0.0.1:{http_port}",
        "listen 443": f"listen 127.0.0.1:{https_port}",
        "127.0.0.1:8000": f"127.0.0.1:{backend}",
        "/etc/letsencrypt/live/yams.example.org": str(folder),
        "/var/log/nginx": str(folder),
        "/var/www/html": str(folder),
    }.items():
        assert written in conf
        conf = conf.replace(written, here)
    (folder / "yams.conf").write_text(conf)
    # Started by root, nginx would hand its work to a user who cannot open this folder.
    (folder / "nginx.conf").write_text(("user root;" if os.geteuid() == 0 else "") + AROUND)
    (folder / CHALLENGE).parent.mkdir(parents=True)
    (folder / CHALLENGE).write_text("proof")
    certificate = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=yams "
        "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(certificate.split(), cwd=folder, check=True, capture_output=True)


@pytest.mark.skipif(not NGINX, reason="no nginx here")
def test_a_game_over_https_leaves_no_link_in_the_logs(tmp_path):
    server = Server(tmp_path / "yams", YAMS_METRICS="on")
    http_port, https_port = free_port(), free_port()
    configure(tmp_path, server.port, http_port, https_port)
    keeper = SecurePhone(https_port, tmp_path / "fullchain.pem")
    command = [NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "error.log"]
    with server, subprocess.Popen(command) as nginx:
        try:
            wait_until(keeper.answered)
            game = keeper.start("Grace", "Liam")
            assert "Secure" in keeper.set_cookie
            assert keeper.target + game in keeper.get(f"{game}/invite").text
            with keeper.watch(game, sslopt={"context": keeper.tls}) as viewer:
                keeper.write(game, **ENTRY)
                assert viewer.board_at(1).totals == [12, 0]
            link = keeper.post(f"{game}/pen/link").link("pen")
            assert keeper.get(link, {"Referer": keeper.target + game}).status == 200
            large = keeper.request("POST", "/games", "x" * MAX_UPLOAD_SIZE)
            assert "16 KB" in large.refusal  # from Yams, so nginx would pass an import on
            assert keeper.get("/metrics").status == 404
            plain = Phone(f"http://127.0.0.1:{http_port}")
            assert plain.get(f"/{CHALLENGE}").text == "proof"  # what renews the certificate
            assert plain.get(link).headers["Location"] == f"https://127.0.0.1{link}"
            server.stop()
            assert keeper.get(link).status == 502  # nginx's error log would quote this one
        finally:
            nginx.terminate()

    logs = "".join(path.read_text() for path in tmp_path.glob("*.log"))
    assert "GET 502" in logs
    assert game.removeprefix("/g/") not in logs
    assert link.removeprefix("/pen/") not in logs
