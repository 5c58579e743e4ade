"""These help pages tell how to play Bobing, and where it comes from."""

from collections.abc import Sequence
from functools import partial

import pygame

from dicegames.art import furniture, props, svg
from dicegames.bobing.art import bowl, cakes
from dicegames.bobing.art.dice import CHINESE_DICE
from dicegames.bobing.art.hat import hat
from dicegames.bobing.scenes.dice_chart import chart, top_chart
from dicegames.bobing.scenes.prizes.pictures import prize_picture, tier_line
from dicegames.engine.drawing.pictures import Pic, pic
from dicegames.rules.bobing import Bobing
from dicegames.rules.bobing.options import OPTIONS
from dicegames.rules.bobing.prizes import FULL_SET, TIER_NAMES, TIERS, TOP
from dicegames.scenes.help.sketch import Sketch
from dicegames.scenes.help.strips import Frame, HelpPage, in_force, strip
from dicegames.text.messages import Msg
from dicegames.widgets.examples import GameLook
from dicegames.widgets.theme import CREAM, GOLD

LOOK = GameLook(CHINESE_DICE, "lacquer")
_strip = partial(strip, LOOK)
_PLACES_IN_BOWL = (-36, -74), (46, -66), (-84, 0), (2, 6), (84, 14), (-24, 82)
_EXAMPLE_FACES = 4, 2, 6, 4, 1, 3


def help_pages(game: Bobing) -> list[HelpPage]:
    story = [page._replace(is_story=True) for page in (_story_page(), _cakes_page())]
    return [_turn_page(game), chart(game), _top_scholar_page(game), _ending_page(game), *story]


def final_help_pages(game: Bobing) -> list[HelpPage]:
    """Return the pages for a party's final, which has no lesser prizes."""
    rules = in_force(OPTIONS, game)
    lead = Frame(Msg("Take the lead"), _take_the_lead, Msg("Throw Four 4s or better. That round is then the last."))
    frames = _THROW, lead, _TIE
    places = Msg("The next best throws take the other places.")
    return [_strip(Msg("The final"), frames, places, rules["spill"].sentence), top_chart(game)]


def _story_page() -> HelpPage:
    frames = (
        Frame(Msg("Mid-Autumn"), _festival, Msg("Under the full moon, families in Xiamen throw dice for mooncakes.")),
        Frame(
            Msg("The examinations"),
            _examination_steps,
            Msg("The prizes are named for ranks in the emperor's examinations."),
        ),
        Frame(
            Msg("The best three"),
            _examination_podium,
            Msg("First came the Top Scholar, second the Bangyan, and third the Tanhua."),
        ),
    )
    accounts = Msg("Some say that the two Straight cakes are the Bangyan's (榜眼) and the Tanhua's (探花).")
    return _strip(Msg("The story of Bobing"), frames, accounts, Msg("Others give the Tanhua the cakes for Three 4s."))


def _cakes_page() -> HelpPage:
    frames = (
        Frame(Msg("Six sizes"), _full_set, Msg("Each size has twice as many cakes as the last. That makes 63.")),
        Frame(
            Msg("Far from home"),
            _homesick_soldiers,
            Msg("Legend says that the game cheered up Koxinga's homesick soldiers."),
        ),
        Frame(
            Msg("A prince's number"),
            _numbers_by_rank,
            Msg("They say that 81 and 72 were for higher ranks, so he took 63."),
        ),
    )
    who = Msg("Koxinga is Zheng Chenggong, Prince of Yanping, whose army was in Xiamen in the 1650s.")
    return _strip(Msg("Why 63 cakes?"), frames, who)


def _turn_page(game: Bobing) -> HelpPage:
    rules = in_force(OPTIONS, game)
    frames = (
        _THROW,
        Frame(
            Msg("Count the 4s"),
            partial(_prizes_for_fours, game),
            Msg("4s win prizes, but red 1s do not. The next page shows every throw."),
        ),
        Frame(Msg("Mind the bowl!"), _spill, rules["spill"].sentence),
    )
    start = Msg("Two dice pick who starts. Then the turn goes round, clockwise.")
    return _strip(Msg("A turn"), frames, start, rules["chase"].sentence)


