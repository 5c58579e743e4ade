"""Phones join a party, and take its tables' roles."""

import pytest

from dicegames.bobing.hall.tables import OWN_BOWL, PHONES, SCORER
from dicegames.evening.evening import Evening
from dicegames.evening.guests import unnamed_guest
from tests.parties import HIGH, LOW, begin, party_of, phones_party, play
from tests.phones.client import Client, seat_button


def at(app, table):
    return f"at {app.evening.key_of(table)}"


def started(party, guests, modes=()):
    """Start a party's tables on phones. At each, seat 1 throws first."""
    app = party(phones_party(guests, modes).record())
    app.load("11" * len(app.evening.tables))
    app.evening.start_tables()
    app.wait(2)
    return app


def throw(app, phone):
    app.load("122356")
    assert phone.tap("throw")
    app.wait(1.5)


@pytest.mark.slow
def test_at_a_party_by_head_count_a_guest_types_a_name_and_says_which_table(party):
    app = party()
    app.click("bobing", "count-13", "party")
    guest = Client(app)
    assert guest.join("Amy") and "which is your table?" in guest.words and guest.tap(at(app, app.evening.tables[1]))
    app.click("guests", "tables-more", "done", "start")
    assert "Amy · Table 2" in guest.words and not app.services.people.all() and len(app.evening.guests) == 13


def test_a_phone_keeps_its_seat_while_a_plan_goes_from_one_table_to_two_and_starts(party):
    app = party()
    app.click("bobing", "plan")
    guest = Client(app)
    guest.join("Amy")
    app.click("guests", "party", "done", "start")
    assert f"Amy · {app.evening.table_of(guest.phone.guests[0]).label}" in guest.words


def test_somebody_who_is_not_on_the_list_says_which_table_and_needs_the_hosts_yes(party):
    app = started(party, 6)
    guest, table = Client(app), app.evening.tables[0]
    assert guest.join("Amy") and guest.tap(at(app, table)) and len(table.seats) == 3
    app.tap("phone-asks")
    assert "Table 1" in app.text("body")
    throw(app, Client(app).sit("G4"))  # the open question holds no table up
    assert app.evening.revealed(app.evening.tables[1]).steps[-1].move.word == "throw"
    app.tap("allow")
    app.wait(0.5)
    assert guest.phone.guests == [table.seats[3].guest] and "3 players before you" in guest.words


@pytest.mark.parametrize("on_tv", [False, True])
def test_a_name_that_is_typed_for_a_table_in_play_goes_to_one_of_its_birds(party, on_tv):
    app = started(party, 6)
    table, guest = app.evening.tables[0], Client(app)
    for seat in table.seats:
        app.evening.replace_guest(seat.guest, unnamed_guest(seat.bird))
    play(table, "throw")
    if on_tv:
        app.services.navigator.show_table(table)
    app.wait(2)
    assert guest.join("Amy") and guest.tap(at(app, table)) and guest.tap(seat_button(table.seats[2]))
    assert (len(table.seats), table.seats[2].label) == (3, "Amy") and "Amy, throw!" in guest.words


def test_a_late_wei_is_not_the_wei_at_another_table(party):
    app = started(party, ["Wei", "Ann", "Bo", "Cy"])
    first, late, third = Client(app).sit("Wei"), Client(app), Client(app)
    assert late.join("wei") and "I am another wei" in late.text and late.tap("new")
    assert late.tap(at(app, app.evening.tables[1]))
    late.allow()
    (wei,), (late_wei,) = first.phone.guests, late.phone.guests
    assert [app.evening.table_of(guest) for guest in (wei, late_wei)] == app.evening.tables and wei.id != late_wei.id
    assert third.join("Wei") and "Which one are you?" in third.words and "Table 1" in third.text


def test_a_phone_follows_a_guest_who_is_moved_from_the_table_on_the_tv(party):
    begun = party_of(21)
    begin(begun, 0, LOW)
    app = party(begun.record())
    guest, (first, second) = Client(app).sit("G1"), app.evening.tables
    app.services.navigator.show_table(first)
    app.evening.move(guest.phone.guests[0], second)
    app.rest()
    assert "G1 · Table 2" in guest.words and "In the lead" in guest.words and "away" not in guest.words


def test_a_role_is_the_last_button_for_a_stranger_names_its_table_and_can_be_given_up(party):
    app = started(party, 25, [PHONES, SCORER, OWN_BOWL])
    phone, (first, second, on_paper) = Client(app), app.evening.tables
    assert phone.buttons[-1] == "role" and phone.tap("role")
    assert phone.buttons == [*(f"role {app.evening.key_of(table)}" for table in (first, second)), "back"]
    assert not phone.tap(f"role {app.evening.key_of(on_paper)}") and phone.tap(phone.buttons[0])
    app.click("phone-asks")
    assert app.text("title") == "Table 1 · May a phone be the table's bowl?"
    app.click("allow")
    assert phone.state["menu"]["text"] == "Table 1 · The table's bowl" and "throw" in phone.buttons
    other = Client(app).become(first)
    assert "Another phone has taken over" in phone.words and not phone.tap("throw")
    assert other.tap("menu") and other.tap("stop-role") and not other.phone.role and "join" in other.buttons


