"""Refereeing a real bowl."""

import threading
from random import Random

import pygame
import pytest

from dicegames.art.poses import top_face
from dicegames.engine.drawing.canvas import Canvas
from dicegames.rules import replay
from dicegames.rules.bobing.options import house_rules
from dicegames.rules.bobing.prizes import TIER_NAMES
from dicegames.rules.bobing.ranks import judge
from tests.tour import record

NAMES = ["Ann", "Bo", "Cy"]
ONE_SWEET = [{"tier": "zhuangyuan", "count": 1}, {"tier": "yixiu", "count": 1}]
NO_TOP_THROW = ("call yixiu", "call sanhong", "call none", "call none")


@pytest.fixture
def sit(driver):
    def sit(*moves, players=NAMES, table=None, start=("start 2 2",), **more):
        options = {"real_dice": True, **(table or {})}
        app = driver(record("bobing", players, *start, *moves, table=options, **more), size=(480, 270))
        app.rest()
        return app

    return sit


def entered(app):
    return app.table.record()["moves"][1:]


def bowl(app):
    return [top_face(pose) for pose in app.scene.dice.now()]


def press(app, digits):
    for digit in digits:
        app.key(ord(digit), digit)


@pytest.mark.parametrize("language", ["en", "zh-Hans"])
def test_a_plate_keeps_its_rank_beside_a_long_prize_name(driver, monkeypatch, language):
    written, write = [], Canvas.write
    monkeypatch.setattr(Canvas, "write", lambda *args, **style: written.append(args[1]) or write(*args, **style))
    prizes = [{"tier": tier, "count": 1, "name": "蓝月亮洗衣液3kg"} for tier in TIER_NAMES]
    driver(
        record("bobing", NAMES, "start 2 2", prizes=prizes, table={"real_dice": True}),
        size=(480, 270),
        language=language,
    )
    assert all(name in written for name in TIER_NAMES.values())


def thrown_until_the_end(seed, players):
    rng, game, throws = Random(seed), replay(record("bobing", players, "start 2 2")), []
    while not game.over:
        throws.append([rng.randint(1, 6) for _ in range(6)])
        game = game.play("throw " + " ".join(map(str, throws[-1])))
    return throws, game


@pytest.mark.slow
def test_a_game_of_230_throws_takes_under_270_clicks(sit):
    players = list("ABCDEFGHIJ")
    games = (thrown_until_the_end(seed, players) for seed in range(1000))
    throws, expected = next(game for game in games if len(game[0]) == 230)
    app, clicks = sit(players=players, start=()), []

    def click(*names):
        for name in names:
            app.tap(name)
            clicks.append(name)

    click("face-2", "face-2")
    app.rest()
    for dice in throws:
        tier = judge(tuple(dice), house_rules({})).tier
        if app.find("skip-show"):
            click("skip-show")
        app.frame(seconds=0.4)
        click(f"tier-{tier}" if tier else "nothing")
        if tier == "zhuangyuan":
            click(*(f"face-{face}" for face in dice))
        app.wait(0.1 if tier != "zhuangyuan" else 2)  # far faster than a bowl goes round
    app.rest()
    assert (app.route, app.game.summary()) == ("bobing-results", expected.summary())
    assert 230 < len(clicks) < 270


def test_a_plate_or_a_key_enters_a_rank_and_no_dice_are_made_up(sit):
    app = sit(rules={"extras": True})
    app.click("tier-erju")
    assert (app.text("headline"), app.text("detail"), bowl(app)) == ("Two 4s", "Ann wins a mooncake!", [4, 4])
    app.click("nothing", "extra-yixiu")
    assert (app.text("headline"), bowl(app)) == ("Four of a kind + One 4", [])
    assert entered(app) == ["call erju", "call none", "call sijin yixiu"]
    press(app, "0112345789")
    calls = ["none", "yixiu", "yixiu", "erju", "sanhong", "sijin", "duitang", "sijin yixiu", "sijin erju"]
    assert entered(app)[3:] == [*(f"call {rank}" for rank in calls), "spill"]


def test_the_number_pad_works_with_num_lock_off(sit):
    app = sit()
    for digit in "206444412":
        app.key(getattr(pygame, f"K_KP{digit}"))
    assert entered(app) == ["call erju", "call none", "throw 4 4 4 4 1 2"]


def test_extras_are_offered_only_under_their_rule(sit):
    app = sit()
    press(app, "78")
    assert not entered(app) and not app.find("extra-erju")


def test_a_double_click_enters_one_throw(sit):
    app = sit()
    for name in ("tier-yixiu", "tier-yixiu", "nothing", "nothing"):
        app.tap(name)
    assert entered(app) == ["call yixiu", "call none"]


def test_no_entry_is_lost_while_the_disk_is_slow(sit, monkeypatch):
    app, disk = sit(), threading.Event()
    monkeypatch.setattr("os.fsync", lambda descriptor: disk.wait(30))
    monkeypatch.setattr(app.app.writer, "flush", lambda *arguments: None)
    try:
        for name in ("tier-yixiu", "nothing", "tier-erju"):
            app.tap(name)
    finally:
        disk.set()
    assert entered(app) == ["call yixiu", "call none", "call erju"]


def test_faces_are_asked_for_a_top_throw_or_by_an_unsure_host(sit):
    app = sit()
    assert not app.find("face-4")
    app.click("faces")
    for face in "2253323":
        app.tap(f"face-{face}")  # as fast as a hand can
        if face == "5":
            app.tap("erase")
    app.rest()
    assert app.text("headline") == "No luck"
    press(app, "6444412")
    assert (entered(app), app.text("headline")) == (["throw 2 2 3 3 2 3", "throw 4 4 4 4 1 2"], "Four 4s + 3")


