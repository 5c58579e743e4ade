"""A table that played on paper counts, and the workbook reconciles with the shopping list whatever the host does."""

import json
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from dicegames.bobing import workbook
from dicegames.bobing.hall.phone import PartyPhone
from dicegames.bobing.hall.tables import APP_DICE, OWN_BOWL
from dicegames.bobing.prizes.account import Tick
from dicegames.rules.bobing.prizes import LOWER_TIERS, read_lines
from dicegames.storage.files import to_json
from dicegames.text.messages import InputError
from tests.evening.test_random_evenings import Host, check_guests, one_table, three_tables
from tests.parties import LOW, begin, play
from tests.tables import load

PRIZES = [
    {"tier": "zhuangyuan", "name": "Kettle", "count": 1, "value": 300},
    {"tier": "erju", "name": "Tea", "count": 3},
    {"tier": "yixiu", "name": "Soap", "count": 2, "value": 18.8},
    {"tier": "yixiu", "name": "Pen", "count": 6, "value": 0.1},
]


def on_paper(first_mode=OWN_BOWL, **first):
    guests = [[{"name": name, "id": name} for name in names] for names in (("Amy", "Bo", "Cy"), ("Di", "Ed"))]
    tables = [{"mode": first_mode, "guests": guests[0], **first}, {"mode": OWN_BOWL, "guests": guests[1]}]
    party = load({"format": 1, "game": "bobing-party", "prizes": PRIZES, "tables": tables})
    return party, party.tables[0]


def reopened(party):
    party = load(json.loads(to_json(party.record())))
    return party, party.tables[0]


def names(prizes):
    return {line.name: count for line, count in prizes.items()}


def winnings(table):
    return {each.seat.guest.name: names(each.prizes) for each in table.account().winnings if each.prizes}


def test_the_rest_is_unrecorded_until_the_host_says_that_nobody_won_it():
    party, table = on_paper()
    amy, bo, _ = table.seats
    party.report_winner(table, bo)
    table.enter_count(amy, "yixiu", 3)
    table.enter_count(bo, "yixiu", 4)
    assert winnings(table) == {"Bo": {"Kettle": 1, "Pen": 4}, "Amy": {"Soap": 2, "Pen": 1}}
    assert (names(table.account().unrecorded), names(table.account().left)) == ({"Tea": 3, "Pen": 1}, {})
    table.paper.is_complete = True
    _, table = reopened(party)
    assert (names(table.account().unrecorded), names(table.account().left)) == ({}, {"Tea": 3, "Pen": 1})


def test_the_grid_shares_out_only_what_the_apps_game_has_left():
    party, table = on_paper("real_dice")
    begin(party, 0, "call erju", LOW)
    party.set_mode(table, OWN_BOWL)
    party.report_winner(table, table.seats[0])
    table.enter_count(table.seats[1], "erju", 1)
    with pytest.raises(InputError, match="Two 4s: that would make 3, but the table had 2"):
        table.enter_count(table.seats[2], "erju", 2)
    assert winnings(table) == {"Amy": {"Kettle": 1}, "Bo": {"Tea": 2}}


def test_the_grid_waits_while_its_table_is_on_the_tv():
    party, table = on_paper()
    table.enter_count(table.seats[0], "erju", 1)
    party.set_mode(table, APP_DICE)
    party, table = reopened(party)
    assert winnings(table) == {}
    party.set_mode(table, OWN_BOWL)
    assert winnings(table) == {"Amy": {"Tea": 1}}


def test_the_reconciliation_names_a_grid_that_has_more_than_play_on_the_tv_has_since_left():
    party, table = on_paper()
    table.enter_count(table.seats[0], "erju", 3)
    party.set_mode(table, "real_dice")
    begin(party, 0, "call erju")
    party.set_mode(table, OWN_BOWL)
    notes = str(workbook.sheets(party)[-1].subtitle)
    assert "Table 1 · Two 4s: the grid has 3, but the table had 2." in notes and "Some prizes have no price" in notes


def test_a_row_and_its_tick_follow_a_guest_who_moves_is_renamed_and_comes_back():
    party, table = on_paper()
    table.enter_count(table.seats[0], "erju", 2)
    party.toggle_collected(table.account(), table.seats[0].guest)
    party.move(table.seats[0].guest, party.tables[1])
    party, table = reopened(party)
    amy = party.tables[1].seats[-1].guest
    party.rename(amy, "Amelia")
    assert winnings(table) == {"Amelia": {"Tea": 2}} and table.account().of(amy).tick is Tick.COLLECTED
    party.move(amy, table)
    assert winnings(table) == {"Amelia": {"Tea": 2}} and table.account().of(amy).tick is Tick.COLLECTED


def test_the_winning_dice_are_the_tables_throw_in_the_workbook_and_the_book():
    party, table = reopened(on_paper(winner=1, paper={"dice": [4, 1, 4, 4, 1, 4]})[0])
    assert str(workbook.sheets(party)[1].rows[0][3]) == "Golden Flowers"
    assert table.reported_feat.pieces == "444411"


