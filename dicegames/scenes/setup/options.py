"""This page has all of a game's options, each on a card."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple, Protocol

from dicegames.art import icons
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Action, Node
from dicegames.evening.setup import GameSetup
from dicegames.scenes.base.page import BODY, FOOT_LEFT, FOOT_RIGHT, Page
from dicegames.scenes.base.services import Services
from dicegames.scenes.setup.house_rules import HouseRulesPage
from dicegames.text.messages import Msg, Plural, Text, joined
from dicegames.widgets.basics import Group, Label, Panel, Picture
from dicegames.widgets.controls import Button, Switch
from dicegames.widgets.theme import CREAM, GOLD, LEFT, TOP_LEFT

SWITCH_WIDTH = 190
_MOST_IN_ONE_COLUMN = 4
_GUEST_LIST, _SWAP = FOOT_LEFT.trim(right=200), FOOT_RIGHT.trim(left=200)


class OptionCard(NamedTuple):
    """A card is one option, as the page shows it."""

    icon: str
    title: Msg
    explanation: Msg
    control: Callable[[Box], Iterable[Node]]
    difference: Text | None = None  # a few words for the set-up page, if it is not as usual
    control_width: int = 310


def link(name: str, text: Text, action: Action, box: Box) -> Iterable[Node]:
    """Return a card's control that is one button."""
    yield Button(name, box, text, action, size=32, may_truncate=isinstance(text, str))


def on_or_off(name: str, on: bool, toggle: Action | None, box: Box, why_disabled: Text = "") -> Iterable[Node]:
    """Return a card's control that is a switch."""
    yield Switch(name, box, Msg("Yes") if on else Msg("No"), on, toggle, why_disabled=why_disabled)


class SeatActions(Protocol):
    """The set-up page under the options does these things to the seats."""

    def open_guest_list(self) -> None: ...

    def start_swapping(self) -> None: ...


def rules_in_words(setup: GameSetup) -> Text:
    """Return the name of the preset that the set-up's house rules are, or else how many differ from the usual."""
    preset = next((preset.name for preset in setup.spec.presets if preset.rules == setup.rules), None)
    return preset or Plural("{n} rule changed", "{n} rules changed", n=len(setup.rules))


def in_brief(differences: Sequence[Text]) -> Text:
    """Put the options that are not as usual in one line: two are named, and more are counted."""
    if len(differences) > 2:
        differences = [differences[0], Msg("{n} more options", n=len(differences) - 1)]
    return joined(differences, " · ")


class OptionsPage(Page):
    """The page has a card for each of a set-up's options. A game adds its own by overriding `game_cards`."""

    name = "options"
    title = Msg("Options")

    def __init__(self, services: Services, setup: GameSetup, seats: SeatActions | None = None) -> None:
        """Without `seats`, as in a plan, the page has no buttons for the seats."""
        super().__init__(services)
        self.setup, self.seats = setup, seats

    def game_cards(self) -> Iterable[OptionCard]:
        return ()

    def switch_card(self, option: str, icon: str, title: Msg, explanation: Msg, when_on: Msg) -> OptionCard:
        """Return the card of a table option that is usually off."""
        on = getattr(self.setup.options, option)
        toggle = partial(setattr, self.setup.options, option, not on)
        control = partial(on_or_off, option.replace("_", "-"), on, toggle)
        return OptionCard(icon, title, explanation, control, when_on if on else None, SWITCH_WIDTH)

    def differences(self, with_rules: bool = True) -> list[Text]:
        """Return a few words on each option that is not as usual."""
        return [card.difference for card in self._cards(with_rules) if card.difference]

    def _cards(self, with_rules: bool = True) -> Iterable[OptionCard]:
        if with_rules and self.setup.spec.house_rules:
            yield self._house_rules_card()
        yield from self.game_cards()
        explanation = Msg("Undo can take back a throw. You then throw again.")
        title, when_on = Msg("Allow taking back throws"), Msg("Throws can be taken back")
        yield self.switch_card("free_undo", "undo", title, explanation, when_on)

    def _house_rules_card(self) -> OptionCard:
        words, explanation = rules_in_words(self.setup), Msg("Play it the way your family does.")
        control = partial(link, "rules", words, self.opener(HouseRulesPage, self.setup))
        difference = words if isinstance(words, Plural) else Msg("Rules: {preset}", preset=words)
        return OptionCard("list", Msg("House rules"), explanation, control, difference if self.setup.rules else None)

    def after_frame(self) -> None:
        self.services.remember_setup(self.setup)

    def body(self) -> Iterable[Node]:
        yield from option_cards(list(self._cards()))
        if self.seats:
            yield Button("guest-list", _GUEST_LIST, Msg("Guest list"), self.seats.open_guest_list, icon="people")
            yield Button("swap", _SWAP, Msg("Swap seats"), self.seats.start_swapping)
        yield self.done_button()


def option_cards(cards: Sequence[OptionCard]) -> Iterable[Node]:
    if len(cards) <= _MOST_IN_ONE_COLUMN:
        boxes = Box.around(BODY.centre, 1320, len(cards) * 160).grid(1, len(cards), 16)
    else:
        boxes = Box.around(BODY.centre, BODY.w, math.ceil(len(cards) / 2) * 190).grid(2, math.ceil(len(cards) / 2), 16)
    for card, box in zip(cards, boxes, strict=False):
        yield from _card_nodes(card, box)


def _card_nodes(card: OptionCard, box: Box) -> Iterable[Node]:
    control = Box.around(box.centre, box.w - 48, 84).trim(left=box.w - 48 - card.control_width)
    words = box.trim(left=108, right=control.w + 36)
    title, explanation = words.band(22, 54), words.trim(top=78, bottom=14)
    yield Panel(box, "night", lit=bool(card.difference))
    yield Picture(pic(icons.icon, card.icon, 60, GOLD), (box.x + 58, box.cy))
    yield Label(title, card.title, 40, GOLD, LEFT, bold=True)
    yield Label(explanation, card.explanation, 32, CREAM, TOP_LEFT)
    yield Group(card.control(control))
