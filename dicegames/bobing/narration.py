"""This file puts Bobing's moves and positions into words."""

from collections import Counter
from collections.abc import Iterable

from dicegames.bobing.moves import STAND_IN_THROW
from dicegames.bobing.positions import is_for_title_alone, place_of
from dicegames.bobing.prizes.prize_words import prize_phrase, prize_won
from dicegames.evening.spec import Names, Narration
from dicegames.rules.bobing import Bobing
from dicegames.rules.bobing import events as ev
from dicegames.rules.bobing.prizes import TIER_NAMES, TOP
from dicegames.rules.bobing.ranks import Dice, Throw, wins_outright
from dicegames.rules.record import Step
from dicegames.text.messages import Msg, Text, joined, labelled, listed, stacked

RUSHING = Msg("Throwing for everyone")
_MOST_HANDOVERS = 3  # more are told in one sentence
_ONLY_THE_TOP_PRIZE = Msg("Only the top prize is left")


def narrate(step: Step[Bobing], names: Names) -> Narration:
    title = [best_throw_won(event.winner, names) for event in step.events if isinstance(event, ev.BestThrowWon)]
    notices = (*handovers(step, names), *_turn_notices(step, names), *title)
    return _main_news(step, names)._replace(notices=notices)


def announce(step: Step[Bobing], names: Names) -> Narration:
    """Return the narration that the table shows. Its headline is the rank alone, as the detail names the player."""
    narration, throw = narrate(step, names), throw_of(step)
    if throw and _only_counts_for_a_place(step, throw):
        return narration._replace(headline=Msg("Moving up!") if narration.good_news else Msg("No luck"))
    if throw:
        headline = throw.name if throw.tier else Msg("No luck")
        return narration._replace(headline=headline, detail=_short_result(step, names, throw) or narration.detail)
    if step.move.word == "spill":
        return narration._replace(headline=Msg("Out of the bowl!"))
    return narration


def _short_result(step: Step[Bobing], names: Names, throw: Throw) -> Msg | None:
    """Word a throw's one result without its rank, which the headline gives, so that it fits a line of large type."""
    name = names[step.before.seat]
    match [event for event in step.events if isinstance(event, ev.Won | ev.AllGone | ev.Challenged)]:
        case [ev.Won(line=line, giver=None)] if not line.name and line.tier != TOP:
            return Msg("{name} wins a mooncake!", name=name)
        case [ev.AllGone(tier=tier)] if step.before.prizes.stock[tier]:
            return Msg("None left for {name}.", name=name)
        case [ev.Challenged(outcome=ev.LeadChange.LOST, after=leader)]:
            return Msg("The hat goes to {leader}.", leader=names[leader.seat])
        case [ev.Challenged(outcome=ev.LeadChange.NOT_BEATEN, after=leader)] if throw.strength != leader.throw.strength:
            return Msg("{leader} still leads.", leader=names[leader.seat])
    return None


def throw_of(step: Step[Bobing]) -> Throw | None:
    """Return the throw that a step threw or called, if there was one."""
    return next((event.throw for event in step.events if isinstance(event, ev.Threw)), None)


def known_dice(step: Step[Bobing], real_dice: bool) -> Dice:
    """Return the faces of a step's throw, as far as the record tells them."""
    throw = throw_of(step)
    if throw is None or (real_dice and step.move == STAND_IN_THROW):
        return ()
    return throw.dice or throw.implied_dice


def _main_news(step: Step[Bobing], names: Names) -> Narration:
    match step.events[:1]:
        case [ev.Started(counted=counted)]:
            detail = Msg("{n}! Count from {name}", n=len(counted), name=names[0])
            return Narration(Msg("{name} starts", name=names[counted[-1]]), detail)
        case [ev.Spilled(seat=seat, misses_turn=misses_turn)]:
            headline = Msg("{name}: a die leapt out!", name=names[seat])
            if misses_turn:
                return Narration(headline, Msg("No score. {name} misses a turn.", name=names[seat]))
            return Narration(headline, Msg("No score for {name}.", name=names[seat]))
        case [ev.Threw(seat=seat, throw=throw)]:
            return _throw_news(step, names, seat, throw)
    if step.move.word == "grab":
        return Narration(Msg("The lights come on"), Msg("Everything on the table has been grabbed."), good_news=True)
    return Narration(_host_news(step, names))


def _host_news(step: Step[Bobing], names: Names) -> Msg:
    match step.move.word:
        case "join":
            return Msg("{name} joined the game.", name=names[len(step.before.players)])
        case "leave":
            return Msg("{name} stepped away.", name=names[int(step.move.args[0])])
        case "return":
            return Msg("{name} came back.", name=names[int(step.move.args[0])])
        case "place":
            name, neighbour = (names[seat] for seat in step.move.numbers(2))
            return Msg("From the next round, {name} throws after {neighbour}.", name=name, neighbour=neighbour)
        case "last-round":
            return Msg("The last round was called.")
    return Msg("The game was ended early.")


def _only_counts_for_a_place(step: Step[Bobing], throw: Throw) -> bool:
    return is_for_title_alone(step.before) and throw.tier != TOP


