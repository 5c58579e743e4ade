"""The seat editor, and who a name stands for, by real clicks."""

import pytest

from dicegames.engine import clipboard
from dicegames.evening.guests import Guest
from tests.family.games import FOUR_FOURS, MISS, bobing
from tests.parties import begin, party_of
from tests.saves import put, record

SMALL = {"size": (640, 360), "step": 0.25}


@pytest.fixture
def app(driver):
    return driver(**SMALL)


@pytest.fixture
def seat_list(monkeypatch):
    def seat_list(app, *names):
        monkeypatch.setattr(clipboard, "paste", lambda: "\n".join(names))
        app.click("bobing", "naming", "tab-keyboard", "paste", "confirm")

    return seat_list


def remember(app, name, bird="owl"):
    app.services.people.store.put(f"id-{name}", {"name": name, "picture": bird})


def family(app):
    return {person.name: person for person in app.services.people.all()}


def tags(app):
    return [app.text(f"seat-{index}") for index in range(len(app.evening.tables[0].seats))]


def let_the_first_of_two_win(app):
    app.load("1 2")
    app.click("start")
    app.load("4 4 4 4 5 6")
    app.click("throw", "menu", "end", "confirm")
    assert app.game.leader.seat == 0
    app.click("main-menu")


def start_with_leo(app):
    """Start a game in which Leo, who is already of the family, has the first seat."""
    remember(app, "Leo")
    app.click("bobing", "count-2", "seat-0", "name-Leo", "done", "start")


def type_name(app, name):
    app.write(name)
    app.click("done")


# Who a name stands for


def test_imported_names_are_stored_whole_and_told_apart(app, seat_list):
    seat_list(app, "Christopher Tan", "Christopher Lee")
    assert tags(app) == ["Christopher T.", "Christopher L."]
    app.click("start")
    assert app.table.record()["players"] == ["Christopher Tan", "Christopher Lee"]
    app.click("everyone")
    assert tags(app) == ["Christopher T.", "Christopher L."]
    app.click("seat-1", "tab-keyboard")
    assert (app.text("name"), app.text("help")) == ("Christopher Lee", "The screen will show “Christopher L.”.")


def test_a_listed_guest_is_not_taken_for_one_of_the_family_with_a_similar_name(app, seat_list):
    remember(app, "Christopher Tan")
    seat_list(app, "Christopher Lee", "Kim")
    assert app.evening.guests[0].id != "id-Christopher Tan"
    let_the_first_of_two_win(app)
    app.click("people")
    assert app.text("games-Christopher Tan") == "No games yet" and not app.find("wins-Christopher Tan")
    app.click("evenings", "ours-0", "done", "years-bobing")
    assert app.text(f"champion-{app.scene.reading.book.years[0].number}") == "Christopher Lee"


def test_a_former_name_wins_nothing_for_the_person_who_had_it(driver, home, seat_list):
    put(home / "games" / "old.json", bobing(FOUR_FOURS, MISS, date="2020-10-01"))  # which Leo lost
    app = driver(**SMALL)
    remember(app, "Leo")
    app.click("people", "person-Leo", "rename")
    type_name(app, "Leo Tan")
    app.click("main-menu")
    seat_list(app, "Leo", "Kim")
    let_the_first_of_two_win(app)
    app.click("people")
    assert app.text("games-Leo Tan") == "1 game" and not app.find("wins-Leo Tan")
    app.click("evenings", "ours-0", "done", "years-bobing")
    assert app.text(f"champion-{app.scene.reading.book.years[0].number}") == "Leo"


def test_a_name_that_was_mistyped_this_evening_is_corrected_everywhere_with_no_question(app):
    app.click("bobing", "count-2", "seat-0")
    type_name(app, "Loe")
    app.click("start", "everyone", "seat-0")
    type_name(app, "Leo")
    assert (app.route, tags(app)[0], list(family(app))) == ("players", "Leo", ["Leo"])
    app.click("main-menu", "bobing")
    assert tags(app) == ["Leo", "Duck"]


