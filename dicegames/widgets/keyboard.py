"""An on-screen keyboard lets a player type a name or a title with the mouse."""

from collections.abc import Iterable
from functools import partial

from dicegames.engine.geometry import Box
from dicegames.engine.scene import Node
from dicegames.text.messages import Msg
from dicegames.widgets.controls import Button
from dicegames.widgets.text_field import TextField

_LETTERS = "qwertyuiop", "asdfghjkl-", "zxcvbnm'.&"
# The characters that kinship terms are made of, for those that no list offers: 二舅妈, 三叔公.
_FOR_NAMES = {
    "zh-Hans": ("大二三四五小阿老表堂", "伯叔姑舅姨婶哥姐弟妹", "公婆爷奶嬷爸妈丈嫂宝"),
    "zh-Hant": ("大二三四五小阿老表堂", "伯叔姑舅姨嬸哥姊弟妹", "公婆爺奶嬤爸媽丈嫂寶"),
}
# Digits, the words of a party's title, and some common surnames: 2026 年陈家中秋博饼.
_FOR_TITLES = {
    "zh-Hans": ("1234567890", "年家中秋博饼大会团圆", "陈林黄王张李吴蔡郑杨"),
    "zh-Hant": ("1234567890", "年家中秋博餅大會團圓", "陳林黃王張李吳蔡鄭楊"),
}
_SIDE_WIDTH = 204
_GAP = 6


class Keyboard:
    """The keyboard has three rows, Backspace, Space, and a key that changes between letters and Chinese characters.

    The first letter of each word is a capital.
    """

    def __init__(self, language: str, for_title: bool = False) -> None:
        characters = _FOR_TITLES if for_title else _FOR_NAMES
        self._characters = characters.get(language, characters["zh-Hans"])
        self._other_keys = "1 2 3 年" if for_title else "常用字"
        self._shows_letters = True

    def _change_script(self) -> None:
        self._shows_letters = not self._shows_letters

    def keys(self, area: Box, field: TextField) -> Iterable[Node]:
        rows = _LETTERS if self._shows_letters else self._characters
        boxes = area.trim(right=_SIDE_WIDTH + _GAP).grid(len(rows[0]), len(rows), _GAP)
        for key, box in zip("".join(rows), boxes, strict=True):
            character = key.upper() if field.at_start_of_word else key
            press = partial(field.insert, character)
            yield Button(f"key-{key}", box, character, press, tone="ivory", size=40, repeatable=True)
        backspace, space, script = area.trim(left=area.w - _SIDE_WIDTH).grid(1, 3, _GAP)
        yield Button("backspace", backspace, Msg("Backspace"), field.backspace, size=32, repeatable=True)
        yield Button("space", space, Msg("Space"), partial(field.insert, " "), size=32)
        other_script = self._other_keys if self._shows_letters else "A B C"
        yield Button("script", script, other_script, self._change_script, size=32)
