"""Phones follow their guests through a party."""

import pytest

from tests.parties import LOW, begin, party_of, party_record
from tests.phones.client import Client, fetch, seat_button


def phone_of(app, name):
    client = Client(app)
    assert client.join(name)
    return client


@pytest.mark.slow
def test_a_phone_follows_its_guest_to_their_table_and_to_the_final(party):
    record = party_record(20)
    record["tables"][0]["mode"], record["final"]["real_dice"] = "app_dice", False
    record["final"]["prizes"] = [{"place": 1, "name": "Television", "count": 1}]
    app = party(record)
    on_tv, own_bowl = phone_of(app, "g1"), Client(app)
    assert own_bowl.tap(seat_button(app.evening.tables[1].seats[2]))
    assert "G1 · Table 1" in on_tv.text and "own bowl" in own_bowl.text

    app.tap("next")
    app.load("11")
    app.rest()
    assert "throw" in on_tv.buttons and own_bowl.buttons == ["menu"]
    app.load("444412")
    assert on_tv.tap("throw")
    app.rest()
    app.click("menu", "end", "confirm")
    app.wait(2)
    app.click("hall", "table-1", "guest-2", "done")
    assert "in the final" in on_tv.text and "in the final" in own_bowl.text

    app.click("next")
    app.tap("start")
    app.load("11")
    app.rest()
    for phone, faces in ((own_bowl, "444456"), (on_tv, "441235")):
        app.rest()
        app.load(faces)
        assert phone.tap("throw")
    while app.route != "crowning":
        app.wait(0.5)
    assert "Champion" not in own_bowl.text + on_tv.text  # not before the TV has shown it
    app.rest()
    assert "G12 is Champion of Champions!" in on_tv.text and "Television" in own_bowl.text
    assert on_tv.tap("picture") and "Photo" in on_tv.text
    app.click("main-menu")
    assert "Champion of Champions" in own_bowl.text and "Television" in own_bowl.text
    assert fetch(on_tv.url, path=on_tv.state["blocks"][0]["picture"]).status == 200


@pytest.mark.slow
def test_at_a_party_by_head_count_a_guest_names_a_bird_at_their_table(party):
    app = party()
    app.click("bobing", "count-13", "party")
    guest = Client(app)
    assert not guest.join("Amy") and "tap any bird" in guest.text
    assert guest.tap(seat_button(app.evening.tables[1].seats[0]), text="Amy")
    app.click("guests", "tables-more", "done", "start")
    assert "Amy · Table 2" in guest.text and not app.services.people.all()


def test_a_phone_keeps_its_seat_while_a_plan_goes_from_one_table_to_two_and_starts(party):
    app = party()
    app.click("bobing", "plan")
    guest = Client(app)
    guest.join("Amy")
    (amy,) = [each for each in app.evening.guests if each.name == "Amy"]
    app.click("guests", "party", "done", "start")
    assert f"Amy · Table {1 + (amy.id not in [seat.guest.id for seat in app.evening.tables[0].seats])}" in guest.text


def test_somebody_who_is_not_on_the_list_needs_the_hosts_yes(party):
    started = party_of(21)
    begin(started, 0, LOW)
    app = party(started.record())
    guest = phone_of(app, "Amy")
    app.rest()
    app.click("allow")
    assert "Amy · Table 2" in guest.text and app.evening.tables[1].seats[-1].guest.name == "Amy"


def test_a_late_wei_is_not_the_wei_at_another_table(party):
    started = party_of(["Wei", *(f"G{n}" for n in range(20))])
    begin(started, 0, LOW)
    app = party(started.record())
    first, late = phone_of(app, "Wei"), Client(app)
    app.services.navigator.show_table(app.evening.tables[0])
    app.rest()
    assert late.join("wei") and "I am another wei" in late.text and late.tap("namesake")
    app.click("phone-asks", "allow")
    (wei,), (late_wei,) = first.phone.guests, late.phone.guests
    assert (wei.name, late_wei.name) == ("Wei", "wei") and wei.id != late_wei.id
    assert [app.evening.table_of(guest) for guest in (wei, late_wei)] == app.evening.tables
    third = Client(app)
    assert not third.join("Wei") and "Several guests" in third.text and not third.phone.question


def test_a_phone_follows_a_guest_who_is_moved_from_the_table_on_the_tv(party):
    started = party_of(21)
    begin(started, 0, LOW)
    app = party(started.record())
    guest, (first, second) = phone_of(app, "G1"), app.evening.tables
    app.services.navigator.show_table(first)
    app.evening.move(guest.phone.guests[0], second)
    app.rest()
    assert "G1 · Table 2" in guest.text and "In the lead" in guest.text


@pytest.mark.slow
def test_a_hundred_phones_each_take_a_guest(party):
    app = party(party_record(288))
    phones = [Client(app) for _ in range(100)]
    for number, phone in enumerate(phones):
        assert phone.tap("join", text=f"G{2 * number}", position="")
    assert app.services.phones.joined_count == 100 and "G198 · Table 17" in phones[-1].text
