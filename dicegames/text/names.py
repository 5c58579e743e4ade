"""A name is stored whole. This file checks one as it is entered, and works out the short form that a screen shows."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from itertools import takewhile

from dicegames.text.glyphs import has_glyph
from dicegames.text.messages import Abbreviation, InputError, Msg, Text

LONGEST_NAME = 40  # characters of a name that is typed or imported
NAME_WIDTH = 12  # of a name on the screen, in Latin letters; a Chinese character counts two
_WIDEST_TAIL = 5  # of the part of a short name that tells it from a similar one

# In Chinese these are pet names, not species: 母鸡, 鸭子 and many other birds are insults when said of a person.
BIRD_NAMES = {
    "hen": Msg("Hen"),
    "duck": Msg("Duck"),
    "parrot": Msg("Parrot"),
    "kingfisher": Msg("Kingfisher"),
    "owl": Msg("Owl"),
    "flamingo": Msg("Flamingo"),
    "penguin": Msg("Penguin"),
    "chick": Msg("Chick"),
    "magpie": Msg("Magpie"),
    "peacock": Msg("Peacock"),
    "crane": Msg("Crane"),
    "robin": Msg("Robin"),
    "toucan": Msg("Toucan"),
    "swallow": Msg("Swallow"),
    "goose": Msg("Goose"),
    "sparrow": Msg("Sparrow"),
    "puffin": Msg("Puffin"),
    "cockatoo": Msg("Cockatoo"),
    "eagle": Msg("Eagle"),
    "dove": Msg("Dove"),
    "woodpecker": Msg("Woodpecker"),
    "hummingbird": Msg("Hummingbird"),
    "mandarin": Msg("Mandarin"),
    "pelican": Msg("Pelican"),
}

# Kinship terms do not translate one for one, so each language has its own list.
_FAMILY = {
    "zh-Hans": "阿嬷 阿公 爸爸 妈妈 哥哥 姐姐 弟弟 妹妹 爷爷 奶奶 外公 外婆 大姑 二姑 小姑 姑丈 大伯 伯母 叔叔 婶婶 "
    "舅舅 舅妈 阿姨 姨丈 表哥 表姐 表弟 表妹 堂哥 堂姐 堂弟 堂妹 嫂子 姐夫 宝宝 朋友",
    "zh-Hant": "阿嬤 阿公 爸爸 媽媽 哥哥 姊姊 弟弟 妹妹 爺爺 奶奶 外公 外婆 大姑 二姑 小姑 姑丈 大伯 伯母 叔叔 嬸嬸 "
    "舅舅 舅媽 阿姨 姨丈 表哥 表姊 表弟 表妹 堂哥 堂姊 堂弟 堂妹 嫂嫂 姊夫 寶寶 朋友",
    "en": "Grandma Grandpa Dad Mum Mom Brother Sister Auntie Uncle Cousin Nana Papa Son Daughter Niece Nephew Friend",
}

# Symbols that the font draws. Each is an emoji only where a selector or a joiner makes it one.
_SYMBOLS = "©®‼⁉™↔↕↖↗↘↙〰〽♀♂♠♣♥♦♨"
# Emoji, and the other pictures of their blocks that the font lacks. Emoji that Unicode has yet to add are covered too.
_PICTURES = (
    "\u2139\u21a9\u21aa\u231a\u231b\u2328\u23cf\u23e9-\u23fa\u24c2\u25aa\u25ab\u25b6\u25c0\u25fb-\u25fe"
    "\u2600-\u2604\u260e-\u263f\u2648-\u265f\u2670-\u2712\u2714-\u2716\u2718-\u273e\u2741-\u27bf"
    "\u2934\u2935\u2b05-\u2b07\u2b1b\u2b1c\u2b50\u2b55\u3297\u3299\U0001f000-\U0001faff"
)
_MODIFIERS = "\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f"  # emoji style, keycap, skin tones, flags' tags
_EMOJI = re.compile(
    f"(?:[{_PICTURES}]|[{_SYMBOLS}0-9#*][\ufe0f\u20e3])"  # how an emoji starts
    f"(?:[{_MODIFIERS}\ufe0e]|\u200d[{_PICTURES}{_SYMBOLS}]?)*"  # its modifiers, and what is joined to it
)
_LONGEST_READ = 2000  # characters of a name that `shorten` looks at; a record may hold megabytes


def family_names(language: str) -> list[str]:
    """Return the kinship terms of `language` and then, as families mix languages, those of the other."""
    return f"{_FAMILY[language]} {_FAMILY['zh-Hans' if language == 'en' else 'en']}".split()


def has_emoji(text: str) -> bool:
    return _EMOJI.search(text) is not None


def without_emoji(text: str) -> str:
    """Remove each emoji sequence whole, and the spaces that this leaves doubled or at either end.

    Text with no emoji is returned as it is.
    """
    remaining, removed = _EMOJI.subn("", text)
    if not removed:
        return text
    return re.sub(" {2,}", " ", remaining).strip(" ")


def is_invisible(character: str) -> bool:
    """Return whether a character is a control, a format mark, a lone surrogate, a selector or a keycap's frame."""
    if character.isspace():
        return False
    is_selector = "\ufe00" <= character <= "\ufe0f" or "\U000e0100" <= character <= "\U000e01ef"
    return is_selector or character == "\u20e3" or unicodedata.category(character) in ("Cc", "Cf", "Cs")


