"""These pages of the book are about one person."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import TypeVar

from dicegames.art import ceremony
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.evening.seats import Controller
from dicegames.evening.spec import AnySpec
from dicegames.family.book import History, Results, Score
from dicegames.scenes.base.page import FOOT_LEFT, FOOT_RIGHT
from dicegames.scenes.base.services import Services
from dicegames.scenes.family import album
from dicegames.scenes.family.album import FADED_INK, LEFT_PAGE, RED_INK, RIGHT_PAGE, AlbumPage
from dicegames.scenes.family.changes import MergePage, RenamePage, ask_to_forget
from dicegames.scenes.family.reading import Reading
from dicegames.scenes.family.years import champion_title
from dicegames.text.messages import Msg, Text, joined
from dicegames.widgets.basics import Label, Picture, badge
from dicegames.widgets.controls import Button
from dicegames.widgets.examples import example
from dicegames.widgets.theme import INK, LEFT, RIGHT

T = TypeVar("T")
_PHOTO, _CAPTION = Box(LEFT_PAGE.x + 10, LEFT_PAGE.y + 4, 420, 468), 92
_BESIDE_PHOTO = LEFT_PAGE.trim(left=_PHOTO.w + 30)
_CUP = Box.around((_BESIDE_PHOTO.cx, _PHOTO.y + 100), 170, 170)
_WINS, _GAMES, _SINCE = _BESIDE_PHOTO.band(200, 60), _BESIDE_PHOTO.band(290, 64), _BESIDE_PHOTO.band(370, 90)
_FIRST_AWARDS = LEFT_PAGE.trim(top=496).grid(2, 2, 12)
_RIVALS = LEFT_PAGE.trim(top=484)
_RIVALS_TITLE, _RIVAL_ROW = _RIVALS.band(4, 48), _RIVALS.trim(top=56)
_HEADING_WIDTH, _HEADING_HEIGHT, _DATE_WIDTH = 320, 66, 310
_GAME_BOXES = RIGHT_PAGE.grid(1, 2, 16)
_MORE_AWARDS = RIGHT_PAGE.trim(top=_HEADING_HEIGHT + 14).grid(2, 7, 12)
_RIBBON_HEIGHT, _COUNT_WIDTH = 58, 66
_RENAME, _MERGE = FOOT_LEFT.row(2)
_FORGET = FOOT_RIGHT._replace(w=110)


class PersonPage(AlbumPage):
    """The page has a person's photograph, their results at each game, and their awards, which may run on."""

    name = "person"
    title = Msg("The family's book")

    def __init__(self, services: Services, reading: Reading, history: History) -> None:
        super().__init__(services, reading, 1)
        self._history = history
        self._name = history.person.name

    @property
    def history(self) -> History:
        """The history is the latest book's, except just after a change of name, which the book has yet to learn."""
        return self.reading.book.history(self._name) or self._history

    def _changed(self, name: str) -> None:
        """Come back to this page, now that the person has been renamed or merged and goes by `name`."""
        self._history, self._name = self.history, name
        self.services.manager.pop_to(self)

    def contents(self) -> Iterable[Node]:
        awards, rivals = self.history.awards.most_common(), self._rivals()
        first_awards = [] if rivals else _FIRST_AWARDS  # they share a place
        specs = [game.spec for game in reversed(self.reading.games)]  # the main game is last
        right_pages = [partial(self._games, some) for some in _split(specs, len(_GAME_BOXES))]
        right_pages += [partial(_more_awards, some) for some in _split(awards[len(first_awards) :], len(_MORE_AWARDS))]
        (right_page,) = self.pager.current_items(right_pages)
        yield from self._portrait_and_totals()
        yield from _awards(awards, first_awards)
        yield from _record(rivals)
        yield from right_page()
        yield from self._buttons()

    def _rivals(self) -> list[tuple[Controller, Score]]:
        """Return each computer player whom this person has played, with the score between them."""
        return [
            (controller, results.against[key])
            for game in self.reading.games
            if (results := self.history.results.get(game.spec.key))
            for key, controller in game.spec.controllers.items()
            if key in results.against
        ]

    def _portrait_and_totals(self) -> Iterable[Node]:
        history = self.history
        won = [game for game in self.reading.games if history.results.get(game.spec.key, Results()).wins]
        hat_of = max(won, key=lambda game: bool(champion_title(game)), default=None)  # a title goes before a plain win
        yield from album.portrait(history.person, _PHOTO, _CAPTION, hat_of=hat_of)
        strip = _PHOTO.trim(top=_PHOTO.h - _CAPTION).inset(16, 8)
        yield album.name_label(self.reading, history.person, strip, 60, name="name")
        if history.wins:
            yield Picture(pic(ceremony.cup, round(_CUP.h)), _CUP.centre)
            yield Label(_WINS, album.games_won(history.wins), 44, RED_INK, name="wins", bold=True)
        if history.since:
            yield Label(_GAMES, album.games_played(history.games), 44, INK, name="games", bold=True)
            yield Label(_SINCE, Msg("Playing since {year}", year=history.since.year), 32, FADED_INK, name="since")

    def _games(self, specs: Sequence[AnySpec]) -> Iterable[Node]:
        for spec, box in zip(specs, _GAME_BOXES, strict=False):
            yield from _heading(spec.title, box)
            if results := self.history.results.get(spec.key):
                yield from self._results(spec, results, box)
            elif self.reading.finished:
                yield Label(box.trim(top=_HEADING_HEIGHT), Msg("No games yet"), 40, FADED_INK)

    def _results(self, spec: AnySpec, results: Results, box: Box) -> Iterable[Node]:
        beside_heading = box.band(0, _HEADING_HEIGHT).trim(left=_HEADING_WIDTH)
        note, below = box.band(76, 44), box.trim(top=120)
        words, pieces = below.band(0, 0.36 * below.h), below.trim(top=0.36 * below.h + 6)
        counts = [album.games_played(results.games)]
        if results.wins:
            counts.append(album.games_won(results.wins))
        yield Label(beside_heading, joined(counts, " · "), 36, INK, RIGHT, name=f"games-{spec.key}", bold=True)
        yield Label(note.trim(right=_DATE_WIDTH), spec.feat_title, 32, FADED_INK, LEFT)
        if best := results.best:
            date = note.trim(left=note.w - _DATE_WIDTH)
            yield Label(date, album.day_and_year(results.best_date), 32, FADED_INK, RIGHT, name=f"date-{spec.key}")
            yield Label(words, best.words, 54, INK, name=f"best-{spec.key}", bold=True)
            yield from example(best.pieces, self.navigator.look_of(spec), pieces)
        elif spec.feat_title:
            yield Label(below, Msg("Still to come!"), 40, FADED_INK, name=f"best-{spec.key}")

    def _buttons(self) -> Iterable[Node]:
        reading, history = self.reading, self.history
        # Until every game has been read, the book cannot tell which names are taken.
        ready, wait = reading.finished, Msg("Just a moment: the games are still being read.")
        has_others = len(reading.book.people) > 1
        rename = self.opener(RenamePage, reading, history, self._changed) if ready else None
        merge = self.opener(MergePage, reading, history, self._changed) if ready and has_others else None
        forget = partial(ask_to_forget, self, history.person) if ready else None
        no_merge = Msg("Nobody else is in the book.") if ready else wait
        yield Button("rename", _RENAME, Msg("Rename"), rename, icon="pencil", why_disabled=wait)
        yield Button("merge", _MERGE, Msg("Merge"), merge, icon="people", why_disabled=no_merge)
        yield Button("forget", _FORGET, "", forget, icon="trash", tooltip=Msg("Delete"), why_disabled=wait)
        yield self.done_button()


