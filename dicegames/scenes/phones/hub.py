"""The hub runs the phones beside the scenes, for as long as they are switched on."""

import gc
import sys
import time
from collections.abc import Callable, Hashable, Iterable
from concurrent.futures import Future
from contextlib import suppress
from copy import copy
from functools import cache, partial
from pathlib import Path
from typing import Any

import pygame
import segno

from dicegames.art import icons
from dicegames.engine.drawing.canvas import opaque_surface
from dicegames.engine.drawing.pictures import Pic, pic
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node, walk
from dicegames.evening.evening import AnyEvening
from dicegames.evening.guests import Guest
from dicegames.evening.spec import AnySpec
from dicegames.evening.table import AnyTable
from dicegames.phones.addresses import network_addresses
from dicegames.phones.blocks import Art
from dicegames.phones.code import LIFETIME_HOURS, Code
from dicegames.phones.connected import ConnectedPhones
from dicegames.phones.files import Files
from dicegames.phones.listening import listen, listen_on_next_address
from dicegames.phones.news import RESULTS_PICTURE
from dicegames.phones.phone import Phone, Role, RoleKind
from dicegames.phones.saved import PhonesFile, SavedPhones
from dicegames.phones.seat_requests import SeatRequests
from dicegames.phones.session import Session
from dicegames.scenes.base.controls import phones_title
from dicegames.scenes.base.navigator import Answer
from dicegames.scenes.base.offscreen import Layout
from dicegames.scenes.base.services import Services
from dicegames.scenes.phones.pictures import RESULTS_VIEWPORT, PhoneSupport, SupportOf, recipe_of
from dicegames.scenes.phones.question import QuestionDialog, may_interrupt
from dicegames.scenes.phones.share import SharePictures
from dicegames.text.messages import InputError, Msg, render, stacked
from dicegames.widgets.basics import Picture, pill, tick_or_cross
from dicegames.widgets.controls import Button
from dicegames.widgets.theme import CREAM, INK

_QUIET_ZONE = 4  # modules round the code, as its standard asks
_JOBS_KEPT = 8  # of `_compute_in_background`
_HOURS_FOR_AN_EVENING = 6  # a new evening should have a code that will last at least this long
_ANNOUNCING_SECONDS = 15  # after a restart, in which a table too says that phones are on
_IN_USE_SECONDS = 1800  # since a phone was last heard
_SECONDS_TO_SEND = 0.005  # left before the next frame, for the server's thread to send the new screens
_USUAL_GC_THRESHOLDS = gc.get_threshold()
_FRAMES_BETWEEN_FULL_COLLECTIONS = 7200


