"""Bobing's phone screens are a player's dice cup and the referee's keypad."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from typing import cast

from dicegames.bobing.moves import SPILL, STAND_IN_THROW, START, THROW, call
from dicegames.bobing.narration import RUSHING, announce, throw_of
from dicegames.bobing.prizes.account import Account, Winnings
from dicegames.bobing.prizes.prize_words import prize_name
from dicegames.bobing.spec import BOBING
from dicegames.bobing.table import BobingOptions, BobingTable
from dicegames.evening.evening import AnyEvening
from dicegames.evening.guests import Guest
from dicegames.evening.table import TableSnapshot
from dicegames.phones import blocks
from dicegames.phones.blocks import (
    Art,
    Block,
    Buttons,
    Heading,
    Item,
    Note,
    PhoneButton,
    PhoneScreen,
    Shelf,
    bird,
    dice,
)
from dicegames.phones.game import PhoneGame, TableActions, turns_to_wait
from dicegames.phones.phone import Phone
from dicegames.rules.bobing import Bobing
from dicegames.rules.bobing.prizes import LOWER_TIERS, TIER_NAMES
from dicegames.rules.bobing.ranks import RANKS
from dicegames.rules.core import Move
from dicegames.text.messages import Msg, Text, stacked

Shown = TableSnapshot[Bobing]
Actions = TableActions[Bobing, BobingOptions]


class BobingPhone(PhoneGame[Bobing, BobingOptions]):
    """A player gets the bowl on their turn. Between turns they see the thrower, the last result and their prizes."""

    theme = "lacquer"
    has_roles = True

    def playing(self, shown: Shown, actions: Actions, seats: Sequence[int]) -> PhoneScreen:
        position = shown.position
        if not position.order or position.lights_out:
            words = Msg("The game is over.") if position.order else Msg("Who starts?")
            return PhoneScreen([Heading(words, Msg("Look at the TV!"), blocks.LOGO)])
        holdings = (block for seat in seats for block in self.holdings(shown, actions, seat))
        if cast(BobingTable, actions.table).is_rushing(len(shown.steps)):  # too fast to follow turn by turn
            return PhoneScreen([Heading(RUSHING, Msg("Look at the TV!"), blocks.LOGO), *holdings])
        if position.seat in seats:
            return PhoneScreen(list(_own_turn(shown, actions, self.holdings(shown, actions, position.seat))), lit=True)
        thrower = shown.seats[position.seat]
        heading = Heading(Msg("{name} is throwing", name=thrower.label), _next_turn(position, seats), bird(thrower))
        return PhoneScreen([heading, *_last_result(shown), *holdings])

    def holdings(self, shown: Shown, actions: Actions, seat: int) -> Iterable[Block]:
        """Show what a player has so far."""
        if won := _account(actions.table, shown.version).of(shown.seats[seat].guest):
            yield _prize_shelf(won, shown)

    def bowl(self, shown: Shown, actions: Actions) -> PhoneScreen:
        return self.playing(shown, actions, range(len(shown.seats)))

    def scoring(self, shown: Shown, actions: Actions, phone: Phone) -> PhoneScreen:
        if shown.position.lights_out:
            return self.playing(shown, actions, ())
        if not shown.position.order:
            return PhoneScreen(list(_entering_the_start(actions)))
        return PhoneScreen(list(_entering_a_throw(shown, actions)))

    def winnings(self, evening: AnyEvening, guest: Guest) -> Iterable[Block]:
        return table_prizes(evening, guest)


# A player's phone


def _own_turn(shown: Shown, actions: Actions, holdings: Iterable[Block]) -> Iterable[Block]:
    table, seat = cast(BobingTable, actions.table), shown.position.seat
    prompt = Msg("{name}, throw!", name=shown.seats[seat].label)
    if table.options.real_dice or table.throws_for(seat):
        how = Msg("The real dice are yours") if table.options.real_dice else Msg("Throwing automatically")
        yield Heading(prompt, how, bird(shown.seats[seat], "happy"))
        yield from holdings
        return
    yield Heading(prompt)
    if throw := actions.play(THROW):
        button = PhoneButton("throw", Msg("Throw!"), throw, Msg("Tap, or swipe up"), dice([None] * 6), "gold")
    else:
        button = PhoneButton("throw", Msg("Look at the TV!"), tone="gold")
    yield blocks.Cup(button, Art("bowl"))


def _next_turn(position: Bobing, seats: Sequence[int]) -> Text:
    """Say how soon the first of these seats throws."""
    if all(seat in position.away for seat in seats):
        return Msg("You are marked as away. The host can bring you back.")
    coming = position.still_to_throw
    if coming is None:
        order, misses = position.order, set(position.skips_next_turn)
        coming = [position.seat]
        for seat in (*order[order.index(position.seat) + 1 :], *position.chairs, *position.chairs):
            if seat not in position.away and seat not in misses:
                coming.append(seat)
            misses.discard(seat)  # whoever misses a turn throws a round later
    turns = next((turns for turns, seat in enumerate(coming) if seat in seats), None)
    return Msg("You have had your last throw") if turns is None else turns_to_wait(turns)


def _last_result(shown: Shown) -> Iterable[Block]:
    step = next((step for step in reversed(shown.steps) if step.move.word not in BOBING.host_words), None)
    if step:
        news, throw = announce(step, shown.names), throw_of(step)
        has_faces = step.move.word == THROW.word and step.move != STAND_IN_THROW
        yield Note(news.headline, news.detail, dice(throw.arranged) if throw and has_faces else ())


@lru_cache(maxsize=1)  # every phone at the table asks, after each throw
def _account(table: BobingTable, version: int) -> Account:
    return table.account(table.snapshot(version))


def table_prizes(evening: AnyEvening, guest: Guest) -> Iterable[Shelf]:
    """Show what a guest has won at each table where they have sat. An own bowl's prizes are mostly not known."""
    for table in evening.tables:
        if any(seat.guest is guest for seat in table.tick_keys()):
            shown = evening.revealed(table)
            account = table.account(shown)
            won = account.of(guest)
            if won and (won.prizes or (table.has_throws and not account.unrecorded)):
                yield _prize_shelf(won, shown, table.has_own_bowl)