def _place_news(step: Step[Bobing], name: Text, seat: int, throw: Throw) -> Narration:
    """Tell of a throw that counts only for a place. Its rank is not played for, and so is not named."""
    before, after = place_of(step.before, seat), place_of(step.after, seat)
    if throw.tier and after in (2, 3) and (before is None or after < before):
        if step.after.leader:
            second, third = Msg("{name} is second, for now.", name=name), Msg("{name} is third, for now.", name=name)
        else:  # the first place is kept for a 状元, so nobody is ahead of the second
            second = Msg("{name} has the best throw so far.", name=name)
            third = Msg("{name} has the second best throw so far.", name=name)
        detail = second if after == 2 else third
        return Narration(Msg("{name} moves up", name=name), detail, good_news=True, aloud=detail)
    return Narration(Msg("{name}: no Top Scholar", name=name), Msg("Better luck next time, {name}.", name=name))


def _throw_news(step: Step[Bobing], names: Names, seat: int, throw: Throw) -> Narration:
    name = names[seat]
    if _only_counts_for_a_place(step, throw):
        return _place_news(step, name, seat, throw)
    if throw.tier is None:
        return Narration(Msg("{name}: no prize", name=name), Msg("Better luck next time, {name}.", name=name))
    gained = ev.gains(seat, step.events)
    if gained or throw.tier == TOP:
        headline = Msg("{name}: {throw}!", name=name, throw=throw.name)
    else:
        headline = Msg("{name}: {throw}", name=name, throw=throw.name)
    results = joined(_throw_results(step, names, throw), " ")
    return Narration(headline, results, good_news=gained, aloud=_throw_call(step, names, throw, headline, results))


def _throw_call(step: Step[Bobing], names: Names, throw: Throw, headline: Msg, results: Text) -> Text:
    """Return what the announcer says of a throw. One that wins nothing is told briefly, as the next soon follows."""
    match [event for event in step.events if isinstance(event, ev.Won | ev.AllGone | ev.Challenged)]:
        case [ev.AllGone(tier=tier)] if step.before.prizes.stock[tier]:
            return Msg("{call}, all gone", call=headline)
        case [ev.Challenged(outcome=ev.LeadChange.NOT_BEATEN, after=leader)]:
            return stacked([headline, Msg("{leader} still leads.", leader=names[leader.seat])])
    if throw.tier == TOP:
        return stacked([headline, results])
    return headline if ev.gains(step.before.seat, step.events) else results


def _throw_results(step: Step[Bobing], names: Names, throw: Throw) -> list[Text]:
    """Return a sentence about the lead, and one about the prizes."""
    rules, name = step.before.rules, names[step.before.seat]
    if wins_outright(throw, rules):
        if rules.liuhong == "takes_all":
            return [Msg("{name} takes every prize!", name=name)]
        if rules.liuhong == "takes_rest":
            return [Msg("{name} takes all that is left!", name=name)]
        return [Msg("{name} takes the top prizes, and shares out the rest.", name=name)]
    sentences: list[Text] = []
    for event in step.events:
        if isinstance(event, ev.Challenged):
            sentences.append(lead_news(event, step, names))
        elif isinstance(event, ev.AllGone):
            tier = TIER_NAMES[event.tier]
            if step.before.prizes.stock[event.tier]:
                sentences.append(Msg("{name} threw {tier}, but those are all gone.", name=name, tier=tier))
            else:
                sentences.append(Msg("{name} threw {tier}, but it has no prize today.", name=name, tier=tier))
    from_the_table = Counter(
        event.line
        for event in step.events
        if isinstance(event, ev.Won) and event.giver is None and event.line.tier != TOP
    )
    if from_the_table and throw.rank == "liuhei" and rules.liuhei == "shares":
        return [*sentences, Msg("The rest is shared out.")]
    if from_the_table:
        prizes = listed(prize_won(line, count) for line, count in from_the_table.items())
        if throw.tier == TOP:
            sentences.append(Msg("Also wins {prize}!", prize=prizes))
        else:
            sentences.insert(0, Msg("{name} wins {prize}!", name=name, prize=prizes))
    givers = [names[event.giver] for event in step.events if isinstance(event, ev.Won) and event.giver is not None]
    return sentences or [Msg("None left: {name} takes {giver}'s!", name=name, giver=listed(givers))]


