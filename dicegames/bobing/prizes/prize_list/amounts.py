"""Counts, sums of money and sizes are matched and read as people write them. The patterns are for folded text."""

import re
from decimal import Decimal

from dicegames.lists.numbers import ENGLISH_NUMBERS, NUMERAL, whole_number
from dicegames.lists.sheets import Number
from dicegames.lists.tokens import fold
from dicegames.rules.bobing.prizes import MAX_VALUE

LETTER = r"[^\W\d_]"
FIGURE = r"(?<!\d)(?<!\d\.)(?:\d{1,3}(?:,\d{3}){1,3}(?!\d)|\d{1,13})(?:\.\d{1,4})?(?!\.?\d)"
CHINESE_FIGURE = rf"[一二两三四五六七八九十廿卅]{NUMERAL}{{0,6}}"
_WHOLE = rf"(?:(?<!\d)(?<!\d\.)\d{{1,6}}|{CHINESE_FIGURE}|(?<!\w)[乙壹贰参叁肆伍陆柒捌玖拾]{{1,3}})"
_ENGLISH = ENGLISH_NUMBERS[:10]
UNIT = (
    r"(?:[个份件名位人只支枝盒包袋瓶罐桶箱套台张条块把本卷提组双副部辆颗粒枚片杯床篮串根听壶顶盏扎封]|对(?!堂)"
    r"|(?:pc|piece|item|prize|winner|unit|set|boxe?|pack|bag|bottle|can|roll|pair|bar|tube|sack)s?(?![a-z])\.?)"
)
_THEN_UNIT = rf"(?:{UNIT}| {UNIT}(?![一-鿿]))"  # `16 卷纸` is sixteen of 卷纸
_LATIN_MEASURE = r"(?:ml|l|[km]?g|[cm]m|oz|lbs?|w|mah|[gt]b|inch|kilos?|liters?)(?![a-wyz])"
_MEASURE = rf"(?:{_LATIN_MEASURE}|毫升|公?[斤升克分]|千克|[抽寸吋入层米%”\"])"
_TIMES = r"(?:[×*✖]|(?<![a-z])x|(?<=\d[lg])x|(?<=\d[mk][lg])x)"

_SYMBOL = r"(?:(?:nt|hk|us|cn|[sacr])?[$¥]|[€£₱₩₹฿]|rmb|cny|usd|twd|ntd?|hkd|sgd|myr|rm|php|p|eur|人民币|新?台币)\.?"
_CURRENCY_WORD = r"(?:[元圆]整?|块钱|[€₱]|[港美]元|(?:yuan|rmb|php|pesos?|dollars?|euros?)(?![a-z]))"
_AMOUNT = rf"(?:{FIGURE}(?:[千万]|k(?![a-z]))?|{CHINESE_FIGURE})"
_DIME = "[1-9一二两三四五六七八九]"
_END_OF_NUMBER = rf"(?![\d.元]|(?!一{UNIT}){NUMERAL}|{_THEN_UNIT})"
_SPOKEN = rf"{_AMOUNT}[块元](?:半|{_DIME}(?:[毛角]{_DIME}?|\d)?){_END_OF_NUMBER}|{_DIME}[毛角](?![巾毯])钱?"
_THOUSANDS = rf"{FIGURE}[千万](?!\w)"  # nothing but money is counted so, unless a unit follows
_SUM = rf"(?:{_SPOKEN}|{_THOUSANDS}|(?<![a-z]){_SYMBOL} ?{_AMOUNT}元?|{_AMOUNT} ?{_CURRENCY_WORD})"
_WORTH = rf"(?:(?:(?:每{UNIT})?(?:价值|单价|价格)|worth|price|@|每{UNIT})[ :约各]{{0,3}})"
_EACH = rf"(?: ?(?:each|ea|apiece)\b|(?: ?/ ?| per | ?每|一){UNIT}(?!\d)|左右)"
_FROM = rf"{FIGURE}[-~到至]"  # a range is one token, which cannot be read and so is asked about

