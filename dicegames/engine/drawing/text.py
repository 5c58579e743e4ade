"""Text is fitted to a box and drawn. Fitting is done in units, so a screen reads the same at every resolution."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import islice
from typing import NamedTuple

import pygame

from dicegames.engine.drawing.fonts import KAI, Typeface, has_chinese, has_glyph, typeface_for, with_thin_spaces
from dicegames.engine.drawing.outline import outlined
from dicegames.engine.geometry import Colour
from dicegames.text.messages import Msg, Text
from dicegames.text.names import is_invisible, without_emoji
from dicegames.text.names import width as letters_wide

SMALLEST = 28  # what can be read from the sofa
LEADING = 1.2
UNLIMITED_HEIGHT = 10**7  # of a box that any text fits
_CONDENSED_WIDTHS = (0.92, 0.85, 0.78, 0.7, 0.62)  # tried in turn on text that is too long at the smallest size
_FIRST_PREFIX = 1000  # characters; see `fit`
_WIDEST_NAME = 16  # in Latin letters; a wider one may be broken like any text
_MOST_BALANCED_LINES = 20  # in a longer text, balancing takes time and makes no visible difference
_OUTLINE_COLOUR = (40, 10, 10)
# No line is broken inside one of the games' Chinese terms.
_TERMS = (
    "王中王 状元 狀元 对堂 對堂 三红 三紅 四进 四進 二举 二舉 一秀 四红 四紅 五红 五紅 五子 六勃红 六勃紅 六勃黑 "
    "插金花 榜眼 探花 博饼 博餅 月饼 月餅 骰子 奖品 獎品 主持人 决赛 決賽 手机 手機"
)
_CLAUSE = re.compile(r".+?(?:[，。、：；！？][”」）]?\s*|[.:?!·] |$)")
# Spaces and combining accents may take no room, so a long run of them is shortened before it is measured.
_BLANK = "[ \u0300-\u036f\u0483-\u0489\u20d0-\u20ff\u302a-\u302f\u3099\u309a]"
_LONG_BLANK_RUN = re.compile(f"({_BLANK}{{30}}){_BLANK}+")


class Fitted(NamedTuple):
    """A fitted text has been broken into lines and sized for a box."""

    lines: tuple[str, ...]
    typeface: Typeface
    size: float
    condensed: float = 1.0  # the letters' width, as a share of their usual width
    cut: bool = False  # the text did not fit, and the last line ends in an ellipsis

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING

    @property
    def widths(self) -> list[float]:
        return [self.typeface.width(line, self.size) * self.condensed for line in self.lines]


def drawable(text: str) -> str:
    """Return the text without emoji or invisible characters, and with "?" for any other that the font lacks."""
    text = without_emoji(text)
    missing = (character for character in set(text) if character != "\n" and not has_glyph(character))
    return text.translate({ord(character): _stand_in(character) for character in missing})


def _stand_in(character: str) -> str:
    if character.isspace():
        return " "
    return "" if is_invisible(character) else "?"


def measure(text: str, size: float) -> float:
    """Return the width of a line of drawable text that is not bold."""
    return typeface_for(text, bold=False).width(with_thin_spaces(text), size)


def names_in(text: Text) -> tuple[str, ...]:
    """Return the short texts of the players' own that a message quotes, such as their names."""
    if isinstance(text, str):
        return ()
    names: list[str] = []
    for _, value in text.args:
        if isinstance(value, Msg):
            names += names_in(value)
        elif isinstance(value, str) and 1 < len(value) <= _WIDEST_NAME:
            names.append(value)
    return tuple(names)


@lru_cache(maxsize=64)
def _word_pattern(names: tuple[str, ...]) -> re.Pattern[str]:
    """Match what may not be broken: a name, a term, a Latin word or a Chinese character, with its punctuation."""
    short = (name.strip() for name in names if "\n" not in name and letters_wide(name) <= _WIDEST_NAME)
    whole = sorted(filter(None, [*map(with_thin_spaces, short), *_TERMS.split()]), key=len, reverse=True)
    latin = r"[^\s\u2e80-\uffff/\\]"
    word = rf"(?:{'|'.join(map(re.escape, whole))}){latin}*|{latin}+[/\\]?|\S"
    return re.compile(rf"[“「（(]*(?:{word})(?: ×\d+,?)?[，。、：；！？”」）…]*\s*")


@lru_cache(maxsize=1024)
def fit(text: str, w: float, h: float, size: float, bold: bool = False, names: tuple[str, ...] = ()) -> Fitted:
    """Wrap the text to a box. If it is too long: shrink it, condense it, break its long words, and at last cut it.

    Each of `names` counts as one word.
    """
    # If the start of a text overflows the box, the rest cannot show. So a huge text is never read to its end.
    length = _FIRST_PREFIX
    while True:
        prefix = _LONG_BLANK_RUN.sub(r"\1", drawable(text[:length])).rstrip("\n")
        prefix, typeface = with_thin_spaces(prefix), typeface_for(prefix, bold)
        fitted = _fit_uncut(prefix, typeface, w, h, size, names)
        if fitted is None:
            return _fit_cut(prefix, typeface, w, h, min(size, SMALLEST))
        if length >= len(text):
            return fitted
        length *= 8


