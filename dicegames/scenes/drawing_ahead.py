"""While the screen is still, the scenes that are likely to come next are drawn, so that a click need not wait.

Each such scene is built on a copy of the game, painted on a canvas that is never shown, and dropped. Only its pictures
remain, in the cache.
"""

from collections.abc import Generator, Iterator, Sequence
from copy import copy
from random import Random
from typing import Any

from dicegames.engine.drawing.canvas import Canvas
from dicegames.engine.drawing.pictures import Pic
from dicegames.engine.scene import Scene
from dicegames.engine.scene_manager import SceneManager
from dicegames.evening.evening import open_evening
from dicegames.evening.intents import END, HOST, Intent
from dicegames.evening.table import AnyTable, Context
from dicegames.scenes.base.services import Services
from dicegames.scenes.menu import Menu
from dicegames.scenes.menu_entry import MenuEntry, entry_of, evening_types
from dicegames.scenes.seats.editor import SeatEditor
from dicegames.scenes.settings import SettingsPage
from dicegames.scenes.setup.page import SetupPage
from dicegames.scenes.table.scene import TableScene

_MOVES_BETWEEN_DRAWINGS = 25  # at a table, whose results change as the game goes on
_ORDERS_AT_ONCE = 6  # with more, the workers might still be busy with them when the next click comes
_Scenes = Iterator[Scene | None]  # None while a worker is being waited for


class _CanvasAhead(Canvas):
    """This canvas only lists its pictures. It is `complete` once all of its text has been drawn."""

    def __init__(self, manager: SceneManager) -> None:
        super().__init__(manager.pictures, manager.viewport, manager.language, defer_missing=True)
        self.listed: list[Pic] = []

    def put(self, picture: Pic, *place: Any, **style: Any) -> None:
        self.listed.append(picture)

    def prepare(self, picture: Pic) -> None:
        self.listed.append(picture)


class DrawingAhead:
    """This class follows the scene on top, and draws those that may follow it, one small step in each frame."""

    def __init__(self, services: Services, games: Sequence[MenuEntry]) -> None:
        self._services, self._manager, self._games = services, services.manager, games
        self._drawn_for: object = None
        self._steps: Iterator[None] | None = None

    @property
    def has_work(self) -> bool:
        is_still = self._manager.is_still and not self._manager.input.pressed and not self._manager.window.hidden
        return is_still and (self._steps is not None or self._situation() != self._drawn_for)

    def step(self) -> None:
        """Take the next step. Call this only while there is work."""
        if self._situation() != self._drawn_for:
            self._drawn_for, self._steps = self._situation(), self._draw_all()
        steps, self._steps = self._steps, None  # first, so that a step which fails is not tried again
        if steps and next(steps, "finished") != "finished":
            self._steps = steps

    def _situation(self) -> object:
        """Return all that decides what is drawn. A page that lies over a table or a set-up changes nothing."""
        evening, scene = self._services.evening, self._base_scene()
        moves = scene.table.version // _MOVES_BETWEEN_DRAWINGS if isinstance(scene, TableScene) else 0
        return scene, self._manager.language, self._manager.viewport, evening and evening.revision, moves

    def _base_scene(self) -> Scene:
        stack = self._manager.stack
        return next((scene for scene in stack if isinstance(scene, SetupPage)), stack[0])

    def _draw_all(self) -> Iterator[None]:
        self._manager.pictures.expected.clear()
        for scene in self._likely_scenes(self._base_scene()):
            yield
            if scene:
                yield from self._draw(scene)

    def _draw(self, scene: Scene) -> Iterator[None]:
        while True:
            canvas = _CanvasAhead(self._manager)
            for node in scene.view():
                node.draw(canvas)
            yield
            if canvas.complete:
                break
        cache, pictures = self._manager.pictures, [*canvas.listed, *scene.preload()]
        cache.expected.update(pictures)
        while missing := [picture for picture in pictures if cache.peek(picture) is None]:
            for picture in missing[:_ORDERS_AT_ONCE]:
                cache.order(picture)
            cache.dispatch()
            yield
            cache.begin_frame()

    def _likely_scenes(self, scene: Scene) -> _Scenes:
        """Yield the scenes that may follow `scene`, the likeliest first."""
        navigator, language = self._services.navigator, self._manager.language
        if isinstance(scene, Menu):
            if scene.unfinished and not scene.unfinished.has_hall:
                yield from self._table(scene.unfinished.record())
            for entry in reversed(self._games):
                setup, services = navigator.last_setup(entry.spec), self._stand_in_services()
                services.evening = setup.evening
                yield entry.load_scenes().setup(services, setup)
                yield from self._table(setup.new_record(language, Random()))
            yield SettingsPage(self._services)
        elif isinstance(scene, SetupPage):
            services, table = yield from self._table(scene.setup.new_record(language, Random()))
            yield SeatEditor(services, table, table.seats[0])
        elif isinstance(scene, TableScene) and scene.table.spec is entry_of(self._games, scene.table.spec).spec:
            services, table = yield from self._open_copy(scene.table.record())
            scenes = entry_of(self._games, table.spec).load_scenes()
            yield scenes.pause(services, table)
            if table.host_can_move and table.submit(HOST, Intent(END, table.version)):
                yield scenes.results(services, table)
        if not isinstance(scene, Menu):
            yield Menu(self._services, self._games)

    def _table(self, record: Any) -> Generator[Scene | None, None, tuple[Services, AnyTable]]:
        services, table = yield from self._open_copy(record)
        yield entry_of(self._games, table.spec).load_scenes().table(services, table)
        return services, table

    def _open_copy(self, record: Any) -> Generator[None, None, tuple[Services, AnyTable]]:
        """Open a record on a worker, as an evening that has no file. Return services that hold it, and its table."""
        services = self._stand_in_services()
        job = self._manager.jobs.submit(open_evening, evening_types(self._games), record, services.context)
        while not job.done():
            yield
        services.evening = job.result()
        return services, services.evening.tables[0]

    def _stand_in_services(self) -> Services:
        """Return services through which a scene cannot reach the real evening, its phones or its generators."""
        services = copy(self._services)
        services.evening, services.phones = None, None
        services.context, services.effects_rng = Context(), Random()
        return services
