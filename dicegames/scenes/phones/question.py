"""A dialog asks the host about what a phone may not do by itself."""

from collections.abc import Callable
from typing import cast

from dicegames.phones.phone import Phone, Question
from dicegames.scenes.base.dialog import Dialog
from dicegames.scenes.base.navigator import Answer
from dicegames.scenes.base.screen import Screen
from dicegames.scenes.base.services import Services
from dicegames.text.messages import Msg

_ALLOW, _REFUSE = Answer("allow", Msg("Allow")), Answer("cancel", Msg("Don't allow"))
_INPUT_DELAY = 0.6  # seconds, as it may open under a click that was meant for something else


def may_interrupt(services: Services) -> bool:
    """Return whether a question may open by itself. At a table it waits behind a button, so that play goes on."""
    top = cast(Screen, services.manager.top)
    return top.may_be_interrupted and services.manager.ready and not top.busy and not services.manager.input.pressed


class QuestionDialog(Dialog):
    """Any way out of this dialog but Allow refuses the request. It closes by itself if the request lapses."""

    def __init__(self, services: Services, phone: Phone, reply: Callable[[Question, bool], None]) -> None:
        assert phone.question
        super().__init__(services, phone.question.title, phone.question.body, [_ALLOW, _REFUSE])
        self._phone, self._question, self._reply = phone, phone.question, reply

    def update(self, seconds: float) -> None:
        if self._phone.question is not self._question or self._question.why_not():
            self.back()

    @property
    def busy(self) -> bool:
        return self.time < _INPUT_DELAY

    def answer(self, answer: Answer) -> None:
        if not self.busy:
            self._reply(self._question, answer is _ALLOW)
            self.back()

    def close(self) -> None:
        self._reply(self._question, False)  # which does nothing to a question that has had its answer
