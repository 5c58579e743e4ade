"""The sounds of things: dice, porcelain, wood, tiles, breath and gunpowder."""

import numpy as np

from dicegames.art.sounds.synth import Rng, Wave, arrange, burst, clock, contour, glide, mix, noise, ring, room, swell

# The bowl's modes: pitch, decay time and gain. The rim flexes in two to seven waves, and the wall rings between them.
# The lowest is an A, so that the bowl is in tune with the prizes.
_BOWL_MODES = np.array(
    [
        (880, 0.26, 0.55),
        (2290, 0.19, 1.0),
        (4170, 0.12, 0.9),
        (6420, 0.07, 0.55),
        (8950, 0.04, 0.3),
        (11700, 0.022, 0.15),
        (3310, 0.06, 0.35),
        (5240, 0.045, 0.3),
        (7610, 0.03, 0.2),
    ]
)


def _knock(rng: Rng, pitches: tuple[float, ...], decay: float, spread: float = 0.06) -> Wave:
    """Something small and well damped, a little different each time."""
    modes = np.array(pitches) * rng.uniform(1 - spread, 1 + spread, len(pitches))
    gains = rng.uniform(0.7, 1, len(modes)) * 0.8 ** np.arange(len(modes))
    return ring(7 * decay, modes, decay * np.sqrt(modes[0] / modes), gains)


def bowl(rng: Rng) -> Wave:
    """Always the one bowl: where the die lands changes how loud each mode is, never its pitch."""
    pitches, decays, gains = _BOWL_MODES.T
    gains = gains * rng.uniform(0.45, 1, len(gains)) * rng.choice((-1, 1), len(gains))
    # No bowl is quite round, so each mode is a close pair, which beats.
    share = rng.uniform(0.2, 0.8, len(gains))
    porcelain = ring(
        0.75, np.r_[pitches, pitches * 1.003], np.r_[decays, decays], np.r_[gains * share, gains * (1 - share)]
    )
    return mix(porcelain, 0.6 * die(rng), 0.3 * _knock(rng, (410, 1150), 0.008))


def die(rng: Rng) -> Wave:
    return mix(_knock(rng, (2700, 4300, 6100, 8400), 0.0045, 0.12), 0.4 * burst(rng, 0.0014, 4500, 1.3))


def felt(rng: Rng) -> Wave:
    """A knock on the board under the felt."""
    return mix(_knock(rng, (210, 390, 680, 1150), 0.017), 0.3 * burst(rng, 0.006, 1000, 1.3))


def rim(rng: Rng) -> Wave:
    return mix(_knock(rng, (520, 930, 1560, 2400, 3500), 0.016), 0.3 * burst(rng, 0.002, 2800, 1.4))


def cloth(rng: Rng) -> Wave:
    return mix(_knock(rng, (150, 270, 460), 0.02), 0.3 * burst(rng, 0.012, 600, 1.4))


def rattle(rng: Rng) -> Wave:
    """Dice meet in a cupped hand, which muffles them."""
    times = np.r_[0, np.linspace(0.012, 0.095, 6) + rng.uniform(-0.007, 0.007, 6)]
    return arrange(
        (time, gain * mix(0.6 * die(rng), _knock(rng, (1150, 1900), 0.005, 0.2)))
        for time, gain in zip(times, rng.uniform(0.7, 1, 7) * (0.6, 1, 0.9, 0.7, 0.6, 0.4, 0.3), strict=True)
    )


def clack(rng: Rng) -> Wave:
    """A bakelite tile lands on one edge, then falls flat."""
    tile = mix(_knock(rng, (1250, 2150, 3400, 5200), 0.011), 0.5 * _knock(rng, (330, 610), 0.014))
    return arrange([(0, 0.4 * tile), (rng.uniform(0.014, 0.024), mix(tile, 0.35 * burst(rng, 0.0015, 3500, 1.4)))])


def slide(rng: Rng) -> Wave:
    grain = 1 + 0.25 * noise(rng, 0.26, 60, 1)
    return (noise(rng, 0.26, 1500, 1.1) + 0.5 * noise(rng, 0.26, 450, 1)) * grain * swell(0.26, 0.3)


def sizzle(rng: Rng) -> Wave:
    """A hiss, and fat that spits."""
    hiss = noise(rng, 0.9, 5500, 0.9) * (1 + 0.3 * noise(rng, 0.9, 30, 1.5)) * swell(0.9, 0.08)
    spits = [
        (time, rng.uniform(1, 4) * (1 - time) * ring(0.008, rng.uniform(1800, 7000), 0.0012, 1))
        for time in rng.uniform(0.02, 0.8, 60)
    ]
    return arrange([(0, 0.6 * hiss), *spits])


def whoosh(rng: Rng, seconds: float) -> Wave:
    low, high = noise(rng, seconds, 700, 0.8), noise(rng, seconds, 2400, 0.8)
    return low * swell(seconds, 0.35) + high * swell(seconds, 0.8) ** 2


def click(rng: Rng) -> Wave:
    return mix(_knock(rng, (980, 1900, 3100), 0.007, 0.01), 0.15 * burst(rng, 0.001, 3500, 1))


def tick(rng: Rng) -> Wave:
    """A small wood block."""
    return mix(ring(0.1, (1175, 2960), (0.016, 0.006), (1, 0.3)), 0.12 * burst(rng, 0.001, 3000, 1))


def blow(rng: Rng) -> Wave:
    breath = noise(rng, 0.65, 900, 1.3) * swell(0.65, 0.18) + 0.3 * noise(rng, 0.65, 3200, 1) * swell(0.65, 0.1) ** 3
    flame = noise(rng, 0.3, 170, 0.9) * swell(0.3, 0.4) * (1 + 0.7 * np.sin(clock(0.3) * 150))
    return arrange([(0, breath), (0.08, 0.6 * flame)])


def _bang(rng: Rng) -> Wave:
    crack = mix(burst(rng, 0.007, rng.uniform(1400, 3200), 1.8), 0.7 * _knock(rng, (190, 430), 0.013, 0.25))
    return np.tanh(crack)


def firecrackers(rng: Rng) -> Wave:
    """A string that catches, races, and ends on its largest."""
    times = np.cumsum(np.interp(np.arange(36), (0, 5, 35), (0.11, 0.05, 0.04)) * rng.uniform(0.4, 1.6, 36))
    bangs = [(time - times[0], rng.uniform(0.35, 1) * _bang(rng)) for time in times]
    return room(rng, arrange([*bangs, (times[-1] + 0.03, mix(_bang(rng), 0.4 * burst(rng, 0.04, 400, 1.6)))]), 0.4)


def firework(rng: Rng) -> Wave:
    """The burst, at once, and then its crackling stars."""
    thump = glide(contour(0.45, 150, 80, 60, 50), 1, 0.4) * np.exp(-clock(0.45) / 0.07)
    boom = np.tanh(mix(thump, 0.7 * burst(rng, 0.09, rng.uniform(300, 450), 1.6), 0.6 * _bang(rng)))
    stars = [
        (time, rng.uniform(0.1, 0.45) * (1.3 - time) * burst(rng, 0.0015, rng.uniform(2500, 6000), 1))
        for time in rng.triangular(0.2, 0.45, 1.1, 40)
    ]
    return room(rng, arrange([(0, boom), *stars]), 0.4)
