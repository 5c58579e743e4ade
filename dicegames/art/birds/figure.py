"""Puts a bird together, at full length or as a portrait."""

import math

import pygame

from dicegames.art import raster
from dicegames.art.birds import parts
from dicegames.art.birds.face import POSES, Pose, face
from dicegames.art.birds.parts import INK, PEN, RADIUS, Patch
from dicegames.art.birds.species import SPECIES, Species
from dicegames.art.svg import (
    BLACK,
    WHITE,
    Point,
    fill,
    glow,
    inked,
    line,
    linear,
    mix,
    oval,
    place,
    polygon,
    radial,
    square,
)

_GROUND = 45
_CIRCLE = [(math.cos(i * math.tau / 48), math.sin(i * math.tau / 48)) for i in range(48)]
_WING = "M0 -5C9 -5 11 8 5 18Q3 23 0 20Q-3 27 -6 22Q-11 26 -12 19C-14 6 -9 -5 0 -5Z"
_WING_TIPS = "M7.5 12Q6.5 15.5 5 18Q3 23 0 20Q-3 27 -6 22Q-11 26 -12 19L-12.4 13Q-9 17 -6 13Q-3 17 0 12Q4 16 7.5 12Z"


def _ball(colour: str, patches: tuple[Patch, ...], radii: Point) -> str:
    """A marked and shaded ball. The renderer cannot clip, so each patch is pulled in to the rim."""
    rx, ry = radii
    out = fill(oval(0, 0, rx, ry), colour)
    for paint, x, y, w, h in patches:
        points = ((x + w * c, y + h * s) for c, s in _CIRCLE)
        reaches = ((px, py, max(RADIUS, math.hypot(px, py))) for px, py in points)
        out += fill(polygon((px * rx / reach, py * ry / reach) for px, py, reach in reaches), paint)
    light = radial(
        -rx * 0.28,
        -ry * 0.4,
        rx * 1.5,
        ry * 1.5,
        (0, WHITE, 0.24),
        (0.45, WHITE, 0),
        (0.55, INK, 0),
        (1, "#3d1438", 0.36),
    )
    return out + fill(oval(0, 0, rx, ry), light) + line(oval(0, 0, rx + 0.3, ry + 0.3), INK, PEN * 1.3)


def _wing(kind: Species) -> str:
    out = inked(_WING, linear(-6, -5, 4, 20, mix(kind.wing, WHITE, 0.22), kind.wing), INK, PEN * 0.9)
    return out + fill(_WING_TIPS, kind.tips) + line("M0 20L1.5 15M-6 22L-5 16", INK, 0.9, 0.6)


def _legs(kind: Species) -> str:
    x, y = kind.build.body
    path = f"M{x + 7} {y}V{_GROUND}m-4 1l4 -1l7 0m-7 0l3 2"
    if kind.build is parts.WADER:
        path += f"M{x - 3} {y}L{x - 9} 35L{x + 11} 37l2 4"
    else:
        path += f"M{x - 8} {y}V{_GROUND}m-5 1l5 -1l6 0.500m-6 -0.500l1 2.2"
    return line(path, INK, 3 + 2 * PEN) + line(path, kind.feet, 3)


def _body(kind: Species, pose: Pose) -> str:
    build = kind.build
    (x, y), (rx, ry) = build.body, build.girth
    wing, size = _wing(kind), min(1, ry / 21)
    out = place(kind.tail, x - rx * 0.72, y + ry * 0.1) + _legs(kind)
    if pose.far_wing:
        out += place(wing, x + rx * 0.75, y - ry * 0.15, size, -pose.far_wing + 20, flip=True)
    if build.neck:
        out += line(build.neck, INK, build.neck_width + 2 * PEN)
    out += place(_ball(kind.body, kind.belly, build.girth) + kind.breast, x, y)
    if build.neck:
        colour = kind.neck or kind.body
        fading = linear(0, y - ry + 11, 0, y - ry + 18, (0, colour, 1), (1, colour, 0))
        out += line(build.neck, fading, build.neck_width)
    # A long-necked bird's body lies level, and its folded wing with it.
    if build.neck and pose.near_wing <= 0:
        return out + place(wing, x, y - ry * 0.25, size * 1.1, 68 + pose.near_wing * 0.4)
    return out + place(wing, x - rx * 0.62, y - ry * 0.25, size, 8 + pose.near_wing)


def _head(kind: Species, mood: str) -> str:
    out = kind.crest + _ball(kind.head, kind.face, (RADIUS, RADIUS))
    return out + kind.over + face(kind, mood)


def bird(scale: float, key: str, size: float, mood: str = "calm") -> pygame.Surface:
    kind, pose = SPECIES[key], POSES[mood]
    x, y = kind.build.head
    top = place(_head(kind, mood), x, y + pose.sink, kind.build.head_size, pose.tilt)
    return square(glow(-2, 46, 30, 3.8, BLACK, 0.45) + _body(kind, pose) + top, scale, size)


def head(key: str) -> tuple[float, float, float]:
    """The centre and radius of a calm bird's head, as shares of its picture, from the picture's centre."""
    build = SPECIES[key].build
    return build.head[0] / 100, build.head[1] / 100, RADIUS * build.head_size / 100


def badge(scale: float, key: str, size: float) -> pygame.Surface:
    """The shoulders stay inside the ring; a crest or beak may break it."""
    kind = SPECIES[key]
    build = kind.build
    zoom = min(1.24, 85 / (RADIUS + kind.beak.reach))
    x, y = min(0, 47 - zoom * kind.beak.reach), 3
    ground = radial(-12, -18, 70, 70, mix(kind.colour, WHITE, 0.8), mix(kind.colour, WHITE, 0.35), kind.colour)
    body = place(place(_body(kind, POSES["calm"]), -build.head[0], -build.head[1]), x, y, zoom / build.head_size)
    out = raster.masked(
        square(fill(oval(0, 0, 47), ground) + body, scale, size), square(fill(oval(0, 0, 46), WHITE), scale, size)
    )
    rim = linear(-30, -40, 30, 40, mix(kind.colour, WHITE, 0.3), kind.colour, mix(kind.colour, BLACK, 0.15))
    ring = line(oval(0, 0, 45.5), mix(kind.colour, BLACK, 0.65), 8) + line(oval(0, 0, 45.5), rim, 5.4)
    out.blit(square(ring + place(_head(kind, "calm"), x, y, zoom), scale, size), (0, 0))
    return out
