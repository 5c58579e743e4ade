"""Each prize is given its count: the list's, the usual one, or the host's."""

import re

from dicegames.bobing.prizes.prize_list import bare_numbers
from dicegames.bobing.prizes.prize_list.amounts import count_of
from dicegames.bobing.prizes.prize_list.entries import LEAVE_OUT, LEFT_OUT, USUAL_NUMBER, Entry, Reading, kept, numbers
from dicegames.bobing.prizes.prize_list.phrases import read_words, runs_on, tokens_of, written
from dicegames.bobing.prizes.prize_list.tiers import USUAL_COUNTS
from dicegames.lists.numbers import NUMERAL
from dicegames.lists.reading import Choices
from dicegames.lists.sheets import Unreadable
from dicegames.lists.tokens import TEXT, Token, fold
from dicegames.rules.bobing.prizes import TIER_NAMES, TIERS, TOP
from dicegames.text.messages import Msg

_AS_WRITTEN = {"count": Msg("As written")}
_FAR_FEWER = 4  # times fewer than the usual count
_UNKNOWN_UNIT = re.compile(r"(?<![\da-z.])(\d{1,3}) ?[^\W\da-z]{1,2}$")  # as in 啤酒3打


def settle(entries: list[Entry], reading: Reading) -> None:
    """Read a chat's words, tell bare numbers apart, and give each of `entries` a `quantity`."""
    _keep_brands(entries, reading)
    for entry in entries:
        if entry.words is not None:
            read_words(entry, reading)
    bare_numbers.settle(entries, reading)
    for entry in entries:
        entry.quantity = 0 if isinstance(entry.count, Unreadable) else count_of(entry.count)
        if entry.count.startswith("各") and re.search("榜眼.?探花", entry.row.text):
            entry.quantity *= 2
    offers = [(entry, _other_counts(entry, entries, reading)) for entry in entries]
    for entry, choices in offers:
        if choices:
            ask_count(entry, choices, reading)
    _check_repeats([entry for entry in kept(entries) if not entry.place], reading)
    share_usual_counts(kept(entries))


def _keep_brands(entries: list[Entry], reading: Reading) -> None:
    """In a list of names with no counts, a numeral that starts a name, as in 三只松鼠, is part of it."""
    brands = {entry: words for entry in entries if (words := _as_brand(entry))}
    others = [entry for entry in entries if entry not in brands]
    if len(others) >= len(brands) and not any(entry.count or any(entry.numbers) for entry in others):
        for entry, words in brands.items():
            entry.words, entry.count_beside_tier = words, ""
            reading.assume(Msg("“{text}” is taken for a name, not a count.", text=written(words[:2])))


def _as_brand(entry: Entry) -> list[Token]:
    """Return an entry's words with their first count as text, if that is spelt out, runs on, and is not the usual."""
    tokens = tokens_of(entry.count_beside_tier + written(entry.words or []))
    if len(tokens) < 2 or not re.fullmatch(f"{NUMERAL}+[只个]", tokens[0].folded) or not runs_on(*tokens[:2]):
        return []
    is_one_word = any(written(tokens[:2]) in cell for cell in entry.row.cells.values())  # and not 三个：杯子
    is_brand = is_one_word and count_of(tokens[0].text) != entry.usual_count
    return [tokens[0]._replace(kind=TEXT), *tokens[1:]] if is_brand else []


def share_usual_counts(entries: list[Entry]) -> None:
    """Share what each tier lacks of its usual number among its rows that have no count."""
    for entry in entries:
        entry.quantity = entry.quantity or int(bool(entry.place))
    for tier, usual in USUAL_COUNTS.items():
        prizes = [entry for entry in entries if entry.tier == tier and not entry.place]
        uncounted = [entry for entry in prizes if not entry.quantity]
        lacking = usual - sum(entry.quantity for entry in prizes)
        for index, entry in enumerate(uncounted):
            each, extra = divmod(lacking, len(uncounted))
            entry.quantity = max(1, each + (index < extra))


