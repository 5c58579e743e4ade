"""The book's first pages have a photograph of everyone."""

from collections.abc import Iterable, Sequence

from dicegames.engine.drawing.pictures import pic
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.family.book import History
from dicegames.scenes.base.page import FOOT_LEFT, FOOT_RIGHT, PAGER
from dicegames.scenes.base.services import Services
from dicegames.scenes.family import album
from dicegames.scenes.family.album import PHOTOS_TO_A_SPREAD, AlbumPage, PhotoCard
from dicegames.scenes.family.evenings import EveningsPage
from dicegames.scenes.family.person import PersonPage
from dicegames.scenes.family.reading import Reading
from dicegames.scenes.family.years import YearsPage, champion_title, years_title
from dicegames.scenes.menu_entry import MenuEntry
from dicegames.text.messages import Msg, Text
from dicegames.widgets.controls import Button

_CUP_SIZE = 76
_BESIDE_PAGER = FOOT_RIGHT.trim(right=PAGER.w + 8)


class FamilyPage(AlbumPage):
    """A click on a photograph opens that person's page."""

    name = "people"
    title = Msg("The family's book")

    def __init__(self, services: Services, games: Sequence[MenuEntry]) -> None:
        super().__init__(services, Reading(services, games), PHOTOS_TO_A_SPREAD)

    def close(self) -> None:
        self.reading.close()

    def contents(self) -> Iterable[Node]:
        people = self.reading.people
        if not people and self.reading.finished:
            yield from album.empty_pages(Msg("Play under your own name, and you get a page in this book."))
        for history, box in zip(self.pager.current_items(people), album.photo_boxes(len(people)), strict=False):
            yield from self._photo(history, box)
        yield from self._other_pages()
        yield self.done_button()

    def _photo(self, history: History, box: Box) -> Iterable[Node]:
        line: Text = ""
        if history.games:
            line = album.games_played(history.games)
        elif self.reading.finished:
            line = Msg("No games yet")
        open_person = self.opener(PersonPage, self.reading, history)
        yield PhotoCard(self.reading, history.person, box, line, open_person, self.hover)
        if history.wins:
            corner = box.right - _CUP_SIZE / 2 - 2, box.bottom - 146
            yield from album.cup(history.wins, Box.around(corner, _CUP_SIZE, _CUP_SIZE), f"wins-{history.person.name}")

    def _other_pages(self) -> Iterable[Node]:
        """Yield the ways to the years and the evenings. They wait for a long reading, which would reorder them."""
        reading = self.reading
        is_ready, wait = not reading.takes_long, Msg("Just a moment: the games are still being read.")
        games = [game for game in reading.games if champion_title(game)]
        for game, box in zip(games, FOOT_LEFT.row(len(games)), strict=True):
            picture = pic(game.headgear[0], 76) if game.headgear else None
            action = self.opener(YearsPage, reading, game) if is_ready else None
            yield Button(f"years-{game.spec.key}", box, years_title(game), action, picture=picture, why_disabled=wait)
        if reading.book.evenings:
            action = self.opener(EveningsPage, reading) if is_ready else None
            box = FOOT_RIGHT if len(reading.people) <= PHOTOS_TO_A_SPREAD else _BESIDE_PAGER
            yield Button("evenings", box, Msg("Evenings"), action, why_disabled=wait)