def prize_items(won: Winnings) -> list[Item]:
    return [
        Item(Art("prize", line), prize_name(line, 40) if line.name else TIER_NAMES[line.tier], count)
        for line, count in won.prizes.items()
    ]


def _prize_shelf(won: Winnings, shown: Shown, has_own_bowl: bool = False) -> Shelf:
    position, items = shown.position, prize_items(won)
    leads = position.leader and shown.seats[position.leader.seat] is won.seat
    if leads and not position.over and not has_own_bowl:
        items.insert(0, Item(Art("hat"), Msg("In the lead")))
    return Shelf(won.seat.label, items, Msg("No prize") if position.over else Msg("No prize yet"))


# The referee's phone


def _keypad(actions: Actions, word: str, count: int, hint: Msg) -> blocks.Keypad:
    action = partial(_enter_faces, actions, word) if actions.are_allowed else None
    return blocks.Keypad(PhoneButton("faces", hint, action, pictures=dice(range(1, 7))), count, Msg("Erase"))


def _enter_faces(actions: Actions, word: str, tap: blocks.Tap) -> None:
    if not tap.text:  # the bare word would have the app throw
        raise blocks.RefusedTapError
    actions.submit(Move.of(word, *tap.text), tap)


def _entering_the_start(actions: Actions) -> Iterable[Block]:
    yield Heading(Msg("Who starts?"), Msg("Two dice are thrown, and counted round the table."))
    yield _keypad(actions, START.word, 2, Msg("Tap the two faces"))
    yield Buttons([PhoneButton("start", Msg("Throw them for us"), actions.play(START), tone="gold")], "foot")


def _entering_a_throw(shown: Shown, actions: Actions) -> Iterable[Block]:
    table, position = actions.table, shown.position
    yield Heading(Msg("{name}, throw!", name=shown.seats[position.seat].label))
    yield Note(table.spec.narrate(shown.steps[-1], shown.names).headline, style="plain")
    calls = [call(rank) for rank in reversed(LOWER_TIERS)]
    if position.rules.extras:
        calls += [call("sijin", extra) for extra in ("yixiu", "erju")]
    spill = PhoneButton("spill", Msg("A die left the bowl"), actions.play(SPILL), tone="dark")
    yield Buttons([*(_call_button(actions, move) for move in calls), spill], "dice")
    yield _keypad(actions, THROW.word, 6, Msg("Top Scholar? Tap the six faces"))
    steps = table.undoable() if actions.are_allowed else []
    what = stacked([Msg("Take this back?"), actions.evening.describe_undo(table, steps)]) if steps else ""
    no_prize = call("none")
    undo = PhoneButton("undo", Msg("Undo"), actions.undo if steps else None, tone="dark", confirm=what)
    yield Buttons([undo, PhoneButton(str(no_prize), Msg("No prize"), actions.play(no_prize), tone="gold")], "foot")


def _call_button(actions: Actions, move: Move) -> PhoneButton:
    rank, *extras = (RANKS[key] for key in move.args)
    words, faces = rank.name, rank.pattern
    for extra in extras:
        words, faces = Msg("{rank} + {extra}", rank=words, extra=extra.name), faces + extra.pattern
    return PhoneButton(str(move), words, actions.play(move), pictures=dice(faces))
