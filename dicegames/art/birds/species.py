"""The 24 birds: each one's build, colours and markings."""

from dataclasses import dataclass

from dicegames.art.birds import parts
from dicegames.art.birds.parts import Beak, Build, Patch, crest, fan, scallops, shape, stub
from dicegames.art.svg import RGB, WHITE, line, mirrored, place, rgb

_SNOW = "#fffaf2"
_SOOT = "#404764"
_ORANGE = "#ff9520"
_SLATE = "#7d849c"
_RED = "#e8282c"


@dataclass(frozen=True)
class Species:
    """Colours are "#rrggbb"; `crest`, `over`, `tail` and `breast` are markup."""

    colour: str  # The player's.
    build: Build
    head: str
    body: str
    wing: str
    tips: str
    beak: Beak
    bill: str
    face: tuple[Patch, ...] = ()
    belly: tuple[Patch, ...] = ()
    crest: str = ""  # Behind the head.
    over: str = ""  # On the head, under the eyes and beak.
    tail: str = ""
    breast: str = ""
    lids: str = ""  # The colour around the eyes, if it is not the head's.
    neck: str = ""
    eyes: str = WHITE
    feet: str = _ORANGE


def _belly(colour: str) -> tuple[Patch, ...]:
    return ((colour, 6, 6, 16, 19),)


def _mask(colour: str) -> tuple[Patch, ...]:
    """A heart around both eyes and the chin."""
    return (colour, -7, -1, 12, 14), (colour, 13, -2, 10, 14), (colour, 3, 13, 19, 13)


def _chin(colour: str) -> Patch:
    return colour, 5, 21, 20, 14


def _cap(colour: str) -> Patch:
    return colour, -1, -26, 26, 13


