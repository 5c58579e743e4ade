"""The TV's side of the phones."""

import math
import socket
from unittest.mock import patch

import ifaddr

from dicegames.bobing.hall.tables import PHONES
from dicegames.phones.addresses import Address
from dicegames.phones.phone import Role
from tests.parties import party_record
from tests.tour.common import WIDE, record, sit


def _joined(hub, seat):
    phone = hub.phones.admit("en", seat.guest.id)
    hub.phones.give(seat.guest, phone)
    return phone


def _a_party_of_phones(app, hub):
    party = party_record([WIDE[n % len(WIDE)] for n in range(288)])
    party["tables"] = [table | {"mode": PHONES} for table in party["tables"]]
    party["tables"][1]["name"] = "W" * 20
    sit(app, party)
    app.evening.start_tables()
    for number, table in enumerate(app.evening.tables):
        for seat in table.seats[: 12 - 4 * (number % 4)]:
            _joined(hub, seat).heard_at -= 100 * (number == 4)
        if number % 4 == 1:
            hub.phones.appoint(hub.phones.admit("en", str(number)), Role("bowl", app.evening.key_of(table)))
    app.wait(3)
    app.services.navigator.open_phones()
    app.rest()
    yield "the phones of 24 tables"
    app.click("table-1")
    yield "the phones of one of the tables"
    app.services.navigator.main_menu()
    app.rest()
    yield "the menu, with phones on"


def phones(app, folder):
    sit(app, record("bobing", 23, "start 1 2"))
    app.click("menu", "phones")
    hub = app.services.phones
    hub.addresses = [Address("127.0.0.1", "Intel(R) Wi-Fi 6 AX201 160MHz"), Address("10.0.0.2", "Ethernet")]
    app.ready()
    yield "phones, nobody yet"
    app.scene.time = 100
    app.ready()
    yield "phones, nobody for a while"
    app.click("trouble")
    yield "phones, the causes"
    app.click("ok")
    for count, seat in enumerate(app.table.seats, 1):
        phone = _joined(hub, seat)
        phone.heard_at -= 100
        if count in (8, 23):
            hub.phones.appoint(phone, Role("scorer", app.evening.key_of(app.table)))
            app.ready()
            yield f"{count} phones"
    app.click("phone-0")
    yield "removing a phone"
    app.click("cancel", "done", "resume")
    hub.session.requests.join(hub.phones.admit("en", "late"), WIDE[23])
    app.rest()
    yield "quiet phones, and one that asks"
    app.click("phone-asks")
    yield "a phone's question"
    app.click("cancel")
    with patch.object(hub, "_announced_until", math.inf):
        app.ready()
        yield "a table, just after a restart"
    yield from _a_party_of_phones(app, hub)
    app.app.writer.flush()
    hub.close()  # the rest is as after a restart
    address = app.services.phones_address = "127.0.0.1", hub.server.code.port
    with socket.create_server(address):
        app.services.phones, app.services.phones_are_expected = None, True
        app.wait(4)
        yield "the menu, when phones cannot reconnect"
        app.click("phones")
        yield "phones that cannot reconnect"
        app.click("new-code")
        yield "phones, a port in use"
    app.services.phones_address = None
    with patch.object(ifaddr, "get_adapters", lambda: [ifaddr.Adapter("en0", "en0", [ifaddr.IP("192.0.0.2", 32, "")])]):
        app.click("retry")
    yield "phones, an IPv6-only hotspot"
    app.services.phones_address = "127.0.0.1", 0
