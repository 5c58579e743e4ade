"""Who gets which seat, and what the host is asked."""

import json

import pygame
import pytest

from dicegames.evening.guests import Guest
from dicegames.lists.guests import ListedGuest
from tests.phones.client import Client, seat_button
from tests.tour import record

NAMES = ["Ann", "Bo", "Cy"]
BOBING = record("bobing", NAMES, "start 1 3")  # Ann starts
BAD_NAMES = {
    "  ": "Type your name",
    "😀": "emoji",
    "x" * 41: "40 characters",
    "\ud800": "Type your name",
    "Aب": "character 2",
}


def at_setup(party, game="bobing"):
    app = party()
    app.click(game)
    return app, app.evening.tables[0]


@pytest.mark.slow
def test_a_guest_takes_the_first_unnamed_seat_and_keeps_it_through_play_again(party):
    app, table = at_setup(party)
    guest = Client(app, "zh-TW")
    assert guest.join(" 小明😀 ", "kingfisher") and guest.join("小明", "kingfisher") is False  # the form has gone
    assert (table.seats[0].guest.name, table.seats[0].bird, len(table.seats)) == ("小明", "kingfisher", 6)
    assert len({seat.bird for seat in table.seats}) == 6 and app.text("seat-0") == "小明"
    assert guest.state["language"] == "zh-Hant" and "等主持人在電視上點開始" in guest.text
    app.click("start", "menu", "end", "confirm")
    assert "picture" in guest.buttons
    app.click("again")
    assert [seat.guest.name for seat in app.table.seats if seat.guest in guest.phone.guests] == ["小明"]


def test_names_are_checked_and_stay_text(party):
    app, table = at_setup(party, "pickomino")
    guest = Client(app)
    for name, why in BAD_NAMES.items():
        assert not guest.join(name) and why in guest.text
    assert all(seat.guest.uses_bird_name for seat in table.seats)
    assert guest.join("<b>{n}</b>", "no such bird")
    assert guest.state["menu"]["text"] == table.seats[0].guest.name == "<b>{n}</b>"


def test_a_name_of_forty_characters_is_kept_whole_and_its_short_form_is_not_matched(party):
    app, table = at_setup(party)
    name = "Christopher Alexander Montgomery Tan Wei"
    guest, other = Client(app), Client(app)
    assert len(name) == 40 and guest.join(name) and guest.state["menu"]["text"] == "Christopher W."
    assert other.join("Christopher W.") and other.phone.guests == [table.seats[1].guest]
    app.click("start")
    assert [each.name for each in guest.phone.guests] == [name] and name in app.table.record()["players"]
    assert guest.phone.guests[0] in app.evening.guests


def test_one_phone_holds_several_seats_and_the_table_grows_until_it_is_full(party):
    app, table = at_setup(party, "pickomino")
    guest = Client(app)
    for name in "ABCDEFG":
        guest.tap("menu")
        assert guest.join(name, "duck")
    assert [seat.guest.name for seat in table.seats] == list("ABCDEFG") and len(
        {seat.bird for seat in table.seats}
    ) == 7
    late = Client(app)
    assert "The table is full." in late.text and not late.join("H")
    assert (
        guest.tap("menu") and guest.tap(f"give-up {table.seats[0].guest.id}") and late.tap(seat_button(table.seats[0]))
    )
    assert (len(guest.phone.guests), late.phone.guests) == (6, [table.seats[0].guest])


def test_the_seat_that_the_mouse_is_naming_is_left_alone(party):
    app, table = at_setup(party)
    app.click("naming")
    assert Client(app).join("Leo", table.seats[0].bird)
    app.click("done")
    assert [seat.guest.uses_bird_name for seat in table.seats[:2]] == [True, False] and table.seats[
        1
    ].guest.name == "Leo"


@pytest.mark.slow
def test_a_phone_follows_its_guest_through_a_new_name_and_to_the_other_game(party, seated):
    app = party(BOBING)
    guest = seated(app, 0)
    app.click("everyone", "seat-0")
    app.key(pygame.K_END)
    app.write("a")
    app.click("done", "done")
    name = app.table.seats[0].guest.name
    assert name != "Ann" and guest.state["lit"]
    app.click("menu", "main-menu", "pickomino")
    assert "Not your table" in guest.text and guest.tap(f"sit {guest.phone.guests[0].id}")
    assert guest.phone.guests == app.evening.guests[:1] and guest.phone.guests[0].name == name


