"""The page and the app exchange JSON. `assets/phones/types.d.ts` describes it from the page's side."""

import json
from collections.abc import Callable
from dataclasses import is_dataclass
from typing import Any

from dicegames.phones.blocks import Art, Tap
from dicegames.text.messages import Msg


def encode(state: object, language: str, url_of: Callable[[Art], str]) -> bytes:
    """Encode a screen as JSON: messages become text, pictures their addresses, and blocks objects with a `kind`."""

    def plain(value: object) -> Any:
        if isinstance(value, Msg):
            return value.render(language)
        if isinstance(value, Art):
            return url_of(value)
        if is_dataclass(value):
            return {"kind": type(value).__name__, **vars(value)}
        if callable(value):  # a button's action
            return True
        raise TypeError(f"{value!r} cannot be sent to a phone")

    return json.dumps(state, default=plain, separators=(",", ":")).encode()


def read_tap(body: bytes) -> Tap:
    """Return the tap in a request's `body`. Anything but a tap raises a `ValueError`."""
    try:
        tap = Tap(**json.loads(body))
    except (TypeError, RecursionError):
        raise ValueError("not a tap") from None
    texts_are_text = all(isinstance(text, str) for text in (tap.button, tap.position, tap.text))
    if not texts_are_text or type(tap.energy) not in (int, float) or not 0 <= tap.energy <= 1:
        raise ValueError("not a tap")
    return tap
