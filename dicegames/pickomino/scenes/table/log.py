"""The log lists a game's past turns, for a player who asks "what did I just get?"."""

from collections.abc import Iterable

from dicegames.engine.scene import Node
from dicegames.pickomino.log import past_turns
from dicegames.pickomino.table import PickominoTable
from dicegames.scenes.base.page import BODY, PAGER, Page
from dicegames.scenes.base.services import Services
from dicegames.text.messages import Msg
from dicegames.widgets.basics import Label, Panel, badge
from dicegames.widgets.controls import Pager
from dicegames.widgets.examples import example
from dicegames.widgets.theme import CREAM, GOLD, LEFT, MUTED

_ROWS = BODY.grid(1, 8, 8)
_BADGE_SIZE, _DIE_SIZE = 62, 48
_HEADLINE_LEFT, _PIECES_LEFT, _DETAIL_LEFT = 96, 640, 1110


class LogPage(Page):
    """The page has a row for each of a table's turns, the latest first."""

    name = "log"
    title = Msg("Past turns")

    def __init__(self, services: Services, table: PickominoTable) -> None:
        super().__init__(services)
        self.pager = Pager(len(_ROWS))
        self._table, self._turns = table, list(past_turns(table.steps, table.names))[::-1]

    def body(self) -> Iterable[Node]:
        if not self._turns:
            yield Label(BODY, Msg("Nobody has thrown yet."), 44, MUTED)
        for (seat, news, pieces), row in zip(self.pager.current_items(self._turns), _ROWS, strict=False):
            inside = row.trim(top=8, right=20, bottom=8)
            headline, pieces_box = inside._replace(w=_PIECES_LEFT), inside._replace(w=_DETAIL_LEFT)
            yield Panel(row, "night")
            yield badge(self._table.seats[seat].bird, (row.x + _HEADLINE_LEFT / 2, row.cy), _BADGE_SIZE)
            yield Label(headline.trim(left=_HEADLINE_LEFT), news.headline, 38, GOLD if news.good_news else CREAM, LEFT)
            yield from example(
                pieces, self.navigator.look_of(self._table.spec), pieces_box.trim(_PIECES_LEFT), _DIE_SIZE
            )
            yield Label(inside.trim(left=_DETAIL_LEFT), news.detail, 32, CREAM, LEFT, may_truncate=True)
        yield from self.pager.controls(PAGER)
        yield self.done_button()
