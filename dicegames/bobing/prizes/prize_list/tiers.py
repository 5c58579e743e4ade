"""People have many names for the tiers, and some kinds of name are surer than others."""

import re
from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

from dicegames.bobing.prizes.prize_list.amounts import LETTER, UNIT
from dicegames.lists.tokens import fold
from dicegames.rules.bobing.options import house_rules
from dicegames.rules.bobing.prizes import FULL_SET, TIERS
from dicegames.rules.bobing.ranks import judge

USUAL_COUNTS = {line.tier: line.quantity for line in FULL_SET}


class Kind(IntEnum):
    """A tier can be named in these ways. Where a row has two, the earlier in this list decides."""

    FINAL = auto()  # 状元王: a prize of the final between the tables' winners, and of no table
    NAME = auto()  # 三红
    DICE = auto()  # 三个4
    TANHUA = auto()  # 探花 is 三红 to some, and the second 对堂 to others
    ORDINAL = auto()  # 3rd prize
    GRAND = auto()  # the top tier, unless the list has another
    CONSOLATION = auto()  # the lowest tier, unless the list has another


class Clue(NamedTuple):
    """A clue is what a word says about its row's tier."""

    kind: Kind
    place: int = 0  # of the tier from the top, or in the final; from 1, or 0 where the word does not say

    @property
    def tier(self) -> str:
        return TIERS[self.place - 1]


# These are patterns, from the top tier down. A space stands for a space, a hyphen, an underscore or nothing.
_NAMES = (
    "状元插金花|状元|插金花|六[勃朴抔杯][红黑]|遍地锦|五子登科|五子|[四五]点?红|zhu[aà]ng yu[aá]n"
    "|chiong g[ou]an|top scholar"
    "|golden flowers|brocade|(?:four|five|six) (?:reds|fours|4'?s)|(?:five|six) of a kind|chajinhua|(?:liu|wu|si) hong"
    "|liu hei|wu zi",
    "对堂|榜眼[、和及与/]?探花|榜眼|du[iì] t[aá]ng|bang yan|tui te?ng|straights?|two triples",
    "三红|会元|s[aā]n h[oó]ng|hui yuan|sam hong|three (?:reds|fours|4'?s)",
    "四进(?:带一秀|带二举)?|进士|s[iì] j[iì]n|jin shi|si chin|four of a kind",
    "二举|举人|[eè]r j[uǔ]|ju ren|[jd]i k[iu]|two (?:reds|fours|4'?s)",
    "一秀|秀才|y[iī] xi[uù]|xiu cai|it siu|one (?:red|four|4(?!\\d))",
)
_ALONE = r"(?= (?:prize|place)|(?![\s-][a-z]{2}))"  # a first aid kit is no tier
_ORDINALS = [
    rf"{short}(?!\s(?:table|floor))(?: place)?|{word}{_ALONE}(?: place)?|第?[{numerals}][等奖]|第[{numerals}]名"
    for short, word, numerals in zip(
        ("1st", "2nd", "3rd", "4th", "5th", "6th"),
        ("first", "second", "third", "fourth", "fifth", "sixth"),
        ("1一壹头首", "2二贰", "3三叁参", "4四肆", "5五伍", "6六陆"),
        strict=True,
    )
]
_FINAL = (
    "(?:全场|终极)?(?:状元王中王|王中王|状元王|总状元|总?决赛)(?:大奖|奖项|大?赛|环节)?"
    f"|king of kings|champion of champions|grand champion|(?:grand )?finals?(?: round)?{_ALONE}"
)
_WORDS = {
    Clue(Kind.FINAL): _FINAL,
    **{Clue(Kind.FINAL, place): word for place, word in enumerate(("总?冠军", "亚军", "季军"), 1)},
    **{Clue(Kind.NAME, place): words for place, words in enumerate(_NAMES, 1)},
    **{Clue(Kind.ORDINAL, place): words for place, words in enumerate(_ORDINALS, 1)},
    Clue(Kind.TANHUA, 3): "探花|tan hua",
    Clue(Kind.GRAND, 1): f"特等|特奖|大奖|grand{_ALONE}|top prize|jackpot",
    Clue(Kind.CONSOLATION, 6): "安慰奖|consolation",
}
_ENDING = rf"(?:奖品|奖|饼(?!{LETTER})| prizes?| and up| or more)?"
_SPACE = r"[\s_-]?"
_WORD_PATTERNS = {clue: f"(?:{words}){_ENDING}".replace(" ", _SPACE) for clue, words in _WORDS.items()}

