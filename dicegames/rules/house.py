"""A game declares its house rules with these types, and a record's choices are checked against them."""

import json
from collections.abc import Container, Mapping, Sequence
from typing import Any, NamedTuple

from dicegames.rules.core import excerpt
from dicegames.text.messages import InputError, Msg, Text


class Wording(NamedTuple):
    """A wording replaces a choice's usual sentence where other house rules would make that untrue."""

    when: Mapping[str, Container[object]]  # by key, the values under which it applies; all must hold
    sentence: Msg
    example: str | None = None  # if the usual one is untrue too


class Choice:
    """A choice is one value of a house rule, with its explanation. The first of its `wordings` that applies is used.

    The `example` has groups of dice or tiles with signs between them, as in "222226 > 666661".
    """

    def __init__(self, value: str | bool | int, sentence: Msg, example: str, *wordings: Wording) -> None:
        self.value, self.sentence, self.example, self.wordings = value, sentence, example, wordings

    def worded_for(self, rules: Mapping[str, Any]) -> "Choice":
        for wording in self.wordings:
            if all(rules[key] in values for key, values in wording.when.items()):
                return Choice(self.value, wording.sentence, wording.example or self.example)
        return self


class HouseRule:
    """A house rule has a key in a record, and the values that it may take, of which the first is the default."""

    def __init__(self, key: str, title: Msg, *choices: Choice) -> None:
        self.key, self.title, self.choices = key, title, choices

    @property
    def is_number(self) -> bool:
        """A rule is a number if its values are a run of whole numbers, each at its own index."""
        return type(self.choices[0].value) is int

    def chosen(self, rules: Mapping[str, Any]) -> Choice:
        return next((choice for choice in self.choices if choice.value == rules.get(self.key)), self.choices[0])


class Preset(NamedTuple):
    """A preset is a named set of house rules. `rules` holds those that differ from the default."""

    name: Msg
    rules: dict[str, Any]


def worded_for(rules: Mapping[str, Any], options: Sequence[HouseRule]) -> list[HouseRule]:
    """Return `options`, with every sentence worded to be true beside the other choices in `rules`."""
    in_force = read_rules(rules, options)
    return [HouseRule(rule.key, rule.title, *(each.worded_for(in_force) for each in rule.choices)) for rule in options]


def read_rules(given: object, options: Sequence[HouseRule]) -> dict[str, Any]:
    """Check a record's house rules, and return a value for every option, with defaults filled in."""
    if not isinstance(given, Mapping):
        raise InputError(Msg("“rules” must be an object of house rules"))
    known = {option.key: option for option in options}
    values = {option.key: option.choices[0].value for option in options}
    for key, value in given.items():
        if key not in known:
            raise InputError(Msg("there is no house rule “{key}”", key=excerpt(key)))
        values[key] = _read_value(known[key], value)
    return values


def _read_value(option: HouseRule, given: object) -> str | bool | int:
    values = [choice.value for choice in option.choices]
    for value in values:
        if value == given and isinstance(value, bool) == isinstance(given, bool):  # to Python, True equals 1
            return value
    allowed: Text = ", ".join(map(json.dumps, values))
    if option.is_number:
        allowed = Msg("a whole number from {least} to {most}", least=values[0], most=values[-1])
    raise InputError(
        Msg(
            "the house rule “{key}” cannot be “{value}”: use {values}",
            key=option.key,
            value=excerpt(given),
            values=allowed,
        )
    )
