"""This page shows one table of a party close up, with its guests and its way of playing."""

from collections.abc import Iterable
from functools import partial

from dicegames.bobing.art.dice import CHINESE_DICE
from dicegames.bobing.hall.paper import why_not_winning
from dicegames.bobing.hall.party import Party
from dicegames.bobing.hall.standing import Standing, standing_of
from dicegames.bobing.hall.tables import ON_PAPER, WAY_NAMES, PartyTable, mode_for
from dicegames.bobing.scenes.hall.grid_page import GridPage
from dicegames.bobing.scenes.hall.move_page import MovePage
from dicegames.bobing.scenes.hall.page import MiddleLayout, PartyPage, table_with_guests
from dicegames.bobing.scenes.log.faces import FacesPage
from dicegames.bobing.scenes.results.handing_out import WHO_TAKES_WHAT, open_hand_out
from dicegames.engine.drawing.pictures import Pic
from dicegames.engine.geometry import SCREEN, Box
from dicegames.engine.scene import Node
from dicegames.engine.timeline import Timeline
from dicegames.evening.seats import Seat
from dicegames.rules.bobing.prizes import LOWER_TIERS
from dicegames.rules.core import Move
from dicegames.scenes.base.navigator import CANCEL, Answer
from dicegames.scenes.base.page import FOOT_LEFT, FOOT_RIGHT, MAIN_BUTTON
from dicegames.scenes.base.services import Services
from dicegames.scenes.base.text_page import TextPage
from dicegames.scenes.seats.editor import open_new_guest_editor, open_seat_editor
from dicegames.scenes.seats.seating import places, seating_for
from dicegames.text.messages import Msg, Text, dotted
from dicegames.text.names import LONGEST_NAME
from dicegames.widgets.basics import CustomPaint, Group, Label, dice_row
from dicegames.widgets.controls import Button, Switch
from dicegames.widgets.effects import PARTICLES, Effects
from dicegames.widgets.theme import CREAM, GOLD

_ADD, _MOVE = FOOT_LEFT.row(2)
_GRID, _RENAME = FOOT_RIGHT.row(2)
_ENTER_GRID = Msg("Enter the grid")
_TITLE_REACH, _HAT_REACH = 120, 80  # to either side of their middles
# By the name of its button: what the button says, and the question that the host answers by clicking a guest.
_QUESTIONS = {
    "move": (Msg("Move somebody"), Msg("Who is moving?")),
    "rename": (Msg("Change a name"), Msg("Whose name?")),
}
_TOO_FEW = Msg("A game needs two players. Add a guest, or move somebody here.")


