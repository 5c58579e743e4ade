"""If phones were on when the app last stopped, it listens for them again by itself."""

from __future__ import annotations

from concurrent.futures import Future
from typing import TYPE_CHECKING

from dicegames.phones.saved import PhonesFile
from dicegames.scenes.base.services import Services
from dicegames.scenes.phones.pictures import SupportOf
from dicegames.text.messages import InputError

if TYPE_CHECKING:
    from dicegames.scenes.phones.hub import PhoneHub

_RETRY_SECONDS = 3  # a computer that has just started may not be on its Wi-Fi yet


class PhonesRestart:
    """This tries the old address on a worker until it works, the code expires, or the host makes a new code."""

    def __init__(self, services: Services, support_of: SupportOf) -> None:
        self._services, self._support_of = services, support_of
        self._seconds_to_wait: float | None = 0  # None while a worker is trying

    def update(self, seconds: float) -> None:
        services = self._services
        if services.phones or not services.phones_are_expected:
            services.phones_are_expected, services.why_phones_cannot_return = False, ""
        elif self._seconds_to_wait is not None:
            self._seconds_to_wait -= seconds
            if self._seconds_to_wait <= 0:
                self._seconds_to_wait = None
                services.in_background(self._listen, self._finish)

    def _listen(self) -> PhoneHub | None:
        file = PhonesFile(self._services.writer)
        saved = file.read(self._services.phones_address)
        if saved is None:
            return None
        from dicegames.scenes.phones.hub import PhoneHub  # only now, as aiohttp is slow to import

        return PhoneHub(self._services, self._support_of, file, saved)

    def _finish(self, attempt: Future[PhoneHub | None]) -> None:
        services, self._seconds_to_wait = self._services, _RETRY_SECONDS
        if isinstance(error := attempt.exception(), InputError):
            services.why_phones_cannot_return = error.message
            return
        is_wanted, services.phones_are_expected = services.phones_are_expected and not services.phones, False
        if hub := attempt.result():
            if is_wanted:
                services.phones = hub
            else:
                hub.close()
