"""The scenes tell the evening what the TV has shown. The evening's clock and the phones go by that."""

from dataclasses import dataclass

from dicegames.evening.seats import Seat
from dicegames.evening.table import AnyTable


@dataclass
class Tv:
    """A `Tv` holds all that the evening knows of the TV. Scenes write it, so nothing reads the scene stack."""

    table: AnyTable | None = None  # whose game or results are on the TV
    version: int = 0  # of that table, at the last step that has been acted out in full
    is_running: bool = False  # the game is on the screen, and neither covered nor over
    is_covered: bool = False  # a page lies over the game; until a table's first frame, neither of these is true
    holds_moves: bool = False  # automatic moves must wait, for a show or for something that a player is doing
    awaits_person: bool = False  # nothing is being acted out, so a phone may move
    speed: float = 1  # of the waits before automatic moves
    shows_outcome: bool = True  # false from when a table comes on until its ceremony has named the winner
    seat_being_edited: Seat | None = None  # the mouse is naming it, so a phone may not take it

    def report(self, version: int, holds_moves: bool, awaits_person: bool, speed: float) -> None:
        """Note how far a running table's scene has got. The scene calls this in every frame."""
        self.version, self.holds_moves, self.awaits_person, self.speed = version, holds_moves, awaits_person, speed
        self.is_running, self.is_covered = True, False

    def cover(self) -> None:
        self.is_running = self.awaits_person = False
        self.is_covered = True
