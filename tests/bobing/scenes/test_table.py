import math
from itertools import combinations

import openpyxl
import pygame
import pytest

from dicegames.bobing.phone import BobingPhone
from dicegames.bobing.scenes.prizes.pictures import kind_of, prize_picture
from dicegames.bobing.scenes.results import poster
from dicegames.bobing.scenes.table import layout, plates
from dicegames.engine.drawing.text import fit
from dicegames.evening.guests import Guest
from dicegames.phones.game import TableActions, turns_to_wait
from dicegames.rules.bobing.prizes import Line
from tests.tour import record

NAMES = ["Ann", "Bo", "Cy"]
MISS = "throw 1 1 2 2 3 3"
TEA = [{"tier": "duitang", "name": "Tea", "count": 1, "value": 12.5}, {"tier": "yixiu", "name": "Soap", "count": 9}]


@pytest.fixture
def sit(driver):
    def sit(*moves, players=NAMES, **more):
        app = driver(record("bobing", players, "start 2 2", *moves, **more), size=(640, 360))
        app.rest()
        return app

    return sit


def throw(app, faces):
    app.load(faces)
    app.click("throw")
    return app.text("headline"), app.text("detail")


def notices(app):
    return [str(node.text) for node in app.manager.nodes if node.name == "notice"]


def named(app, prefix):
    return {node.name.removeprefix(prefix): node for node in app.manager.nodes if node.name.startswith(prefix)}


def words(app):
    return [step.move.word for step in app.table.steps]


def test_the_start_is_counted_round_the_seats(driver):
    app = driver(record("bobing", NAMES), size=(640, 360))
    app.load("23")
    counted = []
    while not app.scene.shown.order:
        app.frame(seconds=0.05)
        if app.scene.animator.counted_seat is not None and (app.text("headline"), app.text("detail")) not in counted:
            counted.append((app.text("headline"), app.text("detail")))
    assert counted == [(count, "2 + 3 = 5") for count in ("1: Ann", "2: Bo", "3: Cy", "4: Ann", "5: Bo")]
    assert app.text("headline") == "Bo starts"


def test_every_throw_is_told_with_its_reason(sit):
    app = sit(prizes=TEA)
    assert throw(app, "123456") == ("Straight", "Ann wins Tea!")
    assert throw(app, "654321") == ("Straight", "None left for Bo.")
    assert throw(app, "444456") == ("Four 4s + 11", "Cy is the first to wear the hat!")
    assert app.text("name-zhuangyuan") == "Cy leads"
    assert throw(app, "444436")[1] == "Cy still leads."
    assert throw(app, "444465")[1] == "Bo equals Cy, who threw it first."
    assert throw(app, "444412")[1] == "The hat goes to Bo."
    assert app.text("name-zhuangyuan") == "Bo leads"
    throw(app, "112233")
    assert throw(app, "444411") == ("Golden Flowers", "Bo goes even higher!")
    assert notices(app) == ["Ann to Bo: Tea"]


def test_the_payout_is_told_only_after_the_show(sit):
    app = sit("throw 1 2 3 4 5 6", prizes=TEA)
    app.load("444411")
    app.tap("throw")
    while not app.scene.animator.show:
        assert notices(app) == []
        app.frame(seconds=0.2)
    app.rest()
    assert notices(app) == ["Ann to Bo: Tea"]


def test_the_last_result_is_dimmed_while_the_dice_are_held(sit):
    app = sit("throw 4 4 4 1 2 3")
    assert app.node("headline").alpha == 1
    app.mouse(pygame.MOUSEBUTTONDOWN, layout.THROW.centre)
    assert app.text("headline") == "Three 4s" and 0 < app.node("headline").alpha < 0.5


