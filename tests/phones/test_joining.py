"""Who gets which seat, and what the host is asked."""

import json

import pygame
import pytest

from dicegames.evening.guests import Guest
from dicegames.lists.guests import ListedGuest
from tests.phones.client import Client, seat_button
from tests.tables import play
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
    assert [seat.guest.name for seat in table.seats] == list("ABCDEFG")
    assert len({seat.bird for seat in table.seats}) == 7
    late = Client(app)
    assert not late.join("H") and "The table is full." in late.text
    assert guest.tap("menu") and guest.tap(f"give-up {table.seats[0].guest.id}") and late.join("H")
    assert (len(guest.phone.guests), late.phone.guests) == (6, [table.seats[0].guest])


def test_the_seat_that_the_mouse_is_naming_is_left_alone(party):
    app, table = at_setup(party)
    app.click("naming")
    assert Client(app).join("Leo", table.seats[0].bird)
    app.click("done")
    assert table.seats[0].guest.uses_bird_name and table.seats[1].guest.name == "Leo"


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
    assert "no seat" in guest.text and guest.tap(f"sit {guest.phone.guests[0].id}")
    assert guest.phone.guests == app.evening.guests[:1] and guest.phone.guests[0].name == name


def test_a_phone_finds_its_name_in_a_guest_list_and_the_others_are_offered_a_seat(party):
    app, table = at_setup(party)
    leo, ming = Client(app), Client(app)
    assert leo.join("leo") and ming.join("Ming")
    app.scene.use_guests([ListedGuest("Amy"), ListedGuest("Leo"), ListedGuest("王小明")])
    assert "You are in!" in leo.text and leo.phone.guests == [table.seats[1].guest]
    assert "no seat" in ming.text and ming.tap("seats")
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


def rows(guest):
    (seats,) = (block for block in guest.state["blocks"] if block["kind"] == "SeatList")
    return [(name, is_taken) for _, table in seats["tables"] for _, name, _, _, is_taken in table]


def test_the_seats_stay_in_place_while_others_sit_down_and_a_late_tap_takes_nobodys(party):
    app, table = at_setup(party)
    choosing, names = Client(app), [str(seat.label) for seat in table.seats]
    before, first, second = choosing.state["blocks"], *map(seat_button, table.seats[:2])
    assert Client(app).join("Leo") and Client(app).tap(second)
    assert rows(choosing) == [("Leo", True), (names[1], True), *((name, False) for name in names[2:])]
    others = [block for block in choosing.state["blocks"] if block["kind"] != "SeatList"]
    assert others == [block for block in before if block["kind"] != "SeatList"]
    assert not choosing.tap(first) and "just taken" in choosing.words
    assert choosing.tap(second) and "is on another phone" in choosing.words
    assert not choosing.phone.guests and not choosing.phone.question


@pytest.mark.parametrize(("button", "moved"), [("mine", ["Ann", "Cy"]), ("only", ["Cy"])])
def test_one_allow_brings_back_all_that_a_lost_phone_had_or_only_one_seat(party, button, moved):
    app = party(BOBING)
    old, new = Client(app).sit("Ann", "Cy").become(app.table), Client(app)
    assert new.tap(seat_button(app.table.seats[2])) and "Ann, Cy and The table's bowl" in new.text and new.tap(button)
    app.click("phone-asks", "allow")
    assert [guest.name for guest in new.phone.guests] == moved and len(old.phone.guests) == 2 - len(moved)
    assert (bool(new.phone.role), bool(old.phone.role)) == (button == "mine", button == "only")


