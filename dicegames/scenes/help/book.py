"""The help book shows How to play, a page at a time."""

from collections.abc import Iterable, Sequence
from functools import partial

from dicegames.engine.scene import Node
from dicegames.evening.spec import AnySpec
from dicegames.rules.core import Game
from dicegames.scenes.base.exporting import export_rules
from dicegames.scenes.base.page import FOOT_LEFT, MAIN_BUTTON, PAGER, Page
from dicegames.scenes.base.services import Services
from dicegames.scenes.help.house_rules import house_rule_pages
from dicegames.scenes.help.lessons import HELP, lesson_button
from dicegames.scenes.help.strips import FadingPager, HelpPage
from dicegames.text.messages import Msg
from dicegames.widgets.controls import Button, Pager

_LESSON, _PRINT = FOOT_LEFT.trim(right=314), FOOT_LEFT.trim(left=262)


class HelpBook(Page):
    """The book has a game's own help pages, then the house rules in force, and last any story."""

    name = HELP
    pager: Pager

    def __init__(self, services: Services, spec: AnySpec, game: Game, own_pages: Sequence[HelpPage]) -> None:
        super().__init__(services)
        self.spec, self.game, self.pager = spec, game, FadingPager(services.manager)
        rule_pages = house_rule_pages(spec.house_rules, self.navigator.look_of(spec), game)
        self.pages = sorted([*own_pages, *rule_pages], key=lambda page: page.is_story)
        self._pages_to_print_from = rule_pages or own_pages

    def view(self) -> Iterable[Node]:
        self.title = self.pager.current_items(self.pages)[0].title
        return super().view()

    def body(self) -> Iterable[Node]:
        page = self.pager.page
        yield from self.pages[page].nodes
        if self.navigator.lesson_offer_box(self.spec):
            yield lesson_button(_LESSON, partial(self.navigator.open_lesson, self.spec, self.game))
        if self.pages[page] in self._pages_to_print_from:
            export = partial(export_rules, self.services, self.spec, self.game)
            yield Button("print", _PRINT, Msg("Save a rule sheet"), export)
        yield from self.pager.controls(PAGER)
        if page == len(self.pages) - 1:
            yield self.done_button()
        else:
            yield Button("next", MAIN_BUTTON, Msg("Next"), partial(self.pager.turn, 1), main=True)