def test_a_phone_finds_its_name_in_a_guest_list_and_the_others_are_offered_a_seat(party):
    app, table = at_setup(party)
    leo, ming = Client(app), Client(app)
    assert leo.join("leo") and ming.join("Ming")
    app.scene.use_guests([ListedGuest("Amy"), ListedGuest("Leo"), ListedGuest("王小明")])
    assert "You are in!" in leo.text and leo.phone.guests == [table.seats[1].guest]
    assert "Not your table" in ming.text and ming.tap("seats") and "Tap your seat" in ming.text
    assert ming.tap(seat_button(table.seats[2])) and ming.state["menu"]["text"] == "王小明"


def test_a_name_does_not_bring_a_phone_a_seat_that_another_has(party, seated):
    app = party(BOBING)
    first, second = seated(app, 0), seated(app, 1)
    second.phone.guests = [Guest("Ann", bird="owl")]  # from an earlier table
    app.evening.save()
    assert "throw" in first.buttons and "throw" not in second.buttons


def test_a_phone_does_not_play_a_seat_that_has_gone_to_a_computer_player(party, seated):
    app = party(record("pickomino", NAMES))
    guest = seated(app, 0)
    app.evening.set_controller(app.table.seats[0], "easy")
    assert not guest.state["lit"] and not guest.tap("roll") and "seats" in guest.buttons


def test_the_way_back_to_a_lost_seat_is_the_first_button(party, seated):
    app = party(record("bobing", 24, "start 1 3"))
    seated(app, 5)
    guest, seat = Client(app), app.table.seats[5]
    assert guest.buttons[0] == "lost-seat" and guest.tap("lost-seat")
    assert guest.buttons == [seat_button(seat), "back"] and guest.tap(seat_button(seat))
    app.click("phone-asks", "allow")
    assert guest.phone.guests == [seat.guest] and "menu" in guest.buttons


@pytest.mark.parametrize("answer", ["allow", "cancel"])
def test_a_taken_seat_changes_hands_only_if_the_host_agrees(party, seated, answer):
    app = party(BOBING)
    old, new = seated(app, 0), Client(app)  # as after the loss of its storage
    assert new.join("ANN") and "Ask the host" in new.text and not new.tap("throw")
    app.rest()
    assert app.route == "bobing" and "throw" in old.buttons  # the question does not stop the game
    app.click("phone-asks", answer)
    assert ("throw" in new.buttons, "throw" in old.buttons) == (answer == "allow", answer != "allow")
    assert "The host said no." in new.text if answer == "cancel" else "another phone" in old.text
    assert len(app.game.players) == 3 and not app.find("phone-asks")


def test_a_latecomer_joins_bobing_once_the_host_agrees(party):
    app = party(BOBING)
    app.click("menu")
    late = Client(app)
    assert late.join("Di", "crane") and len(app.game.players) == 3
    assert app.route == "dialog"  # on the pause, the question opens by itself
    app.tap("allow")
    assert app.route == "dialog"  # too soon to have been meant for it
    app.rest()
    app.click("allow")
    assert "Paused" in late.text
    app.click("resume")
    assert (app.game.players[3], app.table.seats[3].bird) == ("Di", "crane")
    assert "3 players before you" in late.text


def test_a_question_that_was_withdrawn_gives_nothing(party):
    app = party(BOBING)
    late = Client(app)
    late.join("Di")
    app.click("phone-asks")
    assert late.tap("cancel")
    app.click("allow")
    assert len(app.game.players) == 3


def test_a_running_game_of_pickomino_offers_only_the_seats_of_people(party):
    app = party(record("pickomino", NAMES, seats=[{}, {"control": "easy"}, {}]))
    guest = Client(app)
    ann, computer, cy = map(seat_button, app.table.seats)
    assert [name for name in guest.buttons if not name.startswith("language")] == [ann, cy]
    assert not guest.tap(computer) and not guest.join("Di")


def test_the_host_sees_and_removes_phones(party, seated):
    app = party(BOBING)
    first, second = seated(app, 0, 2), seated(app, 1)
    second.phone.heard_at -= 13
    app.ready()
    assert [bool(app.find(f"quiet-player-{seat}")) for seat in range(3)] == [False, True, False]
    assert second.state
    app.ready()
    assert not app.find("quiet-player-1")
    app.click("menu", "phones")
    assert [app.text("phone-0"), app.text("phone-1")] == ["Ann and Cy", "Bo"]
    app.click("phone-0", "confirm", "done", "resume")
    assert "removed" in first.text and not first.tap("throw")
    assert first.tap(seat_button(app.table.seats[0])) and not first.phone.guests and app.can("phone-asks")
    assert first.secret not in json.dumps(second.state)
