"""A party without its scenes: seating, moving, the final, and its file."""

import json
from functools import cache
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicegames.bobing import workbook
from dicegames.bobing.evening import BobingEvening
from dicegames.bobing.hall.final import final_rules
from dicegames.bobing.hall.plan import Plan
from dicegames.bobing.hall.seating import filled_evenly, from_list
from dicegames.bobing.hall.tables import APP_DICE, OWN_BOWL
from dicegames.bobing.prizes.account import Tick
from dicegames.bobing.setup import BobingSetup
from dicegames.cli import EVENING_TYPES
from dicegames.evening.guests import Guest, unnamed_guest
from dicegames.evening.seats import Seat
from dicegames.family.book import Book
from dicegames.family.people import Directory
from dicegames.family.reader import Reader
from dicegames.family.summary import summarise
from dicegames.lists.guests import ListedGuest
from dicegames.storage.files import read_json, to_json
from dicegames.storage.games import SavedGames
from dicegames.text.messages import InputError, render
from tests.bobing.hall.damage import damaged_party
from tests.parties import HIGH, LOW, begin, click_winners, party_of, party_record, plan_of, play
from tests.saves import calls
from tests.tables import load
from tests.test_formats import holds
from tools.benchmark.party import played_party

FINAL_PRIZES = [{"place": 1, "name": "Television", "count": 1, "value": 900}, {"place": 3, "name": "Tea", "count": 2}]


def names(seats):
    return [seat.guest.name for seat in seats]


def sizes(tables):
    return {name: len(seats) for name, seats in tables.items()}


def listed(**counts):
    """`t3=5` is five guests at table 3, and `t=5` five with no table."""
    return [ListedGuest(f"{table}-{n}", table[1:]) for table, count in counts.items() for n in range(count)]


def reopened(party):
    return load(json.loads(to_json(party.record())))


def tick_of_champion(party):
    return party.accounts()[0].winnings[0].tick


def toggle_champion(party):
    party.toggle_collected(party.accounts()[0], party.placings()[0].seat.guest)


def ready_for_final(**more):
    """Three tables, won by G1, G10 and G20."""
    party = party_of(30, final={"prizes": FINAL_PRIZES, "real_dice": True}, **more)
    begin(party, 0, LOW, "end")
    click_winners(party)
    return party


# Seating


@pytest.mark.parametrize(
    ("guests", "expected"),
    [
        (listed(t=13), {"1": 7, "2": 6}),
        (listed(t=46), {"1": 12, "2": 11, "3": 12, "4": 11}),
        (listed(t7=20), {"1": 10, "2": 10}),
        (listed(t2=14, t1=1), {"1": 1, "2": 14}),
        (listed(t1=30, t2=10), {"1": 10, "3": 10, "4": 10, "2": 10}),
        (listed(t1=10, t2=8, t=4), {"1": 11, "2": 11}),
        (listed(t1=12, t3=12, t=5), {"1": 12, "3": 12, "2": 5}),
        (listed(t1=3, t=10), {"1": 7, "2": 6}),
    ],
)
def test_a_list_is_seated_by_its_tables_where_it_can_be(guests, expected):
    assert sizes(from_list(guests, [])) == expected


@settings(max_examples=25)
@given(st.lists(st.tuples(st.integers(0, 30), st.integers(1, 40)), min_size=2, max_size=30))
def test_any_list_seats_everyone_once_within_the_limits(groups):
    guests = [ListedGuest("Amy", str(table or "")) for table, count in groups for _ in range(count)][:60]
    tables = from_list(guests, []).values()
    assert 1 <= len(tables) <= 24
    assert len({seat.guest.id for seats in tables for seat in seats}) == len(guests) == sum(map(len, tables))
    assert {seat.guest.name for seats in tables for seat in seats} == {"Amy"}
    assert all(len({seat.bird for seat in seats}) == len(seats) <= 24 for seats in tables)


def test_thirty_listed_tables_become_twenty_four():
    tables = from_list(listed(**{f"t{n}": 9 for n in range(1, 31)}), [])
    assert len(tables) == 24 and set(sizes(tables).values()) == {11, 12}


def test_one_of_the_family_keeps_their_id_and_bird_and_a_namesake_does_not():
    grandma = Guest("阿嬷", "her id", "crane")
    (first,), (second,) = from_list([ListedGuest("阿嬷", "1"), ListedGuest("阿嬷", "2")], [grandma]).values()
    assert (first.guest.id, first.bird, first.guest.is_visitor) == ("her id", "crane", False)
    assert (second.guest.name, second.guest.is_visitor) == ("阿嬷", True) and second.guest.id != "her id"


