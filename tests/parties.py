"""Parties for the tests, made through the app's own classes."""

from random import Random

from dicegames.bobing.evening import BobingEvening
from dicegames.bobing.hall.plan import Plan
from dicegames.bobing.hall.seating import filled_evenly, from_list
from dicegames.bobing.hall.tables import APP_DICE, OWN_BOWL, PHONES
from dicegames.bobing.setup import BobingSetup
from dicegames.evening.intents import HOST, Intent
from dicegames.lists.guests import ListedGuest
from dicegames.rules.core import Move
from tests.tables import load

LOW, HIGH = "throw 4 4 4 4 1 2", "throw 4 4 4 4 5 6"


def plan_of(guests, on_tv=1):
    """`guests` is a number, or a list of names or of `ListedGuest`s. The tables that are not on the TV are on paper."""
    names = [f"G{n}" for n in range(guests)] if isinstance(guests, int) else guests
    listed = [ListedGuest(name) if isinstance(name, str) else name for name in names]
    plan, seating = Plan.from_setup(BobingSetup(BobingEvening)), from_list(listed, [])
    plan.seat(seating if len(seating) > 1 else filled_evenly(seating["1"], 2))
    for index, table in enumerate(plan.party.tables):
        table.mode = APP_DICE if index < on_tv else OWN_BOWL
    return plan


def party_record(guests, on_tv=1, **more):
    """Every table on the TV has real dice, so that a test can say what is thrown."""
    plan = plan_of(guests, on_tv)
    plan.options.real_dice = True
    plan.apply()
    return plan.new_record("en", Random(0)) | more


def party_of(guests, on_tv=1, file=None, **more):
    return load(party_record(guests, on_tv, **more), file)


def phones_party(guests, modes=(), file=None, **more):
    """The first tables have these `modes`, and the others play on phones. None has started."""
    plan = plan_of(guests)
    for index, table in enumerate(plan.party.tables):
        table.mode = modes[index] if index < len(modes) else PHONES
    return load(plan.new_record("en", Random(0)) | more, file)


def play(table, *moves):
    for text in moves:
        move = Move.parse(text)
        sender = HOST if move.word in table.spec.host_words else table.position.seat
        table.submit(sender, Intent(move, table.version))


def begin(party, index, *moves):
    """Start a table's game, in which seat 1 throws first, and return the table."""
    play(party.tables[index], "start 1 1", *moves)
    return party.tables[index]


def click_winners(party, seat=0):
    for table in party.tables:
        if table.has_own_bowl:
            party.report_winner(table, table.seats[seat])
