"""The host corrects a throw of real dice in three clicks: on the throw, on what was true, and on Correct it."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import cast

from dicegames.bobing.art.dice import CHINESE_DICE
from dicegames.bobing.correction_words import NO_DIFFERENCE, gets, gives_back, other_changes
from dicegames.bobing.evening import BobingEvening
from dicegames.bobing.hall.party import Party
from dicegames.bobing.moves import SPILL, call
from dicegames.bobing.narration import handovers, known_dice, narrate, throw_of
from dicegames.bobing.scenes.log.faces import FacesPage
from dicegames.bobing.table import BobingTable
from dicegames.engine.geometry import Box, Colour
from dicegames.engine.scene import Action, Node
from dicegames.evening.table import TableSnapshot
from dicegames.rules.bobing import Bobing
from dicegames.rules.bobing.prizes import TIER_NAMES, TOP
from dicegames.rules.bobing.ranks import CALLED_EXTRAS, CALLED_RANKS, RANKS
from dicegames.rules.core import Move
from dicegames.rules.corrections import Correction, Difference, correct, pass_turn_to
from dicegames.scenes.base.page import BODY, FOOT_LEFT, MAIN_BUTTON, PAGER, Page
from dicegames.scenes.base.screen import Screen
from dicegames.scenes.base.services import Services
from dicegames.text.messages import Msg, Text, joined, stacked
from dicegames.widgets.basics import Label, Panel, Picture, badge, dice_row
from dicegames.widgets.controls import Button, Pager
from dicegames.widgets.players import bird_picture
from dicegames.widgets.theme import ALARM, CREAM, GOLD, GREEN, INK, LEFT, MUTED

_THROW = BODY.inset(200).band(0, 220)
_CHANGE, _INSERT = BODY.trim(top=240).grid(1, 2, 16)
_HEADING_HEIGHT, _BIRD_SIZE, _DIE_SIZE = 84, 200, 72
_NOTES, _DIFFERENCES = BODY.band(0, 150), BODY.trim(top=160).grid(2, 4, 10)
_FEW_DIFFERENCES = BODY.inset(340).trim(top=160).grid(1, 4, 10)
_NAME_WIDTH = 290  # in a difference's panel, with the badge


def ask_to_pass_turn(screen: Screen, table: BobingTable, seat: int) -> None:
    """Close `screen`, and enter No prize for those before `seat`. If that would end the game, ask first."""
    correction = pass_turn_to(table.steps, seat)
    screen.back()
    if correction.after.over:
        screen.open(CorrectionPage(screen.services, table, lambda: correction))
    else:
        cast(BobingEvening, screen.evening).correct_throws(table, correction)


class ThrowPage(Page):
    """The page tells of one throw. With real dice it also changes it, removes it, or puts a missed one before it."""

    name = "throw"

    def __init__(self, services: Services, table: BobingTable, shown: TableSnapshot[Bobing], index: int) -> None:
        """Open the step at `index` of the table as the log has `shown` it."""
        super().__init__(services)
        self._table, self._shown, self._index = table, shown, index
        self._step = shown.steps[index]
        self.title = Msg("Round {n}", n=self._step.before.round)

    def body(self) -> Iterable[Node]:
        can_correct = self._table.options.real_dice
        yield from self._throw(_THROW if can_correct else Box.around(BODY.centre, _THROW.w, _THROW.h))
        if can_correct:
            name = self._shown.names[self._step.before.seat]
            yield self._ranks("change", _CHANGE, Msg("{name} really threw:", name=name), removed=1)
            missed = Msg("Or this was the next player's throw, and {name}'s was missed:", name=name)
            yield self._ranks("insert", _INSERT, missed, removed=0)
            remove = partial(self._preview, 1, [])
            yield Button("remove", FOOT_LEFT.trim(right=100), Msg("Nobody threw this"), remove, icon="trash")
        yield self.done_button()

    def _throw(self, box: Box) -> Iterable[Node]:
        step, shown = self._step, self._shown
        news, throw = narrate(step, shown.names), throw_of(step)
        faces = throw.arranged if throw and known_dice(step, self._table.options.real_dice) else ()
        words = box.trim(left=_BIRD_SIZE + 30)
        headline = words.band(10, 84)
        bird = bird_picture(shown.seats[step.before.seat].bird, _BIRD_SIZE, "happy" if news.good_news else "calm")
        yield Picture(bird, (box.x + _BIRD_SIZE / 2, box.cy))
        room = headline.trim(right=1.1 * _DIE_SIZE * len(faces) + 12)
        yield Label(room, news.headline, 56, GOLD, LEFT, name="headline", bold=True, may_truncate=True)
        yield from dice_row(CHINESE_DICE, faces, (headline.right, headline.cy), _DIE_SIZE, 1)
        detail = joined([news.detail, *handovers(step, shown.names)], " · ")
        yield Label(words.trim(top=100), detail, 38, CREAM, LEFT, name="detail", may_truncate=True)

    def _ranks(self, name: str, box: Box, heading: Msg, removed: int) -> Node:
        """Return a panel with a button for each thing that can be thrown, which takes the place of `removed` throws."""

        def preview(move: Move) -> None:
            self._preview(removed, [move])

        choices: list[tuple[str, Text, Sequence[int], Action]] = [
            (rank, RANKS[rank].name, RANKS[rank].pattern, partial(preview, call(rank))) for rank in CALLED_RANKS
        ]
        for extra in CALLED_EXTRAS if self._step.before.rules.extras else ():
            words, dice = Msg("+ {extra}", extra=RANKS[extra].name), RANKS["sijin"].pattern + RANKS[extra].pattern
            choices.append((f"sijin-{extra}", words, dice, partial(preview, call("sijin", extra))))
        choices.append(("faces", TIER_NAMES[TOP], RANKS["sihong"].pattern, self.opener(FacesPage, preview)))
        choices.append(("spill", Msg("Out of the bowl"), (), partial(preview, SPILL)))
        inside = box.inset(24)
        boxes = inside.trim(top=_HEADING_HEIGHT, bottom=20).row(len(choices), 10)
        buttons = [
            _rank_button(f"{name}-{key}", place, words, pattern, action)
            for (key, words, pattern, action), place in zip(choices, boxes, strict=True)
        ]
        label = Label(inside.band(12, _HEADING_HEIGHT - 20), heading, 40, CREAM, LEFT, bold=True)
        return Panel(box, "night", label, *buttons)

    def _preview(self, removed: int, added: Sequence[Move]) -> None:
        def work_out() -> Correction:
            """The table's scorer may have entered more throws since this page was opened."""
            is_still_there = any(step is self._step for step in self._table.steps)
            steps = self._table.steps if is_still_there else self._shown.steps
            return correct(steps, self._index, removed, added, self._table.context.dice)

        self.open(CorrectionPage(self.services, self._table, work_out))