def test_going_back_to_a_number_of_tables_brings_its_seating_back():
    plan = plan_of(listed(t1=14, t2=3))
    plan.set_table_count(3)
    assert [len(table.seats) for table in plan.party.tables] == [6, 6, 5]
    plan.set_table_count(2)
    assert [len(table.seats) for table in plan.party.tables] == [14, 3]


def test_the_length_counts_tv_tables_one_after_another_and_the_others_beside_them():
    # 225 throws are 30 minutes. A 状元 takes 83 throws, and half a round of four finalists 2: 11 minutes.
    assert [plan_of(46, on_tv).minutes(225) for on_tv in range(5)] == [41, 41, 71, 101, 131]
    plan = plan_of(46, on_tv=4)
    plan.options.time_limit = 600
    assert plan.minutes(225) == 51
    plan.set_way("phones")
    assert plan.minutes(225) == 21
    plan.options.time_limit = 0
    assert plan.minutes(225) == 41


def test_a_new_party_plays_on_phones_and_a_further_table_plays_as_most_do():
    plan = Plan.from_setup(BobingSetup(BobingEvening), tables=2)
    assert plan.ways == {"phones": 2}
    plan.set_way("tv")
    plan.set_table_count(3)
    assert [table.mode for table in plan.party.tables] == [APP_DICE] * 3
    plan.party.tables[0].start()
    plan.set_way(OWN_BOWL)
    assert [table.mode for table in plan.party.tables] == [APP_DICE, OWN_BOWL, OWN_BOWL]


# Coming and going


def test_a_latecomer_sits_down_before_a_game_and_joins_one_that_has_begun():
    party = party_of(20, on_tv=2)
    begun = begin(party, 1, "call yixiu")
    for table in party.tables:
        party.add(Guest("G3"), table)
    assert not party.tables[0].steps and begun.record()["moves"][-1] == "join G3"
    late = [table.seats[-1] for table in reopened(party).tables]
    assert [(seat.guest.name, seat.label) for seat in late] == [("G3", "G3 2"), ("G3", "G3")]


def test_somebody_who_moves_in_mid_game_keeps_their_prizes_and_is_counted_once():
    party = party_of(20, on_tv=2)
    first, second = party.tables
    begin(party, 0, "call erju")
    begin(party, 1, "call none")
    mover = first.seats[1].guest
    party.move(mover, second)
    again = reopened(party)
    assert len(again.seats) == 20 and again.table_of(again.tables[0].seats[1].guest) is again.tables[1]
    assert first.position.prizes.won(1, "erju") == 1 and first.away == {1}
    party.move(mover, first)
    assert first.record()["moves"][-1] == "return 1" and party.table_of(mover) is first


def test_nobody_comes_to_a_full_table_or_leaves_a_finished_one():
    party = party_of(listed(t1=24, t2=3), on_tv=2)
    full, small = party.tables
    begin(party, 1, LOW, "end")
    assert "full" in str(party.why_not_add(full)) and "over" in str(party.why_not_remove(small.seats[0].guest, small))
    assert party.why_not_remove(full.seats[0].guest, full) is None


def test_a_clicked_winner_stays_the_winner_when_others_leave_and_when_they_do():
    party = party_of(20, on_tv=0)
    click_winners(party, seat=4)
    first, second = party.tables
    party.move(first.seats[0].guest, second)
    party.move(second.winner.guest, first)
    assert names(reopened(party).winners()) == ["G4", "G14"]


def test_a_clicked_winners_tick_follows_them_as_others_leave_and_when_they_do():
    def ticks(party):
        winnings = party.tables[0].account().winnings
        return {each.seat.guest.name: each.tick for each in winnings if each.tick is not Tick.NOTHING_WON}

    party = party_of(20, on_tv=0)
    click_winners(party, seat=4)
    first, second = party.tables
    winner = first.winner.guest
    party.toggle_collected(first.account(), winner)
    for guest, table in ((first.seats[0].guest, second), (winner, second), (winner, first), (winner, second)):
        party.move(guest, table)
        assert ticks(party) == ticks(reopened(party)) == {"G4": Tick.COLLECTED}
    for tick in (Tick.WAITING, Tick.COLLECTED):
        party.toggle_collected(first.account(), winner)
        assert ticks(reopened(party)) == {"G4": tick}


