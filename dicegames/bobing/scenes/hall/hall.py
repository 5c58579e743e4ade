"""The host runs a party from the hall."""

import math
from collections.abc import Iterable
from functools import partial

from dicegames.bobing.hall.party import Party
from dicegames.bobing.hall.tables import ON_TV, PartyTable
from dicegames.bobing.hall.watch import TableWatch, Thrown, best_in_the_room
from dicegames.bobing.pacing import can_give_title_to_best_throw
from dicegames.bobing.scenes.hall import small_bowl
from dicegames.bobing.scenes.hall.cheers import Cheers, best_throws
from dicegames.bobing.scenes.hall.crowning import Crowning
from dicegames.bobing.scenes.hall.final_page import FinalPage
from dicegames.bobing.scenes.hall.floor import WHOLE_FLOOR, Floor
from dicegames.bobing.scenes.hall.live_floor import LiveTable, live_tables
from dicegames.bobing.scenes.hall.page import PartyPage
from dicegames.bobing.scenes.hall.pause import HallPause, ask_to_end_by_best_throws
from dicegames.bobing.scenes.hall.table_page import PartyTablePage
from dicegames.bobing.scenes.hall.tables_page import TablesPage
from dicegames.engine.drawing.canvas import Canvas
from dicegames.engine.drawing.pictures import Pic
from dicegames.engine.geometry import Box
from dicegames.engine.memo import Memo
from dicegames.engine.scene import Node
from dicegames.scenes.base.controls import phones_button
from dicegames.scenes.base.page import FOOT_LEFT, FOOT_RIGHT, HEAD_LEFT, MAIN_BUTTON, TITLE, UNSAVED_MARK
from dicegames.scenes.base.save_warnings import unsaved_mark
from dicegames.scenes.base.services import Services
from dicegames.text.messages import Msg, Plural, Text, dotted, stacked
from dicegames.widgets.basics import CustomPaint, Label, Panel, Picture
from dicegames.widgets.controls import Button
from dicegames.widgets.theme import CREAM, GOLD

_TITLE, _PROGRESS = TITLE.inset(150).band(0, 72), TITLE.inset(150).band(72, 44)
_TABLES, _MENU = Box(1516, 54, 220, 76), Box(1748, 54, 76, 76)
_PLAN, _HINT = FOOT_RIGHT.trim(left=284), FOOT_LEFT
_LIVE_FLOOR = Box(96, 190, 1728, 714)
_SIDE = Box(1484, 220, 340, 680)
_ROOM_FOR_SIDE = _SIDE.w + 16
_CODE_MARGIN = 12
_CODE, _CODE_WORDS, _CODE_HINT = _SIDE.band(80, 340), _SIDE.band(10, 60), _SIDE.band(436, 200)
# The best throws stand beside the tables or, if those need the whole floor, on either side of the main button.
_MOST_WITH_SIDE = 12
_BEST_AT_THE_SIDE = _SIDE.band(0, 70), *_SIDE.trim(top=80).grid(1, 5, 0)
_BEST_AT_THE_FOOT = *FOOT_LEFT.inset(0, -8).row(2, 32), *FOOT_RIGHT.inset(0, -8).row(2, 32)
_LOOKS_A_SECOND = 2  # at a table where nothing happens, for its phones and for how long it has waited


