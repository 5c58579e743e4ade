"""The ranks say what six dice are called, what they win, and which of two throws is the better."""

import math
from collections import Counter
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from dicegames.rules.bobing.options import Rules
from dicegames.rules.core import IllegalMoveError, Move
from dicegames.text.messages import Msg

Dice = tuple[int, ...]
THROWS = 6**6


class Rank(NamedTuple):
    """A rank is a named combination of dice, with the tier of prize that it wins."""

    name: Msg
    tier: str | None
    pattern: Dice  # an example of the dice that form it


RANKS = {
    "chajinhua": Rank(Msg("Golden Flowers"), "zhuangyuan", (4, 4, 4, 4, 1, 1)),
    "liuhong": Rank(Msg("Six 4s"), "zhuangyuan", (4,) * 6),
    "liuhei": Rank(Msg("Six of a kind"), "zhuangyuan", (2,) * 6),
    "wuhong": Rank(Msg("Five 4s"), "zhuangyuan", (4,) * 5),
    "wuzi": Rank(Msg("Five of a kind"), "zhuangyuan", (3,) * 5),
    "sihong": Rank(Msg("Four 4s"), "zhuangyuan", (4,) * 4),
    "duitang": Rank(Msg("Straight"), "duitang", (1, 2, 3, 4, 5, 6)),
    "sanhong": Rank(Msg("Three 4s"), "sanhong", (4,) * 3),
    "sijin": Rank(Msg("Four of a kind"), "sijin", (2,) * 4),
    "erju": Rank(Msg("Two 4s"), "erju", (4,) * 2),
    "yixiu": Rank(Msg("One 4"), "yixiu", (4,)),
    "none": Rank(Msg("No prize"), None, ()),
}
CALLED_RANKS = ("none", "yixiu", "erju", "sijin", "sanhong", "duitang")  # those that need no faces
CALLED_EXTRAS = ("yixiu", "erju")  # what a called 四进 can also win
_TOP_ORDERS = {
    "chajinhua": ("chajinhua", "liuhong", "liuhei"),
    "liuhong": ("liuhong", "chajinhua", "liuhei"),
    "six_alike": ("liuhong", "liuhei", "chajinhua"),
}
_NOT_FOURS = {
    "sijin": Msg("four alike, but not 4s"),
    "wuzi": Msg("five alike, but not 4s"),
    "liuhei": Msg("six alike, but not 4s"),
}
_RANK_BY_FOURS = {0: "none", 1: "yixiu", 2: "erju", 3: "sanhong", 4: "sihong", 5: "wuhong", 6: "liuhong"}
_RANK_BY_OTHERS_ALIKE = {4: "sijin", 5: "wuzi", 6: "liuhei"}  # by how many dice show one face other than 4


def ranks_in_order(rules: Rules) -> tuple[str, ...]:
    """Return every rank, from the highest down."""
    highest: tuple[str, ...] = _TOP_ORDERS[rules.top_order]
    if rules.liuhong != "sweeps":  # then it wins the game, whatever was thrown before
        highest = ("liuhong", *(rank for rank in highest if rank != "liuhong"))
    return (*highest, *(rank for rank in RANKS if rank not in highest))


def other_forms(rank: str, rules: Rules) -> Msg | None:
    """Return the words for what else forms `rank`, beside the dice of its pattern."""
    if rank == "duitang" and rules.two_triples:
        return Msg("or any two triples")
    return _NOT_FOURS.get(rank)


class Strength(NamedTuple):
    """A strength orders throws. Its fields are compared in turn, and the greater is the better."""

    rank: int  # 0 for the highest rank, and lower for each one below it
    is_brocade: bool  # six 1s, where the house rules put them above other sixes of a kind
    repeated_face: int  # 0 unless the house rules let it decide
    other_dice: int  # their sum; 0 below the top tier


