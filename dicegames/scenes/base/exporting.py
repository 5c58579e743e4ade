"""These functions save a file for the family to find, and tell them where it is."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from dicegames.engine.system import open_folder
from dicegames.evening.spec import AnySpec
from dicegames.exports import export_folder
from dicegames.rules.core import Game
from dicegames.scenes.base import offscreen
from dicegames.scenes.base.navigator import OK, Answer
from dicegames.scenes.base.save_warnings import failure_reason
from dicegames.scenes.base.services import Services
from dicegames.text.messages import Msg


def export(services: Services, stem: str, suffix: str, contents: Callable[[], bytes]) -> None:
    """Call `contents` and write the file on a worker, and then say where it is."""
    services.in_background(lambda: export_folder.export(stem, suffix, contents()), partial(_report, services))


def export_picture(services: Services, stem: str, layout: offscreen.Layout) -> None:
    """Draw a picture over the next frames, and save it. That goes on if the page is left, and holds off quitting."""
    jobs, language = services.manager.jobs, services.manager.language

    def steps() -> Iterator[None]:
        picture = yield from offscreen.draw(layout, language, jobs, "png")
        saved = jobs.submit(export_folder.export, stem, ".png", picture)
        while not saved.done():
            yield
        _report(services, saved)

    services.stepped_work.append(steps())


def export_page(services: Services, stem: str, html: Callable[[], str]) -> None:
    export(services, stem, ".html", lambda: html().encode("utf-8", "replace"))


def export_rules(services: Services, spec: AnySpec, game: Game) -> None:
    export_page(services, f"{spec.key}-rules", partial(spec.rule_sheet, game, services.manager.language))


def _report(services: Services, saved: Future[Path]) -> None:
    try:
        path = saved.result()
    except OSError as error:
        why = Msg("{file}: {why}", file=str(export_folder.folder()), why=failure_reason(error))
        services.navigator.ask(Msg("It could not be saved"), why)
    else:
        answers = [OK, Answer("show", Msg("Open the folder"), partial(_show, services, path.parent))]
        if path.suffix == ".html":
            answers.insert(0, Answer("print", Msg("Open to print"), partial(_show, services, path)))
        services.navigator.ask(Msg("Saved"), str(path), *answers)


def _show(services: Services, path: Path) -> None:
    if services.manager.window.fullscreen:
        services.settings.flags["fullscreen"] = False  # or it opens out of sight
        services.open_window()
    services.manager.jobs.submit(open_folder, path)