def test_a_missed_turn_and_the_last_round_are_announced(sit):
    app = sit(
        "spill",
        "throw 4 4 4 4 1 2",
        prizes=TEA[:1],
    )
    throw(app, "112233")
    assert notices(app) == ["Ann misses this turn"] and not named(app, "to-throw-")
    throw(app, "123456")
    assert (notices(app), app.text("ending")) == (
        ["Only the top prize is left", "This is the last round!"],
        "Last round",
    )
    assert (app.text("to-throw"), list(named(app, "to-throw-"))) == ("1 to throw", ["2"])


@pytest.mark.parametrize("count", range(2, 25))
def test_places_go_clockwise_and_no_two_names_touch(count):
    tags = [place.tag for place in layout.places(count)]
    bearings = [math.atan2(960 - tag.cx, tag.cy - 560) % math.tau for tag in tags]
    assert len(tags) == count and bearings == sorted(bearings)
    assert not any(pygame.Rect(a).colliderect(b) for a, b in combinations(tags, 2))


def bird_box(feet, size):
    return pygame.Rect(feet[0] - size / 2, feet[1] - size, size, size)


@pytest.mark.parametrize("count", range(2, 25))
def test_birds_stay_in_the_safe_area_and_off_each_other(count):
    safe, places = pygame.Rect(96, 54, 1728, 982), layout.places(count)
    seated = [bird_box(place.feet, place.style.bird) for place in places]
    at_bowl = [bird_box(layout.THROWER_PLACE.feet, layout.THROWER_SIZE)]
    assert all(safe.contains(box) for box in seated + at_bowl)
    assert not any(a.colliderect(b) for a, b in combinations(seated, 2))


def test_a_hat_that_is_lost_on_a_tie_says_so(sit):
    app = sit("throw 4 4 4 4 5 6", "throw 4 4 4 4 1 2", MISS)
    app.load("444421")
    app.tap("throw")
    while not app.find("show-reason"):
        app.frame(seconds=0.4)
    assert app.text("show-reason") == "Only Ann's latest throw counts. A tie: Bo threw it first."


def test_everyone_keeps_a_place_and_a_late_guest_is_drawn_where_they_throw(sit):
    app = sit("leave 0", "return 0", players=[f"P{n}" for n in range(23)])
    app.evening.add(Guest("Late"))
    app.rest()
    places = app.scene.animator.crowd.places
    assert list(places) == [0, 1, 2, 23, *range(3, 23)] and list(places.values()) == layout.places(24)
    throw(app, "412233")
    tags = {int(seat): node.box for seat, node in named(app, "player-").items()}
    assert tags.pop(4).cy == layout.THROWER_PLACE.tag.cy  # the thrower takes their tag along
    assert all(box.cy == places[seat].tag.cy for seat, box in tags.items()) and len(tags) == 23


def test_a_plate_or_a_player_tells_and_does_not_throw(sit):
    app = sit("throw 4 1 2 2 3 3", "throw 4 4 4 4 5 6", prizes=TEA)
    app.click("tier-yixiu")
    assert [app.text(name) for name in ("body", "holder-0", "count-0")] == ["Soap · 8 left", "Ann", "1"]
    app.click("ok", "tier-zhuangyuan")
    assert (app.text("holder-1"), app.text("note")) == ("Bo", "Chance to beat it: 0.46%")
    app.click("ok", "person-0")
    assert [app.text(name) for name in ("title", "prizes")] == ["Ann", "Soap"] and not app.find("their-turn")
    app.click_at((960, 80))
    app.rest()
    app.click("person-2")
    assert (app.text("title"), app.text("body"), len(words(app))) == ("Cy", "No prizes yet", 3)


@pytest.mark.parametrize(
    ("total", "left", "shown"), [(32, 32, 32), (32, 31, 31), (4, 0, 0), (200, 100, 16), (200, 1, 1)]
)
def test_a_plate_holds_what_is_left_or_its_share(total, left, shown):
    nodes = plates.heap([Line("yixiu", total)] * total, left, layout.plates(2)["yixiu"])
    assert sum(node.name == "prize-yixiu" for node in nodes) == shown


