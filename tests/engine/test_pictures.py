"""When a picture is drawn, and for how long it is kept."""

import pygame
import pytest

from dicegames.engine.drawing.canvas import solid
from dicegames.engine.drawing.pictures import PictureCache, pic
from dicegames.engine.jobs import Jobs

SQUARES = [pic(solid, 10, 10, (shade, 0, 0)) for shade in range(3)]


@pytest.fixture
def jobs():
    made = Jobs()
    yield made
    made.close()


@pytest.fixture
def pictures(jobs):
    return PictureCache(jobs)


def next_frame(pictures, jobs, animated=False):
    pictures.end_frame(animated)
    jobs.drain()
    pictures.begin_frame()


@pytest.mark.parametrize(("animated", "ready"), [(False, [0, 3, 3, 3]), (True, [0, 1, 2, 3])])
def test_orders_arrive_together_but_one_to_a_frame_during_an_animation(pictures, jobs, animated, ready):
    counts = []
    for _ in range(4):
        counts.append(len([square for square in SQUARES if pictures.order(square)]))
        next_frame(pictures, jobs, animated)
    assert counts == ready


def test_a_picture_ordered_before_a_resize_arrives_at_the_new_scale(pictures, jobs):
    pictures.order(SQUARES[0])
    pictures.end_frame()
    jobs.drain()
    pictures.rescale(2)
    pictures.begin_frame()
    assert pictures.order(SQUARES[0]) is None
    next_frame(pictures, jobs)
    assert pictures.order(SQUARES[0]).get_size() == (20, 20)


def test_the_oldest_unused_pictures_go_when_there_is_no_room_unless_they_are_wanted(pictures, jobs):
    pictures.rescale(0.25)
    reserved, expected, oldest, *newer = (pic(solid, 1920, 1080, (shade, 0, 0)) for shade in range(15))
    pictures.reserve([reserved])
    pictures.expected.add(expected)
    for picture in [reserved, expected, SQUARES[0], oldest, *newer, *[newer[-1]] * 60]:
        pictures.get(picture)
        next_frame(pictures, jobs)
    assert all(map(pictures.peek, (reserved, expected, SQUARES[0], *newer[-6:])))
    assert pictures.peek(oldest) is None


def test_many_small_pictures_do_not_push_a_large_one_out(pictures, jobs):
    pictures.rescale(0.25)
    backdrop, *small = (
        pic(solid, 1920, 1080, (0, 0, 0)),
        *(pic(solid, 100, 100, (0, n // 256, n % 256)) for n in range(1200)),
    )
    for picture in (backdrop, *small):
        pictures.get(picture)
        next_frame(pictures, jobs)
    assert pictures.peek(backdrop) and pictures.peek(small[0]) is None


def test_an_error_on_a_worker_is_raised_in_the_next_frame(pictures, jobs):
    pictures.order(pic(lambda scale: pygame.Surface((-1, -1))))
    with pytest.raises(pygame.error):
        next_frame(pictures, jobs)
