"""A chat that was copied message by message names its guests as the senders, however often each has written."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from dicegames.lists.guests import words
from dicegames.lists.guests.chat import ChatReader
from dicegames.lists.guests.entries import Entry, entries_in, entry_of_sender, number_and_rest
from dicegames.lists.guests.roster import Roster
from dicegames.lists.sheets import Row

_LONGEST = 2000  # characters of a line that are read
_TIME = r"(?:[\d/.年月日-]{3,11},? )?(?:[上下]午 ?)?\d\d?:\d\d(?::\d\d)?(?: ?[AaPp][Mm])?"
# WhatsApp puts the time first, and WeChat puts it after the sender, or leaves it out.
_TIME_FIRST = rf"\[{_TIME}\] |{_TIME} - "
_HEAD = re.compile(rf"(?P<before>{_TIME_FIRST})?(?P<sender>[^:：]{{1,40}}?)(?:[:：](?!\d) ?|(?P<after> {_TIME})$)")


class Message(NamedTuple):
    """A message is what one sender wrote at one time."""

    sender: str
    lines: list[Row]  # without the sender and the time, so that some may be empty


def messages_in(lines: Sequence[Row]) -> list[Message]:
    """Return the messages of a copied chat, which has times or a sender who writes twice. Other text has none."""
    messages: list[Message] = []
    timed = 0
    for line, below in zip(lines, [*lines[1:], Row(0, {})], strict=False):
        text = "" if re.fullmatch(_TIME, line[0]) else line[0][:_LONGEST]
        head = _HEAD.match(f"{text} {below[0]}" if re.fullmatch(_TIME, below[0]) else text)  # each may have a line
        has_time = bool(head and (head["before"] or head["after"]))
        if head and (has_time or _may_be_sender(head["sender"])):
            messages.append(Message(head["sender"], []))
            text, timed = text[head.end() :], timed + has_time
        if not messages or number_and_rest(text)[0] is not None:  # a numbered sign-up is the list, whoever sent it
            return []
        messages[-1].lines.append(Row(line.number, {0: text}))
    has_repeat = len({message.sender for message in messages}) < len(messages)
    all_have_words = all(any(line[0] for line in message.lines) for message in messages)
    return messages if all_have_words and (timed > 1 or has_repeat) else []


def _may_be_sender(label: str) -> bool:
    return words.is_name(label) and not (words.heads_guests(label) or words.is_notice(label))


def read_messages(roster: Roster, messages: Sequence[Message]) -> None:
    """Add each sender once, with all that they wrote. If they wrote a list, it is read, and they are a question."""
    for sender in dict.fromkeys(message.sender for message in messages):
        rows = [row for message in messages if message.sender == sender for row in message.lines]
        written, heads = [row for row in rows if row[0]], [Row(row.number, {0: sender}) for row in rows if not row[0]]
        first = Row(written[0].number, {0: sender, 1: written[0][0]})
        entry = entry_of_sender(sender, (row[0] for row in written))
        if any(map(_lists_names, written)):
            ChatReader(roster, written, "").read()
            is_listed = any(guest.name == entry.name for guest in roster.reading.values)
            if not is_listed and roster.is_guest(sender, first, likely=True):
                roster.add(Entry(entry.name), first)
        else:
            roster.add(entry, first)
            heads += written[1:]
        for row in heads:
            roster.leave_out(row)


def _lists_names(row: Row) -> bool:
    entries = entries_in(row[0], expects_one=False)
    return sum(words.is_name(name) for entry in entries for name in (entry.name, *entry.unexplained)) > 1