class Throw(NamedTuple):
    """A throw is six dice as `judge` ranks them under some house rules, or a rank that was called without dice."""

    dice: Dice  # empty for a called throw
    rank: str
    rank_faces: frozenset[int]  # the faces that form the rank
    extra: str | None  # the tier that the 4s beside it also win
    strength: Strength
    implied_dice: Dice = ()  # of a called throw, the dice that its rank implies

    @property
    def tier(self) -> str | None:
        return RANKS[self.rank].tier

    @property
    def other_dice_sum(self) -> int:
        """The dice that do not form the rank add up to this sum."""
        return sum(face for face in self.dice if face not in self.rank_faces)

    @property
    def arranged(self) -> Dice:
        """The dice are laid out with those of the rank first. A called throw has only those that are known."""
        if not self.dice:
            return self.implied_dice
        count = self.dice.count
        return tuple(sorted(self.dice, key=lambda face: (face not in self.rank_faces, -count(face), face)))

    @property
    def name(self) -> Msg:
        name = RANKS[self.rank].name
        if self.rank == "duitang" and len(set(self.dice)) == 2:
            return Msg("Two triples")
        if self.rank == "liuhei" and self.strength.is_brocade:
            return Msg("Brocade")
        if self.extra and self.rank == "sijin":
            return Msg("{rank} + {extra}", rank=name, extra=RANKS[self.extra].name)
        if self.tier == "zhuangyuan" and self.other_dice_sum:
            return _with_other_dice(name, self.other_dice_sum)
        return name


def _with_other_dice(rank: Msg, total: int) -> Msg:
    """Return a name such as “Four 4s + 5”. Each total has its own message, as Chinese spells it out: 四红带五."""
    by_total = {
        1: Msg("{rank} + 1", rank=rank),
        2: Msg("{rank} + 2", rank=rank),
        3: Msg("{rank} + 3", rank=rank),
        4: Msg("{rank} + 4", rank=rank),
        5: Msg("{rank} + 5", rank=rank),
        6: Msg("{rank} + 6", rank=rank),
        7: Msg("{rank} + 7", rank=rank),
        8: Msg("{rank} + 8", rank=rank),
        9: Msg("{rank} + 9", rank=rank),
        10: Msg("{rank} + 10", rank=rank),
        11: Msg("{rank} + 11", rank=rank),
        12: Msg("{rank} + 12", rank=rank),
    }
    return by_total[total]


def judge(dice: Dice, rules: Rules) -> Throw:
    """Rank six dice under the house rules.

    >>> from dicegames.rules.bobing.options import house_rules
    >>> throw = judge((2, 2, 4, 2, 2, 6), house_rules({}))
    >>> throw.rank, str(throw.name), throw.extra
    ('sijin', 'Four of a kind', None)
    >>> judge(throw.dice, house_rules({"extras": True})).extra
    'yixiu'
    """
    return _judge(tuple(sorted(dice)), rules)._replace(dice=dice)


@lru_cache(maxsize=2048)
def _judge(dice: Dice, rules: Rules) -> Throw:
    counts = Counter(dice)
    face, most = counts.most_common(1)[0]
    fours = counts[4]
    if fours == 4 and counts[1] == 2:
        rank, rank_faces = "chajinhua", {1, 4}
    elif most >= 4 and face != 4:
        rank, rank_faces = _RANK_BY_OTHERS_ALIKE[most], {face}
    elif most == 1 or (rules.two_triples and most == 3 and len(counts) == 2):
        rank, rank_faces = "duitang", set(dice)
    else:
        rank, rank_faces = _RANK_BY_FOURS[fours], {4} & set(dice)
    extra = None
    if rules.extras and rank in ("sijin", "wuzi"):
        extra = RANKS[_RANK_BY_FOURS[fours]].tier
    is_top_tier = RANKS[rank].tier == "zhuangyuan"
    strength = Strength(
        rank=-ranks_in_order(rules).index(rank),
        is_brocade=rules.biandijin and rank == "liuhei" and face == 1,
        repeated_face=face if is_top_tier and rules.alike_order == "face" else 0,
        other_dice=sum(other for other in dice if other not in rank_faces) if is_top_tier else 0,
    )
    return Throw(dice, rank, frozenset(rank_faces), extra, strength)