def test_a_table_can_finish_with_its_own_bowl_and_keeps_its_game():
    party = party_of(20)
    table = party.tables[0]
    begin(party, 0, "call erju", "end")
    assert table.finished and table.winner is None
    party.set_mode(table, OWN_BOWL)
    party.report_winner(table, table.seats[5])
    again = reopened(party).tables[0]
    assert again.winner.guest.name == "G5" and again.position.prizes.won(1, "erju") == 1


# The final


def test_the_final_ends_with_the_round_of_the_first_top_throw_and_gives_three_places():
    party = ready_for_final(rules={"ending": "at_once", "rounds": 1, "no_claim": "best_throw", "liuhei": "shares"})
    game = party.seat_final()
    assert names(game.seats) == ["G1", "G10", "G20"]
    play(game, "start 1 1", "call erju", "call sanhong", "call yixiu", "call none", LOW)
    assert not party.over
    play(game, HIGH)
    party = reopened(party)
    assert party.over and [(place, seat.guest.name) for place, seat, _ in party.placings()] == [
        (1, "G1"),
        (2, "G20"),
        (3, "G10"),
    ]
    assert str(party.outcome) == "G1 is Champion of Champions!"


def test_a_six_fours_that_wins_outright_at_the_tables_is_the_highest_throw_of_the_final():
    assert final_rules({"liuhong": "takes_all", "extras": True}) == {"top_order": "liuhong"}


def test_finalists_have_birds_of_their_own_and_the_unnamed_go_by_their_tables():
    seating = filled_evenly([Seat(unnamed_guest()) for _ in range(48)], 2)
    plan = Plan.from_setup(BobingSetup(BobingEvening))
    plan.seat(seating)
    plan.set_way(OWN_BOWL)
    party = load(plan.new_record("en", Random()))
    for table in party.tables:
        party.report_winner(table, next(seat for seat in table.seats if seat.bird == "owl"))
    game = party.seat_final()
    assert [render(name, "zh-Hans") for name in game.names] == ["1 号桌", "2 号桌"]
    assert len({seat.bird for seat in game.seats}) == 2
    assert [seat.guest.id for seat in game.seats] == [seat.guest.id for seat in party.winners()]


def test_an_undo_at_a_table_is_pointed_out_and_takes_nothing_from_a_final_that_has_begun():
    party = ready_for_final()
    play(party.seat_final(), "start 1 1", "call erju")
    table = party.tables[0]
    assert not party.finalists_changed
    party.undo(table, table.version)
    assert reopened(party).finalists_changed and len(party.final.table.steps) == 2
    play(table, "end")
    assert not party.finalists_changed


def test_a_new_name_in_the_final_is_the_guests_at_their_table_too():
    party = ready_for_final()
    game = party.seat_final()
    play(game, "start 1 1", "call erju")
    party.replace_guest(game.seats[1].guest, Guest("G5"))
    party = reopened(party)
    assert party.tables[1].winner.label == party.final.table.names[1] == "G5" and not party.finalists_changed


def test_an_only_winner_is_crowned_for_as_long_as_they_are_the_only_one():
    party = party_of(20)
    click_winners(party)
    party.crown_only_winner()
    assert str(reopened(party).outcome) == "G10 is Champion of Champions!"
    begin(party, 0, LOW, "end")
    assert not party.over


@pytest.mark.parametrize("winners", [[0], [1], [0, 1]])
def test_a_crown_holds_where_a_file_has_one_id_at_two_tables(winners):
    tables = [{"mode": OWN_BOWL, "guests": [{"name": "Wei", "id": "wei"}]} for _ in range(2)]
    for index in winners:
        tables[index]["winner"] = 0
    final = {"prizes": FINAL_PRIZES, "walkover": "wei", "collected": {"1": "wei"}}
    party = load({"format": 1, "game": "bobing-party", "tables": tables, "final": final})
    for each in (party, reopened(party)):
        assert each.placings()[0].seat.guest is each.tables[winners[0]].winner.guest
        assert tick_of_champion(each) is Tick.COLLECTED


def test_a_tick_holds_while_the_place_is_that_persons():
    party = ready_for_final()
    game = party.seat_final()
    play(game, "start 1 1", LOW, "call none", "call none")
    toggle_champion(party)
    assert tick_of_champion(reopened(party)) is Tick.COLLECTED
    party.undo(game, game.version)
    play(game, HIGH)
    assert tick_of_champion(party) is Tick.WAITING


# Its file


