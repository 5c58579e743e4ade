"""This file puts Pickomino's moves and positions into words."""

from collections.abc import Iterable, Sequence

from dicegames.evening.spec import Names, Narration
from dicegames.rules.pickomino import WORM, Busted, Kept, Pickomino, Took, worms
from dicegames.rules.record import Step
from dicegames.text.messages import Msg, Plural, Text, joined, labelled, listed, stacked

_ROUNDING_ERROR = 1e-9


def turn_ending(step: Step[Pickomino]) -> Took | Busted | None:
    return next((event for event in step.events if isinstance(event, Took | Busted)), None)


def narrate(step: Step[Pickomino], names: Names) -> Narration:
    """Tell a step. One that ends a turn is told as its take, steal or bust, and a bust's cause is its one notice."""
    name = names[step.before.seat]
    for event in reversed(step.events):
        if isinstance(event, Took):
            return Narration(turn_result(names, event.seat, event.tile, event.victim), good_news=True)
        if isinstance(event, Busted):
            return Narration(turn_result(names, event.seat, None, None), _bust_cost(event), (_bust_cause(event),))
        if isinstance(event, Kept):
            return Narration(_kept(name, event))
    if step.move.word == "roll":
        return Narration(Msg("{name} rolls", name=name))
    return Narration(Msg("The game was ended early."))


def turn_result(names: Names, seat: int, tile: int | None, victim: int | None) -> Msg:
    """Tell a turn in a few words. With no tile it was a bust, and with a victim a steal."""
    if tile is None:
        return Msg("{name} goes bust", name=names[seat])
    if victim is None:
        return Plural(
            "{name} takes the {tile}: {n} worm",
            "{name} takes the {tile}: {n} worms",
            n=worms(tile),
            name=names[seat],
            tile=tile,
        )
    return Msg("{name} steals the {tile} from {victim}", name=names[seat], tile=tile, victim=names[victim])


def percent(chance: float) -> str:
    """Return `chance` as a percentage, which is never 0% or 100% for what is not certain."""
    rounded = round(100 * chance)
    if rounded == 0 and chance > _ROUNDING_ERROR:
        return "<1%"
    if rounded == 100 and chance < 1 - _ROUNDING_ERROR:
        return ">99%"
    return f"{rounded}%"


def _face_name(face: int) -> Msg:
    return Msg("worms") if face == WORM else Msg("{face}s", face=face)


def _kept(name: Text, event: Kept) -> Msg:
    return Msg("{name} keeps the {faces}", name=name, faces=_face_name(event.face))


def _bust_cause(event: Busted) -> Msg:
    if event.cause == "repeats":
        return Msg("You've already kept {faces}.", faces=listed(map(_face_name, sorted(set(event.kept)))))
    if event.cause == "no_worm":
        return Msg("You needed a worm.")
    return Msg("Too few points for a tile.")


def _bust_cost(event: Busted) -> Msg:
    sentences = []
    if event.returned is not None:
        sentences.append(Msg("The {tile} goes back.", tile=event.returned))
    if event.turned is not None:
        sentences.append(Msg("The {tile} is burnt.", tile=event.turned))
    return joined(sentences, " ") if sentences else Msg("No tile to lose.")


def describe_undo(steps: Sequence[Step[Pickomino]], names: Names) -> Text:
    """Return a line for each thing that the person did, and warnings of what Undo takes back with it."""
    first = steps[0]
    seat = first.before.seat
    lines: list[Text] = []
    if first.move.word == "end":
        return narrate(first, names).headline
    if first.move.word == "roll":
        lines.append(Msg("{name} rolls", name=names[seat]))
    for step in (step for step in steps if step.before.seat == seat):
        for event in step.events:
            if isinstance(event, Kept):
                lines.append(_kept(names[seat], event))
            elif isinstance(event, Took | Busted):
                lines.append(narrate(step, names).headline)
    if any(step.before.seat != seat for step in steps):
        lines.append(Msg("The computer's moves since then go too."))
    if any(step.move.word == "roll" for step in steps):
        lines.append(Msg("The dice will be thrown afresh."))
    return stacked(lines)


def describe_position(game: Pickomino, names: Names) -> Iterable[Text]:
    summary = game.summary()
    yield labelled(Msg("Grill"), [str(tile) for tile in game.grill])
    yield labelled(Msg("Turned"), [str(tile) for tile in game.turned])
    for seat, name in enumerate(names):
        yield labelled(name, [*map(str, game.stacks[seat]), Plural("({n} worm)", "({n} worms)", n=game.score(seat))])
    if game.kept:
        yield labelled(Msg("Kept"), [*summary["kept"], f"= {game.total}"])
    if game.rolled:
        yield labelled(Msg("Rolled"), summary["rolled"])
    if game.winners:
        yield outcome(game, names)


def outcome(game: Pickomino, names: Names) -> Msg:
    if not game.winners:
        return Msg("Nobody has a worm")
    return Msg("{name} wins!", name=names[game.winners[0]])
