"""Every sound of the games, synthesised: nothing is recorded."""

import zlib
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dicegames.art.sounds import things, tunes
from dicegames.art.sounds.synth import RATE, Rng, Wave, loudness, release

__all__ = ["RATE", "VARIANTS", "sound"]


class _Recipe(NamedTuple):
    make: Callable[[Rng], Wave]
    level: float  # by `synth.loudness`
    variants: int = 1


# Collisions are quiet one by one because a throw piles up dozens of them.
_RECIPES = {
    "bowl": _Recipe(things.bowl, -22.5, 8),
    "die": _Recipe(things.die, -31.5, 6),
    "felt": _Recipe(things.felt, -26.5, 6),
    "rim": _Recipe(things.rim, -26, 4),
    "cloth": _Recipe(things.cloth, -29, 3),
    "rattle": _Recipe(things.rattle, -29, 6),
    "clack": _Recipe(things.clack, -26, 4),
    "slide": _Recipe(things.slide, -31, 3),
    "sizzle": _Recipe(things.sizzle, -26, 2),
    "click": _Recipe(things.click, -33),
    "tick": _Recipe(things.tick, -29),
    "blow": _Recipe(things.blow, -25),
    "firecrackers": _Recipe(things.firecrackers, -22),
    "firework": _Recipe(things.firework, -23, 3),
    "steal": _Recipe(tunes.steal, -22),
    "bust": _Recipe(tunes.bust, -22),
    "chirp": _Recipe(tunes.chirp, -26, 4),
    "miss": _Recipe(tunes.miss, -29),
    "spill": _Recipe(tunes.spill, -23),
    "notice": _Recipe(tunes.notice, -24),
    "prize1": _Recipe(tunes.prize1, -25),
    "prize2": _Recipe(tunes.prize2, -23.5),
    "prize3": _Recipe(tunes.prize3, -22),
    "prize4": _Recipe(tunes.prize4, -20.5),
    "prize5": _Recipe(tunes.prize5, -19),
    "fanfare": _Recipe(tunes.fanfare, -19),
    "gong": _Recipe(tunes.gong, -18),
}
VARIANTS = {name: recipe.variants for name, recipe in _RECIPES.items()}
_ATTACK = 18  # samples: enough to start from silence, too few to dull a knock


def sound(name: str, variant: int = 0) -> NDArray[np.int16]:
    """Mono samples at RATE, the same on every call."""
    if not 0 <= variant < VARIANTS.get(name, 0):
        raise ValueError(f"no sound {name!r} with variant {variant}")
    recipe = _RECIPES[name]
    wave = release(recipe.make(np.random.default_rng([zlib.crc32(name.encode()), variant])), 0.01)
    wave[:_ATTACK] *= np.linspace(0, 1, _ATTACK) ** 2
    # Taking the offset out in proportion to the signal leaves the silent ends silent.
    size = np.abs(wave)
    wave -= size * (wave.sum() / size.sum())
    wave *= 32767 * 10 ** ((recipe.level - loudness(wave)) / 20)
    return np.asarray(np.rint(wave.clip(-32767, 32767)), np.int16)
