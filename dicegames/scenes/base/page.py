"""The app's pages share this frame."""

from collections.abc import Callable, Iterable
from typing import Concatenate, ParamSpec

from dicegames.art import backdrops
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Action, Node, Scene
from dicegames.scenes.base.navigator import CANCEL, Answer
from dicegames.scenes.base.save_warnings import unsaved_mark
from dicegames.scenes.base.screen import Screen
from dicegames.scenes.base.services import Services
from dicegames.text.messages import Msg, Text
from dicegames.widgets.basics import Label, backdrop
from dicegames.widgets.controls import Button, Pager
from dicegames.widgets.theme import GOLD

P = ParamSpec("P")

HEAD_LEFT, HEAD_RIGHT = Box(96, 54, 220, 76), Box(1544, 54, 280, 76)
TITLE = Box(400, 54, 1120, 76)
UNSAVED_MARK = Box(328, 54, 190, 76)
BODY = Box(96, 150, 1728, 740)
MAIN_BUTTON = Box(680, 910, 560, 116)
FOOT_LEFT, FOOT_RIGHT = Box(96, 928, 564, 84), Box(1260, 928, 564, 84)
PAGER = FOOT_RIGHT.trim(left=180)


class Page(Screen):
    """A page has a title, a way back and a way to the menu. A subclass gives the `body`."""

    title: Text = ""
    title_box: Box | None = None  # for a page that has more buttons beside its title
    pager = Pager(1)  # a page with a list, which the wheel scrolls, has its own

    @property
    def has_menu_button(self) -> bool:
        """A page has this button where Back alone would not reach the menu, unless it would stop other tables."""
        stack, evening = self.services.manager.stack, self.services.evening
        if evening and evening.plays_on_unseen:
            return False
        return len(stack) > 2 or stack[0].name != "menu"

    @property
    def loss_by_leaving(self) -> Msg | None:
        """The loss is what the players would lose if the page were closed now."""
        return None

    def on_escape(self) -> None:
        self._ask_to_leave([self], self.back)

    def _go_to_menu(self) -> None:
        pages = [scene for scene in self.services.manager.stack if isinstance(scene, Page)]
        self._ask_to_leave(pages, self.navigator.main_menu)

    def _ask_to_leave(self, pages: Iterable["Page"], leave: Action) -> None:
        losses = [loss for page in pages if (loss := page.loss_by_leaving)]
        if losses:
            self.ask(
                Msg("Leave before starting?"), losses[0], CANCEL, Answer("leave", Msg("Leave"), leave, destroys=True)
            )
        else:
            leave()

    def scenery(self) -> Node:
        return backdrop(backdrops.night)

    def body(self) -> Iterable[Node]:
        raise NotImplementedError

    def view(self) -> Iterable[Node]:
        title = self.title_box or (TITLE.inset(130) if self.services.writer.failure else TITLE)
        yield self.scenery()
        yield Button("back", HEAD_LEFT, Msg("Back"), self.on_escape, icon="left")
        yield Label(title, self.title, 60, GOLD, name="title", bold=True, outline=True, may_truncate=True)
        if self.has_menu_button:
            yield Button("main-menu", HEAD_RIGHT, Msg("Main menu"), self._go_to_menu, icon="menu")
        yield from self.body()
        yield from unsaved_mark(self.services, UNSAVED_MARK)

    def done_button(self, finish: Action | None = None, complaint: Text | None = None) -> Node:
        """Return the main button, which closes the page unless `finish` is given. A `complaint` switches it off."""
        action = None if complaint else finish or self.on_escape
        return Button("done", MAIN_BUTTON, Msg("Done"), action, main=True, why_disabled=complaint or "")

    def opener(self, page: Callable[Concatenate[Services, P], Scene], *args: P.args, **kwargs: P.kwargs) -> Action:
        """Return an action that makes a page, from the services and these arguments, and opens it."""
        return lambda: self.open(page(self.services, *args, **kwargs))

    def scroll(self, pages: int) -> None:
        self.pager.turn(pages)
