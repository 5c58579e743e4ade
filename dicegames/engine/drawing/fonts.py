"""Three fonts are bundled, and this module chooses which of them draws each character of a text.

Latin letters and digits are in a round face. Chinese is in Kai, which has every character that the app shows, or, where
it is bold, in a heavy serif face.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pygame

from dicegames import ASSETS
from dicegames.engine.geometry import Colour

THIN_SPACE = "\u2009"
_THIN_SPACE_EMS = 0.2
_MEASURING_SIZE = 96  # pixels; text is measured at this one size, and the result is scaled
_FIRST_WIDE_CHARACTER = "\u2e80"  # Chinese characters and their punctuation all come after it
_CHINESE, _LATIN = "[\u3400-\u9fff]", "[0-9A-Za-z%À-ÖØ-öø-ɏ]"
_BETWEEN_SCRIPTS = re.compile(f"(?<={_CHINESE}) ?(?={_LATIN})|(?<={_LATIN}) ?(?={_CHINESE})")
_INNER_CHINESE_CHARACTER = re.compile("(?<=.)[\u4e00-\u9fa5](?=.)")


class Face(NamedTuple):
    """A face is one of the bundled font files."""

    file_name: str

    @property
    def path(self) -> Path:
        return ASSETS / "fonts" / self.file_name

    @property
    def coverage_path(self) -> Path:
        return self.path.with_suffix(".coverage")

    def has(self, character: str) -> bool:
        return bisect_right(_coverage(self), ord(character)) % 2 == 1


KAI, ROUND, SERIF = Face("DicegamesKai.ttf"), Face("DicegamesRound.ttf"), Face("DicegamesSerif.otf")


@cache
def _coverage(face: Face) -> list[int]:
    """Return the starts and ends of the runs of characters that the face has."""
    return [int(code, 16) for code in face.coverage_path.read_text().split()]


@lru_cache(maxsize=36)
def _font(face: Face, pixels: int) -> pygame.font.Font:
    return pygame.font.Font(face.path, pixels)


def has_glyph(character: str) -> bool:
    return character.isprintable() and KAI.has(character)


def has_chinese(text: str) -> bool:
    return re.search(_CHINESE, text) is not None


def with_thin_spaces(text: str) -> str:
    """Return the text with a thin space wherever a Latin letter or a digit meets a Chinese character."""
    return _BETWEEN_SCRIPTS.sub(THIN_SPACE, text)


class Typeface(NamedTuple):
    """A typeface is the two faces that a text is set in. A sign that they lack, such as an arrow, comes from Kai."""

    latin: Face
    chinese: Face

    def face_of(self, character: str) -> Face:
        face = self.latin if character < _FIRST_WIDE_CHARACTER else self.chinese
        return face if face.has(character) else KAI

    def runs(self, text: str) -> Iterator[tuple[Face, str]]:
        """Split a text into stretches that are each in one face."""
        for face, characters in groupby(text, self.face_of):
            yield face, "".join(characters)

    def width(self, line: str, size: float) -> float:
        # Chinese characters are all equally wide, and a font is slow to load each, so one stands in for them all.
        # The first and last are kept, as their strokes may stick out.
        return _width_in_ems(self, _INNER_CHINESE_CHARACTER.sub("口", line)) * size

    def render(self, line: str, pixels: int, colour: Colour) -> pygame.Surface:
        """Draw a line of text. Every face has the same ascent, so runs whose tops are level share a baseline."""
        placed, x = [], 0
        for part in line.split(THIN_SPACE):
            for face, run in self.runs(part):
                font = _font(face, pixels)
                if font.size(run)[0]:  # a font refuses text of no width
                    surface = font.render(run, True, colour)
                    placed.append((_thickened(surface, round(pixels / 70)) if face == SERIF else surface, x))
                    x += surface.get_width()
            x += round(_THIN_SPACE_EMS * pixels)
        if len(placed) == 1 and THIN_SPACE not in line:
            return placed[0][0]
        width = x - round(_THIN_SPACE_EMS * pixels)
        height = max((surface.get_height() for surface, _ in placed), default=1)
        whole = pygame.Surface((max(1, width), height), pygame.SRCALPHA)
        whole.fill((*colour, 0))
        for surface, left in placed:
            whole.blit(surface, (left, 0), special_flags=pygame.BLEND_RGBA_MAX)
        return whole


BOLD = Typeface(ROUND, SERIF)


def _thickened(letters: pygame.Surface, pixels: int) -> pygame.Surface:
    """Lay a raised copy over serif letters, whose horizontal strokes are too thin for a headline such as 三红."""
    if pixels:
        letters.blit(letters.copy(), (0, -pixels), special_flags=pygame.BLEND_RGBA_MAX)
    return letters


def typeface_for(text: str, bold: bool) -> Typeface:
    """Choose a text's typeface. If a face lacks a letter, that whole script is in Kai, so no name mixes faces."""
    missing = [character for character in set(text) if character.isalpha() and BOLD.face_of(character) == KAI]
    latin_is_missing = any(character < _FIRST_WIDE_CHARACTER for character in missing)
    chinese_is_missing = any(character >= _FIRST_WIDE_CHARACTER for character in missing)
    return Typeface(KAI if latin_is_missing else ROUND, SERIF if bold and not chinese_is_missing else KAI)


@lru_cache(maxsize=4096)
def _width_in_ems(typeface: Typeface, line: str) -> float:
    runs = (run for part in line.split(THIN_SPACE) for run in typeface.runs(part))
    pixels = sum(_font(face, _MEASURING_SIZE).size(run)[0] for face, run in runs)
    return pixels / _MEASURING_SIZE + line.count(THIN_SPACE) * _THIN_SPACE_EMS
