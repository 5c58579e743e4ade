"""The router takes the app from scene to scene. Scenes know it as their `Navigator`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dicegames.engine.drawing.renderer import BACK
from dicegames.engine.geometry import Box
from dicegames.evening.evening import AnyEvening, open_evening
from dicegames.evening.guests import Guest, unnamed_guest
from dicegames.evening.setup import GameSetup
from dicegames.evening.spec import AnySpec
from dicegames.evening.table import AnyTable
from dicegames.rules.core import Game
from dicegames.scenes.base.dialog import Dialog
from dicegames.scenes.base.navigator import OK, Answer
from dicegames.scenes.base.services import Services
from dicegames.scenes.menu import Menu
from dicegames.scenes.menu_entry import MenuEntry, entry_of, evening_types
from dicegames.storage.games import GameFile, modified
from dicegames.text.messages import Text
from dicegames.widgets.basics import Backdrop
from dicegames.widgets.examples import GameLook

if TYPE_CHECKING:
    from dicegames.scenes.game_scenes import GameScenes
    from dicegames.scenes.phones.pictures import PhoneSupport


class Router:
    """The router does what `Navigator` describes, for the games that it is given.

    It also keeps the family and the last set-up in step with the evening's guests. Pages that the menu does not need
    are imported when they are first opened.
    """

    def __init__(self, services: Services, games: Sequence[MenuEntry]) -> None:
        self._services, self._manager, self._games = services, services.manager, games
        self._evening_types = evening_types(games)

    def scenes_of(self, spec: AnySpec) -> "GameScenes":
        return entry_of(self._games, spec).scenes_for(spec)

    def phone_support(self, spec: AnySpec) -> "PhoneSupport":
        scenes = self.scenes_of(spec)
        return scenes.phones._replace(results_scene=scenes.results)

    def ask(self, title: Text, body: Text, *answers: Answer) -> None:
        self._manager.push(Dialog(self._services, title, body, answers or [OK]))

    def main_menu(self) -> None:
        self._manager.reset(Menu(self._services, self._games), BACK)
        if self._services.evening:
            self._services.evening.stop()
        self._services.evening = None

    # Evenings

    def last_setup(self, spec: AnySpec) -> GameSetup:
        services = self._services
        evening_type = entry_of(self._games, spec).evening_types[0]
        last = services.settings.last_table(spec.key)
        setup = self.scenes_of(spec).setup_type(evening_type, last, services.context)
        for guest in services.people.update(setup.evening):  # two who have been merged need only one seat
            setup.evening.replace_guest(guest, unnamed_guest())
        setup.reorder(setup.seats)  # which gives back any bird that its owner had to do without
        return setup

    def open_setup(self, setup: GameSetup) -> None:
        self._manager.push(self.scenes_of(setup.spec).setup(self._services, setup))

    def attend(self, evening: AnyEvening) -> None:
        self._services.evening = evening
        evening.on_guest_change = partial(self._follow_guest_change, evening)

    def start(self, record: Any, file: GameFile | None = None) -> None:
        services = self._services
        evening = open_evening(self._evening_types, record, services.context, file or services.saved_games.create())
        if evening.is_planned:  # its guests join the family when it starts
            evening.save()
            self.show_evening(evening)
            return
        named = {guest.id: guest for guest in evening.guests if not guest.uses_bird_name}  # before any id changes
        services.people.remember(evening)
        services.people.update(evening)
        evening.save()
        self.show_evening(evening)
        self._update_setup(evening, self.last_setup(evening.spec), named)  # last, as the closing page stores its set-up

    def load(self, path: Path) -> AnyEvening:
        record, file = self._services.saved_games.open(path)
        evening = open_evening(self._evening_types, record, self._services.context, file)
        evening.date_if_begun(modified(path))  # as the next save would lose the file's date
        self._services.people.update(evening)
        return evening

    def show_evening(self, evening: AnyEvening) -> None:
        self.attend(evening)
        if not evening.has_hall and not evening.is_planned:
            self.show_table(evening.tables[0])
            return
        scenes = self.scenes_of(evening.spec)
        scene = scenes.plan if evening.is_planned else scenes.hall
        assert scene
        self._manager.reset(scene(self._services, evening))
        evening.put_on_tv(None)

    def _follow_guest_change(self, evening: AnyEvening, before: Guest, guest: Guest) -> None:
        """Pass a change of name or bird on to the family, and to the same guest in the game's next set-up."""
        self._services.people.follow_change(before, guest, evening)
        if evening.is_being_set_up or vars(guest) == vars(before):  # or they have only come, gone or moved
            return
        setup = self.last_setup(evening.spec)
        ids_here = {before.id, *(each.id for each in evening.guests)}
        is_same_table = all(each.id in ids_here for each in setup.evening.guests)
        # Somebody who takes a person's seat in an old game does not take it at another table's set-up.
        if guest.id == before.id or (not evening.has_hall and (before.uses_bird_name or is_same_table)):
            self._update_setup(evening, setup, {before.id: guest})

    def _update_setup(self, evening: AnyEvening, setup: GameSetup, guests: Mapping[str, Guest]) -> None:
        """Store `setup` with `guests` as they now are at `evening`. They are listed by the ids that `setup` has.

        What a guest list said of one of the family is for that evening alone, so it is not passed on.
        """
        family = self._services.people.directory().by_id
        seats = {seat.guest.id: seat for seat in setup.seats}
        for old_id, guest in guests.items():
            if old_id not in seats or (guest.id != old_id and guest.id in seats):
                continue
            person = replace(guest, is_visitor=False, details={}) if guest.id in family else guest
            setup.evening.replace_guest(seats[old_id].guest, person)
            if guest.id != old_id:  # a person may have taken over from a computer player, or the other way round
                for seat in filter(None, (table.seat_of(guest) for table in evening.tables)):
                    setup.evening.set_controller(seats[old_id], seat.controller, seat.coach)
        if seats.keys() & guests.keys():
            self._services.remember_setup(setup)

    def show_table(self, table: AnyTable) -> None:
        assert self._services.evening
        self._services.evening.put_on_tv(table)
        scenes = self.scenes_of(table.spec)
        scene = scenes.results if table.over else scenes.table
        self._manager.reset(scene(self._services, table))

    # Pages

    def open_plan(self, evening: AnyEvening) -> None:
        plan = self.scenes_of(evening.spec).plan
        assert plan
        self._manager.push(plan(self._services, evening))

    def open_pause(self, table: AnyTable) -> None:
        self._manager.push(self.scenes_of(table.spec).pause(self._services, table))

    def open_players(self, table: AnyTable) -> None:
        self._manager.push(self.scenes_of(table.spec).players(self._services, table))

    def open_help(self, spec: AnySpec, position: Game) -> None:
        from dicegames.scenes.help.book import HelpBook

        self._manager.push(HelpBook(self._services, spec, position, self.scenes_of(spec).help_pages(position)))

    def open_lesson(self, spec: AnySpec, position: Game) -> None:
        lesson = self.scenes_of(spec).lesson
        assert lesson
        self._manager.push(lesson.scene(self._services, position))
        self._services.settings.remember_lesson_offered(spec.key)

    def open_phones(self) -> None:
        from dicegames.scenes.phones.page import PhonesPage

        self._manager.push(PhonesPage(self._services, self.phone_support))

    def lesson_offer_box(self, spec: AnySpec) -> Box | None:
        lesson = self.scenes_of(spec).lesson
        return lesson.offer if lesson else None

    def backdrop_of(self, spec: AnySpec) -> Backdrop:
        return self.scenes_of(spec).backdrop

    def look_of(self, spec: AnySpec) -> GameLook:
        return self.scenes_of(spec).look
