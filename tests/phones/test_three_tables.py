"""Three tables play at once in Chromium, one in each way, against the app in a process of its own."""

import json
import signal
import time
from contextlib import ExitStack
from itertools import chain, repeat

import openpyxl
import pytest

from dicegames.bobing.hall.tables import PHONES, SCORER
from dicegames.lists.guests import ListedGuest
from dicegames.rules import replay
from dicegames.rules.bobing.prizes import TIERS
from tests.parties import phones_party
from tests.phones.browser import TABLET_ON_ITS_SIDE, USUAL, ChromiumPhone, chromium, chromium_path
from tests.phones.client import seat_button
from tests.phones.host import Host

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not chromium_path() or not hasattr(signal, "SIGSTOP"), reason="needs Chromium, and signals"),
]
TABLES = [["Ann", "Bo", "Cy"], ["Di", "Ed", "Flo"], ["Gus", "Hal", "Ivy"]]
PRIZES = [{"tier": tier, "count": count} for tier, count in (("zhuangyuan", 1), ("sanhong", 2), ("erju", 3))]
FINAL_PRIZES = [{"place": 1, "name": "Television", "count": 1}]
ENTRIES = ["call none", "call erju", "call none", "call none", "call sanhong", "throw 4 4 4 4 5 6", "call erju"]
ENTRIES += ["spill", "call erju", "call none", "call sanhong"]
# From now on, the page notes the dice in the bowl at each position that it is sent.
NOTE_THE_DICE = """() => {
    window.diceAt = [];
    link.onState = (state) => {
        const cup = bowlOf(state);
        if (cup) diceAt.push([state.position, cup.button.pictures.map((face) => cup.faces.indexOf(face) + 1)]);
        receive(state);
    };
}"""


def position_of(phone):
    return phone.run("() => shown.position")


class Throwers:
    """These phones throw the app's dice at one table. `moves` has what each tap's own phone then showed."""

    def __init__(self, *phones):
        self.phones, self.moves, self.waiting = phones, [], None

    def has_landed(self):
        """Return whether the last throw has been shown, and note its faces."""
        if self.waiting:
            phone, position = self.waiting
            if faces := next((faces for at, faces in phone.run("() => diceAt") if at != position), None):
                self.moves.append("throw " + " ".join(map(str, sorted(faces))))
                self.waiting = None
        return not self.waiting

    def tap(self):
        """Throw, if the last throw has landed and a phone is ready, and return whether one did."""
        if not self.has_landed():
            return False
        phone = next((phone for phone in self.phones if "throw" in phone.buttons()), None)
        if phone:
            self.waiting = phone, position_of(phone)
            phone.run(NOTE_THE_DICE)
            place = phone.place_of("throw")
            for _ in range(2):  # as some people always tap twice
                phone.touch_at(*place)
        return bool(phone)


class Scorer:
    """A scorer enters `ENTRIES`, and then No prize until the game is over."""

    def __init__(self, phone):
        self.phone, self.moves, self._entries = phone, [], chain(ENTRIES, repeat("call none"))

    def tap(self):
        if self.phone.run("() => taps.queue.length") or "call none" not in self.phone.buttons():
            return False
        self.moves.append(next(self._entries))
        word, *faces = self.moves[-1].split()
        for name in [f"face {face}" for face in faces] if word == "throw" else self.moves[-1:]:
            self.phone.touch(name)
        return True


def play_until(condition, players, seconds=240):
    give_up_at = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < give_up_at, [player.moves for player in players]
        for player in players:
            player.tap()
        time.sleep(0.1)


def take_role(host, phone, table):
    phone.tap("role")
    phone.tap(phone.page.get_by_role("button", name=table).get_attribute("name"))
    host.click_until("phone-asks", lambda scene, buttons: "allow" in buttons)
    host.click_until("allow", lambda scene, buttons: "allow" not in buttons and scene != "dialog")


def throws_of(record):
    """Return the moves after the start, with each throw's faces in order."""
    moves = (move.split() for move in record["moves"][1:])
    return [" ".join([word, *sorted(rest)]) for word, *rest in moves]


def rows_of(sheet, first_heading):
    """Return each row under the header, by its headings."""
    rows = list(sheet.values)
    header = next(index for index, row in enumerate(rows) if row[0] == first_heading)
    return [dict(zip(rows[header], row, strict=True)) for row in rows[header + 1 :]]


