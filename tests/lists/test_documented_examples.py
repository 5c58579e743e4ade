"""Each example in docs/lists.md is read as that page says."""

from pathlib import Path

import pytest

from dicegames.bobing.prizes import prize_list
from dicegames.lists import guests
from dicegames.lists.sheets import ListSource
from dicegames.rules.bobing.prizes import TIER_NAMES

PAGE = (Path(__file__).parents[2] / "docs" / "lists.md").read_text("utf-8")


def examples(section, heading):
    """Return the list and the result in each row of the table that has `heading`, in a section of the page."""
    table = PAGE.split(f"## {section}\n")[1].split(f"| {heading} |\n|---|---|\n")[1].split("\n\n")[0]
    rows = [[cell.strip() for cell in row.strip("|").split("|")] for row in table.splitlines()]
    return [(text.replace("<br>", "\n"), result) for text, result in rows]


@pytest.mark.parametrize(("text", "expected"), examples("Guests", "The guests"))
def test_guests(text, expected):
    reading = guests.read(ListSource(text), {})
    read = [f"{guest.name} ({guest.table})" if guest.table else guest.name for guest in reading.values]
    assert ("; ".join(read), reading.questions) == (expected, {})


@pytest.mark.parametrize(("text", "expected"), examples("Prizes", "The prizes"))
def test_prizes(text, expected):
    reading = prize_list.read(ListSource(text), {})
    read = [
        f"{TIER_NAMES[line.tier]}: {line.quantity} {line.label}" + (f" at {line.value}" if line.value else "")
        for _, line, _ in reading.values
    ]
    assert ("; ".join(read), reading.questions) == (expected, {})


@pytest.mark.parametrize(
    ("read", "text", "question"),
    [(guests.read, *row) for row in examples("Guests", "The app asks")]
    + [(prize_list.read, *row) for row in examples("Prizes", "The app asks")],
)
def test_questions(read, text, question):
    assert [str(each.text) for each in read(ListSource(text), {}).questions.values()] == [question]
