"""Every kind of guest goes through every stage of a party, and their phone says what is true."""

import re

import pytest

from dicegames.bobing.hall.tables import APP_DICE, OWN_BOWL, PHONES, SCORER
from dicegames.lists.guests import ListedGuest
from tests.parties import HIGH, LOW, begin, phones_party, play
from tests.phones.client import Client
from tests.tour import record

# Ann wins on phones, and Di with real dice. Gus wins on paper, but is reported late. The last table never plays.
TABLES = {PHONES: "Ann Bo Cy", SCORER: "Di Ed Flo", OWN_BOWL: "Gus Hal Ida", APP_DICE: "Jo Kit"}
GUESTS = "Ann", "Bo", "Cy", "Di", "Ed", "Gus", "Hal", "Jo"  # Cy steps away, Ed moves, and Hal goes home


def planned_party():
    listed = [ListedGuest(name, str(n)) for n, names in enumerate(TABLES.values(), 1) for name in names.split()]
    record = phones_party(listed, list(TABLES)).record() | {"planned": True}
    record["final"]["prizes"] = [{"place": 1, "name": "Television", "count": 1}]
    return record


def throw(app, phone, faces):
    app.load(faces)
    assert phone.tap("throw")
    app.wait(1.5)


class Room:
    """The phones of a party. Each is expected to go on saying the same until a stage says otherwise."""

    def __init__(self, app):
        self.phones = {name: Client(app).sit(name) for name in GUESTS}
        self.phones |= {role: Client(app).become(app.evening.tables[n]) for n, role in enumerate(("bowl", "scorer"))}
        self.expected = {}

    def hears(self, words="", among=None, **own_words):
        """Check that every phone has its words, in order. `words` are for those `among` them, or for all."""
        if words:
            self.expected |= dict.fromkeys(among.split() if among else self.phones, words)
        self.expected |= own_words
        for name, phone in self.phones.items():
            said = phone.words
            assert re.search(".*".join(map(re.escape, self.expected[name].split(" … "))), said), f"{name}: {said}"
            assert "lights up" not in said

    def nobody_hears(self, words, but=""):
        assert [name for name, phone in self.phones.items() if words in phone.words] == but.split()


@pytest.mark.slow
def test_every_kind_of_guest_is_told_the_truth_at_every_stage_of_a_party(party):
    app = party(planned_party())
    room, navigator = Room(app), app.services.navigator
    phones, on_paper_words = room.phones, "Table 3 | Your table plays on paper"
    room.hears("The host starts the game on the TV.", Ed="Ed · Table 2 | The host starts", bowl="Table 1 | The host")

    app.click("start")
    room.hears(on_paper_words, "Gus Hal", Jo="Jo · Table 4 | Your table plays when the host opens it on the TV.")

    evening, guest = app.evening, {guest.name: guest for guest in app.evening.guests}
    first, second, on_paper, _ = evening.tables
    app.load("11")
    evening.start_tables()
    play(second, "start 1 1")
    app.wait(2)
    real_dice = {"Di": "Ed is throwing", "Ed": "Ed, throw! | The real dice are yours", "scorer": "Ed, throw!"}
    room.hears("Bo, throw!", "Bo bowl", Ann="Bo is throwing | 2 players before you", Cy="You are next!", **real_dice)

    throw(app, phones["Bo"], "441235")
    play(second, "call erju")
    evening.step_away(guest["Cy"], first)
    evening.move(guest["Ed"], first)
    evening.remove(guest["Hal"])
    app.wait(1)
    in_play = {"Bo": "Ann is throwing … Bo | Two 4s", "Cy": "You are marked as away", "Di": "Flo is throwing"}
    in_play |= {"Ed": "Ann is throwing | You are next! | Ed · Table 1 | Two 4s", "scorer": "Flo, throw!"}
    room.hears("Ann, throw!", "Ann bowl", Hal="You have no seat", **in_play)
    room.nobody_hears("marked as away", but="Cy")
    before_the_pause = dict(room.expected)

    app.tap("menu")
    room.hears("Paused", "Ann Cy Di bowl scorer", Bo="Paused … Two 4s", Ed="Table 1 · Paused")

    app.click("main-menu", "confirm")
    room.hears("The game is saved | It goes on when", Bo="The game is saved … Two 4s")
    assert not phones["Ann"].tap("throw") and not phones["bowl"].tap("throw")

    navigator.show_evening(navigator.load(evening.file.path))
    app.ready()
    room.hears(**before_the_pause)

    evening = app.evening
    first, second, on_paper, _ = evening.tables
    throw(app, phones["Ann"], "444412")
    play(first, "end")
    app.wait(6)
    won = "Ann is Top Scholar! | Table 1"
    room.hears(f"{won} | 3 tables have yet to finish.", "Bo Cy Ed bowl", Ann=f"{won} | Ann is in the final! | 3 tables")

    assert all(f"{name} · Table 1" in phones["bowl"].text for name in ("Ann", "Bo", "Cy"))  # with what each has won

    play(second, "call none", HIGH, "end")
    app.wait(6)
    finalists = {name: f"{name} is Top Scholar! … {name} is in the final! | 2 tables" for name in ("Ann", "Di")}
    room.hears(f"{won} | 2 tables", "Bo Cy Ed bowl", scorer="Di is Top Scholar! … 2 tables", **finalists)
    room.nobody_hears("is in the final", but="Ann Di")

    app.click("menu", "final", "start")
    app.load("12")
    app.tap("confirm")
    app.rest()
    watching = "The final is being played | Nobody leads yet. | The finalists | Ann | Di"
    unplayed = "Table 4 | This table has not played."
    room.hears(
        watching, "Bo Cy Ed Gus bowl scorer", Ann="Ann, throw!", Di="You are next!", Jo=f"{watching} | {unplayed}"
    )
    assert not phones["bowl"].tap("throw")  # which was allowed for its own table alone
    assert "Ann throws in the final at the TV" in phones["bowl"].text

    for name, faces in (("Ann", "441235"), ("Di", "412236")):
        throw(app, phones[name], faces)
        app.rest()
    evening.report_winner(on_paper, on_paper.seats[0])
    too_late = "Gus is Top Scholar! | The final began without Gus."
    room.hears(Ann="Ann | The best throw so far", Di="Di | The second best throw so far", Gus=too_late)

    throw(app, phones["Ann"], "444456")
    app.rest()
    leads = "The final is being played | Ann is in the lead"
    room.hears(leads, "Bo Cy Ed Jo bowl scorer", Ann="Ann | In the lead", Di="Di | So far: Second")

    throw(app, phones["Di"], "122356")
    while app.route != "crowning":
        app.wait(0.5)
    room.hears("And the Champion of Champions is… | Look at the TV!", Hal="You have no seat")
    room.nobody_hears("Television")

    app.rest()
    crowned = "Ann is Champion of Champions!"
    prizes = {"Ann": f"{crowned} … Ann · Champion | Television … Top Scholar", "Bo": f"{crowned} … Two 4s"}
    room.hears(crowned, Di=f"{crowned} … Di · Second", Gus=f"{crowned} … {too_late}", Jo=unplayed, **prizes)

    navigator.main_menu()
    room.hears()
    assert all("picture" in phone.buttons for phone in phones.values())

    app.click("pickomino")
    room.hears("You have no seat in this game", bowl="Pickomino", scorer="Pickomino")
    assert phones["Bo"].tap(f"sit {guest['Bo'].id}") and "You are in!" in phones["Bo"].words


