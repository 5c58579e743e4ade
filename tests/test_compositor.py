"""Large changes during an animation are shared between two frames."""

from types import SimpleNamespace

import pygame
import pytest

from dicegames.stage.compositor import Compositor

SIZE, RED, BLACK = (3840, 2160), pygame.Color("red"), pygame.Color("black")
SMALL, LARGE, HUGE = (0, 0, 200, 200), (1000, 0, 1000, 600), (0, 700, 3840, 1000)


def block(rect, colour):
    surface = pygame.Surface(rect[2:])
    surface.fill(colour)
    return {(str(colour), rect, 255): surface}


def frames(changes, mover):
    """Which of the changes show, in each of the two frames after they are made."""
    screen = pygame.Surface(SIZE)
    compositor, still = Compositor(screen), block((0, 0, *SIZE), BLACK)
    live = block((*mover, 10, 10), "white") if mover else {}
    canvas = SimpleNamespace(still=still, live=live, shake=(0, 0), viewport=SimpleNamespace(scale=2))
    compositor.compose(canvas)
    for rect in changes:
        still.update(block(rect, RED))
    for _ in range(2):
        compositor.compose(canvas)
        yield [rect for rect in changes if screen.get_at(rect[:2]) == RED]


@pytest.mark.parametrize(
    ("changes", "mover", "first"),
    [
        ([SMALL, LARGE], (3000, 100), [SMALL]),
        ([SMALL, LARGE], (1500, 100), [SMALL, LARGE]),
        ([SMALL, LARGE], None, [SMALL, LARGE]),
        ([LARGE, HUGE], (3000, 100), [LARGE, HUGE]),
    ],
    ids=["away from what moves", "under it", "nothing moves", "much of the screen"],
)
def test_a_change_waits_one_frame_at_most(changes, mover, first):
    assert list(frames(changes, mover)) == [first, changes]
