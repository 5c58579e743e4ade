"""The words about one prize, such as `花生油5L 4桶 每桶80元`, are read as its name, count and price."""

import re
from functools import lru_cache
from itertools import pairwise

from dicegames.bobing.prizes.prize_list import amounts, tiers
from dicegames.bobing.prizes.prize_list.amounts import LETTER, count_of
from dicegames.bobing.prizes.prize_list.entries import PART_OF_NAME, USUAL_NUMBER, Entry, Reading, meanings
from dicegames.lists.numbers import LIST_NUMBER
from dicegames.lists.tokens import TEXT, Token, Tokenizer, fold
from dicegames.text.messages import Msg
from dicegames.text.names import without_emoji

_TOTAL_WORD = (
    r"(?:以上)?(?:[合总小共累]计|总共|一共|汇总|总[数价额和]|总金额)(?:金额|数量|价值)?"
    r"|共(?= ?[\d$¥₱一二两三四五六七八九十]|$)"
    r"|\b(?:(?:grand |sub-?)?totals?(?: (?:prizes|count|value|cost|price|amount|of))?|sum|in all)\b(?! [a-z]{4})"
    r"|\bfor (?:both|all(?: \w+)?)$|=(?= ?\D?\d)"
)
_BARE_NUMBER = (
    rf"(?<![a-z]){amounts.FIGURE}(?={tiers.TIER}|x ?\d|(?!{LETTER}))"
    rf"|(?<![^\W元堂红进举秀]){amounts.CHINESE_FIGURE}(?!\w)"
)
_SPLIT = Tokenizer(
    {
        "dice": rf"(?!{tiers.TIER}(?! ?\((?:4'?s|fours|not|except))){tiers.DICE}",
        "tier": tiers.TIER,
        "sum": _TOTAL_WORD,
        "price": amounts.PRICE,
        "size": amounts.SIZE,
        "count": amounts.COUNT,
        "number": _BARE_NUMBER,
        "comma": r"[,;、。!?]|\.(?!\w)",
        "sign": r"[^\w\s]",
    }
)
_BULLET = re.compile(rf"[^\w(\[【#$¥₱€£①-⓿❶-➓㈠-㊿🔟]*(?:{LIST_NUMBER}|\d{{1,2}}\.(?=\d(?:st|nd|rd|th)))")
_NEXT_NUMBER = rf"(?<=[;。]) ?{LIST_NUMBER}|(?<=[ ,]){LIST_NUMBER}(?= ?{tiers.TIER})|[①-⒛㈠-㈩]"
_NOTE = re.compile(
    r"\W*(?:(?:备?注|注意|说明|制表人?|审核人?|负责人|日期|时间|地点|地址|电话|预算|notes?|nb|ps|remarks?|source|date|time|when|where"
    r"|venue|budget) ?(?:[:.,\d]|$)|(?:prepared|updated|generated|exported|printed)\b)|※|//"
)
_LEAD_IN = re.compile(
    r"(?:的?(?:奖品|礼品)[:是为 ]|每[份人位名]:|(?:和|跟|以?及|还有|and) $"
    r"|(?:prize|item) ?:|[是为:]|各?有(?!机)|(?:of|is|gets?|wins?)(?: an?)? )[ :]*"
)
_CASH = re.compile(r"(?:现金|红包|奖金|[物油市礼]卡|券|话费|cash|ang ?pao)$")
HIGHEST_MODEL = 20  # a small number after a name is more likely a model's, as in 手环 9, than a price
NAME_KINDS = (TEXT, "tier", "size")
_SIGNS = " :：,，;；、。.!！|/=~～—–-→>*×•·"
_SIGNS_AT_START, _SIGNS_AT_END = _SIGNS + ")）]】」", _SIGNS + "(（[【「"
# A count can be written in these ways, the surest first.
_OF_WINNERS, _TIMES, _WITH_UNIT, _OF_PACK, _IN_BRAND = range(5)


@lru_cache(maxsize=4096)
def tokens_of(text: str) -> list[Token]:
    """Split a line or a cell into tokens, without its number and its emoji. The list is cached: do not change it."""
    text = re.sub(r"(?<=\d)，(?=\d)", "；", text.replace("✖", "×"))  # a Chinese comma never marks thousands
    text = text.removeprefix("* ")
    if bullet := _BULLET.match(fold(text)):
        text = text[bullet.end() :]
        numbered = re.finditer(_NEXT_NUMBER, fold(text))
        for match in reversed(list(numbered)):  # the list goes on along the line
            text = f"{text[: match.start()]};{text[match.end() :]}"
    return _SPLIT(without_emoji(text))


def is_note(text: str) -> bool:
    """Return whether `text` starts like a remark, as `注：…` and `Prepared by …` do."""
    return bool(_NOTE.match(fold(text[:40])))


def of_kind(tokens: list[Token], *kinds: str) -> list[Token]:
    return [token for token in tokens if token.kind in kinds]


