"""A plan without its pages: its file, its tables' prizes, its date, and copies of it."""

import json
from datetime import date, datetime
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicegames.bobing.evening import BobingEvening
from dicegames.bobing.hall.plan import Plan
from dicegames.bobing.prizes.final_prizes import read_place_prizes
from dicegames.bobing.prizes.form import PrizeForm
from dicegames.bobing.setup import BobingSetup
from dicegames.lists.guests import ListedGuest
from dicegames.rules import replay
from dicegames.rules.bobing.prizes import FULL_SET, HALF_SET, TOP, Line
from dicegames.storage.files import to_json
from dicegames.storage.games import SavedGames
from tests.parties import LOW, begin, click_winners, party_of, plan_of, play
from tests.saves import record
from tests.tables import load

TEA, CARS = (Line(TOP, 1, "Tea", 20),), (Line(TOP, 2, "Car"),)
FINAL = [{"place": 1, "name": "Television", "count": 1, "value": 900}]


def reopened(evening):
    return load(json.loads(to_json(evening.record())))


def prizes(evening):
    return [table.position.prizes.lines for table in evening.tables]


def set_prizes(plan, lines):
    plan.prize_form = PrizeForm(lines)
    plan.apply()


def test_a_plan_is_kept_for_just_as_long_as_it_holds_something_of_the_hosts(home, writer):
    games = SavedGames(home, writer)
    plan = Plan.from_setup(BobingSetup(BobingEvening), games.create())
    kept = []
    for change in (
        plan.apply,
        lambda: set_prizes(plan, TEA),
        lambda: set_prizes(plan, FULL_SET),
        lambda: plan.set_table_count(2),
        lambda: plan.set_table_count(1),
        lambda: plan.evening.set_title("Acme"),
        lambda: plan.set_table_count(3),
    ):
        change()
        writer.flush()
        kept.append(len(list(home.glob("games/*.json"))))
    assert kept == [0, 1, 0, 1, 0, 1, 1]
    assert load(*games.open(games.newest()[0][0])).own_title == "Acme"


def test_one_table_becomes_several_and_one_again_with_nothing_lost():
    plan = Plan.from_setup(BobingSetup(BobingEvening))
    plan.evening.set_title("Acme")
    plan.rules, plan.options.real_dice, plan.final_prizes = {"chase": True}, True, read_place_prizes(FINAL)
    set_prizes(plan, TEA)
    before = plan.evening.record()
    plan.set_table_count(2)
    party = reopened(plan.evening)
    assert (party.is_planned, party.own_title, prizes(party)) == (True, "Acme", [TEA, TEA])
    assert party.final.to_json()["prizes"] == FINAL and party.final.real_dice
    assert [table.mode for table in party.tables] == ["scorer", "scorer"]
    plan = Plan(party)
    plan.set_table_count(1)
    assert plan.evening.record() == before
    started = plan.new_record("en", Random())
    assert replay(started).rules.chase and not started.keys() & {"planned", "final_prizes", "prize_rows"}


def test_new_prizes_and_rules_reach_the_tables_that_have_not_begun_and_have_none_of_their_own():
    party = party_of(60, on_tv=2)
    begin(party, 0, LOW)
    begin(party, 1)  # only the two dice that pick the first player
    party.report_winner(party.tables[2], party.tables[2].seats[0])
    party.set_table_prizes(party.tables[3], CARS)
    plan = Plan(party)
    plan.rules, plan.options.time_limit = {"extras": True}, 600
    set_prizes(plan, TEA)
    for evening in (party, reopened(party)):
        assert prizes(evening) == [FULL_SET, TEA, FULL_SET, CARS, TEA]
        assert [table.position.rules.extras for table in evening.tables] == [False, True, False, True, True]
        assert [table.options.time_limit for table in evening.tables] == [0, 600, 0, 600, 600]
    assert not party.record()["tables"][4].keys() & {"rules", "prizes", "table"}


@pytest.mark.parametrize("slip", [1, 2])
def test_a_table_that_is_taken_away_by_a_slip_comes_back_with_its_own_prizes(slip):
    plan = plan_of(20)
    plan.set_table_count(3)
    plan.party.set_table_prizes(plan.party.tables[2], CARS)
    plan.set_table_count(slip)
    set_prizes(plan, TEA)
    plan.set_table_count(3)
    assert prizes(reopened(plan.evening)) == [TEA, TEA, CARS]


def test_a_grid_that_has_been_emptied_again_leaves_the_prizes_and_the_date_open():
    party = party_of(20)
    table = party.tables[1]
    for count in (1, 0):
        table.enter_count(table.seats[0], "yixiu", count)
        party.save()
    set_prizes(Plan(party), TEA)
    assert prizes(party) == [TEA, TEA] and party.began_at is None


