"""A game of Bobing ends with a banquet, at which everyone has their prizes on a dish."""

from collections.abc import Iterable, Sequence
from functools import partial

from dicegames.art import ceremony, props
from dicegames.bobing.art.backdrop import close_up
from dicegames.bobing.art.dice import CHINESE_DICE
from dicegames.bobing.art.hat import hat
from dicegames.bobing.narration import winning_throw
from dicegames.bobing.positions import clockwise, counted_from
from dicegames.bobing.prizes.account import prizes_left
from dicegames.bobing.scenes.figures import Spot, standing_bird
from dicegames.bobing.scenes.log.page import ThrowLog
from dicegames.bobing.scenes.prizes.player_card import PlayerCard
from dicegames.bobing.scenes.prizes.prize_display import heaped_dish
from dicegames.bobing.scenes.results.banquet import BanquetLayout, GuestPlace
from dicegames.bobing.scenes.results.handing_out import hand_out_button, open_hand_out
from dicegames.bobing.table import BobingTable
from dicegames.engine.drawing.pictures import Pic, pic
from dicegames.engine.geometry import SCREEN, Box
from dicegames.engine.scene import Action, Node
from dicegames.engine.scene_manager import SLIDE_SECONDS
from dicegames.engine.timeline import Script
from dicegames.evening.awards import Award
from dicegames.evening.table import AnyTable
from dicegames.rules.bobing.events import Claim
from dicegames.rules.bobing.prizes import TOP
from dicegames.scenes.base.navigator import CANCEL, Answer
from dicegames.scenes.base.page import FOOT_LEFT, FOOT_RIGHT
from dicegames.scenes.base.screen import Screen
from dicegames.scenes.base.services import Services
from dicegames.scenes.table import honours
from dicegames.scenes.table.results import ResultsScene
from dicegames.text.messages import Msg, Plural, Text, stacked
from dicegames.widgets.basics import Label, Picture, backdrop, dice_row
from dicegames.widgets.controls import Button, button_faces
from dicegames.widgets.players import name_tag
from dicegames.widgets.theme import GOLD

_PLAY_AGAIN = FOOT_LEFT.trim(right=140)  # until the prizes have been handed out
_LOG = FOOT_RIGHT.trim(left=140)
_SECONDS_PER_RIBBON = 0.3
# Patches of sky that hold no text, and a speed at which the sparks stay inside them.
_FIREWORKS, _FIREWORK_SPEED = ((430, 120), (1880, 180), (40, 180), (1470, 120)), 270
# Stars burst on either side of the Top Scholar, too slowly to reach their face.
_STARS_OFFSET, _STARS_SPEED = 300, 200
_RAYS = pic(props.rays, 760, 0)


def correct_a_throw_button(results: Screen, table: BobingTable | None) -> Iterable[Node]:
    """Yield the way to the log of a game with real dice, as a slip is often noticed at the hand-out."""
    if table and table.options.real_dice:
        yield Button(
            "log", _LOG, Msg("Correct a throw"), lambda: results.open(ThrowLog(results.services, table)), icon="pencil"
        )


class _AwardCard(PlayerCard):
    """At the results, a player's card also has their award."""

    def __init__(self, services: Services, table: BobingTable, seat: int, award: Award | None) -> None:
        super().__init__(services, table, seat)
        self._award = award

    def under_name(self, box: Box) -> Iterable[Node]:
        return honours.award_nodes(self._award, self.seat, box, 38) if self._award else ()


