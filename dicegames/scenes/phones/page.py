"""This page shows the QR code, and who has joined by it."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, cast

from dicegames.art import icons
from dicegames.engine.drawing.pictures import pic
from dicegames.engine.geometry import Box
from dicegames.engine.scene import Action, Node
from dicegames.phones.phone import Phone
from dicegames.phones.places import ROLE_NAMES
from dicegames.phones.saved import PhonesFile
from dicegames.scenes.base.page import BODY, FOOT_LEFT, FOOT_RIGHT, Page
from dicegames.scenes.base.services import Services
from dicegames.scenes.phones.pictures import SupportOf
from dicegames.text.messages import InputError, Msg, Plural, Text, joined, listed, stacked
from dicegames.widgets.basics import Label, Panel, Picture, badge, tick_or_cross
from dicegames.widgets.controls import Button, Card, Pager
from dicegames.widgets.players import bird_picture
from dicegames.widgets.theme import ALARM, CENTRE, CREAM, GOLD, INK, LEFT, MUTED, TOP_LEFT

if TYPE_CHECKING:
    from dicegames.scenes.phones.hub import PhoneHub

_CODE = BODY._replace(w=BODY.h)
_CODE_SIZE = _CODE.h - 36
_NO_CODE_BIRD, _NO_CODE_WORDS = (_CODE.cx, _CODE.y + 200), _CODE.inset(50, 40).trim(top=320)
_RIGHT = BODY.trim(left=_CODE.w + 40)
_STEPS, _WECHAT_HINT = _RIGHT.band(0, 120).grid(1, 2, 0), _RIGHT.band(122, 48)
_LIST = _RIGHT.trim(top=184)
_LIST_TITLE = _LIST.inset(30).band(14, 70)
_LIST_PAGER = _LIST_TITLE.trim(left=_LIST_TITLE.w - 340)
_CARDS = _LIST.inset(22).trim(top=92, bottom=20)
_ADVICE = _CARDS.inset(18)
_WAITING_BIRDS, _WAITING_ROW = ("hen", "duck", "parrot"), _ADVICE.inset(80).band(10, 220)
_ALL_TABLES = _LIST_TITLE._replace(w=96)
_FEW_CARDS, _TABLE_CARDS, _MANY_CARDS = _CARDS.grid(4, 2, 10), _CARDS.grid(4, 3, 8), _CARDS.grid(3, 6, 6)
_BIRD_SIZE, _MOST_BIRDS_ON_A_CARD = 130, 3
_ROLE_ICONS = {"bowl": "dice", "scorer": "pencil"}
_SWITCH_OFF = FOOT_LEFT.trim(right=120)
_HELP, _NEXT_ADDRESS = FOOT_RIGHT.row(2)
_FIREWALL_NOTICE_SECONDS = 4 if sys.platform == "win32" else 0  # to read it in, before Windows asks
_SECONDS_BEFORE_HELP = 45

_FIREWALL = Msg("If the computer asks about its firewall, click Allow.")
_CAUSES = stacked(
    [
        Msg("· The phone must be on the same Wi-Fi as this computer."),
        Msg("· Guest and hotel Wi-Fi keep devices apart. Use a phone's hotspot for all."),
        Msg("· The firewall must allow this app, and the network be private, not public."),
        Msg("· Switch off any VPN. Windows' own hotspot takes only 8 phones."),
    ]
)


class _Group(NamedTuple):
    """A group is the phones of one of a party's tables, or those that have no table."""

    title: Text
    tally: str  # how many of its guests have a phone
    phones: list[Phone]


def _by_table(hub: PhoneHub) -> list[_Group]:
    evening, holders, joined = hub.session.evening, hub.phones.holders(), hub.phones.joined
    assert evening
    groups, placed = [], set[Phone | None]()
    for table, seats in evening.seating().items():
        own = [holders[seat.guest.id] for seat in seats if seat.guest.id in holders]
        here = {*own, *(phone for role, phone in hub.phones.roles.items() if role.table_key == evening.key_of(table))}
        count = f"{len(own)} / {len(seats)}"
        groups.append(_Group(table.label, count, [phone for phone in joined if phone in here]))
        placed |= here
    if others := [phone for phone in joined if phone not in placed]:
        groups.append(_Group(Msg("Others"), str(len(others)), others))
    return groups