@pytest.mark.parametrize(
    ("kind", "names"),
    [
        ("rice cooker", ["美的电饭煲", "電鍋", "Rice Cooker, large"]),
        ("tea", ["安溪铁观音", "茶葉禮盒", "Green tea"]),
        ("oil", ["花生油5L", "山茶油", "Olive oil"]),
        ("detergent", ["洗衣液", "洗潔精", "Washing-up liquid"]),
        ("toothpaste", ["绿茶牙膏", "Tea tree toothpaste"]),
        ("tissues", ["抽纸", "衛生紙", "Tissues", "Toilet paper"]),
        ("red packet", ["红包", "Red envelope"]),
        (None, ["Steak", "Foil", "Tea towel", "茶具", "酱油", "毛巾"]),
    ],
)
def test_a_prize_is_pictured_by_its_name(kind, names):
    assert {kind_of(name) for name in names} == {kind}
    draw, *args = prize_picture(Line("erju", 1, names[0]), 40)
    assert (args[0] == kind or kind is None) and draw(1, *args).get_bounding_rect().height > 30


@pytest.mark.parametrize(
    ("faces", "title", "leader", "firecrackers"),
    [
        ("444412", "The hat changes hands", "Bo", False),
        ("444442", "Top Scholar!", "Ann", True),
        ("444411", "Golden Flowers", "Ann", True),
        ("444444", "Six 4s", "Ann", True),
    ],
)
def test_each_show_has_its_own_name_and_an_old_throw_has_no_firecrackers(
    sit, monkeypatch, faces, title, leader, firecrackers
):
    app, heard, titles = sit("throw 4 4 4 4 5 6", "throw 4 4 4 4 2 3", MISS), [], set()
    monkeypatch.setattr(app.services.sound, "play", lambda name, *more: heard.append(name))
    app.load(faces)
    app.tap("throw")
    while app.scene.busy:
        app.frame(seconds=0.4)
        if app.find("show-title"):
            titles.add(app.text("show-title"))
    assert (titles, app.text("name-zhuangyuan"), "firecrackers" in heard) == ({title}, f"{leader} leads", firecrackers)


def test_lights_out_ends_the_game_by_itself(sit):
    app = sit(rules={"liuhei": "lights_out"})
    app.load("333333")
    app.click("throw")
    assert (app.route, words(app)[-1], app.game.prizes.lower_tiers_left) == ("bobing-results", "grab", 0)


@pytest.mark.parametrize("calm", [False, True])
def test_birds_do_not_blink_with_reduced_motion(driver, calm):
    app = driver(record("bobing", 4, "start 1 2"), size=(640, 360), reduced_motion=calm)
    app.rest()
    before = set(app.manager.canvas.static)
    changed = False
    for _ in range(50):
        app.wait(0.1)
        changed = changed or set(app.manager.canvas.static) != before
    assert changed != calm


def test_reduced_motion_has_no_particles_and_no_shake(sit):
    def most_in_the_air(calm):
        app = sit()
        app.services.settings.reduced_motion = calm
        app.services.apply_settings()
        app.load("444411")
        app.tap("throw")
        most, shaken = 0, False
        while app.scene.busy:
            app.frame(seconds=0.1)
            most, shaken = max(most, len(app.manager.canvas.animated)), shaken or any(app.manager.canvas.shake)
        return most > 30, shaken

    assert (most_in_the_air(False), most_in_the_air(True)) == ((True, True), (False, False))


def test_the_table_throws_for_a_chosen_seat(sit):
    app = sit(seats=[{}, {"control": "auto"}])
    throw(app, "112233 112233")
    assert (words(app).count("throw"), app.game.seat) == (2, 2)


def test_a_plate_names_its_rank_however_long_its_prizes_name(sit):
    app = sit(prizes=[{"tier": "sijin", "name": "Stainless steel electric rice cooker", "count": 1}])
    assert app.text("title-sijin") == "Four of a kind" and app.text("name-sijin").startswith("Stainless steel")


