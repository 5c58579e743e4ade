"""Hosting a party with the mouse."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import openpyxl
import pygame
import pytest

from dicegames.bobing.hall.final import FINAL
from dicegames.rules.bobing.prizes import LOWER_TIERS, TIER_NAMES
from dicegames.storage.files import read_json
from dicegames.text.messages import render
from tests.parties import HIGH, LOW, begin, click_winners, party_of, party_record, play
from tools.driver import Driver

SMALL = {"size": (480, 270), "step": 0.25}
GUESTS = [
    family + given
    for family in "陈林黄王吴李"
    for given in ["志明", "淑芬", "建国", "美玲", "文伟", "秀英", "家豪", "雅婷"]
][:46]
GUEST_LIST = "姓名\t桌号\n" + "".join(f"{name}\t{number % 4 + 1}\n" for number, name in enumerate(GUESTS))
PRIZE_LIST = (
    "奖项\t奖品\t数量\t单价\n王中王\t电视机\t1\t2000\n状元\t电饭煲\t1\t300\n二举\t牙膏\t1\t8\n一秀\t纸巾\t2\t3\n"
)
NOTHING = "123356"
KILLED = 9


def throw(app, *throws):
    for faces in throws:
        app.load(faces)
        app.click("throw")


def start_table(app, button="next"):
    """Its second guest throws first."""
    app.tap(button)
    app.load("11")
    app.rest()


def play_out(app):
    while app.route == "bobing":
        throw(app, NOTHING)
    app.wait(2)


def until_the_kill():
    """Runs in a process of its own, which ends with dice in the air and nothing closed."""
    app = Driver(language="zh-Hans", **SMALL)
    with patch("dicegames.engine.clipboard.paste", side_effect=[GUEST_LIST, PRIZE_LIST]):
        app.click("bobing", "plan", "guests", "guest-list", "paste", "confirm", "way", "way-tv")
        app.click("table-3", "mode-own_bowl", "done", "done")
        app.click("prizes", "import", "paste", "confirm", "done", "start")
    start_table(app)
    throw(app, "444412", "441235")
    app.click("menu", "hall", "table-3", "guest-0", "guest-2", "done", "table-1")
    start_table(app, "play")
    throw(app, "412335")
    app.load("444456")
    app.tap("throw")
    app.frame()
    os._exit(KILLED)


@pytest.mark.slow
def test_46_guests_from_a_pasted_list_to_the_workbook_with_a_kill_on_the_way(driver, home, monkeypatch):
    script = "from tests.bobing.scenes.test_party import until_the_kill; until_the_kill()"
    assert subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[3]).returncode == KILLED
    tables = [GUESTS[number::4] for number in range(4)]

    app = driver(language="zh-Hans", **SMALL)
    app.rest()
    app.click("continue")
    assert [app.text(f"status-{n}") for n in range(4)] == [tables[0][2], tables[1][2], "还没开始", tables[3][2]]
    for throws in (["412335", "412335"], ["441235", "412335"]):
        app.click("next")
        throw(app, *throws)
        play_out(app)
        app.click("prize-summary", "collected-1", "done", "hall")
    start_table(app)
    throw(app, "412335", "412335", "441235", "222221")
    play_out(app)
    app.click("hall", "next")
    start_table(app, "start")
    winners = [tables[0][1], tables[1][2], tables[2][4], tables[3][2]]
    assert [seat.guest.name for seat in app.table.seats] == winners
    throw(app, "441235", NOTHING, "444123", NOTHING, NOTHING, "444411", NOTHING, "412335")
    assert (app.route, app.text("title")) == ("crowning", f"{winners[2]}是王中王！")
    monkeypatch.setattr("dicegames.engine.clipboard.paste", lambda: "陈家中秋")
    app.click("summary", "collected-1", "share", "own-title", "paste", "done")
    app.click("share", "save-sheet", "ok", "share", "save-picture", "ok")

    (path,) = (home / "exports").glob("陈家中秋-*.xlsx")
    sheets = openpyxl.load_workbook(path)
    final, by_table, people, prizes, left, unrecorded, _ = (list(sheet.values)[3:] for sheet in sheets)
    assert final[0] == ("王中王", winners[2], "3 号桌", "4 4 4 4 1 1", "电视机", "已领", 1)
    assert [row[1] for row in final[1:4]] == [winners[3], winners[1], winners[0]]
    assert [row[1:3] for row in by_table[:4]] == list(zip(["上电视"] * 3 + ["纸上记"], winners, strict=True))
    listed = [[row[1] for row in people if row[0] == f"{n + 1} 号桌"] for n in range(4)]
    assert [row[1] for row in people[:-1]] == [name for names in listed for name in names]
    assert [sorted(names) for names in listed] == [sorted(names) for names in tables]
    assert [names[0] for names in listed] == winners
    assert [row[1] for row in people if row[2] == "已领"] == [tables[0][1], tables[1][1]]
    value = 3 * 314 + 300 + 2000  # three tables' lists, the top prize at the own bowl, and the final's
    assert people[-1][3:] == (4, 0, 0, 0, 3, 6, 1, 14, value)
    assert prizes[-1][-3:] == (14, None, value) and len(left) == 1 and unrecorded[-1][-3:] == (3, None, 14)
    assert pygame.image.load(path.with_suffix(".png")).get_width() == 1080
    assert len(list((home / "games").iterdir())) == 1 and not app.services.people.all()


def test_twelve_are_offered_nothing_and_thirteen_a_party_by_head_count(driver, home):
    app = driver(**SMALL)
    app.click("bobing", "count-12")
    assert not app.find("party")
    app.click("count-13", "party", "guests", "ten-more", "ten-more", "guests-less")
    assert (app.text("guests"), app.text("tables")) == ("32 guests", "3 tables") and "About" in app.text("note")
    app.click("done", "start", "table-1", "add")
    app.key(pygame.K_a, mod=pygame.KMOD_LCTRL)
    app.write("Amy")
    app.click("done", "move", "guest-11", "table-2")
    (path,) = (home / "games").iterdir()
    assert [len(table["guests"]) for table in read_json(path)["tables"]] == [11, 11, 11]
    assert read_json(path)["tables"][2]["guests"][-1]["name"] == "Amy" and not app.services.people.all()


@pytest.mark.slow
def test_the_estimate_follows_the_mix_and_the_prizes(driver):
    app = driver(**SMALL)
    app.click("bobing", "count-13", "party")
    estimates = [app.text("rules-detail")]
    for clicks in (["guests", "way", "way-tv", "done"], ["prizes", "half-set", "done"]):
        app.click(*clicks)
        estimates.append(app.text("rules-detail"))
    assert len(set(estimates)) == 3


@pytest.mark.slow
def test_a_lists_guests_join_the_family_only_on_request(driver):
    app = driver(**SMALL)
    app.click("bobing", "plan", "guests", "guest-list")
    app.scene.open_list("\n".join(GUESTS[:13]))
    app.rest()
    app.click("confirm", "keep-guests", "done", "start")
    assert sorted(person.name for person in app.services.people.all()) == sorted(GUESTS[:13])


def final_in_progress(real_dice):
    party = party_of(30, final={"real_dice": True})
    begin(party, 0, LOW, "end")
    click_winners(party)
    moves = "throw 1 2 3 4 5 6", "throw 4 4 4 1 2 3", "throw 2 2 2 2 1 3", "throw 4 4 1 2 3 3", "throw 4 1 1 2 3 3"
    play(party.seat_final(), "start 1 1", *moves)
    party.set_final_dice(real_dice)
    return party


@pytest.mark.slow
@pytest.mark.parametrize("real_dice", [False, True])
def test_the_final_names_no_lesser_tier_on_paper_or_aloud(driver, voice, real_dice):
    app = driver(final_in_progress(real_dice).record(), language="zh-Hans", caller=True, **SMALL)
    app.rest()
    app.click("next", "start")
    app.load("444123")
    app.click("tier-sanhong" if real_dice else "throw")
    everything = " ".join([FINAL.rule_sheet(app.game, "zh-Hans"), *map(str, voice.said)])
    assert "没博到状元" in str(voice.said) and "四红" in everything
    assert not re.findall("|".join(render(TIER_NAMES[tier], "zh-Hans") for tier in LOWER_TIERS), everything)


@pytest.mark.slow
def test_a_long_final_can_be_given_to_the_best_throw(driver):
    party = final_in_progress(real_dice=True)
    play(party.final.table, *["call none"] * 3)
    app = driver(party.record(), **SMALL)
    app.rest()
    app.click("next", "start")
    assert str(app.node("best-throw").tooltip) == "The best throw so far is G10's."
    app.click("best-throw")
    assert app.text("title") == "G10 is Champion of Champions!"


def test_a_winner_who_has_gone_home_can_be_renamed(driver):
    party = party_of(30)
    click_winners(party)
    party.remove(party.tables[1].winner.guest)
    app = driver(party.record(), **SMALL)
    app.click("table-1", "rename", "absent-winner")
    app.scene.entry.set("Wei Tan")
    app.click("done")
    assert app.text("prompt") == "Wei Tan is Top Scholar!"


def test_a_wrong_winner_is_corrected_and_the_final_begun_again(driver):
    app = driver(final_in_progress(real_dice=True).record(), **SMALL)
    app.rest()
    app.click("table-1", "guest-3", "done")
    assert "changed" in app.text("progress")
    app.click("next", "again", "confirm")
    assert [seat.guest.name for seat in app.table.seats] == ["G1", "G13", "G20"] and not app.table.steps


@pytest.mark.slow
def test_the_crowning_keeps_still_with_reduced_motion_and_undo_reopens_the_final(driver):
    party = final_in_progress(real_dice=True)
    play(party.final.table, HIGH)
    app = driver(party.record(), reduced_motion=True, **SMALL)
    app.rest()
    app.tap("next")
    while app.scene.busy:
        app.frame(seconds=0.1)
        assert not app.manager.canvas.animated
    assert app.text("title") == "G1 is Champion of Champions!"
    app.click("undo", "confirm")
    assert app.route == "final" and not app.evening.over


def test_a_party_is_one_saved_game_that_can_be_dropped_opened_and_deleted(driver, home, tmp_path):
    (home / "games").mkdir(parents=True)
    damaged = home / "games" / "later.json"
    damaged.write_text(contents := json.dumps(party_record(13, format=2)))
    (tmp_path / "party.json").write_text(json.dumps(party_record(13, title="Our party")))
    app = driver(**SMALL)
    app.rest()
    assert "later version" in app.text("body")
    app.click("ok")
    app.drop(tmp_path / "party.json")
    app.click("menu", "main-menu")
    assert app.text("continue") == "Continue Our party"
    app.click("games", "game-0")
    assert app.route == "hall"
    app.click("menu", "main-menu", "games", "delete-0", "confirm")
    assert list((home / "games").iterdir()) == [damaged] and damaged.read_text() == contents
