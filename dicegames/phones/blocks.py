"""A phone's screen is made of blocks. The page draws them from top to bottom, and knows no game."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from dicegames.evening.seats import Seat
from dicegames.text.messages import Text


class Tap(NamedTuple):
    """A tap is a press of a button, as a phone reports it."""

    button: str
    position: str  # the one that the phone was showing
    energy: float = 0  # of a swipe, from 0 to 1
    text: str = ""  # what is in the name field, or the faces entered on the keypad


class RefusedTapError(Exception):
    """The tap was for a position that has passed, or for a button that the phone does not have."""


TapAction = Callable[[Tap], object]


@dataclass(frozen=True)
class Art:
    """An `Art` names a picture, as in `Art("die", 4)`. A game's `PhoneSupport` draws all but birds and the logo."""

    kind: str
    key: Any = None  # it must be hashable


LOGO = Art("logo")


def bird(seat: Seat, mood: str = "calm") -> Art:
    return Art("bird", (seat.bird, mood))


def dice(faces: Iterable[int | None]) -> list[Art]:
    return [Art("die", face) for face in faces]


@dataclass(frozen=True)
class PhoneButton:
    """A button with no action is shown switched off. A phone can do nothing but what its buttons offer."""

    name: str
    text: Text
    action: TapAction | None = None
    detail: Text = ""
    pictures: Sequence[Art] = ()
    tone: Literal["gold", "ivory", "dark"] = "ivory"
    advised: bool = False  # it has the coach's tick
    confirm: Text = ""  # a question, which a second tap answers


@dataclass(frozen=True)
class Heading:
    """A heading has the largest words on the screen, under a large picture if there is one."""

    text: Text
    detail: Text = ""
    picture: Art | None = None


@dataclass(frozen=True)
class Note:
    """A note says what has just happened, what went wrong, or what the coach advises."""

    text: Text
    detail: Text = ""
    pictures: Sequence[Art] = ()
    style: Literal["panel", "plain", "alarm", "speech"] = "panel"


@dataclass(frozen=True)
class Item:
    """An item is one kind of thing on a shelf."""

    picture: Art
    label: Text = ""
    count: int = 1


@dataclass(frozen=True)
class Shelf:
    """A shelf shows what a player has, under a title. `empty` stands in for no items."""

    title: Text
    items: Sequence[Item]
    empty: Text = ""


@dataclass(frozen=True)
class Buttons:
    """These buttons stand in a row, a column or pairs. Those at the `foot` stay under the thumb.

    `dice` are pairs with their pictures above their words, and a `log` has small dice after its words. `birds` are
    pictures alone. So are `tiles`, which open from one button that has their title.
    """

    buttons: Sequence[PhoneButton]
    layout: Literal["row", "column", "pairs", "dice", "log", "tiles", "birds", "foot"] = "row"
    title: Text = ""


@dataclass(frozen=True)
class Cup:
    """A cup is a large area that throws on a tap or a swipe. Its button's pictures lie in the `vessel`."""

    button: PhoneButton
    vessel: Art | None = None
    faces: Sequence[Art] = ()  # with these, the dice tumble on the phone, from the moment of the tap
    is_rolling: bool = False  # they tumble now; once they stop, the button's pictures are what came up
    cheer: Literal["", "prize", "top"] = ""  # the sound and the light for what came up
    player: Art | None = None  # the bird of whoever throws next, on the button
    scoring: int = 0  # how many of the first pictures make the rank, and glow


@dataclass(frozen=True)
class Result:
    """A result tells the last throw in large type: its rank, who won what, and the pictures of the prizes."""

    text: Text
    detail: Text = ""
    thrower: Art | None = None
    prizes: Sequence[Art] = ()
    is_good_news: bool = False


@dataclass(frozen=True)
class Keypad:
    """A keypad has a key for each of the button's pictures, the faces from 1 up. `count` keys make one tap."""

    button: PhoneButton
    count: int
    erase: Text


@dataclass(frozen=True)
class NameField:
    """A guest types their name here. It is sent with every tap, and Enter presses the button beside it."""

    label: Text
    button: PhoneButton
    value: str = ""  # what the field starts with


class ListedSeat(NamedTuple):
    """A listed seat is a tuple, as hundreds of those are quick to encode."""

    key: str
    name: Text
    whole_name: str  # or "", if it is the same
    bird: int  # an index into the list's `birds`
    is_taken: bool  # by a phone; it is dimmed, but can be tapped


@dataclass(frozen=True)
class SeatList:
    """A seat list has a button named `seat KEY` for each seat, under its table's title.

    The page narrows it to the names that match what is in the name field, and folds a long one into its tables.
    """

    tables: Sequence[tuple[Text, Sequence[ListedSeat]]]
    birds: Sequence[Art]
    take: TapAction  # it must check the key
    nobody: Text = ""  # stands in for no matches


@dataclass(frozen=True)
class Photo:
    """A photo is a picture that the guest can save."""

    picture: Art
    hint: Text


Block = Heading | Note | Result | Shelf | Buttons | Cup | Keypad | NameField | SeatList | Photo


@dataclass(frozen=True)
class PhoneScreen:
    """A screen is all that a phone shows."""

    blocks: Sequence[Block]
    lit: bool = False  # it is the turn of one of the phone's players
    page: str = ""  # the phone scrolls to the top when this name changes

    def button(self, name: str) -> PhoneButton | None:
        buttons: list[PhoneButton] = []
        for block in self.blocks:
            if isinstance(block, Buttons):
                buttons += block.buttons
            elif isinstance(block, Cup | Keypad | NameField):
                buttons.append(block.button)
            elif isinstance(block, SeatList) and name.startswith("seat "):
                buttons.append(PhoneButton(name, "", block.take))
        return next((button for button in buttons if button.name == name), None)