def lead_news(event: ev.Challenged, step: Step[Bobing], names: Names) -> Msg:
    """Say what a throw of the top tier did to the lead, and why."""
    throw = step.after.last_throw
    assert throw
    name, leader, best = names[event.seat], names[event.after.seat], event.after.throw
    match event.outcome:
        case ev.LeadChange.TAKEN if event.before:
            return Msg("{name} takes the hat from {loser}!", name=name, loser=names[event.before.seat])
        case ev.LeadChange.RAISED:
            return Msg("{name} goes even higher!", name=name)
        case ev.LeadChange.KEPT:
            return Msg("{name} still leads, with {throw}.", name=name, throw=best.name)
        case ev.LeadChange.LOST if throw.strength == best.strength:
            return Msg("Only {name}'s latest throw counts. A tie: {leader} threw it first.", name=name, leader=leader)
        case ev.LeadChange.LOST:
            return Msg(
                "Only {name}'s latest throw counts, so {leader} leads with {best}.",
                name=name,
                leader=leader,
                best=best.name,
            )
        case ev.LeadChange.NOT_BEATEN if throw.strength == best.strength:
            return Msg("{name} equals {leader}, who threw it first.", name=name, leader=leader)
        case ev.LeadChange.NOT_BEATEN:
            return Msg(
                "{name}'s {throw} does not beat {leader}'s {best}.",
                name=name,
                throw=throw.name,
                leader=leader,
                best=best.name,
            )
    if is_for_title_alone(step.before):
        return Msg("{name} is the first to lead the final!", name=name)
    return Msg("{name} is the first to wear the hat!", name=name)


def handovers(step: Step[Bobing], names: Names) -> list[Text]:
    """List the prizes that one player must hand to another."""
    counts = Counter(
        (event.giver, event.seat, event.line)
        for event in step.events
        if isinstance(event, ev.Won) and event.giver is not None
    )
    if len(counts) > _MOST_HANDOVERS:
        name = names[step.before.seat]
        tiers = {line.tier for _, _, line in counts}
        if len(tiers) > 1:
            return [Msg("Everyone gives their prizes to {name}", name=name)]
        return [Msg("Everyone gives {name} their prizes for {tier}", tier=TIER_NAMES[tiers.pop()], name=name)]
    return [
        Msg("{giver} to {name}: {prize}", giver=names[giver], prize=prize_phrase(line, n, 18), name=names[seat])
        for (giver, seat, line), n in counts.items()
    ]


def _turn_notices(step: Step[Bobing], names: Names) -> Iterable[Text]:
    """Say who misses a turn, and how near the end is."""
    missed = [names[event.seat] for event in step.events if isinstance(event, ev.TurnMissed)]
    if len(missed) == 1:
        yield Msg("{name} misses this turn", name=missed[0])
    elif missed:
        yield Msg("{n} players miss this turn", n=len(missed))
    if step.after.over:
        return
    if step.before.prizes.lower_tiers_left and not step.after.prizes.lower_tiers_left:
        yield _ONLY_THE_TOP_PRIZE
    just_called = step.after.last_round_called and not step.before.last_round_called
    if just_called and not step.after.last_round and step.after.rules.no_claim == "play_on":
        yield Msg("The first round with a Top Scholar is the last")
    for event in step.events:
        if isinstance(event, ev.LastRound):
            yield Msg("One more turn each!") if event.one_more_each else Msg("This is the last round!")


def best_throw_won(winner: ev.Claim, names: Names) -> Msg:
    return Msg("{name} takes the title with the best throw!", name=names[winner.seat])


def best_throw_so_far(game: Bobing, names: Names) -> Text:
    best = game.contest.best_throw
    if best and is_for_title_alone(game):
        return Msg("The best throw so far is {name}'s.", name=names[best.seat])
    return Msg("The best throw is {name}'s: {throw}.", name=names[best.seat], throw=best.throw.name) if best else ""


def round_status(game: Bobing) -> Msg:
    if game.round <= game.rules.rounds:
        return Msg("Round {n}/{rounds}", n=game.round, rounds=game.rules.rounds)
    return Msg("Round {n}", n=game.round)


def ending_status(game: Bobing) -> Msg | None:
    """Say how near the end is, or return None if it is not near."""
    if game.last_round or (game.last_round_called and game.rules.no_claim == "best_throw"):
        return Msg("Last round")
    if game.final_turns_left is not None:
        return Msg("Last turns")
    if is_for_title_alone(game):
        return None
    if not game.prizes.lower_tiers_left:
        return _ONLY_THE_TOP_PRIZE
    if game.last_round_called:
        return Msg("Waiting for a Top Scholar")
    return None


def outcome(game: Bobing, names: Names) -> Msg:
    if game.leader is None:
        return Msg("No Top Scholar this time")
    return Msg("{name} is Top Scholar!", name=names[game.leader.seat])


def winning_throw(throw: Throw) -> Msg:
    """Name the leader's throw. One that is no 状元 throw has won as the best, and its name says so."""
    return throw.name if throw.tier == TOP else Msg("Best throw: {throw}", throw=throw.name)


def describe_position(game: Bobing, names: Names) -> Iterable[Text]:
    def counts(by_tier: dict[str, int]) -> list[Text]:
        return [joined([TIER_NAMES[tier], f"×{n}"], " ") for tier, n in by_tier.items() if n]

    summary = game.summary()
    yield round_status(game)
    yield labelled(Msg("On the table"), counts(summary["left"]), Msg(", "))
    for name, won in zip(names, summary["won"], strict=True):
        yield labelled(name, counts(won), Msg(", "))
    if game.contest.decided_by_best_throw:
        yield best_throw_so_far(game, names)
    elif leader := game.leader:
        yield Msg("{name} leads with {throw}", name=names[leader.seat], throw=leader.throw.name)
