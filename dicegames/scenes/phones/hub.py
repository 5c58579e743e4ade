"""The hub runs the phones beside the scenes, for as long as they are switched on."""

import errno
import sys
from collections.abc import Callable, Hashable, Iterable
from concurrent.futures import Future
from copy import copy
from functools import partial
from typing import Any

from dicegames.art import icons
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node, walk
from dicegames.evening.table import AnyTable
from dicegames.phones.addresses import Address, is_on_ipv6_only_network, network_addresses
from dicegames.phones.blocks import Art
from dicegames.phones.connected import ConnectedPhones
from dicegames.phones.files import Files
from dicegames.phones.phone import Phone
from dicegames.phones.screens import RESULTS_PICTURE
from dicegames.phones.seat_requests import SeatRequests
from dicegames.phones.server import Server
from dicegames.phones.session import Session
from dicegames.scenes.base.offscreen import Layout
from dicegames.scenes.base.services import Services
from dicegames.scenes.phones.pictures import RESULTS_VIEWPORT, PhoneSupport, SupportOf, recipe_of
from dicegames.scenes.phones.question import QuestionDialog, may_interrupt
from dicegames.scenes.phones.share import SharePictures
from dicegames.text.messages import InputError, Msg, render, stacked
from dicegames.widgets.basics import Picture, pill, tick_or_cross
from dicegames.widgets.controls import Button
from dicegames.widgets.theme import CREAM, INK

_JOBS_KEPT = 8  # of `_compute_in_background`


class PhoneHub:
    """The hub is `services.phones` while they are on. The app calls it before and after each frame."""

    def __init__(self, services: Services, support_of: SupportOf, last_host: str = "") -> None:
        """Start to listen, or raise an `InputError` that says why it cannot.

        It uses the address from the command line, or else the best one that works. With `last_host`, it starts from
        the address after that one. It reads the disk, and uses nothing of the app yet, so a worker may call it.
        """
        self.services, self._support_of = services, support_of
        self.addresses: list[Address] = []  # to choose from
        self._files, self.phones = Files(), ConnectedPhones()
        if services.phones_address:
            try:
                self.server = Server(*services.phones_address, self.phones, self._files)
            except OSError as error:
                raise InputError(_why_not(error, *services.phones_address)) from None
        else:
            self.addresses = network_addresses()
            self.server = self._listen_on_next_address(last_host)
        requests = SeatRequests(self.phones, services.people)
        self.session = Session(
            self.server, requests, lambda spec: support_of(spec).game, self._url_of, self._compute_in_background
        )
        self._share_pictures = SharePictures(self._files, services.manager.jobs, self._share_layout)
        self._jobs: dict[Hashable, Future[Any]] = {}  # by the function and its arguments
        self._seats_held = self._questions = 0

    def _listen_on_next_address(self, last_host: str) -> Server:
        """Try each address in turn, and drop those that fail from `addresses`."""
        hosts = [address.host for address in self.addresses]
        start = hosts.index(last_host) + 1 if last_host in hosts else 0
        refusals = []
        for address in self.addresses[start:] + self.addresses[:start]:
            try:
                return Server(address.host, 0, self.phones, self._files)
            except OSError as error:
                self.addresses.remove(address)
                if error.errno != errno.EADDRNOTAVAIL:  # Windows can list the old address of a disconnected adapter
                    refusals.append(_why_not(error, address.host, 0))
        raise InputError(refusals[0] if refusals else _why_no_address())

    def switch_off(self) -> None:
        self.services.phones = None
        self.server.close()

    # In each frame

    @property
    def has_work(self) -> bool:
        return self.session.has_work or self._share_pictures.busy

    def before_frame(self) -> None:
        if not self.server.taps.empty():
            self._follow_evening()
            self.session.take_taps()

    def after_frame(self) -> None:
        if not self._follow_evening():  # a frame in which the TV changes is long enough already
            if self._share_pictures.busy and self._share_pictures.draw_a_little():
                self.session.renew_all()
            self.session.publish()
        self._sound_news()
        if self._questions and may_interrupt(self.services):
            self.ask_host()

    def _follow_evening(self) -> bool:
        """Return whether the evening, or what the TV has shown of it, has changed."""
        last = self.session.evening
        if not self.session.follow(self.services.evening):
            return False
        self._share_pictures.check_again(is_new_evening=self.session.evening is not last)
        return True

    def _compute_in_background(self, function: Callable[..., Any], *args: Hashable) -> Any:
        call = function, *args
        if call not in self._jobs:
            self._jobs = dict(list(self._jobs.items())[-_JOBS_KEPT:])
            self._jobs[call] = self.services.manager.jobs.submit(function, *args)
            self.services.when_done(self._jobs[call], lambda _: self.session.renew_player_to_move())
        job = self._jobs[call]
        return job.result() if job.done() else None

    def _sound_news(self) -> None:
        seats_held, questions = sum(len(phone.guests) for phone in self.phones), len(self.asking)
        if seats_held > self._seats_held:
            self.services.sound.play("chirp")
        if questions > self._questions:
            self.services.sound.play("notice")
        self._seats_held, self._questions = seats_held, questions

    # What the host sees

    @property
    def joined_count(self) -> int:
        return len(self.phones.joined)

    def with_marks(self, table: AnyTable, nodes: Iterable[Node], free_place: Box) -> Iterable[Node]:
        quiet = {guest for phone in self.phones if phone.quiet for guest in phone.guests}
        names = {f"player-{index}" for index, seat in enumerate(table.seats) if seat.guest in quiet}
        for node in nodes:
            yield node
            for part in walk([node]) if names else ():
                if part.name in names:
                    yield from _quiet_mark(part)
        if self.asking and not self.services.writer.failure:  # whose mark has this place; the pause still asks
            words, tooltip = Msg("Allow?"), Msg("A phone is asking the host")
            yield Button("phone-asks", free_place, words, self.ask_host, tone="gold", icon="phone", tooltip=tooltip)

    @property
    def asking(self) -> list[Phone]:
        return [phone for phone in self.phones if phone.question]

    def ask_host(self) -> None:
        """Open the first question that is waiting."""
        if (phone := next(iter(self.asking), None)) and phone.question:
            reply = partial(self.session.answer, phone)
            self.services.manager.push(QuestionDialog(self.services, phone.question, reply))

    # Pictures

    def _url_of(self, art: Art) -> str:
        if art.kind == RESULTS_PICTURE:
            return self._share_pictures.url(art.key)
        evening = self.session.evening
        make, *args = recipe = recipe_of(art, self._support_of(evening.spec) if evening else PhoneSupport())
        return self._files.offer(art.kind, recipe, partial(make, *args))

    def _share_layout(self, language: str) -> Layout:
        """Lay out the game's poster or, if it has none, its results scene."""
        evening, table = self.session.evening, self.session.requests.table_in_view
        assert evening
        support = self._support_of(evening.spec)
        if support.poster:
            return support.poster(evening, language)
        assert support.results_scene
        services = copy(self.services)
        services.evening = evening  # which the app has let go of, if it is at the menu
        return Layout(support.results_scene(services, table).picture_nodes(), RESULTS_VIEWPORT)


