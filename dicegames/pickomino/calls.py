"""The announcer says these lines in Pickomino. Each begins with what matters most, as the next may cut it short."""

from dicegames.evening.spec import Names
from dicegames.pickomino import prompts
from dicegames.pickomino.narration import narrate, turn_ending
from dicegames.pickomino.recap import Recap
from dicegames.pickomino.remarks import Remark
from dicegames.rules.pickomino import Busted, Pickomino
from dicegames.rules.record import Step
from dicegames.text.messages import Msg, Plural, Text, stacked


def turn_start(game: Pickomino, names: Names, recap: Recap | None) -> Text:
    """Say whose turn it is. After a skip, add what became of the player's tiles, and then the other turns."""
    lines: list[Text] = [Msg("{name}, your turn", name=names[game.seat])]
    if recap:
        lines.append(recap.headline(names))
    if len(game.grill) <= prompts.FEW_TILES:
        lines.append(prompts.tiles_left(game))
    if recap:
        others = (step for step in recap.turns if step.before.seat != recap.seat)
        lines += [narrate(step, names).headline for step in others if turn_ending(step) not in recap.thefts]
    return stacked(lines)


def choice(game: Pickomino, tile: int | None) -> Text:
    """Tell a person with no coach what they can do in mid-turn. `tile` is what stopping would take."""
    if game.rolled:
        return "" if game.kept else prompts.prompt(game)  # once in a turn is enough
    total = Msg("That makes {total}.", total=game.total)
    if tile is None or not game.can_roll:
        return stacked([total, prompts.prompt(game)])
    if tile in game.grill:
        return stacked([total, Msg("Take the {tile}, or roll again?", tile=tile)])
    return stacked([total, Msg("Steal the {tile}, or roll again?", tile=tile)])


def turn_end(step: Step[Pickomino], names: Names, by_computer: bool, remark: Remark | None) -> Text:
    """Say how a turn ended. Only a person is told why they went bust."""
    narration, ending = narrate(step, names), turn_ending(step)
    lines = [narration.headline if by_computer else narration.spoken]
    if isinstance(ending, Busted) and ending.returned:
        lines.append(Msg("The {tile} goes back.", tile=ending.returned))
    if remark:
        lines.append(Msg("{name} says: {words}", name=names[remark.seat], words=remark.words))
    return stacked(lines)


def scores(game: Pickomino, names: Names) -> Text:
    """Read out everyone's worms, from the first place to the last."""
    return stacked(
        Plural("{name} has {n} worm.", "{name} has {n} worms.", n=game.score(seat), name=names[seat])
        for seat in game.standings()
    )
