"""Both kinds of list write numbers in digits or in Chinese numerals. The patterns here are for folded text."""

import re
import unicodedata

_DIGITS = {c: n for digits in ("零一二三四五六七八九", "〇壹贰叁肆伍陆柒捌玖") for n, c in enumerate(digits)}
_DIGITS["两"] = 2
_POWERS = {"十": 10, "拾": 10, "百": 100, "佰": 100, "千": 1000, "仟": 1000, "万": 10_000}
_ENCLOSED = "①-⒛⓫-⓾❶-➓㈠-㈩㉑-㉟㊀-㊉㊱-㊿"
_PLACE = r"(?:\d{1,4}|[一二三四五六七八九十]{1,3})"
_UNDER_10000 = r"(?:d000p)?(?:0?d00p)?(?:0?d?0p)?(?:0?d)?"
_WELL_ORDERED = re.compile(rf"0|(?:(?!0000p){_UNDER_10000}0000p)?{_UNDER_10000}")

ENGLISH_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
NUMERAL = r"[零〇一二两三四五六七八九十廿卅百千万]"  # one character of a number such as 三十二
# A line of a list may start with `1.`, `1-`, `1)`, `(1)`, `#1`, `①`, `㈠`, `一、` or a keycap emoji.
LIST_NUMBER = (
    rf"(?:[{_ENCLOSED}🔟][.、]?|(?:\d\ufe0f?\u20e3){{1,3}}|[(\[【]{_PLACE}[)\]】][.、]?|(?:#|no\. ?)\d{{1,4}}[.、:]?"
    rf"|{_PLACE} ?(?:[、)]|[.。\-–—](?!\d)))"
)


def whole_number(text: str) -> int | None:
    """Return the number that the folded `text` is, in digits or in Chinese numerals, or None if it is no number.

    >>> [whole_number(text) for text in ("32", "三十二", "卅二", "三百五", "三百零五", "三四")]
    [32, 32, 32, 350, 305, None]
    """
    if re.fullmatch(r"\d{1,15}", text):
        return int(text)
    text = text.replace("廿", "二十").replace("卅", "三十")
    if not text or not all(c in _DIGITS or c in _POWERS for c in text):
        return None
    # The order of the numerals is checked on an outline: 0 for 零, d for a digit, 0p for 十, 00p for 百, and so on.
    outline = "".join("0" if c in "零〇" else "d" if c in _DIGITS else str(_POWERS[c])[1:] + "p" for c in text)
    if not _WELL_ORDERED.fullmatch(outline):
        return None
    total, digit, power = 0, 0, 10
    for c in text:
        if c in _DIGITS:
            digit = _DIGITS[c]
            power = power if digit else 10
        else:
            power = _POWERS[c]
            total = (total + digit) * power if c == "万" else total + (digit or 1) * power
            digit = 0
    return total + digit * power // 10


def list_number(text: str) -> int | None:
    """Return the number that a folded match of `LIST_NUMBER` stands for.

    >>> [list_number(text) for text in ("12.", "(3)", "⑫", "㈡", "十一、", "🔟")]
    [12, 3, 12, 2, 11, 10]
    """
    if re.match(f"[{_ENCLOSED}]", text):
        return int(unicodedata.numeric(text[0]))
    return 10 if text.startswith("🔟") else whole_number("".join(re.findall(rf"\d|{NUMERAL}", text)))
