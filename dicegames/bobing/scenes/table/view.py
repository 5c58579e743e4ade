"""This file draws the Bobing table."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Protocol

from dicegames.bobing.art import bowl
from dicegames.bobing.art.backdrop import festival, headline_rays
from dicegames.bobing.moves import END_BEST, SAFE_ENERGY
from dicegames.bobing.narration import RUSHING, announce, best_throw_so_far, ending_status, round_status, throw_of
from dicegames.bobing.pacing import way_to_finish_sooner
from dicegames.bobing.scenes.figures import Spot
from dicegames.bobing.scenes.table import crowd, layout, plates, real_dice_view, shows
from dicegames.bobing.scenes.table.animator import BobingAnimator
from dicegames.bobing.scenes.table.real_dice import RealDiceEntry
from dicegames.engine.drawing.canvas import Canvas
from dicegames.engine.drawing.pictures import Pic, pic
from dicegames.engine.drawing.text import fit
from dicegames.engine.geometry import SCREEN, Box
from dicegames.engine.memo import Memo
from dicegames.engine.scene import Action, DragHandler, Node
from dicegames.engine.timeline import clamp
from dicegames.evening.evening import AnyEvening
from dicegames.evening.spec import Narration
from dicegames.rules.bobing import Bobing
from dicegames.rules.bobing.prizes import LOWER_TIERS, TIERS, TOP
from dicegames.rules.bobing.ranks import Throw
from dicegames.rules.core import Move
from dicegames.rules.record import Step
from dicegames.scenes.table.playback import Playback
from dicegames.text.messages import Msg, Text, dotted, render
from dicegames.widgets.basics import CustomPaint, Label, Picture, backdrop, pill
from dicegames.widgets.controls import Button, ClickCatcher, HitArea, Switch, button_face, button_faces
from dicegames.widgets.effects import PARTICLES
from dicegames.widgets.theme import CREAM, GOLD, LEFT

_LIGHTS_FADE = 0.5  # seconds
_STAMP_ZOOM = 1.35  # the headline's size as it starts to come down
_OLD_RESULT_ALPHA = 0.4  # while the next dice roll, or are entered
_RAYS = pic(headline_rays, 600, 270)
_NOTICE_SIZE, _NOTICE_COLOUR = 40, (44, 10, 16)
_TIERS_WITH_RAYS = TIERS[:4]


class BobingControls(Protocol):
    """The view reads this much of its scene, and offers these actions as controls."""

    animator: BobingAnimator
    entry: RealDiceEntry
    playback: Playback[Bobing]
    time: float

    @property
    def evening(self) -> AnyEvening: ...
    @property
    def real_dice(self) -> bool: ...
    @property
    def undo(self) -> Action | None: ...

    def press(self) -> DragHandler | None: ...
    def hurry(self) -> None: ...
    def start_rush(self) -> None: ...
    def toggle_auto_rush(self) -> None: ...
    def finish_sooner(self, move: Move) -> None: ...
    def tell_about_tier(self, tier: str) -> None: ...
    def tell_about_player(self, seat: int) -> None: ...
    def ask(self, title: Text, body: Text) -> None: ...
    def open_players(self) -> None: ...
    def open_log(self) -> None: ...
    def on_escape(self) -> None: ...


class _Bowl(Node):
    """A press on the bowl picks the dice up."""

    name = "bowl"
    focusable = False

    def __init__(self, on_press: Callable[[], DragHandler | None]) -> None:
        self.box, self.on_press = layout.BOWL_AREA, on_press

    def paint(self, canvas: Canvas) -> None:
        canvas.put(pic(bowl.bowl), layout.BOWL)


class _SkipShow(HitArea):
    """This area covers the whole window while a show hides the controls for real dice."""

    main = True
    focusable = False

    def __init__(self, skip: Action) -> None:
        super().__init__("skip-show", SCREEN.inset(-2000, -2000), skip)


class BobingView:
    """The bowl lies between six plates, with the players round them, the last result above and the button below."""

    no_prize_hint = Msg("or click the plate of the prize")

    def __init__(self, scene: BobingControls) -> None:
        self.scene, self.animator, self.table = scene, scene.animator, scene.animator.table
        evening = self.animator.services.evening
        self._has_hall = evening is not None and evening.has_hall
        self.unsaved_mark = layout.UNSAVED_MARK_AT_A_PARTY if self._has_hall else layout.UNSAVED_MARK
        self.memo = Memo()  # cleared when a seat may have changed
        self._drawing_ahead_for: object = None
        self._to_draw_ahead: Iterator[Node] = iter(())

    @property
    def language(self) -> str:
        return self.animator.services.manager.language

    @property
    def plates_are_buttons(self) -> bool:
        return self.scene.real_dice and bool(self.animator.shown.order)

    @property
    def _next_throw_begun(self) -> bool:
        return self.animator.dice.lifted or self.animator.entered is not None

    def preload(self) -> Iterable[Pic]:
        yield from PARTICLES
        yield _RAYS
        yield from shows.preload_pictures()
        yield from plates.preload_pictures(self.animator.shown)
        yield from self.animator.crowd.preload(self.language)
        yield from button_faces(layout.THROW, "gold")
        yield from (*button_faces(layout.UPPER_BUTTON, "ivory"), *button_faces(layout.UPPER_BUTTON, "dark"))
        yield from button_faces(layout.AUTO_RUSH, "dark")
        yield button_face(layout.UNDO, "dark", "off")  # as it is while the dice are in the hand

    def nodes(self) -> Iterable[Node]:
        scene, animator = self.scene, self.animator
        yield ClickCatcher(scene.hurry)
        yield backdrop(festival)
        is_rare = animator.throw is not None and animator.throw.tier in _TIERS_WITH_RAYS
        if is_rare and animator.caption.good_news and animator.stamp_progress == 1 and not self._next_throw_begun:
            yield Picture(_RAYS, layout.HEADLINE.centre)
        yield _Bowl(scene.press)
        if self.plates_are_buttons and not animator.show:  # under the players, some of whose names overlap them
            yield from real_dice_view.plate_buttons(scene.entry, self.rank_buttons())
        if not animator.celebrating:  # a click on them then hurries the show
            yield from self._spots()
        yield CustomPaint(self._paint_birds)
        hat = CustomPaint(self.paint_hat)  # it lies on the top prize's plate; once worn, it must hide no caption
        yield from (hat, *self.plates()) if animator.leader else (*self.plates(), hat)
        in_air, places = dict(animator.prizes_in_air), animator.crowd.tag_places()
        yield self.memo("tags", self._tags, animator.shown, places, self._lit_seat(), in_air, self.language)
        yield CustomPaint(self._paint_dice)
        options = self.table.options
        seconds_left = options.seconds_left if options.time_limit else None
        yield self.memo("round", _round_and_clock, animator.shown, seconds_left, self.table.label)
        if not animator.show:  # which hides them, and has its own words
            yield from self._caption()
            yield from self._corner_buttons()
        if not scene.real_dice:
            yield self._throw_button(animator.shown)
        elif animator.show:
            yield _SkipShow(scene.playback.catch_up)  # a real bowl does not wait for it
        else:
            yield from real_dice_view.controls(scene.entry, self.rank_buttons(), self.no_prize_hint)
        if animator.has_stalled and not animator.celebrating and not animator.thrower.hand:
            yield from self._ways_on()
        if hand := animator.thrower.hand:
            yield from hand.gauge(layout.GAUGE, SAFE_ENERGY if options.spills else None)
        if animator.show:
            yield from animator.show.nodes()
        yield CustomPaint(self._paint_on_top)
        yield CustomPaint(self._draw_ahead)

    def _draw_ahead(self, canvas: Canvas) -> None:
        """Draw one of the coming texts into the cache, unseen, so that no one frame has to draw them all."""
        coming = self.animator.coming
        if coming is not self._drawing_ahead_for:
            self._drawing_ahead_for = coming
            self._to_draw_ahead = (node for node in self._nodes_of(coming) if node.text)
        elif node := next(self._to_draw_ahead, None):
            node.draw(Canvas(canvas.pictures, canvas.viewport, canvas.language))

    def _nodes_of(self, coming: Step[Bobing] | shows.Show | None) -> Iterable[Node]:
        """Yield the nodes that will change when the coming dice land, or when the coming show opens."""
        if isinstance(coming, Step):
            game, throw = coming.after, throw_of(coming)
            yield from _result(announce(coming, self.table.names), throw, 1)
            yield self._throw_button(game)
            if game.seat in self.animator.crowd.places:
                seat = self.table.seats[game.seat]
                yield from crowd.name_tag(game.seat, seat, layout.THROWER_PLACE, self.language, True, 0, "", False)
            if throw and throw.tier in LOWER_TIERS:
                tier, place = throw.tier, self.animator.crowd.plates[throw.tier]
                stock, left = game.prizes.stock[tier], game.prizes.left(tier)
                yield from plates.tier_plate(tier, place, stock, left, None, "", self.language)
        elif coming:
            yield from coming.nodes()

    # The plates and the players

    @property
    def _choosing_thrower(self) -> bool:
        """A click on a player says who throws the real dice that pick who starts, until those are thrown."""
        return self.scene.real_dice and not self.table.steps

    def _spots(self) -> Iterable[Node]:
        scene, crowd = self.scene, self.animator.crowd
        if not self.plates_are_buttons:
            yield from self.plate_spots()
        click = scene.entry.choose_who_throws_to_start if self._choosing_thrower else scene.tell_about_player
        for seat, place in crowd.places.items():
            area = layout.THROWER_PLACE.area if seat == crowd.thrower else place.area
            yield Spot(f"person-{seat}", area, partial(click, seat))

    def rank_buttons(self) -> Mapping[str, Box]:
        """Return the box in which each tier of real dice is entered."""
        return {tier: place.area for tier, place in self.animator.crowd.plates.items()}

    def plate_spots(self) -> Iterable[Node]:
        for tier, place in self.animator.crowd.plates.items():
            yield Spot(f"tier-{tier}", place.area, partial(self.scene.tell_about_tier, tier))

    def plates(self) -> Iterable[Node]:
        prizes = self.animator.shown.prizes
        for tier, place in self.animator.crowd.plates.items():
            leader = self.animator.leader if tier == TOP else None
            name = self.table.name(leader.seat) if leader else ""
            stock, left = prizes.stock[tier], prizes.left(tier)
            yield self.memo(tier, plates.tier_plate, tier, place, stock, left, leader, name, self.language)

    def _lit_seat(self) -> int | None:
        if self._choosing_thrower:
            return 0
        if self.animator.rushing:
            return self.animator.shown.seat
        counted = self.animator.counted_seat
        return self.animator.crowd.thrower if counted is None else counted

    def _tags(
        self,
        game: Bobing,
        places: Mapping[int, layout.TagLayout],
        lit_seat: int | None,
        in_air: Mapping[tuple[int, str], int],
        language: str,
    ) -> Iterable[Node]:
        still_to_throw = game.still_to_throw or ()
        for index, place in places.items():
            prizes, absent = crowd.prizes_held(game, index, in_air), crowd.absence(game, index)
            details = language, index == lit_seat, prizes, absent, index in still_to_throw
            yield self.memo(index, crowd.name_tag, index, self.table.seats[index], place, *details)

    def _paint_birds(self, canvas: Canvas) -> None:
        blinks = not self.animator.services.manager.reduced_motion and not self.animator.moving
        self.animator.crowd.paint_birds(canvas, self.animator.shown.away, self.scene.time if blinks else None)

    def paint_hat(self, canvas: Canvas) -> None:
        if not self.animator.hat_in_air and not self.animator.show:
            self.animator.crowd.paint_hat(canvas, self.animator.leader)

    # The dice, and what they brought

    def _paint_dice(self, canvas: Canvas) -> None:
        self.animator.dice.paint(canvas, self._scoring_dice())

    def _scoring_dice(self) -> list[int]:
        """Return the indexes of the dice to light up, which are those that won something or that make a 状元."""
        animator, throw = self.animator, self.animator.throw
        if throw is None or self._next_throw_begun:
            return []
        if throw.tier != TOP and not animator.caption.good_news:
            return []
        faces = throw.rank_faces | {4} if throw.extra else throw.rank_faces
        return [index for index, face in enumerate(throw.dice or throw.implied_dice) if face in faces]

    def _paint_on_top(self, canvas: Canvas) -> None:
        since = self.animator.lights_out_since
        if since is not None:
            canvas.dim_screen(0.93 * clamp((self.animator.timeline.now - since) / _LIGHTS_FADE))
            canvas.write(Msg("Lights out! Grab what you can!"), layout.LIGHTS_OUT, 84, GOLD, bold=True)
        self.animator.effects.paint(canvas)

    def _caption(self) -> Iterable[Node]:
        animator, caption = self.animator, self.animator.caption
        if animator.is_quiet:
            yield from _result(Narration(RUSHING), None, 1)
        else:
            alpha = _OLD_RESULT_ALPHA if self._next_throw_begun else 1
            yield from _result(caption, animator.throw, animator.stamp_progress, alpha)
        hand = animator.thrower.hand
        gauge_is_up = hand and hand.shaking  # in the notices' place
        if not gauge_is_up and not animator.celebrating:  # they would tell the payout before the show
            yield self.memo("notices", _notice_pills, tuple(self._notices()), self.language)

    def _notices(self) -> Sequence[Text]:
        if self._choosing_thrower:
            return [Msg("Click whoever throws them")]
        if self.animator.entered is not None:
            return [Msg("Click the six faces.")]
        return self.animator.notices

    # The buttons

    def _corner_buttons(self) -> Iterable[Node]:
        scene = self.scene
        no_undo = Msg("There is nothing to take back yet.")
        if self._has_hall:
            leave = partial(self.animator.services.navigator.show_evening, scene.evening)
            yield Button("hall", layout.TO_THE_HALL, Msg("Hall"), leave, icon="left", tooltip=Msg("All the tables"))
        yield Button("undo", layout.UNDO, "", scene.undo, icon="undo", tooltip=Msg("Undo"), why_disabled=no_undo)
        yield Button("menu", layout.MENU, "", scene.on_escape, icon="menu", tooltip=Msg("Menu"))
        yield Button("everyone", layout.EVERYONE, "", scene.open_players, icon="people", tooltip=Msg("Everyone"))
        yield Button("log", layout.LOG, "", scene.open_log, icon="list", tooltip=Msg("Last throws"))

    def _ways_on(self) -> Iterable[Node]:
        """Offer a rush, and the way to finish sooner, after a round that has won nothing."""
        scene, animator = self.scene, self.animator
        if animator.is_quiet:
            words, is_on = Msg("Whenever a round wins nothing"), self.table.options.auto_rush
            yield Switch("auto-rush", layout.AUTO_RUSH, words, is_on, scene.toggle_auto_rush)
        elif not scene.real_dice and not animator.rushing:
            words, why = Msg("Throw for everyone"), Msg("The app throws quickly for each in turn, until somebody wins.")
            yield Button("rush", layout.LOWER_BUTTON, words, scene.start_rush, tone="ivory", size=30, tooltip=why)
        move, box = way_to_finish_sooner(animator.shown) if animator.entered is None else None, layout.UPPER_BUTTON
        if move == END_BEST:
            words, best = Msg("Give it to the best throw"), best_throw_so_far(animator.shown, self.table.names)
            yield Button("best-throw", box, words, partial(scene.finish_sooner, move), size=30, tooltip=best)
        elif move:
            yield Button("last-round", box, Msg("Call the last round"), partial(scene.finish_sooner, move), size=30)

    def _throw_hint(self, game: Bobing) -> Msg:
        """Tell the first two players how to throw. After that, say who is next."""
        if self.table.throws_for(game.seat):
            return Msg("Throwing automatically")
        if game.round == 1 and game.seat in game.order[:2]:
            return Msg("Click, or hold and shake")
        follower = game.next_seat
        return Msg("The last throw") if follower is None else Msg("Next: {name}", name=self.table.name(follower))

    def _throw_button(self, game: Bobing) -> Node:
        detail = Msg("Click to hurry")
        if not game.order:
            text = Msg("Who starts?")
        elif game.over or game.lights_out:
            text = Msg("The game is over.")
        elif self.animator.celebrating:
            text = Msg("Top Scholar!")
        elif self.animator.rushing:
            text, detail = Msg("Stop throwing"), Msg("or wait until somebody wins")
        else:
            text, detail = Msg("{name}, throw!", name=self.table.name(game.seat)), self._throw_hint(game)
        return Button("throw", layout.THROW, text, detail=detail, size=54, main=True, on_press=self.scene.press)


def _result(caption: Narration, throw: Throw | None, stamp_progress: float, alpha: float = 1) -> Iterable[Node]:
    """Yield the headline, which comes down like a stamp, and the line that says who won what."""
    falling = 0 < stamp_progress < 1
    yield Label(
        layout.HEADLINE,
        caption.headline,
        120 if throw and throw.tier else 84,
        GOLD if caption.good_news else CREAM,
        name="headline",
        bold=True,
        outline=True,
        alpha=alpha if stamp_progress else 0,
        zoom=_STAMP_ZOOM - (_STAMP_ZOOM - 1) * stamp_progress**2 if falling else 1,
        animated=falling,
    )
    yield Label(
        layout.DETAIL, caption.detail, 46, name="detail", bold=True, outline=True, alpha=alpha, may_truncate=True
    )


def _notice_pills(notices: Sequence[Text], language: str) -> Iterable[Node]:
    """Write each notice on a pill of its own width, as the pattern of the bowl is hard to read on."""
    for box, notice in zip(layout.NOTICES, notices, strict=False):
        room = box.inset(20, 1)
        width = max(fit(render(notice, language), room.w, room.h, _NOTICE_SIZE, bold=True).widths)
        yield Picture(pic(pill, round(width) + 44, room.h, _NOTICE_COLOUR), box.centre)
        yield Label(room, notice, _NOTICE_SIZE, GOLD, name="notice", bold=True, may_truncate=True)


def _round_and_clock(game: Bobing, seconds_left: int | None, table_name: Text) -> Iterable[Node]:
    """Show the round and the time left or, near the end, how near it is and how many still have a throw."""
    if status := ending_status(game):
        name, size = "ending", 44
    else:
        status, name, size = round_status(game), "round", 46
    where = dotted(table_name, status)
    yield Label(
        layout.ROUND, where, size, GOLD, LEFT, name=name, bold=True, outline=True, may_truncate=bool(table_name)
    )
    if seats := game.still_to_throw:
        yield Picture(crowd.THROW_MARKER, (layout.CLOCK.x, layout.CLOCK.cy), LEFT)
        words = Msg("{n} to throw", n=len(seats))
        yield Label(layout.CLOCK.trim(left=44), words, 32, CREAM, LEFT, name="to-throw", bold=True, outline=True)
    elif seconds_left and not game.last_round_called:
        minutes, seconds = divmod(seconds_left, 60)
        words = Msg("{minutes}:{seconds:02} left", minutes=minutes, seconds=seconds)
        yield Label(layout.CLOCK, words, 34, CREAM, LEFT, name="clock", bold=True, outline=True)