def ask_count(entry: Entry, choices: Choices, reading: Reading) -> None:
    """Ask for an entry's count. Its `quantity` is 0 for the usual number."""
    question = Msg("How many prizes is “{text}”?", text=entry.row.text)
    answer = entry.ask(reading, f"count: {' '.join(choices)}", question, choices)
    if answer == "price":
        entry.price = str(entry.quantity)
    entry.quantity = int(answer) if answer.isdigit() else entry.quantity if answer in _AS_WRITTEN else 0


def _other_counts(entry: Entry, entries: list[Entry], reading: Reading) -> Choices:
    """Return the choices for a count that is missing, cannot be read or is in doubt. A sure count has none."""
    prizes = [other for other in entries if not other.place]
    if entry.quantity:
        return {} if entry.place else _doubts(entry, prizes, reading)
    figures = re.findall(r"\d{1,4}", fold(entry.count))
    if not entry.count and entry.words and entry.words[-1].kind == TEXT:
        figures = _UNKNOWN_UNIT.findall(fold(entry.name))
    if not entry.count and not figures:
        if not any(other.count for other in prizes):
            reading.assume(Msg("The list gives no counts, so these are the usual ones."))
            return {}
        if entry.words is not None and [other for other in prizes if other.tier == TOP] == [entry]:
            reading.assume(Msg("The Top Scholar has no count, so there is one."))
            return {}
        if entry.place:
            return {}
    return {**USUAL_NUMBER, **numbers(*filter(None, map(int, figures[:3])), 1), **LEAVE_OUT}


def _doubts(entry: Entry, prizes: list[Entry], reading: Reading) -> Choices:
    """Return the choices for a count that may be for each kind, a price, or what each winner gets."""
    counts = {tier: sum(other.quantity for other in prizes if other.tier == tier) for tier in TIERS}
    kinds = len(re.split("[、和或+/]", entry.name))
    if entry.count.startswith("各") and kinds > 1:  # `油、米 各2份`
        return numbers(kinds * entry.quantity, entry.quantity)
    is_large = entry.quantity > bare_numbers.FAR_MORE * entry.usual_count
    is_yuan = fold(entry.count).endswith("块") and not bare_numbers.is_traditional({entry.tier: counts[entry.tier]})
    is_among_words = bool(entry.words) and not entry.count_beside_tier
    may_be_price = not entry.price and (entry.words is not None or entry.numbers)  # it is under no heading
    if (is_yuan and may_be_price) or (is_large and is_among_words and not re.search("[份名个]", fold(entry.count))):
        return _AS_WRITTEN | USUAL_NUMBER if entry.price else {"price": Msg("That number is the price"), **_AS_WRITTEN}
    if is_large:
        reading.assume(Msg("These counts are far more than one table usually has."))
    # `一秀：牙膏一支` is far too few, and no more than a higher tier has.
    few = [
        counts[tier]
        for index, tier in enumerate(TIERS[1:], 1)
        if 0 < counts[tier] <= min(USUAL_COUNTS[tier] / _FAR_FEWER, max(counts[higher] for higher in TIERS[:index]))
    ]
    if is_among_words and counts[entry.tier] < entry.usual_count and counts[entry.tier] <= max(few, default=0):
        return USUAL_NUMBER | _AS_WRITTEN
    return {}


def _check_repeats(entries: list[Entry], reading: Reading) -> None:
    """Ask about a tier that comes again when it is already full. That may be a correction, or another table's list."""
    earlier: dict[str, list[Entry]] = {tier: [] for tier in TIERS}
    for index, entry in enumerate(entries):
        rows, usual = earlier[entry.tier], USUAL_COUNTS[entry.tier]
        if rows and (entries[index - 1].tier != entry.tier or entry.in_sentence):
            so_far = sum(other.quantity or usual for other in rows)
            is_copy = bool(entry.name) and (entry.name, entry.quantity) == (rows[0].name, rows[0].quantity)
            if is_copy or (so_far >= usual and entry.words is not None):
                choices = {"both": Msg("Use both"), "later": Msg("Use the later one"), **LEAVE_OUT}
                tier, text = TIER_NAMES[entry.tier], entry.row.text
                question = Msg("{tier} comes again in “{text}”. What should be used?", tier=tier, text=text)
                if entry.ask(reading, "repeats", question, choices) == "later":
                    for other in rows:
                        other.left_out = LEFT_OUT
        rows.append(entry)
