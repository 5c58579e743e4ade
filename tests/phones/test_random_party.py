"""The monkey works the TV while phones tap whatever they are offered. No phone may fail, or show an old screen."""

import json
import math
from concurrent.futures import Future

import pytest

from dicegames.phones.blocks import Tap
from dicegames.scenes.phones.hub import switch_on
from tests.phones.client import buttons_of
from tests.tables import load
from tools.monkey import Monkey

NAMES = "Ann", "Leo", "leo", "阿嬷", "Le", "", "x" * 50
PRIZES = [{"tier": "zhuangyuan", "count": 1}, {"tier": "yixiu", "count": 3}]
PLAY = "throw", "call", "faces", "really", "agree", "start"


def small_party():
    guests = [{"name": name} for name in ("Ann", "Leo")] + [{"name": "Hen", "picture": "hen", "bird_name": True}]
    tables = [{"mode": mode, "guests": guests} for mode in ("phones", "scorer", "phones", "app_dice", "own_bowl")]
    rules = {"no_claim": "best_throw"}
    return {"format": 1, "game": "bobing-party", "tables": tables, "prizes": PRIZES, "rules": rules}


def moves_of(party):
    return [table.record()["moves"] for table in party.all_tables]


class PartyMonkey(Monkey):
    def open_party(self):
        services = self.app.services
        services.navigator.start(small_party())
        self.app.ready()
        self.party, self.hub = services.evening, services.phones
        self.party.start_tables()
        for phone, seat in zip(self.phones[2:], self.party.seats, strict=False):
            self.hub.phones.give(seat.guest, phone)
        for phone, table in zip(self.phones[:2], self.party.tables, strict=False):
            self.hub.phones.appoint(phone, self.hub.session.requests.role_at(table))

    def tap_something(self):
        rng, phone = self.rng, self.rng.choice(self.phones)
        state = json.loads(phone.state.json)
        names = [button["name"] for button in buttons_of(state) if button and button["action"]]
        if names:
            (name,) = rng.choices(names, [30 if name.startswith(PLAY) else 1 for name in names])
            faces = rng.choice(("34", "444412", "123456", "111111", "9"))
            tap = Tap(name, state["position"], text=faces if "faces" in name else rng.choice(NAMES))
            self.hub.server.taps.put((phone, tap, Future()))
        if phone.question and rng.random() < 0.5:
            self.hub.session.answer(phone, phone.question, rng.random() < 0.8)

    def check_phones(self):
        self.app.frame(seconds=0)
        while self.hub.has_work:
            self.app.frame(seconds=0)
        shown = [phone.state.json for phone in self.phones]
        self.hub.session.renew_all()
        while self.hub.session.has_work:
            self.hub.session.publish()
        for phone, before in zip(self.phones, shown, strict=True):
            assert json.loads(before) == json.loads(phone.state.json), f"a phone was not renewed at {self.app.route}"

    def play(self, rounds):
        services = self.app.services
        services.phones_address = "127.0.0.1", 0
        switch_on(services, self.app.app.router.phone_support)
        self.phones = [services.phones.phones.admit("en", str(number)) for number in range(12)]
        for phone in self.phones:
            phone.heard_at = math.inf  # so that none falls asleep, which would go by the real clock
        self.open_party()
        for _ in range(rounds):
            self.check_phones()
            for _ in range(6):
                self.tap_something()
            self.send()
            self.act()
            if services.phones is not self.hub:  # the monkey has switched them off
                return
            if services.evening is not self.party and self.rng.random() < 0.2:
                assert moves_of(load(self.party.record())) == moves_of(self.party)
                self.open_party() if self.party.over else services.navigator.show_evening(self.party)


@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.slow)])
def test_phones_stay_up_to_date_whatever_is_tapped_and_clicked(seed, tmp_path, driver):
    monkey = PartyMonkey(seed, tmp_path)
    with monkey.sandbox():
        monkey.play(300 if seed else 60)
    assert any(table.has_throws for table in monkey.party.tables)