def runs_on(token: Token, following: Token | None) -> bool:
    """Return whether a word follows `token` as the rest of one name, as in `状元红酒` and `₱500 voucher`."""
    if not following or following.kind != TEXT:
        return False
    return following.start == token.end or (token.folded[-1].isascii() and following.folded[0].isascii())


def written(tokens: list[Token]) -> str:
    """Return `tokens` as a name, without empty brackets, or signs and words such as 奖品是 at its ends."""
    text = "".join(" " * (a.end != b.start) + b.text for a, b in pairwise([*tokens[:1], *tokens]))
    text = re.sub(r"[(（\[【][\s,，;；、]*[)）\]】]", "", text).lstrip(_SIGNS_AT_START)
    if lead_in := _LEAD_IN.match(fold(text) + " "):
        text = text[lead_in.end() :]
    return " ".join(text.lstrip(_SIGNS_AT_START).rstrip(_SIGNS_AT_END).split())


def read_words(entry: Entry, reading: Reading, keeps_numbers: bool = False) -> None:
    """Fill in an entry from its `words`. With `keeps_numbers`, a bare number is part of the name."""
    phrase = _Phrase(entry, reading)
    entry.count, (entry.price, entry.total), entry.numbers = entry.count_beside_tier, entry.price_cells, []
    phrase.take_money()
    phrase.take_count()
    if not keeps_numbers:
        phrase.take_numbers()
    phrase.ask_about_the_rest("count", "price", *([] if keeps_numbers else ["number"]))
    phrase.take_name()


