"""Cut the bundled font from LXGW WenKai Bold, which Debian packages as fonts-lxgw-wenkai.

python -m tools.make_font LXGWWenKai-Bold.ttf
"""

import argparse
from itertools import groupby

from fontTools import subset
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables.ttProgram import Program

from dicegames.paths import ASSETS

# The licence reserves the original's name, so a subset must go by another.
NAMES = {1: "Dicegames Kai", 3: "Dicegames Kai Bold", 4: "Dicegames Kai Bold", 6: "DicegamesKai-Bold"}
# Latin with its accents, Greek, Cyrillic, Vietnamese, punctuation, currencies and arrows, kana.
ALPHABETS = (range(0x20, 0x530), range(0x1E00, 0x1F00), range(0x2010, 0x2200), range(0x3000, 0x3100))


def wanted(code: int) -> bool:
    """All of GBK, because names use rare characters, and the Hong Kong additions to Big5."""
    return any(code in block for block in ALPHABETS) or any(chr(code).encode(c, "ignore") for c in ("gbk", "big5hkscs"))


def mend_nine(font: TTFont) -> None:
    """The original's 9 reads as a q from across a room. A 6, turned round, does not."""
    glyphs, names = font["glyf"], font.getBestCmap()
    six, nine = names[ord("6")], names[ord("9")]
    width = font["hmtx"][six][0]
    pen = TTGlyphPen(None)
    font.getGlyphSet()[six].draw(TransformPen(pen, (-1, 0, 0, -1, width, glyphs[six].yMin + glyphs[six].yMax)))
    glyphs[nine], font["hmtx"][nine] = pen.glyph(), (width, width - glyphs[six].xMax)


def decline_hinting(font: TTFont) -> None:
    """FreeType makes up hints for a font with no program, at 5 ms for each new size. This program does nothing."""
    font["fpgm"] = table = newTable("fpgm")
    table.program = Program()
    table.program.fromAssembly(["PUSHB[]", "0", "FDEF[]", "ENDF[]"])
    font["maxp"].maxFunctionDefs = font["maxp"].maxStackElements = 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source")
    font = TTFont(parser.parse_args().source, recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(hinting=False, layout_features=["kern"], name_IDs=[0, 2, 5, 13, 14]))
    subsetter.populate(unicodes=filter(wanted, font.getBestCmap()))
    subsetter.subset(font)
    mend_nine(font)
    decline_hinting(font)
    for number, name in NAMES.items():
        font["name"].setName(name, number, 3, 1, 0x409)
    font.save(ASSETS / "fonts" / "DicegamesKai.ttf")

    # pygame cannot tell whether a font has a character, so the list goes beside it.
    codes = sorted(font.getBestCmap())
    runs = ([code for _, code in run] for _, run in groupby(enumerate(codes), lambda pair: pair[1] - pair[0]))
    (ASSETS / "fonts" / "coverage.txt").write_text("".join(f"{run[0]:x} {run[-1] + 1:x}\n" for run in runs))


if __name__ == "__main__":
    main()
