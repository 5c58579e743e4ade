"""Bobing's phone screens are a player's, and those of a table's bowl. `scorer.py` has the keypad for real dice."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from typing import Literal, cast

from dicegames.bobing.moves import STAND_IN_THROW, START, THROW
from dicegames.bobing.narration import RUSHING, announce, ending_status, throw_of
from dicegames.bobing.positions import has_stalled
from dicegames.bobing.prizes.account import Account, Winnings
from dicegames.bobing.prizes.prize_words import prize_name
from dicegames.bobing.scorer import ScorerScreens
from dicegames.bobing.spec import BOBING
from dicegames.bobing.table import BobingOptions, BobingTable
from dicegames.evening.table import TableSnapshot
from dicegames.phones import blocks
from dicegames.phones.blocks import (
    Art,
    Block,
    Buttons,
    Cup,
    Heading,
    Item,
    Note,
    PhoneButton,
    PhoneScreen,
    Result,
    Shelf,
    Tap,
    bird,
    dice,
)
from dicegames.phones.game import PhoneGame, TableActions, turns_to_wait
from dicegames.phones.phone import Phone
from dicegames.rules.bobing import Bobing
from dicegames.rules.bobing.events import Won, gains
from dicegames.rules.bobing.prizes import TIER_NAMES, TOP
from dicegames.rules.record import Step
from dicegames.text.messages import Msg, Plural, Text, dotted

_MOST_PRIZES_SHOWN = 3  # in a result
Shown = TableSnapshot[Bobing]
Actions = TableActions[Bobing, BobingOptions]


class BobingPhone(PhoneGame[Bobing, BobingOptions]):
    """With the app's dice, every phone at the table shows the bowl. With real ones, it says whose turn it is."""

    theme = "lacquer"
    has_roles = True

    def playing(self, shown: Shown, actions: Actions, seats: Sequence[int]) -> PhoneScreen:
        table, position = cast(BobingTable, actions.table), shown.position
        holdings = [block for seat in seats for block in self.holdings(shown, actions, seat)]
        is_somebodys_turn = _is_somebodys_turn(shown, table)
        is_own_turn = is_somebodys_turn and position.seat in seats
        how_soon = "" if is_own_turn else _next_turn(position, seats)
        if not table.options.real_dice:
            top = list(_bowl(shown, actions, is_own_turn, how_soon))
        elif is_own_turn:
            seat = shown.seats[position.seat]
            top = [Heading(Msg("{name}, throw!", name=seat.label), Msg("The real dice are yours"), bird(seat, "happy"))]
        else:
            picture = bird(shown.seats[position.seat]) if is_somebodys_turn else blocks.LOGO
            top = [Heading(_what_goes_on(shown, table), how_soon, picture), *_last_result(shown)]
        return PhoneScreen([*top, *holdings, *_how_it_stands(shown, table)], lit=is_own_turn)

    def holdings(self, shown: Shown, actions: Actions, seat: int) -> Iterable[Block]:
        """Show what a player has so far."""
        if won := account_at(actions.table, shown.version, actions.evening.revision).of(shown.seats[seat].guest):
            yield prize_shelf(won, shown)

    def bowl(self, shown: Shown, actions: Actions) -> PhoneScreen:
        table = cast(BobingTable, actions.table)
        may_throw = _is_somebodys_turn(shown, table)
        bowl = _bowl(shown, actions, may_throw, _who_is_after(shown) if may_throw else "")
        return PhoneScreen([*bowl, *_how_it_stands(shown, table), *_rush_button(shown, actions)])

    def scoring(self, shown: Shown, actions: Actions, phone: Phone) -> PhoneScreen:
        return ScorerScreens(actions, phone).current()


def _is_somebodys_turn(shown: Shown, table: BobingTable) -> bool:
    """A rush is too fast to follow turn by turn."""
    position = shown.position
    return bool(position.order) and not (position.over or position.lights_out or table.is_rushing(len(shown.steps)))


def _what_goes_on(shown: Shown, table: BobingTable) -> Text:
    position = shown.position
    if position.over or position.lights_out:
        return Msg("The game is over.")
    if not position.order:
        return Msg("Who starts?")
    if table.is_rushing(len(shown.steps)):
        return RUSHING
    return Msg("{name} is throwing", name=shown.names[position.seat])


def _last_throw(shown: Shown) -> Step[Bobing] | None:
    return next((step for step in reversed(shown.steps) if step.move.word not in BOBING.host_words), None)


# The bowl on a phone


def _bowl(shown: Shown, actions: Actions, may_throw: bool, hint: Text) -> Iterable[Block]:
    """Yield the last result and the bowl. The dice tumble only on a phone that `may_throw` for the present player."""
    table, position, step = cast(BobingTable, actions.table), shown.position, _last_throw(shown)
    words, action = _what_goes_on(shown, table), None
    if may_throw and not table.throws_for(position.seat):
        words, action = Msg("{name}, throw!", name=shown.names[position.seat]), actions.play(THROW)
        hint = hint or Msg("Tap, or swipe up")
    throw = throw_of(step) if step else None
    faces: Sequence[int] = throw.arranged if throw else ()
    if step and step.move.word == START.word:
        faces = step.move.numbers(2)
    is_good_news = bool(step and gains(step.before.seat, step.events))
    cheer: Literal["", "prize"] = "prize" if is_good_news else ""
    yield _result(step, shown, is_good_news) if step else Heading(table.label or BOBING.title)
    yield Cup(
        PhoneButton("throw", words, action, hint, dice(faces), "gold"),
        Art("bowl"),
        faces=dice(range(1, 7)),
        is_rolling=may_throw and actions.evening.is_rolling(table),
        cheer="top" if throw and throw.tier == TOP else cheer,
        player=bird(shown.seats[position.seat]) if _is_somebodys_turn(shown, table) else None,
        scoring=sum(face in throw.rank_faces for face in faces) if throw and throw.tier else 0,
    )