class CorrectionPage(Page):
    """The page shows who would gain and lose what, and what else would change, before the host agrees."""

    name = "correction"
    title = Msg("Is this right?")

    def __init__(self, services: Services, table: BobingTable, work_out: Callable[[], Correction]) -> None:
        super().__init__(services)
        self._table, self._work_out = table, work_out
        self._renew()
        self._evening = cast(BobingEvening, self.evening)
        self.pager = Pager(len(_DIFFERENCES))

    def _renew(self) -> None:
        self._version, self._correction = self._table.version, self._work_out()
        self._differences = self._correction.differences()

    def update(self, seconds: float) -> None:
        if self._version != self._table.version:
            self._renew()

    def _agree(self) -> None:
        self._evening.correct_throws(self._table, self._correction)
        self.navigator.show_table(self._table)

    def body(self) -> Iterable[Node]:
        why_not = self._evening.why_not_correct(self._table, self._correction)
        notes, colour = why_not or stacked(self._notes()), ALARM if why_not else CREAM
        yield Label(_NOTES, notes, 42, colour, name="notes", bold=True, outline=True, may_truncate=True)
        if self._correction.before is self._table.position:  # or else it may be of a seat that has gone
            yield from self._difference_nodes()
        agree = None if why_not else self._agree
        yield Button("agree", MAIN_BUTTON, Msg("Correct it"), agree, main=True, why_disabled=why_not or "")

    def _difference_nodes(self) -> Iterable[Node]:
        if not self._differences:
            yield Label(BODY.trim(top=_NOTES.h), NO_DIFFERENCE, 48, MUTED, name="no-change")
        boxes = _FEW_DIFFERENCES if len(self._differences) <= len(_FEW_DIFFERENCES) else _DIFFERENCES
        yield from map(self._difference, self.pager.current_items(self._differences), boxes)
        yield from self.pager.controls(PAGER)

    def _notes(self) -> Iterable[Text]:
        yield from other_changes(self._correction, self._table.names)
        if self._changes_a_finalist:
            yield Msg("The final has begun. You can start it again from the hall.")

    @property
    def _changes_a_finalist(self) -> bool:
        evening = self._evening
        if not isinstance(evening, Party) or not evening.final.begun or self._table not in evening.tables:
            return False
        before, after = self._correction.before, self._correction.after
        return (before.over, before.leader and before.leader.seat) != (after.over, after.leader and after.leader.seat)

    def _difference(self, difference: Difference, box: Box) -> Node:
        seat, inside = self._table.seats[difference.seat], box.inset(18, 8)
        name = inside._replace(w=_NAME_WIDTH).trim(left=84, right=8)
        parts = [badge(seat.bird, (inside.x + 38, inside.cy), 76), Label(name, seat.label, 38, may_truncate=True)]
        changes: list[tuple[str, Text, Colour]] = []
        if difference.gained:
            changes.append(("gains", gets(difference.gained), GREEN))
        if difference.lost:
            changes.append(("loses", gives_back(difference.lost), ALARM))
        for (key, words, colour), row in zip(
            changes, inside.trim(left=_NAME_WIDTH).grid(1, len(changes), 0), strict=True
        ):
            parts.append(
                Label(row, words, 36, colour, LEFT, name=f"{key}-{difference.seat}", bold=True, may_truncate=True)
            )
        return Panel(box, "night", *parts)


def _rank_button(name: str, box: Box, words: Text, pattern: Sequence[int], action: Action) -> Node:
    """Return a button that has a rank's dice over its name."""
    button = Button(name, box, "", action, tone="ivory")
    dice = dice_row(CHINESE_DICE, pattern, (box.cx, box.y + 34), min(40, box.w // (len(pattern) + 1)), 0.5)
    button.children = [*dice, Label(box.inset(8, 8).trim(top=46 if pattern else 0), words, 38, INK, bold=True)]
    return button