def test_a_second_leo_is_asked_which_he_is(party):
    app = party(record("bobing", ["Leo", "Leo Tan", "Amy"], "start 1 1"))
    leo, second = Client(app), Client(app)
    assert leo.join("leo") and not leo.phone.guests and rows(leo) == [("Leo", False), ("Leo Tan", False)]
    assert leo.tap(seat_button(app.table.seats[1])) and leo.state["menu"]["text"] == "Leo Tan"
    assert second.join("Leo") and rows(second) == [("Leo", False)] and "I am another Leo" in second.text
    assert second.tap("new")
    second.allow()
    assert second.phone.guests == [app.table.seats[3].guest] and app.table.seats[3].guest.name == "Leo"


def test_a_name_that_is_typed_during_play_goes_to_the_bird_that_the_guest_has_been(party):
    app, _ = at_setup(party)
    app.click("start", "throw")
    guest, seats = Client(app), app.table.seats
    assert guest.join("Amy") and "Amy, which bird are you?" in guest.words and guest.tap(seat_button(seats[3]))
    assert (len(seats), seats[3].label, guest.phone.guests) == (6, "Amy", [seats[3].guest])
    assert app.text("player-3") == "Amy"


def rename(guest, name):
    guest.tap("menu")
    return guest.tap(f"rename {guest.phone.guests[-1].id}") and guest.tap("save", text=name)


def family(app):
    return sorted(person.name for person in app.services.people.all())


@pytest.mark.parametrize("during_play", [False, True])
@pytest.mark.parametrize(("typed", "meant"), [("Lep", "Leo"), ("Anm", "Ann"), ("Ann", "Anna")])
def test_a_mistyped_name_is_corrected_and_leaves_nobody_behind(party, during_play, typed, meant):
    app = party(record("pickomino", ["Ann", "Bo"]))
    app.services.people.remember(app.evening)
    app.click("menu", "main-menu", "bobing")
    guest = Client(app)
    assert guest.join(typed)
    if during_play:
        app.click("start")
    assert rename(guest, meant) and guest.state["menu"]["text"] == meant
    if not during_play:
        app.click("start")
    assert [each.name for each in app.evening.guests if not each.uses_bird_name] == [meant]
    assert family(app) == sorted({"Ann", "Bo", meant}) and guest.phone.guests[0] in app.evening.guests


def test_a_name_that_was_meant_for_a_listed_guest_is_taken_back_with_its_seat(party):
    app, table = at_setup(party)
    app.scene.use_guests([ListedGuest("Amy"), ListedGuest("Leo")])
    guest = Client(app)
    assert guest.join("Lep") and len(table.seats) == 3
    assert rename(guest, "Leo") and "Is this you?" in guest.words and guest.tap(seat_button(table.seats[1]))
    assert [seat.label for seat in table.seats] == ["Amy", "Leo"] and guest.phone.guests == [table.seats[1].guest]


def test_a_typed_guest_who_is_given_up_before_play_leaves_the_table_and_a_listed_one_stays(party):
    app, table = at_setup(party)
    app.evening.rename(table.seats[5].guest, "Amy")
    guest = Client(app).sit("Amy")
    assert guest.tap("menu") and guest.join("Lep") and guest.tap("menu")
    for own in list(guest.phone.guests):
        assert guest.tap(f"give-up {own.id}")
    assert [each.name for each in app.evening.guests if not each.uses_bird_name] == ["Amy"] and len(table.seats) == 6


@pytest.mark.parametrize("throws", [0, 1])
def test_a_latecomer_who_is_given_up_before_their_turn_leaves_no_seat_behind(party, throws):
    app = party(BOBING | {"moves": ["start 1 3", "throw 1 2 2 3 5 6"]})
    guest = Client(app)
    assert guest.join("Lep")
    guest.allow()
    for _ in range(throws):
        play(app.table, "throw")
    assert guest.tap("menu") and guest.tap(f"give-up {guest.phone.guests[0].id}")
    assert (app.table.present_count, len(app.table.seats)) == (3, 3) and "Lep" not in family(app)
    assert [step.move.word for step in app.table.steps] == ["start", *["throw"] * (1 + throws)]


