"""These helpers read a pasted prize list, and put the reading in a few characters."""

from dicegames.bobing.prizes import prize_list
from dicegames.lists.sheets import ListSource
from dicegames.rules.bobing.prizes import TIERS

SHORT = dict(zip(TIERS, "状对三四二一", strict=True))


def read(text, *answers):
    """Read `text`, and give `answers` to its questions in turn."""
    source, given = ListSource(text), {}
    for answer in answers:
        question = next(iter(prize_list.read(source, given).questions.values()))
        assert answer in [choice.key for choice in question.choices]
        given[question.key] = answer
    return prize_list.read(source, given)


def prizes(reading):
    """Return the table's prizes as text such as `状1 电饭煲 @300; 对2`."""
    return "; ".join(
        f"{SHORT[tier]}{count}" + (f" {name}" if name else "") + (f" @{value}" if value is not None else "")
        for place, (tier, count, name, value), _ in reading.values
        if not place
    )


def asked(reading):
    """Return the number of the first row of each open question."""
    return [question.rows[0].number for question in reading.questions.values()]
