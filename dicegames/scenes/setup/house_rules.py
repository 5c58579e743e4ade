"""This page gives each house rule in a sentence, with dice to show it."""

from collections.abc import Iterable
from functools import partial

from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.evening.setup import GameSetup
from dicegames.rules.house import Choice, HouseRule, worded_for
from dicegames.scenes.base.page import PAGER, Page
from dicegames.scenes.base.services import Services
from dicegames.text.messages import Msg
from dicegames.widgets.basics import Label, tick_or_cross
from dicegames.widgets.controls import Card, Pager, choices, stepper, stepper_actions
from dicegames.widgets.examples import example
from dicegames.widgets.theme import GOLD, LEFT

_PRESETS = Box(96, 144, 1728, 72)
_ROWS = Box(96, 232, 1728, 662).grid(1, 3)
_TITLE_WIDTH, _CHOICES_INDENT = 204, 216
_STEPPER_SIZE = 320, 72
_FIRST_NUMBER_OFFERED = 10


class HouseRulesPage(Page):
    """The host chooses a set-up's house rules, one by one or by a preset."""

    name = "rules"
    title = Msg("House rules")

    def __init__(self, services: Services, setup: GameSetup) -> None:
        super().__init__(services)
        self.setup, self.pager = setup, Pager(len(_ROWS))

    def after_frame(self) -> None:
        self.services.remember_setup(self.setup)

    def choose(self, option: HouseRule, choice: Choice) -> None:
        self.setup.rules[option.key] = choice.value
        if choice is option.choices[0]:  # the default is not stored
            del self.setup.rules[option.key]

    def choose_preset(self, index: int) -> None:
        self.setup.rules = dict(self.setup.spec.presets[index].rules)

    def body(self) -> Iterable[Node]:
        yield from self._preset_buttons()
        options = worded_for(self.setup.rules, self.setup.spec.house_rules)
        for option, row in zip(self.pager.current_items(options), _ROWS, strict=False):
            yield from self._option_row(option, row)
        yield from self.pager.controls(PAGER)
        yield self.done_button()

    def _preset_buttons(self) -> Iterable[Node]:
        presets = self.setup.spec.presets
        current = next((index for index, preset in enumerate(presets) if preset.rules == self.setup.rules), -1)
        names = [(index, preset.name) for index, preset in enumerate(presets)]
        return choices("preset", _PRESETS.row(len(presets), 12, 400), names, current, self.choose_preset)

    def _option_row(self, option: HouseRule, row: Box) -> Iterable[Node]:
        yield Label(row._replace(w=_TITLE_WIDTH), option.title, 36, GOLD, LEFT, outline=True)
        if option.is_number:
            yield from self._number_cards(option, row.trim(left=_CHOICES_INDENT))
            return
        boxes = row.trim(left=_CHOICES_INDENT).row(len(option.choices))
        for choice, box in zip(option.choices, boxes, strict=True):
            yield self._choice_card(option, choice, box)

    def _number_cards(self, option: HouseRule, area: Box) -> Iterable[Node]:
        """Return a card for the default, which is none, and one for any other number, with a stepper."""
        none, some = area.row(2)
        number = int(option.chosen(self.setup.rules).value)
        shown = number or _FIRST_NUMBER_OFFERED
        yield self._choice_card(option, option.choices[0], none)
        yield self._choice_card(option, option.choices[shown], some)
        fewer, more = stepper_actions(option.choices[1:], option.choices[shown], partial(self.choose, option))
        yield from stepper(option.key, Box.around(_example_box(some).centre, *_STEPPER_SIZE), str(shown), fewer, more)

    def _choice_card(self, option: HouseRule, choice: Choice, card: Box) -> Node:
        chosen = choice is option.chosen(self.setup.rules)
        look = self.navigator.look_of(self.setup.spec)
        sentence, corner = card.inset(20).band(14, 108), (card.x + 10, card.y + 10)
        parts = [Label(sentence, choice.sentence, 32), *example(choice.example, look, _example_box(card))]
        if chosen:
            parts += tick_or_cross(True, corner, 48)
        name, choose = f"{option.key}-{str(choice.value).lower()}", partial(self.choose, option, choice)
        return Card(name, card, "wood" if chosen else "night", choose, *parts, lit=chosen)


def _example_box(card: Box) -> Box:
    return card.inset(20).band(122, 82)
