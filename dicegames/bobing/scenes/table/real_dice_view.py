"""This file draws the host's controls at a table with real dice."""

from collections.abc import Iterable, Mapping
from functools import partial

from dicegames.bobing.moves import SPILL, START, call
from dicegames.bobing.scenes.figures import Spot
from dicegames.bobing.scenes.keypad import keypad
from dicegames.bobing.scenes.prizes.prize_display import PORCELAIN_INK
from dicegames.bobing.scenes.table import layout
from dicegames.bobing.scenes.table.real_dice import EXTRA_KEYS, NO_PRIZE_KEY, SPILL_KEY, TIER_KEYS, RealDiceEntry
from dicegames.engine.geometry import Box, Point
from dicegames.engine.scene import Node
from dicegames.rules.bobing.prizes import TIER_NAMES
from dicegames.text.messages import Msg, Text
from dicegames.widgets.basics import Group, Label, Picture
from dicegames.widgets.controls import Button, button_face
from dicegames.widgets.theme import CREAM

_KEY_SIZE = 40
_KEY_CAP = button_face(Box(0, 0, _KEY_SIZE, _KEY_SIZE + 4), "dark", "rest")
_GAME_OVER = Msg("The game is over.")


def plate_buttons(entry: RealDiceEntry, tiers: Mapping[str, Box]) -> Iterable[Node]:
    """Yield a spot for each tier, in its box of `tiers`, which enters a throw of that tier."""
    for tier, box in tiers.items() if entry.is_open else ():
        yield Spot(f"tier-{tier}", box, partial(entry.enter_tier, tier), TIER_NAMES[tier])


def controls(entry: RealDiceEntry, tiers: Mapping[str, Box], no_prize_hint: Text) -> Iterable[Node]:
    """Yield what is written in the bowl, the main button, and the buttons beside it."""
    game = entry.animator.shown
    if not game.order:
        yield from _start_controls(entry)
        return
    if entry.is_open:
        yield _thrower(Msg("{name}, throw!", name=entry.animator.table.name(game.seat)))
    if entry.wants_faces:
        yield from _face_controls(entry)
        yield Button("cancel-faces", layout.UPPER_BUTTON, Msg("Cancel"), entry.cancel_faces)
        yield _no_prize_button(entry, Msg("or click the six faces"))
        return
    yield _no_prize_button(entry, no_prize_hint)
    if entry.is_open:
        yield from _rank_controls(entry, tiers)


def _thrower(words: Text) -> Node:
    return Label(layout.THROWER, words, 48, PORCELAIN_INK, name="thrower", bold=True, may_truncate=True)


def _start_controls(entry: RealDiceEntry) -> Iterable[Node]:
    if seats := entry.animator.table.seats:  # under the pause, every guest may have moved to another table
        yield _thrower(Msg("{name}: two dice", name=seats[0].label))
    yield from _face_controls(entry)
    draw = None if entry.scene.playback.running else partial(entry.scene.submit, START)
    words, detail = Msg("Throw them for us"), Msg("or click the two faces")
    yield Button("draw", layout.THROW, words, draw, detail=detail, main=True, why_disabled=Msg("Rolling…"))


def _face_controls(entry: RealDiceEntry) -> Iterable[Node]:
    yield from keypad(layout.KEYPAD, entry.enter_face if entry.is_open else None)
    erase, no_faces = entry.erase_face if entry.animator.entered else None, Msg("No face has been entered yet.")
    yield Button("erase", layout.LOWER_BUTTON, Msg("Erase"), erase, repeatable=True, why_disabled=no_faces)


def _no_prize_button(entry: RealDiceEntry, detail: Text) -> Node:
    action = partial(entry.enter, call("none")) if entry.is_open and not entry.animator.entered else None
    why_not = Msg("Enter the other faces, or erase these.") if entry.is_open else _GAME_OVER
    return Button("nothing", layout.THROW, Msg("No prize"), action, detail=detail, main=True, why_disabled=why_not)


def _rank_controls(entry: RealDiceEntry, tiers: Mapping[str, Box]) -> Iterable[Node]:
    yield Spot("faces", layout.FACES, entry.ask_for_faces, tooltip=Msg("Enter the six faces"))
    yield Label(layout.FACES_HINT, Msg("Not sure? Click the bowl"), 30, PORCELAIN_INK, bold=True)
    yield Button("spill", layout.LOWER_BUTTON, Msg("A die left the bowl"), partial(entry.enter, SPILL), size=30)
    keys = {NO_PRIZE_KEY: layout.THROW, SPILL_KEY: layout.LOWER_BUTTON}
    if entry.animator.shown.rules.extras:
        yield Group(map(partial(_extra_button, entry), EXTRA_KEYS, layout.EXTRAS))  # two more ranks, like the plates
        keys |= zip(EXTRA_KEYS.values(), layout.EXTRAS, strict=True)
    if entry.has_used_keys:
        for key, box in keys.items():
            yield from _key_hint(key, (box.right - 12, box.y + 4))
        for tier, box in tiers.items():  # on the outer rim, as a plate's count is on the inner
            x = box.right - 10 if box.x > layout.THROW.right else box.x + 12
            yield from _key_hint(TIER_KEYS[tier], (x, box.y + 0.4 * box.h))


def _extra_button(entry: RealDiceEntry, extra: str, box: Box) -> Node:
    action, detail = partial(entry.enter, call("sijin", extra)), Msg("+ {extra}", extra=TIER_NAMES[extra])
    return Button(f"extra-{extra}", box, TIER_NAMES["sijin"], action, detail=detail, size=32)


def _key_hint(key: str, at: Point) -> Iterable[Node]:
    x, y = at
    yield Picture(_KEY_CAP, (x, y))
    yield Label(Box.around((x, y - 3), _KEY_SIZE, _KEY_SIZE), key, 28, CREAM, bold=True)
