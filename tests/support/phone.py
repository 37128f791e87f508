"""A device that speaks the HTTP contract, to an app in this process or to a real server."""

import http.client
import re
import secrets
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urlencode, urlsplit

import websocket
from bs4 import BeautifulSoup
from werkzeug.datastructures import Headers

HTMX = {"HX-Request": "true"}


@dataclass
class Reply:
    status: int
    headers: Headers
    body: bytes

    @property
    def text(self):
        return self.body.decode()

    @cached_property
    def soup(self):
        """As in a browser, what a template holds is its `content`, and is not in the page."""
        page = BeautifulSoup(self.text, "html.parser")
        for template in page("template") if "<template" in self.text else []:
            content = page.new_tag("div")
            content.extend(list(template.contents))
            template.content = content
        return page

    @property
    def location(self):
        assert self.status in (302, 303), f"{self.status}: {self.refusal}"
        return self.headers["Location"]

    @property
    def refusal(self):
        found = self.soup.select_one("#refusal")
        return found and found.get_text()

    @property
    def board(self):
        return Board.of(self.text)

    def link(self, prefix):
        """The path of the first link such as /pen/… or /group/… in the reply."""
        return re.search(rf"/{prefix}/[A-Za-z0-9]{{16,}}", self.text)[0]


@dataclass
class Board:
    version: int
    role: str
    totals: list
    ranks: list
    turn: int | None
    over: bool
    key: str

    @classmethod
    def of(cls, html):
        tag = re.search(r'<section id="board"[^>]*>', html)[0]
        data = dict(re.findall(r'data-(\w+)="([^"]*)"', tag))
        return cls(
            int(data["version"]),
            data["role"],
            [int(total) for total in data["totals"].split()],
            [int(rank) for rank in data["ranks"].split()],
            int(data["turn"]) if data["turn"] else None,
            data["over"] == "true",
            data["key"],
        )


class Phone:
    """`target` is a Flask app, or a server's address. Games are named by their path."""

    def __init__(self, target, headers=None, timeout=20):
        self.target = target
        self.timeout = timeout
        self.headers = headers or {}
        self.cookie = None

    def request(self, method, path, body=None, headers=None):
        sent = self.headers | ({"Cookie": self.cookie} if self.cookie else {}) | (headers or {})
        if body is not None:
            sent.setdefault("Content-Type", "application/x-www-form-urlencoded")
        send = self._over_http if isinstance(self.target, str) else self._in_process
        reply = send(method, path, body, sent)
        if "Set-Cookie" in reply.headers:
            self.cookie = reply.headers["Set-Cookie"].split(";")[0]
        return reply

    def _in_process(self, method, path, body, headers):
        client = self.target.test_client(use_cookies=False)
        reply = client.open(path, method=method, data=body, headers=headers)
        return Reply(reply.status_code, reply.headers, reply.data)

    def _over_http(self, method, path, body, headers):
        connection = http.client.HTTPConnection(urlsplit(self.target).netloc, timeout=self.timeout)
        try:
            connection.request(method, path, body, headers)
            reply = connection.getresponse()
            return Reply(reply.status, Headers(reply.getheaders()), reply.read())
        finally:
            connection.close()

    def get(self, path, headers=None):
        return self.request("GET", path, headers=headers)

    def post(self, path, headers=None, **fields):
        return self.request("POST", path, urlencode(fields, doseq=True), headers)

    def start(self, *names, **fields):
        return self.post("/games", name=names, **fields).location

    def board(self, game):
        return self.get(f"{game}/board").board

    def send(self, game, path, **fields):
        """A write as the page makes it, on the present version unless one is given."""
        if "version" not in fields:
            fields["version"] = self.board(game).version
        fields.setdefault("key", secrets.token_hex(8))
        return self.post(f"{game}/{path}", HTMX, **fields)

    def do(self, game, path, **fields):
        """A write that must succeed. Returns the new board."""
        reply = self.send(game, path, **fields)
        assert reply.status == 200, f"{reply.status}: {reply.refusal}"
        return reply.board

    def write(self, game, **fields):
        return self.do(game, "entries", **fields)

    def take_pen_from(self, holder, game):
        link = holder.post(f"{game}/pen/link").link("pen")
        assert self.post(link).location == game
        return link

    def join(self, member, group):
        """Accepts the invitation that a member shows."""
        link = member.get(f"{group}/invite").link("join")
        assert self.post(link).location == group
        return self

    def watch(self, game, **options):
        """An open socket on a real server."""
        url = f"{self.target.replace('http', 'ws')}{game}/live"
        return Socket(websocket.create_connection(url, self.timeout, cookie=self.cookie, **options))


class Socket:
    def __init__(self, connection):
        self.connection = connection

    def next_html(self):
        """Heartbeats keep a socket from timing out, so they are counted."""
        heartbeats = 0
        while (message := self.connection.recv()).startswith("{"):
            heartbeats += 1
            assert heartbeats < 20, "no board came"
        return message

    def next_board(self):
        return Board.of(self.next_html())

    def board_at(self, version):
        while (board := self.next_board()).version < version:
            pass
        return board

    def close_code(self):
        while (frame := self.connection.recv_frame()).opcode != websocket.ABNF.OPCODE_CLOSE:
            pass
        return int.from_bytes(frame.data[:2])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.connection.shutdown()
