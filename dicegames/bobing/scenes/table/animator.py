"""Bobing's animator acts out each step of the game."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from dicegames.art import poses
from dicegames.art.poses import Pose
from dicegames.bobing.art.dice import CHINESE_DICE
from dicegames.bobing.moves import SPILL, THROW, THROW_WORDS
from dicegames.bobing.narration import RUSHING, announce, best_throw_won, known_dice, lead_news, narrate, throw_of
from dicegames.bobing.positions import has_stalled, is_for_title_alone
from dicegames.bobing.scenes.figures import LARGE_HAT, HatPlace
from dicegames.bobing.scenes.prizes.pictures import prize_picture
from dicegames.bobing.scenes.table import layout, shows
from dicegames.bobing.scenes.table.crowd import Crowd
from dicegames.bobing.table import BobingTable
from dicegames.engine.timeline import HURRIED_SPEED, Script, clamp
from dicegames.evening.intents import END, Intent
from dicegames.evening.spec import Narration
from dicegames.rules.bobing import Bobing
from dicegames.rules.bobing import events as ev
from dicegames.rules.bobing.prizes import TOP
from dicegames.rules.bobing.ranks import Throw
from dicegames.rules.core import Event
from dicegames.rules.record import Step
from dicegames.scenes.base.services import Services
from dicegames.scenes.table.animator import Animator
from dicegames.storage.settings import PACES
from dicegames.text.messages import Msg, Text, stacked
from dicegames.widgets.dice import CLICK_FORCE
from dicegames.widgets.effects import Flight

_BEFORE_THE_START = Narration(Msg("Who starts?"), Msg("Two dice are thrown, and counted round the table."))
_FIREWORKS = {"chajinhua": 4, "liuhong": 4, "liuhei": 4, "wuhong": 2, "wuzi": 1}  # how many, by rank
_MOST_FLIGHTS = 30  # of one step; any further prizes are simply counted
# A rush shows about three throws a second, at any pace. Two frames more go on making each move.
_RUSH_SECONDS, _RUSH_SPEED = 0.28, 8
_PAUSE_AROUND_A_RUSH = 1.0  # seconds to see the throw before it, and for a late press on Stop to throw nothing
_LONG_AGO = -1.0
_STAMP_DELAY = 0.08  # seconds, which keep a new headline out of the slow frames in which the dice land
_STAMP_SECONDS = 0.16  # for it to come down


def laid_out(faces: Sequence[int]) -> list[Pose]:
    """Lay real dice out in two rows of three."""
    return [poses.upright(face, 112 * (i % 3 - 1), 112 * (i // 3) - 112, 92) for i, face in enumerate(faces)]


def _laid_out_whole(faces: Sequence[int]) -> list[Pose]:
    """Lay out all that is known of a throw. Up to three dice lie larger, in the middle."""
    if len(faces) > 3:
        return laid_out(faces)
    return [poses.upright(face, 140 * (i - (len(faces) - 1) / 2), -56, 116) for i, face in enumerate(faces)]


def _faces(step: Step[Bobing]) -> list[int]:
    return [int(face) for face in step.move.args] if step.move.word in ("start", "throw") else []


class BobingAnimator(Animator[Bobing]):
    """The animator throws the dice, announces the result, celebrates it, and flies the prizes to their winners."""

    table: BobingTable

    def __init__(self, services: Services, table: BobingTable) -> None:
        super().__init__(services, table, CHINESE_DICE, layout.BOWL)
        self._steps: list[Step[Bobing]] = []  # those shown
        self.has_stalled = False  # as far as they tell
        self.caption_step: Step[Bobing] | None = None  # the last step shown that was no host's move
        self._host_steps_since: list[Step[Bobing]] = []  # the host's moves after it
        self.caption = _BEFORE_THE_START
        self.notices: list[Text] = []
        self.entered: list[int] | None = None  # while the host enters real dice face by face, those so far
        self._entered_for: tuple[int, Step[Bobing] | None] = 0, None  # whose throw they are, and after which
        self.crowd = Crowd(table, self.timeline, lambda: services.manager.reduced_motion)
        self._clear_animations(None)

    def _clear_animations(self, leader: ev.Claim | None) -> None:
        self.leader = leader  # who wears the hat
        self.celebrating = False  # from a rare throw until the end of its show
        self.show: shows.Show | None = None
        self.coming: Step[Bobing] | shows.Show | None = None  # what is shown next, for its text to be drawn ahead
        self.hat_in_air = False
        self.counted_seat: int | None = None  # how far the count for the start has got
        self.lights_out_since: float | None = None
        self.prizes_in_air: Counter[tuple[int, str]] = Counter()  # by seat and tier
        self._stamped_at = _LONG_AGO

    @property
    def throw(self) -> Throw | None:
        """The caption is about this throw."""
        return throw_of(self.caption_step) if self.caption_step else None

    @property
    def rushing(self) -> bool:
        return self.table.is_rushing(len(self._steps))

    @property
    def stamp_progress(self) -> float:
        """The headline has come down this far, from 0 to 1."""
        return clamp((self.timeline.now - self._stamped_at) / _STAMP_SECONDS)

    @property
    def moving(self) -> bool:
        return super().moving or self.crowd.moving or self.stamp_progress < 1

    def _moods(self) -> dict[int, str]:
        """Return the players' moods after the caption's step, by seat. Any other player is calm."""
        moods: dict[int, str] = {}
        for event in self.caption_step.events if self.caption_step else ():
            match event:
                case ev.Threw(seat=seat):
                    moods[seat] = "happy" if self.caption.good_news else "sad"
                case ev.Spilled(seat=seat):
                    moods[seat] = "shocked"
                case ev.Won(seat=seat, giver=giver):
                    moods[seat] = "happy"
                    if giver is not None:
                        moods[giver] = "sad"
                case ev.Challenged(before=before, after=after):
                    moods[after.seat] = "sly" if event.outcome == ev.LeadChange.NOT_BEATEN else "happy"
                    if before and before.seat != after.seat:
                        moods[before.seat] = "sad"
        return moods

    # Showing a position at once

    def restore(self, steps: Sequence[Step[Bobing]]) -> None:
        self._clear_animations(self.shown.leader)
        self.caption_step, self._host_steps_since, self._steps = None, [], []
        for step in steps:
            self._note(step)
        self.refresh_words()
        self._forget_stale_entry()
        self.has_stalled = has_stalled(steps)
        self.crowd.reset(self.shown)
        self.crowd.moods = self._moods()
        last = next((step for step in reversed(steps) if step.move.word in ("start", *THROW_WORDS)), None)
        if self.entered is not None:
            self.dice.arrange(laid_out(self.entered), 0)
        elif self.table.options.real_dice or (last and last.move.word == "call"):
            self.dice.arrange(_laid_out_whole(known_dice(last, real_dice=True) if last else ()), 0)
        elif last is None or last.move == SPILL:  # the record has no faces for a spill
            self.dice.arrange([], 0)
        else:
            self.dice.arrange(self.dice.landing(_faces(last)), 0)

    def _note(self, step: Step[Bobing]) -> None:
        self._steps.append(step)
        if step.move.word in self.table.spec.host_words:
            self._host_steps_since.append(step)
        else:
            self.caption_step, self._host_steps_since = step, []

    def refresh_words(self) -> None:
        """Word the caption again. It stays up until the next dice rest, and the host's moves only add notices."""
        names = self.table.names
        self.caption = announce(self.caption_step, names) if self.caption_step else _BEFORE_THE_START
        self.notices = list(self.caption.notices)
        for step in self._host_steps_since:
            self.notices += narrate(step, names).notices

    # Real dice

    def show_entered(self, faces: list[int]) -> None:
        self.entered, self._entered_for = faces, (self.shown.seat, self.caption_step)
        self.dice.arrange([], 0)  # so that none slides in from an earlier throw
        self.dice.arrange(laid_out(faces), 0)

    def _forget_stale_entry(self) -> None:
        """Half-entered faces outlast a host's move, such as the clock's, but not a throw or a change of player."""
        seat, caption_step = self._entered_for
        if self.entered is not None and (seat != self.shown.seat or caption_step is not self.caption_step):
            self.entered = None
            self.dice.arrange([], 0)

    # Acting out a step

    def all_six_dice(self) -> range:
        """Put six dice in the bowl, which has only two after the throw for the start, and return their indexes."""
        resting = self.dice.resting_poses or self.dice.landing((2, 5))
        self.dice.resting_poses = (resting * 6)[:6]
        return range(6)

    def perform(self, step: Step[Bobing], intent: Intent) -> Script:
        began, was_rushing = self.timeline.real_time, self.rushing
        is_rushed = was_rushing and intent.energy is None and step.move.word == THROW.word
        self.coming = step
        yield from self._roll_in_a_rush(step) if is_rushed else self._roll(step, intent)
        self.coming = None
        for event in step.events:
            if isinstance(event, ev.Started):
                yield from self._count_round(event)
        self.shown = step.after
        self._note(step)
        self.refresh_words()
        self.has_stalled = has_stalled(self._steps)
        if is_rushed and self.is_quiet:
            yield from self._pass_over(step, until=began + _RUSH_SECONDS)
            return
        if step.move != END:  # the results follow at once, and would cut it short
            self.announce_step(step)
        self._forget_stale_entry()
        self.crowd.seat_everyone(self.shown)
        self.crowd.moods = self._moods()
        if step is self.caption_step and not self.services.manager.reduced_motion:
            self._stamped_at = self.timeline.now + _STAMP_DELAY

        won = [event for event in step.events if isinstance(event, ev.Won)][:_MOST_FLIGHTS]
        self.prizes_in_air.update((event.seat, event.line.tier) for event in won)
        for event in step.events:
            yield from self._react(event, step)
        self._hand_out(won)
        self.crowd.call_thrower(self.shown, to_bowl=not self.rushing)

        if step.after.lights_out:
            self.services.sound.play("blow")
            self.lights_out_since = self.timeline.now
            yield 2.2
        elif step.after.over:
            yield lambda: not self.effects.flights
            self.lights_out_since = None
            yield 0.3 if step.move == END else 2.0
        elif self.rushing and not was_rushing:  # it begins by itself
            yield _PAUSE_AROUND_A_RUSH
            self.services.announcer.say(RUSHING)

    def _roll(self, step: Step[Bobing], intent: Intent) -> Script:
        faces = _faces(step)
        if step.move.word not in ("start", *THROW_WORDS):
            return
        entered_by_host = self.table.options.real_dice and step.move == intent.move  # the table filled nothing in
        self.entered = None
        if entered_by_host:
            if not faces:
                self.dice.arrange([], 0)  # so that none slides in from an earlier throw
            self.dice.arrange(_laid_out_whole(faces or known_dice(step, real_dice=True)), 0.15)
            self.thrower.start_cooldown()
        elif step.move == SPILL:
            any_faces = self.services.effects_rng.choices(range(1, 7), k=6)
            yield from self.thrower.throw(self.all_six_dice(), any_faces, intent.energy, spill=True)
        elif step.move.word == "start":
            self.dice.arrange([], 0)  # so that they are first seen in the hand
            self.dice.arrange(poses.held(2, self.timeline.now, 0, CHINESE_DICE.edge), 0)
            yield from self.thrower.throw(range(2), faces, energy=0, shake_seconds=0.6)
        else:
            yield from self.thrower.throw(self.all_six_dice(), faces, intent.energy)

    @property
    def is_quiet(self) -> bool:
        """A rush is quiet while its latest throw has neither ended it nor been a 状元."""
        return self.rushing and not (self.throw and self.throw.tier == TOP)

    def _roll_in_a_rush(self, step: Step[Bobing]) -> Script:
        """Roll at speed. The birds stay in their places, and the light goes from name to name."""
        self.crowd.call_thrower(self.shown, to_bowl=False)
        self.timeline.hurried = True  # which also makes the dice softer
        self.timeline.speed = _RUSH_SPEED / HURRIED_SPEED / PACES[self.services.settings.pace]
        yield from self.dice.throw(self.all_six_dice(), _faces(step), CLICK_FORCE, self.thrower.until_saved())
        self.timeline.hurried, self.timeline.speed = False, 1
        self.thrower.start_cooldown(_PAUSE_AROUND_A_RUSH)

    def _pass_over(self, step: Step[Bobing], until: float) -> Script:
        """Leave a rush's throw that won nothing in the bowl for a moment. Only its notices are said aloud."""
        self.crowd.moods = self._moods()
        if self.notices:
            self.services.announcer.say(stacked(self.notices))
        yield lambda: self.timeline.real_time >= until
        if not self.rushing:  # it was stopped meanwhile
            self.crowd.call_thrower(step.after)

    def _count_round(self, event: ev.Started) -> Script:
        sum_of_dice = f"{event.dice[0]} + {event.dice[1]} = {len(event.counted)}"
        yield 0.3
        for number, seat in enumerate(event.counted, 1):
            self.counted_seat = seat
            self.crowd.moods = {seat: "happy"}
            self.caption = Narration(Msg("{n}: {name}", n=number, name=self.table.name(seat)), sum_of_dice)
            self.services.sound.play("tick")
            yield 0.2
        self.counted_seat = None
        self.services.sound.play("notice")

    def _react(self, event: Event, step: Step[Bobing]) -> Script:
        if isinstance(event, ev.Threw) and event.throw.tier != TOP:
            if self.caption.good_news and (tier := event.throw.tier):
                shows.lower_tier_prize(self.effects, self.services.sound, tier, self.crowd.plates[tier].centre)
            else:
                self.services.sound.play("miss")
        elif isinstance(event, ev.Challenged) and step.after.last_throw:
            yield from self._challenge(event, step.after.last_throw, lead_news(event, step, self.table.names))
        elif isinstance(event, ev.BestThrowWon):
            self.celebrating = True
            yield from self._celebrate(event.winner, best_throw_won(event.winner, self.table.names), takes_hat=True)
            self.celebrating = False
        elif isinstance(event, ev.Spilled):
            self.services.sound.play("spill")
        elif isinstance(event, ev.TurnMissed | ev.LastRound):
            self.services.sound.play("notice")

    def _hand_out(self, won: Sequence[ev.Won]) -> None:
        def land(event: ev.Won) -> None:
            self.prizes_in_air[event.seat, event.line.tier] -= 1
            self.services.sound.play("tick", 0.6, 0.7)

        for number, event in enumerate(won):
            if event.giver is None:
                start, start_zoom = self.crowd.plates[event.line.tier].centre, 1.0
            else:
                start, start_zoom = self.crowd.places[event.giver].tag.centre, 0.6
            picture, end = prize_picture(event.line), self.crowd.places[event.seat].tag.centre
            self.effects.fly(
                Flight(picture, start, end, 0.75, (start_zoom, 0.55), 190, 0.09 * number, partial(land, event))
            )

    # The lead

    def _challenge(self, event: ev.Challenged, throw: Throw, why: Text) -> Script:
        thrown = ev.Claim(event.seat, throw)
        takes_hat = ev.gains(event.seat, [event])
        if takes_hat or throw.rank in shows.OWN_SHOWS:
            self.celebrating = True
            yield from self._celebrate(thrown, why, takes_hat)
        else:
            self.services.sound.play("notice" if event.outcome == ev.LeadChange.LOST else "prize3")
            self.celebrating = event.outcome == ev.LeadChange.LOST
            yield 1.0
        if event.outcome == ev.LeadChange.LOST:
            yield from self._hand_over_hat(thrown, event.after, why)
        self.leader, self.celebrating = event.after, False

    def _celebrate(self, thrown: ev.Claim, why: Text, takes_hat: bool) -> Script:
        """Show the thrower large, and fly the hat to them if they have won it."""
        sound, effects, rng = self.services.sound, self.effects, self.services.effects_rng
        already_leads = self.leader is not None and self.leader.seat == thrown.seat
        show = shows.Spotlight(self.table.seats[thrown.seat], thrown.throw, why, self.timeline, already_leads)
        show.names_rank = thrown.throw.tier == TOP or not is_for_title_alone(self.shown)
        self._prepare(show)
        sound.play("gong")
        effects.shake_screen()
        effects.stars(layout.BOWL, 30)
        yield 0.4
        self.crowd.moods = dict.fromkeys(self.crowd.places, "shocked") | {thrown.seat: "happy"}
        yield 1.0  # time to see the dice

        self.show = show
        yield from show.open(effects, sound)
        if takes_hat and not already_leads:
            yield from self._fly_hat(self.crowd.hat_place(self.leader), show.hat_place, 0.6)
            show.wears_hat = True
        effects.confetti(show.hat_place.centre, 60)
        yield from shows.firecrackers(effects, sound, rng)
        yield from shows.fireworks(effects, sound, rng, _FIREWORKS.get(thrown.throw.rank, 0))

        self.show, self.crowd.moods = None, self._moods()
        if takes_hat:
            self.leader = thrown
            yield from self._fly_hat(show.hat_place, self.crowd.hat_place(thrown), 0.45)

    def _hand_over_hat(self, loser: ev.Claim, leader: ev.Claim, why: Text) -> Script:
        """Show a leader's lower throw beside the one that now leads, and fly the hat across."""
        show = shows.HandOver(self.table.seats, loser, leader, why)
        self._prepare(show)
        yield 0.4
        self.show = show
        yield 1.0
        show.wearer = None
        self.services.sound.play("miss")
        yield from self._fly_hat(show.hat_place(loser), show.hat_place(leader), 0.9)
        show.wearer = self.leader = leader
        self.services.sound.play("prize3")
        yield 2.0
        self.show = None
        yield from self._fly_hat(show.hat_place(leader), self.crowd.hat_place(leader), 0.45)

    def _prepare(self, show: shows.Show) -> None:
        self.coming = show
        for picture in show.pictures():
            self.services.manager.pictures.order(picture)

    def _fly_hat(self, start: HatPlace, end: HatPlace, seconds: float) -> Script:
        flight = Flight(LARGE_HAT, start.centre, end.centre, seconds, (start.zoom, end.zoom), 60)
        self.hat_in_air = True
        self.effects.fly(flight)
        yield lambda: flight not in self.effects.flights
        self.hat_in_air = False
