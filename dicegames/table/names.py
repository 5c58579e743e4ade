"""Players' names: those on offer, and what makes a typed one fit to show."""

import unicodedata
from collections.abc import Collection
from functools import lru_cache
from itertools import count

from dicegames.i18n import Msg

NAME_WIDTH = 12  # Latin characters; a Chinese one counts two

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


def family_names(language: str) -> list[str]:
    """That language's first. Families mix languages, so the other's follow."""
    return f"{_FAMILY[language]} {_FAMILY['zh-Hans' if language == 'en' else 'en']}".split()


def clean(text: str) -> str:
    """One line, without control characters, lone surrogates or characters of no width."""
    visible = (c for c in unicodedata.normalize("NFC", text) if c.isspace() or unicodedata.category(c)[0] != "C")
    return " ".join("".join(c for c in visible if not "\ufe00" <= c <= "\ufe0f").split())


def width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


@lru_cache(maxsize=256)  # each frame asks for its names
def shorten(text: str, limit: int = NAME_WIDTH, tail: str = "…") -> str:
    text = clean(text[: limit * 8]) or "?"
    if width(text) <= limit:
        return text
    while width(text + tail) > limit:
        text = text[:-1]
    return text.rstrip() + tail


def numbered(name: str, taken: Collection[str]) -> str:
    """The name itself if it is free, or else `Name 2`, `Name 3`…"""
    folded = {other.casefold() for other in taken}
    others = (f"{shorten(name, NAME_WIDTH - 1 - len(str(n)), '')} {n}" for n in count(2))
    return name if name.casefold() not in folded else next(other for other in others if other.casefold() not in folded)
