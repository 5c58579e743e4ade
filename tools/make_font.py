"""This tool builds the bundled fonts. Unpack their sources into one folder, with dpkg-deb -x or tar.

kai: a subset of LXGW WenKai Bold, with the currency signs that it lacks taken from Noto Sans.
apt-get download fonts-lxgw-wenkai fonts-noto-core    # 1.250 and 20201225
npm pack @fontsource/noto-sans@5.3.1                  # has the som sign

round: Fredoka SemiBold, for Latin letters and digits.
npm pack @fontsource/fredoka@5.3.1

serif: the common characters of Noto Serif CJK SC Black, for bold Chinese.
apt-get download fonts-noto-cjk-extra                 # 20220127

logo: the outlines of the title's letters in each language, from the two bold fonts.

python -m tools.make_font SOURCES kai round serif logo
"""

import argparse
import json
import sys
import unicodedata
from collections.abc import Callable, Iterable
from pathlib import Path

from fontTools import subset
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables.ttProgram import Program

from dicegames.art.props import title_logo
from dicegames.engine.drawing.fonts import BOLD, KAI, ROUND, SERIF, Face
from dicegames.text.messages import LANGUAGES, Msg, catalogue

KAI_SOURCE = "LXGWWenKai-Bold.ttf"
ROUND_SOURCE = "fredoka-latin-600-normal.woff"
SERIF_SOURCE, SERIF_SIMPLIFIED = "NotoSerifCJK-Black.ttc", 2  # a collection, and the number of a font in it
# A missing currency sign comes from the first of these that has it. Noto's regular weight matches WenKai's bold.
NOTO_SCRIPTS = "Armenian Arabic NKo Bengali Gujarati Tamil TamilSupplement Khmer Wancho IndicSiyaqNumbers"
CURRENCY_SOURCES = (
    "noto-sans-latin-ext-400-normal.woff",
    *(f"NotoSans{script}-Regular.ttf" for script in NOTO_SCRIPTS.split()),
)
WON, FULLWIDTH_WON = 0x20A9, 0xFFE6

LAST_COMMON_BIG5 = b"\xc6\x7e"
FAMILIAR_CHARACTERS = "嬷嬤囝囡粿"  # everyday words in Xiamen, which the lists of common characters leave out
# Latin with its accents, Greek, Cyrillic, Vietnamese, punctuation and arrows, kana.
ALPHABETS = (range(0x20, 0x530), range(0x1E00, 0x1F00), range(0x2010, 0x2200), range(0x3000, 0x3100))
SYMBOLS = "♠♡♢♣♤♥♦♧♨♩♪♬♭♮♯✓✗✿❀"
CURRENCY_SIGNS = [code for code in range(sys.maxunicode + 1) if unicodedata.category(chr(code)) == "Sc"]


def is_wanted(code: int) -> bool:
    if any(code in block for block in ALPHABETS) or chr(code) in SYMBOLS or code in CURRENCY_SIGNS:
        return True
    # All of GBK, because names use rare characters, and the Hong Kong additions to Big5.
    return any(chr(code).encode(encoding, "ignore") for encoding in ("gbk", "big5hkscs"))


def is_common_chinese(character: str) -> bool:
    """Return whether a character is Chinese punctuation, in GB 2312, or in the first level of Big5."""
    if "\u3000" <= character <= "\u301f" or "\uff01" <= character <= "\uff5e":
        return True
    if not "\u4e00" <= character <= "\u9fff":
        return False
    return bool(character.encode("gb2312", "ignore")) or b"" < character.encode("big5", "ignore") <= LAST_COMMON_BIG5


def open_source(folder: Path, name: str, number: int = -1) -> TTFont:
    path = next(folder.rglob(name), None)
    if path is None:
        raise SystemExit(f"{name} is not under {folder}. See --help for where to get it.")
    return TTFont(path, fontNumber=number, recalcTimestamp=False)