_DIE = "[个颗粒枚]"


def _fours(numerals: str, english: str) -> str:
    chinese = rf"[{numerals}]{_DIE}(?:红?[4四]点?|红)(?=[及或]?以[上外]|[的是为]|(?![\w.]| ?{UNIT}))"
    return rf"{chinese}|(?:{english})[ x×]{{1,3}}(?:4'?s|(?:red )?fours?|reds?)\b"


def _alike(numerals: str, english: str) -> str:
    chinese = rf"[{numerals}]{_DIE}\w{{0,4}}?(?:相同|一样|同)点?数?"
    return rf"{chinese}|(?:{english}) (?:of (?:a kind|the same|any)(?: number)?|alike)"


# Where two match at the same place, the earlier is meant.
_THROWS = (
    (1, rf"(?:4|four) of a kind\W{{1,3}}(?:of )?(?:4'?s|fours|reds?)\b\)?|[4四]{_DIE}(?:相同|一样)的红?[4四]"),
    (4, _alike("4四", "4|four") + r"|四同|(?:^|(?<=\())[4四]个[12356](?=\)|$)"),
    (1, _alike("56五六", "[56]|five|six") + "|" + _fours("456四五六", "[456]|four|five|six")),
    (2, r"顺子|一条龙|1\W?2\W?3\W?4\W?5\W?6(?!\d)|1 ?(?:to|-|至|到) ?6(?!\d)|一二三四五六"),
    (3, _fours("3三", "3|three")),
    (5, _fours("2二两", "2|two")),
    (6, _fours("1一", "1|one")),
)
_BEFORE_THROW = r"(?:(?:get|roll|throw|any|with) (?:an? |any )?|[掷博摇]出|任意)?"
_AFTER_THROW = (
    r"(?:[及或]?以上| or (?:more|better)| and up)?(?: ?\((?:(?:not|except) [^()]{1,12}|[^()]{1,6}除外|除[^()]{1,6})\))?"
)

_ALSO_CALLED = "(?:又[称名叫]|也[叫称]|俗称|aka |also called )?"
TIER = rf"(?<![a-z]){_ALSO_CALLED}(?:{'|'.join(_WORD_PATTERNS.values())})(?![a-wyz桌]|x[a-z])"
DICE = rf"(?<![a-z\d]){_BEFORE_THROW}(?:{'|'.join(pattern for _, pattern in _THROWS)}){_AFTER_THROW}"


@lru_cache(maxsize=1024)
def clue_of(word: str) -> Clue:
    """Return the clue in a folded match of `TIER` or `DICE`."""
    throws = [(Clue(Kind.DICE, place), pattern) for place, pattern in _THROWS]
    found = [
        (match, clue) for clue, pattern in [*_WORD_PATTERNS.items(), *throws] if (match := re.search(pattern, word))
    ]
    return min(found, key=lambda each: (each[0].start(), -each[0].end()))[1]


def dice_in_cell(text: str) -> Clue | None:
    """Return the clue in a cell from a column of dice, where `444` or `⚃⚃⚃xxx` is no number."""
    text = fold(text[:80]).translate(str.maketrans("⚀⚁⚂⚃⚄⚅", "123456"))
    if (word := re.search(f"{DICE}|{TIER}", text)) and clue_of(word[0]).kind in (Kind.NAME, Kind.DICE):
        return Clue(Kind.DICE, clue_of(word[0]).place)
    faces = re.sub(r"[\W_x]", "", text)
    if not re.fullmatch("[1-6]{1,6}", faces):
        return None
    blanks = [face for face in "223366551" if face not in faces]  # they add nothing to the throw
    dice = tuple(map(int, [*faces, *blanks][:6]))
    tier = judge(dice, house_rules({})).tier if len(dice) == 6 else None
    return Clue(Kind.DICE, TIERS.index(tier) + 1) if tier else None
