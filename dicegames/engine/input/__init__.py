"""This package turns the mouse, the keyboard, a TV's remote and gamepads into presses on a scene's nodes."""

from dicegames.engine.input.presses import DOUBLE_CLICK, REASON_SECONDS, Input, node_at

__all__ = ["DOUBLE_CLICK", "REASON_SECONDS", "Input", "node_at"]
