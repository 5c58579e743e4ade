"""Bobing's options have a page at set-up, and some are also on the host's page during a game."""

import math
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from dicegames.bobing.positions import counted_from
from dicegames.bobing.prizes.prize_words import prize_total
from dicegames.bobing.scenes.prizes.page import PrizesPage
from dicegames.bobing.setup import BobingSetup
from dicegames.bobing.spec import AUTO
from dicegames.bobing.table import BobingOptions
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.evening.evening import AnyEvening
from dicegames.evening.seats import PERSON, Seat
from dicegames.evening.table import AnyTable
from dicegames.rules.bobing.prizes import FULL_SET
from dicegames.scenes.setup.options import SWITCH_WIDTH, OptionCard, OptionsPage, link, on_or_off
from dicegames.text.messages import Msg
from dicegames.widgets.controls import stepper

_LIMIT_STEP = 300  # seconds
_LONGEST_LIMIT = 4 * 3600

_NOT_WITH_REAL_DICE = Msg("With real dice, the app does not throw.")


def automatic_card(evening: AnyEvening, table: AnyTable) -> OptionCard:
    title, explanation = Msg("Automatic throws"), Msg("The app throws for everyone, with no clicks.")
    is_on = not table.options.real_dice and all(seat.controller == AUTO for seat in table.seats)
    toggle = None if table.options.real_dice else partial(evening.set_all_controllers, table, PERSON if is_on else AUTO)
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
    time = Msg("{n} min", n=math.ceil(options.seconds_left / 60)) if options.time_limit else None
    control = partial(_time_limit, options, time or Msg("No limit"), is_fixed)
    explanation = Msg("When time is up, that round is the last.")
    return OptionCard("clock", Msg("Time limit"), explanation, control, time and Msg("Time limit: {time}", time=time))


def _time_limit(options: BobingOptions, words: Msg, is_fixed: bool, box: Box) -> Iterable[Node]:
    def set_left(seconds: int) -> None:
        options.change_limit(options.elapsed + seconds if seconds > 0 else 0)

    left = options.seconds_left
    less = more = None
    if options.time_limit and not is_fixed:
        less = partial(set_left, (left - 1) // _LIMIT_STEP * _LIMIT_STEP)
    if left < _LONGEST_LIMIT and not is_fixed:
        more = partial(set_left, (left // _LIMIT_STEP + 1) * _LIMIT_STEP)
    minus, label, plus = stepper("time-limit", box, words, less, more)
    if is_fixed:
        minus.why_disabled = plus.why_disabled = Msg("The last round has been called.")
    else:
        minus.why_disabled, plus.why_disabled = Msg("There is no time limit."), Msg("That is the longest limit.")
    return minus, label, plus


class BobingOptionsPage(OptionsPage):
    """This page adds the prizes, real dice, who throws to start, the time limit, automatic throws and spills."""

    setup: BobingSetup

    def game_cards(self) -> Iterable[OptionCard]:
        yield self._prizes_card()
        explanation = Msg("You throw in your own bowl, and the app keeps the score.")
        yield self.switch_card("real_dice", "dice", Msg("We use real dice"), explanation, Msg("Real dice"))
        if self.seats:
            question, explanation = Msg("Who throws to start?"), Msg("Their two dice pick the first player.")
            ask = partial(self.seats.ask_for_seat, question, self._choose_starter)
            yield OptionCard("people", question, explanation, partial(link, "starter", self.setup.seats[0].label, ask))
        yield time_limit_card(self.setup.options)
        yield automatic_card(self.setup.evening, self.setup.table)
        yield spills_card(self.setup.options)

    def _prizes_card(self) -> OptionCard:
        form = self.setup.prize_form
        total = prize_total(form.prizes)
        control = partial(link, "prizes", total, self.opener(PrizesPage, self.setup))
        explanation = Msg("Mooncakes, or your own list of prizes.")
        return OptionCard("star", Msg("Prizes"), explanation, control, None if form.prizes == FULL_SET else total)

    def _choose_starter(self, seat: Seat) -> None:
        """The rules count from seat 0, so turn the circle until the chosen player sits there."""
        self.setup.reorder(counted_from(self.setup.seats, self.setup.seats.index(seat)))

    def drop(self, path: Path) -> None:
        self.open(PrizesPage(self.services, self.setup))
        self.services.manager.top.drop(path)
