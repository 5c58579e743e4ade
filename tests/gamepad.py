"""Plays the app with a gamepad's events alone."""

from collections import deque

import pygame

from dicegames.engine.input.focus import first_choice, in_direction, named
from dicegames.engine.input.intentions import BUTTONS, DIRECTIONS

A, B, START = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_B, pygame.CONTROLLER_BUTTON_START
LEFT, RIGHT = pygame.CONTROLLER_BUTTON_DPAD_LEFT, pygame.CONTROLLER_BUTTON_DPAD_RIGHT
UP, DOWN = pygame.CONTROLLER_BUTTON_DPAD_UP, pygame.CONTROLLER_BUTTON_DPAD_DOWN


def ways_from(nodes, focus=""):
    """Return the shortest way by the D-pad to each node that it can reach, from the focus or else the main node."""
    start = named(nodes, focus) if focus else first_choice(nodes)
    ways, queue = ({start.name: []}, deque([start])) if start else ({}, None)
    while queue:
        node = queue.popleft()
        for button in (LEFT, RIGHT, UP, DOWN):
            neighbour = in_direction(nodes, node, DIRECTIONS[BUTTONS[button]])
            if neighbour.name not in ways:
                ways[neighbour.name] = [*ways[node.name], button]
                queue.append(neighbour)
    return ways


def steer_to(app, name):
    if not app.manager.input.focus:
        app.button(UP)  # the first press only shows the focus
    app.button(*ways_from(app.manager.nodes, app.manager.input.focus)[name])
    assert app.manager.input.focus == name


def press(app, *names):
    for name in names:
        steer_to(app, name)
        app.button(A)
        app.rest()
