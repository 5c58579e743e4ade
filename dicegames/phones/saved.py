"""While phones are on, `phones.json` holds what lets them find their seats again after a restart of the app."""

import json
import math
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from ipaddress import IPv4Address
from typing import Any, NamedTuple

from dicegames.evening.guests import Guest
from dicegames.phones.code import Code
from dicegames.phones.phone import Phone, Role
from dicegames.storage import files
from dicegames.storage.writer import Writer
from dicegames.text.messages import LANGUAGES, InputError
from dicegames.text.names import BIRD_NAMES

_KEY = re.compile(r"[A-Za-z0-9_-]{16,}")


class SavedPhones(NamedTuple):
    """This is what one run of the app leaves for the next."""

    code: Code
    phones: Mapping[str, Phone]  # by the digests of their secrets
    game: str = ""  # the name of the file of the evening that they were following


class PhonesFile:
    """The file is the user's alone, as it has the code's key. The writer's thread makes and deletes it."""

    def __init__(self, writer: Writer) -> None:
        self._path, self._writer = files.home() / "phones.json", writer
        self._content: bytes | None = None  # as this object last read or wrote it

    def read(self, address: tuple[str, int] | None = None) -> SavedPhones | None:
        """Return what is stored, unless it is damaged, has expired, or is not for `address`, whose port may be 0."""
        with suppress(OSError, InputError, ValueError, OverflowError):
            self._content = files.read_bytes(self._path)
            saved = _from_json(files.parse_json(self._content))
            if saved.code.has_expired:
                self.delete()
            elif address in (None, (saved.code.host, 0), (saved.code.host, saved.code.port)):
                return saved
        return None

    def save(self, saved: SavedPhones) -> None:
        """Queue a write. The phones are read only when it begins, so a rush of guests costs the frames nothing."""

        def write() -> None:
            content = json.dumps(_to_json(saved)).encode()
            if content != self._content:
                files.write_atomically(self._path, content, is_private=True)
                self._content = content

        self._writer.submit(self._path, write)

    def delete(self) -> None:
        """Queue the file's deletion, unless another copy of the app has since made the file its own."""

        def remove() -> None:
            with suppress(InputError, *files.MISSING_FILE_ERRORS):
                if files.read_bytes(self._path) == self._content:
                    files.remove(self._path)

        self._writer.submit(self._path, remove)


def _to_json(saved: SavedPhones) -> dict[str, Any]:
    phones = {
        digest: {
            "language": phone.language,
            "guests": [[guest.id, guest.name, guest.bird, guest.uses_bird_name] for guest in phone.guests],
            "role": phone.role,
            "removed": phone.removed,
        }
        for digest, phone in saved.phones.items()
        if phone.guests or phone.role or phone.removed
    }
    return {"format": 1, **asdict(saved.code), "game": saved.game, "phones": phones}


def _from_json(stored: object) -> SavedPhones:
    """Read what `_to_json` gives. Anything else raises a `ValueError`."""
    match stored:
        case {"host": str(host), "port": int(port), "key": str(key), "made_at": float(made_at), **rest}:
            is_one_address = not IPv4Address(host).is_unspecified and 0 < port < 2**16 and port is not True
            is_code = is_one_address and _KEY.fullmatch(key) and math.isfinite(made_at)
            match rest:
                case {"format": 1, "game": str(game), "phones": dict(phones)} if is_code:
                    known = {digest: _read_phone(phone) for digest, phone in phones.items()}
                    return SavedPhones(Code(host, port, key, made_at), known, game)
    raise ValueError("not the phones' file")


def _read_phone(stored: object) -> Phone:
    match stored:
        case {"language": str(language), "guests": list(guests), "role": role, "removed": bool(removed)}:
            if language in LANGUAGES:
                own = [_read_guest(guest) for guest in guests]
                return Phone(language, heard_at=-math.inf, guests=own, role=_read_role(role), removed=removed)
    raise ValueError("not a phone")


def _read_role(stored: object) -> Role | None:
    match stored:
        case ["bowl" | "scorer" as kind, str(table_key)]:
            return Role(kind, table_key)
    return None


def _read_guest(stored: object) -> Guest:
    """Return a stand-in, which the phone holds until the host opens the guest's evening."""
    match stored:
        case [str(guest_id), str(name), str(bird), bool(uses_bird_name)] if not bird or bird in BIRD_NAMES:
            return Guest(name, guest_id, bird, uses_bird_name)
    raise ValueError("not a guest")
