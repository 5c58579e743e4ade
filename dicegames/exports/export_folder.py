"""Pictures, sheets and templates are saved in a folder that the family can find."""

import os
import re
import threading
from itertools import count
from pathlib import Path

import platformdirs

from dicegames.storage.files import home, write_atomically

_LONGEST_STEM = 60  # characters, of up to 4 bytes each: most disks allow a name 255 bytes
_export_lock = threading.Lock()  # or two threads might choose the same name


def folder() -> Path:
    """Return the folder that exports are saved in."""
    if os.environ.get("DICEGAMES_HOME"):
        return home() / "exports"
    return platformdirs.user_documents_path() / "dicegames"


def export(stem: str, suffix: str, data: bytes) -> Path:
    """Save `data` under a name that is not yet taken, and return its path.

    The stem may start with a player's text, as only its letters and digits are kept, with hyphens between them.
    """
    stem = "-".join(re.findall(r"\w+", stem))[:_LONGEST_STEM]
    with _export_lock:
        paths = (folder() / f"{stem}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
        path = next(path for path in paths if not path.exists())
        write_atomically(path, data)
    return path