def _top_scholar_page(game: Bobing) -> HelpPage:
    rules = in_force(OPTIONS, game)
    frames = (
        Frame(
            Msg("Take the lead"), _take_the_lead, Msg("Throw Four 4s or better. Whoever has the highest wears the hat.")
        ),
        _TIE,
        Frame(Msg("A second top throw"), partial(_second_top_throw, game), rules["standing"].sentence),
    )
    return _strip(Msg("Who is Top Scholar?"), frames, rules["alike_order"].sentence, rules["sweep"].sentence)


def _ending_page(game: Bobing) -> HelpPage:
    rules = in_force(OPTIONS, game)
    frames = (
        Frame(Msg("The prizes run out"), partial(_last_prize, game), rules["ending"].sentence),
        Frame(Msg("No leader yet?"), _no_leader, rules["no_claim"].sentence),
        Frame(Msg("The winner"), partial(_winner, game), Msg("Whoever leads at the end is the Top Scholar!")),
    )
    return _strip(Msg("How it ends"), frames, rules["liuhong"].sentence, rules["liuhei"].sentence)


def _moon(scale: float, size: float) -> pygame.Surface:
    disc = svg.fill(svg.oval(0, 0, 32), svg.radial(-8, -8, 44, 44, "#fffbe6", "#ffe9a8", "#f6c867"))
    dark_patches = "".join(
        svg.glow(x, y, r, r, "#d9a548", 0.5) for x, y, r in ((-10, -11, 13), (9, -4, 10), (-5, 12, 11))
    )
    return svg.square(svg.glow(0, 0, 50, 50, "#ffd878") + disc + dark_patches, scale, size)


def prize_of(game: Bobing, tier: str, size: float) -> Pic:
    return prize_picture(tier_line(game, tier), size)


def bird_with_hat(sketch: Sketch, bird: str, size: float, x: float, y: float) -> None:
    sketch.bird(bird, "happy", size, x, y)
    sketch.put(pic(hat, round(size * 0.72)), x + 0.02 * size, y - 0.47 * size)


def _four_reds(sketch: Sketch, others: Sequence[int], die_size: float, x: float, y: float) -> None:
    """Draw four 4s, and the other two dice a little apart."""
    sketch.row((4, 4, 4, 4), die_size, x - 1.2 * die_size, y)
    sketch.row(others, die_size, x + 2.3 * die_size, y)


def _festival(sketch: Sketch) -> None:
    sketch.put(pic(_moon, 360), 0, -40)
    for x in (-196, 196):
        sketch.put(pic(props.lantern, 180, 0), x, -76)
    sketch.bird("duck", "happy", 160, -140, 88)
    sketch.bird("chick", "happy", 140, 146, 98)
    sketch.put(pic(cakes.cake, 0, 130), 4, 104)


def _examination_steps(sketch: Sketch) -> None:
    """Draw the three degrees, from the lowest up, each with the cake that is named for it."""
    for step, (degree, tier) in enumerate(((Msg("Xiucai"), "yixiu"), (Msg("Juren"), "erju"), (Msg("Jinshi"), "sijin"))):
        x, height, size = 166 * (step - 1), 72 + 62 * step, 88 + 16 * step
        sketch.put(pic(furniture.panel, 162, height, "wood"), x, 168 - height / 2)
        sketch.put(pic(cakes.cake, TIERS.index(tier), size), x, 168 - height - 0.54 * size)
        sketch.write(degree, 40, x, 132, 144, CREAM)


def _examination_podium(sketch: Sketch) -> None:
    sketch.rays(330, 0, -20)
    for place, x, height in ((2, -172, 96), (3, 172, 86), (1, 0, 110)):
        sketch.put(pic(furniture.podium, place, 168, height), x, 126 - height / 2)
    sketch.bird("owl", "calm", 124, -172, -22)
    sketch.bird("penguin", "calm", 124, 172, -12)
    bird_with_hat(sketch, "duck", 150, 0, -46)
    for title, x, width in ((Msg("Bangyan"), -180, 140), (TIER_NAMES[TOP], 0, 180), (Msg("Tanhua"), 180, 140)):
        sketch.write(title, 34, x, 150, width)


def _homesick_soldiers(sketch: Sketch) -> None:
    sketch.put(pic(_moon, 220), 0, -84)
    sketch.bird("eagle", "happy", 190, -166, 50)
    sketch.bird("goose", "sad", 170, 172, 60)
    sketch.put(pic(bowl.bowl, 76), 0, 88)
    sketch.row((4, 1), 36, 0, 88)