def test_a_name_that_came_from_the_tv_changes_only_if_the_host_agrees(party):
    app = party(BOBING)
    guest = Client(app).sit("Bo")
    assert rename(guest, "Bob") and app.table.seats[1].label == "Bo"
    app.click("phone-asks", "allow")
    assert app.table.seats[1].label == guest.state["menu"]["text"] == "Bob"


@pytest.mark.parametrize("answer", ["allow", "cancel"])
def test_a_taken_seat_changes_hands_only_if_the_host_agrees(party, seated, answer):
    app = party(BOBING)
    old, new = seated(app, 0), Client(app)  # as after the loss of its storage
    assert new.join("ANN") and "Ann is on another phone" in new.words and not new.phone.question
    assert new.tap("mine") and "Ask the host" in new.words and not new.tap("throw")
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
    assert late.join("Di") and len(app.game.players) == 3
    assert app.route == "dialog"  # on the pause, the question opens by itself
    app.tap("allow")
    assert app.route == "dialog"  # too soon to have been meant for it
    app.rest()
    app.click("allow")
    assert "Paused" in late.text
    app.click("resume")
    assert app.game.players[3] == "Di"
    assert "3 players before you" in late.text


@pytest.mark.parametrize("why", ["cancelled", "over"])
def test_a_question_leaves_the_tv_when_it_no_longer_applies(party, why):
    app = party(BOBING)
    late = Client(app)
    late.join("Di")
    app.click("phone-asks")
    assert app.route == "dialog"
    if why == "cancelled":
        assert late.tap("cancel")
    else:
        play(app.table, "end")
    app.rest()
    assert app.route != "dialog" and not app.find("phone-asks") and len(app.game.players) == 3
    assert "Ask the host" not in late.words and "said no" not in late.words
    assert ("This game is over" in late.words) == (why == "over")


def test_a_running_game_of_pickomino_offers_only_the_seats_of_people(party):
    app = party(record("pickomino", NAMES, seats=[{}, {"control": "easy"}, {}]))
    guest = Client(app)
    ann, computer, cy = map(seat_button, app.table.seats)
    assert [name for name in guest.buttons if name.startswith("seat")] == [ann, cy]
    assert not guest.tap(computer) and not guest.join("Di") and "This game has begun" in guest.words


def test_the_host_sees_and_removes_phones(party, seated):
    app = party(BOBING)
    first, second = seated(app, 0, 2), seated(app, 1)
    app.click("menu", "phones")
    assert [app.text("phone-0"), app.text("phone-1")] == ["Ann and Cy", "Bo"]
    app.click("phone-0", "confirm", "done", "resume")
    assert "removed" in first.text and not first.tap("throw")
    assert first.tap(seat_button(app.table.seats[0])) and not first.phone.guests and app.can("phone-asks")
    assert first.secret not in json.dumps(second.state)


@pytest.mark.parametrize("how", ["removed", "moved"])
def test_a_phone_that_loses_a_seat_cannot_change_it_from_a_page_that_it_had_open(party, how):
    app, table = at_setup(party)
    old, new = Client(app), Client(app)
    assert old.join("Amy") and old.tap(f"rename {table.seats[0].guest.id}") and "save" in old.buttons
    if how == "removed":
        old.hub.session.remove(old.phone)
    else:
        assert new.tap(seat_button(table.seats[0])) and new.tap("mine")
        new.allow()
    assert not old.tap("save", text="Nobody") and not old.tap("bird hen") and table.seats[0].guest.name == "Amy"


def test_a_name_that_a_phone_gives_its_bird_outlasts_the_editor_that_the_host_had_open(party):
    app, table = at_setup(party)
    phone = Client(app)
    assert phone.tap(seat_button(table.seats[0]))
    app.click("seat-0")
    assert phone.tap(f"rename {table.seats[0].guest.id}") and phone.tap("save", text="Amy")
    app.click("done")
    assert table.seats[0].guest.name == "Amy"
