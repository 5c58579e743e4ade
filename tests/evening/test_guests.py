"""A guest exists once, and each change to them is whole: at one table, at several, and in the family."""

import json
from collections import Counter
from random import Random

import pytest

from dicegames.bobing.evening import BobingEvening
from dicegames.bobing.hall.tables import OWN_BOWL
from dicegames.bobing.prizes.account import Tick
from dicegames.bobing.setup import BobingSetup
from dicegames.cli import EVENING_TYPES
from dicegames.evening.guests import Guest
from dicegames.family.book import Book
from dicegames.family.people import People
from dicegames.family.summary import summarise
from dicegames.lists.guests import ListedGuest
from dicegames.lists.guests.seats import seats_for
from dicegames.rules.bobing.prizes import FULL_SET, Line
from dicegames.storage.files import to_json
from dicegames.storage.store import Store
from dicegames.text.messages import InputError
from tests.parties import HIGH, LOW, begin, click_winners, party_of, play
from tests.saves import record
from tests.tables import REAL, load


class Saves:
    """This stands in for a file, and keeps every record that is saved in it."""

    def __init__(self):
        self.records = []

    def save(self, saved):
        self.records.append(json.loads(to_json(saved)))


def reopened(evening):
    return load(json.loads(to_json(evening.record())))


def whereabouts(evening):
    """Return the numbers of the tables at which each guest would throw, by id."""
    return {
        guest.id: [number for number, table in enumerate(evening.tables) if table.is_present(guest)]
        for guest in evening.guests
    }


def undo(evening, table):
    evening.undo(table, table.version)


@pytest.fixture
def people(home, writer):
    return People(Store(home, "people", writer))


def started(people, *names, listed=False):
    """Return an evening of real dice for guests who were typed in, or imported, as the app would start it."""
    setup = BobingSetup(BobingEvening)
    setup.options.real_dice = True
    if listed:
        setup.replace_seats(seats_for([ListedGuest(name) for name in names], people.all()))
    else:
        setup.set_count(len(names))
        for seat, name in zip(setup.seats, names, strict=True):
            people.name_guest(seat.guest, name, setup.evening)
    evening = load(setup.new_record("en", None) | {"date": "2026-09-25"})
    people.remember(evening)
    people.update(evening)
    evening.on_guest_change = lambda before, guest: people.follow_change(before, guest, evening)
    return evening


def book_after_first_guest_wins(people, evening):
    play(evening.tables[0], "start 1 2", HIGH, "end")
    assert evening.tables[0].winner is evening.seats[0]
    return Book({"game": summarise(evening.record(), EVENING_TYPES)}, people.directory(), {"bobing"})


# Names


def test_long_names_are_stored_whole_and_told_apart_on_the_screen(people):
    evening = reopened(started(people, "Christopher Tan", "Christopher Lee", listed=True))
    assert evening.record()["players"] == ["Christopher Tan", "Christopher Lee"]
    assert evening.tables[0].names == ["Christopher T.", "Christopher L."]


def test_a_name_that_begins_like_one_of_the_familys_is_somebody_else(people):
    started(people, "Christopher Tan", "Mum")
    book = book_after_first_guest_wins(people, started(people, "Christopher Lee", "Mum", listed=True))
    assert (book.history("Christopher Tan").games, book.history("Mum").games) == (0, 1)
    assert [champion.person.name for champion in book.years[0].champions] == ["Christopher Lee"]


@pytest.mark.parametrize("listed", [True, False])
def test_a_former_name_is_somebody_elses(people, listed):
    started(people, "Leo", "Mum")
    people.rename(people.directory().named("Leo"), "Leo Tan")
    book = book_after_first_guest_wins(people, started(people, "Leo", "Mum", listed=listed))
    assert book.history("Leo Tan").games == 0
    assert [champion.person.name for champion in book.years[0].champions] == ["Leo"]


