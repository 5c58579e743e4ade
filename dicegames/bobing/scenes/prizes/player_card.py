"""A card shows one thing large, over the table or the results. A player's has their bird beside their plate."""

from collections.abc import Iterable

from dicegames.bobing.art.backdrop import pool_of_light
from dicegames.bobing.art.dice import CHINESE_DICE
from dicegames.bobing.art.hat import hat
from dicegames.bobing.positions import is_for_title_alone, place_of, placed_throws
from dicegames.bobing.prizes.final_prizes import place_name
from dicegames.bobing.scenes.figures import standing_bird
from dicegames.bobing.scenes.prizes.prize_display import PORCELAIN_INK, laden_plate, prize_names
from dicegames.bobing.table import BobingTable
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.geometry import SCREEN, Box, Point
from dicegames.engine.scene import Node
from dicegames.rules.bobing import Bobing
from dicegames.rules.bobing.events import Claim
from dicegames.rules.bobing.prizes import TOP
from dicegames.scenes.base.page import MAIN_BUTTON
from dicegames.scenes.base.screen import Screen
from dicegames.scenes.base.services import Services
from dicegames.text.messages import Msg, Text
from dicegames.widgets.basics import CustomPaint, Label, Picture, dice_row
from dicegames.widgets.controls import Button, HitArea
from dicegames.widgets.players import name_tag
from dicegames.widgets.theme import GOLD

_OK = MAIN_BUTTON.inset(-2).trim(top=-2)  # it covers the main button below
_EXTRA_DARKNESS = 0.5  # or the blurred headline would show behind a card's own
LIGHT = pic(pool_of_light, 1100, 700)
PLATE_WIDTH, DIE_SIZE = 700, 76
_BIRD_SIZE, _BIRD_X, _BIRD_FEET_Y = 440, 590, 720
_OWN_PLATE = 1190.0, 600.0
_OWN_PRIZES = Box(810, 764, 760, 130)


def best_throw_in_play(game: Bobing) -> Claim | None:
    """Return the throw that the house rules would give the title to, if nobody throws a 状元."""
    return game.contest.best_throw if game.rules.no_claim == "best_throw" else None


def worth(game: Bobing, claim: Claim) -> Text:
    """Name a standing throw and, while the game goes on, say whether it leads."""
    if game.over:
        return claim.throw.name
    if claim == game.leader:
        return Msg("Leads with {throw}", throw=claim.throw.name)
    return claim.throw.name if claim.throw.tier == TOP else Msg("Best throw so far: {throw}", throw=claim.throw.name)


class Card(Screen):
    """A card shows one thing large, over the blurred scene. A click anywhere closes it."""

    overlay = True

    def __init__(self, services: Services, table: BobingTable) -> None:
        super().__init__(services)
        self.table = table
        self.game, _, self.seats, _ = table.snapshot()  # a table on phones plays on under the card

    def body(self) -> Iterable[Node]:
        raise NotImplementedError

    def view(self) -> Iterable[Node]:
        outside = HitArea("outside", SCREEN.inset(-2000, -2000), self.back)
        outside.focusable = False
        yield outside
        yield CustomPaint(lambda canvas: canvas.dim_screen(_EXTRA_DARKNESS))
        yield from self.body()
        yield Button("ok", _OK, Msg("OK"), self.back, main=True)


class PlayerCard(Card):
    """This card shows a player beside the plate of what they have won, and under their standing throw."""

    name = "bobing-player"

    def __init__(self, services: Services, table: BobingTable, seat: int) -> None:
        super().__init__(services, table)
        self.seat = seat

    def body(self) -> Iterable[Node]:
        game, seat = self.game, self.seats[self.seat]
        prizes, (claim, standing) = game.prizes.winnings(self.seat), self._standing_throw()
        x = SCREEN.cx if is_for_title_alone(game) else _BIRD_X
        leads = claim is not None and claim == game.leader
        yield Picture(LIGHT, (SCREEN.cx, 540), alpha=0.5)
        mood = "happy" if prizes or claim else "calm"
        yield from standing_bird(seat.bird, _BIRD_SIZE, (x, _BIRD_FEET_Y), mood, hat if leads else None)
        yield from name_tag(seat, Box.around((x, _BIRD_FEET_Y + 24), 380, 84), 60, "title")
        yield from self.under_name(Box(x - 210, _BIRD_FEET_Y + 76, 420, 104))
        if is_for_title_alone(game):
            yield from _throw(claim, standing, (x + 520, 480))
        else:
            yield from _throw(claim, standing, (_OWN_PLATE[0], 220))
            yield from laden_plate(prizes, _OWN_PLATE, PLATE_WIDTH)
            yield prize_names(prizes, _OWN_PRIZES, 40, "prizes")
            if not prizes:
                box = Box.around(_OWN_PLATE, 480, 80)
                yield Label(
                    box,
                    Msg("No prize") if game.over else Msg("No prizes yet"),
                    54,
                    PORCELAIN_INK,
                    name="body",
                    bold=True,
                )

    def under_name(self, box: Box) -> Iterable[Node]:
        return ()

    def _standing_throw(self) -> tuple[Claim | None, Text]:
        """Return the throw with which the player stands for the title or a place, if any, and what it is worth."""
        game = self.game
        for claim in (*game.contest.claims, best_throw_in_play(game)):
            if claim and claim.seat == self.seat:
                return claim, worth(game, claim)
        if is_for_title_alone(game) and (place := place_of(game, self.seat)):
            return placed_throws(game)[place], Msg("So far: {place}", place=place_name(place))
        return None, ""


def _throw(claim: Claim | None, words: Text, at: Point) -> Iterable[Node]:
    yield Label(Box.around((at[0], at[1] - 90), 660, 70), words, 50, GOLD, name="note", bold=True, outline=True)
    yield from dice_row(CHINESE_DICE, claim.throw.arranged if claim else (), at, DIE_SIZE, 0.5)