def test_the_bowl_is_empty_until_dice_are_thrown(driver):
    assert not driver(record("bobing", NAMES), size=(640, 360)).scene.dice.now()


def test_the_clock_stops_while_paused_and_then_calls_the_last_round(sit):
    app = sit("throw 4 4 4 4 1 2", table={"time_limit": 10})
    app.click("menu")
    app.wait(30)
    app.click("resume")
    assert "last-round" not in words(app)
    app.wait(10)
    assert app.text("ending") == "Last round"


def test_guests_join_step_away_and_come_back(sit):
    app = sit()
    app.click("everyone", "join", "name-Grandma", "done", "seat-0", "part", "done")
    assert app.text("throw") == "Bo, throw!"
    app.click("everyone", "seat-0", "part", "done", "undo")
    assert app.text("body") == "Ann came back."
    assert app.table.record()["moves"][1:] == ["join Grandma", "leave 0", "return 0"]


def test_a_late_guest_chooses_a_chair_and_the_birds_the_phones_and_undo_follow(sit):
    def phone_says(seat):
        shown = app.table.snapshot()
        screen = BobingPhone().playing(shown, TableActions(app.evening, app.table, shown, "", None), [seat])
        return repr(screen.blocks)

    app = sit(MISS, MISS)  # it is Cy's turn
    app.click("everyone", "join", "name-Grandma", "done", "change-seat", "seat-0", "done", "done")
    assert list(app.scene.animator.crowd.places) == [0, 3, 1, 2]
    assert str(turns_to_wait(4)) in phone_says(1)  # after Cy, Grandma's turn of this round, Ann, and Grandma again
    app.click("undo")
    assert app.text("body") == "From the next round, Grandma throws after Ann."
    app.click("confirm")
    assert list(app.scene.animator.crowd.places) == [0, 1, 2, 3] and str(turns_to_wait(3)) in phone_says(1)


def test_a_name_changes_during_play(sit):
    app = sit(MISS)
    app.click("menu", "players", "seat-0")
    app.write("堃哥")
    app.click("done", "done", "resume")
    assert (app.text("player-0"), app.table.record()["players"][0]) == ("堃哥", "堃哥")
    assert app.text("detail") == "Better luck next time, 堃哥."


def test_the_host_ends_it_and_can_take_that_back(sit):
    app = sit("throw 4 4 4 4 1 2")
    app.click("menu", "end", "confirm")
    assert app.text("title") == "Ann is Top Scholar!"
    app.click("undo", "confirm")
    assert app.route == "bobing" and not app.game.over


def test_undo_crosses_dice_only_if_the_table_chose_so(sit):
    strict = sit(MISS)
    strict.click("undo")
    assert strict.can("allow") and not strict.find("confirm")
    app = sit(MISS, table={"free_undo": True})
    app.click("undo")
    assert app.text("body") == "Ann: no prize\nThe dice will be thrown afresh."
    app.click("confirm")
    assert app.text("throw") == "Ann, throw!"


def test_the_referee_names_two_throws_and_says_why_one_wins(driver):
    app = driver()
    app.click("referee")
    for face in "666661222226":
        app.tap(f"face-{face}")
    assert (app.text("rank-0"), app.text("rank-1")) == ("Five of a kind + 1", "Five of a kind + 6")
    assert app.text("verdict") == "The second throw wins. The other dice decide: 6 beats 1."
    app.click("rules", "alike_order-face", "done")
    assert app.text("verdict").startswith("The first throw wins. The repeated face")


def test_the_results_are_saved_where_the_screen_says(sit, home):
    app = sit("throw 1 2 3 4 5 6", "throw 4 4 4 4 1 2", "end", players=["=1+1", "<b>", "../x"], prizes=TEA)
    app.click("prize-summary")
    paths = []
    for name in ("save-picture", "save-picture", "save-sheet"):
        app.click("share", name)
        paths.append(home / app.text("body"))
        app.click("ok")
    assert sorted(paths) == sorted((home / "exports").iterdir())
    assert pygame.image.load(paths[0]).get_width() == 1080
    cells = [cell for sheet in openpyxl.load_workbook(paths[2]) for row in sheet.rows for cell in row]
    assert {cell.data_type for cell in cells if cell.value == "=1+1"} == {"s"}