class PhoneHub:
    """The hub is `services.phones` while they are on. The app calls it before each frame, and between frames."""

    def __init__(
        self,
        services: Services,
        support_of: SupportOf,
        file: PhonesFile,
        saved: SavedPhones | None = None,
        last_host: str = "",
    ) -> None:
        """Start to listen, or raise an `InputError` that says why it cannot.

        It goes on from what the last run `saved`. Without that, it uses the address from the command line, or else the
        best one that works, starting after `last_host`. It reads the disk, and changes nothing of the app yet, so a
        worker may call it.
        """
        self.services, self._support_of, self._file = services, cache(support_of), file
        self._files, self.phones = Files(), ConnectedPhones(saved.phones if saved else None)
        self.addresses = [] if services.phones_address else network_addresses()  # to choose from
        requests = SeatRequests(self.phones, services.people)
        if saved:
            self.server = listen(saved.code, self.phones, self._files)
            requests.evening = self._last_evening(saved.game)
        elif services.phones_address:
            self.server = listen(Code(*services.phones_address), self.phones, self._files)
        else:
            self.server = listen_on_next_address(self.addresses, last_host, self.phones, self._files)
        self.session = Session(
            self.server, requests, lambda spec: self._support_of(spec).game, self._url_of, self._compute_in_background
        )
        self._share_pictures = SharePictures(self._files, services.manager.jobs, self._share_layout)
        self._jobs: dict[Hashable, Future[Any]] = {}  # by the function and its arguments
        self._picture_paths: dict[tuple[AnySpec | None, Art], str] = {}
        self._announced_until = time.monotonic() + (_ANNOUNCING_SECONDS if saved else 0)
        self._saved_for: object = None
        self._seats_held, self._questions = len(self.phones.holders()), 0

    def _last_evening(self, file_name: str) -> AnyEvening | None:
        """Open the last run's evening, so that its guests see their prizes at once. Continue opens another copy."""
        with suppress(InputError):
            return self.services.navigator.load(self.services.saved_games.folder / Path(file_name).name)
        return None

    def close(self) -> None:
        """Stop listening. Unless phones are switched off, the app's next run will go on with the same code."""
        self.server.close()
        gc.set_threshold(*_USUAL_GC_THRESHOLDS)

    def switch_off(self) -> None:
        self.services.phones = None
        self._file.delete()
        self.server.change_key()  # which tells the phones
        self.close()

    def _renew_old_code(self) -> None:
        """Make a new code for an evening that has not begun, if the old one might expire in it and is not in use."""
        evening, hours_left = self.session.evening, LIFETIME_HOURS - self.server.code.hours_old
        if evening and not evening.has_begun and hours_left < _HOURS_FOR_AN_EVENING and not self._is_in_use:
            self.server.change_key()

    @property
    def _is_in_use(self) -> bool:
        return any(time.monotonic() - phone.heard_at < _IN_USE_SECONDS for phone in self.phones.joined)

    def _expire(self) -> None:
        """Phones that are in use keep their seats under a new code. Otherwise they are switched off."""
        navigator = self.services.navigator
        title = Msg("The phones' code is {n} hours old", n=LIFETIME_HOURS)
        if self._is_in_use:
            self.server.change_key()
            body = Msg("Everyone keeps their seat, but every phone will have to scan a new code.")
            navigator.ask(title, body, Answer("show-code", Msg("Show the code"), navigator.open_phones))
        else:
            self.switch_off()
            navigator.ask(title, Msg("Nobody was using it, so phones have been switched off."))

    # In each frame

    @property
    def has_work(self) -> bool:
        return self.session.has_work or self._share_pictures.busy

    def before_frame(self) -> None:
        """Take the taps now if the TV may have to show one. Otherwise their saves would compete with the frame."""
        evening = self.services.evening
        if evening and evening.tv.table:
            self._take_taps()

    def _take_taps(self) -> None:
        if not self.server.taps.empty():
            self._follow_evening()
            self.session.take_taps()

    def between_frames(self, next_frame_at: float) -> None:
        _collect_young_garbage()
        self._take_taps()
        self._follow_evening()
        if self._share_pictures.busy and self._share_pictures.draw_a_little():
            self.session.renew_all()
        self.session.publish(until=next_frame_at - _SECONDS_TO_SEND)
        self._sound_news()
        self._save_changes()
        if self.server.code.has_expired and self.services.manager.ready:
            self._expire()
        elif self._questions and may_interrupt(self.services):
            self.ask_host()

    def _follow_evening(self) -> None:
        last = self.session.evening
        if self.session.follow(self.services.evening):
            self._share_pictures.check_again(is_new_evening=self.session.evening is not last)
        if self.session.evening is not last:
            self._renew_old_code()

    def _save_changes(self) -> None:
        evening = self.session.evening
        path = evening.file.path if evening and evening.file else None
        saved_for = self.server.code, self.phones.revision, path
        if saved_for != self._saved_for:
            self._saved_for = saved_for
            self._file.save(SavedPhones(self.server.code, self.phones.by_digest, path.name if path else ""))

    def _compute_in_background(self, function: Callable[..., Any], *args: Hashable) -> Any:
        call = function, *args
        if call not in self._jobs:
            self._jobs = dict(list(self._jobs.items())[-_JOBS_KEPT:])
            self._jobs[call] = self.services.manager.jobs.submit(function, *args)
            self.services.when_done(self._jobs[call], lambda _: self.session.renew_player_to_move())
        job = self._jobs[call]
        return job.result() if job.done() else None

    def _sound_news(self) -> None:
        seats_held, questions = len(self.phones.holders()), len(self.session.asking)
        if seats_held > self._seats_held:
            self.services.sound.play("chirp")
        if questions > self._questions:
            self.services.sound.play("notice")
        self._seats_held, self._questions = seats_held, questions

    # What the host sees

    @property
    def joined_count(self) -> int:
        return len(self.phones.joined)

    def has_phone(self, guest: Guest) -> bool:
        return guest.id in self.phones.holders()

    def has_holder(self, kind: RoleKind, table: AnyTable) -> bool:
        evening = self.session.evening
        return evening is not None and Role(kind, evening.key_of(table)) in self.phones.roles

    def sleepers(self, table: AnyTable) -> list[Phone]:
        evening = self.session.evening
        phones = self.session.phones_to_move(table) if evening and evening.awaits_person(table) else []
        return phones if all(phone.quiet for phone in phones) else []

    def code(self, size: float) -> Pic:
        return pic(_qr_code, self.server.url, size)

    def with_marks(self, table: AnyTable, nodes: Iterable[Node], free_place: Box) -> Iterable[Node]:
        is_asleep = bool(self.sleepers(table)) and not table.options.real_dice
        for node in nodes:
            yield node
            for part in walk([node]) if is_asleep else ():
                if part.name == f"player-{table.position.seat}":
                    yield from _quiet_mark(part)
        if self.services.writer.failure:  # whose mark has this place; the pause still asks
            return
        yield from self.question_button(free_place)
        if time.monotonic() < self._announced_until and not self.session.asking:
            words, show_code = phones_title(self.services), self.services.navigator.open_phones
            yield Button("phones", free_place, words, show_code, tone="ivory")

    def question_button(self, box: Box) -> Iterable[Node]:
        if self.session.asking:
            words, tooltip = Msg("Allow?"), Msg("A phone is asking the host")
            yield Button("phone-asks", box, words, self.ask_host, tone="gold", icon="phone", tooltip=tooltip)

    def ask_host(self) -> None:
        """Open the first question that is waiting."""
        if (phone := next(iter(self.session.asking), None)) and phone.question:
            reply = partial(self.session.answer, phone)
            self.services.manager.push(QuestionDialog(self.services, phone, reply))

    # Pictures

    def _url_of(self, art: Art) -> str:
        if art.kind == RESULTS_PICTURE:
            return self._share_pictures.url(art.key)
        spec = self.session.evening.spec if self.session.evening else None
        if not (path := self._picture_paths.get((spec, art))):
            make, *args = recipe = recipe_of(art, self._support_of(spec) if spec else PhoneSupport())
            path = self._picture_paths[spec, art] = self._files.offer(art.kind, recipe, partial(make, *args))
        return path

    def _share_layout(self, language: str) -> Layout:
        """Lay out the game's poster or, if it has none, its results scene."""
        evening = self.session.evening
        assert evening
        support = self._support_of(evening.spec)
        if support.poster:
            return support.poster(evening, language)
        assert support.results_scene
        services = copy(self.services)
        services.evening = evening  # which the app has let go of, if it is at the menu
        return Layout(support.results_scene(services, evening.tables[0]).picture_nodes(), RESULTS_VIEWPORT)


