"""The poster is an evening's results as one tall picture, for the family's group chat."""

import math
from collections import Counter

from dicegames.art import backdrops, props
from dicegames.bobing.art.dice import CHINESE_DICE
from dicegames.bobing.art.hall import crown
from dicegames.bobing.art.hat import hat
from dicegames.bobing.evening import BobingEvening
from dicegames.bobing.narration import winning_throw
from dicegames.bobing.prizes.account import Account
from dicegames.bobing.prizes.final_prizes import PODIUM
from dicegames.bobing.prizes.prize_words import prizes_in_words
from dicegames.bobing.scenes.figures import Headgear, standing_bird
from dicegames.bobing.scenes.prizes import prize_display
from dicegames.bobing.table import BobingTable
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.drawing.text import UNLIMITED_HEIGHT, fit
from dicegames.engine.geometry import Box, Viewport
from dicegames.evening.seats import Seat
from dicegames.rules.bobing.prizes import Line
from dicegames.rules.bobing.ranks import Throw
from dicegames.scenes.base.offscreen import Layout
from dicegames.scenes.table.honours import award_line
from dicegames.text.messages import Msg, Text, joined, render
from dicegames.widgets.basics import Label, Panel, Picture, backdrop, dice_row
from dicegames.widgets.players import name_tag
from dicegames.widgets.theme import CREAM, GOLD, LEFT, MUTED, TOP_LEFT

_WIDTH, _BOTTOM_MARGIN, _GAP = 1080, 150, 12
_COLUMN = Box(40, 0, _WIDTH - 80, 0)  # the picture is as tall as its contents
_LANTERNS = (130, 0), (_WIDTH - 130, 0)
_TITLE, _DATE = _COLUMN.inset(180).band(24, 126), _COLUMN.band(150, 50)

_CHAMPION = _COLUMN.band(240, 440)
_CHAMPION_FEET, _CHAMPION_SIZE = (_CHAMPION.x + 196, _CHAMPION.bottom - 20), 310
_CHAMPION_WORDS = _CHAMPION.trim(left=380, right=30)
_HEADLINE, _CAPTION = _CHAMPION_WORDS.band(24, 190), _CHAMPION_WORDS.band(316, 104)
_CHAMPION_DICE = _CHAMPION_WORDS.cx, _CHAMPION.y + 266

_ROW_HEIGHT, _BIRD_SIZE, _AWARD_HEIGHT = 134, 116, 48
_NAME_WIDTH, _HEADING_WIDTH = 270, 200
_PRIZES_WIDTH, _PRIZES_SIZE = 540, 32
_GUESTS_WIDTH, _GUESTS_SIZE = _COLUMN.w - 60, 30


def layout(evening: BobingEvening, language: str) -> Layout:
    """Lay the poster out: the champion, and then a row for each guest of one table, or for each table of a party."""
    poster = _Poster(evening, language)
    if evening.has_hall:
        poster.add_party(evening)
    else:
        poster.add_only_table(evening)
    return Layout(poster.nodes, Viewport((_WIDTH, round(poster.top) + _BOTTOM_MARGIN), 1, 0, 0))


