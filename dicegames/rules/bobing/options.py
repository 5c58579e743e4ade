"""Bobing's house rules are declared here, with their presets."""

from dataclasses import dataclass

from dicegames.rules.house import Choice, HouseRule, Preset, Wording, read_rules
from dicegames.text.messages import Msg, Plural

MAX_ROUNDS = 99
_SIX_FOURS_ENDS = {"liuhong": ("takes_all", "shares", "takes_rest")}
_BEST_THROW = {"no_claim": ("best_throw",)}
_SET_ROUNDS = {"rounds": range(1, MAX_ROUNDS + 1)}


def _rounds_choice(n: int) -> Choice:
    unless = Plural(
        "There is {n} round, unless nobody leads by then.",
        "There are at most {n} rounds, unless nobody leads by then.",
        n=n,
    )
    return Choice(
        n, unless, "", Wording(_BEST_THROW, Plural("There is {n} round.", "There are at most {n} rounds.", n=n))
    )


OPTIONS = (
    HouseRule(
        "top_order",
        Msg("The highest throw"),
        Choice(
            "chajinhua",
            Msg("Golden Flowers beats Six 4s, then Six of a kind."),
            "444411 > 444444",
            Wording(
                _SIX_FOURS_ENDS, Msg("Golden Flowers beats Six of a kind. Six 4s wins at once."), "444411 > 666666"
            ),
        ),
        Choice("liuhong", Msg("Six 4s beats Golden Flowers, then Six of a kind."), "444444 > 444411"),
        Choice("six_alike", Msg("Six 4s beats Six of a kind, then Golden Flowers."), "666666 > 444411"),
    ),
    HouseRule(
        "biandijin",
        Msg("Six 1s"),
        Choice(False, Msg("Six 1s are an ordinary Six of a kind."), "111111"),
        Choice(True, Msg("Six 1s, the Brocade, beat every other Six of a kind."), "111111 > 666666"),
    ),
    HouseRule(
        "alike_order",
        Msg("Five or six of a kind"),
        Choice("others", Msg("The odd die decides between two throws of Five of a kind."), "222226 > 666661"),
        Choice(
            "face",
            Msg("With five or six of a kind, the repeated face decides first."),
            "666661 > 222226",
            Wording(
                {"biandijin": (True,)},
                Msg("With five or six of a kind, the repeated face decides first, except for six 1s."),
            ),
        ),
    ),
    HouseRule(
        "standing",
        Msg("A second top throw"),
        Choice("latest", Msg("Your latest Top Scholar throw stands, even if it is smaller."), "444466 → 444412"),
        Choice("best", Msg("Your best Top Scholar throw stands."), "444466 > 444412"),
    ),
    HouseRule(
        "sweep",
        Msg("Sweeping the Straights"),
        Choice(
            "all",
            Msg("A leading Golden Flowers or Six 4s takes every Straight prize, won or not."),
            "444411",
            Wording(_SIX_FOURS_ENDS, Msg("A leading Golden Flowers takes every Straight prize, won or not.")),
        ),
        Choice(
            "unclaimed",
            Msg("A leading Golden Flowers or Six 4s takes the Straight prizes still left."),
            "444411",
            Wording(_SIX_FOURS_ENDS, Msg("A leading Golden Flowers takes the Straight prizes still left.")),
        ),
        Choice(
            "off",
            Msg("Golden Flowers and Six 4s take no Straight prizes."),
            "444411",
            Wording(_SIX_FOURS_ENDS, Msg("Golden Flowers takes no Straight prizes.")),
        ),
    ),
    HouseRule(
        "liuhong",
        Msg("Six 4s"),
        Choice("sweeps", Msg("Six 4s is a Top Scholar throw, and play goes on as usual."), "444444"),
        Choice("takes_all", Msg("Six 4s takes every prize, won or not, and ends the game."), "444444"),
        Choice(
            "shares",
            Msg("Six 4s takes the top and Straight prizes. The rest is dealt round; the game ends."),
            "444444",
        ),
        Choice("takes_rest", Msg("Six 4s takes all that is still on the table, and ends the game."), "444444"),
    ),
    HouseRule(
        "liuhei",
        Msg("Six of a kind"),
        Choice("ranks", Msg("Six of a kind is a Top Scholar throw, and play goes on as usual."), "222222"),
        Choice(
            "lights_out",
            Msg("Six of a kind puts the lights out: all grab the lesser prizes; the game ends."),
            "222222",
        ),
        Choice("shares", Msg("After Six of a kind, the lesser prizes are dealt round; the game ends."), "222222"),
    ),
    HouseRule(
        "extras",
        Msg("Two prizes in one throw"),
        Choice(False, Msg("The 4s beside four or five of a kind win nothing more."), "222244"),
        Choice(True, Msg("The 4s beside four or five of a kind win their own prize too."), "2222 + 44"),
    ),
    HouseRule(
        "two_triples",
        Msg("Two triples"),
        Choice(False, Msg("Two triples are nothing special."), "333555"),
        Choice(True, Msg("Any two triples count as a Straight."), "333555 = 123456"),
    ),
    HouseRule(
        "chase",
        Msg("Chasing a prize"),
        Choice(
            False,
            Msg("When a prize is all gone, its throw wins nothing."),
            "123456 / 444",
            Wording(
                {"extras": (True,)},
                Msg("When a prize is all gone, its throw wins nothing, except by the 4s beside it."),
            ),
        ),
        Choice(True, Msg("With none left, a Straight or Three 4s takes its last winner's prize."), "123456 / 444"),
    ),
    HouseRule(
        "spill",
        Msg("A die out of the bowl"),
        Choice("miss_turn", Msg("A die out of the bowl voids the throw, and you miss your next turn."), "3"),
        Choice("void", Msg("A die out of the bowl only voids the throw."), "3"),
    ),
    HouseRule(
        "ending",
        Msg("The end"),
        Choice(
            "finish_round",
            Msg("When only the top prize is left and somebody leads, the round is played out."),
            "4444",
            Wording(_BEST_THROW, Msg("When only the top prize is left, the round is played out.")),
        ),
        Choice(
            "at_once",
            Msg("When only the top prize is left and somebody leads, the game ends at once."),
            "4444",
            Wording(_BEST_THROW, Msg("When only the top prize is left, the game ends at once.")),
        ),
        Choice(
            "one_more_each",
            Msg("When only the top prize is left and somebody leads, all get one more turn."),
            "4444",
            Wording(
                {**_BEST_THROW, **_SET_ROUNDS},
                Msg("When only the top prize is left, all get one more turn, if rounds remain."),
            ),
            Wording(_BEST_THROW, Msg("When only the top prize is left, all get one more turn.")),
            Wording(
                _SET_ROUNDS,
                Msg("With a leader and only the top prize left, all get one more turn, if rounds remain."),
            ),
        ),
    ),
    HouseRule(
        "rounds",
        Msg("Number of rounds"),
        Choice(0, Msg("There is no set number of rounds."), ""),
        *map(_rounds_choice, range(1, MAX_ROUNDS + 1)),
    ),
    HouseRule(
        "no_claim",
        Msg("No Top Scholar throw"),
        Choice("play_on", Msg("The game does not end before somebody throws a Top Scholar."), "4444"),
        Choice("best_throw", Msg("If nobody throws a Top Scholar, the best throw takes the title."), "123456 > 444"),
    ),
)
PRESETS = (
    Preset(Msg("Xiamen"), {}),
    Preset(Msg("The old ways"), {"top_order": "liuhong", "liuhong": "takes_all", "liuhei": "lights_out"}),
    Preset(Msg("The Philippines"), {"two_triples": True}),
)


@dataclass(frozen=True)
class Rules:
    """The house rules in force have a value for each of `OPTIONS`."""

    top_order: str
    biandijin: bool
    alike_order: str
    standing: str
    sweep: str
    liuhong: str
    liuhei: str
    extras: bool
    two_triples: bool
    chase: bool
    spill: str
    ending: str
    rounds: int
    no_claim: str


def house_rules(given: object) -> Rules:
    return Rules(**read_rules(given, OPTIONS))