def read_call(move: Move, rules: Rules) -> Throw:
    """Return the throw that a `call` move names."""
    rank, *extras = move.args or ("",)
    if rank == "zhuangyuan" or (rank in RANKS and rank not in CALLED_RANKS):
        raise IllegalMoveError(Msg("a Top Scholar throw needs its dice"))
    if rank not in CALLED_RANKS:
        raise IllegalMoveError(Msg("it needs one of these ranks: {ranks}", ranks=", ".join(CALLED_RANKS)))
    if extras and (rank != "sijin" or len(extras) > 1 or extras[0] not in CALLED_EXTRAS):
        raise IllegalMoveError(Msg("only “sijin” can have an extra, which is “yixiu” or “erju”"))
    if extras and not rules.extras:
        raise IllegalMoveError(Msg("an extra needs the house rule “extras”"))
    strength = Strength(-ranks_in_order(rules).index(rank), is_brocade=False, repeated_face=0, other_dice=0)
    implied = () if other_forms(rank, rules) else RANKS[rank].pattern
    return Throw((), rank, frozenset(implied), extras[0] if extras else None, strength, implied)


@lru_cache(maxsize=8)
def every_throw(rules: Rules) -> list[tuple[Throw, int]]:
    """Return each set of six faces, and how many of the 46,656 throws show it."""
    return [
        (judge(dice, rules), math.factorial(6) // math.prod(map(math.factorial, Counter(dice).values())))
        for dice in combinations_with_replacement(range(1, 7), 6)
    ]


@lru_cache(maxsize=64)
def throws_that_beat(leader: Throw | None, rules: Rules) -> int:
    """Return how many of the 46,656 throws would take the lead from `leader`."""
    return sum(
        ways
        for throw, ways in every_throw(rules)
        if throw.tier == "zhuangyuan" and (leader is None or throw.strength > leader.strength)
    )


def wins_outright(throw: Throw, rules: Rules) -> bool:
    return throw.rank == "liuhong" and rules.liuhong != "sweeps"


def compare(first: Throw, second: Throw, rules: Rules) -> tuple[int | None, Msg]:
    """Return which of two throws is the better (0, 1, or None for neither), and why.

    >>> from dicegames.rules.bobing.options import house_rules
    >>> rules = house_rules({})
    >>> winner, why = compare(judge((4, 4, 4, 4, 2, 3), rules), judge((4, 4, 4, 4, 5, 6), rules), rules)
    >>> winner, str(why)
    (1, 'The other dice decide: 11 beats 5.')
    """
    if first.strength == second.strength:
        if first.tier == "zhuangyuan":
            return 0, Msg("They are equal, so the earlier throw leads.")
        if first.extra != second.extra:
            more_fours = 1 if second.dice.count(4) > first.dice.count(4) else 0
            return more_fours, Msg("The rank is the same, but the 4s beside it win more.")
        return None, Msg("They win the same prize.") if first.tier else Msg("Neither wins a prize.")
    outright = [wins_outright(throw, rules) for throw in (first, second)]
    if any(outright):
        return outright.index(True), Msg("By the house rules, Six 4s wins the game at once.")
    winner, high, low = (1, second, first) if second.strength > first.strength else (0, first, second)
    if high.rank != low.rank:
        return winner, Msg("{high} ranks above {low}.", high=RANKS[high.rank].name, low=RANKS[low.rank].name)
    if high.strength.is_brocade != low.strength.is_brocade:
        return winner, Msg("Six 1s, the Brocade, beat every other Six of a kind.")
    high_face, low_face = high.strength.repeated_face, low.strength.repeated_face
    if high_face != low_face:
        return winner, Msg("The repeated face decides: {high} beats {low}.", high=high_face, low=low_face)
    return winner, Msg("The other dice decide: {high} beats {low}.", high=high.other_dice_sum, low=low.other_dice_sum)