def test_half_entered_faces_give_way_to_escape_or_a_plate(sit):
    app = sit("call erju")
    press(app, "644")
    app.key(pygame.K_ESCAPE)
    assert (app.route, bowl(app), app.find("face-4")) == ("bobing", [4, 4], None)
    app.click("faces", "face-4", "tier-sanhong")
    assert (entered(app), bowl(app)) == (["call erju", "call sanhong"], [4, 4, 4])


def test_a_show_holds_up_no_entry_and_a_press_that_ends_it_enters_nothing(sit):
    app = sit()
    press(app, "6444412")
    app.wait(0.5)
    app.tap("tier-yixiu")  # the table is still in view
    press(app, "6444456")
    app.wait(2)
    assert app.scene.animator.show
    for _ in range(2):
        app.click_at((1400, 750))  # where a plate comes back
    assert (len(entered(app)), app.text("thrower"), app.text("name-zhuangyuan")) == (3, "Ann, throw!", "Cy leads")


def test_a_slip_is_undone_in_one_click_or_key_and_a_hosts_move_asks_first(sit):
    app = sit("join Di", "call erju", "call yixiu")
    app.click("undo")
    assert (app.text("notice"), app.text("thrower"), bowl(app)) == ("Taken back: Bo: One 4!", "Bo, throw!", [4, 4])
    for _ in range(2):
        app.key(pygame.K_z, "", pygame.KMOD_LCTRL)
    assert (entered(app), app.route) == (["join Di"], "dialog")


def test_the_caller_tells_a_called_throw(sit, monkeypatch):
    app, said = sit("throw 1 2 3 5 6 6", "throw 1 1 2 2 3 3"), []
    monkeypatch.setattr(app.services.announcer, "say", lambda text: said.append(str(text)))
    app.click("tier-sanhong")
    assert said == ["Cy: Three 4s!"]


@pytest.mark.parametrize("pause", [0, 2])
def test_half_entered_faces_outlast_the_time_limit(sit, pause):
    app = sit(table={"time_limit": 600})
    app.click("faces", "face-4", "face-4", "face-4")
    app.table.options.elapsed = 600
    app.frame()
    if pause:
        app.wait(pause)
    assert (entered(app), bowl(app)) == (["last-round"], [4, 4, 4])
    app.click("face-1", "face-2", "face-3")
    assert entered(app)[-1] == "throw 4 4 4 1 2 3"


def test_half_entered_faces_do_not_pass_to_the_next_player(sit):
    app = sit()
    app.click("faces", "face-4", "everyone", "seat-0", "part", "done")
    assert not bowl(app) and not app.find("erase")


def test_the_offer_of_the_best_throw_never_interrupts_real_dice(sit):
    app = sit(*NO_TOP_THROW, prizes=ONE_SWEET)
    app.wait(8)
    assert not app.find("rush") and not app.find("auto-rush")
    assert str(app.node("best-throw").tooltip) == "The best throw is Bo's: Three 4s."
    app.click("best-throw")
    assert (app.text("title"), entered(app)[-1]) == ("Bo is Top Scholar!", "end best")


def test_the_keys_are_shown_only_once_one_has_been_used(sit):
    app = sit()
    assert "6" not in [node.text for node in app.manager.nodes]
    press(app, "0")
    assert "6" in [node.text for node in app.manager.nodes]


def test_the_host_chooses_who_throws_to_start_at_the_table(sit, home):
    app = sit(start=())
    app.click("person-2")
    assert app.text("thrower") == "Cy: two dice"
    press(app, "11")
    app.rest()
    assert (app.game.players, app.text("thrower")) == (("Cy", "Ann", "Bo"), "Ann, throw!")
    assert len(list((home / "games").glob("*.json"))) == 1


def test_the_menus_referee_leads_to_a_game_and_the_options_choose_who_throws_to_start(driver):
    app = driver(size=(480, 270))
    app.click("referee", "whole-game")
    circle = [seat.guest.id for seat in app.scene.setup.seats]
    app.click("plan", "guests", "starter", "seat-4", "done", "start")
    assert app.table.options.real_dice
    assert [seat.guest.id for seat in app.table.seats] == circle[4:] + circle[:4]


@pytest.mark.parametrize("way_out", [("back", "back"), ("main-menu",)])
def test_a_look_at_the_referees_set_up_leaves_the_next_game_its_dice(driver, way_out):
    app = driver(size=(480, 270))
    app.click("referee", "whole-game", *way_out)
    assert not app.services.settings.last_table("bobing")["table"]["real_dice"]


@pytest.mark.parametrize("best", ["call none", "call erju"])
def test_a_title_won_by_a_called_throw_can_be_saved_as_a_picture_and_a_sheet(sit, home, best):
    app = sit(best, "end best")
    app.click("prize-summary", "share", "save-picture", "ok", "share", "save-sheet")
    assert sorted(path.suffix for path in (home / "exports").iterdir()) == [".png", ".xlsx"]


def test_a_record_of_calls_opens_at_a_table_with_the_apps_dice(sit):
    app = sit("call erju", table={"real_dice": False}, rules={"no_claim": "best_throw"})
    app.click("person-0")
    assert app.text("note") == "Best throw so far: Two 4s"
    app.load("412233")
    app.click("ok", "throw")
    assert sorted(bowl(app)) == [1, 2, 2, 3, 3, 4]
