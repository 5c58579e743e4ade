"""Whatever the host does, each guest is one person at one table at most, and each prize is in one place."""

import json
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from dicegames.bobing.hall.tables import APP_DICE, OWN_BOWL, REAL_DICE
from dicegames.bobing.moves import THROW_WORDS
from dicegames.evening.guests import Guest, unnamed_guest
from dicegames.rules.core import Move
from dicegames.rules.corrections import correct, pass_turn_to
from dicegames.storage.files import to_json
from dicegames.text.messages import InputError, render
from tests.parties import HIGH, LOW, party_record, play
from tests.saves import record
from tests.tables import REAL, load

MODES = APP_DICE, REAL_DICE, OWN_BOWL

NAMES = (
    "Wei",
    "wei",
    "Wei 2",
    "Hen",
    "阿嬷",
    "Christopher Tan",
    "Christopher Teo",
    "Christopher Lee",
    "W" * 39 + "a",
    "W" * 40,
)
PRIZES = [
    {"tier": "zhuangyuan", "name": "Kettle", "count": 1},
    {"tier": "erju", "name": "Tea", "count": 3},
    {"tier": "yixiu", "name": "Soap", "count": 2},
    {"tier": "yixiu", "name": "Pen", "count": 6},
]
FINAL = {"real_dice": True, "prizes": [{"place": place, "name": "Tea", "count": place} for place in (1, 2, 5)]}
THROWS = "call none", "call none", "call yixiu", "call erju", "spill", LOW, HIGH
SWEEP = "throw 4 4 4 4 4 4"  # which, under these rules, ends the game at once
RULES = {"liuhong": "takes_rest"}


class Host:
    """A host does things to an evening at random, and notes the name that each guest should have."""

    def __init__(self, stored, rng):
        self.rng, self.saved, self.saves = rng, None, 0
        self.evening = load(stored, self)
        self.names = {guest.id: guest.name for guest in self.evening.guests}
        self.done = Counter()
        self.evening.save()

    def save(self, saved):
        self.saved, self.saves = to_json(saved), self.saves + 1

    def deeds(self):
        deeds = [self.add, self.rename, self.move, self.move, self.remove, self.step_away, self.come_back, self.tick]
        deeds += (
            [self.undo] * 4 + [self.throw] * 5 + [self.reopen, self.correct, self.correct, self.pass_turn, self.place]
        )
        if self.evening.has_hall:
            deeds += [self.change_mode, self.report_winner, self.hold_final]
        return deeds

    def act(self):
        """Do one thing, which is either refused and changes nothing, or is saved whole."""
        deed, saves, before = self.rng.choice(self.deeds()), self.saves, self.saved
        with suppress(InputError):
            deed()
        assert self.saves - saves <= 1 and json.loads(self.saved) == json.loads(to_json(self.evening.record()))
        labelled = described(self.evening)
        self.evening.label_seats()
        assert described(self.evening) == labelled, deed.__name__
        self.done[deed.__name__] += self.saved != before

    def guest(self):
        return self.rng.choice(self.evening.guests)

    def table(self):
        return self.rng.choice(self.evening.tables)

    def add(self):
        guest = Guest(self.rng.choice(NAMES), bird="hen") if self.rng.random() < 0.8 else unnamed_guest()
        self.evening.add(guest, self.table())
        self.names[guest.id] = guest.name

    def rename(self):
        guest, name = self.guest(), self.rng.choice(NAMES)
        self.names[guest.id] = name
        self.evening.rename(guest, name)

    def move(self):
        ids = {guest.id for guest in self.evening.guests}
        self.evening.move(self.guest(), self.table())
        assert {guest.id for guest in self.evening.guests} == ids

    def remove(self):
        if len(self.evening.guests) > 3:
            self.evening.remove(self.guest())

    def step_away(self):
        self.evening.step_away(self.guest(), self.rng.choice(self.evening.all_tables))

    def come_back(self):
        table = self.rng.choice(self.evening.all_tables)
        if table.seats:
            self.evening.come_back(self.rng.choice(table.seats).guest, table)

    def undo(self):
        """Only a guest who came to the evening in the step that is undone may go from it."""
        table, ids = self.rng.choice(self.evening.all_tables), {guest.id for guest in self.evening.guests}
        steps = table.undoable()
        was_moved = (table, len(table.steps) - len(steps)) in self.evening.origins
        self.evening.undo(table, table.version)
        gone = ids - {guest.id for guest in self.evening.guests}
        assert not gone or (len(gone) == 1 and steps[0].move.word == "join" and not was_moved)

    def throw(self):
        table = self.rng.choice(self.evening.all_tables)
        if table.can_be_played and table.options.real_dice and not table.over:
            throw = "end" if self.rng.random() < 0.04 else self.rng.choice(THROWS)
            play(table, throw if table.steps else "start 1 1")

    def correct(self):
        table = self.rng.choice(self.evening.all_tables)
        if throws := [index for index, step in enumerate(table.steps) if step.move.word in THROW_WORDS]:
            throw = Move.parse(self.rng.choice([*THROWS, SWEEP]))
            removed, added = self.rng.choice([(1, []), (1, [throw]), (0, [throw])])
            self.agree_to(table, correct(table.steps, self.rng.choice(throws), removed, added, self.rng))

    def pass_turn(self):
        table = self.rng.choice(self.evening.all_tables)
        if table.host_can_move and (others := table.position.present[:-1]):
            self.agree_to(table, pass_turn_to(table.steps, self.rng.choice(others)))

    def agree_to(self, table, correction):
        """Make a correction. If the host then quit, reopened the evening and clicked Undo, all would be as before."""
        if table.options.real_dice:
            before = described(self.evening)
            self.evening.correct_throws(table, correction)
            reopened = load(json.loads(self.saved))
            same_table = reopened.all_tables[self.evening.all_tables.index(table)]
            reopened.undo(same_table, same_table.version)
            assert described(reopened) == before

    def place(self):
        table = self.rng.choice(self.evening.all_tables)
        if table.host_can_move:
            self.evening.place(table, *self.rng.sample(range(len(table.seats)), 2))

    def tick(self):
        self.evening.toggle_collected(self.rng.choice(self.evening.accounts()), self.guest())

    def reopen(self):
        before = described(self.evening)
        self.evening = load(json.loads(self.saved), self)
        assert described(self.evening) == before
        self.evening.save()

    def change_mode(self):
        self.evening.set_mode(self.table(), self.rng.choice([*MODES, "real_dice", "real_dice"]))

    def report_winner(self):
        table = self.table()
        if table.has_own_bowl:
            self.evening.report_winner(table, self.rng.choice([None, *table.seats]))

    def hold_final(self):
        winners = self.evening.winners()
        if len(winners) == 1:
            self.evening.crown_only_winner()
        elif winners and not self.evening.final.table:
            self.evening.seat_final()