def map_character(font: TTFont, code: int, glyph_name: str) -> None:
    for table in font["cmap"].tables:
        if table.format == 12 or (table.format == 4 and code <= 0xFFFF):
            table.cmap[code] = glyph_name


def copy_glyph(font: TTFont, source: TTFont, code: int) -> None:
    """Add a character from another font, shrunk if it would reach above or below the line."""
    glyphs = source.getGlyphSet()
    original = glyphs[source.getBestCmap()[code]]
    outline, bounds = DecomposingRecordingPen(glyphs), BoundsPen(glyphs)
    original.draw(outline)
    original.draw(bounds)
    left, bottom, _, top = bounds.bounds
    ascent, descent = font["hhea"].ascent, font["hhea"].descent
    scale = font["head"].unitsPerEm / source["head"].unitsPerEm
    scale = min(scale, ascent / max(top, 1), descent / min(bottom, -1))

    pen = TTGlyphPen(None)
    outline.replay(TransformPen(pen, (scale, 0, 0, scale, 0, 0)))
    name = f"u{code:05X}"
    font["glyf"][name] = pen.glyph()
    font["hmtx"][name] = round(original.width * scale), round(left * scale)
    if "vmtx" in font:
        font["vmtx"][name] = font["vmtx"][font.getBestCmap()[ord("$")]]
    font.setGlyphOrder(font["glyf"].glyphOrder)
    map_character(font, code, name)


def add_currency_signs(font: TTFont, sources: list[TTFont]) -> None:
    map_character(font, FULLWIDTH_WON, font.getBestCmap()[WON])  # no source has a wide one
    for code in CURRENCY_SIGNS:
        if code in font.getBestCmap():
            continue
        source = next((source for source in sources if code in source.getBestCmap()), None)
        if source is None:
            print(f"No source has U+{code:04X}, {unicodedata.name(chr(code))}")
        else:
            copy_glyph(font, source, code)


def replace_nine(font: TTFont) -> None:
    """Replace the font's 9, which reads as a q from across a room, with its 6 turned round."""
    glyphs, names = font["glyf"], font.getBestCmap()
    six, nine = names[ord("6")], names[ord("9")]
    width = font["hmtx"][six][0]
    pen = TTGlyphPen(None)
    font.getGlyphSet()[six].draw(TransformPen(pen, (-1, 0, 0, -1, width, glyphs[six].yMin + glyphs[six].yMax)))
    glyphs[nine], font["hmtx"][nine] = pen.glyph(), (width, width - glyphs[six].xMax)


def disable_auto_hinting(font: TTFont) -> None:
    """Add an empty hinting program. Without one, FreeType makes up hints, at 5 ms for each new size."""
    font["fpgm"] = table = newTable("fpgm")
    table.program = Program()
    table.program.fromAssembly(["PUSHB[]", "0", "FDEF[]", "ENDF[]"])
    font["maxp"].maxFunctionDefs = font["maxp"].maxStackElements = 1


def coverage_list(font: TTFont) -> str:
    """Return a line for each run of characters that the font has: its first code, and the one after its last."""
    runs: list[list[int]] = []
    for code in sorted(font.getBestCmap()):
        if runs and runs[-1][1] == code:
            runs[-1][1] = code + 1
        else:
            runs.append([code, code + 1])
    return "".join(f"{start:x} {end:x}\n" for start, end in runs)


def cut(font: TTFont, codes: Iterable[int]) -> None:
    """Keep only these characters, with their kerning and without hints."""
    options = subset.Options(hinting=False, desubroutinize=True, layout_features=["kern"], name_IDs=[0, 2, 5, 13, 14])
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=codes)
    subsetter.subset(font)


def rename(font: TTFont, family: str) -> None:
    """Give a font a new family name, because its licence may reserve the original's."""
    names = {1: family, 3: f"{family} Bold", 4: f"{family} Bold", 6: f"{family.replace(' ', '')}-Bold"}
    for number, name in names.items():
        font["name"].setName(name, number, 3, 1, 0x409)
    if "CFF " in font:
        font["CFF "].cff.fontNames = [names[6]]