class Hall(PartyPage):
    """The hall shows every table as it plays. The main button is whatever the host would do next.

    Its view reads only what the watches have seen, so the hall stands still under a dialog while the tables go on.
    """

    name = "hall"
    has_idle_animation = True

    def __init__(self, services: Services, party: Party) -> None:
        super().__init__(services, party)
        self._cheers, self._memo = Cheers(services), Memo()
        self._best: list[Thrown] = []
        self._watch_afresh()

    def _watch_afresh(self) -> None:
        """Start from the tables as they are now. What was thrown while the hall was hidden shares one show."""
        party = self.party
        self._watches = [TableWatch(party, table) for table in party.tables]
        has_side = len(party.tables) <= _MOST_WITH_SIDE
        self._best_boxes = _BEST_AT_THE_SIDE if has_side else _BEST_AT_THE_FOOT
        self._tables = live_tables(self._watches, _LIVE_FLOOR.trim(right=_ROOM_FOR_SIDE if has_side else 0))
        self._is_live = party.has_begun or bool(party.tables_in_play)
        self._shows_code = bool(self.services.phones) and any(watch.needs_phones for watch in self._watches)
        self._floor = Floor(WHOLE_FLOOR.trim(right=_ROOM_FOR_SIDE if self._shows_code else 0))
        self._looked_at: dict[LiveTable, object] = {}
        self._last_cheered = self._watches[0]
        self._follow_tables(0)
        self._rank_throws()

    def enter(self) -> None:
        self._watch_afresh()

    def leave(self) -> None:
        self._cheers.clear()
        self._floor.clear()
        for memo in (self._memo, *(table.memo for table in self._tables)):
            memo.clear()

    def on_escape(self) -> None:
        self.open(HallPause(self.services, self.party))

    # Following the tables

    @property
    def may_be_interrupted(self) -> bool:  # type: ignore[override]  # it depends on the tables
        """While the room is watching, a phone's question waits behind a button."""
        return not any(watch.is_in_play for watch in self._watches)

    @property
    def busy(self) -> bool:
        return self._cheers.busy or any(table.stir for table in self._tables)

    def preload(self) -> Iterable[Pic]:
        if not self._is_live:
            return ()
        return *self._cheers.preload(), self._tables[0].rays, *small_bowl.pictures(self._tables[0].layout.edge)

    def update(self, seconds: float) -> None:
        if not self._is_live and self.party.tables_in_play:
            self._watch_afresh()
            self.services.manager.redraw()
        self._cheers.update(seconds)  # first, so that a show and its table's new sign are not drawn in one frame
        self._follow_tables(seconds)

    def _follow_tables(self, seconds: float) -> None:
        party, is_still = self.party, self.services.manager.reduced_motion
        for table in self._tables:
            # The tables take turns to be looked at, so that no one frame has them all.
            beat = int(_LOOKS_A_SECOND * self.time + table.number / len(self._tables))
            moment = party.revision, party.revealed_version(table.watch.table), beat
            if self._looked_at.get(table) != moment:
                self._looked_at[table] = moment
                self._look_at(table)
            table.update(seconds, party.is_rolling(table.watch.table) and not is_still)

    def _look_at(self, table: LiveTable) -> None:
        watch = table.watch
        was_in_play, best_before = watch.is_in_play, watch.best_throws
        watch.look(self.services.phones)
        for thrown in watch.take_new_throws():
            if thrown.is_top:
                self._cheers.top_throw(thrown, table.layout.bowl)
                self._last_cheered = watch
        if was_in_play and (winner := watch.standing.winner):
            words = stacked([watch.table.label, Msg("{name} is Top Scholar!", name=winner.label)])
            self._cheers.table_won(words, table.layout.bowl)
        if watch.best_throws != best_before:
            self._rank_throws()
        table.refresh()

    def _rank_throws(self) -> None:
        self._best = best_in_the_room(self._watches, self._best, len(self._best_boxes) - 1)

    # What a click does

    def _open_table(self, table: PartyTable) -> None:
        if table in self.party.tables_in_play:
            self.navigator.show_table(table)
        else:
            self.open(PartyTablePage(self.services, self.party, table))

    def _start(self) -> None:
        """Begin every table that needs no TV, and the first of those that do."""
        self.party.start_tables()
        if for_the_tv := self._next_for_the_tv():
            self.navigator.show_table(for_the_tv)
        else:
            self.services.announcer.say(Msg("Let's begin!"))
        self.services.sound.play("gong")

    def _next_for_the_tv(self) -> PartyTable | None:
        """Return the table whose turn it is on the TV. A game that has begun comes first."""
        waiting = [table for table in self._unfinished() if table.way == ON_TV]
        begun = [table for table in waiting if table.has_throws]
        return next(iter(begun or waiting), None)

    def _unfinished(self) -> list[PartyTable]:
        return [watch.table for watch in self._watches if watch.table.can_be_played and not watch.standing.is_finished]

    @property
    def _all_await_a_top_throw(self) -> bool:
        """Nothing else keeps the room from the final."""
        playing = [watch.position for watch in self._watches if watch.is_in_play]
        return bool(playing) and all(map(can_give_title_to_best_throw, playing))

    def _main_button(self) -> Node:
        services, party, show = self.services, self.party, self.navigator.show_table
        button = partial(Button, "next", MAIN_BUTTON, main=True, may_truncate=True)
        to_the_final = button(Msg("On to the final!"), self.opener(FinalPage, party))
        if party.is_decided and not party.finalists_changed:
            return button(Msg("See the crowning"), lambda: services.manager.reset(Crowning(services, party)))
        if party.final.begun:
            return to_the_final
        if not services.phones and any(watch.needs_phones for watch in self._watches):
            return button(Msg("Connect the phones"), self.navigator.open_phones)
        if party.tables_to_start:
            count = sum(each.needs_phones and not (each.is_ready or each.is_in_play) for each in self._watches)
            detail = Plural("{n} table is not ready yet", "{n} tables are not ready yet", n=count)
            return button(Msg("Start"), self._start, detail=detail if count else "")
        if self._all_await_a_top_throw:
            ask = partial(ask_to_end_by_best_throws, self, party)
            return button(Msg("Best throw wins"), ask, detail=Msg("Waiting for a Top Scholar"))
        if stalled := [watch for watch in self._watches if watch.stall]:
            watch = max(stalled, key=lambda watch: party.seconds_waited(watch.table))
            return button(Msg("Go to {table}", table=watch.table.label), partial(show, watch.table), detail=watch.stall)
        if table := self._next_for_the_tv():
            words = Msg("Play on") if table.has_throws else Msg("Start")
            return button(words, partial(show, table), detail=table.label)
        if playing := [watch for watch in self._watches if watch.is_in_play]:
            table = (self._last_cheered if self._last_cheered in playing else playing[0]).table
            return button(Msg("Watch {table}", table=table.label), partial(show, table))
        if on_paper := self._unfinished():
            return button(Msg("Who won?"), partial(self._open_table, on_paper[0]), detail=on_paper[0].label)
        return to_the_final

    # The view

    def view(self) -> Iterable[Node]:
        services, party = self.services, self.party
        if party.tables != [watch.table for watch in self._watches]:  # the plan has changed them, under the pause
            self._watch_afresh()
        yield self.scenery()
        yield from self._live_floor() if self._is_live else self._floor_before_play()
        if self._cheers.shown:
            yield from self._cheers.banner()
        else:
            yield Label(_TITLE, party.title, 60, GOLD, name="title", bold=True, outline=True, may_truncate=True)
            yield Label(_PROGRESS, self._progress(), 34, CREAM, name="progress", bold=True, outline=True)
        is_code_hidden = self._is_live and services.phones  # so a latecomer must be told where it is
        yield phones_button(services, HEAD_LEFT, Msg("Scan to join") if is_code_hidden else None)
        yield from unsaved_mark(services, UNSAVED_MARK)
        if services.phones and not services.writer.failure:  # whose mark has this place; the pause still asks
            yield from services.phones.question_button(UNSAVED_MARK)
        yield Button("tables", _TABLES, TablesPage.title, self.opener(TablesPage, party), icon="people")
        yield Button("menu", _MENU, "", self.on_escape, icon="menu", tooltip=Msg("Menu"))
        yield self._main_button()
        yield CustomPaint(self._paint_moving_things)

    def _floor_before_play(self) -> Iterable[Node]:
        """Show who sits where, which tables have their phones, and the code by which the others get them."""
        watches = {watch.table: watch for watch in self._watches}
        ready = [watch.table for watch in self._watches if watch.is_ready]
        yield from self._floor.nodes(self.party, lambda table: watches[table].readiness, self._open_table, ready)
        yield Button("plan", _PLAN, Msg("Plan"), partial(self.navigator.open_plan, self.party), icon="list")
        if self._shows_code and self.services.phones:
            yield Label(_CODE_WORDS, Msg("Scan to join"), 48, GOLD, bold=True, outline=True)
            code = self.services.phones.code(_CODE.w - 2 * _CODE_MARGIN)
            yield Panel(_CODE, "paper", Picture(code, _CODE.centre, name="code"))
            hint = Msg("Use the same Wi-Fi as this computer. One phone can serve a whole table.")
            yield Label(_CODE_HINT, hint, 32, CREAM, (0.5, 0), outline=True)
        elif any(watch.needs_phones for watch in self._watches):
            hint = Msg("No phones? Click a table to have it play on the TV or on paper.")
            yield Label(_HINT, hint, 32, CREAM, name="hint", outline=True)

    def _live_floor(self) -> Iterable[Node]:
        cheered = [thrown.table for thrown in self._cheers.shown]
        for table in self._tables:
            yield table.spot(self._open_table)
            if table.watch.table in cheered:
                yield Picture(table.rays, table.layout.bowl)
        for table in self._tables:
            yield from table.nodes(self.language)
        entries = [(each.seat.bird, each.seat.label, each.table.label, each.faces) for each in self._best]
        yield self._memo("best", best_throws, entries, self._best_boxes)

    def _paint_moving_things(self, canvas: Canvas) -> None:
        for table in self._tables:
            if table.stir:
                table.paint_rolling_dice(canvas, self.time)
        self._cheers.effects.paint(canvas)

    def _progress(self) -> Text:
        party = self.party
        if party.finalists_changed:
            return Msg("The winners have changed since the final began")
        if party.is_decided:
            return party.outcome
        if party.final.begun:
            return Msg("The final is being played")
        if not self._is_live:
            guests = Plural("{n} guest", "{n} guests", n=sum(len(table.seats) for table in party.tables))
            return Msg("{guests} at {n} tables", guests=guests, n=len(party.tables))
        finished = sum(watch.standing.is_finished for watch in self._watches)
        count = Msg("{n} of {total} tables have finished", n=finished, total=len(party.tables))
        time_left = self._time_left()
        return dotted(time_left, count if finished or not time_left else "")

    def _time_left(self) -> Text:
        playing = [watch.position for watch in self._watches if watch.is_in_play]
        if self._all_await_a_top_throw:
            return Msg("Waiting for a Top Scholar")
        if playing and all(position.last_round_called for position in playing):
            return Msg("Last round")
        seconds = self.party.seconds_left
        return Plural("{n} minute left", "{n} minutes left", n=math.ceil(seconds / 60)) if playing and seconds else ""
