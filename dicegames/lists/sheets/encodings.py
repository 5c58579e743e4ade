"""Chardet turns a file's bytes into text. Where two encodings are about as likely, the host is asked."""

import re
from functools import cached_property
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


class EncodedText:
    """An encoded text is the bytes of a text file, in an encoding that is not stated."""

    def __init__(self, data: bytes) -> None:
        self._data = data

    def decode(self, reading: ListReading[Any]) -> str:
        """Return the text in the encoding that the host has named, or else in the likeliest one."""
        if encoding := reading.answers.get(QUESTION):
            text = self._decoded(encoding)
            if text is None:
                raise InputError(Msg("the text is not in the encoding {name}", name=excerpt(encoding)))
        else:
            best, *others = self._candidates
            text = best.text
            if others and best.confidence - others[0].confidence < _SURE_MARGIN:
                reading.ask(QUESTION, Msg("Which of these is spelt rightly?"), self._choices, self._first_row_in_doubt)
        if _CONTROL_CHARACTERS.search(text):
            raise limits.not_a_table()
        return text

    def _decoded(self, encoding: str) -> str | None:
        try:
            text = self._data.decode(encoding)
        except (UnicodeError, LookupError):
            return None
        if encoding == "big5hkscs":
            text = text.translate(_BIG5_SIGNS)
        return text.removeprefix("\ufeff").rstrip("\x00\x1a")  # padding, and DOS's end-of-file mark

    @cached_property
    def _candidates(self) -> list[_Candidate]:
        """The bytes may stand for each of these different texts. The likeliest comes first."""
        import chardet  # here, so that the launch does not load it

        guesses = chardet.detect_all(
            self._data,
            include_encodings=_ENCODINGS,
            compat_names=False,
            ignore_threshold=True,
            max_bytes=limits.MAX_BYTES,
        )
        by_text: dict[str, _Candidate] = {}
        for guess in guesses:
            if guess["encoding"] is None:
                raise limits.not_a_table()
            text = self._decoded(guess["encoding"])
            if text is not None:
                by_text.setdefault(text, _Candidate(guess["encoding"], guess["confidence"], text))
            elif not by_text:  # the likeliest one fails, so the text is damaged, and the others would garble it
                raise InputError(Msg("the text's encoding is unclear: save the list as “CSV UTF-8” or .xlsx"))
        return list(by_text.values())

    @cached_property
    def _choices(self) -> Choices:
        """Each choice shows a few words that the other encodings spell differently."""
        words = [_WORD.findall(candidate.text) for candidate in self._candidates]
        choices = {}
        for candidate, its_words in zip(self._candidates, words, strict=True):
            in_others = {word for others in words if others is not its_words for word in others}
            differing = [word for word in dict.fromkeys(its_words) if word not in in_others]
            shown = differing or [word for word in dict.fromkeys(its_words) if not word.isascii()]
            choices[candidate.encoding] = "  ".join(clean_text(_shortened(word)) for word in shown[:_WORDS_SHOWN])
        return choices

    @cached_property
    def _first_row_in_doubt(self) -> Row | None:
        for number, line in enumerate(self._candidates[0].text.splitlines(), 1):
            if not line.isascii():
                return Row(number, {0: clean_text(line)})
        return None


def _shortened(word: str) -> str:
    """Return the part of a long word that is round its first letter outside ASCII."""
    first = next((index for index, letter in enumerate(word) if not letter.isascii()), 0)
    start = max(0, min(first - _LETTERS_SHOWN // 2, len(word) - _LETTERS_SHOWN))
    return word[start : start + _LETTERS_SHOWN]