def test_tables_that_a_file_gives_one_name_are_all_kept():
    stored = party_of(30).record()
    party = load(stored | {"tables": [table | {"name": "Sales"} for table in stored["tables"]]})
    begin(party, 0, LOW)
    Plan(party).set_table_count(4)
    copy = Plan.copy_of(party).party
    assert [table.listed_name for table in copy.tables] == ["Sales", "Sales (2)", "Sales (3)", "1"]
    assert len(copy.guests) == 30 and party.tables[0].has_throws


def test_a_table_can_be_added_after_play_has_begun_and_nobody_is_moved():
    party = party_of(20)
    begin(party, 0, LOW)
    plan, seating = Plan(party), party.seating()
    assert plan.table_counts == [2, 3]
    plan.set_table_count(3)
    set_prizes(plan, TEA)
    assert [len(table.seats) for table in reopened(party).tables] == [10, 10, 0] and prizes(party)[2] == TEA
    plan.set_table_count(2)
    assert party.seating() == seating and party.tables[0].has_throws


@settings(max_examples=30)
@given(st.lists(st.tuples(st.sampled_from("tpolhr"), st.integers(1, 30)), max_size=8))
def test_after_any_changes_the_file_opens_as_the_plan_stands(changes):
    plan = Plan.from_setup(BobingSetup(BobingEvening))
    for kind, n in changes:
        if kind == "t":
            plan.set_table_count(plan.table_counts[n % len(plan.table_counts)])
        elif kind == "p":
            set_prizes(plan, (TEA, FULL_SET, HALF_SET, ())[n % 4])
        elif kind == "l":
            plan.seat_list([ListedGuest(f"G{i}", str(i % (n % 3 + 1))) for i in range(n)], [])
        elif kind == "r":
            plan = Plan(reopened(plan.evening))
        elif plan.party and kind == "o":
            plan.party.set_table_prizes(plan.party.tables[0], CARS)
        elif plan.party:
            plan.set_head_count(plan.head_counts[n])
    again = reopened(plan.evening)
    assert again.is_planned and again.record() == plan.evening.record() and prizes(again) == prizes(plan.evening)
    assert set(prizes(again)) <= {plan.prize_form.prizes, CARS} and again.has_hall == (len(again.tables) > 1)


def test_a_copy_has_the_guests_prizes_and_rules_and_nothing_that_happened():
    earlier = party_of(30, title="Acme", date="2026-09-25", rules={"chase": True}, final={"prizes": FINAL})
    earlier.set_table_prizes(earlier.tables[2], CARS)
    begin(earlier, 0, LOW, "end")
    click_winners(earlier)
    earlier.toggle_collected(earlier.accounts()[-1], earlier.tables[2].winner.guest)
    earlier.set_final_dice(False)
    earlier.seat_final()
    copy = reopened(Plan.copy_of(earlier).evening)
    assert (copy.is_planned, copy.has_begun, copy.began_at, copy.own_title) == (True, False, None, "Acme")
    assert [guest.name for guest in copy.guests] == [f"G{n}" for n in range(30)] and copy.id != earlier.id
    assert prizes(copy) == prizes(earlier) and copy.tables[1].position.rules.chase
    assert [table.mode for table in copy.tables] == [table.mode for table in earlier.tables]
    assert copy.final.to_json() == {"prizes": FINAL, "real_dice": False, "walkover": "", "collected": {}}
    assert all(entry.keys() <= {"name", "mode", "guests", "prizes"} for entry in copy.record()["tables"])


@pytest.mark.parametrize("moves", [[], ["start 1 1", LOW, "join Amy", "end"]])
def test_a_copy_of_a_game_for_what_was_left_has_the_whole_list(moves):
    lists = {"prizes": [TEA[0].to_json()], "full_prizes": [line.to_json() for line in HALF_SET]}
    options = {"elapsed": 90, "collected": {"0": {TOP: 1}}}
    earlier = load(record("bobing", *moves, id="old", tally={"games": 2}, table=options, **lists))
    copy = Plan.copy_of(earlier).evening
    assert prizes(copy) == [HALF_SET] and copy.id != "old" and len(copy.guests) == len(earlier.guests)
    stored = copy.record()
    assert (stored["moves"], stored["table"]["elapsed"], stored["table"]["collected"]) == ([], 0, {})
    assert "tally" not in stored


def test_an_evening_is_dated_by_its_first_throw_or_reported_winner():
    party = load(plan_of(30).new_record("en", Random()))
    table = party.tables[1]
    party.report_winner(table, table.seats[0])
    assert party.began_at.date() == date.today()
    party.report_winner(table, None)
    party.set_mode(party.tables[0], "real_dice")
    begin(party, 0)
    assert "date" not in party.record() and "date" not in party.tables[0].record()
    play(party.tables[0], LOW)
    assert reopened(party).began_at.date() == date.today() and "date" in party.tables[0].record()


def test_a_stored_date_never_changes():
    party = party_of(30, date="2026-09-26T10:00:00")
    begin(party, 0, LOW)
    party.undo(party.tables[0], party.tables[0].version)
    assert reopened(party).began_at == datetime(2026, 9, 26, 10)