def _numbers_by_rank(sketch: Sketch) -> None:
    for row, (rank, nines) in enumerate(((Msg("Emperor"), 9), (Msg("Next rank"), 8), (Msg("Koxinga"), 7))):
        y, colour = 108 * (row - 1), GOLD if nines == 7 else CREAM
        sketch.write(rank, 42, -144, y, 210, colour)
        sketch.write(f"{nines} × 9 = {9 * nines}", 48, 110, y, 280, colour)


def _full_set(sketch: Sketch) -> None:
    for tier, (line, size) in enumerate(zip(FULL_SET, (144, 122, 106, 92, 80, 68), strict=True)):
        x, bottom = 170 * (tier % 3 - 1), -22 if tier < 3 else 120
        sketch.put(pic(cakes.cake, tier, size), x, bottom - size / 2)
        sketch.write(f"× {line.quantity}", 40, x, bottom + 24)


def _throw(sketch: Sketch) -> None:
    sketch.put(pic(bowl.bowl, 170))
    sketch.thrown(_EXAMPLE_FACES, _PLACES_IN_BOWL, 56)


def _prizes_for_fours(game: Bobing, sketch: Sketch) -> None:
    for fours, (tier, size) in enumerate((("yixiu", 76), ("erju", 92), ("sanhong", 110)), 1):
        y = 112 * (fours - 2)
        sketch.row([4] * fours, 80, 20 - 44 * fours, y)
        sketch.arrow(72, y, size=64)
        sketch.put(prize_of(game, tier, size), 176, y)


def _spill(sketch: Sketch) -> None:
    sketch.put(pic(bowl.bowl, 150), -100, 0)
    sketch.bird("chick", "shocked", 170, 164, -72)
    sketch.thrown(_EXAMPLE_FACES, [*((0.85 * x - 100, 0.85 * y + 10) for x, y in _PLACES_IN_BOWL[:5]), (136, 100)], 50)
    sketch.tick_or_cross(False, 200, 116)


def _take_the_lead(sketch: Sketch) -> None:
    sketch.rays(320, 0, -40)
    bird_with_hat(sketch, "duck", 190, 0, -24)
    _four_reds(sketch, (2, 3), 70, 0, 124)


def _compare_four_reds(sketch: Sketch) -> None:
    for others, y, wins in (((5, 6), -110, True), ((2, 3), 62, False)):
        _four_reds(sketch, others, 72, 0, y)
        sketch.write(f"{others[0]} + {others[1]} = {sum(others)}", 48, 70, y + 74, 270)
        sketch.tick_or_cross(wins, -112, y + 76)


def _second_top_throw(game: Bobing, sketch: Sketch) -> None:
    latest = game.rules.standing == "latest"
    for others, y, counts in (((5, 6), -100, not latest), ((1, 2), 100, latest)):
        _four_reds(sketch, others, 64, -36, y)
        sketch.tick_or_cross(counts, 222, y)
    sketch.arrow(-36, 0, 90, 90)


def _last_prize(game: Bobing, sketch: Sketch) -> None:
    for x, y in ((-186, -86), (186, -86), (-186, 90), (186, 90)):
        sketch.put(pic(furniture.plate, 130), x, y)
    sketch.put(pic(furniture.plate, 270))
    sketch.put(prize_of(game, TOP, 180))


def _no_leader(sketch: Sketch) -> None:
    sketch.put(pic(hat, 230), 0, -78)
    sketch.write("?", 110, 0, 84, colour=CREAM)
    sketch.bird("owl", "calm", 180, -160, 76)
    sketch.bird("penguin", "sly", 180, 160, 76)


def _winner(game: Bobing, sketch: Sketch) -> None:
    sketch.rays(380, 0, 0)
    for x in (-216, 216):
        sketch.put(pic(props.firecrackers, 220), x, -50)
    bird_with_hat(sketch, "duck", 240, -30, 36)
    sketch.put(prize_of(game, TOP, 150), 110, 92)


_THROW = Frame(Msg("Throw!"), _throw, Msg("On your turn, throw all six dice into the bowl, once."))
_TIE = Frame(Msg("Tied?"), _compare_four_reds, Msg("Add the other two dice. Still tied? The earlier throw leads."))