def _result(step: Step[Bobing], shown: Shown, is_good_news: bool) -> Result:
    news = announce(step, shown.names)
    seat = step.after.seat if step.move.word == START.word else step.before.seat
    won = [event.line for event in step.events if isinstance(event, Won) and event.seat == seat]
    pictures = [Art("prize", line) for line in dict.fromkeys(won)]
    if step.after.leader != step.before.leader and is_good_news:
        pictures.insert(0, Art("hat"))
    thrower = bird(shown.seats[seat], "happy" if is_good_news else "calm")
    detail = dotted(news.detail, *news.notices)
    return Result(news.headline, detail, thrower, pictures[:_MOST_PRIZES_SHOWN], is_good_news)


def _how_it_stands(shown: Shown, table: BobingTable) -> Iterable[Block]:
    """Say how near the end is, and who leads."""
    position, leader = shown.position, shown.position.leader
    if position.order and not position.over:
        left = position.prizes.lower_tiers_left
        progress = ending_status(position) or (Plural("{n} prize left", "{n} prizes left", n=left) if left else "")
        lead = leader and Msg("{name} leads with {throw}", name=shown.names[leader.seat], throw=leader.throw.name)
        yield Note(dotted(table.label, progress), lead or "", style="plain")


def _rush_button(shown: Shown, actions: Actions) -> Iterable[Block]:
    """After a round that wins nothing, the table's bowl can have the app throw for everyone, and stop it again."""
    table, evening = cast(BobingTable, actions.table), actions.evening

    def switch(change: Callable[[], None], tap: Tap) -> None:
        change()
        evening.save()  # which tells the phones

    if table.is_rushing(len(shown.steps)):
        yield Buttons([PhoneButton("stop", Msg("Stop"), partial(switch, table.stop_rush), tone="dark")])
    elif has_stalled(shown.steps):
        start = partial(switch, table.start_rush) if actions.are_allowed else None
        yield Buttons([PhoneButton("rush", Msg("Throw for everyone"), start, tone="dark")])


def _who_is_after(shown: Shown) -> Text:
    later = _coming_turns(shown.position)[1:]
    return Msg("Then {name}", name=shown.names[later[0]]) if later else ""


# A player's turns


def _coming_turns(position: Bobing) -> Sequence[int]:
    """Return the seats that throw next, from the present one on, for two rounds or to the end of the game."""
    if position.still_to_throw is not None:
        return position.still_to_throw
    order, misses, coming = position.order, set(position.skips_next_turn), [position.seat]
    for seat in (*order[order.index(position.seat) + 1 :], *position.chairs, *position.chairs):
        if seat not in position.away and seat not in misses:
            coming.append(seat)
        misses.discard(seat)  # whoever misses a turn throws a round later
    return coming


def _next_turn(position: Bobing, seats: Sequence[int]) -> Text:
    """Say how soon the first of these seats throws."""
    if not position.order or position.over or position.lights_out:
        return ""
    if all(seat in position.away for seat in seats):
        return Msg("You are marked as away. The host can bring you back.")
    turns = next((turns for turns, seat in enumerate(_coming_turns(position)) if seat in seats), None)
    if turns is None:
        return Msg("You have had your last throw")
    return turns_to_wait(turns) if turns else ""


def _last_result(shown: Shown) -> Iterable[Block]:
    if step := _last_throw(shown):
        news, throw = announce(step, shown.names), throw_of(step)
        has_faces = step.move.word == THROW.word and step.move != STAND_IN_THROW
        yield Note(news.headline, news.detail, dice(throw.arranged) if throw and has_faces else ())


# A player's prizes


@lru_cache(maxsize=32)  # every phone at a table asks, after each throw, and a party has up to 24 tables
def account_at(table: BobingTable, version: int, revision: int) -> Account:
    """Return a table's account at one of its versions, and at a revision of its evening."""
    return table.account(table.snapshot(version))


def prize_items(won: Winnings) -> list[Item]:
    return [
        Item(Art("prize", line), prize_name(line, 40) if line.name else TIER_NAMES[line.tier], count)
        for line, count in won.prizes.items()
    ]


def prize_shelf(won: Winnings, shown: Shown, has_own_bowl: bool = False) -> Shelf:
    position, items = shown.position, prize_items(won)
    leads = position.leader and shown.seats[position.leader.seat] is won.seat
    if leads and not position.over and not has_own_bowl:
        items.insert(0, Item(Art("hat"), Msg("In the lead")))
    return Shelf(won.seat.label, items, Msg("No prize") if position.over else Msg("No prize yet"))
