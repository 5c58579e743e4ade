"""The TV's side of the phones."""

import socket
from unittest.mock import patch

import ifaddr

from dicegames.phones.addresses import Address
from dicegames.phones.phone import Role
from tests.tour.common import WIDE, record, sit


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
        phone = hub.phones.admit("en", str(count))
        hub.phones.give(seat.guest, phone)
        phone.heard_at -= 100 * (count % 2)
        if count in (8, 23):
            phone.role = Role("scorer", "bobing")
            app.ready()
            yield f"{count} phones"
    app.click("phone-0")
    yield "removing a phone"
    app.click("cancel", "done", "resume")
    hub.session.requests.join(hub.phones.admit("en", "late"), WIDE[23])
    app.ready()
    yield "quiet phones, and one that asks"
    app.click("phone-asks")
    yield "a phone's question"
    app.click("cancel")
    hub.switch_off()
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        app.services.phones_address = other_program.getsockname()
        app.click("menu", "phones")
        yield "phones, a port in use"
    app.services.phones_address = None
    with patch.object(ifaddr, "get_adapters", lambda: [ifaddr.Adapter("en0", "en0", [ifaddr.IP("192.0.0.2", 32, "")])]):
        app.click("retry")
    yield "phones, an IPv6-only hotspot"
    app.services.phones_address = "127.0.0.1", 0