def _new_hub(services: Services, support_of: SupportOf, last_host: str) -> PhoneHub:
    from dicegames.scenes.phones.hub import PhoneHub  # on the worker, as aiohttp is slow to import

    return PhoneHub(services, support_of, PhonesFile(services.writer), last_host=last_host)


class PhonesPage(Page):
    """Opening this page switches phones on if they are off. They stay on when it is left."""

    name = "phones"
    title = Msg("Play with your phones")
    may_be_interrupted = True

    def __init__(self, services: Services, support_of: SupportOf) -> None:
        super().__init__(services)
        self._support_of = support_of
        self._tables_pager, self._phones_pager = Pager(len(_TABLE_CARDS)), Pager(len(_MANY_CARDS))
        self._opened: Text | None = None  # the title of the table whose phones are listed
        self._must_start = services.phones is None
        self._starting = False
        self._failure: Text = ""

    @property
    def busy(self) -> bool:
        return self._must_start or self._starting

    def update(self, seconds: float) -> None:
        services = self.services
        if services.phones or services.why_phones_cannot_return:  # a new code would cut the guests off
            self._must_start = False
        elif self._must_start and not services.phones_are_expected and self.time >= _FIREWALL_NOTICE_SECONDS:
            self._start()

    def _start(self, last_host: str = "") -> None:
        self._must_start, self._starting, self._failure = False, True, ""
        self.services.phones_are_expected = False
        self.services.in_background(partial(_new_hub, self.services, self._support_of, last_host), self._started)

    def _started(self, hub: Future[PhoneHub]) -> None:
        self._starting = False
        try:
            started = hub.result()
        except InputError as error:
            self._failure = error.message
            return
        if self in self.services.manager.stack:
            self.services.phones = started
        else:  # the host has left without seeing the code
            started.close()

    def _disconnect(self, hub: PhoneHub, words: Msg, then: Action) -> None:
        """Switch the phones off, with a warning if any have joined, and do `then`."""

        def switch_off() -> None:
            hub.switch_off()
            then()

        if hub.phones.joined:
            body = Msg("Everyone keeps their seat, but every phone will have to scan a new code.")
            self.confirm(Msg("Disconnect the phones?"), body, words, switch_off)
        else:
            switch_off()

    def _ask_to_remove(self, hub: PhoneHub, phone: Phone) -> None:
        body = stacked([_owners(hub, phone), Msg("Its players stay at the table, and the mouse can play for them.")])
        self.confirm(Msg("Remove this phone?"), body, Msg("Remove"), partial(hub.session.remove, phone))

    def body(self) -> Iterable[Node]:
        hub = cast("PhoneHub | None", self.services.phones)
        steps = Msg("1. Join the same Wi-Fi as this computer."), Msg("2. Scan the code, and tap or type your name.")
        for box, step in zip(_STEPS, steps, strict=True):
            yield Label(box, step, 44, CREAM, LEFT, bold=True, outline=True)
        wechat = Msg("If WeChat will not open it, use the camera.")
        yield Label(_WECHAT_HINT, wechat, 34, GOLD, LEFT, outline=True)
        yield from self._code(hub)
        yield Panel(_LIST, "night")
        if hub and hub.phones.joined:
            yield from self._phones(hub)
        else:
            yield from self._nobody_yet(hub)
        if hub:
            yield from self._buttons(hub)
        elif self._failure:
            yield Button("retry", _SWITCH_OFF, Msg("Try again"), self._start)
        elif not self.busy:  # the old code cannot be had again, or has expired
            yield Button("new-code", _SWITCH_OFF, Msg("Make a new code"), self._start)
        yield self.done_button()

    def _code(self, hub: PhoneHub | None) -> Iterable[Node]:
        yield Panel(_CODE, "paper", lit=True)
        if hub:
            yield Picture(hub.code(_CODE_SIZE), _CODE.centre, name="code")
            return
        words: Text = _FIREWALL
        if why_not := self.services.why_phones_cannot_return:
            words = stacked([why_not, Msg("The app keeps trying, so that nobody has to scan again.")])
        elif self._failure:
            words = stacked([self._failure, Msg("You can still play with the mouse.")])
        yield Picture(bird_picture("magpie", 280, "calm" if words is _FIREWALL else "sad"), _NO_CODE_BIRD)
        yield Label(_NO_CODE_WORDS, words, 46, INK, name="no-code", bold=True)

    def _nobody_yet(self, hub: PhoneHub | None) -> Iterable[Node]:
        if hub and not any(hub.phones) and self.time > _SECONDS_BEFORE_HELP:
            yield Label(_LIST_TITLE, Msg("Can't connect?"), 44, GOLD, LEFT, name="count", bold=True)
            yield Label(_ADVICE, _CAUSES, 36, CREAM, TOP_LEFT, name="causes")
            return
        yield Label(_LIST_TITLE, Msg("No phone has joined yet"), 44, GOLD, LEFT, name="count", bold=True)
        for bird, box in zip(_WAITING_BIRDS, _WAITING_ROW.row(len(_WAITING_BIRDS)), strict=True):
            yield Picture(bird_picture(bird, 200), (box.cx, box.bottom), (0.5, 1))
        lines = [Msg("There is nothing to install, and no internet is needed."), _FIREWALL]
        yield Label(_ADVICE.trim(top=_WAITING_ROW.h + 20), stacked(lines), 34, MUTED)

    def _phones(self, hub: PhoneHub) -> Iterable[Node]:
        """List the phones. A party's are too many for that, so its tables are listed, and a click opens one."""
        phones, evening = hub.phones.joined, hub.session.evening
        count: Text = Plural("{n} phone has joined", "{n} phones have joined", n=len(phones))
        title, tables = _LIST_TITLE.trim(right=_LIST_PAGER.w), evening.all_tables if evening else ()
        groups = _by_table(hub) if len(tables) > 1 else []
        if opened := next((group for group in groups if group.title == self._opened), None):
            phones, count, title = opened.phones, opened.title, title.trim(left=_ALL_TABLES.w + 16)
            yield Button("all-tables", _ALL_TABLES, "", self._list, icon="left", tooltip=Msg("All the tables"))
        yield Label(title, count, 44, GOLD, LEFT, name="count", bold=True, may_truncate=bool(opened))
        asleep = {phone for table in tables for phone in hub.sleepers(table)}
        if groups and not opened:
            self.pager, boxes = self._tables_pager, _FEW_CARDS if len(groups) <= len(_FEW_CARDS) else _TABLE_CARDS
            for index, (group, box) in enumerate(zip(self.pager.current_items(groups), boxes, strict=False)):
                yield self._table_card(f"table-{index}", group, box, not asleep.isdisjoint(group.phones))
        else:
            self.pager, boxes = self._phones_pager, _FEW_CARDS if len(phones) <= len(_FEW_CARDS) else _MANY_CARDS
            for index, (phone, box) in enumerate(zip(self.pager.current_items(phones), boxes, strict=False)):
                yield self._card(f"phone-{index}", hub, phone, box, phone in asleep)
        yield from self.pager.controls(_LIST_PAGER)

    def _list(self, title: Text | None = None) -> None:
        """List the phones of one table or, with None, the tables as they were left."""
        self._opened, self._phones_pager.page = title, 0

    def _table_card(self, name: str, group: _Group, box: Box, is_asleep: bool) -> Node:
        colour = CREAM if group.phones else MUTED
        roles = [ROLE_NAMES[phone.role.kind] for phone in group.phones if phone.role]
        title, count, role = Box.around(box.centre, box.w - 28, min(box.h - 16, 160)).grid(1, 3, 0)
        parts: list[Node] = [
            Label(title, group.title, 38, GOLD, bold=True, may_truncate=True),
            Picture(pic(icons.icon, "phone", 34, colour), (count.x + 24, count.cy)),
            Label(count.trim(left=44), group.tally, 36, colour, bold=True),
            Label(role, joined(roles, " · "), 28),
        ]
        if is_asleep:
            parts += tick_or_cross(False, (box.x + 14, box.y + 14), 36, f"quiet-{name}")
        show, why_not = partial(self._list, group.title) if group.phones else None, Msg("No phone has joined yet")
        return Card(name, box, "lacquer" if group.phones else "night", show, *parts, why_disabled=why_not)

    def _card(self, name: str, hub: PhoneHub, phone: Phone, box: Box, is_asleep: bool) -> Node:
        """A tall card has the phone's birds standing over their names, and a low one has a portrait beside them."""
        inside, alpha = box.inset(8, 6), 0.45 if is_asleep else 1
        birds = [seat.bird for seat in hub.session.requests.seats_to_show(phone)[:_MOST_BIRDS_ON_A_CARD]]
        parts: list[Node] = []
        if box.h > box.w / 2:
            portrait, words, align = inside.trim(bottom=72), inside.trim(top=inside.h - 72), CENTRE
            size, mood = _BIRD_SIZE - 20 * (len(birds) - 1), "calm" if is_asleep else "happy"
            for bird, place in zip(birds, inside.inset(16).row(len(birds), 0), strict=True):
                parts.append(Picture(bird_picture(bird, size, mood), (place.cx, words.y), (0.5, 1), alpha=alpha))
        else:
            words, align = inside.trim(left=inside.h + 8, right=6), LEFT
            portrait = inside._replace(w=inside.h)
            parts += [badge(bird, portrait.centre, round(inside.h), alpha) for bird in birds[:1]]
        if phone.role and not birds:
            icon = pic(icons.icon, _ROLE_ICONS[phone.role.kind], round(0.75 * portrait.h), GOLD)
            parts.append(Picture(icon, portrait.centre, alpha=alpha))
        colour, tooltip = CREAM, Msg("Click to remove this phone")
        if is_asleep:
            colour, tooltip = ALARM, Msg("This phone is asleep, or off the Wi-Fi")
            parts += tick_or_cross(False, (inside.x + 18, inside.y + 18), 36, f"quiet-{name}")
        parts.append(Label(words, _owners(hub, phone), 40, colour, align, may_truncate=True))
        return Card(name, box, "lacquer", partial(self._ask_to_remove, hub, phone), *parts, tooltip=tooltip)

    def _buttons(self, hub: PhoneHub) -> Iterable[Node]:
        off, other = Msg("Switch phones off"), Msg("Other network")
        yield Button("phones-off", _SWITCH_OFF, off, partial(self._disconnect, hub, off, self.back), icon="close")
        has_choice = len(hub.addresses) > 1
        trouble = Msg("Can't connect?")
        explain = partial(self.ask, trouble, stacked([_CAUSES, _address_line(hub)]))
        yield Button("trouble", _HELP if has_choice else FOOT_RIGHT.trim(left=120), trouble, explain)
        if has_choice:
            use_next = partial(self._disconnect, hub, other, partial(self._start, hub.server.code.host))
            yield Button("next-address", _NEXT_ADDRESS, other, use_next, tooltip=_address_line(hub))


def _owners(hub: PhoneHub, phone: Phone) -> Text:
    names = [seat.label for seat in hub.session.requests.seats_to_show(phone)]
    return listed([ROLE_NAMES[phone.role.kind], *names] if phone.role else names)


def _address_line(hub: PhoneHub) -> Msg:
    adapters = [address.adapter for address in hub.addresses if address.host == hub.server.code.host]
    return Msg("This computer is at {address}", address=joined([hub.server.code.host, *adapters], " · "))