def test_three_tables_play_through_a_kill_and_the_final_and_the_workbook_agrees(home, tmp_path):
    guests = [ListedGuest(name, str(number)) for number, names in enumerate(TABLES, 1) for name in names]
    party = phones_party(guests, [PHONES, PHONES, SCORER], prizes=PRIZES, final={"prizes": FINAL_PRIZES})
    (tmp_path / "party.json").write_text(json.dumps(party.record()), encoding="utf-8")
    with ExitStack() as stack:
        browser, host = stack.enter_context(chromium()), Host(1, tmp_path / "party.json")
        stack.callback(lambda: host.kill())

        own = [ChromiumPhone(browser, None, "en", USUAL, host.url) for _ in TABLES[0]]
        bowl = ChromiumPhone(browser, None, "zh-Hans", TABLET_ON_ITS_SIDE, host.url, reduced_motion="no-preference")
        keypad = ChromiumPhone(browser, None, "en", url=host.url)
        for phone, seat in zip(own, party.tables[0].seats, strict=True):
            phone.tap(seat_button(seat))
        take_role(host, bowl, "2 号桌")
        take_role(host, keypad, "Table 3")
        host.click_until("next", lambda scene, buttons: scene == "hall" and buttons.get("next", "Start") != "Start")
        keypad.touch("start")
        players = on_own_phones, on_the_bowl, scorer = Throwers(*own), Throwers(bowl), Scorer(keypad)
        play_until(lambda: len(scorer.moves) == 3, [scorer])
        play_until(lambda: on_own_phones.moves and on_the_bowl.moves, players[:2])

        # The app dies with one throw rolling, and with a throw and an entry that it has never read.
        keypad.until(lambda: any("throw" in phone.buttons() for phone in own))
        bowl.until(on_the_bowl.tap)
        bowl.until(lambda: bowl.run("() => taps.stage") != "sent")
        host.process.send_signal(signal.SIGSTOP)
        own[0].until(on_own_phones.tap)
        keypad.until(scorer.tap)
        host.kill()
        for phone in (*own, bowl, keypad):
            phone.until(lambda phone=phone: phone.trouble and not phone.has_class("rolling"))
        assert "scan" not in keypad.trouble and "will be sent" in keypad.trouble

        url, host = host.url, Host(2)
        assert host.url == url
        keypad.until(lambda: not keypad.trouble)
        host.click_until("continue", lambda scene, buttons: scene == "hall")
        play_until(lambda: host.look()[1].get("next") == "On to the final!", players)
        bowl.until(lambda: on_own_phones.has_landed() and on_the_bowl.has_landed())

        host.click_until("next", lambda scene, buttons: scene == "party-final")
        host.click_until("start", lambda scene, buttons: scene == "final")
        bowl.tap("menu")
        take_role(host, bowl, "王中王")
        in_the_final = Throwers(bowl)
        play_until(lambda: host.look()[0] == "crowning", [in_the_final])

        host.click_until("hurry", lambda scene, buttons: "summary" in buttons)
        host.click_until("summary", lambda scene, buttons: "share" in buttons)
        host.click_until("share", lambda scene, buttons: "save-sheet" in buttons)
        host.click_until("save-sheet", lambda scene, buttons: list(home.glob("exports/*.xlsx")))
        own[0].sees("is Champion of Champions!")
        last_screen = own[0].text
        assert not [error for phone in (*own, bowl, keypad) for error in phone.errors]

    (path,) = home.glob("games/*.json")
    saved = json.loads(path.read_text(encoding="utf-8"))
    records = [*(table["record"] for table in saved["tables"]), saved["final"]["record"]]
    if in_the_final.waiting:  # the phone leaves the last throw of the TV's game to the TV
        in_the_final.moves.append(throws_of(records[-1])[-1])
    games = []
    for record, player in zip(records, [*players, in_the_final], strict=True):
        assert throws_of(record) == player.moves, record["players"]
        games.append(replay(record | {"moves": [record["moves"][0], *player.moves]}).summary())
    assert all(game["over"] for game in games)
    *at_tables, final = games
    assert final["players"] == [game["players"][game["leader"]] for game in at_tables]
    champion = final["players"][final["leader"]]
    assert f"{champion} is Champion of Champions!" in last_screen

    workbook = openpyxl.load_workbook(next(home.glob("exports/*.xlsx")))
    first = rows_of(workbook["The final"], "Place")[0]
    assert (first["Name"], first["Prize"]) == (champion, "Television")
    in_the_workbook = {row["Name"]: list(row.values())[3:10] for row in rows_of(workbook["By person"], "Table")[:9]}
    assert in_the_workbook == {
        name: [*(won.get(tier, 0) for tier in TIERS), int(name == champion)]
        for game in at_tables
        for name, won in zip(game["players"], game["won"], strict=True)
    }
