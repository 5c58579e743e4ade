"""This file works out the awards and feats of a game of Bobing."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from dicegames.evening.awards import Award, Distinction, Feat, Feats, at_least, first_places, longest_run
from dicegames.rules.bobing import Bobing
from dicegames.rules.bobing.events import Spilled, Threw
from dicegames.rules.bobing.options import house_rules
from dicegames.rules.bobing.prizes import TOP
from dicegames.rules.bobing.ranks import Throw, judge
from dicegames.rules.record import Step
from dicegames.text.messages import Msg, Plural


def awards(game: Bobing, steps: Sequence[Step[Bobing]]) -> list[Award | None]:
    """Return each seat's award, if it has one."""
    lucky: dict[int, list[bool]] = defaultdict(list)  # whether each throw had a rank, even if its prizes were all gone
    throws_in_the_lead: Counter[int] = Counter()  # everyone's, from the one that took the lead
    spills: Counter[int] = Counter()
    for step in steps:
        for event in step.events:
            if isinstance(event, Spilled):
                spills[event.seat] += 1
            elif isinstance(event, Threw):
                lucky[event.seat].append(event.throw.tier is not None)
                if leader := step.after.leader:
                    throws_in_the_lead[leader.seat] += 1
    prizes = Counter(prize.seat for held in game.prizes.held.values() for prize in held)
    leads = at_least(len(game.players), throws_in_the_lead)  # for a round or more
    streaks = at_least(3, {seat: longest_run(own, True) for seat, own in lucky.items()})
    waits = at_least(4, {seat: longest_run(own, False) for seat, own in lucky.items()})
    distinctions = (
        Distinction("prizes", Msg("Most prizes"), lambda n: Plural("Won {n} prize", "Won {n} prizes", n=n), prizes),
        Distinction("lead", Msg("Longest in the hat"), lambda n: Plural("For {n} throw", "For {n} throws", n=n), leads),
        Distinction("streak", Msg("Longest streak"), lambda n: Msg("{n} in a row", n=n), streaks),
        Distinction(
            "spills", Msg("Strongest arm"), lambda n: Plural("{n} die flew out", "{n} dice flew out", n=n), spills
        ),
        Distinction("wait", Msg("Most patient"), lambda n: Msg("{n}-throw wait", n=n), waits),
    )
    return first_places(distinctions, len(game.players))


_USUAL_RULES = house_rules({})  # they order the throws of games that had different house rules


def feats(game: Bobing, steps: Sequence[Step[Bobing]]) -> Feats:
    """Return each seat's best 状元 throw, even if a later one replaced it, and the throw that took the title."""
    best: dict[int, Feat] = {}
    for step in steps:
        for event in step.events:
            if isinstance(event, Threw) and event.throw.tier == TOP:
                feat = feat_of(event.throw)
                if event.seat not in best or feat.merit > best[event.seat].merit:
                    best[event.seat] = feat
    return Feats(best, feat_of(game.leader.throw) if game.leader else None)


def feat_of(throw: Throw) -> Feat:
    strength = judge(throw.dice, _USUAL_RULES).strength if throw.tier == TOP else throw.strength
    # The faces of real dice that won nothing may be a stand-in. A throw that was called by its rank has none.
    faces = throw.arranged if throw.tier and throw.dice else ()
    return Feat(tuple(map(int, strength)), throw.name, "".join(map(str, faces)))
