"""A player shakes the dice in their hand by moving the mouse, or by holding a key or a gamepad's button."""

import math
from collections.abc import Callable, Iterable

from dicegames.engine.drawing.canvas import solid
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.engine.sound import SoundPlayer
from dicegames.engine.timeline import clamp
from dicegames.text.messages import Msg
from dicegames.widgets.basics import Label, Panel, Picture, meter
from dicegames.widgets.theme import ALARM, CREAM, GOLD

_FULL_SHAKE = 2400  # units of mouse travel
_MAX_GAIN = 1.6  # energy a second, so that no flick during a click is a hard shake
_DECAY = 0.8  # the share of the energy lost in a second


class DiceShaker:
    """A hand lasts while the button is down, and builds up `energy`, from 0 to 1, as it is shaken."""

    def __init__(self, sound: SoundPlayer, thrown: Callable[[], None], dropped: Callable[[], None]) -> None:
        self.energy = 0.0
        self.seconds = 0.0
        self.release, self.cancel = thrown, dropped  # as a `DragHandler`
        self._sound = sound
        self._travel = self._next_rattle = 0.0

    @property
    def shaking(self) -> bool:
        """The hand is shaking once the button has been down for longer than a click."""
        return self.seconds >= 0.2

    def shake(self, dx: float, dy: float) -> None:
        self._travel += math.hypot(dx, dy)

    def update(self, seconds: float) -> None:
        gain, self._travel = min(self._travel / _FULL_SHAKE, _MAX_GAIN * seconds), 0.0
        self.energy = clamp(self.energy * math.exp(-_DECAY * seconds) + gain)
        self.seconds += seconds
        if self.seconds >= self._next_rattle:
            self._next_rattle = self.seconds + 0.2 - 0.11 * self.energy
            self._sound.play("rattle", 0.4 + 0.6 * self.energy)

    def gauge(self, box: Box, safe_energy: float | None = None) -> Iterable[Node]:
        """Yield the nodes of a gauge that shows the energy so far, with a mark where it starts to be risky."""
        if not self.shaking:
            return
        risky = safe_energy is not None and self.energy > safe_energy
        bar = box.inset(28).band(box.h - 42, 26)
        words = Msg("Careful! A die may leap out") if risky else Msg("Shake, then let go")
        yield Panel(box, "wood", Label(box.inset(20).band(8, 46), words, 32, ALARM if risky else CREAM), name="gauge")
        yield from meter(bar, self.energy, (255, 84, 60) if risky else GOLD)
        if safe_energy is not None:
            yield Picture(pic(solid, 6, 38, (255, 255, 255)), (bar.x + bar.w * safe_energy, bar.cy))