def _fit_uncut(
    text: str, typeface: Typeface, w: float, h: float, largest: float, names: tuple[str, ...]
) -> Fitted | None:
    """Return the most readable layout that shows all of the text, if there is one."""
    smallest = min(largest, SMALLEST)
    styles: list[tuple[float, float]] = [(size, 1.0) for size in range(int(largest), SMALLEST, -2)]
    styles += [(smallest, condensed) for condensed in (1.0, *_CONDENSED_WIDTHS)]
    for break_words in (False, True):
        for size, condensed in styles:
            rows, width = _rows(h, size), w / condensed
            wrap = _wrap_breaking_words if break_words else partial(_wrap_words, names=names)
            lines = list(islice(wrap(text, typeface, width, size), rows + 1))
            if len(lines) <= rows and all(typeface.width(line, size) <= width + 1 for line in lines):
                if not break_words:
                    lines = _balance(text, typeface, lines, width, size, names)
                return Fitted(tuple(lines), typeface, size, condensed)
    return None


def _fit_cut(text: str, typeface: Typeface, w: float, h: float, size: float) -> Fitted:
    """Lay out as much of the text as the box holds, and an ellipsis."""
    rows = _rows(h, size)
    lines = list(islice(_wrap_breaking_words(text, typeface, w, size), rows + 1))
    whole_lines = min(rows, len(lines)) - 1
    rest = " ".join(lines[whole_lines:])
    last_line = rest[: _fitting_length(rest, typeface, w, size, tail="…")].rstrip() + "…"
    return Fitted((*lines[:whole_lines], last_line), typeface, size, cut=True)


def _rows(height: float, size: float) -> int:
    return max(1, int(height / (size * LEADING)))


def _fitting_length(text: str, typeface: Typeface, width: float, size: float, tail: str = "") -> int:
    """Return how many of the text's first characters fit the width, with `tail` after them."""
    return bisect_right(range(1, len(text) + 1), width, key=lambda length: typeface.width(text[:length] + tail, size))


def _wrap(
    text: str, typeface: Typeface, width: float, size: float, split: Callable[[str], Iterable[str]]
) -> Iterator[str]:
    """Yield the text's lines, broken only between the pieces that `split` makes of each paragraph."""
    for paragraph in text.split("\n"):
        line, used = "", 0.0
        for piece in split(paragraph):
            if line and used + typeface.width(piece.rstrip(), size) > width:
                yield line.rstrip()
                line, used = "", 0.0
            line += piece
            used += typeface.width(piece, size)
        yield line.rstrip()


def _wrap_words(text: str, typeface: Typeface, width: float, size: float, names: tuple[str, ...]) -> Iterator[str]:
    if names and typeface.width(text, size) <= width:  # which saves compiling a pattern for every caption
        names = ()
    return _wrap(text, typeface, width, size, _word_pattern(names).findall)


def _wrap_breaking_words(text: str, typeface: Typeface, width: float, size: float) -> Iterator[str]:
    """Wrap text between words, and carry a word that is wider than a line over to the next lines."""
    most = int(width / size * 8) + 1  # characters in a line: no letter is narrower than an eighth of its size

    def split(paragraph: str) -> Iterator[str]:
        for word in _word_pattern(()).findall(paragraph):
            while len(word.rstrip()) > most or (len(word.rstrip()) > 1 and typeface.width(word.rstrip(), size) > width):
                length = max(1, _fitting_length(word[:most], typeface, width, size))
                yield word[:length]
                word = word[length:]
            yield word

    return _wrap(text, typeface, width, size, split)


def _balance(
    text: str, typeface: Typeface, lines: list[str], width: float, size: float, names: tuple[str, ...]
) -> list[str]:
    """Wrap text again to the same number of lines, between clauses if possible, and without a lone word on the last."""
    if not 1 < len(lines) <= _MOST_BALANCED_LINES:
        return lines
    clauses = list(_wrap(text, typeface, width, size, _CLAUSE.findall))
    keeps_names = all(any(name in line for line in clauses) for name in names if name in text)  # "Mr. Tan" is no clause
    if keeps_names and len(clauses) == len(lines) and all(typeface.width(line, size) <= width for line in clauses):
        return clauses
    for share in (0.92, 0.84, 0.76, 0.68, 0.6):
        narrower = list(_wrap_words(text, typeface, width * share, size, names))
        if len(narrower) > len(lines) or typeface.width(lines[-1], size) > 0.5 * typeface.width(lines[0], size):
            break
        lines = narrower
    return lines


def draw_line(
    scale: float, line: str, typeface: Typeface, size: float, width: float, colour: Colour, outline: bool
) -> pygame.Surface:
    """Draw one line, no wider than `width`, with an even margin for its outline. Call this on the main thread only."""
    letters = typeface.render(line, max(6, round(size * scale)), colour)
    limit = max(1, round(width * scale))
    if letters.get_width() > limit + 2:
        letters = pygame.transform.smoothscale(letters, (limit, letters.get_height()))
    if not outline:
        return letters
    thickness = size / 30 if typeface.chinese == KAI and has_chinese(line) else 1.2 + size / 20
    return outlined(letters, _OUTLINE_COLOUR, max(1, round(thickness * scale)), max(1, round(size * scale / 30)))