def clean(text: str) -> str:
    """Return `text` on one line, with single spaces, and without invisible, private or unassigned characters."""
    composed = unicodedata.normalize("NFC", text)
    visible = (c for c in composed if not is_invisible(c) and unicodedata.category(c) not in ("Co", "Cn"))
    return " ".join("".join(visible).split())


def width(text: str) -> int:
    """Return how many Latin letters `text` is as wide as. A Chinese character counts two."""
    return sum(2 if unicodedata.east_asian_width(c) in ("W", "F") else 1 for c in text)


def too_long(limit: int) -> Msg:
    return Msg("Too long: {letters} letters, or {n} Chinese characters, at most.", letters=limit, n=limit // 2)


@lru_cache(maxsize=1024)  # each frame asks for its names
def shorten(text: str, limit: int = NAME_WIDTH, tail: str = "…") -> str:
    """Return `text` as it is shown: clean, without emoji, and ending in `tail` if it was wider than `limit`.

    A name of emoji alone gives "", so that the caller can show another. Any other with nothing to show gives "?".
    """
    start = text[:_LONGEST_READ]
    shown = clean(without_emoji(start))
    if not shown:
        return "" if has_emoji(start) else "?"
    if width(shown) <= limit:
        return shown
    shown = shown[:limit]
    while width(shown + tail) > limit:
        shown = shown[:-1]
    return shown.rstrip() + tail


def numbered(name: str, taken: Collection[str]) -> str:
    """Return `name` itself if it is not `taken`, or else `Name 2`, `Name 3` and so on."""
    folded = {other.casefold() for other in taken}
    candidate, number = name, 1
    while candidate.casefold() in folded:
        number += 1
        suffix = f" {number}"
        candidate = shorten(name, NAME_WIDTH - len(suffix), tail="") + suffix
    return candidate


def table_label(name: str) -> Text:
    """Return what a table is called on the screen, from the number or the name that a guest list gave it."""
    return Msg("Table {table}", table=name) if name.isascii() and len(name) <= 3 else shorten(name)


# Whole names


def whole_name(text: str) -> str:
    """Return a name as the family keeps it, and as it is matched: on one line, and without emoji."""
    return clean(without_emoji(text[:_LONGEST_READ]))


def why_not_shown(text: str) -> Msg | None:
    """Name the first character of `text` that no bundled font has, if there is one."""
    for position, character in enumerate(text, start=1):
        if not has_glyph(character):
            return Msg("The font cannot show character {n}. Please use another.", n=position)
    return None


def with_boxes(text: str) -> str:
    """Return `text` with an empty box in place of each character that no bundled font has."""
    return "".join(character if has_glyph(character) else "□" for character in text)


def why_not_a_name(name: str) -> Msg | None:
    """Say why a cleaned name that is not empty cannot be used. None means that it can."""
    if len(name) > LONGEST_NAME:
        return Msg("Too long: a name can have {n} characters at most.", n=LONGEST_NAME)
    return why_not_shown(name)


def checked_name(typed: str) -> str:
    """Return the whole name that somebody typed, or raise an `InputError` that says why it cannot be used."""
    name = whole_name(typed)
    if not name and has_emoji(typed):
        raise InputError(Msg("The TV cannot show emoji. Type a name."))
    if why_not := why_not_a_name(name) if name else Msg("Type your name first."):
        raise InputError(why_not)
    return name


# Short names


@lru_cache(maxsize=1024)
def short_name(name: str) -> str:
    """Return the name as a screen shows it where nobody has a similar one.

    It is empty, so that a bird's name is shown, for emoji alone and for a name of which no font has any letter.

    >>> short_name("Leo Tan"), short_name("Christopher Tan"), short_name("Wolfeschlegelstein")
    ('Leo Tan', 'Christopher T.', 'Wolfeschleg…')
    """
    if why_not_shown(whole_name(name)) and not any(c.isalnum() and has_glyph(c) for c in whole_name(name)):
        return ""
    first, *others = whole_name(name).split(" ")
    is_too_wide = width(whole_name(name)) > NAME_WIDTH
    if is_too_wide and others and width(others[-1][0]) == 1 and others[-1][0].isalpha() and width(first) < NAME_WIDTH:
        return _with_spoken_form(with_boxes(f"{first} {others[-1][0]}."), name)
    return _with_spoken_form(with_boxes(shorten(name)), name)


def _with_spoken_form(shown: str, name: str) -> str:
    """Return the short form of `name`, which the announcer says whole, with no dot to end a sentence early."""
    whole = whole_name(name)
    words = whole[:LONGEST_NAME] if width(whole) > NAME_WIDTH else shown  # "Wei 2" is said with its number
    spoken = clean(re.sub("[.…·]", " ", words))
    if not shown or spoken in (shown, ""):
        return shown
    abbreviation = Abbreviation(shown)
    abbreviation.spoken = spoken
    return abbreviation


def distinct_short_names(names: Sequence[str], taken: Collection[str] = ()) -> list[str]:
    """Return a short name for each of `names`, unlike each other and unlike those that are `taken`.

    >>> distinct_short_names(["Christopher Tan", "Christopher Teo", "Christopher Lee", "Wei", "Wei"])
    ['Christo… Tan', 'Christo… Teo', 'Christopher L.', 'Wei', 'Wei 2']
    """
    alike: dict[str, set[str]] = {}
    for name in names:
        alike.setdefault(short_name(name).casefold(), set()).add(whole_name(name).casefold())
    wanted = [_told_apart(name, alike[short_name(name).casefold()]) for name in names]
    shown: list[str] = []
    for name in wanted:
        is_repeated = name.casefold() in (other.casefold() for other in (*shown, *taken))
        shown.append(numbered(name, [*wanted, *shown, *taken]) if name and is_repeated else name)
    return [_with_spoken_form(short, name) for short, name in zip(shown, names, strict=True)]


def told_apart_by_details(name: str, details: Sequence[Mapping[str, str]]) -> list[str]:
    """Return a short name for each of several namesakes, with the first of their details that differs for all.

    A namesake who lacks that detail gets "", and so do all if no detail tells them apart.

    >>> told_apart_by_details("陈伟", [{"部门": "财务部", "工号": "A10231"}, {"部门": "采购部", "工号": "A10577"}])
    ['陈伟·财务部', '陈伟·采购部']
    """
    shown = shorten(name, NAME_WIDTH - _WIDEST_TAIL - 1)
    room = NAME_WIDTH - width(shown) - 1
    for heading in dict.fromkeys(heading for each in details for heading in each):
        values = [whole_name(each.get(heading, "")) for each in details]
        starts = [shorten(value, room, tail="") if value else "" for value in values]
        ends = [shorten(value[::-1], room, tail="")[::-1] if value else "" for value in values]  # of a staff number
        for parts in (starts, ends):
            if len({part.casefold() for part in parts}) == len(parts):
                return [f"{shown}·{part}" if part else "" for part in parts]
    return [""] * len(details)


def _told_apart(name: str, alike: Collection[str]) -> str:
    """Return a name's start, and the part in which it differs from the others whose short names are `alike`."""
    whole = whole_name(name)
    others = [other for other in alike if other != whole.casefold()]
    if not others or width(whole) <= NAME_WIDTH or not short_name(name):
        return short_name(name)
    in_common = max(sum(takewhile(bool, map(str.__eq__, whole.casefold(), other))) for other in others)
    start = min(in_common, len(whole) - 1)
    space = whole.rfind(" ", 0, start + 1)
    if space > 0 and width(whole[space + 1 : start + 1]) <= _WIDEST_TAIL:  # the word can be shown from its start
        start, tail = space, " " + shorten(whole[space + 1 :].split(" ")[0], _WIDEST_TAIL, tail="")
    else:
        tail = shorten(whole[start:], _WIDEST_TAIL, tail="")
    return with_boxes(shorten(whole[:start], NAME_WIDTH - width(tail) - 1, tail="") + "…" + tail)
