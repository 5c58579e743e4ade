"""Chardet turns a file's bytes into text. Where two encodings are about as likely, the host is asked."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from dicegames.lists.cells import Row, clean_text
from dicegames.lists.reading import Choices, ListReading
from dicegames.lists.sheets import limits
from dicegames.rules.core import excerpt
from dicegames.text.messages import InputError, Msg

QUESTION = "encoding"  # the key of the question. Its answer may be the name of any codec

_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("gb18030", "big5hkscs", "cp1252", "mac-roman"),  # Excel's plain CSV, by language and system
)
# The lead in chardet's confidence that settles the encoding. On short lists, every wrong guess led by less.
_SURE_MARGIN = 0.01
# Chardet has one name for every Big5. Its codec is Hong Kong's, which gives these signs other forms than Windows does.
_BIG5_SIGNS = str.maketrans("•∼", "‧～")
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0e-\x19]")
_WORD = re.compile(r"[^\x00-\x20,;\"]+")
_WORDS_SHOWN, _LETTERS_SHOWN = 3, 12


class _Candidate(NamedTuple):
    encoding: str
    confidence: float
    text: str


def decode(data: bytes, reading: ListReading[Any]) -> str:
    """Return a file's text in the encoding that the host has named, or else in the likeliest one."""
    if encoding := reading.answers.get(QUESTION):
        text = _decoded(data, encoding)
        if text is None:
            raise InputError(Msg("the text is not in the encoding {name}", name=excerpt(encoding)))
    else:
        best, *others = candidates = _candidates(data)
        text = best.text
        if others and best.confidence - others[0].confidence < _SURE_MARGIN:
            rows = (Row(n, {0: clean_text(line)}) for n, line in enumerate(text.splitlines(), 1) if not line.isascii())
            reading.ask(QUESTION, Msg("Which of these is spelt rightly?"), _choices(candidates), next(rows, None))
    if _CONTROL_CHARACTERS.search(text):
        raise limits.not_a_table()
    return text


def _decoded(data: bytes, encoding: str) -> str | None:
    try:
        text = data.decode(encoding)
    except (UnicodeError, LookupError):
        return None
    if encoding == "big5hkscs":
        text = text.translate(_BIG5_SIGNS)
    return text.removeprefix("\ufeff").rstrip("\x00\x1a")  # padding, and DOS's end-of-file mark


@lru_cache(maxsize=1)  # a list is read again after each answer
def _candidates(data: bytes) -> list[_Candidate]:
    """Return the different texts that the bytes may stand for, the likeliest first."""
    import chardet  # here, so that the launch does not load it

    guesses = chardet.detect_all(
        data, include_encodings=_ENCODINGS, compat_names=False, ignore_threshold=True, max_bytes=limits.MAX_BYTES
    )
    by_text: dict[str, _Candidate] = {}
    for guess in guesses:
        if guess["encoding"] is None:
            raise limits.not_a_table()
        text = _decoded(data, guess["encoding"])
        if text is not None:
            by_text.setdefault(text, _Candidate(guess["encoding"], guess["confidence"], text))
        elif not by_text:  # the likeliest one fails, so the text is damaged, and the others would garble it
            raise InputError(Msg("the text's encoding is unclear: save the list as “CSV UTF-8” or .xlsx"))
    return list(by_text.values())


def _choices(candidates: list[_Candidate]) -> Choices:
    """Each choice shows a few words that the other encodings spell differently."""
    words = {candidate.encoding: dict.fromkeys(_WORD.findall(candidate.text)) for candidate in candidates}
    choices = {}
    for encoding, its_words in words.items():
        differing = [word for word in its_words if sum(word in each for each in words.values()) == 1]
        shown = differing or [word for word in its_words if not word.isascii()]
        choices[encoding] = "  ".join(clean_text(_shortened(word)) for word in shown[:_WORDS_SHOWN])
    return choices


def _shortened(word: str) -> str:
    """Return the part of a long word that is round its first letter outside ASCII."""
    first = next((index for index, letter in enumerate(word) if not letter.isascii()), 0)
    start = max(0, min(first - _LETTERS_SHOWN // 2, len(word) - _LETTERS_SHOWN))
    return word[start : start + _LETTERS_SHOWN]
