"""Pickomino adds to the set-up page, and to its options."""

from collections.abc import Iterable
from functools import partial

from dicegames.engine.drawing.pictures import pic
from dicegames.engine.geometry import Box, Point
from dicegames.engine.scene import Node
from dicegames.pickomino.art import tiles, worms
from dicegames.pickomino.art.emblems import emblem
from dicegames.pickomino.art.tray import tray
from dicegames.pickomino.setup import PickominoSetup
from dicegames.pickomino.spec import COMPUTER_PLAYERS
from dicegames.scenes.setup.options import OptionCard, OptionsPage
from dicegames.scenes.setup.page import SetupPage
from dicegames.text.messages import Msg
from dicegames.widgets.basics import Picture
from dicegames.widgets.controls import Button, Switch

_TOKENS_TOP, _TOKENS_HEIGHT = -6, 82  # in the box of the head count
_SOLO_TOP, _SOLO_MARGIN = 86, 170
_TRAY = Box(500, 420, 920, 460)


class PickominoOptionsPage(OptionsPage):
    """The page adds who starts, and whether scores are shown."""

    setup: PickominoSetup

    def game_cards(self) -> Iterable[OptionCard]:
        starter = self.setup.starter
        difference = Msg("{name} goes first", name=starter.label) if starter else None
        explanation = Msg("Draw lots, or click to choose a player.")
        yield OptionCard("play", Msg("Who starts"), explanation, self._starter_button, difference)
        explanation = Msg("Everyone's worms are counted during play, not only at the end.")
        yield self.switch_card("open_scores", "chart", Msg("Show the scores"), explanation, Msg("Scores shown"))

    def _starter_button(self, box: Box) -> Iterable[Node]:
        starter = self.setup.starter
        words = starter.label if starter else Msg("Draw lots")
        yield Button("starter", box, words, self.setup.next_starter, size=32, repeatable=True)


class PickominoSetupPage(SetupPage):
    """The page adds playing alone against the computer, and the computer players' emblems."""

    setup: PickominoSetup
    token_colour = "#0c3820"
    middle_top = 470
    options_page = PickominoOptionsPage

    def body(self) -> Iterable[Node]:
        """Lay the tray under the head count, and put the emblem of its character beside each computer player."""
        yield Picture(pic(tray, _TRAY.w, _TRAY.h, 0), _TRAY.centre)
        levels = {f"seat-{index}": seat.controller for index, seat in enumerate(self.setup.seats)}
        for node in super().body():
            yield node
            if levels.get(node.name) in COMPUTER_PLAYERS and not self.table_view.busy:
                at = node.box.right + 10, node.box.y + node.box.w - 40
                yield Picture(pic(emblem, levels[node.name], 76), at, name=f"emblem-{node.name}")

    def head_count(self, box: Box) -> Iterable[Node]:
        setup = self.setup
        yield from self.count_tokens(box.band(_TOKENS_TOP, _TOKENS_HEIGHT))
        toggle = partial(self.table_view.rearrange, setup.make_people if setup.is_solo else setup.make_solo)
        solo_box = box.inset(_SOLO_MARGIN).trim(top=_SOLO_TOP)
        yield Switch("solo", solo_box, Msg("Just me, against the computer"), setup.is_solo, toggle, icon="robot")

    def centrepiece(self, at: Point) -> Iterable[Node]:
        x, y = at[0], at[1] - 20  # clear of the tray's rim
        yield Picture(pic(tiles.tile, 24, 62), (x - 70, y))
        yield Picture(pic(tiles.tile, 36, 62), (x + 70, y))
        yield Picture(pic(tiles.tile, 30, 62), (x, y - 10))
        yield Picture(pic(worms.worm, 100), (x - 150, y + 20))
        yield Picture(pic(worms.worm, 84), (x + 150, y + 10))
