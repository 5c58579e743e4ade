"""A line or a cell, such as `3. 陈志鹏 +1 (第2桌)`, is split into an entry for each guest whom it names."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from dicegames.lists.guests import words
from dicegames.lists.guests.words import HAN
from dicegames.lists.numbers import LIST_NUMBER, list_number
from dicegames.lists.tokens import TEXT, Token, Tokenizer, fold
from dicegames.text.names import clean, has_emoji, without_emoji

_NUMBER = re.compile(
    rf"(?:{LIST_NUMBER}|\d{{1,3}} ?[,:](?!\d)|\d{{1,3}}\.(?=\d{{7}})"
    rf"|\d{{1,3}}(?! ?[年月日号点桌人位个楼]|大.小| [ap]m\b)(?= |{HAN}|$)) ?"
)
TICK = r"(?:\[[xX✓√]\]|[√✓✔☑✅]\ufe0f?)"
# A line may start with a bullet, and then a box to tick or a message's time.
_BULLET = re.compile(rf"(?:[-–—*•·●○■□◆▪] ?)?(?:(?:{TICK}|\[ ?\]|\[[^\]]{{0,16}}\d:\d\d[^\]]{{0,8}}\](?= )) ?)?")
# Lists write 王 芳 to line it up with names of three characters.
_SPACED_NAME = re.compile(rf"(?<!\S){HAN}(?: {HAN}){{1,2}}(?!\S)|^{HAN} {HAN}{{2}}$|^(?:欧阳|歐陽|司马|司徒|上官) ")
_SURNAME_FIRST = re.compile(r'(?:^|(?<=;)|(?=")) ?"?([A-Z][\w\'-]{1,30}), ([A-Z][\w .\'-]{1,30}?)"? (?=<)')  # in e-mail
_PLAIN_FORMS = {code: chr(code - 0xFEE0) for code in range(0xFF10, 0xFF5B) if chr(code).isalnum()}
_PLAIN_FORMS |= str.maketrans({"➕": "+", **dict.fromkeys("❌✗✘✖❎", " (×)")})
_EDGES = " *\"“”'‘’「」-–—_…`"
_tokenize = Tokenizer(
    {
        "contact": words.CONTACT,
        "table": rf"\(?(?:{words.TABLE})\)?",
        "companions": rf"\(?(?:{words.COMPANIONS})\)?",
        "sticker": rf"\[(?!{words.ABSENT}|{words.UNSURE}){HAN}{{1,3}}\]",  # WeChat copies its own emoji as [玫瑰]
        "bracket": r"[(\[【][^)\]】]{0,80}[)\]】]?",
        "remark": rf"(?:{words.ABSENT}|{words.UNSURE}|(?<={HAN}{{2}})(?:晚[点到]|迟到|吃素|素食|带(?=\w)))"
        r"[^ ,;、()]{0,40}|\?+|(?<=[a-z] )(?:is|are|will (?:be|come|bring|join)|bringing|arriving)\b[^,;()]{0,80}",
        "listing": r"[、@]",
        "comma": r"[,;/|](?! ?[js]r\b)",
        "joiner": rf"(?<!\bmr)(?<!\bmr\.)(?: and | ?& ?)(?!mrs)|\+|(?<={HAN}{{2}})[和与及跟](?={HAN}{{2}})",
        "gap": rf"[:。!~]| [-–—]+ |(?<={HAN})[-–—_ ]|[-–—_ ](?={HAN})",
    }
)


@dataclass
class Entry:
    """An entry holds a name, and what was written beside it."""

    name: str = ""
    table: str = ""
    remarks: list[str] = field(default_factory=list)  # they are nobody's name
    unexplained: list[str] = field(default_factory=list)  # each may be a remark, another guest or more of the name
    companions: str = ""  # such as `+1`


def number_and_rest(text: str) -> tuple[int | None, str]:
    """Return the number that a list gives a line, if any, and the line without that number or a bullet."""
    number = _NUMBER.match(fold(text))
    rest = text[number.end() :] if number else text
    return list_number(number[0]) if number else None, _BULLET.sub("", rest, count=1)


def join_spaced_names(text: str) -> str:
    return _SPACED_NAME.sub(lambda name: name[0].replace(" ", ""), text)


def entries_in(text: str, expects_one: bool = True) -> list[Entry]:
    """Split `text` into entries. Where it `expects_one` guest, a comma or a space alone does not start another.

    >>> [(entry.name, entry.remarks) for entry in entries_in("财务部-郭伟+苏晴（素食）")]
    [('郭伟', ['财务部']), ('苏晴', ['素食'])]
    """
    text = re.sub(r"^~+([^~]+)~+$", r"\1 (×)", text)  # a chat strikes out what stands between tildes
    text = _SURNAME_FIRST.sub(r"\2 \1 ", text)
    plain = join_spaced_names(clean(without_emoji(text.translate(_PLAIN_FORMS))))
    if has_emoji(text) and not plain:
        return [Entry(text.strip())]
    tokens = _tokenize(plain)
    if len({token.text for token in tokens if token.kind == TEXT and words.is_chinese_name(token.text)}) > 2:
        expects_one = False
    entries, separator = [Entry()], ""
    for token in tokens:
        entry = entries[-1]
        if token.kind in ("listing", "comma", "joiner"):
            separator = token.kind
        elif token.kind == "table":
            entry.table = words.table_key(token.text.strip("()（）"))
        elif token.kind == "companions":
            entry.companions = token.text.strip("()（）")
        elif token.kind == "remark" and _is_end_of_nickname(entry.name, token, plain):
            entry.name += token.text
        elif token.kind in ("bracket", "remark"):
            entry.remarks.append(token.text.strip("()（）[]【】"))
        elif token.kind == TEXT and (part := _trimmed(token)):
            if entry.name and _starts_entry(part, separator, entry.name, expects_one):
                entries.append(Entry(part))
            else:
                _add_part(entry, part)
            separator = ""
    for entry in entries:
        entry.name, *others = words.glued_names(entry.name)
        entry.unexplained += others
    return entries


def _is_end_of_nickname(name: str, remark: Token, text: str) -> bool:
    """Return whether a remark is part of the nickname that it touches, as in 一路带风."""
    is_touching = bool(name) and text[: remark.start].endswith(name)
    return is_touching and remark.text[0] == "带" and not words.is_name(name)


def _trimmed(token: Token) -> str:
    """Return a token's words without the marks round them, or "" if it has no letter."""
    part = token.text.strip(_EDGES + "()（）")
    if not any(map(str.isalpha, part)):
        return ""
    return part.rstrip(".") if len(part.split()[-1]) > len("J.R.") else part


