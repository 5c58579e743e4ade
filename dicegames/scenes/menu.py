"""The menu is the first screen. It lays the games out on a table at dusk."""

from collections.abc import Iterable, Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from dicegames.art import backdrops, icons
from dicegames.art.props.title_logo import title_logo
from dicegames.engine.drawing.pictures import Pic, pic
from dicegames.engine.geometry import SAFE, Box
from dicegames.engine.scene import Node
from dicegames.evening.evening import AnyEvening
from dicegames.scenes.base.idle_animation import lantern_swings, lanterns
from dicegames.scenes.base.navigator import Answer
from dicegames.scenes.base.save_warnings import report_damaged, unsaved_mark
from dicegames.scenes.base.screen import Screen
from dicegames.scenes.base.services import Services
from dicegames.scenes.menu_entry import MenuEntry
from dicegames.scenes.settings import SettingsPage
from dicegames.storage.files import FileInUseError
from dicegames.storage.games import read_record
from dicegames.text.messages import LANGUAGES, InputError, Msg, Text, listed
from dicegames.widgets.basics import CustomPaint, Label, Picture, backdrop
from dicegames.widgets.controls import Button, Card, HitArea, button_faces
from dicegames.widgets.theme import GOLD

_LOOK_BACK = 20  # Continue looks among this many of the newest games, so that old ones cost nothing

_LANGUAGE_WORDS = "中文 / English"  # never translated, as they are for a guest who cannot read the present language

# Quit is not in the top corner, where a page's Main menu button would leave the pointer on it.
_LANGUAGE, _SETTINGS = Box(96, 54, 330, 76), Box(1569, 54, 255, 76)
_UNSAVED_MARK = Box(1367, 54, 190, 76)
_PHONES_ON, _PHONES_TROUBLE = Box(740, 54, 440, 76), Box(560, 54, 800, 96)
_LOGO = 960, 252
_LANTERN_HEIGHT = 190
_LANTERNS = (130, 170, _LANTERN_HEIGHT), (1790, 170, _LANTERN_HEIGHT)
_GAME_BUTTONS = Box(SAFE.x, 786, SAFE.w, 128)
_GAME_WIDTH, _GAME_GAP = 620, 180
_PICTURE_TOP, _PICTURE_HEIGHT = 400, 380
_SAVED_GAMES, _FAMILY = Box(96, 942, 306, 84), Box(414, 942, 204, 84)
_CONTINUE = Box(650, 926, 620, 100)
_TOOL, _QUIT = Box(1302, 942, 306, 84), Box(1620, 942, 204, 84)

_Search = tuple[AnyEvening | None, list[tuple[Path, Msg]]]


def _find_unfinished(services: Services) -> _Search:
    """Return the newest saved game that can be continued, and the damaged files that were met on the way."""
    damaged: list[tuple[Path, Msg]] = []
    for path, _ in services.saved_games.newest()[:_LOOK_BACK]:
        try:
            evening = services.navigator.load(path)
        except FileInUseError:  # it is not damaged, and Saved games will list it
            continue
        except InputError as error:
            damaged.append((path, error.message))
            continue
        if not evening.over:
            return evening, damaged
    return None, damaged


