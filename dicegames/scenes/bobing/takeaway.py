"""Who takes home what, and the files to keep of it."""

import time
from collections.abc import Iterable
from functools import partial

from dicegames.i18n import Msg, joined, render, stacked
from dicegames.rules.bobing import Bobing
from dicegames.scenes.base import BODY, FOOT_RIGHT, MAIN, Page, Services
from dicegames.scenes.bobing import hauls, poster
from dicegames.stage.geometry import Box
from dicegames.stage.scene import Node
from dicegames.storage import result_sheet
from dicegames.table.table import Table
from dicegames.widgets.basics import Label, badge
from dicegames.widgets.controls import Button, Card, Pages
from dicegames.widgets.theme import CREAM, GOLD, LEFT, MUTED, RIGHT, TOP_LEFT


class Takeaway(Page):
    title = Msg("Who takes home what")
    pages: Pages

    def __init__(self, app: Services, table: Table[Bobing]) -> None:
        super().__init__(app)
        self.table, self.pages = table, Pages(8)

    def save_picture(self) -> None:
        self.export(
            time.strftime("bobing-%Y-%m-%d"), ".png", poster.picture(self.table, self.language, self.app.director.jobs)
        )

    def save_sheet(self) -> None:
        names = [render(seat.label, self.language) if seat.bird_name else seat.name for seat in self.table.seats]
        self.export(
            time.strftime("bobing-%Y-%m-%d"), ".xlsx", result_sheet.workbook(self.table.game, names, self.language)
        )

    def body(self) -> Iterable[Node]:
        game = self.table.game
        for index, box in zip(self.pages.of(game.standings()), BODY.grid(4, 2), strict=False):
            seat, lines, worth = self.table.seats[index], hauls.in_words(game, index), hauls.worth(game, index)
            inside = box.inset(22)
            shown = lines if len(lines) <= 6 else [*lines[:5], Msg("and {n} more: click to see", n=len(lines) - 5)]
            yield Card(
                f"haul-{index}",
                box,
                "lacquer",
                partial(self.ask, seat.label, joined(lines, Msg(", "))),
                badge(seat.picture, (box.x + 54, box.y + 52), 68),
                Label(inside.band(20, 64).trim(left=78), seat.label, 40, GOLD, LEFT),
                Label(inside.band(94, 222), stacked(shown), 32, CREAM, TOP_LEFT, may_cut=True),
                Label(inside.band(314, 38), Msg("Worth {value}", value=worth) if worth else "", 28, MUTED, RIGHT),
            )
        picture, sheet, rules = Box(96, 928, 564, 84).row(3)
        yield Button("save-picture", picture, Msg("Save a picture"), self.save_picture, size=30)
        yield Button("save-sheet", sheet, Msg("Save a sheet"), self.save_sheet, size=30)
        yield Button("save-rules", rules, Msg("Rules to print"), partial(self.print_rules, game), size=30)
        yield from self.pages.controls(FOOT_RIGHT.trim(left=180))
        yield Button("done", MAIN, Msg("Done"), self.back, main=True)