class _Poster:
    """A poster collects its nodes from the top down."""

    def __init__(self, evening: BobingEvening, language: str) -> None:
        title = evening.title if evening.has_hall else evening.own_title or Msg("Mid-Autumn Bobing")
        self.language = language
        self.top = _CHAMPION.y  # of the next panel
        self.nodes = [
            backdrop(backdrops.night),
            *(Picture(pic(props.lantern, 230, 0), at, (0.5, 0)) for at in _LANTERNS),
            Label(_TITLE, title, 80, GOLD, outline=True, bold=True, may_truncate=True),
            Label(_DATE, evening.day.isoformat(), 36, MUTED),
        ]

    def add_only_table(self, evening: BobingEvening) -> None:
        (table,), (account,) = evening.tables, evening.accounts()
        position = evening.revealed(table).position
        if leader := position.leader:
            seat = table.seats[leader.seat]
            headline = Msg("{name} is Top Scholar!", name=seat.label)
            self._champion(seat, hat, headline, leader.throw, winning_throw(leader.throw))
        # Until the game is over, an award may yet go to somebody else.
        awards = dict(zip(table.seats, table.awards(), strict=True)) if position.over else {}
        for seat, prizes, _ in account.winnings:
            award = awards.get(seat)
            self._guest(seat, self._prizes_row("night", prizes, award_line(award) if award else ""))
        if account.left:
            row = self._prizes_row("wood", account.left, "")
            self.nodes += prize_display.heaped_dish(account.left, (row.x + 78, row.cy), _BIRD_SIZE)
            self.nodes.append(Label(_name_box(row), prize_display.left_over_title(position), 40, GOLD, bold=True))

    def add_party(self, evening: BobingEvening) -> None:
        accounts = evening.accounts()
        places = {account.place: account for account in accounts if account.place}
        for place, seat, throw in evening.placings():
            prizes = prizes_in_words(places[place].won) if places[place].won else ""
            if place == 1:
                self._champion(seat, crown, evening.outcome, throw, prizes)
            elif place in PODIUM or prizes:
                row = self._headed_row("lacquer", places[place].place_name)
                self.nodes.append(Label(self._guest(seat, row), prizes, _PRIZES_SIZE, CREAM, LEFT, may_truncate=True))
        for table, account in zip(evening.tables, (each for each in accounts if not each.place), strict=True):
            self._table(table, account)

    def _panel(self, tone: str, height: float, lit: bool = False) -> Box:
        box = _COLUMN.band(self.top, height)
        self.nodes.append(Panel(box, tone, lit=lit))
        self.top = box.bottom + _GAP
        return box

    def _text_height(self, text: Text, width: float, size: int) -> int:
        fitted = fit(render(text, self.language), width, UNLIMITED_HEIGHT, size)
        return math.ceil(fitted.height) + 1  # so that rounding costs no line

    def _champion(self, seat: Seat, headgear: Headgear, headline: Text, throw: Throw | None, caption: Text) -> None:
        self._panel("lacquer", _CHAMPION.h, lit=True)
        self.nodes += [
            Picture(pic(props.rays, 390, 0), (_CHAMPION_FEET[0], _CHAMPION.cy)),
            *standing_bird(seat.bird, _CHAMPION_SIZE, _CHAMPION_FEET, "happy", headgear),
            Label(_HEADLINE, headline, 72, GOLD, bold=True),
            *dice_row(CHINESE_DICE, throw.arranged if throw else (), _CHAMPION_DICE, 82, 0.5),
            Label(_CAPTION, caption, 46, CREAM, bold=True, may_truncate=True),
        ]

    def _guest(self, seat: Seat, row: Box, headgear: Headgear | None = None) -> Box:
        """Put a guest's bird and name at the left of a row, and return the room that is left."""
        size = 96 if headgear else _BIRD_SIZE
        self.nodes += standing_bird(seat.bird, size, (row.x + 78, row.cy + _BIRD_SIZE / 2), "happy", headgear)
        self.nodes += name_tag(seat, _name_box(row), 40)
        return row.trim(_name_box(row).right + 20 - row.x, 16, 24, 16)

    def _prizes_row(self, tone: str, prizes: Counter[Line], award: Text) -> Box:
        """Add a row that has, on its right, any award above a list of prizes of any length."""
        words, award_height = prizes_in_words(prizes), _AWARD_HEIGHT if award else 0
        height = award_height + self._text_height(words, _PRIZES_WIDTH, _PRIZES_SIZE)
        row = self._panel(tone, max(_ROW_HEIGHT, height + 40))
        both = Box(row.right - 24 - _PRIZES_WIDTH, row.cy - height / 2, _PRIZES_WIDTH, height)
        self.nodes.append(Label(both.band(0, _AWARD_HEIGHT), award, 32, GOLD, LEFT, bold=True))
        self.nodes.append(Label(both.trim(top=award_height), words, _PRIZES_SIZE, CREAM, LEFT, may_truncate=True))
        return row

    def _headed_row(self, tone: str, heading: Text, room_below: float = 0) -> Box:
        """Add a row that begins with the name of a place or a table, and return the rest of that line."""
        line = self._panel(tone, _ROW_HEIGHT + room_below).band(0, _ROW_HEIGHT)
        box = line.trim(left=30)._replace(w=_HEADING_WIDTH - 10)
        self.nodes.append(Label(box, heading, 44, GOLD, LEFT, bold=True, may_truncate=True))
        return line.trim(left=_HEADING_WIDTH)

    def _table(self, table: BobingTable, account: Account) -> None:
        """Show a table's winner and, below, everyone's name and, if the app kept the score, their prizes' number."""
        counts = [(each.seat.label, 0 if account.unrecorded else each.prizes.total()) for each in account.winnings]
        guests = joined([joined([name, f"×{count}"], "") if count else name for name, count in counts], Msg(", "))
        height = self._text_height(guests, _GUESTS_WIDTH, _GUESTS_SIZE)
        row = self._headed_row("night", table.label, height + 24)
        below = Box.around((_COLUMN.cx, row.bottom + height / 2), _GUESTS_WIDTH, height)
        self.nodes.append(Label(below, guests, _GUESTS_SIZE, CREAM, TOP_LEFT, may_truncate=True))
        if table.winner is None:
            self.nodes.append(Label(row.inset(40), table.progress, 36, MUTED, LEFT))
            return
        rest = self._guest(table.winner, row, hat)
        if table.leading_throw:
            self.nodes += dice_row(CHINESE_DICE, table.leading_throw.arranged, (rest.x, rest.cy), 50)
        else:
            self.nodes.append(Label(rest, Msg("Top Scholar"), 36, CREAM, LEFT, bold=True))


def _name_box(row: Box) -> Box:
    return Box(row.x + 146, row.cy - 30, _NAME_WIDTH, 60)