def use_kai_line_height(font: TTFont) -> None:
    """Give a font the same room above and below the baseline as Kai, so that a line is equally tall in any face."""
    kai = TTFont(KAI.path)
    scale = font["head"].unitsPerEm / kai["head"].unitsPerEm
    ascent, descent = round(kai["hhea"].ascent * scale), round(kai["hhea"].descent * scale)
    font["hhea"].ascent, font["hhea"].descent, font["hhea"].lineGap = ascent, descent, 0
    font["OS/2"].sTypoAscender, font["OS/2"].sTypoDescender, font["OS/2"].sTypoLineGap = ascent, descent, 0
    font["OS/2"].usWinAscent, font["OS/2"].usWinDescent = ascent, -descent


def save(font: TTFont, face: Face) -> None:
    font.flavor = None  # a web font is compressed, and would be unpacked for each size
    font.save(face.path)
    # pygame cannot tell whether a font has a character, so the list goes beside it.
    face.coverage_path.write_text(coverage_list(font))


def make_kai(folder: Path) -> None:
    font = open_source(folder, KAI_SOURCE)
    currency_sources = [open_source(folder, name) for name in CURRENCY_SOURCES]
    cut(font, filter(is_wanted, font.getBestCmap()))
    add_currency_signs(font, currency_sources)
    replace_nine(font)
    disable_auto_hinting(font)
    rename(font, "Dicegames Kai")
    notices = dict.fromkeys(source["name"].getDebugName(0) for source in (font, *currency_sources))
    font["name"].setName("\n".join(notices), 0, 3, 1, 0x409)
    save(font, KAI)


def make_round(folder: Path) -> None:
    font = open_source(folder, ROUND_SOURCE)
    cut(font, font.getBestCmap())
    disable_auto_hinting(font)
    use_kai_line_height(font)
    rename(font, "Dicegames Round")
    save(font, ROUND)


def make_serif(folder: Path) -> None:
    """Build the serif font. Its outlines are PostScript ones, for which FreeType never makes up hints."""
    font = open_source(folder, SERIF_SOURCE, SERIF_SIMPLIFIED)
    messages = "".join(text for language in LANGUAGES for text in catalogue(language).values())
    ours = {character for character in messages + FAMILIAR_CHARACTERS if character >= "\u2e80"}
    cut(font, [code for code in font.getBestCmap() if chr(code) in ours or is_common_chinese(chr(code))])
    use_kai_line_height(font)
    rename(font, "Dicegames Serif")
    save(font, SERIF)


def make_logo_letters() -> None:
    titles = "".join(Msg("Dice Games").render(language) for language in LANGUAGES)
    outlines = {}
    for character in sorted(set(titles.replace("i", title_logo.DOTLESS_I))):
        font = TTFont(BOLD.face_of(character).path)
        glyphs, scale = font.getGlyphSet(), title_logo.EM / font["head"].unitsPerEm
        glyph = glyphs[font.getBestCmap()[ord(character)]]
        pen = SVGPathPen(glyphs, ntos=lambda number: f"{number:.1f}")
        glyph.draw(TransformPen(pen, (scale, 0, 0, -scale, -glyph.width * scale / 2, 0)))
        outlines[character] = round(glyph.width * scale, 1), pen.getCommands()
    title_logo.LETTERS_PATH.write_text(json.dumps(outlines, indent=0) + "\n")


def main() -> None:
    makers: dict[str, Callable[[Path], None]] = {
        "kai": make_kai,
        "round": make_round,
        "serif": make_serif,
        "logo": lambda _: make_logo_letters(),
    }
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sources", type=Path, help="a folder with the source fonts anywhere under it")
    parser.add_argument("fonts", nargs="+", choices=makers, help="which fonts to build")
    arguments = parser.parse_args()
    for name in arguments.fonts:
        makers[name](arguments.sources)


if __name__ == "__main__":
    main()