def test_a_last_round_called_from_the_offer_is_announced(sit):
    app = sit("throw 4 4 4 4 5 6", "throw 4 4 4 4 1 2", MISS, prizes=TEA[:1])
    assert app.route == "bobing"  # taking the lead is winning something
    app.load("112233")
    app.click("throw", "last-round")
    assert notices(app) == ["This is the last round!"]


@pytest.mark.slow
def test_a_table_that_throws_for_everyone_is_offered_nothing(sit):
    app = sit(MISS, MISS, MISS, prizes=TEA[:1], seats=[{"control": "auto"}] * 3)
    assert app.route == "bobing-results"


def test_time_running_out_with_no_leader_is_announced_and_play_again_has_the_first_limit(sit):
    app = sit(table={"time_limit": 600, "elapsed": 100})
    app.click("menu", "settings", "host", "time-limit-less", "done", "resume")
    app.table.options.elapsed += 300
    app.rest()
    assert notices(app) == ["The first round with a Top Scholar is the last"]
    assert app.table.rematch()["table"]["time_limit"] == 600


def test_a_pause_lands_the_dice(sit):
    app = sit()
    app.load("412233")
    app.tap("throw")
    app.key(pygame.K_ESCAPE)
    assert app.manager.stack[0].shown is app.game


def test_a_guest_joins_only_on_done_and_takes_nobodys_picture(sit):
    app = sit()
    app.click("everyone", "join", "tab-bird")
    assert not app.can("picture-hen")
    app.click("back")
    assert len(app.game.players) == 3


def test_the_hosts_call_of_the_last_round_gets_the_same_notice_and_sound_as_at_the_table(sit, monkeypatch):
    app, heard = sit("throw 4 4 4 4 5 6"), []
    monkeypatch.setattr(app.services.sound, "play", lambda name, *more: heard.append(name))
    app.click("menu", "end", "last-round")
    assert notices(app) == ["This is the last round!"] and "notice" in heard


def test_winnings_of_over_600_characters_are_shown_whole(sit):
    prizes = [{"tier": "yixiu", "name": f"Box of the finest tea, number {n}", "count": 1} for n in range(40)]
    app = sit("throw 4 4 4 4 4 4", prizes=prizes, rules={"liuhong": "takes_all"})
    app.click("prize-summary", "winnings-0")
    shown = app.text("body")
    while app.can("page-on"):
        app.click("page-on")
        shown += " " + app.text("body")
    assert " ".join(shown.split()) == ", ".join(f"{prize['name']} ×1" for prize in prizes)
    labels = [node for node in poster.layout(app.evening, "en").nodes if "finest tea" in str(node.text)]
    (fitted,) = (fit(str(label.text), label.box.w, label.box.h, label.size) for label in labels)
    assert " ".join(fitted.lines) == " ".join(shown.split()) and fitted.size == 32


def test_namesakes_can_be_told_apart_on_the_narrowest_tags(sit):
    namesakes = ["MOHAMMADALI WONG", "MOHAMMADALI TAN", "MOHAMMADALI TEO", "WWWWWWWWWWWA", "WWWWWWWWWWWB"]
    app = sit(players=[*namesakes, *(f"P{n}" for n in range(19))])
    tags = [named(app, "player-")[str(seat)].box for seat in range(len(namesakes))]
    drawn = {text.box: text.fitted for text in app.manager.canvas.text_layouts}
    assert not any(drawn[box].cut for box in tags)
    assert [drawn[box].lines[-1][-2:] for box in tags] == ["W.", "AN", "EO", "…A", "…B"]