def test_a_request_for_a_role_ends_when_the_table_changes_its_dice(party):
    app = party(phones_party(4).record())
    phone, table = Client(app), app.evening.tables[0]
    phone.ask_for_role(table)
    app.evening.set_mode(table, SCORER)
    app.rest()
    assert "changed how that table plays" in phone.words and not phone.phone.question and app.route != "dialog"


def test_the_final_can_have_a_bowl_of_its_own(party):
    finished = phones_party(4, [SCORER, SCORER])
    begin(finished, 0, LOW, "end")
    begin(finished, 1, HIGH, "end")
    app = party(finished.record())
    app.services.navigator.show_table(app.evening.seat_final())
    app.rest()
    phone = Client(app)
    assert phone.tap("role") and phone.buttons[0] == f"role {app.evening.key_of(app.table)}" and phone.tap("back")
    assert phone.become(app.table).tap("throw")


def test_a_phone_with_guests_at_two_tables_goes_where_it_is_needed_but_not_from_under_the_thumb(party):
    app = started(party, 6)
    both, first, second = Client(app).sit("G2", "G5"), Client(app).sit("G0", "G1"), Client(app).sit("G3", "G4")
    throw(app, first)
    assert "G2, throw!" in both.words
    throw(app, second)
    assert "G2, throw!" in both.words and both.state["menu"]["text"] == "Table 2 · G5, your turn"
    throw(app, both)
    assert "G0 is throwing" in both.words  # so that G2 can read the result
    throw(app, first)
    assert "G5, throw!" in both.words
    throw(app, first)
    assert "G5, throw!" in both.words and both.tap("menu") and "G2, throw!" in both.words


def test_a_tables_bowl_stays_its_bowl_while_its_own_guest_has_a_turn_elsewhere(party):
    app = started(party, 6)
    phone = Client(app).become(app.evening.tables[0])
    assert "G1, throw!" in phone.words and "G1, throw!" in phone.sit("G4").words
    assert phone.tap("menu") and "G4, throw!" in phone.words
    throw(app, phone)
    assert phone.state["menu"]["text"] == "Back to Table 1" and phone.tap("menu") and "G1, throw!" in phone.words


def test_no_screen_goes_through_all_the_guests(party, monkeypatch):
    app = started(party, 25, [PHONES, SCORER, OWN_BOWL])
    begin(app.evening, 1, LOW, "end")
    app.wait(6)
    phones = [Client(app), *(Client(app).sit(table.seats[0].guest.name) for table in app.evening.tables)]
    states = [phone.state for phone in phones]
    for slow in ("seating", "_homes", "label_seats"):
        monkeypatch.setattr(Evening, slow, None)
    monkeypatch.setattr(type(app.evening), "guests", None)
    app.services.phones.session.renew_all()
    assert [phone.state for phone in phones] == states


@pytest.mark.slow
def test_each_of_288_guests_joins_with_one_tap(party):
    app = party(phones_party(288).record())
    assert len(Client(app).request("GET", "state").body) < 20_000
    for seat in app.evening.seats:
        phone = Client(app)
        assert phone.tap(seat_button(seat), position="")
    assert app.services.phones.joined_count == 288 and "G287 · Table 24" in phone.words


def test_a_latecomer_whom_the_host_has_moved_stays_there_when_their_phone_gives_the_seat_up(party):
    started = phones_party(4, [SCORER, SCORER])
    begin(started, 0, "call none")
    begin(started, 1, "call none")
    app = party(started.record())
    (first, second), late = app.evening.tables, Client(app)
    assert late.join("Lep") and late.tap(f"at {app.evening.key_of(first)}")
    late.allow()
    (guest,) = late.phone.guests
    app.evening.move(guest, second)
    assert late.tap("menu") and late.tap(f"give-up {guest.id}")
    assert app.evening.table_of(guest) is second and second.is_present(guest) and not late.phone.guests


def test_a_typed_guest_who_has_won_on_paper_keeps_their_name_when_their_phone_gives_the_seat_up(party):
    started = phones_party(4, [OWN_BOWL, SCORER])
    started.replace_guest(started.guests[0], unnamed_guest("hen"))
    app = party(started.record())
    table, phone = app.evening.tables[0], Client(app)
    assert phone.join("Amy") and phone.tap(f"at {app.evening.key_of(table)}")
    app.evening.report_winner(table, table.seats[0])
    assert phone.tap("menu") and phone.tap(f"give-up {table.winner.guest.id}") and table.winner.guest.name == "Amy"


def test_a_scorer_hears_that_a_guest_has_moved_and_after_a_correction_what_comes_next(party):
    started = phones_party(6, [SCORER, SCORER])
    begin(started, 0, "call none", LOW)
    app = party(started.record())
    first, second = app.evening.tables
    scorer = Client(app).become(first)
    app.evening.move(first.seats[1].guest, second)
    assert "G1 has moved to Table 2." in scorer.words
    assert all(scorer.tap(name) for name in ("log", "throw 1", "change", "really call yixiu", "agree"))
    play(first, "end")
    app.wait(6)
    assert "G2 is Top Scholar! | Table 1" in scorer.words and "1 table has yet to finish" in scorer.words