def test_the_win_of_a_namesake_at_the_same_evening_is_not_the_familys(people):
    started(people, "Wei", "Mum")
    evening = started(people, "Wei", "Wei", listed=True)
    evening.reseat(evening.tables[0], evening.seats[::-1])
    assert evening.tables[0].names == ["Wei 2", "Wei"] and evening.record()["players"] == ["Wei", "Wei"]
    page = book_after_first_guest_wins(people, evening).history("Wei")
    assert (page.games, page.wins) == (1, 0)


def test_a_name_that_is_corrected_in_a_first_game_is_corrected_in_the_family(people):
    evening = started(people, "Loe", "Mum")
    guest, first_id = evening.guests[0], evening.guests[0].id
    assert not people.may_be_somebody_else(guest, "Leo", evening)
    people.name_guest(guest, "Leo", evening)
    assert guest.id == first_id and sorted(person.name for person in people.all()) == ["Leo", "Mum"]


@pytest.mark.parametrize(("is_somebody_else", "family"), [(False, ["Joe", "Mum"]), (True, ["Joe", "Leo", "Mum"])])
def test_the_host_says_whether_a_new_name_is_that_of_somebody_who_has_played_before(people, is_somebody_else, family):
    started(people, "Leo", "Mum")
    evening = started(people, "Leo", "Mum")
    assert people.may_be_somebody_else(evening.guests[0], "Joe", evening)
    people.name_guest(evening.guests[0], "Joe", evening, is_somebody_else)
    assert sorted(person.name for person in people.all()) == family


def test_somebody_whose_bird_is_taken_borrows_another_for_that_table_alone(people):
    started(people, "Mum", "Dad")
    evening = started(people, "Leo", "Amy")
    mum = evening.add(people.guest_named("Mum", evening))
    assert (mum.bird, people.directory().named("Mum").bird) == ("parrot", "hen")
    people.remember(reopened(evening))
    assert reopened(evening).guests[2].bird == started(people, "Bo", "Mum", listed=True).seats[1].bird == "hen"


# Several tables


def two_begun_tables(file=None):
    party = party_of(14, on_tv=2, file=file)
    return party, begin(party, 0, "call erju"), begin(party, 1, "call yixiu")


def test_a_moved_guest_who_is_renamed_is_still_one_guest():
    party, first, second = two_begun_tables()
    mover = first.seats[1].guest
    party.move(mover, second)
    party.rename(mover, "Amy")
    again = reopened(party)
    assert len(again.guests) == len(again.seats) == 14
    assert [again.tables[0].name(1), again.tables[1].name(7)] == ["Amy", "Amy"]


def test_a_late_namesake_of_somebody_at_another_table_has_an_id_of_their_own(people):
    party, first, second = two_begun_tables()
    for table in (first, second):
        party.add(people.guest_named("Wei", party), table)
        people.remember(party)
    weis = [guest for guest in reopened(party).guests if guest.name == "Wei"]
    assert len({guest.id for guest in weis}) == 2 and [person.id for person in people.all()] == [weis[0].id]
    with pytest.raises(InputError, match="Wei is here already"):
        party.add(people.all()[0], second)


@pytest.mark.parametrize("reopen", [False, True])
@pytest.mark.parametrize("undone_at", [0, 1])
def test_a_move_is_saved_whole_and_undone_whole_from_either_table(undone_at, reopen):
    saves = Saves()
    party, first, second = two_begun_tables(saves)
    before, saves_before = party.record(), len(saves.records)
    party.move(first.seats[2].guest, second)
    assert len(saves.records) == saves_before + 1
    party = load(saves.records[-1]) if reopen else party
    undo(party, party.tables[undone_at])
    assert party.record() == before


@pytest.mark.parametrize(("undone_at", "played_at", "last_move"), [(0, 1, "leave 7"), (1, 0, "return 2")])
def test_a_move_is_undone_whole_after_the_other_table_has_played_on(undone_at, played_at, last_move):
    party, first, second = two_begun_tables()
    before = whereabouts(party)
    party.move(first.seats[2].guest, second)
    play(party.tables[played_at], "call erju")
    undo(party, party.tables[undone_at])
    assert whereabouts(party) == whereabouts(reopened(party)) == before
    assert party.tables[played_at].record()["moves"][-2:] == ["call erju", last_move]