def _quiet_mark(name_tag: Node) -> Iterable[Node]:
    """Yield a phone with a cross, just over a player's name. A table calls those nodes `player-0` and so on."""
    x, y = name_tag.box.x - 24, name_tag.box.y + 2
    yield Picture(pic(pill, 44, 44, CREAM), (x, y), name=f"quiet-{name_tag.name}")
    yield Picture(pic(icons.icon, "phone", 34, INK), (x, y))
    yield from tick_or_cross(False, (x + 14, y - 14), 26)


def switch_on(services: Services, support_of: SupportOf) -> None:
    """Switch phones on for `--phones`, and print the address. If there is none, say why, and go on without them."""
    try:
        services.phones = hub = PhoneHub(services, support_of)
    except InputError as error:
        print("dicegames:", render(error.message, services.manager.language), file=sys.stderr, flush=True)
        body = stacked([error.message, Msg("You can still play with the mouse.")])
        services.navigator.ask(Msg("Phones cannot join"), body)
    else:
        print(hub.server.url, flush=True)


def _why_no_address() -> Msg:
    if is_on_ipv6_only_network():
        return Msg("Phones cannot join on this network. Use another phone's hotspot.")
    return Msg("This computer is on no network. Connect it to the same Wi-Fi as the phones.")


def _why_not(error: OSError, host: str, port: int) -> Msg:
    if error.errno == errno.EADDRINUSE:
        return Msg("Another program is using port {port}.", port=port)
    if error.errno == errno.EADDRNOTAVAIL:
        return Msg("This computer does not have the address {host}.", host=host)
    return Msg("The system does not let the app listen on {host} ({cause}).", host=host, cause=error.strerror)
