"""These functions return the markup of leaves, shrubs and branches."""

import random

from dicegames.art.svg import BLACK, fill, line, linear, mix, oval, place, polar, polyline

LEAF = "M0 0C-22 -18 -22 -58 0 -92C22 -58 22 -18 0 0Z"
Twig = tuple[str, list[tuple[float, float, float, float]]]  # its stem's path, and each leaf's x, y, size and turn


def leaf(dark: str, light: str) -> str:
    """Return the markup of a leaf that points up from the origin."""
    veins = "M0 6V-80" + "".join(f"M-10 {y - 13}L0 {y}L10 {y - 13}" for y in (-16, -32, -48))
    out = fill(LEAF, linear(0, 0, 0, -92, mix(dark, light, 0.35), light))
    return out + fill("M0 0V-92C22 -58 22 -18 0 0Z", dark, 0.6) + line(veins, mix(light, "#fff3b0", 0.4), 1.1, 0.55)


def _florets(rng: random.Random) -> str:
    """Return the markup of a cluster of osmanthus flowers."""
    crosses = ["", ""]
    for i in range(9):
        x, y = polar(4.8 * i**0.5 * 1.15, 137.5 * i)
        a, b = polar(2.6, rng.uniform(0, 90))
        crosses[i % 2] += f"M{x - a:.1f} {y - b:.1f}L{x + a:.1f} {y + b:.1f}"
        crosses[i % 2] += f"M{x - b:.1f} {y + a:.1f}L{x + b:.1f} {y - a:.1f}"
    return line(crosses[1], "#e8962c", 3.4) + line(crosses[0], "#ffd466", 3.4)


def twig(x: float, y: float, bearing: float, bend: float, joints: int, size: float, seed: int) -> Twig:
    """Return a twig whose leaves grow in pairs."""
    rng = random.Random(seed)
    points, leaves = [(x, y)], []
    for joint in range(joints):
        bearing += bend + rng.uniform(-6, 6)
        dx, dy = polar(58 * size, bearing)
        x, y = x + dx, y + dy
        points.append((x, y))
        for side in (-52, 52, 0) if joint == joints - 1 else (-52, 52):
            leaves.append((x, y, size * rng.uniform(0.75, 1.1), bearing + side + rng.uniform(-16, 16)))
    return polyline(points), leaves


def foliage(twigs: list[Twig], dark: str, light: str) -> str:
    kinds = [leaf(dark, mix(dark, light, share)) for share in (1, 0.6, 0.8)]
    out = ""
    for stem, leaves in twigs:
        _, _, size, _ = leaves[0]
        out += line(stem, mix(dark, "#3a2010", 0.7), 6 * size)
        out += "".join(place(kinds[i % 3], *each) for i, each in enumerate(leaves))
    return out


def leaf_shadows(twigs: list[Twig], opacity: float = 1) -> str:
    """Return the markup of the twigs' leaves in black."""
    blade = fill(LEAF, BLACK, opacity)
    return "".join(place(blade, *each) for _, leaves in twigs for each in leaves)


def shrub(seed: int) -> str:
    """Return the markup of a low bush in the dusk, rooted at the origin, within 100 of it."""
    rng = random.Random(seed)
    out = fill(oval(0, 0, 66, 32), "#0c161c")
    for reach, light in ((1, "#34523c"), (0.55, "#1d3830")):
        blade = fill(LEAF, linear(0, 0, 0, -92, "#0c161c", light))
        for bearing in range(-84, 85, 12):
            x, y = polar(reach * rng.uniform(46, 62), bearing)
            out += place(blade, x, y * 0.5, rng.uniform(0.26, 0.38), bearing * 0.8 + rng.uniform(-24, 24))
    return out


def osmanthus(seed: int) -> str:
    """Return the markup of a flowering branch that hangs from a top left corner at the origin, within 520 by 330."""
    rng = random.Random(seed)
    back = [
        twig(-20, 10, 100, -2, 9, 0.7, seed),
        twig(-10, 40, 150, 3, 5, 0.72, seed + 1),
        twig(40, -20, 130, 0, 6, 0.7, seed + 2),
    ]
    front = [
        twig(-20, 50, 98, 1.5, 11, 0.62, seed + 3),
        twig(70, 62, 140, -2, 5, 0.6, seed + 4),
        twig(-20, 110, 135, 3, 4, 0.62, seed + 5),
        twig(150, -16, 102, -2, 7, 0.56, seed + 6),
    ]
    out = leaf_shadows(back, 0.75) + foliage(front, "#0e2626", "#3f7050")
    return out + "".join(place(_florets(rng), x, y + 3, 0.9) for _, leaves in front for x, y, *_ in leaves[2::4])
