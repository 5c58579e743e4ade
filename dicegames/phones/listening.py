"""These functions start the server, or raise an `InputError` that tells the host why it cannot listen."""

import errno

from dicegames.phones.addresses import Address, is_on_ipv6_only_network
from dicegames.phones.code import Code
from dicegames.phones.connected import ConnectedPhones
from dicegames.phones.files import Files
from dicegames.phones.server import Server
from dicegames.text.messages import InputError, Msg


def listen(code: Code, phones: ConnectedPhones, files: Files) -> Server:
    try:
        return Server(code, phones, files)
    except OSError as error:
        raise InputError(_why_not(error, code)) from None


def listen_on_next_address(addresses: list[Address], last_host: str, phones: ConnectedPhones, files: Files) -> Server:
    """Try each address in turn, starting after `last_host`, and drop those that fail from `addresses`."""
    hosts = [address.host for address in addresses]
    start = hosts.index(last_host) + 1 if last_host in hosts else 0
    refusals = []
    for address in addresses[start:] + addresses[:start]:
        code = Code(address.host, 0)
        try:
            return Server(code, phones, files)
        except OSError as error:
            addresses.remove(address)
            if error.errno != errno.EADDRNOTAVAIL:  # Windows can list the old address of a disconnected adapter
                refusals.append(_why_not(error, code))
    raise InputError(refusals[0] if refusals else _why_no_address())


def _why_no_address() -> Msg:
    if is_on_ipv6_only_network():
        return Msg("Phones cannot join on this network. Use another phone's hotspot.")
    return Msg("This computer is on no network. Connect it to the same Wi-Fi as the phones.")


def _why_not(error: OSError, code: Code) -> Msg:
    host, port = code.host, code.port
    if error.errno == errno.EADDRINUSE:
        return Msg("Another program is using port {port}. Is this app open twice?", port=port)
    if error.errno == errno.EADDRNOTAVAIL:
        return Msg("This computer does not have the address {host}.", host=host)
    return Msg("The system does not let the app listen on {host} ({cause}).", host=host, cause=error.strerror)
