"""A party's many phones: what each may do, which of them a change renews, and what the TV shows of them."""

import itertools
import json
import time
from unittest.mock import Mock

import pytest

from dicegames.bobing.hall.tables import PHONES, SCORER
from dicegames.phones import session as session_module
from dicegames.scenes.phones import hub
from tests.parties import party_record, play
from tests.phones.client import Client
from tests.tour import record


@pytest.fixture
def hall(party):
    """Tables 0 and 1 play on phones, and table 2 has a scorer. At each, seat 1 is to throw."""
    stored = party_record(30)
    for table, mode in zip(stored["tables"], (PHONES, PHONES, SCORER), strict=True):
        table["mode"] = mode
    app = party(stored)
    app.evening.start_tables()
    for table in app.evening.tables:
        table.amend({"moves": ["start 1 1"]})
    app.wait(1)
    return app


def give_everyone_a_phone(app):
    play(app.evening.tables[2], "throw 1 1 2 2 3 3")  # as the evening's first throw renews every phone
    app.wait(1)
    phones = app.services.phones.phones
    for guest in app.evening.guests:
        phones.give(guest, phones.admit("en", guest.id))
    settle(app)
    return [[phones.find(seat.guest.id) for seat in table.seats] for table in app.evening.tables]


def settle(app):
    app.frame(seconds=0)
    while app.services.phones.has_work:
        app.frame(seconds=0)


@pytest.fixture
def renewed(monkeypatch):
    """Lists each phone whose screen is made. Each takes 4 ms of the session's time, so one fits between frames."""
    phones, make = [], session_module.Session._state
    for module in (session_module, hub):
        monkeypatch.setattr(module, "time", Mock(wraps=time, perf_counter=lambda: len(phones) * 0.004))
    monkeypatch.setattr(session_module.Session, "_state", lambda self, phone: phones.append(phone) or make(self, phone))
    return phones


# The door


@pytest.mark.parametrize(("index", "button", "fields"), [(0, "throw", {}), (2, "faces", {"text": "112233"})])
def test_only_a_phone_that_the_host_has_allowed_acts_for_a_table_and_only_for_that_one(hall, index, button, fields):
    def steps():
        return [len(table.steps) for table in hall.evening.tables]

    table, client = hall.evening.tables[index], Client(hall)
    own, other = (client.hub.session.actions_at(each).position_name for each in (table, hall.evening.tables[1]))
    client.ask_for_role(table)
    assert not client.tap(button, position=own, **fields) and steps() == [1, 1, 1]
    client.allow()
    assert not client.tap(button, position=other, **fields) and steps() == [1, 1, 1]
    assert client.tap(button, position=own, **fields) and steps() == [1 + (n == index) for n in range(3)]
    hall.wait(2)
    client.hub.session.remove(client.phone)
    assert not client.tap(button, position=client.hub.session.actions_at(table).position_name, **fields)


def test_a_phone_cannot_choose_its_dice_or_throw_twice_with_one_tap(hall):
    table = hall.evening.tables[0]
    bowl = Client(hall).become(table)
    position = bowl.state["position"]
    hall.load("112233")
    assert not bowl.tap("faces", text="444411") and not bowl.tap("throw 4 4 4 4 1 1")
    assert bowl.tap("throw", text="444411")
    for _ in range(2):  # while the dice roll, and once the bowl may throw again
        assert not bowl.tap("throw", position=position)
        hall.wait(3)
    assert [str(step.move) for step in table.steps[1:]] == ["throw 1 1 2 2 3 3"] and "throw" in bowl.buttons


def test_no_phone_is_sent_a_throw_before_it_is_revealed(hall):
    def states_after(faces):
        hall.load(faces)
        play(table, "throw")
        settle(hall)
        states = [json.loads(phone.state.json)["blocks"] for phone in phones]
        table.amend({"moves": ["start 1 1"]})
        hall.wait(2)
        settle(hall)
        return states

    table, phones = hall.evening.tables[0], list(itertools.chain(*give_everyone_a_phone(hall)))
    assert states_after("112233") == states_after("444411")


# Which screens are renewed


def test_a_throw_renews_its_own_table_alone_and_the_thrower_first(hall, renewed):
    first, *_ = give_everyone_a_phone(hall)
    renewed.clear()
    hall.wait(2)
    assert renewed == []
    play(hall.evening.tables[0], "throw")
    settle(hall)
    assert renewed == [first[1]]
    hall.wait(2)
    settle(hall)
    assert renewed[1:3] == first[1:3] and set(renewed) == set(first)


def test_a_frame_renews_only_what_fits_and_a_tap_goes_ahead_of_the_rest(hall, renewed):
    _, second, _ = give_everyone_a_phone(hall)
    renewed.clear()
    hall.services.phones.session.renew_all()
    hall.frame(seconds=0)
    assert len(renewed) == 1
    play(hall.evening.tables[1], "throw")
    settle(hall)
    assert renewed[1] is second[1] and len(renewed) == 30


def test_a_guest_who_joins_renews_only_those_who_are_still_choosing(hall, renewed):
    seated, choosing, joining = Client(hall).sit("G0"), Client(hall), Client(hall)
    settle(hall)
    renewed.clear()
    joining.sit("G1")
    settle(hall)
    assert set(renewed) == {choosing.phone, joining.phone} and seated.phone.guests


# On the TV


def test_a_sleeping_phone_is_marked_at_a_table_only_on_its_turn(party, seated):
    app = party(record("bobing", ["Ann", "Bo", "Cy"], "start 1 1"))
    seated(app, 2).phone.heard_at -= 13
    app.rest()
    assert not [node for node in app.manager.nodes if node.name.startswith("quiet")]
    app.load("112233")
    app.click("throw")
    assert [node.name for node in app.manager.nodes if node.name.startswith("quiet")] == ["quiet-player-2"]


def test_the_phones_page_lists_a_party_by_tables_and_marks_only_a_sleeper_who_is_awaited(hall):
    def marks():
        hall.rest()
        return [node.name for node in hall.manager.nodes if node.name.startswith("quiet")]

    first, second, third = give_everyone_a_phone(hall)
    for phone in (*first, *second, *third):
        phone.heard_at -= 13
    Client(hall).become(hall.evening.tables[1])  # which is awake, and can throw for anyone there
    hall.click("phones")
    assert marks() == ["quiet-table-0"] and hall.text("count") == "31 phones have joined"
    hall.click("table-0")
    assert marks() == ["quiet-phone-1"]
    hall.click("all-tables", "table-1")
    assert hall.text("phone-10") == "The table's bowl"
    hall.click("phone-10", "confirm")
    assert not hall.services.phones.has_holder("bowl", hall.evening.tables[1])
