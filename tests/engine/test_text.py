import math
from itertools import product

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicegames.engine.drawing.fonts import BOLD, KAI, ROUND, SERIF, THIN_SPACE, Typeface
from dicegames.engine.drawing.outline import outlined
from dicegames.engine.drawing.text import fit, measure, names_in
from dicegames.text.messages import Msg, stacked

TALL = 10**7
WHITE = (255, 255, 255)


@pytest.fixture(autouse=True, scope="module")
def fonts():
    pygame.font.init()


def letters(text):
    return "".join(text.split())


@pytest.mark.parametrize("piece", ["Rice cooker ×2, ", "电饭煲、洗衣液 ×3，", "x", "one line\n"])
def test_a_long_text_in_a_tall_box_is_whole_and_at_full_size(piece):
    text = piece * (20_000 // len(piece))
    fitted = fit(text, 900, TALL, 32)
    assert letters("".join(fitted.lines)) == letters(text)
    assert (fitted.cut, fitted.size, fitted.condensed) == (False, 32, 1)
    assert max(fitted.widths) <= 901


@pytest.mark.parametrize("piece", ["Rice cooker, ", "电饭煲", "x", "a\n", "(", "😀 a"])
def test_megabytes_in_a_small_box_end_in_an_ellipsis(piece):
    fitted = fit(piece * 2_000_000, 600, 110, 32)
    assert fitted.cut and len(fitted.lines) == 3 and fitted.lines[-1].endswith("…")
    assert max(fitted.widths) <= 601


@pytest.mark.parametrize("filler", [" ", "\u200b", "😀"])
def test_what_takes_no_room_does_not_count_against_a_text(filler):
    fitted = fit("Ann" + filler * 50_000 + "Lee", 900, 50, 32)
    assert not fitted.cut and letters("".join(fitted.lines)) == "AnnLee"


@given(st.text("ab W饼，\n/", max_size=200), st.integers(60, 900), st.integers(34, 300), st.integers(28, 60))
def test_a_text_is_whole_or_visibly_cut(text, w, h, size):
    fitted = fit(text, w, h, size)
    shown = letters("".join(fitted.lines))
    if fitted.cut:
        assert shown.endswith("…") and letters(text).startswith(shown[:-1])
    else:
        assert shown == letters(text)


def test_a_word_is_condensed_before_it_is_broken():
    assert fit("Bartholomew", 150, 200, 32).lines == ("Bartholomew",)


@pytest.mark.parametrize(
    ("sentence", "name"),
    [
        ("今年中秋博饼的王中王是{name}，恭喜恭喜再恭喜", "欧阳小宇"),
        ("今年中秋博饼的王中王是{name}，恭喜恭喜再恭喜", "Leo表哥"),
        ("That does not beat {name}'s throw of the evening", "Uncle Ben"),
        ("The champion of champions is {name} this year", "Mr. Tan"),
    ],
)
def test_no_line_breaks_inside_a_name_or_a_title(sentence, name):
    message = stacked([Msg(sentence, name=name)])
    for width in range(220, 900, 7):
        lines = [letters(line) for line in fit(str(message), width, TALL, 32, names=names_in(message)).lines]
        assert any(letters(name) in line for line in lines)
        assert "王中王" not in sentence or any("王中王" in line for line in lines)


def test_emoji_are_left_out_and_only_a_missing_letter_is_a_question_mark():
    assert fit("Ann 👨‍👩‍👧 wins 1️⃣ ★\ufe0e 2", 900, 50, 32).lines == ("Ann wins ★ 2",)
    assert fit("Ann 한", 900, 50, 32).lines == ("Ann ?",)


def test_latin_and_chinese_are_a_thin_space_apart():
    assert fit("Leo博到3个，第 4 轮。OK go", 900, 50, 32).lines == (
        "Leo|博到|3|个，第|4|轮。OK go".replace("|", THIN_SPACE),
    )
    assert measure("第4", 100) == pytest.approx(measure("第", 100) + 20 + measure("4", 100))


@pytest.mark.parametrize(
    ("text", "faces"),
    [
        ("阿嬷，Leo", [SERIF, ROUND]),
        ("王堃，Leo", [KAI, ROUND]),
        ("阿嬷，Nguyễn", [SERIF, KAI]),
        ("1→2", [ROUND, KAI, ROUND]),
    ],
)
def test_a_bold_name_is_never_in_two_faces(text, faces):
    assert [face for face, _ in fit(text, 900, 50, 32, bold=True).typeface.runs(text)] == faces


@pytest.mark.parametrize("pixels", [19, 34, 140])
def test_the_faces_share_a_baseline(pixels):
    bottoms = [
        typeface.render("H", pixels, WHITE).get_bounding_rect(128).bottom for typeface in (Typeface(ROUND, KAI), BOLD)
    ]
    assert abs(bottoms[0] - bottoms[1]) <= 1 + pixels / 40
    assert len({pygame.font.Font(face.path, pixels).get_ascent() for face in (KAI, ROUND, SERIF)}) == 1


def test_an_outline_is_round_and_evenly_thick():
    dot = pygame.Surface((1, 1), pygame.SRCALPHA)
    dot.fill(WHITE)
    result = outlined(dot, (0, 0, 0), 10)
    for x, y in product(range(21), repeat=2):
        assert (result.get_at((x, y)).a == 255) == (math.dist((x, y), (10, 10)) < 10.4)
    assert result.get_at((10, 10)) == (*WHITE, 255)