def test_a_finished_table_is_named_only_once_its_last_throw_has_been_told(party):
    app = party(phones_party(4, [SCORER]).record())
    second = app.evening.tables[1]
    waiting, playing = Client(app).sit("G0"), Client(app).sit("G2")
    begin(app.evening, 0, LOW, "end")
    app.load("11")
    app.evening.start_tables()
    app.wait(6)
    app.load("444412")
    play(second, "throw", "end")
    assert "Four 4s" not in playing.words and "1 table has yet to finish" in waiting.words
    app.wait(6)
    assert "Every table has finished" in waiting.words and "G3 is Top Scholar!" in playing.words


def test_an_only_winner_is_promised_no_final_and_is_named_once_crowned(party):
    started = phones_party(4, [SCORER, SCORER])
    begin(started, 0, LOW, "end")
    begin(started, 1, "call none", "end")
    app = party(started.record())
    winner = Client(app).sit("G1")
    assert "with no final" in winner.words and "is in the final" not in winner.words
    app.click("next")
    app.tap("start")
    assert app.route == "crowning" and "Look at the TV!" in winner.words
    app.rest()
    assert "G1 is Champion of Champions!" in winner.words


def test_a_table_that_plays_on_hears_of_the_champion(party):
    started = phones_party(4, [SCORER])
    begin(started, 0, LOW, "end")
    app = party(started.record())
    app.evening.start_tables()
    app.evening.crown_only_winner()
    app.wait(2)
    late = Client(app).sit("G2", "G3")
    assert "G1 is Champion of Champions!" in late.words and {"throw", "picture"} <= set(late.buttons)


def test_with_no_game_open_a_phone_says_so_and_keeps_its_guest(party):
    app = party()
    stranger = Client(app)
    assert "You can join when the host opens a game" in stranger.words and "join" not in stranger.buttons
    app.click("bobing")
    assert stranger.join("Amy")
    app.services.navigator.main_menu()
    assert "No game is open" in stranger.words and stranger.state["menu"]["text"] == "Amy"


def test_a_game_that_was_left_at_the_menu_cannot_be_changed_from_a_phone(party):
    app = party(record("bobing", ["Ann", "Bo"], "start 1 1", "throw 1 2 2 3 5 6"))
    evening, ann, late = app.evening, Client(app).sit("Ann"), Client(app)
    assert late.join("Cy") and late.phone.question
    app.services.navigator.main_menu()
    before = evening.record()
    assert "You can join when the host opens a game" in late.words and not late.phone.question
    assert not late.join("Cy") and not late.tap("role") and not ann.tap("throw")
    assert ann.tap("menu") and not ann.tap(f"rename {evening.guests[0].id}") and evening.record() == before