@pytest.mark.parametrize(
    ("answer", "in_family", "keeps_id"), [("same-person", {"Leon"}, True), ("somebody-else", {"Leo", "Leon"}, False)]
)
def test_a_new_name_for_one_of_the_family_is_a_question(app, answer, in_family, keeps_id):
    start_with_leo(app)
    app.click("everyone", "seat-0")
    type_name(app, "Leon")
    assert app.text("title") == "Is this still Leo?"
    app.click("cancel")
    assert (app.route, app.text("name"), app.table.name(0)) == ("seat", "Leon", "Leo")
    app.click("done", answer)
    assert (app.route, tags(app)[0], set(family(app))) == ("players", "Leon", in_family)
    assert (family(app)["Leon"].id == "id-Leo") is keeps_id
    app.click("main-menu", "bobing")
    assert tags(app)[0] == "Leon" and app.evening.guests[0].id == family(app)["Leon"].id


def test_a_clicked_name_is_somebody_else_and_a_chosen_bird_goes_to_them(app):
    start_with_leo(app)
    app.click("everyone", "seat-0", "tab-bird", "picture-crane", "tab-name", "name-Nana", "done")
    assert (app.route, tags(app)[0]) == ("players", "Nana")
    assert {name: person.bird for name, person in family(app).items()} == {"Leo": "owl", "Nana": "crane"}


def test_somebody_whose_bird_is_taken_keeps_it_in_the_book_and_has_it_next_time(app):
    remember(app, "Leo")
    remember(app, "Mum")
    app.click("bobing", "count-2", "naming", "name-Leo", "name-Mum", "done", "start")
    leo, mum = app.table.seats
    assert leo.bird == "owl" != mum.bird
    app.click("menu", "main-menu", "people")
    assert app.scene.reading.book.history("Mum").person.bird == "owl"
    app.click("back", "bobing", "count-3", "seat-0", "tab-player", "remove", "back", "bobing", "start")
    assert [seat.bird for seat in app.table.seats if seat.guest.name == "Mum"] == ["owl"]


# The editor


def test_the_list_offers_the_family_who_are_not_here_and_tells_them_apart(app):
    for name in ("Christopher Tan", "Christopher Teo", "Leo"):
        remember(app, name)
    app.click("bobing", "seat-0", "name-Leo")
    assert not app.can("name-Leo")
    assert [app.text(f"name-Christopher {name}") for name in ("Tan", "Teo")] == ["Christo… Tan", "Christo… Teo"]


def test_the_editor_says_so_when_it_is_the_other_namesake_who_gets_the_number(app, seat_list):
    seat_list(app, "Wie", "Wei")
    app.click("seat-0")
    app.write("Wei")
    assert app.text("help") == "The other of that name will be Wei 2."
    app.click("done")
    assert tags(app) == ["Wei", "Wei 2"] and [guest.name for guest in app.evening.guests] == ["Wei", "Wei"]


def test_a_name_of_40_characters_is_stored_whole(app):
    app.click("bobing", "seat-0")
    type_name(app, "欧" * 40)
    app.click("start")
    assert app.table.record()["players"][0] == "欧" * 40 and list(family(app)) == ["欧" * 40]


def test_a_stored_name_that_could_not_be_typed_does_not_stop_another_change(driver):
    app = driver(record("bobing", "start 1 1", players=["x" * 50, "สมชาย"]), **SMALL)
    app.click("everyone", "seat-0", "tab-bird", "picture-crane", "done", "seat-1", "done")
    assert app.table.record()["players"] == ["x" * 50, "สมชาย"] and app.table.seats[0].bird == "crane"


def test_the_editor_changes_nothing_until_it_is_left_and_keeps_phones_off_its_seat(app):
    start_with_leo(app)
    app.click("everyone", "seat-1", "name-Dad")
    seat = app.table.seats[1]
    assert (app.text("seat-1"), seat.guest.uses_bird_name, app.evening.tv.seat_being_edited) == ("Dad", True, seat)
    evening = app.evening
    app.click("main-menu")
    assert (seat.guest.name, evening.tv.seat_being_edited) == ("Dad", None)


