"""A list is read as items that are sure, rows that were left out for a stated reason, and questions for the host.

A reading is a function of the list and of the answers so far. Until a question has been answered, the reading goes by
its likely answer, so the host's answer may bring further questions, or take some away.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from dicegames.lists.cells import Row
from dicegames.text.messages import Text

T = TypeVar("T")
Answers = Mapping[str, str]  # under a question's key, the key of the choice that the host made
Choices = Mapping[str, Text]  # under each choice's key, the words that offer it


class Choice(NamedTuple):
    """A choice is one of the answers that a question offers."""

    key: str
    text: Text


class Question(NamedTuple):
    """A question is something that the list does not settle. One answer settles all of its `rows`."""

    key: str
    text: Text  # in a host's words, such as “Is 叶知秋 coming?”
    choices: Sequence[Choice]  # two to seven, with the likely one first
    rows: list[Row]  # that it is about; none for a question about the whole list


class Item(NamedTuple, Generic[T]):
    """An item is one guest or one line of prizes, with the row that it was read from."""

    value: T
    row: Row


class LeftOut(NamedTuple):
    """A row that gave no item was left out, as a heading, a total or a guest who is not coming."""

    row: Row
    why: Text  # in a few words


@dataclass
class ListReading(Generic[T]):
    """A reader fills in a reading as it goes. Every row of the list ends up among `items` or `left_out`.

    >>> reading = ListReading[str](answers={"coming: maybe": "no"})
    >>> choices = {"yes": "Yes", "no": "No"}
    >>> reading.ask("coming: maybe", "Is Bo coming?", choices), reading.ask("coming: late", "Is Al coming?", choices)
    ('no', 'yes')
    >>> list(reading.questions)
    ['coming: late']
    """

    answers: Answers = field(default_factory=dict)
    items: list[Item[T]] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    questions: dict[str, Question] = field(default_factory=dict)  # those that are open, by key, in the order to ask
    defaults: list[Text] = field(default_factory=list)  # says what was assumed, such as the usual counts
    omissions: list[Text] = field(default_factory=list)  # those of `defaults` that say what part was not taken

    def ask(self, key: str, text: Text, choices: Choices, row: Row | None = None, likely: str = "") -> str:
        """Return the key of the host's answer or, with the question left open, that of the likely one.

        The first choice is the likely one, unless `likely` names another. Rows that are alike ask under the same
        `key`, which must not change from one reading of a list to the next.
        """
        offered = sorted(map(Choice._make, dict(choices).items()), key=lambda choice: choice.key != likely)
        if self.answers.get(key) in dict(offered):
            return self.answers[key]
        question = self.questions.setdefault(key, Question(key, text, offered, []))
        if row and row not in question.rows[-1:]:
            question.rows.append(row)
        return offered[0].key

    def assume(self, text: Text) -> None:
        """State a default, once."""
        if text not in self.defaults:
            self.defaults.append(text)

    def omit(self, text: Text) -> None:
        """State, once, that a part of the list is not in the result."""
        self.assume(text)
        if text not in self.omissions:
            self.omissions.append(text)

    @property
    def values(self) -> list[T]:
        return [item.value for item in self.items]