class BobingResults(ResultsScene[BobingTable]):
    """The scene shows the Top Scholar with their throw, and everyone else with their prizes and any award."""

    def __init__(self, services: Services, table: BobingTable) -> None:
        super().__init__(services, table)
        ring, leader = clockwise(table.position), table.position.leader
        others = counted_from(ring, ring.index(leader.seat))[1:] if leader else ring
        self._layout = BanquetLayout(len(others))
        self._places = dict(zip(others, self._layout.places, strict=True))
        self._awards, self._games_won = table.awards(), honours.games_won(table)
        self._prizes = [table.prizes_won(seat, table.position) for seat in range(len(table.seats))]
        self._ribbons = [
            list(honours.ribbon_nodes(award, place.ribbon, place.ribbon_size, f"ribbon-{seat}"))
            for seat, place in self._places.items()
            if place.ribbon_size and (award := self._awards[seat])
        ]
        self._ribbons_shown = 0
        self._hand_out_is_next = any(self._prizes)  # until it has been opened

    def ceremony(self) -> Script:
        self.name_winner()  # the heading does so from the first frame
        yield SLIDE_SECONDS  # wait until the scene has slid into view
        self.services.announcer.say(self.outcome)
        if self.table.position.leader:
            x, y = self._layout.middle.rays
            self.services.sound.play("fanfare")
            for side in (-1, 1):  # not confetti, which would fall over the words
                self.effects.stars((x + side * _STARS_OFFSET, y - 130), 20, _STARS_SPEED)
            yield from self._fireworks()
        for _ in self._ribbons:
            self._ribbons_shown += 1
            self.services.sound.play("clack")
            yield _SECONDS_PER_RIBBON

    def settle(self) -> None:
        self._ribbons_shown = len(self._ribbons)

    def _fireworks(self) -> Script:
        for x, y in _FIREWORKS:
            self.effects.stars((x, y), 16, _FIREWORK_SPEED)
            self.effects.sparks((x, y), 18, _FIREWORK_SPEED)
            self.services.sound.play("firework", 1, (x - SCREEN.cx) / SCREEN.w)
            yield 0.35

    def preload(self) -> Iterable[Pic]:
        yield from (*super().preload(), *button_faces(_PLAY_AGAIN, "dark"))
        yield from (node.picture for ribbon in self._ribbons for node in ribbon if isinstance(node, Picture))

    def scenery(self) -> Node:
        return backdrop(close_up)

    def body(self) -> Iterable[Node]:
        for seat in range(len(self.table.seats)):
            box = self._places.get(seat, self._layout.middle).box
            yield Spot(f"player-{seat}", box, partial(self._tell_about, seat), self.table.name(seat))
        yield self.memo("everyone", self._everyone)
        for ribbon in self._ribbons[: self._ribbons_shown]:
            yield from ribbon
        yield self.heading(self.outcome)
        if self._hand_out_is_next:
            yield self.step_button(super().next_step(), _PLAY_AGAIN)
        else:
            yield hand_out_button(self.services, FOOT_LEFT, self.table)
        yield from correct_a_throw_button(self, self.table)

    def next_step(self) -> tuple[str, Text, Action]:
        if self._hand_out_is_next:
            return "prize-summary", Msg("Hand out the prizes"), self._hand_out
        return super().next_step()

    def _hand_out(self) -> None:
        self._hand_out_is_next = False
        open_hand_out(self.services, self.table)

    def start_rematch(self, table: AnyTable, left_out: Sequence[int]) -> None:
        """If the game ended with prizes on the table, ask whether the next is for those or for the whole list."""
        left, start = prizes_left(self.table.position), self.navigator.start
        afresh, for_the_rest = self.table.rematch(left_out), self.table.rematch_for_what_is_left(left_out)
        if not left or left.total() == sum(line["count"] for line in for_the_rest["full_prizes"]):
            start(afresh)
            return
        body: Text = Plural("{n} prize is still on the table.", "{n} prizes are still on the table.", n=left.total())
        if not self.table.position.prizes.left(TOP):
            body = stacked([body, Msg("The top prize is not among them, so the next Top Scholar wins only the hat.")])
        answers = [
            Answer("what-is-left", Msg("What is left"), partial(start, for_the_rest)),
            Answer("full-set", Msg("A full set"), partial(start, afresh)),
        ]
        if not any(line.name for line in left):  # plain mooncakes are often only pictures, and cost nothing to restock
            answers.reverse()
        self.ask(Msg("What shall we play for?"), body, *answers, CANCEL)

    def _tell_about(self, seat: int) -> None:
        self.open(_AwardCard(self.services, self.table, seat, self._awards[seat]))

    def _everyone(self) -> Iterable[Node]:
        leader = self.table.position.leader
        yield from self._top_scholar(leader) if leader else self._unworn_hat()
        for seat, place in self._places.items():
            yield from self._player(seat, place)

    def _top_scholar(self, leader: Claim) -> Iterable[Node]:
        middle, bird = self._layout.middle, self.table.seats[leader.seat].bird
        yield Picture(_RAYS, middle.rays)
        yield from standing_bird(bird, middle.bird_size, middle.feet, "happy", hat)
        yield from heaped_dish(self._prizes[leader.seat], middle.dish, middle.dish_width, f"prizes-{leader.seat}")
        yield from honours.cup_nodes(self._games_won[leader.seat], leader.seat, middle.cup, middle.cup_size)
        yield Label(middle.throw_name, winning_throw(leader.throw), 60, GOLD, name="top-throw", outline=True, bold=True)
        yield from dice_row(CHINESE_DICE, leader.throw.arranged, middle.dice, middle.die_size, 0.5)

    def _unworn_hat(self) -> Iterable[Node]:
        x, y = self._layout.middle.rays
        yield Picture(pic(ceremony.dish, 440), (x, y + 150))
        yield Picture(pic(hat, 380), (x, y + 190), (0.5, 1))

    def _player(self, seat: int, place: GuestPlace) -> Iterable[Node]:
        player, won = self.table.seats[seat], self._prizes[seat]
        mood = "happy" if won else "calm"
        yield from standing_bird(player.bird, place.bird_size, place.feet, mood, faces_left=place.facing_left)
        yield from name_tag(player, place.name, place.name_size, may_truncate=True, padding=8)
        yield from heaped_dish(won, place.dish, place.dish_width, f"prizes-{seat}")
        yield from honours.cup_nodes(self._games_won[seat], seat, place.cup, place.cup_size)
