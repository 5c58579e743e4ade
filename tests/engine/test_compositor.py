"""Only what has changed is drawn, and the result is the same as drawing everything."""

from random import Random
from types import SimpleNamespace

import pygame
import pytest

from dicegames.engine.drawing.compositor import Compositor

SIZE = (200, 120)
RED, BLACK, WHITE = pygame.Color("red"), pygame.Color("black"), pygame.Color("white")


def block(rect, colour, alpha=255):
    """A layer with one sprite of a plain colour."""
    surface = pygame.Surface(rect[2:], 0, 32)
    surface.fill(colour)
    return {(str(colour), rect, alpha): surface}


def black_canvas(size=SIZE):
    return SimpleNamespace(
        static=block((0, 0, *size), BLACK), animated={}, shake=(0, 0), complete=True, viewport=SimpleNamespace(scale=1)
    )


def random_blocks(rng, count):
    layer = {}
    for _ in range(count):
        rect = rng.randrange(-20, 200), rng.randrange(-20, 120), rng.randrange(1, 40), rng.randrange(1, 40)
        layer |= block(rect, tuple(rng.choices(range(256), k=3)), rng.choice((255, 128)))
    return layer


@pytest.mark.parametrize("seed", range(5))
def test_the_updated_areas_add_up_to_a_picture_drawn_afresh(seed):
    rng = Random(seed)
    screen, display = pygame.Surface(SIZE, 0, 32), pygame.Surface(SIZE, 0, 32)
    compositor, canvas = Compositor(screen), black_canvas()
    backdrop = canvas.static
    for _ in range(60):
        if rng.random() < 0.4:
            canvas.static = backdrop | random_blocks(rng, 5)
        if rng.random() < 0.7:
            canvas.animated = random_blocks(rng, rng.choice((0, 3, 12, 60)))
        canvas.shake = (3, 2) if rng.random() < 0.1 else (0, 0)
        for area in compositor.compose(canvas):
            assert area and screen.get_rect().contains(area)
            display.blit(screen, area, area)
        if canvas.shake == (0, 0):
            afresh = pygame.Surface(SIZE, 0, 32)
            Compositor(afresh).compose(canvas)
            assert pygame.image.tobytes(display, "RGB") == pygame.image.tobytes(afresh, "RGB")
            assert compositor.compose(canvas) == []


def test_a_large_change_shows_at_once_while_something_moves_elsewhere():
    size, panel = (1920, 1080), (0, 0, 1000, 600)
    screen = pygame.Surface(size, 0, 32)
    compositor, canvas = Compositor(screen), black_canvas(size)
    canvas.animated = block((1500, 100, 10, 10), WHITE)
    compositor.compose(canvas)
    canvas.static |= block(panel, RED)
    assert pygame.Rect(panel) in compositor.compose(canvas)
    assert screen.get_at((999, 599)) == RED


def test_a_sprite_that_moves_a_little_updates_one_small_area():
    compositor, canvas = Compositor(pygame.Surface(SIZE, 0, 32)), black_canvas()
    for x in (50, 53):
        canvas.animated = block((x, 40, 20, 20), WHITE)
        updated = compositor.compose(canvas)
    assert updated == [pygame.Rect(50, 40, 23, 20)]


def test_many_scattered_sprites_are_updated_as_one_area():
    compositor, canvas = Compositor(pygame.Surface(SIZE, 0, 32)), black_canvas()
    compositor.compose(canvas)
    for step in range(30):
        canvas.animated |= block((10 + 5 * step, 10 + 3 * step, 2, 2), WHITE)
    assert compositor.compose(canvas) == [pygame.Rect(10, 10, 147, 89)]
