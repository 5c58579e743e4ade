"""A party's tables all run at once, and each is told only as far as its dice have come to rest."""

from concurrent.futures import Future

import pytest

from dicegames.bobing.hall.standing import standing_of
from tests.tables import MISS, ONE_FOUR, load, play
from tools.loaded_dice import LoadedDice


def party_with(*modes, control="person", file=None, **more):
    tables = [
        {"mode": mode, "guests": [{"name": f"{name}{number}", "control": control} for name in ("Ann", "Bo", "Cy")]}
        for number, mode in enumerate(modes)
    ]
    party = load({"format": 1, "game": "bobing-party", "tables": tables, **more}, file)
    party.put_on_tv(None)
    return party


def run(party, seconds):
    for _ in range(round(seconds * 10)):
        party.tick(0.1)


def started(*modes, **more):
    party = party_with(*modes, **more)
    party.start_tables()
    run(party, 2)
    return party


class SlowFile:
    def __init__(self):
        self.saves, self.record = [], None

    def save(self, record):
        self.record = record
        self.saves.append(Future())
        return self.saves[-1]

    def finish(self):
        while self.saves:
            self.saves.pop().set_result(None)


def test_one_start_begins_every_table_that_needs_no_tv_and_a_reopened_party_remembers_it():
    party = party_with("phones", "scorer", "app_dice", "real_dice", "own_bowl")
    run(party, 3)
    assert not any(table.has_moves or party.is_running(table) for table in party.tables)
    assert party.tables_to_start == party.tables[:2]
    party.start_tables()
    run(party, 2)
    for each in (party, load(party.record())):
        assert [table.mode for table in each.tables] == ["phones", "scorer", "app_dice", "real_dice", "own_bowl"]
        assert [each.is_running(table) for table in each.tables] == [True, True, False, False, False]
        assert [table.has_moves for table in each.tables] == [True, False, False, False, False]
        assert not each.tables_to_start


@pytest.mark.parametrize("shown", [None, 0])
def test_automatic_seats_play_on_whatever_the_tv_shows_and_stop_on_the_pause(shown):
    party = started("phones", "phones", "app_dice", control="auto")
    play(party.tables[2], "start 1 2")
    party.put_on_tv(None if shown is None else party.tables[shown])
    run(party, 10)
    assert all(len(table.steps) >= 5 for table in party.tables[1:])
    party.is_paused = True
    before = [(table.version, table.options.elapsed) for table in party.tables]
    run(party, 10)
    assert [(table.version, table.options.elapsed) for table in party.tables] == before
    assert not party.has_work and not any(map(party.is_rolling, party.tables))  # the dice in the air have landed


def test_a_page_over_a_table_stops_it_only_if_its_players_watch_the_tv():
    party = started("phones", "app_dice", control="auto")
    play(party.tables[1], "start 1 2")
    for table, goes_on in zip(party.tables, (True, False), strict=True):
        party.put_on_tv(table)
        party.tv.cover()
        version = table.version
        run(party, 5)
        assert (table.version > version, party.is_running(table)) == (goes_on, goes_on)


def test_a_throw_is_told_once_it_has_rolled_and_is_saved():
    file = SlowFile()
    party = started("phones", "scorer", file=file)
    run(party, 2)
    table, scored = party.tables
    play(table, ONE_FOUR)
    play(scored, "start 1 2")
    run(party, 0.5)
    assert party.is_rolling(table) and not party.awaits_person(table) and not party.is_rolling(scored)
    assert (party.revealed_version(scored), party.entered_version(scored)) == (scored.version - 1,) * 2
    file.finish()
    run(party, 0.1)
    assert party.revealed_version(scored) == party.entered_version(scored) == scored.version
    assert len(party.revealed(table).steps) == 1 and not any(each.prizes for each in party.accounts()[0].winnings)
    run(party, 0.5)
    assert len(party.revealed(table).steps) == 2 and party.awaits_person(table)
    play(table, MISS)
    run(party, 1.5)
    assert party.is_rolling(table)
    run(party, 0.7)  # a disk that hangs does not stop the game
    assert party.awaits_person(table)


def test_what_was_told_is_never_taken_back_when_a_table_goes_on_and_off_the_tv():
    party = started("phones", "phones")
    table, told = party.tables[0], []
    for change in (lambda: party.put_on_tv(table), lambda: party.tv.cover(), lambda: party.put_on_tv(None)) * 2:
        play(table, MISS)
        told.append(party.revealed_version(table))
        change()
        told.append(party.revealed_version(table))
        run(party, 0.6)
    run(party, 1)
    assert told == sorted(told) and party.revealed_version(table) == table.version


def test_the_last_throw_stays_a_while_before_the_outcome_is_out():
    party = started("phones", "phones", prizes=[{"tier": "zhuangyuan", "count": 1}])
    table = party.tables[0]
    for move in ("throw 4 4 4 4 1 2", MISS, MISS):
        play(table, move)
    run(party, 3)
    assert party.revealed(table).position.over and not party.outcome_is_out(table)
    run(party, 3)
    assert party.outcome_is_out(table) and load(party.record()).outcome_is_out(table)
    party.put_on_tv(table)
    run(party, 1)
    assert party.outcome_is_out(table)


def test_a_table_counts_how_long_it_has_awaited_a_person():
    party = started("phones", "phones")
    run(party, 30)
    play(party.tables[0], MISS)
    run(party, 3)
    party.is_paused = True
    run(party, 30)
    assert [round(party.seconds_waited(table)) for table in party.tables] == [2, 34]


def test_one_time_limit_covers_every_table_even_one_that_starts_late():
    party = started("phones", "scorer", "own_bowl", table={"time_limit": 600})
    play(party.tables[1], "start 1 2")
    party.set_time_left(30)
    run(party, 20.05)
    party.set_mode(party.tables[2], "phones")
    party.start_tables()
    assert 9 <= party.seconds_left <= 11
    run(party, 8)
    assert not any(table.position.last_round_called for table in party.tables)
    run(party, 4)
    assert all(table.position.last_round_called for table in party.tables) and party.seconds_left == 0


def test_a_restart_does_not_set_the_clock_back_at_a_table_that_has_stalled():
    file = SlowFile()
    party = started("phones", "phones", table={"time_limit": 600}, file=file)
    run(party, 300)
    assert 0 <= load(file.record).seconds_left - party.seconds_left <= 20


def test_taking_the_limit_away_lets_every_table_play_on():
    party = started("phones", "phones", table={"time_limit": 5})
    party.set_time_left(None)
    run(party, 10)
    assert party.seconds_left is None and party.can_call_last_round


def test_one_last_round_covers_every_table_even_one_that_is_still_choosing_who_starts():
    party = started("phones", "scorer", "app_dice")
    party.call_last_round()
    play(party.tables[1], "start 1 2")
    run(party, 2)
    assert [table.position.last_round_called for table in party.tables] == [True, True, False]
    assert not party.can_call_last_round


def test_a_tables_progress_stays_as_it_was_while_its_dice_roll():
    party = started("phones", prizes=[{"tier": "zhuangyuan", "count": 1}, {"tier": "yixiu", "count": 1}])
    (table,) = party.tables
    for faces, before in (("412366", "Not begun"), ("123566", "Nearly over")):
        party.context.dice = LoadedDice(faces)
        play(table, "throw")
        assert party.is_rolling(table) and str(standing_of(party, table).progress) == before
        run(party, 2)
