"""A plan's rules and options are on this page. Some are also on the host's page during a game."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from dicegames.bobing.setup import BobingSetup
from dicegames.bobing.spec import AUTO
from dicegames.bobing.table import BobingOptions
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.evening.evening import AnyEvening
from dicegames.evening.seats import PERSON
from dicegames.evening.table import AnyTable
from dicegames.scenes.setup.options import SWITCH_WIDTH, OptionCard, OptionsPage, on_or_off
from dicegames.text.messages import Msg
from dicegames.widgets.controls import stepper

_LIMIT_STEP = 300  # seconds
_LONGEST_LIMIT = 4 * 3600

_NOT_WITH_REAL_DICE = Msg("With real dice, the app does not throw.")


def automatic_card(evening: AnyEvening, tables: Sequence[AnyTable], real_dice: bool) -> OptionCard:
    title, explanation = Msg("Automatic throws"), Msg("The app throws for everyone, with no clicks.")
    is_on = not real_dice and all(seat.controller == AUTO for table in tables for seat in table.seats)
    toggle = None if real_dice else partial(evening.set_all_controllers, tables, PERSON if is_on else AUTO)
    control = partial(on_or_off, "auto", is_on, toggle, why_disabled=_NOT_WITH_REAL_DICE)
    return OptionCard("robot", title, explanation, control, title if is_on else None, SWITCH_WIDTH)


def spills_card(options: BobingOptions) -> OptionCard:
    explanation = Msg("Shaking past the mark may send a die out of the bowl.")
    toggle = None if options.real_dice else partial(setattr, options, "spills", not options.spills)
    control = partial(
        on_or_off, "spills", options.spills and not options.real_dice, toggle, why_disabled=_NOT_WITH_REAL_DICE
    )
    difference = None if options.spills or options.real_dice else Msg("Dice stay in the bowl")
    return OptionCard("up", Msg("Dice can leap out"), explanation, control, difference, SWITCH_WIDTH)


def time_limit_card(options: BobingOptions, is_fixed: bool = False) -> OptionCard:
    def set_left(seconds: int | None) -> None:
        options.change_limit(options.elapsed + seconds if seconds else 0)

    left = options.seconds_left if options.time_limit else None
    difference = None if left is None else Msg("Time limit: {time}", time=_in_minutes(left))
    explanation = Msg("When time is up, that round is the last.")
    return OptionCard(
        "clock", Msg("Time limit"), explanation, partial(time_stepper, left, set_left, is_fixed), difference
    )


def _in_minutes(seconds: int | None) -> Msg:
    return Msg("No limit") if seconds is None else Msg("{n} min", n=math.ceil(seconds / 60))


def time_stepper(left: int | None, set_left: Callable[[int | None], None], is_fixed: bool, box: Box) -> Iterable[Node]:
    """Return the control of the seconds that are `left`. None stands for no limit, which is below the shortest."""
    seconds, less, more = left or 0, None, None
    if left is not None and not is_fixed:
        less = partial(set_left, max(0, seconds - 1) // _LIMIT_STEP * _LIMIT_STEP or None)
    if seconds < _LONGEST_LIMIT and not is_fixed:
        more = partial(set_left, (seconds // _LIMIT_STEP + 1) * _LIMIT_STEP)
    minus, label, plus = stepper("time-limit", box, _in_minutes(left), less, more)
    if is_fixed:
        minus.why_disabled = plus.why_disabled = Msg("The last round has been called.")
    else:
        minus.why_disabled, plus.why_disabled = Msg("There is no time limit."), Msg("That is the longest limit.")
    return minus, label, plus


class RulesPage(OptionsPage):
    """This page adds real dice, the time limit, automatic throws and spills to the house rules."""

    title = Msg("Rules")
    setup: BobingSetup

    def game_cards(self) -> Iterable[OptionCard]:
        evening, options = self.setup.evening, self.setup.options
        explanation = Msg("You throw in your own bowl, and the app keeps the score.")
        yield self.switch_card("real_dice", "dice", Msg("We use real dice"), explanation, Msg("Real dice"))
        yield time_limit_card(options)
        waiting = [table for table in evening.tables if not table.keeps_its_seats]
        yield automatic_card(evening, waiting or evening.tables, options.real_dice)
        yield spills_card(options)