def described(evening):
    """Return all that the screen would say of an evening's guests and prizes."""
    seats = [
        [(seat.guest.id, render(seat.label, "en"), seat.bird, table.is_present(seat.guest)) for seat in table.seats]
        for table in evening.all_tables
    ]
    winnings = [
        [(each.seat.guest.id, each.prizes, each.tick) for each in account.winnings] for account in evening.accounts()
    ]
    return seats, winnings, {guest.id for guest in evening.guests}


def check_guests(host):
    evening = host.evening
    assert len({guest.id for guest in evening.guests}) == len(evening.guests)
    for guest in evening.guests:
        assert guest.uses_bird_name == (not host.names[guest.id])
        assert guest.uses_bird_name or guest.name == host.names[guest.id]
        assert sum(table.is_present(guest) for table in evening.tables) <= 1
    for table in evening.all_tables:
        labels = {render(seat.label, "en").casefold() for seat in table.seats}
        birds, guests = {seat.bird for seat in table.seats}, {seat.guest for seat in table.seats}
        assert len(labels) == len(birds) == len(guests) == len(table.seats) == len(table.position.players)


def check_prizes(evening):
    of_a_table = Counter({(line["name"], line["count"]): line["count"] for line in PRIZES})
    in_the_final = Counter()
    for account in evening.accounts():
        lines = [*account.won.elements(), *account.left.elements(), *account.unrecorded.elements()]
        counted = Counter((line.name, line.quantity) for line in lines)
        assert all(each.seat.guest in evening.guests for each in account.winnings)
        if account.place:
            in_the_final += counted
        else:
            assert counted == of_a_table
    assert in_the_final.total() == (8 if evening.has_hall else 0)
    assert sum(not account.place for account in evening.accounts()) == len(evening.tables)


def one_table():
    return record("bobing", players=NAMES[:4], prizes=PRIZES, rules=RULES, table=REAL)


def three_tables():
    stored = party_record(NAMES, on_tv=2, prizes=PRIZES, rules=RULES, final=FINAL)
    return stored | {"tables": [*stored["tables"], {"mode": "real_dice", "guests": []}]}


@pytest.mark.parametrize("first_seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (100, 200))])
@pytest.mark.parametrize("stored", [one_table, three_tables])
def test_random_evenings(stored, first_seed):
    done = Counter()
    for seed in range(first_seed, first_seed + 8):
        host = Host(stored(), Random(seed))
        for _ in range(120):
            host.act()
            check_guests(host)
            check_prizes(host.evening)
        done += host.done
    assert {"add", "rename", "remove", "step_away", "come_back", "undo", "throw", "tick"} <= set(done)
    assert {"correct", "pass_turn", "place"} <= set(done)
    assert stored is one_table or {"move", "report_winner", "hold_final"} <= set(done)
