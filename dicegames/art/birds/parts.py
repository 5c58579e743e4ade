"""Birds are built from these parts. A bird spans -50 to 50, and looks to the right and a little at the viewer."""

from dataclasses import dataclass

from dicegames.art.svg import WHITE, Point, fill, inked, line, mix, oval, place

OUTLINE_COLOUR = "#2b1620"
OUTLINE_WIDTH = 1.15
# The head is drawn at this radius about the origin, then scaled to suit the body shape.
HEAD_RADIUS = 24
# A colour, then an oval's centre and radii on a ball of that radius. What overhangs the ball is trimmed.
Patch = tuple[str, float, float, float, float]


@dataclass(frozen=True)
class BodyShape:
    """A body shape, which several species share, says where the body and head are, and how large."""

    body: Point  # its centre
    body_radii: Point
    head: Point  # its centre
    head_size: float
    neck: str = ""  # an SVG path, for a long neck
    neck_width: float = 0


ROUND = BodyShape((-3, 18), (27, 24), (2, -10), 0.96)
UPRIGHT = BodyShape((-1, 15), (28, 28), (1, -14), 1)
LITTLE = BodyShape((-8, 22), (23, 20), (-3, -6), 0.92)
LARGE_BEAKED = BodyShape((-8, 18), (25, 24), (-7, -15), 0.9)
LONG_NECKED = BodyShape((-4, 23), (27, 19), (6, -22), 0.76, "M10 16C15 2 3 -6 5 -20", 15)
LONG_LEGGED = BodyShape((-7, 13), (24, 16), (8, -29), 0.76, "M8 10C26 0 -2 -8 4 -24", 9.5)


@dataclass(frozen=True)
class Beak:
    """A beak is two SVG paths, hinged at the origin."""

    upper: str
    lower: str
    gape: float  # the most that it opens, in degrees; 0 if the lower half drops instead
    reach: float  # how far right it extends
    marks: str = ""  # markup, drawn on the upper half


SHORT_BEAK = Beak("M0 0Q3 -8 9 -6Q15 -4 19 1Q9 3 0 0Z", "M1 0L15 1Q7 9 1 0Z", 34, 21)
POINTED_BEAK = Beak("M0 0Q2 -7 9 -6Q26 -4 42 2Q18 3 0 0Z", "M1 0L38 2Q6 10 1 0Z", 17, 43)
THIN_BEAK = Beak("M1 0Q3 -5 9 -4Q30 -4 49 1Q20 0 1 0Z", "M1 0Q24 -1 45 1Q20 1 7 4Q2 4 1 0Z", 14, 50)
DUCK_BEAK = Beak(
    "M-3 0Q2 -1 5 -6Q10 -8 15 -4Q22 -2 29 -4C35 0 26 6 14 5Q3 5 -3 0Z", "M-1 1L25 3C22 11 4 12 -1 1Z", 24, 33
)
HOOKED_BEAK = Beak("M-1 0C0 -11 21 -12 23 2Q23 10 17 15Q16 3 -1 0Z", "M0 0L16 3C15 13 2 13 0 0Z", 32, 25)
OWL_BEAK = Beak("M-1 -2Q4 -10 9 -2Q8 4 4 8Q0 4 -1 -2Z", "M0 0H8Q4 12 0 0Z", 0, 10)
FLAMINGO_BEAK = Beak(
    "M-1 0C0 -9 16 -9 26 -4Q37 3 31 21Q26 6 18 4Z",
    "M0 0L22 2Q28 8 28 17Q20 9 10 9Q2 8 0 0Z",
    20,
    35,
    fill("M27 -3.500Q37 3 31 21Q27 9 22 5.500Q26 2 27 -3.500Z", OUTLINE_COLOUR),
)
TOUCAN_BEAK = Beak(
    "M-1 0C0 -12 16 -16 32 -14Q53 -10 55 10Q34 -1 -1 0Z",
    "M0 0Q30 -2 50 7Q30 14 8 11Q0 9 0 0Z",
    18,
    56,
    fill("M42 -11Q54 -5 55 10Q48 6 40 4Q44 -3 42 -11Z", "#d6262b") + line("M20 -10Q30 -12 37 -9", "#fff6b8", 2.4),
)
PUFFIN_BEAK = Beak(
    "M0 1Q1 -9 8 -11Q24 -9 30 4Z",
    "M0 1L28 4Q20 14 7 13Q1 10 0 1Z",
    24,
    31,
    fill("M0 1Q1 -9 8 -11L11 -10.500Q8 -4 9 2Z", "#66799e") + line("M12 -9Q9 -4 10 1M19 -6Q17 -2 18 2", "#ffd84a", 2),
)
PELICAN_BEAK = Beak("M-1 0Q1 -8 9 -7L47 -2Q55 0 52 8L48 3Z", "M0 0L48 3C44 30 6 36 0 0Z", 15, 55)


def shape(path: str, colour: str) -> str:
    return inked(path, colour, OUTLINE_COLOUR, OUTLINE_WIDTH)


def feather(length: float, width: float, colour: str) -> str:
    """Return the markup of a feather that grows up from the origin."""
    outline = f"M-2 0C{-width} {-length * 0.5:.1f} {-width} {-length} 0 {-length}S{width} {-length * 0.5:.1f} 2 0Z"
    return shape(outline, colour)


def fan(length: float, width: float, turns: tuple[float, ...], *colours: str) -> str:
    """Return the markup of feathers that share a root and take the colours in turn."""
    return "".join(place(feather(length, width, colours[i % len(colours)]), turn=turn) for i, turn in enumerate(turns))


def crest(length: float, width: float, turns: tuple[float, ...], *colours: str) -> str:
    return place(fan(length, width, turns, *colours), -1, -19)


def short_tail(colour: str) -> str:
    return fan(22, 6, (-88, -68, -48), mix(colour, OUTLINE_COLOUR, 0.2), colour)


def peacock_tail() -> str:
    """Return the markup of the peacock's tail, which opens from the middle of its back."""
    eye = fill(oval(0, -38, 5, 6), "#ffcf3d") + fill(oval(0, -37.5, 3.2, 4), "#19c2d6")
    eye += fill(oval(0, -37, 1.8, 2.3), "#1b2a8a")
    back = [place(feather(45, 11, "#128a5a") + eye, turn=turn) for turn in (-100, -50, 0, 50, 100)]
    front = [place(feather(45, 11, "#2bb56b") + eye, turn=turn) for turn in (-75, -25, 25, 75)]
    return place("".join(back + front), 24, -20)


def breast_feathers(colour: str) -> str:
    """Return the markup of a few small arcs that suggest feathers."""
    spots = ((-3, 2), (6, 3), (15, 1), (1, 9), (10, 9), (5, 15))
    return line("".join(f"M{x - 2.5} {y}q2.5 4 5 0" for x, y in spots), colour, 1.3)


def eggshell() -> str:
    shell = "M-25 0L-17 7L-10 1L-2 9L6 2L13 8L19 1L25 4C24 16 14 22 0 22S-26 15 -25 0Z"
    return shape(shell, "#fffaf0") + fill("M25 4C24 16 14 22 0 22Q-10 22 -16 18Q14 22 25 4Z", "#d9c3a3", 0.6)


def beaded_crest(colour: str) -> str:
    """Return the markup of a crest of three beads on stalks."""
    pin = line("M0 0V-13", OUTLINE_COLOUR, 1.8) + shape(oval(0, -13, 2.8), colour) + fill(oval(-0.8, -14, 0.9), WHITE)
    return place("".join(place(pin, turn=turn) for turn in (-32, -4, 24)), 0, -17)
