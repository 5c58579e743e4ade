"""The app lists the games, puts the parts together, and runs the one loop."""

import gc
import logging
import time
from contextlib import suppress
from importlib import import_module
from logging.handlers import RotatingFileHandler
from random import Random, SystemRandom
from typing import TYPE_CHECKING, Any

import pygame

from dicegames.art import props
from dicegames.bobing.scenes.menu_entry import BobingEntry
from dicegames.engine.jobs import Jobs
from dicegames.engine.scene_manager import FRAME, SceneManager
from dicegames.engine.sound import Samples, SoundPlayer
from dicegames.engine.speech.announcer import Announcer
from dicegames.engine.window import Window
from dicegames.evening.table import Context
from dicegames.exports import export_folder
from dicegames.family.people import People
from dicegames.pickomino.scenes.menu_entry import PickominoEntry
from dicegames.scenes.base.navigator import OK, Answer
from dicegames.scenes.base.save_warnings import SaveMonitor, report_damaged, unsaved_warning
from dicegames.scenes.base.services import Services
from dicegames.scenes.menu_entry import MenuEntry
from dicegames.scenes.router import Router
from dicegames.storage.files import clear_drafts, home
from dicegames.storage.games import SavedGames
from dicegames.storage.settings import VOLUMES, Settings
from dicegames.storage.store import Store
from dicegames.storage.writer import Writer
from dicegames.text.messages import LANGUAGES, InputError, Msg, catalogue

if TYPE_CHECKING:
    from dicegames.scenes.drawing_ahead import DrawingAhead
    from dicegames.scenes.phones.restart import PhonesRestart

# The menu shows the games from left to right, and the last is its main button.
MENU_ENTRIES: list[MenuEntry] = [PickominoEntry(), BobingEntry()]

# Errors in a row, after which the app closes, and after which it gives up on the table and shows the menu.
_MOST_ERRORS, _MOST_ERRORS_AT_A_TABLE = 8, 3
_LAST_SAVE_WAIT = 5.0  # seconds, so that a disk that hangs cannot keep the app open


def _load_the_rest() -> Samples:
    """Load all that the first screen can do without, and make the sounds."""
    from dicegames.art import sounds, throws

    for entry in MENU_ENTRIES:
        entry.load_scenes()
    for page in ("drawing_ahead", "saved_games", "family.everyone", "help.book", "phones.restart"):
        import_module(f"dicegames.scenes.{page}")
    throws.preload()
    for language in LANGUAGES:
        catalogue(language)
    return {name: [sounds.sound(name, variant) for variant in range(n)] for name, n in sounds.VARIANTS.items()}


