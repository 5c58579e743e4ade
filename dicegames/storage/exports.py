"""Files for the family to find: pictures, sheets and templates."""

import os
from itertools import count
from pathlib import Path

import platformdirs

from dicegames.storage.files import home, write_atomically


def folder() -> Path:
    if os.environ.get("DICEGAMES_HOME"):
        return home() / "exports"
    return platformdirs.user_documents_path() / "dicegames"


def export(stem: str, suffix: str, data: bytes) -> Path:
    """Save under a name that is not yet taken. The stem is never a player's text."""
    paths = (folder() / (f"{stem}{suffix}" if number == 1 else f"{stem}-{number}{suffix}") for number in count(1))
    path = next(path for path in paths if not path.exists())
    write_atomically(path, data)
    return path
