"""A chat and a sheet are both laid out as entries, which the same rules then settle."""

from dataclasses import dataclass, field
from decimal import Decimal

from dicegames.bobing.prizes.final_prizes import PlacePrize
from dicegames.bobing.prizes.prize_list.amounts import count_of
from dicegames.bobing.prizes.prize_list.tiers import USUAL_COUNTS, Clue, Kind
from dicegames.lists.reading import Choices, ListReading
from dicegames.lists.sheets import Row
from dicegames.lists.tokens import Token
from dicegames.rules.bobing.prizes import MAX_LINES
from dicegames.text.messages import InputError, Msg, Text

HEADING, TOTAL, NOTE, LEFT_OUT = Msg("Heading"), Msg("Total"), Msg("Not a prize"), Msg("Left out")
DITTOS = ("同上", "〃", '"', "″", "”", "''", "ditto", "Ditto")
LEAVE_OUT = {"out": Msg("Leave out")}
PART_OF_NAME = {"name": Msg("Part of the name")}
USUAL_NUMBER = {"usual": Msg("The usual number")}
MEANINGS = {
    "name": Msg("Prize"),
    "count": Msg("Count"),
    "price": Msg("Price each"),
    "total": Msg("Subtotal"),
    "unused": Msg("Something else"),
}


Reading = ListReading[PlacePrize]


@dataclass(eq=False)
class Entry:
    """An entry is a row, or the part of a line, that may be one line of prizes."""

    row: Row
    clues: list[Clue] = field(default_factory=list)
    label: str = ""  # what stands where the tier should be, if it is no known tier
    left_out: Text = ""  # why, if it is no prize

    # These are as the list has them.
    name: str = ""
    count: str = ""
    price: str = ""
    total: str = ""
    numbers: list[str] = field(default_factory=list)  # that nothing yet explains, by their position in the row
    words: list[Token] | None = None  # in a chat, all that follows the tier and a count beside it
    count_beside_tier: str = ""
    price_cells: tuple[str, str] = ("", "")  # in a table, the price and the subtotal
    has_price_column: bool = False

    continues: bool = False  # it names no tier, and may belong to the one above
    in_sentence: bool = False  # its tier is only mentioned, as in 状元最后发
    runs_on: bool = False  # nothing stands between its tier and the next word, as in 三红花生油

    # These are settled.
    tier: str = ""
    place: int = 0
    quantity: int = 0
    value: Decimal | None = None

    @property
    def clue(self) -> Clue | None:
        """Of an entry's clues, the surest decides."""
        return min(self.clues, default=None)

    @property
    def usual_count(self) -> int:
        """The full set has this many prizes in the entry's tier. It is 0 while that is unknown."""
        if self.tier:
            return USUAL_COUNTS[self.tier]
        return USUAL_COUNTS[self.clue.tier] if self.clue and self.clue.kind is not Kind.FINAL else 0

    @property
    def likely_count(self) -> int:
        """Until the counts are settled, a row's first bare number stands for its count."""
        return count_of(self.count or "".join(self.numbers[:1]))

    @property
    def has_number(self) -> bool:
        return any([self.count, self.price, self.total, *self.numbers])

    def ask(self, reading: Reading, key: str, text: Text, choices: Choices, likely: str = "") -> str:
        """Ask about this entry, and return the answer. The answer `LEAVE_OUT` is carried out here."""
        if alike := reading.questions.get(key):  # rows that share a question share its likely answer
            choices, likely = dict(alike.choices), ""
        answer = reading.ask(key, text, choices, self.row, likely)
        if answer in LEAVE_OUT:
            self.left_out = LEFT_OUT
        return answer


def too_many_lines() -> InputError:
    return InputError(Msg("a prize list can have at most {limit} lines", limit=MAX_LINES))


def kept(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if not entry.left_out]


def meanings(*keys: str) -> dict[str, Text]:
    return {key: MEANINGS[key] for key in keys}


def numbers(*values: object) -> dict[str, Text]:
    return {str(value): str(value) for value in values}