class PartyTablePage(PartyPage):
    """A click on a guest names them or, at a table that plays on paper, gives them the hat."""

    name = "party-table"

    def __init__(self, services: Services, party: Party, table: PartyTable) -> None:
        super().__init__(services, party)
        self.table, self.title = table, table.label
        self._question = ""  # a key of `_QUESTIONS`, while it is being asked
        self._effects = Effects(Timeline(), services.effects_rng, lambda: services.manager.reduced_motion)

    @property
    def _picks_winner(self) -> bool:
        return self.table.has_own_bowl and not self.party.is_being_set_up

    @property
    def _standing(self) -> Standing:
        return standing_of(self.party, self.table)

    @property
    def busy(self) -> bool:
        return self._effects.busy

    def preload(self) -> Iterable[Pic]:
        return PARTICLES

    def update(self, seconds: float) -> None:
        self._effects.update(seconds)

    def leave(self) -> None:
        self._question = ""
        self._effects.clear()

    def _click(self, seat: Seat) -> None:
        if self._question == "move":
            self._move(seat)
        elif self._picks_winner and not self._question:
            self._pick_winner(seat)
        else:
            open_seat_editor(self.services, self.table, seat)

    def _rename(self, seat: Seat) -> None:
        """Rename a winner who has left this table, and so has no seat for the seat editor to show."""

        def use(name: str) -> None:
            if name:
                self.services.people.name_guest(seat.guest, name, self.party)

        name = "" if seat.guest.uses_bird_name else seat.guest.name
        self.open(TextPage(self.services, Msg("Change a name"), Msg("Type the new name."), name, LONGEST_NAME, use))

    def _pick_winner(self, seat: Seat) -> None:
        """Give a guest the hat or, if they have it, take it off again."""
        self.party.report_winner(self.table, None if self.table.winner is seat else seat)
        if self.table.winner:
            self.services.sound.play("fanfare")
            self.services.announcer.say(self._headline())
            self._effects.confetti(SCREEN.centre, 80)

    def _use_dice(self, throw: Move) -> None:
        dice = tuple(map(int, throw.args))
        if why_not := why_not_winning(dice, self.table.position.rules):
            again = Answer("again", Msg("Enter them again"), self.opener(FacesPage, self._use_dice))
            self.ask(Msg("That is no Top Scholar"), why_not, again, CANCEL)
        else:
            self._set_dice(dice)

    def _set_dice(self, dice: tuple[int, ...]) -> None:
        self.table.paper.dice = dice
        self.party.save()

    def _ask_for_dice(self) -> None:
        enter = self.opener(FacesPage, self._use_dice)
        if throw := self.table.leading_throw:
            erase = Answer("erase", Msg("Erase"), partial(self._set_dice, ()), destroys=True)
            self.ask(Msg("Winning dice"), throw.name, Answer("again", Msg("Enter them again"), enter), erase, CANCEL)
        else:
            enter()

    def _move(self, seat: Seat) -> None:
        why_not = self.party.why_not_remove(seat.guest, self.table) if self.table.is_present(seat.guest) else None
        if home := self.party.moved_to(seat.guest, self.table):
            why_not = Msg("They now sit at {table}. Move them from there.", table=home.label)
        if why_not:
            self.ask(Msg("{name} cannot move", name=seat.label), why_not)
        else:
            self.open(MovePage(self.services, self.party, self.table, seat))

    def view(self) -> Iterable[Node]:
        """The title makes way for a hat on the far side of the table."""
        seats, leader, plaque = self.table.seats, self._standing.leader, PartyPage.title_box
        self.title_box = plaque
        if plaque and leader and leader in seats:
            x, y = list(places(seating_for(len(seats)), max(len(seats), 2)))[seats.index(leader)]
            if y < SCREEN.cy and abs(x - SCREEN.cx) < _TITLE_REACH:
                self.title_box = plaque.trim(right=plaque.right - x + _HAT_REACH)
        return super().view()

    def body(self) -> Iterable[Node]:
        table, leader = self.table, self._standing.leader
        away = [table.seats[index] for index in table.away]
        yield from table_with_guests(table.seats, self._click, self.hover, [leader] if leader else [], away)
        middle = MiddleLayout(len(table.seats))
        yield from self._question_nodes(middle) if self._question else self._middle_nodes(middle)
        is_ending = table.over and not self.party.end_is_revealed(table)
        why_not = None if is_ending else self.party.why_not_add(table)
        add = None if why_not else partial(open_new_guest_editor, self.services, table)
        yield Button("add", _ADD, Msg("Add a guest"), add, why_disabled=why_not or "")
        yield self._ask_button("move", _MOVE)
        if self._picks_winner:  # otherwise a click on a guest names them
            yield self._ask_button("rename", _RENAME)
            if table.seats and not table.winner:  # a table may have played to no 状元
                yield Button("grid", _GRID, _ENTER_GRID, self.opener(GridPage, self.party, table))
        yield self._main_button()
        yield CustomPaint(self._effects.paint)

    def _question_nodes(self, middle: MiddleLayout) -> Iterable[Node]:
        _, question = _QUESTIONS[self._question]
        absent = self.table.absent_winner if self._question == "rename" else None
        box = middle.whole.trim(bottom=middle.low_buttons.h) if absent else middle.whole
        yield Label(box, question, 64, GOLD, name="prompt", bold=True, outline=True)
        if absent:
            words, rename = Msg("Top Scholar: {name}", name=absent.label), partial(self._rename, absent)
            yield Button("absent-winner", middle.low_buttons.inset(200), words, rename)

    def _middle_nodes(self, middle: MiddleLayout) -> Iterable[Node]:
        yield Label(middle.headline, self._headline(), 56, GOLD, name="prompt", bold=True, outline=True)
        if self._picks_winner and (throw := self.table.leading_throw):
            yield from dice_row(CHINESE_DICE, throw.arranged, middle.short_note.centre, 54, 0.5)
        else:
            yield Label(middle.short_note, self._hint(), 34, CREAM, name="hint", outline=True)
        if self._picks_winner and self.table.winner:
            yield Group(self._paper_buttons(middle.tall_buttons))
        else:
            yield from self._mode_buttons(middle.tall_buttons)

    def _headline(self) -> Text:
        table, standing = self.table, self._standing
        if standing.winner:
            return Msg("{name} is Top Scholar!", name=standing.winner.label)
        if self._picks_winner and table.seats:
            return Msg("Click this table's Top Scholar")
        return standing.progress if table.has_throws or standing.is_finished else Msg("How does this table play?")

    def _hint(self) -> Text:
        table, standing = self.table, self._standing
        if not table.can_be_played and not self._picks_winner:
            return _TOO_FEW
        if self._picks_winner:
            return Msg("The wrong one? Click the right one.") if table.winner else Msg("When its game is over.")
        if standing.leader and standing.throw:
            return dotted(standing.leader.label, standing.throw.name)
        if standing.is_finished:
            return Msg("To send somebody to the final, choose On paper and click them.")
        if table.plays_without_tv and table.options.real_dice:
            return Msg("They throw in their own bowl, and a scorer enters the throws on a phone.")
        if table.plays_without_tv:
            return Msg("Each guest throws on their own phone, or one phone is the table's bowl.")
        return Msg("Click a bird to name it.")

    def _mode_buttons(self, row: Box) -> Iterable[Node]:
        """Yield a button for each way to play, and a switch for the dice."""
        table, set_mode = self.table, partial(self.party.set_mode, self.table)
        *boxes, dice = row.inset(-50, 10).row(len(WAY_NAMES) + 1, 12)
        chosen, real_dice = table.way, table.options.real_dice
        for (way, words), box in zip(WAY_NAMES.items(), boxes, strict=True):
            tone, icon = ("ivory", "check") if way == chosen else ("dark", "")
            yield Button(f"mode-{way}", box, words, partial(set_mode, mode_for(way, real_dice)), tone=tone, icon=icon)
        toggle = None if chosen == ON_PAPER else partial(set_mode, mode_for(chosen, not real_dice))
        is_on, why_not = real_dice or chosen == ON_PAPER, Msg("A table on paper always has its own dice.")
        yield Switch("real-dice", dice.trim(left=16), Msg("Real dice"), is_on, toggle, why_disabled=why_not)

    def _paper_buttons(self, row: Box) -> Iterable[Node]:
        table, (dice, grid, hand_out) = self.table, row.row(3, 12, 300)
        throw, prizes = table.leading_throw, table.position.prizes
        entered = f"{sum(map(table.paper.total, LOWER_TIERS))} / {prizes.lower_tiers_left}"
        yield Button("dice", dice, Msg("Winning dice"), self._ask_for_dice, detail=throw.name if throw else "", size=36)
        yield Button("grid", grid, _ENTER_GRID, self.opener(GridPage, self.party, table), detail=entered, size=36)
        yield Button("prize-summary", hand_out, WHO_TAKES_WHAT, partial(open_hand_out, self.services, table), size=36)

    def _ask_button(self, name: str, box: Box) -> Node:
        if self._question == name:
            return Button(name, box, Msg("Cancel"), partial(setattr, self, "_question", ""), tone="ivory")
        words, _ = _QUESTIONS[name]
        ask = partial(setattr, self, "_question", name) if self.table.seats else None
        return Button(name, box, words, ask, why_disabled=Msg("Nobody sits here."))

    def _main_button(self) -> Node:
        table = self.table
        if self.party.is_being_set_up or table.has_own_bowl or (table.plays_without_tv and not table.is_started):
            return self.done_button()
        if self._standing.is_finished:
            words = Msg("See the results")
        elif table.plays_without_tv:
            words = Msg("Watch {table}", table=table.label)
        else:
            words = Msg("Play on") if table.has_throws else Msg("Start")
        play = partial(self.navigator.show_table, table) if table.can_be_played else None
        return Button("play", MAIN_BUTTON, words, play, main=True, why_disabled=_TOO_FEW)
