"""This file works out the awards and feats of a game of Pickomino."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from dicegames.evening.awards import Award, Distinction, Feat, Feats, at_least, first_places, longest_run
from dicegames.rules.pickomino import FACES, WORM, Busted, Pickomino, Rolled, Took
from dicegames.rules.record import Step
from dicegames.text.messages import Msg, Plural


class _Statistics:
    """The statistics count what happened in a game, by seat."""

    def __init__(self, steps: Sequence[Step[Pickomino]]) -> None:
        self.steals: Counter[int] = Counter()
        self.robbed: Counter[int] = Counter()
        self.worst_risk: Counter[int] = Counter()  # of a bust, in percent, on a roll made in place of taking a tile
        self.most_worms: Counter[int] = Counter()  # in one roll
        self.highest_tile: Counter[int] = Counter()
        self.turns: dict[int, list[bool]] = defaultdict(list)  # whether each finished turn took a tile
        for step in steps:
            for event in step.events:
                match event:
                    case Rolled():
                        self._count_roll(event, step.before)
                    case Took():
                        self._count_take(event)
                    case Busted():
                        self.turns[event.seat].append(False)

    def _count_roll(self, roll: Rolled, before: Pickomino) -> None:
        _keep_highest(self.most_worms, roll.seat, roll.faces.count(WORM))
        if before.takeable_tiles:
            only_kept_faces = (len(set(before.kept)) / len(FACES)) ** before.dice_left
            _keep_highest(self.worst_risk, roll.seat, round(100 * only_kept_faces))

    def _count_take(self, take: Took) -> None:
        self.turns[take.seat].append(True)
        _keep_highest(self.highest_tile, take.seat, take.tile)
        if take.victim is not None:
            self.steals[take.seat] += 1
            self.robbed[take.victim] += 1


def _keep_highest(figures: Counter[int], seat: int, figure: int) -> None:
    figures[seat] = max(figures[seat], figure)


def awards(game: Pickomino, steps: Sequence[Step[Pickomino]]) -> list[Award | None]:
    """Return each seat's award, if it has one."""
    counted = _Statistics(steps)
    streaks = {seat: longest_run(took, True) for seat, took in counted.turns.items()}
    distinctions = [
        Distinction(
            "steals", Msg("Most steals"), lambda n: Plural("Stole {n} tile", "Stole {n} tiles", n=n), counted.steals
        ),
        Distinction(
            "risk",
            Msg("Boldest roll"),
            lambda n: Msg("Took a {n}% risk", n=n),
            at_least(25, counted.worst_risk),
        ),
        Distinction("highest-tile", Msg("Biggest catch"), lambda n: Msg("Took the {n}", n=n), counted.highest_tile),
        Distinction("streak", Msg("Best streak"), lambda n: Msg("{n} tiles in a row", n=n), at_least(3, streaks)),
        Distinction(
            "worms-at-once",
            Msg("Wormiest roll"),
            lambda n: Msg("{n} at once", n=n),
            at_least(4, counted.most_worms),
        ),
        Distinction(
            "robbed",
            Msg("Most generous"),
            lambda n: Msg("Robbed {n} times", n=n),
            at_least(2, counted.robbed),
        ),
    ]
    return first_places(distinctions, len(game.players))


def feats(game: Pickomino) -> Feats:
    """Return each seat's worms, with the tiles that they are on."""
    best = {}
    for seat, stack in enumerate(game.stacks):
        if score := game.score(seat):
            tiles = " ".join(map(str, sorted(stack)))
            best[seat] = Feat((score, max(stack)), Plural("{n} worm", "{n} worms", n=score), tiles)
    return Feats(best)