@pytest.mark.parametrize(("old", "new"), [(0, 1), (1, 0)])
def test_a_guest_who_moves_and_then_goes_home_was_last_at_the_new_table(old, new):
    party = two_begun_tables()[0]
    mover = party.tables[old].seats[2].guest
    party.move(mover, party.tables[new])
    for table in party.tables:
        assert str(party.describe_undo(table, table.undoable())).endswith(f"{mover.name} goes back to Table {old + 1}.")
    party.remove(mover)
    assert mover.name in [seat.guest.name for seat in list(reopened(party).seating().values())[new]]
    assert party.table_of(mover) is party.moved_to(mover, party.tables[old]) is party.tables[new]


def test_a_guest_who_is_added_by_mistake_before_any_throw_leaves_no_trace():
    evening = load(record("bobing", "start 3 4"))
    evening.remove(evening.add(Guest("Late")).guest)
    assert (evening.record()["players"], evening.record()["moves"]) == (["阿嬷", "Leo"], [])


def test_a_late_guest_goes_to_the_table_at_which_the_fewest_are_present():
    party, _, second = two_begun_tables()
    party.step_away(second.seats[0].guest, second)
    assert party.table_of(party.add(Guest("Late")).guest) is second


def test_undo_takes_a_guest_back_to_their_place_at_a_table_that_has_not_begun():
    party = party_of(14, on_tv=2)
    before = [seat.guest.name for seat in party.seats]
    party.move(party.tables[1].seats[3].guest, begin(party, 0, "call erju"))
    party = reopened(party)
    undo(party, party.tables[0])
    assert [seat.guest.name for seat in party.seats] == before


def test_a_move_cannot_be_undone_once_the_other_table_has_finished():
    party, first, second = two_begun_tables()
    party.move(first.seats[2].guest, second)
    play(second, "end")
    before = party.record()
    with pytest.raises(InputError, match="Table 2: This table's game is over"):
        undo(party, first)
    assert party.record() == before


@pytest.mark.parametrize("moves", [False, True])
def test_the_winner_at_a_table_with_its_own_bowl_stays_so_after_going_home_or_moving(moves):
    party = party_of(14, on_tv=0)
    first, second = party.tables
    party.report_winner(first, first.seats[3])
    party.crown_only_winner()
    if moves:
        party.move(first.winner.guest, second)
    else:
        party.remove(first.winner.guest)
    again = reopened(party)
    assert len(again.tables[0].seats) == 6 and len(again.guests) == 14
    assert again.tables[0].winner.guest is again.placings()[0].seat.guest and again.tables[0].winner.label == "G3"
    assert [winnings.prizes.total() for _, winnings in again.winnings(again.tables[0].winner.guest)][:2] == [0, 1]


@pytest.mark.parametrize("moves", [[], ["start 1 1"]])
def test_a_prize_that_is_renamed_before_the_first_throw_keeps_its_name_as_guests_come_and_go(moves):
    party = party_of(4)
    table = party.tables[0]
    play(table, *moves)
    party.correct(table, {"prizes": [{"tier": "zhuangyuan", "name": "Kettle", "count": 1}]})
    party.remove(table.seats[0].guest)
    party = reopened(party)
    party.add(Guest("Amy"), party.tables[0])
    assert [table.position.prizes.lines[0].name for table in reopened(party).tables] == ["Kettle", None]


# Prizes


def test_every_prize_of_a_table_that_ended_with_no_winner_or_was_never_opened_is_accounted_for():
    party = party_of(30, on_tv=2)
    table = begin(party, 0, "call erju", "end")
    party.set_mode(table, OWN_BOWL)
    click_winners(party, seat=5)
    totals = [(each.won.total(), each.left.total(), each.unrecorded.total()) for each in reopened(party).accounts()]
    assert totals == [(2, 61, 0), (0, 63, 0), (1, 0, 62)]
    assert party.accounts()[0].of(table.seats[5].guest).prizes == Counter([FULL_SET[0]])