def _split(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def _record(rivals: Sequence[tuple[Controller, Score]]) -> Iterable[Node]:
    if rivals:
        yield Label(_RIVALS_TITLE, Msg("Against the computer"), 36, RED_INK, bold=True)
    for (rival, score), box in zip(rivals, _RIVAL_ROW.row(len(rivals), 8, 300), strict=True):
        top, name = box.band(0, 84), box.trim(top=84)
        yield badge(rival.bird, (top.x + 42, top.cy), 80)
        won, lost = top.trim(left=92).grid(1, 2, 0)
        yield Label(won, Msg("Won {n}", n=score.ahead), 34, INK, LEFT, name=f"won-{rival.bird}", bold=True)
        yield Label(lost, Msg("Lost {n}", n=score.behind), 34, FADED_INK, LEFT, name=f"lost-{rival.bird}", bold=True)
        yield Label(name, rival.name, 28, FADED_INK, LEFT)


def _more_awards(awards: Sequence[tuple[Text, int]]) -> Iterable[Node]:
    yield from _heading(Msg("Awards"), RIGHT_PAGE)
    yield from _awards(awards, _MORE_AWARDS)


def _heading(text: Text, box: Box) -> Iterable[Node]:
    yield Label(Box(box.x, box.y, _HEADING_WIDTH, _HEADING_HEIGHT), text, 50, RED_INK, LEFT, bold=True)
    yield album.rule(box.trim(top=_HEADING_HEIGHT + 2))


def _awards(awards: Sequence[tuple[Text, int]], boxes: Sequence[Box]) -> Iterable[Node]:
    for (title, count), box in zip(awards, boxes, strict=False):
        band = Box.around(box.centre, box.w, _RIBBON_HEIGHT)
        yield Picture(pic(ceremony.ribbon, round(band.w), band.h), (band.cx, band.y), (0.5, 0))
        words = band.inset(ceremony.RIBBON_TAIL + 8)
        if count > 1:
            yield Label(words.trim(left=words.w - _COUNT_WIDTH), f"×{count}", 30, RED_INK, RIGHT, bold=True)
            words = words.trim(right=_COUNT_WIDTH)
        yield Label(words, title, 32, INK, name="award", bold=True)
