"""These marks help a player to choose: the coach's stars, and the place for a worm."""

import pygame

from dicegames.art.svg import WHITE, box, fill, line, linear, pixels, render, star
from dicegames.pickomino.art import worms


def stars(scale: float, lit: int, count: int, size: float) -> pygame.Surface:
    """Draw a row of `count` stars, of which the first `lit` are gold. Their dark band lets them show on gold too."""
    width = 100 * count + 40
    out = fill(box(0, 0, width, 104, 52), "#06301e")
    for index in range(count):
        shape = star(70 + 100 * index, 56, 46, 22, 5)
        out += fill(shape, linear(0, 10, 0, 90, "#fff3a8", "#ffb81e")) if index < lit else fill(shape, WHITE, 0.16)
    return render(out, pixels(scale, size * width / 104, size), (width, 104))


def worm_place(scale: float, width: float, is_filled: bool) -> pygame.Surface:
    """Draw a hollow that holds a worm, or else only a worm's faint shape."""
    hollow = box(3, 3, 124, 78, 22)
    markup = fill(hollow, "#06241a") + line(hollow, "#8cde8c" if is_filled else "#ffd468", 4)
    picture, worm = render(markup, pixels(scale, width, width * 84 / 130), (130, 84)), worms.worm(scale, 0.77 * width)
    if not is_filled:
        worm = pygame.transform.grayscale(worm)
        worm.fill((110, 130, 120), special_flags=pygame.BLEND_RGB_ADD)
        worm.set_alpha(90)
    picture.blit(worm, worm.get_rect(center=picture.get_rect().center))
    return picture
