"""These pages rename a person, merge two, and forget one."""

from collections.abc import Callable, Iterable
from functools import partial

from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.evening.guests import Guest
from dicegames.family.book import History
from dicegames.scenes.base.navigator import CANCEL, Answer
from dicegames.scenes.base.page import BODY, MAIN_BUTTON
from dicegames.scenes.base.services import Services
from dicegames.scenes.base.text_page import TextPage
from dicegames.scenes.family import album
from dicegames.scenes.family.album import PHOTOS_TO_A_SPREAD, AlbumPage, PhotoCard
from dicegames.scenes.family.reading import Reading
from dicegames.text.messages import Msg, Plural, Text, stacked
from dicegames.text.names import LONGEST_NAME, why_not_a_name
from dicegames.widgets.controls import Button

Changed = Callable[[str], None]  # is told the name that the person has now

_PHOTO, _CAPTION = Box(110, 270, 400, 470), 92


class RenamePage(TextPage):
    """The page takes a person's new name. If someone else has it, the two may be merged."""

    name = "rename"
    column = BODY.trim(left=464)
    is_for_a_name = True

    def __init__(self, services: Services, reading: Reading, history: History, changed: Changed) -> None:
        note = Msg("Their games and awards go with them.")
        super().__init__(services, Msg("Rename"), note, history.person.name, LONGEST_NAME, changed)
        self.reading, self.history, self.changed = reading, history, changed

    @property
    def complaint(self) -> Msg | None:
        return why_not_a_name(self.entry.value) if self.entry.value else Msg("Type the new name.")

    def finish(self) -> None:
        person, name = self.history.person, self.entry.value
        if name == person.name:
            self.back()
        elif namesake := self.reading.book.namesake(name, other_than=person):
            staying = namesake.person
            title = Msg("There is already a {name}. Is it the same person?", name=self.reading.short_name(staying))
            merge = partial(_merge, self.services, person, staying, self.changed)
            self.confirm(title, _about_merging(self.history, namesake), Msg("Yes, merge"), merge)
        else:
            self.services.people.rename(person, name)
            self.changed(name)

    def body(self) -> Iterable[Node]:
        person = self.history.person
        yield from album.portrait(person, _PHOTO, _CAPTION, "happy")
        yield album.name_label(self.reading, person, _PHOTO.trim(top=_PHOTO.h - _CAPTION).inset(16, 8), 56)
        yield from super().body()


class MergePage(AlbumPage):
    """The page shows everyone else's photograph, to choose the one that is the same person."""

    name = "merge"

    def __init__(self, services: Services, reading: Reading, history: History, changed: Changed) -> None:
        super().__init__(services, reading, PHOTOS_TO_A_SPREAD)
        self.history, self.changed = history, changed
        self.title = Msg("Which one is also {name}?", name=reading.short_name(history.person))

    def _ask(self, other: History) -> None:
        first, second = self.history.person, other.person

        def keep(name: str, staying: Guest, leaving: Guest) -> Answer:
            merge = partial(_merge, self.services, leaving, staying, self.changed)
            return Answer(name, Msg("Keep “{name}”", name=self.reading.short_name(staying)), merge, destroys=True)

        title = Msg("Merge them? Which name stays?")
        answers = CANCEL, keep("keep-this", first, second), keep("keep-other", second, first)
        self.ask(title, _about_merging(self.history, other), *answers)

    def contents(self) -> Iterable[Node]:
        others = [other for other in self.reading.book.people if other.person.name != self.history.person.name]
        for other, box in zip(self.pager.current_items(others), album.photo_boxes(len(others)), strict=False):
            line = album.games_played(other.games)
            yield PhotoCard(self.reading, other.person, box, line, partial(self._ask, other), self.hover)
        yield Button("cancel", MAIN_BUTTON, Msg("Cancel"), self.back, main=True)


def ask_to_forget(page: AlbumPage, person: Guest) -> None:
    def forget() -> None:
        page.services.people.forget(person)
        page.back()

    note = Msg("Their saved games stay as they are. If they play again, their page comes back.")
    page.ask_to_delete(Msg("Forget {name}?", name=page.reading.short_name(person)), note, forget)


def _about_merging(first: History, second: History) -> Text:
    words = Msg(
        "{first} and {second} will share one page, with all their games and awards. This cannot be undone.",
        first=album.full_name(first.person),
        second=album.full_name(second.person),
    )
    together = len(first.game_numbers & second.game_numbers)
    if not together:
        return words
    warning = Plural(
        "Take care: they played each other in {n} game.", "Take care: they played each other in {n} games.", n=together
    )
    return stacked([words, warning])


def _merge(services: Services, leaving: Guest, staying: Guest, changed: Changed) -> None:
    services.people.merge(leaving, staying)
    changed(staying.name)