PRICE = (
    rf"约?{_FROM}{_SUM}|(?:(?:{_WORTH}|各)(?:{_SUM}|{_AMOUNT}块?(?! ?{UNIT}|{_MEASURE}|{NUMERAL}))"
    rf"|(?:一{UNIT}|约)(?:{_SUM}|{_AMOUNT}块)|{_SUM}){_EACH}?|{FIGURE}块?{_EACH}"
    rf"|(?<=[, ])一{UNIT}{CHINESE_FIGURE}(?!\w)"
)
SIZE = (
    rf"{FIGURE} ?{_MEASURE}装?|{_WHOLE}(?:件套|{UNIT}(?:装|/{UNIT}))|每{UNIT}各?{_WHOLE}{UNIT}"
    rf"|(?:pack|box|set) of \d{{1,3}}"
    r"|\d{1,3}-(?:pack|pc|piece|in-1)\b|\d{1,2}:\d\d(?!\d)|\d{3}[*×x]\d{3}(?![\d=元])"
    rf"|(?<!\d)\d{{1,4}}(?:[-/]\d{{1,2}}){{1,2}}(?![\d元]|{UNIT})"
)
COUNT = (
    rf"(?:数量|名额|qty|quantity)[ :.]{{0,3}}{_WHOLE}(?: ?{UNIT})?"
    rf"|{_TIMES} ?\d{{1,6}}(?![\d.]\d|\d|st|nd|rd|th|[等奖]| ?{_CURRENCY_WORD}| ?{_MEASURE}){_THEN_UNIT}?"
    rf"|(?:各|{_FROM})?{_WHOLE}{_THEN_UNIT}|(?<![\w.])\d{{1,4}} ?(?:x(?= (?:\D|{SIZE}))|[×*](?! ?[\d$¥₱]))"
    rf"|(?<![\w-])(?<![a-z] )(?:{'|'.join(_ENGLISH)})(?: {UNIT}|(?= |$))"
)

_COUNT_CELL = re.compile(rf"(?:数量|名额|qty|quantity|[x×*✖共各'])?[ :.]*(.+?)(?:\.0+)? ?(?:{UNIT}|[x×*])?")
_CURRENCY = rf"(?:(?:{_SYMBOL}|{_CURRENCY_WORD}|块) ?){{0,2}}"
_MONEY_CELL = re.compile(
    rf"(?:{_WORTH}|一{UNIT}(?=.+[元块]|[$¥]|{NUMERAL})|[约各~≈']|about|approx\.?)? ?"
    rf"{_CURRENCY}(.+?)(?:[.,]-)? ?{_CURRENCY}{_EACH}?"
)
_NO_PRICE = re.compile(rf"{_CURRENCY}[-–—−/?]+|n/?a|none|null|nan|tb[adc]|donated|sponsored|无|待定|赞助|赠品")
_LONGEST = 40  # a longer cell cannot be a number


def count_of(text: str) -> int:
    """Return the count that `text` gives, such as `32个` or `x32`, or 0 if it gives none."""
    match = _COUNT_CELL.fullmatch(fold(text)) if len(text) <= _LONGEST else None
    if not match:
        return 0
    if match[1] in _ENGLISH:
        return _ENGLISH.index(match[1]) + 1
    return whole_number(re.sub(r",(?=\d{3}$)", "", match[1]).replace("乙", "一").replace("参", "叁")) or 0


def money_of(text: str, decimal_mark: str = ".") -> Decimal | None:
    """Return the sum that `text` gives, or None. `decimal_mark` decides only what `1.200` and `1,200` are."""
    match = _MONEY_CELL.fullmatch(fold(text)) if len(text) <= _LONGEST else None
    value = _value(match[1], "." if isinstance(text, Number) else decimal_mark) if match else None
    return value if value is not None and value <= MAX_VALUE else None


def _value(text: str, decimal_mark: str) -> Decimal | None:
    if text in ("free", "免费"):
        return Decimal(0)
    if spoken := re.fullmatch(rf"(?:(\w+)[块元]|(?=.[毛角]))({_DIME}|半)[毛角]?({_DIME})?钱?", text):  # 3块5
        yuan, dimes, cents = (whole_number(part.replace("半", "5")) for part in spoken.groups("0"))
        return None if yuan is None else yuan + Decimal(f"0.{dimes}{cents}")
    if scaled := re.fullmatch(r"(\d+(?:\.\d+)?) ?([k千万])", text):
        return Decimal(scaled[1]) * (10_000 if scaled[2] == "万" else 1000)
    grouped = re.fullmatch(r"([1-9]\d{0,2}([., '’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?", text)  # 1 200,50
    if grouped and not (text.count(decimal_mark) == 1 and grouped[2] == decimal_mark and not grouped[3]):
        return Decimal(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}")
    if re.fullmatch(r"\d*[.,]\d+|\d+\.?|\d(\.\d+)?e[+-]?\d\d?", text):
        return Decimal(text.replace(",", "."))
    whole = whole_number(text)
    return None if whole is None else Decimal(whole)


def says_no_price(text: str) -> bool:
    return bool(_NO_PRICE.fullmatch(fold(text[:_LONGEST])))


def is_number(text: str) -> bool:
    return bool(count_of(text)) or money_of(text) is not None


def decimal_marks(texts: list[str]) -> set[str]:
    """Return the decimal marks that are seen in clear cases, such as `9,50` and `1,200.00`."""
    found = (re.search(r"\d([.,])(?:\d{1,2}|\d{4,})(?![\d.,])|[.,]\d{3}([.,])\d", fold(text)) for text in texts)
    return {match[1] or match[2] for match in found if match}
