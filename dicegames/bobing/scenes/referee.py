"""The referee names any throw, and says which of two wins. It also leads to a whole game with real dice."""

from collections.abc import Iterable, Sequence

import pygame

from dicegames.bobing.art.dice import CHINESE_DICE
from dicegames.bobing.scenes.keypad import handle_keypad_key, keypad
from dicegames.bobing.spec import BOBING
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.rules.bobing.options import Rules, house_rules
from dicegames.rules.bobing.prizes import TIER_NAMES
from dicegames.rules.bobing.ranks import Throw, compare, judge
from dicegames.scenes.base.page import FOOT_LEFT, MAIN_BUTTON, Page
from dicegames.scenes.base.services import Services
from dicegames.scenes.setup.house_rules import HouseRulesPage
from dicegames.text.messages import Msg, Text, joined
from dicegames.widgets.basics import Label, Panel, Picture, dice_row, pill
from dicegames.widgets.controls import Button
from dicegames.widgets.theme import CREAM, GOLD, MUTED

_THROW_PANELS = Box(96, 160, 1728, 420).row(2, 28)
_VERDICT = Box(96, 600, 1728, 110)
_KEYPAD = Box(480, 736, 960, 146)
_CLEAR, _ERASE = Box(96, 767, 340, 84), Box(1484, 767, 340, 84)
_RULES = FOOT_LEFT.trim(right=160)
_DIE_SIZE, _SLOT_PITCH = 104, 114.4
_EMPTY_SLOT = pic(pill, 26, 26, (140, 70, 60))


class RefereePage(Page):
    """This page takes the faces of one throw or two, and judges them by the house rules of the last set-up."""

    name = "referee"
    keeps_awake = True
    title = Msg("Bobing referee")

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.setup = self.navigator.last_setup(BOBING)
        self.faces: list[int] = []
        self._had_real_dice = self.setup.options.real_dice

    def enter_face(self, face: int) -> None:
        if len(self.faces) == 12:  # both throws are whole, so start again
            self.faces.clear()
        self.faces.append(face)

    def erase(self) -> None:
        del self.faces[-1:]

    def handle_key(self, event: pygame.event.Event) -> bool:
        return handle_keypad_key(event, self.enter_face, self.erase)

    def _set_up_game(self) -> None:
        self.setup.options.real_dice = True
        self.navigator.open_setup(self.setup)

    def close(self) -> None:
        """A look at the set-up that starts no game must not leave the next game without the app's dice."""
        has_started = self.services.evening is not None and not self.services.evening.is_being_set_up
        if not has_started and self.setup.options.real_dice and not self._had_real_dice:
            self.setup.options.real_dice = False
            self.services.remember_setup(self.setup)

    def body(self) -> Iterable[Node]:
        rules = house_rules(self.setup.rules)
        entries = self.faces[:6], self.faces[6:]
        throws = [judge(tuple(faces), rules) for faces in entries if len(faces) == 6]
        winner, verdict = _verdict(throws, rules)
        for index, faces in enumerate(entries):
            throw = throws[index] if index < len(throws) else None
            yield from _throw_panel(index, faces, throw, wins=index == winner)
        yield Label(_VERDICT, verdict, 46, GOLD if len(throws) == 2 else CREAM, name="verdict", bold=True, outline=True)
        yield from keypad(_KEYPAD, self.enter_face)
        yield Button("rules", _RULES, Msg("House rules"), self.opener(HouseRulesPage, self.setup), icon="list")
        why_not = Msg("No dice have been entered yet.")
        words, detail = Msg("Referee a whole game"), Msg("Your own bowl, one click a throw")
        yield Button("whole-game", MAIN_BUTTON, words, self._set_up_game, detail=detail, main=True)
        clear, erase = (self.faces.clear, self.erase) if self.faces else (None, None)
        yield Button("clear", _CLEAR, Msg("Clear"), clear, why_disabled=why_not)
        yield Button("erase", _ERASE, Msg("Erase a die"), erase, repeatable=True, why_disabled=why_not)


def _verdict(throws: Sequence[Throw], rules: Rules) -> tuple[int | None, Text]:
    """Return the index of the winning throw, if there is one, and the words to show."""
    if not throws:
        return None, Msg("Click the six faces.")
    if len(throws) == 1:
        return None, Msg("Click a second throw, to compare.")
    winner, reason = compare(throws[0], throws[1], rules)
    if winner is None:
        return None, reason
    result = Msg("The first throw wins.") if winner == 0 else Msg("The second throw wins.")
    return winner, joined([result, reason], " ")


def _throw_panel(index: int, faces: Sequence[int], throw: Throw | None, wins: bool) -> Iterable[Node]:
    panel = _THROW_PANELS[index]
    inside, dice_left, dice_y = panel.inset(30), panel.cx - 338, panel.y + 156
    title, rank, prize = inside.band(24, 50), inside.band(234, 90), inside.band(330, 56)
    yield Panel(panel, "lacquer", lit=wins)
    yield Label(title, Msg("First throw") if index == 0 else Msg("Second throw"), 38, MUTED)
    for slot in range(6):
        yield Picture(_EMPTY_SLOT, (panel.cx + _SLOT_PITCH * (slot - 2.5), dice_y))
    yield from dice_row(CHINESE_DICE, faces, (dice_left, dice_y), _DIE_SIZE)
    if throw:
        yield Label(rank, throw.name, 68, GOLD, bold=True, name=f"rank-{index}")
        yield Label(prize, joined([TIER_NAMES[tier] for tier in (throw.tier, throw.extra) if tier], " + "), 40)