def test_every_move_and_change_goes_to_the_one_file(home, writer):
    games = SavedGames(home, writer)
    party = party_of(30, on_tv=2, file=games.create())
    first, second = begin(party, 0, "call yixiu"), begin(party, 1, "call erju")
    click_winners(party)
    play(first, LOW)
    play(second, "call none")
    writer.flush()
    (path,) = games.folder.iterdir()
    assert read_json(path) == party.record()
    assert [len(table["record"]["moves"]) for table in read_json(path)["tables"][:2]] == [3, 3]


def test_the_second_of_two_copies_moves_to_a_file_of_its_own(home, writer, other_writer):
    games, others = SavedGames(home, writer), SavedGames(home, other_writer)
    party = party_of(20, file=games.create())
    game = begin(party, 0)
    writer.flush()
    rival = load(*others.open(party.file.path))
    play(game, "call yixiu")
    writer.flush()
    play(rival.tables[0], "call erju")
    other_writer.flush()
    last_moves = {read_json(path)["tables"][0]["record"]["moves"][-1] for path, _ in games.newest()}
    assert last_moves == {"call yixiu", "call erju"}


def test_unknown_keys_survive_a_move_to_another_table_and_the_start_of_its_game():
    record = party_record(20, later=1, final={"later": 2, "prizes": [FINAL_PRIZES[0] | {"later": 3}]})
    record["tables"][0]["later"], record["tables"][1]["guests"][0]["later"] = 4, 5
    party = load(record)
    party.move(party.tables[1].seats[0].guest, party.tables[0])
    begin(party, 0, LOW)
    saved = party.record()
    table = saved["tables"][0]
    parts = saved, saved["final"], saved["final"]["prizes"][0], table, table["record"]["seats"][-1]
    assert [part["later"] for part in parts] == [1, 2, 3, 4, 5]


def test_the_sample_that_the_app_wrote_opens_whole():
    (path,) = (Path(__file__).parents[2] / "samples" / "format-1-party" / "games").iterdir()
    party = load(read_json(path))
    assert len(party.seats) == 46 and [table.has_own_bowl for table in party.tables] == [False, True, True, True]
    assert names(party.winners()) == ["林建国", "林雅婷", "王建国", "吴家豪"]
    assert names(placing.seat for placing in party.placings()[:3]) == ["王建国", "吴家豪", "林雅婷"]
    assert [line.name for line in party.final.prizes_of(1)] == ["电视机"]
    assert tick_of_champion(party) is Tick.COLLECTED
    assert holds(party.record(), read_json(path))