def _collect_young_garbage() -> None:
    """Collect a little after each frame, and seldom all.

    Each waiting poll is dozens of objects, which live for some seconds. Left to itself, Python would go through all of
    them at once, every few seconds and in the middle of a frame.
    """
    gc.set_threshold(*_USUAL_GC_THRESHOLDS[:2], _FRAMES_BETWEEN_FULL_COLLECTIONS)
    gc.collect(1)


def _quiet_mark(name_tag: Node) -> Iterable[Node]:
    """Yield a phone with a cross, just over a player's name. A table calls those nodes `player-0` and so on."""
    x, y = name_tag.box.x - 24, name_tag.box.y + 2
    yield Picture(pic(pill, 44, 44, CREAM), (x, y), name=f"quiet-{name_tag.name}")
    yield Picture(pic(icons.icon, "phone", 34, INK), (x, y))
    yield from tick_or_cross(False, (x + 14, y - 14), 26)


def _qr_code(scale: float, text: str, size: float) -> pygame.Surface:
    """Draw a QR code whose modules are a whole number of pixels, so that its edges are sharp."""
    rows = [list(row) for row in segno.make_qr(text, error="l").matrix_iter(border=_QUIET_ZONE)]
    modules = opaque_surface((len(rows), len(rows)))
    for y, row in enumerate(rows):
        for x, is_dark in enumerate(row):
            modules.set_at((x, y), "black" if is_dark else "white")
    return pygame.transform.scale_by(modules, max(1, int(size * scale / len(rows))))


def switch_on(services: Services, support_of: SupportOf) -> None:
    """Switch phones on for `--phones`, and print the address. If there is none, say why, and go on without them.

    The last run's code is kept if its address can be had, and is one that the flag allows.
    """
    file, hub = PhonesFile(services.writer), None
    if saved := file.read(services.phones_address):
        with suppress(InputError):
            hub = PhoneHub(services, support_of, file, saved)
    try:
        services.phones = hub = hub or PhoneHub(services, support_of, file)
    except InputError as error:
        print("dicegames:", render(error.message, services.manager.language), file=sys.stderr, flush=True)
        body = stacked([error.message, Msg("You can still play with the mouse.")])
        services.navigator.ask(Msg("Phones cannot join"), body)
    else:
        print(hub.server.url, flush=True)
