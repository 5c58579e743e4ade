"""The host enters a paper table's dice and grid, by mouse, keyboard and gamepad."""

import pygame
import pytest

from dicegames.bobing.prizes.account import Tick, total_value
from dicegames.rules.bobing.prizes import LOWER_TIERS
from tests.gamepad import press
from tests.tables import load
from tests.tour.common import sit

KEYS = {"\n": pygame.K_RETURN, "\t": pygame.K_TAB, "\b": pygame.K_BACKSPACE, "v": pygame.K_DOWN, "<": pygame.K_LEFT}


@pytest.fixture
def app(driver):
    return driver()


@pytest.fixture
def table(app):
    tables = [{"mode": "own_bowl", "guests": [{"name": f"{letter}{n}"} for n in range(14)]} for letter in "AB"]
    sit(app, {"format": 1, "game": "bobing-party", "tables": tables})
    app.click("table-0", "guest-1")
    return app.scene.table


def type_keys(app, keys):
    for key in keys:
        app.key(KEYS.get(key, ord(key)), key if key.isdigit() else "")


def row(table, seat):
    return [table.paper.count(table.seats[seat].guest, tier) for tier in LOWER_TIERS]


def test_dice_that_cannot_have_won_are_refused_with_the_reason(app, table):
    app.click("dice")
    type_keys(app, "444123")
    app.rest()
    assert "“Three 4s”" in app.text("body") and not table.paper.dice
    app.click("again")
    type_keys(app, "333335")
    app.rest()
    assert str(table.leading_throw.name) == "Five of a kind + 5"
    app.click("dice", "erase")
    assert table.leading_throw is None


def test_a_grid_is_typed_in_the_order_of_its_page(app, table):
    app.click("grid")
    type_keys(app, "\n1\t\n2\n12\n1\n3\b\n\n\n21")
    assert (row(table, 0), row(table, 1)) == ([0, 1, 0, 2, 12], [1, 0, 0, 0, 0])
    assert app.text("status") == "One 4: that would make 33, but the table had 32."
    type_keys(app, "20" + "v" * 12 + "<4\n\n")
    assert (row(table, 1), row(table, 13)) == ([1, 0, 0, 0, 20], [0, 0, 0, 4, 0])
    assert app.text("status") == "22 prizes are not entered yet."
    type_keys(app, "\n")
    app.rest()
    assert app.route == "party-table"


def test_a_grid_is_clicked_and_its_prizes_are_ticked_off(app, table):
    app.click("grid", *["cell-0-duitang"] * 3)
    assert "had 2" in app.text("status")
    app.click("one-less", "complete")
    press(app, "cell-2-yixiu", "cell-2-yixiu", "one-less")
    assert (row(table, 0), row(table, 2)) == ([1, 0, 0, 0, 0], [0, 0, 0, 0, 1])
    assert app.text("status") == "60 prizes were left over."
    app.click("done", "prize-summary", "collected-0")
    assert table.options.collected == {"0": {"duitang": 1}}


def test_the_plans_files_are_saved_and_the_pages_open_in_the_browser(app, monkeypatch):
    opened = []
    monkeypatch.setattr("dicegames.scenes.base.exporting.open_folder", opened.append)
    app.click("bobing", "plan", "shopping")
    assert app.text("body").endswith("-shopping.xlsx")
    app.click("ok", "print", "print")
    app.manager.jobs.submit(int).result()
    app.rest()
    (page,) = opened
    assert page.read_text(encoding="utf-8").count('class="sheet"') == 1


def test_a_full_grid_with_no_winner_can_say_that_the_top_prize_was_left(app):
    prizes = [{"tier": "zhuangyuan", "count": 1}, {"tier": "yixiu", "count": 1}]
    tables = [{"mode": "own_bowl", "guests": [{"name": "Amy"}]}]
    sit(app, {"format": 1, "game": "bobing-party", "prizes": prizes, "tables": tables})
    app.click("table-0", "grid", "cell-0-yixiu", "complete")
    account = app.scene.table.account()
    assert (account.won.total(), account.left.total(), account.unrecorded.total()) == (1, 1, 0)


def test_a_price_is_mended_after_a_table_on_paper_has_handed_out_its_prizes(app, table):
    app.evening.toggle_collected(table.account(), table.winner.guest)
    app.click("done", "menu", "plan", "prizes", "one-table", "table-0", "plate-0", "value-0")
    app.write("450")
    app.click("done")
    winnings = load(app.evening.record()).tables[0].account().winnings[0]
    assert (total_value(winnings.prizes), winnings.tick) == (450, Tick.COLLECTED)
