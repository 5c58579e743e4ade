"""Bringing a prize list, by mouse events."""

import pygame
import pytest

from dicegames.engine import clipboard


@pytest.fixture
def app(driver):
    app = driver(size=(640, 360), step=0.25)
    app.click("bobing", "plan", "prizes")
    return app


def test_a_pasted_list_is_corrected_on_the_sheet_and_shows_its_cost(app, monkeypatch):
    monkeypatch.setattr(clipboard, "paste", lambda: "状元王：冰箱\r\n状元：电饭煲 1个 300元\r\n一秀：纸巾 20包 2.5元")
    app.click("import", "paste")
    assert [app.text(f"{column}-1") for column in ("name", "count", "value")] == ["电饭煲", "1", "300"]
    assert app.text("tier-0") == "Final: Champion" and "冰箱" in app.text("source-0")
    app.click("split-2", "key-4", "tier-3", "set-tier-erju", "count-3", "key-5", "confirm")
    assert (app.route, app.text("total")) == ("prizes", "17 prizes, costing 340")
    assert [line[:3] for line in app.scene.form.prizes[1:]] == [("erju", 6, "Toothpaste"), ("yixiu", 10, "纸巾")]
    assert [prize.to_json() for prize in app.scene.plan.final_prizes] == [{"place": 1, "name": "冰箱", "count": 1}]


def test_a_tier_gets_a_second_kind_of_prize_and_loses_it_again(app):
    app.click("plate-1", "key-1", "split-1", "key-2", "plate-0", "split-0")
    lines = [line[:3] for line in app.evening.tables[0].position.prizes.lines[:4]]
    assert lines == [*[("zhuangyuan", 1, None)] * 2, ("duitang", 1, "Tea"), ("duitang", 1, "Cooking oil")]
    app.click("remove-1")
    assert app.text("total") == "63 prizes" and app.text("prize-1") == "Tea"


def test_the_usual_counts_are_stated(app, monkeypatch):
    monkeypatch.setattr(clipboard, "paste", lambda: "状元：烤箱\n对堂：茶\n三红：油\n四进：米\n二举：盐\n一秀：糖")
    app.click("import", "paste")
    assert "usual" in app.text("defaults") and app.text("total") == "63 prizes"


def test_a_list_changes_nothing_until_it_is_confirmed(app, tmp_path, monkeypatch):
    path = tmp_path / "奖品.csv"
    path.write_text("奖项,奖品,数量\n状元,电饭煲,1\n秀才,纸巾,20个\n", "gbk")
    app.drop(path)
    assert app.text("total") == "21 prizes"
    app.click("back")
    monkeypatch.setattr(clipboard, "paste", lambda: "Fan\nMug")
    app.key(pygame.K_v, mod=pygame.KMOD_LCTRL)
    app.rest()
    assert not app.can("confirm")
    app.click("back")
    assert app.text("total") == "63 prizes"


def test_a_prize_list_pasted_at_the_table_is_not_taken_for_guests(app, monkeypatch):
    monkeypatch.setattr(clipboard, "paste", lambda: "状元1个，对堂2个")
    app.click("done", "back")
    app.key(pygame.K_v, mod=pygame.KMOD_LCTRL)
    app.rest()
    app.click("confirm")
    assert app.text("total") == "3 prizes"


def test_a_list_pasted_into_a_name_opens_the_preview(app, monkeypatch):
    monkeypatch.setattr(clipboard, "paste", lambda: "状元：烤箱\n对堂：茶\n")
    app.click("plate-0", "paste-cell")
    assert app.text("total") == "3 prizes"
    app.click("back")
    assert app.text("name-0") == ""


def test_emoji_in_names_are_dropped_with_a_word(app, tmp_path):
    path = tmp_path / "prizes.csv"
    path.write_text("奖项,奖品,数量\n状元,🍚电饭煲,1\n一秀,🥮,2\n", "utf-8")
    app.drop(path)
    assert "Emoji" in app.text("defaults")
    app.click("confirm")
    assert [line.name for line in app.scene.form.prizes] == ["电饭煲", None]


def test_the_length_follows_a_set_number_of_rounds(driver):
    app = driver(size=(640, 360), step=0.25)
    rules = {"rounds": 20, "no_claim": "best_throw"}
    app.services.settings.remember_table({"format": 1, "game": "bobing", "players": list("ABCD"), "rules": rules})
    app.click("bobing", "plan", "prizes")
    assert app.text("note").endswith("About 10 min")  # 80 throws