class _Phrase:
    """Each rule takes the tokens that it explains. What is left is the name, or a question."""

    def __init__(self, entry: Entry, reading: Reading) -> None:
        self.entry, self.reading, self.usual = entry, reading, entry.usual_count
        self.tokens = entry.words or []
        self.left = list(self.tokens)
        self.settled: list[Token] = []  # counts that are known to be part of the name
        self.after = dict(pairwise(self.tokens))
        self.before = {second: first for first, second in self.after.items()}

    def _take(self, token: Token) -> str:
        self.left.remove(token)
        return token.text

    def _is_amount(self, token: Token) -> bool:
        """Return whether `token` could be money though it has no currency. 块 also counts bars of soap."""
        return token.kind == "number" or (token.kind == "count" and token.folded.endswith("块"))

    def take_money(self) -> None:
        entry = self.entry
        for word in of_kind(self.left, "sum"):
            following = next((token for token in self.left if token.start > word.start and token.kind != "sign"), None)
            following = following or next(iter(of_kind(self.left, "price")[-1:]), None)  # P960 total
            has_other_count = entry.count or len(of_kind(self.left, "count", "number")) > 1
            if following and (following.kind == "price" or (self._is_amount(following) and has_other_count)):
                self._take(word)
                entry.total = self._take(following)
            elif following and following.kind == "count":
                self._take(word)
        prices = [token for token in of_kind(self.left, "price") if not runs_on(token, self.after.get(token))]
        if prices or entry.price:
            entry.price = entry.price or self._take(prices[0])
            return
        for first, second in pairwise(list(self.left)):
            is_factor = first.kind in ("number", "count") and first.text[0].isdigit()
            is_product = is_factor and re.fullmatch(r"[×*x] ?\d+", second.folded)
            if is_product and not entry.count and (entry.total or self._is_cash(first)):  # 32*5=160
                is_count_first = count_of(first.text) == self.usual or not self._is_amount(first)
                count, price = (first, second) if is_count_first else (second, first)
                entry.count, entry.price = self._take(count), self._take(price).lstrip("×*xX＊ ")
                return
        for token in filter(self._is_amount, list(self.left)):
            has_other_count = entry.count or any(other != token for other in of_kind(self.left, "count"))
            is_attached = token.kind == "count" or (token in self.before and self.before[token].end == token.start)
            is_cash = self._is_cash(token) and (has_other_count or (is_attached and count_of(token.text) != self.usual))
            is_beside_count = token.kind == "count" and has_other_count and count_of(token.text) != self.usual
            if is_cash or is_beside_count:
                entry.price = self._take(token)
                return

    def _is_cash(self, token: Token) -> bool:
        """Return whether `token` follows a word such as 红包, or the prize has no name but this number."""
        if not of_kind(self.tokens, *NAME_KINDS):
            return token.kind == "count" or len(of_kind(self.tokens, "count")) + bool(self.entry.count) > 0
        return token in self.before and bool(_CASH.search(self.before[token].folded))

    def _form(self, count: Token) -> int:
        """Return the way in which `count` is written."""
        previous = self.before.get(count)
        if re.search("[名位份人量]|winner|qty|quantity", count.folded) or (previous and previous.kind == "sum"):
            return _OF_WINNERS
        if re.search(r"^[×*x]|\d ?[×*x]$", count.folded):
            return _OF_PACK if previous and previous.kind == "size" and previous.end == count.start else _TIMES
        is_in_words = not re.search(r"\d", count.folded)
        return _IN_BRAND if is_in_words and runs_on(count, self.after.get(count)) else _WITH_UNIT

    def take_count(self) -> None:
        entry, counts = self.entry, sorted(of_kind(self.left, "count"), key=self._form)
        if entry.count or not counts:
            return
        best = self._form(counts[0])
        if best >= _OF_PACK and of_kind(self.left, "number") and count_of(counts[0].text) != self.usual:
            self.settled += counts
            return  # the bare number is the count of `椰汁245ml×12罐 2`
        rivals = [count for count in counts if self._form(count) <= max(best, best and _WITH_UNIT)]
        chosen = min(rivals, key=lambda count: abs(count_of(count.text) - self.usual))
        if count_of(chosen.text) != self.usual and (len(rivals) > 1 or best >= _OF_PACK):
            # `椰汁245ml×12罐` and `三只松鼠` may give no count at all.
            choices = {str(count_of(count.text)): count.text for count in [chosen, *rivals[:5]]} | USUAL_NUMBER
            question = Msg("How many prizes is “{text}”?", text=entry.row.text)
            likely = "usual" if best >= _OF_PACK else ""
            answer = entry.ask(self.reading, f"which count: {self.usual} {written(counts)}", question, choices, likely)
            if answer == "usual":
                entry.count = str(self.usual or 1)
                self.settled += counts
                return
            chosen = next(count for count in rivals if str(count_of(count.text)) == answer)
            self.settled += rivals
        entry.count = self._take(chosen)
        if any(token.folded == "+" for token in self.left):  # `烤箱1台+红包1个` is one prize
            self.left = [
                each for each in self.left if each not in counts or count_of(each.text) != count_of(entry.count)
            ]

    def take_numbers(self) -> None:
        """Take the bare numbers that the other rows will explain: `茶叶 2 150`, or a last one as in `茶叶 2盒 150`."""
        entry, numbers = self.entry, of_kind(self.left, "number")
        if not entry.count:
            entry.numbers = [self._take(each) for each in numbers if each is numbers[-1] or not self._is_in_name(each)]
        elif numbers and not entry.price:
            index = self.tokens.index(numbers[-1])
            is_last = not of_kind(self.tokens[index - 1 :], TEXT)
            if is_last and of_kind(self.tokens[:index], "count"):
                entry.numbers = [self._take(numbers[-1])]

    def _is_in_name(self, token: Token) -> bool:
        """Return whether a number is a model's (`iPhone 16`), a pack's (`牛奶24瓶`) or a face value (`100元红包`)."""
        previous, following = self.before.get(token), self.after.get(token)
        if token.kind == "number":
            brand = previous and re.search(r"(?:[a-z][A-Z]|[一-鿿] ?)[A-Za-z]+$", previous.text)
            return bool(brand) and len(token.text) <= 2
        starts_name = runs_on(token, following) and not of_kind(self.left[: self.left.index(token)], TEXT)
        if token.kind == "price":
            return starts_name or bool(following and _CASH.search(following.folded))
        return starts_name or bool(previous and previous.kind in NAME_KINDS and previous.end == token.start)

    def ask_about_the_rest(self, *kinds: str) -> None:
        """Ask about each number of these `kinds` that would otherwise end up in the name."""
        entry = self.entry
        for token in of_kind(self.left, *kinds):
            if token in self.settled or self._is_in_name(token):
                continue
            if token.kind == "count" and count_of(token.text) == count_of(entry.count):  # 16瓶 8.5×16
                self._take(token)
                continue
            money = [] if token.kind == "count" else ["total", "price"] if entry.price else ["price", "total"]
            choices = meanings(*money, *(["count"] if count_of(token.text) or not money else []))
            choices = PART_OF_NAME | choices if 0 < count_of(token.text) < HIGHEST_MODEL else choices | PART_OF_NAME
            question = Msg("What is the {number} in “{text}”?", number=token.text, text=entry.row.text)
            key = f"spare {token.kind}: {' '.join(choices)}"
            if (answer := entry.ask(self.reading, key, question, choices)) not in PART_OF_NAME:
                setattr(entry, answer, self._take(token))

    def take_name(self) -> None:
        """Make a name of what is left. Words that follow both the name and its count or price may be a remark."""
        first = next(iter(of_kind(self.left, *NAME_KINDS)), None)
        gaps = [b for a, b in pairwise(self.left) if first and a.start >= first.start and b.start > a.end + 1]
        cut = self.left.index(gaps[0]) if gaps else len(self.left)
        head, tail = self.left[:cut], self.left[cut:]
        self.entry.name = written(self.left)
        if written(head) and of_kind(tail, TEXT) and written(tail)[:1] not in ("+", "＋", ""):
            self.entry.name = written(head if is_remark(self.entry, written(tail), self.reading) else self.left)


def is_remark(entry: Entry, text: str, reading: Reading, likely: bool = True) -> bool:
    """Ask whether `text` is a remark beside the name of a prize, or else part of that name."""
    question = Msg("Is “{text}” part of the prize's name?", text=text.strip("()（）"))
    choices = {"no": Msg("No, it is a remark"), "yes": Msg("Part of the name")}
    key, first = ("remarks", "no") if likely else (f"same words: {text}", "yes")
    return entry.ask(reading, key, question, choices, first) == "no"
