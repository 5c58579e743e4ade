"""Pickomino's screens on a phone name only the top tile of a stack."""

from collections.abc import Iterable, Sequence

from dicegames.bots.coach import MOST_STARS, Advice, advise
from dicegames.evening.evening import AnyEvening
from dicegames.evening.guests import Guest
from dicegames.evening.table import TableSnapshot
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
    Shelf,
    bird,
    dice,
)
from dicegames.phones.game import PhoneGame, TableActions, turns_to_wait
from dicegames.pickomino import prompts
from dicegames.pickomino.narration import narrate
from dicegames.pickomino.table import PickominoOptions, keep
from dicegames.rules.core import Move
from dicegames.rules.pickomino import Pickomino
from dicegames.text.messages import Msg, Plural, Text, joined

Shown = TableSnapshot[Pickomino]
Actions = TableActions[Pickomino, PickominoOptions]
_ROLL = Move("roll")
_UNROLLED_DIE = Art("die", None)
_COACH = Art("bird", ("owl", "calm"))


class PickominoPhone(PhoneGame[Pickomino, PickominoOptions]):
    """A player rolls, keeps a face, and stops. A tap keeps a face at once, so that the room sees it on the TV."""

    theme = "wood"

    def playing(self, shown: Shown, actions: Actions, seats: Sequence[int]) -> PhoneScreen:
        if shown.position.seat in seats:
            return PhoneScreen(list(_own_turn(shown, actions, len(seats) > 1)), lit=True)
        return PhoneScreen(list(_waiting(shown, seats)))

    def winnings(self, evening: AnyEvening, guest: Guest) -> Iterable[Block]:
        table = evening.tables[0]
        seat = [each.guest for each in table.seats].index(guest)
        score = Plural("{n} worm", "{n} worms", n=table.position.score(seat))
        yield Shelf(table.name(seat), [Item(Art("worm"), score)])


def _waiting(shown: Shown, seats: Sequence[int]) -> Iterable[Block]:
    position = shown.position
    turns = min((seat - position.seat) % len(position.players) for seat in seats)
    player = shown.seats[position.seat]
    yield Heading(Msg("{name} is playing", name=player.label), turns_to_wait(turns), bird(player))
    last_turn = next((step for step in reversed(shown.steps) if step.after.seat != step.before.seat), None)
    if last_turn:
        news = narrate(last_turn, shown.names)
        yield Note(news.headline, news.detail)
    for seat in seats:
        top = position.top(seat)
        count = Plural("{n} tile", "{n} tiles", n=len(position.stacks[seat]))
        yield Shelf(shown.seats[seat].label, [Item(Art("tile", top), count)] if top else [], Msg("No tile yet"))


def _own_turn(shown: Shown, actions: Actions, has_several_players: bool) -> Iterable[Block]:
    position = shown.position
    name = shown.seats[position.seat].label
    whose_turn = name if has_several_players else ""
    if not actions.are_allowed:
        yield Heading(Msg("Look at the TV!"), whose_turn, bird(shown.seats[position.seat]))
        return
    advice = _advice(shown, actions)
    if position.rolled:
        yield Heading(Msg("Tap the dice to keep"), whose_turn)
    elif position.kept:
        yield Heading(prompts.prompt(position), whose_turn)
    else:
        yield Heading(Msg("{name}, your turn", name=name), picture=bird(shown.seats[position.seat], "happy"))
    if position.kept:
        yield Note(Msg("Kept: {total}", total=position.total), pictures=dice(position.kept))
    if advice:
        yield Note(advice.reason, pictures=[_COACH], style="speech")
    if position.rolled:
        yield Buttons([_face_button(shown, actions, face, advice) for face in sorted(set(position.rolled))], "dice")
    else:
        yield from _roll_or_stop(shown, actions, advice)


def _advice(shown: Shown, actions: Actions) -> Advice | None:
    position = shown.position
    if not shown.seats[position.seat].coach or not (position.rolled or position.kept):
        return None
    advice: Advice | None = actions.compute_in_background(advise, position, actions.table.options.open_scores)
    return advice


def _stars(advice: Advice | None, move: Move) -> str:
    """Write a move's stars, if the coach has given it any number of them."""
    return ("★" * advice.stars[move]).ljust(MOST_STARS, "☆") if advice and move in advice.stars else ""


def _face_button(shown: Shown, actions: Actions, face: int, advice: Advice | None) -> PhoneButton:
    position, move = shown.position, keep(face)
    pictures = dice([face] * position.rolled.count(face))
    if face in position.kept:
        return PhoneButton(str(move), "", detail=Msg("already kept"), pictures=pictures)
    total, is_advised = str(position.total_with(face)), bool(advice and advice.move == move)
    return PhoneButton(str(move), total, actions.play(move), _stars(advice, move), pictures, advised=is_advised)


def _roll_or_stop(shown: Shown, actions: Actions, advice: Advice | None) -> Iterable[Block]:
    position, advised = shown.position, advice.move if advice else None
    tile = advice.tile if advice else max(position.takeable_tiles, default=None)
    if position.can_roll:
        detail: Text = Msg("Tap, or swipe up")
        if advice:
            detail = joined([_stars(advice, _ROLL), prompts.risk(advice.bust_chance)], " ")
        pictures = [_UNROLLED_DIE] * position.dice_left
        yield Cup(PhoneButton("roll", Msg("Roll"), actions.play(_ROLL), detail, pictures, "gold", advised == _ROLL))
    if tile:
        move = Move.of("take", tile)
        words, stars = _stop_words(shown, tile), _stars(advice, move)
        yield Buttons(
            [PhoneButton(str(move), words, actions.play(move), stars, [Art("tile", tile)], advised=move == advised)]
        )
    elif position.kept:  # Stop keeps its place, or Give up would lie there
        yield Buttons([PhoneButton("no-tile", Msg("Stop"), detail=Msg("No tile yet"))])
    if position.kept and (small_buttons := list(_small_buttons(shown, actions))):
        yield Buttons(small_buttons)
    if others := [_other_tile_button(shown, actions, other) for other in position.takeable_tiles if other != tile]:
        yield Buttons(others, "tiles", Msg("Or take another tile"))


def _stop_words(shown: Shown, tile: int) -> Msg:
    return Msg("Stop: take {tile}", tile=tile) if tile in shown.position.grill else Msg("Stop: steal {tile}", tile=tile)


def _small_buttons(shown: Shown, actions: Actions) -> Iterable[PhoneButton]:
    if actions.table.undoable() == list(shown.steps[-1:]):  # only the keep, and no dice
        yield PhoneButton("undo", Msg("Keep other dice"), actions.undo, tone="dark")
    if not shown.position.takeable_tiles:
        why = joined(prompts.GIVE_UP, " ")
        yield PhoneButton("stop", Msg("Give up"), actions.play(Move("stop")), tone="dark", confirm=why)


def _other_tile_button(shown: Shown, actions: Actions, tile: int) -> PhoneButton:
    move = Move.of("take", tile)
    return PhoneButton(
        str(move), "", actions.play(move), "", [Art("tile", tile)], "dark", confirm=_stop_words(shown, tile)
    )
