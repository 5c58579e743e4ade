"""The code on the TV is the server's address, with a key that nobody can guess."""

import secrets
import time
from dataclasses import dataclass, field

LIFETIME_HOURS = 12
_KEY_BYTES = 12


@dataclass(frozen=True)
class Code:
    """A code is made with a new key, and keeps it through a restart of the app."""

    host: str
    port: int  # 0 until the system has chosen one
    key: str = field(default_factory=lambda: secrets.token_urlsafe(_KEY_BYTES))
    made_at: float = field(default_factory=time.time)

    @property
    def authority(self) -> str:
        return self.host if self.port == 80 else f"{self.host}:{self.port}"

    @property
    def url(self) -> str:
        return f"http://{self.authority}/{self.key}/"

    @property
    def hours_old(self) -> float:
        return abs(time.time() - self.made_at) / 3600  # the computer's clock may have been put back

    @property
    def has_expired(self) -> bool:
        return self.hours_old >= LIFETIME_HOURS