# A table reads best with a few lines for each bird.
# fmt: off
SPECIES = {
    "hen": Species(
        "#e8483a", parts.ROUND, "#f59a4e", "#dd6630", "#b9481f", "#ffd9a0", parts.SEED, "#ffc933",
        belly=_belly("#ffd9a0"), breast=scallops("#dd8a48"), crest=crest(17, 7.5, (-48, 36, -8), _RED),
        over=shape("M4 13C-4 26 5 30 7 23C12 29 17 23 10 13Z", _RED),
        tail=fan(29, 9, (-58, -34, -12), "#8f3418", "#fff0d6", "#b9481f"),
    ),
    "duck": Species(
        "#f7c02b", parts.ROUND, "#ffdb3d", "#ffd02e", "#f7b41c", "#fff0a0", parts.BILL, "#ff7f1c",
        belly=_belly("#fff0a0"), crest=crest(13, 3.5, (-35, 5), "#ffdb3d"),
        tail=shape("M4 12Q-20 8 -19 -16Q-10 -8 4 -10Z", "#ffd02e"),
    ),
    "parrot": Species(
        "#43b649", parts.ROUND, "#58cc48", "#35b046", "#2384e0", _RED, parts.HOOK, "#ffe2a8",
        face=(*_mask("#fff3b0")[:2], (_RED, 5, -24, 17, 11)), lids="#fff3b0", belly=_belly("#ffd93b"),
        crest=crest(16, 5, (-50, -22, 6), _RED, "#ff8a2a"), feet=_SLATE,
        tail=fan(26, 5.5, (-140, -104, -122), "#2384e0", "#ffd93b", _RED),
    ),
    "kingfisher": Species(
        "#2f86e8", parts.ROUND, "#1ea5ec", "#1583d8", "#1565c4", "#5fe3f5", parts.SPIKE, "#454a63",
        face=(("#ff9430", -6, 3, 21, 7), _chin(_SNOW), (_SNOW, -23, 7, 6, 6)), belly=(("#ff8a26", 7, 5, 19, 22),),
        over=line("M-13 -15h2M-6 -19h2M2 -16h2M7 -20h2M-19 -9h1", "#a8f2ff", 1.8),
        crest=crest(14, 5, (-80, -55), "#1583d8"), tail=stub("#1565c4"), feet="#f0502e",
    ),
    "owl": Species(
        "#9a5bd8", parts.UPRIGHT, "#94705f", "#87624f", "#63463e", "#d9b88f", parts.NIB, "#ffb62e",
        face=(("#573a33", -7, -3, 14, 15), ("#573a33", 13, -4, 12, 14), ("#fff0d4", -7, -3, 12.5, 13.5),
              ("#fff0d4", 13, -4, 10, 12.5)),
        lids="#fff0d4", eyes="#ffc928", belly=_belly("#f2dab2"), breast=scallops("#94705f"),
        crest=mirrored(shape("M6 -21Q16 -24 22 -31Q26 -20 21 -9Z", "#63463e")), tail=place(stub("#63463e"), 5, 8),
    ),
    "flamingo": Species(
        "#f575b5", parts.WADER, "#ffa3bd", "#ff8fb0", "#f7628f", "#ffd3df", parts.BENT, "#ffe6dc",
        tail=fan(19, 6, (-105, -85, -62), "#f7628f", "#ff8fb0"), feet="#f7708f",
    ),
    "penguin": Species(
        "#2fd0c8", parts.UPRIGHT, _SOOT, _SOOT, "#566088", "#566088", parts.SEED, _ORANGE,
        face=_mask(_SNOW), lids=_SNOW, belly=((_SNOW, 4, 3, 17, 21), ("#ffe08a", 4, -8, 14, 9)),
        tail=shape("M4 4Q-4 18 -14 20Q0 25 10 18Z", _SOOT),
    ),
    "chick": Species(
        "#f58a2c", parts.LITTLE, "#ffec70", "#ffe45c", "#ffd338", "#fff6b8", parts.SEED, _ORANGE,
        over=shape("M-24 -10C-31 -34 0 -43 11 -24L4 -20L-1 -25L-6 -17L-12 -21L-15 -12L-20 -16Z", _SNOW),
        breast=parts.eggshell(),
    ),
    "magpie": Species(
        "#5a62d6", parts.ROUND, _SOOT, _SOOT, "#2a62c9", _SNOW, parts.SEED, _SLATE,
        belly=((_SNOW, 4, 15, 22, 17),), feet=_SLATE,
        tail=fan(42, 5.5, (-32, -12, -22), "#1c8f94", "#5b4bc4", "#2a62c9"),
    ),
    "peacock": Species(
        "#12917f", parts.NECKED, "#2b7df0", "#1f63d6", "#19a6a8", "#ffcf3d", parts.SEED, "#f0d9a8",
        face=((_SNOW, -8, -3, 11, 9), (_SNOW, 14, -5, 9, 8)), lids=_SNOW, breast=scallops("#6fd0ff"),
        crest=parts.pins("#19c2d6"), tail=parts.train(), feet="#c9a877",
    ),
    "crane": Species(
        "#b3222e", parts.WADER, _SNOW, _SNOW, "#eceaf0", _SOOT, parts.SPIKE, "#d9bd62",
        face=((_SOOT, -4, 25, 26, 13), (_RED, 2, -24, 16, 11)), neck=_SOOT,
        tail=fan(21, 7, (-125, -100, -76), _SOOT, "#566088"), feet=_SLATE,
    ),
    "robin": Species(
        "#ff9d80", parts.ROUND, "#a07a52", "#96704a", "#7a5636", "#c9a577", parts.SEED, "#5e4a44",
        face=_mask("#ff7a33"), lids="#ff7a33", belly=((_SNOW, 5, 10, 18, 16), ("#ff7a33", 6, -6, 18, 16)),
        tail=fan(27, 6, (-58, -38), "#7a5636", "#96704a"), feet="#b5835a",
    ),
    "toucan": Species(
        "#a6d930", parts.BILLED, _SOOT, _SOOT, "#566088", _SOOT, parts.BANANA, "#ffa41c",
        face=(*_mask("#fff2a6"), ("#4cc3ff", -6, -4.5, 9, 9.5)), lids="#4cc3ff",
        belly=((_RED, 6, -5, 17, 17), ("#fff2a6", 6, -8, 16, 16)), tail=stub(_SOOT), feet="#5c9fe0",
    ),
    "swallow": Species(
        "#27479e", parts.ROUND, "#2f4fa8", "#2a4596", "#213678", "#5f86e0", parts.SEED, "#454a63",
        face=(("#d9482e", 6, 19, 17, 15), ("#d9482e", 5, -15, 7, 5)), belly=((_SNOW, 6, 11, 18, 17),),
        tail=shape("M4 -6Q-10 -12 -22 -28Q-17 -9 -9 0Q-16 6 -23 20Q-8 12 4 9Z", "#2a4596"), feet=_SLATE,
    ),
    "goose": Species(
        "#8fc9f5", parts.NECKED, _SNOW, _SNOW, "#e4e2e8", "#bfc0cf", parts.BILL, _ORANGE,
        tail=shape("M4 10Q-18 6 -20 -15Q-10 -7 4 -9Z", _SNOW),
    ),
    "sparrow": Species(
        "#a9743f", parts.LITTLE, "#f5ead6", "#b98a55", "#8a5429", "#f5ead6", parts.SEED, "#5e5258",
        face=(("#9e5629", -2, -20, 30, 17), ("#4a3a3a", 7, 19, 8, 9), ("#4a3a3a", -16, 8, 4, 4)), lids="#c99a6b",
        belly=_belly("#ead9bb"), breast=scallops("#c9ad80"), tail=stub("#8a5429"), feet="#d9a070",
    ),
    "puffin": Species(
        "#5d7f99", parts.UPRIGHT, _SOOT, _SOOT, "#566088", _SOOT, parts.WEDGE, "#ff5a26",
        face=(("#f0eff2", -5, 1, 16, 16), ("#f0eff2", 14, -1, 10, 14)), lids="#f0eff2",
        over=line("M-7 -11L-8 -15M-13 -3L-18 0", _SLATE, 1.5), belly=((_SNOW, 5, 8, 17, 17),),
        tail=place(stub(_SOOT), 5, 6), feet="#ff6a26",
    ),
    "cockatoo": Species(
        "#c9a6f5", parts.ROUND, _SNOW, _SNOW, "#efe9e0", "#ffe873", parts.HOOK, _SLATE,
        face=(("#ffe873", -13, 8, 7, 6),), crest=crest(17, 5, (-78, -52, -26, 0, 24), "#ffd426", "#ffe873"),
        tail=fan(24, 6, (-120, -98, -76), "#ffe873", _SNOW), feet=_SLATE,
    ),
    "eagle": Species(
        "#8a8f2a", parts.UPRIGHT, _SNOW, "#7a4a2b", "#5c351f", "#9c6a40", parts.HOOK, "#ffc21f",
        crest=place(fan(16, 6, (-100, -75), _SNOW), -12, -12),
        over=line("M-14 -14Q-7 -16 0 -13M8 -14Q13 -17 18 -15", "#8f8790", 2.2),
        breast=shape("M-21 -18L-19 -6L-12 -9L-7 0L0 -6L6 1L11 -6L18 -3L19 -10L24 -9L20 -20Z", _SNOW),
        tail=place(stub(_SNOW), 2, 8), feet="#ffc21f",
    ),
    "dove": Species(
        "#9fe3b8", parts.ROUND, "#eef0fa", "#dfe3f2", "#bfc7e0", _SNOW, parts.SEED, "#f59c94",
        belly=_belly(_SNOW), tail=fan(24, 7, (-100, -78, -56, -34), "#bfc7e0", _SNOW), feet="#f0787a",
        over=line("M10 10Q22 14 29 9", "#4a6b23", 1.6)
        + "".join(place(parts.plume(10, 3.4, "#6cbf45"), x, y, turn=a) for x, y, a in
                  ((21, 12, 150), (25, 11, 15), (28, 10, 80))),
    ),
    "woodpecker": Species(
        "#2c7034", parts.BILLED, _SOOT, _SOOT, _SOOT, _SNOW, parts.SPIKE, "#c4c2c4",
        face=((_SNOW, 2, 2, 23, 14), _cap(_RED)), lids=_SNOW, over=line("M0 10Q-10 16 -20 10", _SOOT, 2.6),
        crest=shape("M14 -19Q4 -34 -24 -33L-17 -27L-30 -23L-21 -19L-27 -12L-10 -8Z", _RED),
        belly=(*_belly("#fff0d6"), (_RED, 5, 25, 14, 8)), tail=fan(25, 5, (-140, -120), _SOOT), feet=_SLATE,
    ),
    "hummingbird": Species(
        "#cf2f9a", parts.LITTLE, "#25c48f", "#17a87c", "#7fe0e0", "#d6fbff", parts.NEEDLE, "#454a63",
        face=(_chin("#f02f8c"),), belly=((_SNOW, 6, 8, 15, 17), ("#f02f8c", 7, -11, 14, 11)),
        tail=fan(21, 4.5, (-135, -112, -90), "#7a4fd6", "#17a87c"), feet=_SLATE,
    ),
    "mandarin": Species(
        "#6e2f87", parts.ROUND, "#f7952e", "#d9a861", "#2a7fa8", _SNOW, parts.BILL, "#ee3b44",
        face=((_SNOW, 0, -6, 27, 11), ("#17866b", 1, -25, 24, 12)), lids=_SNOW,
        over=line("M-18 8l-2 5M-13 10l-2 7M-7 12l-1 8", "#c4561a", 1.3),
        crest=shape("M6 -23C-14 -32 -33 -20 -33 6Q-24 2 -16 -4Z", "#8f3a4a"),
        belly=((_SNOW, 12, 0, 20, 24), ("#7a3494", 15, -5, 18, 21)),
        tail=stub("#5c4a52") + shape("M4 0L-12 -4Q-20 -16 -13 -25Q0 -22 6 -10Z", "#ff8a26"),
    ),
    "pelican": Species(
        "#e3d2a2", parts.BILLED, _SNOW, _SNOW, "#e0dde3", _SLATE, parts.POUCH, "#ffc247",
        face=(_cap("#ffeeb0"),), crest=crest(14, 4, (-75, -48, -22), "#ffeeb0"), tail=stub("#e0dde3"),
    ),
}
# fmt: on
BIRDS = tuple(SPECIES)
COLOURS: dict[str, RGB] = {key: rgb(kind.colour) for key, kind in SPECIES.items()}
