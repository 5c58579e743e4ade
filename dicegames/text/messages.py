"""A message is a key and its arguments, and is translated only when it is shown.

The key is the English text, with `{name}` fields. It must be a literal, for `tools/messages.py` to find it.
"""

from __future__ import annotations

import copy
import locale
import os
import subprocess
import sys
from collections.abc import Iterable, Sequence
from functools import cache

from dicegames import ASSETS

LANGUAGES = {"zh-Hans": "简体", "zh-Hant": "繁體", "en": "English"}


class Msg:
    """A message's arguments that are messages themselves are translated with it. All others stay as they are."""

    __slots__ = ("args", "key")

    def __init__(self, key: str, /, **args: object) -> None:
        self.key = key
        self.args = tuple(args.items())

    def template(self, language: str) -> str:
        return catalogue(language).get(self.key, self.key)

    def render(self, language: str) -> str:
        args = {name: value.render(language) if isinstance(value, Msg) else value for name, value in self.args}
        template = self.template(language)
        text = template.format(**args)
        if ".." not in text:
            return text
        for name, value in args.items():
            if str(value).endswith("."):  # the full stop of "Christopher T." also ends its sentence
                template = template.replace(f"{{{name}}}.", f"{{{name}}}")
        return template.format(**args)

    def __str__(self) -> str:
        return self.render("en")

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Msg) and (self.key, self.args) == (other.key, other.args)

    def __hash__(self) -> int:
        return hash((self.key, self.args))


class Plural(Msg):
    """The English of this message depends on the count `n`. Chinese has one form."""

    __slots__ = ("english",)

    def __init__(self, one: str, many: str, /, *, n: int, **args: object) -> None:
        super().__init__(one, n=n, **args)
        self.english = one if n == 1 else many

    def template(self, language: str) -> str:
        return catalogue(language).get(self.key, self.english)


Text = Msg | str


class Abbreviation(str):
    """An abbreviation is shown as it is, and read aloud as `spoken`."""

    spoken: str


def as_spoken(text: Text) -> Text:
    """Return `text` with each abbreviation in it replaced by its spoken form."""
    if isinstance(text, str):
        return text.spoken if isinstance(text, Abbreviation) else text
    spoken = copy.copy(text)
    spoken.args = tuple((name, as_spoken(value) if isinstance(value, Text) else value) for name, value in text.args)
    return spoken


class _Joined(Msg):
    """This message joins several texts. Its key is the separator, and its arguments are the parts."""

    __slots__ = ()

    def render(self, language: str) -> str:
        separator = catalogue(language).get(self.key, self.key)
        return separator.join(render(part, language) for _, part in self.args if isinstance(part, Msg | str))


def joined(parts: Iterable[Text], separator: Text) -> Msg:
    """Put texts one after another. A separator that is a message must have no fields."""
    key = separator if isinstance(separator, str) else separator.key
    return _Joined(key, **{str(index): part for index, part in enumerate(parts)})


def stacked(lines: Iterable[Text]) -> Msg:
    """Put texts on separate lines."""
    return joined(lines, "\n")


def dotted(*parts: Text) -> Text:
    """Put a dot between those of `parts` that are not empty. If all are, so is the result."""
    return joined(filter(None, parts), " · ") if any(parts) else ""


def labelled(label: Text, items: Sequence[Text], separator: Text = " ") -> Msg:
    """Return one line, such as `Grill: 21 22 23`."""
    return Msg("{label}: {items}", label=label, items=joined(items, separator) if items else "-")


class InputError(ValueError):
    """This error refuses bad input, with a reason that can be shown in the player's language."""

    def __init__(self, message: Msg) -> None:
        super().__init__(message)
        self.message = message


def render(text: Text, language: str) -> str:
    """Translate a message. A plain string, such as a player's name, is returned as it is."""
    return text if isinstance(text, str) else text.render(language)


def listed(items: Iterable[Text]) -> Text:
    """Join items as `a, b and c`."""
    *others, last = items
    return Msg("{others} and {last}", others=joined(others, Msg(", ")), last=last) if others else last


@cache
def catalogue(language: str) -> dict[str, str]:
    """Return a language's translations, under their English keys."""
    if language == "en":
        return {}
    import polib  # here, so that the rules import nothing outside the standard library

    entries = polib.pofile(str(ASSETS / "locale" / f"{language}.po"), encoding="utf-8").translated_entries()
    return {entry.msgid: entry.msgstr or entry.msgstr_plural[0] for entry in entries}


def language_of(locale_name: str) -> str:
    """Return the key in `LANGUAGES` for a locale such as `zh_TW.UTF-8` or `zh-Hans-HK`."""
    parts = locale_name.lower().split(".")[0].replace("_", "-").split("-")
    if parts[0] not in ("zh", "yue", "nan", "cmn"):
        return "en"
    if "hans" not in parts and any(part in ("hant", "tw", "hk", "mo", "cht") for part in parts):
        return "zh-Hant"
    return "zh-Hans"


def system_language() -> str:
    """Return the key in `LANGUAGES` for the language that the computer is set to."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return language_of(value.split(":")[0])
    if sys.platform == "win32":
        import ctypes

        return language_of(locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "en"))
    if sys.platform == "darwin":
        # An app opened from the Finder has no LANG. The answer looks like `("zh-Hans-CN", "en-CN")`.
        answer = subprocess.run(["/usr/bin/defaults", "read", "-g", "AppleLanguages"], capture_output=True, text=True)
        return language_of(answer.stdout.split(",")[0].strip('()" \n'))
    return "en"
