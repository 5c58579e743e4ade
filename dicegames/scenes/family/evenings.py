"""These pages of the book list every evening, so that the host can take one out of it, or put it back."""

from collections.abc import Iterable
from functools import partial

from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.family.book import OURS, OUT, PastEvening
from dicegames.scenes.base.page import FOOT_LEFT
from dicegames.scenes.base.services import Services
from dicegames.scenes.family import album
from dicegames.scenes.family.album import FADED_INK, LEFT_PAGE, RED_INK, RIGHT_PAGE, AlbumPage
from dicegames.scenes.family.reading import Reading
from dicegames.scenes.family.years import champion_title
from dicegames.text.messages import Msg, Text
from dicegames.widgets.basics import Label, Picture
from dicegames.widgets.controls import Button, Switch
from dicegames.widgets.players import bird_picture
from dicegames.widgets.theme import CREAM, INK, LEFT

_ROWS_ON_A_PAGE = 4
_ROWS = [*LEFT_PAGE.grid(1, _ROWS_ON_A_PAGE, 0), *RIGHT_PAGE.grid(1, _ROWS_ON_A_PAGE, 0)]
_BIRD_SIZE, _BUTTON_WIDTH, _BUTTON_HEIGHT = 136, 204, 76
_OUT_ALPHA = 0.25


class EveningsPage(AlbumPage):
    """The latest evening comes first. One that is taken out stays in its place, and its saved game is not touched."""

    name = "evenings"
    title = Msg("Our evenings")

    def __init__(self, services: Services, reading: Reading) -> None:
        super().__init__(services, reading, len(_ROWS))

    def contents(self) -> Iterable[Node]:
        for index, evening in enumerate(self.pager.current_items(self.reading.book.evenings)):
            if index % _ROWS_ON_A_PAGE:
                yield album.rule(_ROWS[index])
            yield from self._row(index, evening, _ROWS[index])
        hint = Msg("An evening that you take out stays in Saved games.")
        yield Label(FOOT_LEFT, hint, 32, CREAM, LEFT, bold=True, outline=True)
        yield self.done_button()

    def _row(self, index: int, evening: PastEvening, row: Box) -> Iterable[Node]:
        game, is_out = evening.last_game, self.reading.has_mark(evening, OUT)
        words = row.trim(left=_BIRD_SIZE + 8, right=_BUTTON_WIDTH + 10)
        bird = bird_picture(evening.winner.bird if evening.winner else game.players[0].bird, _BIRD_SIZE)
        yield Picture(bird, (row.x + _BIRD_SIZE / 2, row.cy), alpha=_OUT_ALPHA if is_out else 1)
        ink = FADED_INK if is_out else INK
        yield Label(
            words.band(14, 52), game.title, 40, ink, LEFT, name=f"evening-{index}", bold=True, may_truncate=True
        )
        yield Label(words.band(66, 40), album.day_and_year(game.date), 30, FADED_INK, LEFT)
        note, colour = self._note(evening, is_out), RED_INK if is_out else INK
        yield Label(words.band(106, 44), note, 32, colour, LEFT, name=f"note-{index}", may_truncate=True)
        yield from self._buttons(index, evening, row.trim(left=row.w - _BUTTON_WIDTH).inset(0, 10))

    def _buttons(self, index: int, evening: PastEvening, column: Box) -> Iterable[Node]:
        """Yield Take out or Put back. An evening of visitors can also be claimed, so that its titles are listed."""
        reading, game = self.reading, evening.last_game.game
        has_titles = any(entry.spec.key == game and champion_title(entry) for entry in reading.games)
        box = Box.around(column.centre, column.w, _BUTTON_HEIGHT)
        if has_titles and not evening.is_familys:
            box, below = column.grid(1, 2, 6)
            claim, tip = partial(reading.toggle_mark, evening, OURS), Msg("List its titles with the family's")
            yield Switch(f"ours-{index}", below, Msg("Ours"), reading.has_mark(evening, OURS), claim, tooltip=tip)
        words, tone = (Msg("Put back"), "gold") if reading.has_mark(evening, OUT) else (Msg("Take out"), "ivory")
        yield Button(f"toggle-{index}", box, words, partial(reading.toggle_mark, evening, OUT), tone=tone, size=32)

    def _note(self, evening: PastEvening, is_out: bool) -> Text:
        if is_out:
            return Msg("Not in the book")
        if not evening.is_familys and not self.reading.has_mark(evening, OURS):
            return Msg("Mostly visitors")
        return Msg("{name} wins!", name=self.reading.short_name(evening.winner)) if evening.winner else ""
