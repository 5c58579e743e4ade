"""These helpers read and write a dataclass as stored JSON, in which any value may be of any type."""

from collections.abc import Container, Mapping
from dataclasses import fields
from typing import Any


def known_fields(kind: Any, given: object) -> dict[str, Any]:
    """Return the entries of `given` that the dataclass `kind` takes, where they have the type of its defaults."""
    if not isinstance(given, dict):
        return {}
    defaults = kind()
    names = [field.name for field in fields(kind) if field.init]
    return {name: given[name] for name in names if type(given.get(name)) is type(getattr(defaults, name))}


def merged(stored: object, new: dict[str, Any]) -> dict[str, Any]:
    """Return `new`, with the keys of `stored` that this version does not know."""
    return stored | new if isinstance(stored, dict) else new


def without(stored: Mapping[str, Any], keys: Container[str]) -> dict[str, Any]:
    return {key: value for key, value in stored.items() if key not in keys}


def with_key(stored: dict[str, Any], key: str, value: object) -> dict[str, Any]:
    """Return a copy of `stored` that has `value` under `key` or, if that is None, lacks the key."""
    return without(stored, [key]) if value is None else stored | {key: value}
