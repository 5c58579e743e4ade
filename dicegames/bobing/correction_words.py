"""The TV and a scorer's phone use these words for a throw in the log, and for what a correction would change."""

from collections.abc import Iterable, Mapping

from dicegames.bobing.moves import THROW_WORDS
from dicegames.bobing.narration import throw_of
from dicegames.evening.spec import Names
from dicegames.rules.bobing import Bobing
from dicegames.rules.bobing.prizes import TIER_NAMES, Line
from dicegames.rules.bobing.ranks import RANKS
from dicegames.rules.corrections import Correction
from dicegames.rules.record import Step
from dicegames.text.messages import Msg, Plural, Text, joined
from dicegames.text.names import shorten

NO_DIFFERENCE = Msg("Everyone keeps the same prizes.")
_MOST_DROPPED_NAMED = 5


def rank_of(step: Step[Bobing]) -> Text:
    """Name a step's throw in as few words as a card of the log has room for."""
    throw = throw_of(step)
    if throw is None:
        return Msg("Out of the bowl")
    return Msg("4 alike + {extra}", extra=RANKS[throw.extra].name) if throw.extra else throw.name


def gets(prizes: Mapping[Line, int]) -> Text:
    return Msg("Gets {prizes}", prizes=_in_words(prizes)) if prizes else ""


def gives_back(prizes: Mapping[Line, int]) -> Text:
    return Msg("Gives back {prizes}", prizes=_in_words(prizes)) if prizes else ""


def _in_words(prizes: Mapping[Line, int]) -> Text:
    """List prizes as in “Tea, One 4 ×2”. A mooncake goes by its tier."""
    items = []
    for line, count in prizes.items():
        name = shorten(line.name, 20) if line.name else TIER_NAMES[line.tier]
        items.append(joined([name, f"×{count}"], " ") if count > 1 else name)
    return joined(items, Msg(", "))


def other_changes(correction: Correction, names: Names) -> Iterable[Text]:
    """Yield what changes beside the prizes: the lead, the end, and whose turn it is."""
    before, after = correction.before, correction.after
    if after.leader and after.leader != before.leader:
        yield Msg("{name} leads with {throw}.", name=names[after.leader.seat], throw=after.leader.throw.name)
    elif before.leader and not after.leader:
        yield Msg("Nobody has thrown a Top Scholar.")
    if dropped := [step for step in correction.after_the_end if step.move.word in THROW_WORDS]:
        throws: list[Text] = [joined([names[step.before.seat], rank_of(step)], " ") for step in dropped]
        if len(throws) > _MOST_DROPPED_NAMED:
            throws[_MOST_DROPPED_NAMED - 1 :] = ["…"]
        listed = joined(throws, Msg(", "))
        yield Plural(
            "The game ends sooner, so the last throw does not count: {throws}",
            "The game ends sooner, so the last {n} throws do not count: {throws}",
            n=len(dropped),
            throws=listed,
        )
    elif not after.over:
        yield Msg("Play goes on, and {name} throws next.", name=names[after.seat])
    elif not before.over:
        yield Msg("The game is then over.")