class App:
    """An `App` owns the window, the threads and the stores. It runs the frames, and recovers from errors.

    `flags` are the command line's: `size`, `seed`, `phones`, and any setting, for this run only.
    """

    def __init__(self, record: Any = None, flags: dict[str, Any] | None = None) -> None:
        flags = dict(flags or {})
        size, seed = flags.pop("size", None), flags.pop("seed", None)
        with_phones, phones_address = "phones" in flags, flags.pop("phones", None)
        if size:
            flags.setdefault("fullscreen", False)
        window = Window(size, lambda scale: props.logo(scale, 64), props.pointer)
        if flags.get("display", 0) >= window.displays:
            raise InputError(
                Msg("there is no display {n}: the last is {last}", n=flags["display"], last=window.displays - 1)
            )
        self.writer, self.jobs = Writer(), Jobs()
        stores = [Store(home(), name, self.writer) for name in ("settings", "people", "prize-lists", "book")]
        settings = Settings(stores[0], flags)
        self.sound = SoundPlayer(lambda: 0 if settings.muted else (settings.volume / VOLUMES[-1]) ** 1.5)
        self.manager = SceneManager(window, self.jobs, lambda: self.sound.play("click"))
        self.announcer = Announcer(
            lambda: self.manager.language, lambda: 0 if settings.muted else settings.volume / VOLUMES[-1]
        )
        self.manager.on_scene_change = self.announcer.hush
        seeds = Random(seed)  # for the other generators, so that a whole run repeats and none draws on the dice
        bot_rng, effects_rng, spill_rng = (Random(seeds.getrandbits(64)) for _ in range(3))
        dice = SystemRandom() if seed is None else Random(seed)
        self.services = services = Services(
            self.manager,
            self.sound,
            self.announcer,
            self.writer,
            settings,
            SavedGames(home(), self.writer),
            People(stores[1]),
            stores[2],
            stores[3],
            Context(dice, bot_rng, spill_rng, self.jobs.submit, lambda: self.manager.language),
            effects_rng,
        )
        services.navigator = self.router = Router(services, MENU_ENTRIES)
        self._save_monitor = SaveMonitor(services)
        self._loading_the_rest = False
        self.drawing_ahead: DrawingAhead | None = None  # once the rest is loaded
        self._phones_restart: PhonesRestart | None = None  # likewise
        self._next_beat = 0.0  # when the next frame is due, on the `time.perf_counter` clock
        self._errors = 0  # since the player last had a screen to click on
        services.open_window()
        services.apply_settings()
        if record is None:
            services.navigator.main_menu()
        else:
            services.navigator.start(record)
        report_damaged(services, [skipped for store in stores for skipped in store.skipped])
        services.phones_address = phones_address
        if with_phones:
            from dicegames.scenes.phones.hub import switch_on

            switch_on(services, self.router.phone_support)

    def frame(self, events: list[pygame.event.Event], seconds: float) -> None:
        services = self.services
        for event in events:
            if event.type == pygame.QUIT:
                services.quit()
            elif event.type == pygame.KEYUP and event.key == pygame.K_F11:  # on release, as a held key repeats
                services.toggle_fullscreen()
        if self.manager.window.needs_reopening:
            services.open_window()
        self.sound.handle_events(events)
        self.announcer.update(seconds)
        services.finish_background_work()
        if services.phones:
            services.phones.before_frame()
        if services.evening:
            services.evening.tick(seconds, self.manager.is_running)
        self.manager.frame(events, seconds)
        if self.manager.is_running:
            self.manager.top.after_frame()
        if self._phones_restart:
            self._phones_restart.update(seconds)
        self.manager.window.keep_awake(self._must_stay_awake)
        if not self.manager.loading and not self._loading_the_rest:
            self._loading_the_rest = True
            gc.freeze()  # or a full collection walks every module, in the middle of a throw
            loading = self.jobs.submit(_load_the_rest)
            self.sound.start(loading)
            self.manager.gamepads.start()
            services.when_done(loading, lambda _: self._finish_loading())
            self.jobs.submit(clear_drafts, home(), services.saved_games.folder, export_folder.folder())
        self._save_monitor.update(seconds)

    def _finish_loading(self) -> None:
        from dicegames.scenes.drawing_ahead import DrawingAhead
        from dicegames.scenes.phones.restart import PhonesRestart

        self.services.is_loaded, self.drawing_ahead = True, DrawingAhead(self.services, MENU_ENTRIES)
        self._phones_restart = PhonesRestart(self.services, self.router.phone_support)

    @property
    def _must_stay_awake(self) -> bool:
        """People may be using the app without touching the computer, which must not then go to sleep."""
        return self.services.phones is not None or any(scene.keeps_awake for scene in self.manager.stack)

    def guarded_frame(self, events: list[pygame.event.Event], seconds: float) -> None:
        """Run a frame in which an error is logged and recovered from, and does not close the app."""
        try:
            self.frame(events, seconds)
        except Exception:
            logging.exception("unexpected error")
            self._errors += 1
            if self._errors > _MOST_ERRORS:
                raise _keeps_failing() from None
            with suppress(Exception):  # the next frame fails too, and is counted
                self._recover()
        else:
            if self.manager.ready:
                self._errors = 0

    def _recover(self) -> None:
        """Go back to the game or, if that cannot even be shown, to the menu. The notice always has a way out."""
        services = self.services
        table = services.evening.tv.table if services.evening else None
        if table and self._errors < _MOST_ERRORS_AT_A_TABLE:
            with suppress(Exception):
                self._abandon_scenes()
                services.navigator.show_table(table)
                return self._apologise(Answer("main-menu", Msg("Main menu"), self._to_the_menu))
        self._to_the_menu()
        return self._apologise(Answer("quit", Msg("Quit"), services.quit))

    def _apologise(self, way_out: Answer) -> None:
        words = Msg("Your game is safe: every move was saved. The details are in {log}", log=_log_path())
        if failure := self.writer.failure:
            words = unsaved_warning(failure)
        elif self.writer.busy:
            words = Msg("Your game is safe, and is being saved. The details are in {log}", log=_log_path())
        self.services.navigator.ask(Msg("Sorry, something went wrong"), words, OK, way_out)

    def _to_the_menu(self) -> None:
        self._abandon_scenes()
        self.services.navigator.main_menu()

    def _abandon_scenes(self) -> None:
        """Empty the stack of scenes, although a broken scene may fail even to leave."""
        with suppress(Exception):
            self.manager.top.leave()
        with suppress(Exception):
            self.manager.input.cancel()
        for scene in self.manager.stack:
            with suppress(Exception):
                scene.close()
        self.manager.stack = []

    def loop(self) -> None:
        last = time.perf_counter() - FRAME
        while not self.services.quitting or self.services.stepped_work:
            last = self.turn(last)

    def turn(self, last: float) -> float:
        """Wait for the next frame or, while nothing moves, for an event. Run it, and return when it began."""
        time.sleep(max(0.0, self._next_beat - time.perf_counter()))
        events = pygame.event.get()
        while not events and time.perf_counter() < last + self._idle_seconds():
            time.sleep(FRAME / 2)  # pygame's own wait polls every millisecond
            events = pygame.event.get()
        now = time.perf_counter()
        # A sleep always ends late, so the frames keep to a fixed beat. After a long frame or a wait, it starts afresh.
        self._next_beat = (self._next_beat if now - self._next_beat < FRAME else now) + FRAME
        self.guarded_frame(events, min(now - last, 1.0))  # a laptop that slept was not playing
        try:
            self.serve_phones()
        except Exception:  # the TV and the mouse can go on without them
            logging.exception("unexpected error while serving the phones")
        self._draw_ahead()
        return now

    def serve_phones(self) -> None:
        """Give the phones the time between this frame, which is on the screen by now, and the next."""
        if self.services.phones:
            self.services.phones.between_frames(self._next_beat)

    def _draw_ahead(self) -> None:
        try:
            if self.drawing_ahead and self.drawing_ahead.has_work:
                self.drawing_ahead.step()
        except Exception:  # that only saves time, so its failure must not stop the game
            logging.exception("a scene could not be drawn ahead")

    def _idle_seconds(self) -> float:
        """Return how long the app may wait. The loop keeps asking, as another thread may make a move meanwhile."""
        try:
            parts = self.services.evening, self.services.phones, self.drawing_ahead
            has_work = self.services.stepped_work or any(part and part.has_work for part in parts)
            return 0.0 if has_work else self.manager.idle_seconds
        except Exception:  # the scene is broken, which the next frame will find too, and recover from
            return 0.0

    def close(self) -> None:
        with suppress(Exception):
            self.manager.top.leave()
        self.announcer.on = False
        if self.services.phones:
            self.services.phones.close()
        self.jobs.close()
        self.writer.close(_LAST_SAVE_WAIT)
        self.sound.close()
        gc.unfreeze()


def _log_path() -> str:
    return str(home() / "errors.log")


def _keeps_failing() -> InputError:
    return InputError(Msg("it keeps failing; your games are safe, and {log} says why", log=_log_path()))


def run(record: Any, flags: dict[str, Any]) -> None:
    logging.raiseExceptions = False
    with suppress(OSError):
        home().mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(
            _log_path(), maxBytes=2**20, backupCount=1, encoding="utf-8", delay=True, errors="backslashreplace"
        )
        logging.basicConfig(handlers=[handler], format="%(asctime)s %(message)s")
    try:
        app = App(record, flags)
    except InputError:
        raise
    except pygame.error as error:
        raise InputError(Msg("no window can be opened: {why}", why=str(error))) from None
    except Exception:
        logging.exception("unexpected error at launch")
        raise _keeps_failing() from None
    try:
        app.loop()
    finally:
        app.close()
        pygame.display.quit()
