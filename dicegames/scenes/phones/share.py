"""This file keeps the picture that guests can share, in each language that a phone has asked for."""

import logging
from collections.abc import Callable, Generator
from functools import partial

from dicegames.engine.jobs import Jobs
from dicegames.phones.files import File, Files
from dicegames.scenes.base import offscreen
from dicegames.scenes.base.offscreen import Layout
from dicegames.text.messages import render

_SUFFIX = "jpg"  # pygame stops every other thread while it saves, and a PNG takes far longer


class SharePictures:
    """Each picture is drawn a little in each frame, and is drawn again only if its words change."""

    def __init__(self, files: Files, jobs: Jobs, layout_in: Callable[[str], Layout]) -> None:
        self._files, self._jobs, self._layout_in = files, jobs, layout_in
        # These are all by language.
        self._checked: set[str] = set()  # since the evening last changed
        self._words: dict[str, list[str]] = {}
        self._drawings: dict[str, Generator[None, None, bytes]] = {}
        self._urls: dict[str, str] = {}

    @property
    def busy(self) -> bool:
        return bool(self._drawings)

    def url(self, language: str) -> str:
        """Return the picture's address, or "" until it has been drawn."""
        if language not in self._checked:
            self._checked.add(language)
            layout = self._layout_in(language)
            words = [render(node.text, language) for node in layout.nodes]
            if words != self._words.get(language):
                self._forget(language)
                self._words[language] = words
                self._drawings[language] = offscreen.draw(layout, language, self._jobs, _SUFFIX)
        return self._urls.get(language, "")

    def check_again(self, is_new_evening: bool) -> None:
        """Compare the words when a picture is next asked for, as the host may have changed a title or a name."""
        self._checked.clear()
        if is_new_evening:
            for language in list(self._words):
                self._forget(language)

    def _forget(self, language: str) -> None:
        self._words.pop(language, None)
        self._drawings.pop(language, None)
        if self._urls.pop(language, None):
            self._files.withdraw(language)

    def draw_a_little(self) -> bool:
        """Do one frame's share of the drawing, and return whether that has finished a picture."""
        language, drawing = next(iter(self._drawings.items()))
        try:
            next(drawing)
        except StopIteration as finished:
            del self._drawings[language]
            self._urls[language] = self._files.offer("results", language, partial(File.of, _SUFFIX, finished.value))
            return True
        except Exception:  # the game and the phones can go on without the picture
            logging.exception("unexpected error in the picture to share")
            self._forget(language)
        return False