_GAME = {"format": 1, "game": "bobing", "players": ["A", "B"]}


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"format": 2}, "a later version saved it, in format 2"),
        ({"tables": {}}, "“tables” must be a list of 1 to 24"),
        ({"tables": [{"guests": []}] * 25}, "“tables” must be a list of 1 to 24"),
        ({"tables": [3]}, "Table 1: it must be a JSON object"),
        ({"tables": [{"guests": []}, {"guests": ["Amy"]}]}, "Table 2: “guests” must be a list of objects"),
        ({"tables": [{"guests": [{"name": "A"}] * 25}]}, "Table 1: the table is full"),
        ({"tables": [{"record": _GAME | {"moves": ["spill"]}}]}, "Table 1: move 1"),
        ({"tables": [{"record": _GAME | {"game": "pickomino"}}]}, "Table 1: its record is not of Bobing"),
        ({"rules": {"extras": 7}}, "extras"),
        ({"final": []}, "The final: it must be a JSON object"),
        ({"final": {"prizes": [{"place": 0, "count": 1}]}}, "The final: prize line 1: the place"),
        ({"final": {"prizes": [{"place": 1}]}}, "The final: prize line 1: the count"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(change, why):
    with pytest.raises(InputError) as refusal:
        load(party_record(13) | change)
    assert why in str(refusal.value)


@pytest.mark.parametrize("junk", [None, True, -1, 99, 1.5, "", " ", [], [[]], {"1": []}])
def test_an_unusable_value_that_decides_nothing_gets_its_default(junk):
    record = party_record(13, title=junk, table=junk, id=junk, date=junk)
    record["tables"][0] |= dict.fromkeys(("name", "mode", "winner"), junk)
    record["final"] |= dict.fromkeys(("real_dice", "walkover", "collected"), junk)
    party = load(record)
    table = party.tables[0]
    assert (str(party.title), str(table.label), table.mode, party.over) == ("Bobing party", "Table 1", APP_DICE, False)
    assert len(load(table.record()).seats) == 7


@cache
def party_in_its_final():
    party = party_of([f"G{n}" for n in range(6)], final={"real_dice": True, "prizes": FINAL_PRIZES})
    begin(party, 0, LOW, "end")
    click_winners(party)
    play(party.seat_final(), "start 1 1", HIGH, "call none")
    toggle_champion(party)
    return to_json(party.record())


@settings(max_examples=300)
@given(st.data())
def test_any_json_anywhere_in_a_party_is_refused_or_plays_saves_and_exports(data):
    damaged = damaged_party(party_in_its_final(), data)
    try:
        party = load(damaged)
    except InputError as refusal:
        assert str(refusal).isprintable()
        return
    for table in party.tables:
        if table.can_be_played:
            assert len(load(table.record()).seats) == len(table.seats)
    tables = workbook.sheets(party)[1]
    assert dict(zip(map(str, tables.header[::-1]), tables.sums[::-1], strict=False))["Guests"] == len(party.guests)
    if len(party.winners()) > 1:
        party.seat_final()
    again = reopened(party)
    assert names(again.seats) == names(party.seats) and names(again.winners()) == names(party.winners())


def test_each_table_and_the_final_count_in_the_book_and_a_copy_counts_once(home, writer):
    games, party = SavedGames(home, writer), ready_for_final(date="2026-09-25")
    play(party.seat_final(), "start 1 1", HIGH, "call none", "call none")
    files = games.create(), games.create()
    for file in files:
        file.save(party.record())
    writer.flush()
    directory = Directory({"her id": {"name": "G10", "picture": "owl"}})
    reader = Reader(games, EVENING_TYPES)
    reader.scan()
    reader.read_batch()
    book = reader.book(directory, {party.id: {"ours": True}})
    assert [(page.person.name, page.games, page.wins) for page in book.people] == [("G10", 2, 2)]
    champions = [(each.person.name, each.results.best_date.year) for each in book.years[0].champions]
    assert champions == [("G10", 2026), ("G1", 2026), ("G20", 2026)]


def test_the_book_lists_an_unnamed_champion_of_the_final_by_their_table():
    party = ready_for_final(date="2026-09-25")
    party.replace_guest(party.tables[1].winner.guest, unnamed_guest("owl"))
    play(party.seat_final(), "start 1 1", HIGH, "end")
    book = Book(
        {"party": summarise(party.record(), EVENING_TYPES)}, Directory({}), {"bobing"}, {"party": {"ours": True}}
    )
    assert not book.people and book.years[0].champions[0].person.label == "Table 2"


class _FileThatOnlyEncodes:
    def save(self, record):
        to_json(record)


def work_with(guests):
    """Of opening a party in mid-evening, and of a move with the encoding of its file."""
    data, opened = to_json(played_party(guests, throws=40)), []
    opening = calls(lambda: opened.append(load(json.loads(data), _FileThatOnlyEncodes())))
    game = opened[0].tables[0]
    play(game, "throw")
    return opening, calls(lambda: play(game, "throw"))


def test_288_guests_take_at_most_ten_times_the_work_of_29():
    work_with(13)  # so that imports and caches are counted in neither
    for few, many in zip(work_with(29), work_with(288), strict=True):
        assert few < many <= 10 * few


# A winner who goes home, and a move that fails


@pytest.mark.parametrize("index", [1, 2])
def test_a_winner_who_went_home_can_be_renamed_and_comes_back_as_themself(index):
    party = ready_for_final()
    party.remove(party.tables[1].winner.guest)
    party = reopened(party)
    winner = party.tables[1].winner.guest
    party.rename(winner, "Wei Tan")
    assert reopened(party).tables[1].winner.label == "Wei Tan"
    assert party.add(Guest("wei tan"), party.tables[index]).guest is winner
    party = reopened(party)
    assert len(party.guests) == 30 and party.table_of(party.tables[1].winner.guest) is party.tables[index]


@pytest.mark.parametrize("moves", [(), ("start 1 1",), ("start 1 1", "call erju")])
@pytest.mark.parametrize("fails_late", [False, True])
def test_a_move_that_fails_half_way_leaves_both_tables_as_they_were(monkeypatch, moves, fails_late):
    party = party_of(14, on_tv=2)
    for table in party.tables:
        play(table, *moves)
    before, sit_down = party.record(), party._sit_down

    def fail(*args):
        if fails_late:
            sit_down(*args)
        raise RuntimeError

    monkeypatch.setattr(party, "_sit_down", fail)
    with pytest.raises(RuntimeError):
        party.move(party.tables[0].seats[2].guest, party.tables[1])
    assert party.record() == before
