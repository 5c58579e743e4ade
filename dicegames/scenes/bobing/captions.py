"""What a move of Bobing is announced as. Every word comes from the move's events."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from dicegames.i18n import Msg, Text, joined, listed
from dicegames.rules.bobing import Bobing
from dicegames.rules.bobing import events as ev
from dicegames.rules.bobing.prizes import TIER_NAMES, TOP, Line
from dicegames.rules.bobing.ranks import Throw, wins_outright
from dicegames.rules.record import Step
from dicegames.table.names import shorten
from dicegames.table.table import Table

ANNOUNCED = ("start", "throw", "spill", "grab")


class Caption(NamedTuple):
    headline: Text
    detail: Text
    seat: int | None = None
    throw: Throw | None = None
    wins: bool = False


def prize_name(line: Line, limit: int = 24) -> Text:
    return shorten(line.name, limit) if line.name else Msg("{tier} mooncake", tier=TIER_NAMES[line.tier])


def some(line: Line, count: int, limit: int = 24) -> Text:
    """Prizes, as a sentence names them."""
    if count > 1:
        return joined([prize_name(line, limit), f"×{count}"], " ")
    return prize_name(line, limit) if line.name else Msg("a {tier} mooncake", tier=TIER_NAMES[line.tier])


def caption(table: Table[Bobing], step: Step) -> Caption:
    event = step.events[0]
    if isinstance(event, ev.Started):
        first, second = event.dice
        detail = Msg(
            "{a} + {b} = {n}, counted round from {name}", a=first, b=second, n=first + second, name=table.name(0)
        )
        return Caption(Msg("{name} starts", name=table.name(event.counted[-1])), detail)
    if isinstance(event, ev.Spilled):
        detail = (
            Msg("The throw is void, and the next turn is missed.") if event.misses_turn else Msg("The throw is void.")
        )
        return Caption(Msg("{name}: a die leapt out!", name=table.name(event.seat)), detail, event.seat)
    if not isinstance(event, ev.Threw):
        return Caption(Msg("The lights come on"), Msg("Everything on the table has been grabbed."), wins=True)
    throw, name = event.throw, table.name(event.seat)
    if throw.tier is None:
        return Caption(Msg("{name}: no prize", name=name), Msg("Better luck next time."), event.seat, throw)
    wins = ev.gains(event.seat, step.events)
    said = {"name": name, "throw": throw.name}
    headline = Msg("{name}: {throw}!", **said) if wins or throw.tier == TOP else Msg("{name}: {throw}", **said)
    return Caption(headline, joined(_outcomes(table, step, throw), " "), event.seat, throw, wins)


def _outcomes(table: Table[Bobing], step: Step, throw: Throw) -> list[Text]:
    rules = table.game.rules
    if wins_outright(throw, rules):
        everything = rules.liuhong == "takes_all"
        return [Msg("Takes every prize!") if everything else Msg("Takes the top prizes, and shares out the rest.")]
    said: list[Text] = []
    won = Counter(e.line for e in step.events if isinstance(e, ev.Won) and e.giver is None and e.line.tier != TOP)
    for event in step.events:
        if isinstance(event, ev.Challenged):
            said.append(_challenge(table, event, throw))
        elif isinstance(event, ev.AllGone):
            tier, had = TIER_NAMES[event.tier], table.game.prizes.stock[event.tier]
            said.append(
                Msg("But every {tier} is gone.", tier=tier) if had else Msg("There is no {tier} today.", tier=tier)
            )
    if won:
        prizes = [some(line, count) for line, count in won.items()]
        said.insert(len(said) * (throw.tier == TOP), Msg("Wins {prize}!", prize=listed(prizes)))
    return said or [Msg("They are all gone, so it is chased from its last winner.")]


def _challenge(table: Table[Bobing], event: ev.Challenged, throw: Throw) -> Msg:
    before, after = event.before, event.after
    if before is None:
        return Msg("The first Top Scholar throw takes the lead.")
    if after.seat == event.seat != before.seat:
        return Msg("Beats {name}'s {throw}.", name=table.name(before.seat), throw=before.throw.name)
    if after.seat == event.seat:
        if after.throw.strength > before.throw.strength:
            return Msg("The throw to beat is higher now.")
        return Msg("Still in the lead, with {throw}.", throw=after.throw.name)
    rival = table.name(after.seat)
    if before.seat == event.seat:
        return Msg("The latest throw stands, so {name} leads with {throw}.", name=rival, throw=after.throw.name)
    if throw.strength == after.throw.strength:
        return Msg("Equal to {name}'s, which came first.", name=rival)
    return Msg("Does not beat {name}'s {throw}.", name=rival, throw=after.throw.name)


def handovers(table: Table[Bobing], step: Step) -> list[Text]:
    moves = Counter((e.giver, e.seat, e.line) for e in step.events if isinstance(e, ev.Won) and e.giver is not None)
    if len(moves) > 3:
        tiers = {line.tier for _, _, line in moves}
        name = table.name(next(iter(moves))[1])
        if len(tiers) > 1:
            return [Msg("Everyone gives their prizes to {name}", name=name)]
        return [Msg("Everyone gives their {tier} to {name}", tier=TIER_NAMES[tiers.pop()], name=name)]
    return [
        Msg(
            "{giver} gives {prize} to {name}",
            giver=table.name(giver),
            prize=some(line, n, 18),
            name=table.name(seat),
        )
        for (giver, seat, line), n in moves.items()
    ]


def notices(table: Table[Bobing], steps: Sequence[Step]) -> list[Text]:
    """What else the last announced move, and the host's moves since, brought about."""
    said = handovers(table, steps[0]) if steps else []
    events = [event for step in steps for event in step.events]
    if missed := [table.name(event.seat) for event in events if isinstance(event, ev.TurnMissed)]:
        if len(missed) == 1:
            said.append(Msg("{name} misses this turn", name=missed[0]))
        else:
            said.append(Msg("{n} players miss this turn", n=len(missed)))
    if table.game.over:
        return said[:3]
    if steps and steps[-1].move.word == "last-round" and not table.game.last_round:
        said.append(Msg("The first round with a Top Scholar is the last"))
    for event in events:
        if isinstance(event, ev.LastRound):
            said.append(Msg("One more turn each!") if event.one_more_each else Msg("This is the last round!"))
    return said[:3]


def stage_of(game: Bobing) -> Msg | None:
    """How near the end is."""
    if game.last_round:
        return Msg("Last round")
    if game.owed is not None:
        return Msg("Last turns")
    return Msg("Waiting for a Top Scholar") if game.called or not game.prizes.lesser_left else None


def undone(table: Table[Bobing], steps: Sequence[Step]) -> Text:
    step = steps[0]
    word, args = step.move.word, step.move.args
    if word in ANNOUNCED:
        headline = caption(table, step).headline
        if table.customs.real_dice:
            return headline
        return joined([headline, Msg("The dice will be thrown afresh.")], "\n")
    if word == "join":
        return Msg("{name} joined the game.", name=table.name(len(step.before.players)))
    if word == "leave":
        return Msg("{name} stepped away.", name=table.name(int(args[0])))
    if word == "return":
        return Msg("{name} came back.", name=table.name(int(args[0])))
    if word == "end":
        return Msg("The game was ended early.")
    return (
        Msg("Time ran out. The time limit is dropped too.")
        if table.customs.time_is_up
        else Msg("The last round was called.")
    )
