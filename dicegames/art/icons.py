"""Icons are bold one-colour glyphs for buttons."""

import pygame

from dicegames.art.svg import RGB, box, code, fill_with_holes, line, oval, polar, polygon, square, star

_SPEAKER = "M-42 -13H-26L-4 -33V33L-26 13H-42Z"
_GEAR = polygon(polar(r, 45 * i + a) for i in range(8) for r, a in ((31, -14), (42, -8), (42, 8), (31, 14)))
_PIPS = "".join(oval(x, y, 10) for x, y in ((-20, -20), (20, -20), (0, 0), (-20, 20), (20, 20)))

# Each glyph is a solid part, a stroked part and that stroke's width.
GLYPHS: dict[str, tuple[str, str, float]] = {
    "menu": ("", "M-34 -27H34M-34 0H34M-34 27H34", 13),
    "undo": ("M-42 -15L-16 -37V7Z", "M-16 -15H12C44 -15 44 33 12 33H-16", 13),
    "sound": (_SPEAKER, "M13 -14Q23 0 13 14M27 -29Q50 0 27 29", 9),
    "mute": (_SPEAKER, "M15 -14L42 14M42 -14L15 14", 9),
    "voice": ("M-42 -34H42V20H-4L-26 40V20H-42Z" + "".join(oval(x, -7, 8) for x in (-22, 0, 22)), "", 0),
    "plus": ("", "M-32 0H32M0 -32V32", 16),
    "minus": ("", "M-32 0H32", 16),
    "left": ("", "M14 -32L-18 0L14 32", 16),
    "right": ("", "M-14 -32L18 0L-14 32", 16),
    "up": ("", "M-32 14L0 -18L32 14", 16),
    "down": ("", "M-32 -14L0 18L32 -14", 16),
    "close": ("", "M-28 -28L28 28M28 -28L-28 28", 15),
    "check": ("", "M-34 3L-11 27L35 -26", 16),
    "pencil": ("M-39 39L-33 16L5 -22L22 -5L-16 33ZM14 -31L23 -40L40 -23L31 -14Z", "", 0),
    "trash": (
        "M-27 -13H27L23 41H-23Z" + box(-16, -4, 12, 36, 6) + box(4, -4, 12, 36, 6),
        "M-34 -27H34M-12 -28L-9 -40H9L12 -28",
        9,
    ),
    "gear": (_GEAR + oval(0, 0, 16), "", 0),
    "help": (oval(0, 36, 6), "M-21 -18C-21 -45 23 -45 22 -18C21 -3 0 -5 0 13", 14),
    "screen": ("", box(-41, -33, 82, 53, 6) + "M0 21V36M-20 37H20", 10),
    "play": ("M-24 -36L36 0L-24 36Z", "", 0),
    "pass": ("M-32 -32L18 0L-32 32Z", "M31 -31V31", 13),
    "people": (
        oval(-15, -20, 14) + oval(26, -14, 10) + "M-44 35C-44 -5 14 -5 14 35ZM25 35Q25 18 18 9C34 2 45 16 45 35Z",
        "",
        0,
    ),
    "folder": ("M-41 -22V-33H-13L-6 -25H41V-22ZM-41 -11H41V33H-41Z", "", 0),
    "file": ("", "M-30 -41H8L30 -19V41H-30ZM6 -39V-17H28M-13 4H13M-13 22H13", 9),
    "flag": ("M-26 -38H38L22 -16L38 6H-26Z", "M-30 -40V42", 11),
    "globe": ("", oval(0, 0, 40) + "M-40 0H40M0 -40C-25 -20 -25 20 0 40C25 20 25 -20 0 -40", 8),
    "clock": ("", oval(0, 0, 39) + "M0 -22V2L16 12", 10),
    "star": (star(0, 4, 45, 21, 5), "", 0),
    "bulb": ("M-12 16C-12 4 -27 1 -27 -16C-27 -51 27 -51 27 -16C27 1 12 4 12 16Z", "M-11 29H11M-6 41H6", 8),
    "robot": (
        box(-32, -19, 64, 56, 13) + oval(-14, 1, 11) + oval(14, 1, 11) + box(-16, 18, 32, 11, 5) + oval(0, -39, 4),
        "M0 -36V-21M-43 1V17M43 1V17",
        8,
    ),
    "dice": (box(-39, -39, 78, 78, 15) + _PIPS, "", 0),
    "chart": (box(-38, 6, 16, 32) + box(-8, -38, 16, 76) + box(22, -16, 16, 54), "", 0),
    "phone": (oval(0, 27, 2), box(-25, -41, 50, 82, 10) + "M-6 -36H6", 9),
    "save": ("M-20 -6H20L0 16Z", "M0 -38V-4M-37 16V36H37V16", 12),
    "list": ("".join(oval(-34, y, 5) for y in (-28, 0, 28)), "M-11 -28H37M-11 0H37M-11 28H37", 12),
}


def icon(scale: float, name: str, size: float, colour: RGB) -> pygame.Surface:
    solid, stroked, width = GLYPHS[name]
    ink = code(colour)
    markup = ""
    if solid:
        markup += fill_with_holes(solid, ink) + line(solid, ink, 5)
    if stroked:
        markup += line(stroked, ink, width)
    return square(markup, scale, size)
