"""The ladder of celebrations. The rarer the throw, the longer and louder."""

from collections.abc import Iterable
from random import Random

from dicegames.art import birds, props
from dicegames.i18n import Msg
from dicegames.rules.bobing.prizes import TIERS
from dicegames.scenes.bobing.boards import tier_spot
from dicegames.stage.canvas import Canvas
from dicegames.stage.geometry import Box, Point
from dicegames.stage.pictures import Pic, pic
from dicegames.stage.scene import Node
from dicegames.stage.sound import Sound
from dicegames.stage.timeline import Script, ease_out
from dicegames.table.seats import Seat
from dicegames.widgets.basics import Label, Painted, Panel
from dicegames.widgets.effects import Effects
from dicegames.widgets.theme import CREAM, GOLD

BOWL = 960.0, 560.0
PORTRAIT = 960.0, 520.0
GREAT_HAT = pic(props.hat, 330)
GREAT_HAT_AT = 960.0, 368.0
RAYS = pic(props.rays, 820, 0)
CRACKERS = pic(props.firecrackers, 420)


def portrait(seat: Seat) -> Pic:
    return pic(birds.badge, seat.picture, 300)


def lesser(effects: Effects, sound: Sound, tier: str) -> None:
    level = len(TIERS) - TIERS.index(tier)  # 1 for 一秀, 5 for 对堂
    sound.play(f"prize{level}")
    effects.sparks(tier_spot(tier), 3 + 3 * level, 260)
    if level >= 3:
        effects.stars(BOWL, 8 * (level - 2))
    if level >= 4:
        effects.confetti(BOWL, 36 * (level - 3))


def crackers(effects: Effects, sound: Sound, rng: Random) -> Script:
    sound.play("firecrackers")
    for pop in range(12):
        effects.sparks((BOWL[0] + 330 * (-1) ** pop, 620 - 26 * pop + rng.uniform(-20, 20)), 7, 520)
        yield 0.12


def fireworks(effects: Effects, sound: Sound, rng: Random, count: int = 7) -> Script:
    for burst in range(count):
        at: Point = BOWL[0] + (-1) ** burst * rng.uniform(260, 700), rng.uniform(180, 520)
        effects.firework(at)
        sound.play("firework", 1, (at[0] - BOWL[0]) / 800)
        yield 0.42


def crowning(seat: Seat, age: float, hatted: bool) -> Iterable[Node]:
    """The new leader, large, over the bowl."""

    def paint(canvas: Canvas) -> None:
        canvas.put(RAYS, PORTRAIT, optional=True)
        for side in (-1, 1):
            canvas.put(CRACKERS, (BOWL[0] + 330 * side, 230), (0.5, 0), optional=True)
        canvas.put(portrait(seat), PORTRAIT, zoom=0.4 + 0.6 * ease_out(age / 0.25), live=age < 0.25)
        if hatted:
            canvas.put(GREAT_HAT, GREAT_HAT_AT)

    box = Box(680, 680, 560, 150)
    yield Painted(paint)
    title = Label(box.inset(24).band(12, 46), Msg("The new Top Scholar"), 36, CREAM)
    yield Panel(box, "lacquer", title, Label(box.inset(24).band(56, 82), seat.label, 66, GOLD), lit=True)