def test_the_winning_dice_are_not_passed_on_to_another_winner():
    party, table = on_paper(winner=1, paper={"dice": [4, 1, 4, 4, 1, 4]})
    party.report_winner(table, table.seats[1])
    assert table.leading_throw
    party.report_winner(table, table.seats[0])
    assert not table.leading_throw and "paper" not in party.record()["tables"][0]


def test_the_workbook_says_so_if_the_final_was_played_by_others_than_the_winners():
    party, table = on_paper(winner=1)
    party.report_winner(party.tables[1], party.tables[1].seats[0])
    party.set_final_dice(True)
    play(party.seat_final(), "start 1 1", LOW, "call none")
    assert "changed" not in str(workbook.sheets(party)[0].subtitle)
    party.report_winner(table, table.seats[0])
    assert "The winners have changed" in str(workbook.sheets(party)[0].subtitle)


def test_a_phone_shows_what_the_grid_gave_even_at_another_table():
    party, table = on_paper()
    amy = table.seats[0].guest
    table.enter_count(table.seats[0], "erju", 2)
    party.move(amy, party.tables[1])
    (shelf,) = PartyPhone().winnings(party, amy)
    assert [(item.label, item.count) for item in shelf.items] == [("Tea", 2)]


def test_a_stored_grid_keeps_its_unknown_keys_and_never_gives_out_more_than_there_was():
    rows = [7, {"seat": 9}, {"seat": 0, "won": {"erju": 2, "yixiu": -1}, "pen": "red"}, {"seat": 1, "won": {"erju": 5}}]
    party, table = reopened(on_paper(winner=2, paper={"dice": [1, 2, 3, 4, 5, 6], "rows": rows, "by": "Flo"})[0])
    assert winnings(table) == {"Cy": {"Kettle": 1}, "Amy": {"Tea": 2}, "Bo": {"Tea": 1}} and not table.leading_throw
    stored = party.record()["tables"][0]["paper"]
    assert (stored["by"], stored["rows"][0]["pen"], stored["rows"][1]["won"]) == ("Flo", "red", {"erju": 5})


class PaperHost(Host):
    """This host also changes the prizes, copies grids, and notes what each grid should say."""

    def __init__(self, stored, rng):
        super().__init__(stored, rng)
        self.entered = Counter()

    def deeds(self):
        return super().deeds() + ([self.change_prizes, self.give_own_prizes] if self.evening.has_hall else [])

    def some_prizes(self):
        return [line | {"count": self.rng.randint(1, 6)} for line in PRIZES[self.rng.randrange(2) :]]

    def change_prizes(self):
        """What has been won is never changed by that."""
        won = [account.won for account in self.evening.accounts()]
        self.evening.set_choices({"prizes": self.some_prizes()})
        assert [account.won for account in self.evening.accounts()] == won

    def give_own_prizes(self):
        if not self.evening.has_begun_at(table := self.table()):
            self.evening.set_table_prizes(table, read_lines(self.some_prizes()))

    def copy_a_cell(self):
        table, tier, count = self.table(), self.rng.choice(LOWER_TIERS[-2:]), self.rng.randrange(4)
        if table.has_own_bowl and table.seats:
            seat = self.rng.choice(list(table.tick_keys()))
            with suppress(InputError):
                self.evening.enter_count(table, seat, tier, count)
                self.entered[self.evening.tables.index(table), seat.guest.id, tier] = count
            table.paper.is_complete = self.rng.random() < 0.3
            self.evening.save()

    def check_grids(self):
        guests = {guest.id: guest for guest in self.evening.guests}
        for (number, guest_id, tier), count in (+self.entered).items():
            assert self.evening.tables[number].paper.count(guests[guest_id], tier) == count


def check_workbook(evening):
    sheets = {str(sheet.name): sheet for sheet in workbook.sheets(evening)}
    balance, (count, _, cost) = sheets["Reconciliation"], workbook.shopping_list(evening)[0].sums
    for bought, *parts in (row[at : at + 4] for row in [*balance.rows, [0, *balance.sums]] for at in (1, 5)):
        assert bought == pytest.approx(sum(parts))
    assert balance.sums == pytest.approx([sum(column) for column in list(zip(*balance.rows, strict=True))[1:]])
    assert (balance.sums[0], balance.sums[4]) == (count.result, cost.result)
    assert balance.sums[1] == sheets["By person"].sums[-2] == sheets["Every prize"].sums[0]
    assert len(sheets["By person"].rows) == len(evening.guests)


def priced(stored):
    if "tables" in stored:
        stored["tables"][0] |= {"mode": OWN_BOWL, "prizes": PRIZES[1:]}
    return stored | {"prizes": PRIZES}


@pytest.mark.parametrize("first_seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(5, 50, 5))])
@pytest.mark.parametrize("stored", [one_table, three_tables])
def test_random_evenings_reconcile(stored, first_seed):
    entered = Counter()
    for seed in range(first_seed, first_seed + 5):
        host = PaperHost(priced(stored()), Random(seed))
        for step in range(100):
            host.act()
            host.copy_a_cell()
            check_guests(host)
            host.check_grids()
            if step % 4 == 0:
                check_workbook(host.evening)
        entered += host.entered
    assert stored is one_table or entered