def test_a_late_guest_joins_on_done_and_not_on_back(app):
    start_with_leo(app)
    app.click("everyone", "join", "name-Dad", "back")
    assert tags(app) == ["Leo", "Duck"] and list(family(app)) == ["Leo"]
    app.click("join", "tab-bird", "picture-crane", "done", "join")
    app.write("Leo")
    assert app.text("help") == "That name is taken, so this is Leo 2."
    app.click("done")
    assert tags(app) == ["Leo", "Duck", "Crane", "Leo 2"]
    assert app.table.record()["moves"][1:] == ["join Crane", "join Leo"]
    assert len({guest.id for guest in app.evening.guests}) == 4


def test_a_late_guest_who_finds_the_table_full_is_told_so(driver):
    app = driver(record("bobing", "start 1 1", players=[f"G{n}" for n in range(23)]), **SMALL)
    app.click("everyone", "join", "name-Dad")
    app.evening.add(Guest("Quick"))  # as a phone might
    app.click("done")
    assert app.text("body") == "The table is full."
    app.click("ok", "back")
    assert tags(app)[23:] == ["Quick"] and not app.can("join")


def test_a_late_guest_at_a_party_is_a_visitor_unless_they_are_of_the_family(driver):
    app = driver(party_of(14).record(), **SMALL)
    remember(app, "Leo")
    app.click("table-0", "add", "name-Leo", "done", "add")
    type_name(app, "Wei")
    leo, wei = (seat.guest for seat in app.evening.tables[0].seats[-2:])
    assert (leo.id, leo.is_visitor, wei.is_visitor, list(family(app))) == ("id-Leo", False, True, ["Leo"])


def test_the_seat_of_a_guest_who_has_moved_says_where_they_are(driver):
    party = party_of(14)
    table = begin(party, 0, MISS)
    party.move(table.seats[2].guest, party.tables[1])
    app = driver(party.record(), **SMALL)
    app.click("table-0", "everyone", "seat-2")
    assert app.text("moved") == "Moved to Table 2" and not app.find("part")
    app.click("seat-3", "part", "seat-3")
    assert app.text("part") == "Back at the table"


@pytest.mark.parametrize(("control", "cups"), [("person", 2), ("easy", 0)])
def test_a_newly_named_person_keeps_their_birds_cups_but_not_a_computers(driver, control, cups):
    seats = [{}, {"id": "bird", "picture": "duck", "bird_name": True, "control": control}]
    app = driver(record("pickomino", seats=seats, tally={"games": 2, "wins": {"bird": 2}}), **SMALL)
    app.click("menu", "players", "seat-1", "tab-player", "control-person", "tab-name", "name-Dad", "done")
    app.click("main-menu", "continue")
    assert (app.table.tally.games, app.table.tally.wins.get(family(app)["Dad"].id, 0)) == (2, cups)


def test_a_visitors_title_does_not_go_to_their_namesake_in_the_family(driver, home):
    leo, visitor = {"id": "id-Leo"}, {"id": "other", "guest": True}
    for day, seats in enumerate([[leo, visitor], [visitor, leo]], 1):
        game = bobing(FOUR_FOURS, MISS, players=["Leo", "Leo"], seats=seats, date=f"2020-10-0{day}")
        put(home / "games" / f"{day}.json", game)
    app = driver(**SMALL)
    remember(app, "Leo")
    app.click("people", "years-bobing")
    (year,) = app.scene.reading.book.years
    assert [champion.results.wins for champion in year.champions] == [1, 1]


def test_a_bird_that_is_taken_names_its_owner_and_is_swapped_only_before_the_game(driver):
    app = driver(size=(640, 360), step=0.25)
    app.click("pickomino", "count-2", "seat-0", "name-Grandma", "name-Dad", "tab-bird")
    assert (app.text("chooser"), app.text("owner-hen")) == ("Dad", "Grandma")
    app.click("picture-hen", "done", "start")
    assert [seat.bird for seat in app.table.seats] == ["duck", "hen"]
    app.click("menu", "players", "seat-0", "tab-bird")
    assert not app.can("picture-hen") and app.can("picture-owl")