class Menu(Screen):
    """The menu has a button for each game, Continue, and the pages that belong to no game."""

    name = "menu"
    has_idle_animation = True

    def __init__(self, services: Services, games: Sequence[MenuEntry]) -> None:
        super().__init__(services)
        self._games, self._game_buttons = games, _GAME_BUTTONS.row(len(games), _GAME_GAP, _GAME_WIDTH)
        self.unfinished: AnyEvening | None = None
        self._search: Future[_Search] | None = None
        self._chosen: tuple[MenuEntry, Future[object]] | None = None  # a game, and the import of its scenes

    def enter(self) -> None:
        self.unfinished = None
        self._search = self.services.manager.jobs.submit(_find_unfinished, self.services)

    @property
    def busy(self) -> bool:
        return self._search is not None or self._chosen is not None

    def leave(self) -> None:
        self._chosen = None

    def update(self, seconds: float) -> None:
        if self._search and self._search.done():
            search, self._search = self._search, None
            self.unfinished, damaged = search.result()
            report_damaged(self.services, damaged)
        if self._chosen and self._chosen[1].done():
            self.navigator.open_setup(self.navigator.last_setup(self._chosen[0].spec))

    def _choose(self, entry: MenuEntry) -> None:
        """Open a game's set-up. Just after the launch, wait for a worker to import its scenes."""
        if self.services.is_loaded:
            self.navigator.open_setup(self.navigator.last_setup(entry.spec))
        else:
            self._chosen = entry, self.services.manager.jobs.submit_slow(entry.load_scenes)

    def on_escape(self) -> None:
        """Do nothing, as there is nowhere further back."""

    def drop(self, path: Path) -> None:
        if path.suffix.lower() == ".json":
            self.read_file(path, read_record, self.navigator.start)
            return
        for entry in self._games:
            if entry.open_list(self.services, path):
                return

    def preload(self) -> Iterable[Pic]:
        for entry in self._games:
            yield from entry.preload()
        yield from button_faces(self._game_buttons[0], "gold")
        yield from lantern_swings(_LANTERN_HEIGHT)

    def view(self) -> Iterable[Node]:
        yield backdrop(backdrops.evening)
        yield from lanterns(self.time, self.services.manager.reduced_motion, _LANTERNS)
        yield Picture(pic(title_logo, Msg("Dice Games").render(self.language)), _LOGO, name="logo")
        for entry, button in zip(self._games, self._game_buttons, strict=True):
            hovered = self.hover.startswith(entry.spec.key)
            yield CustomPaint(partial(entry.paint, x=button.cx, hovered=hovered, time=self.time))
        yield from self._controls()

    def loading_view(self) -> Iterable[Node]:
        yield backdrop(backdrops.evening_placeholder)
        yield from self._controls()

    def _controls(self) -> Iterable[Node]:
        services = self.services
        yield Button("language", _LANGUAGE, _LANGUAGE_WORDS, self._ask_for_language, icon="globe")
        yield Button("quit", _QUIT, Msg("Quit"), services.quit, icon="close")
        for entry, box in zip(self._games, self._game_buttons, strict=True):
            yield from self._game(entry, box)
        yield Button("games", _SAVED_GAMES, Msg("Saved games"), self._open_saved_games, icon="folder")
        yield Button("people", _FAMILY, Msg("Family"), self._open_book, icon="people")
        tools = [tool for entry in self._games if (tool := entry.tool_button(services, _TOOL))]
        yield from tools[:1]  # there is room for one
        yield Button("settings", _SETTINGS, Msg("Settings"), lambda: self.open(SettingsPage(services)), icon="gear")
        if self.unfinished:
            yield self._continue_button(self.unfinished)
        yield from self._phones_notice()
        yield from unsaved_mark(services, _UNSAVED_MARK)

    def _phones_notice(self) -> Iterable[Node]:
        """Say that phones are on, which after a restart nobody has asked for, or that they should be and are not."""
        if phones := self.services.phones:
            box, tone, words = _PHONES_ON, "night", Msg("Phones are on: {n}", n=phones.joined_count)
        elif why_not := self.services.why_phones_cannot_return:
            box, tone, words = _PHONES_TROUBLE, "lacquer", Msg("Phones cannot reconnect. {why}", why=why_not)
        else:
            return
        icon = Picture(pic(icons.icon, "phone", 44, GOLD), (box.x + 50, box.cy))
        label = Label(box.inset(20, 4).trim(left=60), words, 34, bold=True)
        yield Card("phones", box, tone, self.navigator.open_phones, icon, label, tooltip=Msg("Play with your phones"))

    def _ask_for_language(self) -> None:
        choose = partial(self.services.change_setting, "language")
        keys = sorted(LANGUAGES, key=lambda key: key != self.language)  # the present one is first, and so is gold
        answers = (Answer(f"language-{key}", LANGUAGES[key], partial(choose, key)) for key in keys)
        self.ask(_LANGUAGE_WORDS, "", *answers)

    # These two pages are imported late, as the launch does not need them.

    def _open_saved_games(self) -> None:
        from dicegames.scenes.saved_games import SavedGamesPage

        self.open(SavedGamesPage(self.services))

    def _open_book(self) -> None:
        from dicegames.scenes.family.everyone import FamilyPage

        self.open(FamilyPage(self.services, self._games))

    def _game(self, entry: MenuEntry, box: Box) -> Iterable[Node]:
        key, set_up = entry.spec.key, partial(self._choose, entry)
        picture = HitArea(f"{key}-picture", Box(box.x, _PICTURE_TOP, box.w, _PICTURE_HEIGHT).inset(-20), set_up)
        picture.focusable = False
        yield picture
        is_main = entry is self._games[-1] and (not self.unfinished or self.unfinished.is_planned)
        yield Button(key, box, entry.spec.title, set_up, tone="gold", size=60, detail=entry.tagline, main=is_main)

    def _continue_button(self, evening: AnyEvening) -> Node:
        words, resume = Msg("Continue {game}", game=evening.title), partial(self.navigator.show_evening, evening)
        # An evening has a title of the host's, which may be cut short.
        who = _who_plays(evening)
        if evening.is_planned:  # it may be for another day, and other people, so Enter does not open it
            return Button("continue", _CONTINUE, evening.title, resume, detail=evening.planned_for, may_truncate=True)
        button = Button("continue", _CONTINUE, words, resume, tone="green", size=40, detail=who, may_truncate=True)
        button.main = True  # set afterwards, as a button that is made as the main one is always gold
        return button


def _who_plays(evening: AnyEvening) -> Text:
    names = [seat.label for seat in evening.seats]
    if len(names) < 3:
        return listed(names) if names else ""
    # English counts the others, and Chinese counts everyone.
    return Msg("{name} and {rest} others", name=names[0], rest=len(names) - 1, total=len(names))