def _is_remark(part: str) -> bool:
    """Return whether `part` is plainly a department, an answer or a word about some other matter."""
    if words.is_chinese_name(part) or words.is_household(part):
        return False
    is_other_matter = words.OTHER_MATTER.search(fold(part)) is not None and not (words.is_name(part) and " " in part)
    return is_other_matter or words.is_group(part) or words.answer_in(part) is not None


def _starts_entry(part: str, separator: str, name_before: str, expects_one: bool) -> bool:
    if separator == "listing":
        return not _is_remark(part) or re.fullmatch(words.RELATIVE, fold(part)) is not None
    if _is_remark(part):
        return False
    if separator == "comma":
        is_nickname = words.fits_nickname(part) and not words.raises_doubt(part)
        return not expects_one and (words.is_name(part) or words.is_household(part) or is_nickname)
    are_names = words.is_name(part) and words.is_name(name_before) and part != name_before
    return are_names and (separator == "joiner" or not expects_one)


def _add_part(entry: Entry, part: str) -> None:
    """Add `part` to an entry, whose name is the first part that is no remark."""
    if not entry.name or part == entry.name:  # WeChat fills in a nickname, and the guest may type it again
        entry.name = part
        return
    if _is_remark(entry.name) and not _is_remark(part):
        entry.name, part = part, entry.name
    (entry.remarks if _is_remark(part) else entry.unexplained).append(part)


def split_names(text: str) -> list[str]:
    """Split `text`, which the host says is several guests, into their names. If nothing else parts them, spaces do."""
    entries = entries_in(number_and_rest(text)[1], expects_one=False)
    names = [name for entry in entries for name in (entry.name, *entry.unexplained) if name]
    return names if len(names) > 1 else text.split()


def entry_of_sender(sender: str, messages: Iterable[str]) -> Entry:
    """Return the entry for whoever sent `messages` in a chat. One that is a name may be another guest's."""
    entry = entries_in(sender)[0]
    entry.name = entry.name or "?"  # a sender may be a phone number
    for message in messages:
        is_a_name = words.is_name(message) and not _is_remark(message) and message != entry.name
        (entry.unexplained if is_a_name else entry.remarks).append(message)
    return entry
