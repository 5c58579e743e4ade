"""These marks lie on the tray: the coach's stars, the place for a worm, and the burns of a bust."""

import pygame

from dicegames.art.svg import WHITE, box, fill, glow, line, linear, oval, pixels, render, square, star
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


def felt_patch(scale: float, w: float, h: float) -> pygame.Surface:
    """Draw the patch of felt that lies under the dice on Roll."""
    return render(fill(box(0, 0, w, h, 20), linear(0, 0, 0, h, "#0c5836", "#14784c")), pixels(scale, w, h), (w, h))


def scorch(scale: float, w: float, h: float) -> pygame.Surface:
    """Draw a burnt patch of felt, with embers in it."""
    out = (
        glow(200, 50, 200, 50, "#120804", 1)
        + glow(200, 50, 170, 46, "#120804", 1)
        + glow(200, 56, 130, 40, "#ff5a14", 0.8)
    )
    embers = "".join(oval(60 + i * 83 % 280, 22 + i * i * 17 % 52, 0.7 + i % 3 * 0.4) for i in range(26))
    return render(out + fill(embers, "#ffb040"), pixels(scale, w, h), (400, 100))


def soot(scale: float, edge: float) -> pygame.Surface:
    """Draw the soot on a die, which is thickest at the bottom and leaves its face readable."""
    char = linear(
        0, -50, 0, 50, (0, "#7a3c10", 0.15), (0.6, "#6a2c0a", 0.4), (0.85, "#2a1006", 0.75), (1, "#120804", 0.95)
    )
    outline = box(-49, -49, 98, 98, 15)
    return square(fill(outline, char) + line(box(-47.5, -47.5, 95, 95, 14), "#2a1006", 4, 0.55), scale, edge)
