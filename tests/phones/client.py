"""A client is a phone with no browser: it speaks the page's protocol to the real server, on loopback."""

import json
from concurrent.futures import ThreadPoolExecutor, wait
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlsplit


class Reply(NamedTuple):
    status: int
    headers: object
    body: bytes


def fetch(url, method="GET", path="", body=None, headers=None):
    """`path` follows the key, unless it begins with a slash."""
    parts = urlsplit(url)
    connection = HTTPConnection(parts.hostname, parts.port, timeout=20)
    try:
        connection.request(method, path if path.startswith("/") else parts.path + path, body, headers or {})
        response = connection.getresponse()
        return Reply(response.status, response.headers, response.read())
    finally:
        connection.close()


def seat_button(seat):
    return f"seat {seat.guest.id}"


def buttons_of(state):
    found = [state["menu"]] if state["menu"] else []
    for block in state["blocks"]:
        found += block.get("buttons", [block["button"]] if "button" in block else [])
        if block["kind"] == "SeatList":
            found += [{"name": f"seat {row[0]}", "action": True} for _, rows in block["tables"] for row in rows]
    return found


def words_of(block):
    """What a guest reads in a block, leaving out its buttons but for a cup's."""
    said = block["button"] if block["kind"] == "Cup" else block
    words = [said.get(key) for key in ("title", "text", "detail")]
    return [*filter(None, words), *(item["label"] for item in block.get("items", ()))]


class Client:
    """The app's frames run while it waits for an answer, but none of the app's time passes."""

    def __init__(self, app, language="en"):
        self.app, self.hub = app, app.services.phones
        self.url, self.secret = self.hub.server.url, ""
        self.secret = json.loads(self.request("POST", f"hello?language={language}").body)["secret"]

    @property
    def phone(self):
        return self.hub.phones.find(self.secret)

    def request(self, method, path, body=None):
        with ThreadPoolExecutor(1) as thread:
            reply = thread.submit(fetch, self.url, method, path, body, {"X-Secret": self.secret})
            while not wait([reply], 0.002).done:
                if self.hub.has_work:
                    self.app.frame(seconds=0)
        return reply.result()

    @property
    def state(self):
        self.app.frame(seconds=0)
        while self.hub.has_work:
            self.app.frame(seconds=0)
        return json.loads(self.request("GET", "state").body)

    @property
    def text(self):
        return json.dumps(self.state["blocks"], ensure_ascii=False)

    @property
    def words(self):
        return " | ".join(words for block in self.state["blocks"] for words in words_of(block))

    @property
    def buttons(self):
        return [button["name"] for button in buttons_of(self.state) if button["action"]]

    def tap(self, button, **fields):
        """Return whether the tap was taken. It names the position that the phone now shows, unless it is given one."""
        if "position" not in fields:
            fields["position"] = self.state["position"]
        status = self.request("POST", "tap", json.dumps({"button": button, **fields})).status
        assert status in (204, 409)
        self.app.ready()
        return status == 204

    def join(self, name, bird=""):
        """Type a name and tap Join, and then the bird, if it is offered."""
        is_taken = self.tap("join", text=name)
        if bird and is_taken:
            self.tap(f"bird {bird}")
        return is_taken

    def sit(self, *names):
        """Take the seats of the guests who have these names."""
        for name in names:
            self.tap("menu")
            assert self.tap(seat_button(next(seat for seat in self.app.evening.seats if seat.guest.name == name)))
        return self

    def ask_for_role(self, table):
        self.tap("menu")
        assert self.tap("role")
        assert self.phone.question or self.tap(f"role {self.app.evening.key_of(table)}")

    def become(self, table):
        """Become a table's bowl or scorer, with the host's yes."""
        self.ask_for_role(table)
        self.allow()
        return self

    def allow(self):
        """Have the host allow what this phone has asked, with no time passing for the tables."""
        self.hub.session.answer(self.phone, self.phone.question, True)
        self.app.frame(seconds=0)