def test_a_tick_goes_when_undo_leaves_the_guest_with_another_prize_of_that_tier():
    prizes = [{"tier": "yixiu", "name": name, "count": 1} for name in ("Soap", "Tea", "Pen")]
    evening = load(record("bobing", "start 1 2", "call yixiu", prizes=prizes, table=REAL))
    table, guest = evening.tables[0], evening.guests[0]
    evening.toggle_collected(evening.accounts()[0], guest)
    evening.correct(table, {"prizes": [prizes[0] | {"name": "Fine soap"}, *prizes[1:]]})
    assert reopened(evening).accounts()[0].winnings[0].tick is Tick.COLLECTED
    undo(evening, table)
    play(table, "call none", "call yixiu", "call yixiu")
    again = reopened(evening)
    assert again.accounts()[0].of(again.guests[0])[1:] == (Counter([Line("yixiu", 1, "Tea")]), Tick.CHANGED)


def test_a_late_guest_does_not_get_the_tick_of_one_whose_joining_was_undone():
    evening = load(record("bobing", "start 1 2", "call none", "join Amy", "call none", "call yixiu", table=REAL))
    evening.toggle_collected(evening.accounts()[0], evening.guests[2])
    for _ in range(3):
        undo(evening, evening.tables[0])
    bo = evening.add(Guest("Bo")).guest
    play(evening.tables[0], "call none", "call yixiu")
    assert evening.accounts()[0].of(bo).tick is Tick.WAITING


# The TV


def test_only_what_the_tv_has_shown_is_revealed_and_the_table_waits_for_it():
    evening = load(record("bobing", "start 1 2", seats=[{"control": "auto"}] * 2))
    table = evening.tables[0]
    evening.put_on_tv(table)
    evening.tick(5)
    assert len(table.steps) == 1 and table.options.elapsed == 0  # its scene has yet to report
    evening.tv.report(table.version, holds_moves=False, awaits_person=False, speed=1)
    for _ in range(3):
        evening.tick(5)
    assert (len(table.steps), len(evening.revealed(table).steps), table.options.elapsed) == (2, 1, 15)
    evening.tv.report(table.version, holds_moves=False, awaits_person=False, speed=1)
    evening.tv.cover()
    evening.tick(5)
    assert (len(table.steps), len(evening.revealed(table).steps), table.options.elapsed) == (2, 2, 15)


def test_what_is_revealed_never_has_a_guest_whose_joining_was_undone():
    evening = load(record("bobing", "start 1 2", LOW, "join Amy", table=REAL))
    table = evening.tables[0]
    evening.put_on_tv(table)
    undo(evening, table)
    evening.add(Guest("Bo"))
    assert evening.revealed(table).names == ["阿嬷", "Leo"] and len(evening.revealed(table).position.players) == 2


@pytest.mark.parametrize("seed", range(20))
def test_a_guest_who_is_withdrawn_before_their_turn_leaves_the_game_as_if_they_had_never_come(seed):
    rng = Random(seed)
    prizes = [{"tier": "zhuangyuan", "count": 1}, {"tier": "yixiu", "count": 2}]
    record = {"format": 1, "game": "bobing", "players": list("ABCDE"), "prizes": prizes, "table": {"real_dice": True}}
    evening, late = load(record | {"moves": ["start 1 1"]}), Guest("Lep")
    (table,) = evening.tables
    moves = rng.choices(["call none", "call yixiu", "spill", "throw 4 4 4 4 1 2"], k=20)
    for _ in range(rng.randrange(5)):
        play(table, moves.pop())
    evening.add(late)
    while table.position.seat != 5 and not table.over and rng.random() < 0.8:
        play(table, moves.pop())
    if not table.over:
        turns = [(step.before.seat, step.move) for step in table.steps if step.move.word != "join"]
        evening.withdraw(late)
        assert [(step.before.seat, step.move) for step in table.steps] == turns and late not in evening.guests
    assert load(evening.record()).record() == evening.record()
