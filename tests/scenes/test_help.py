"""The how-to-play, read through the real app."""

from itertools import combinations

import pygame
import pytest

from dicegames.app import MENU_ENTRIES
from dicegames.engine.geometry import SAFE
from dicegames.engine.scene import walk
from dicegames.exports import export_folder
from dicegames.rules.house import worded_for
from dicegames.rules.record import FORMAT, opening
from dicegames.scenes.help.book import HelpBook
from dicegames.text.messages import LANGUAGES, render
from tools.driver import Driver

SPECS = [entry.spec for entry in MENU_ENTRIES]
SPEC_OF = {spec.key: spec for spec in SPECS}
HOUSE_RULES = {spec.key: spec.house_rules for spec in SPECS}


@pytest.fixture
def driver():
    driver = Driver(size=(480, 270), step=0.25)
    yield driver
    driver.close()


def help_book(driver, key, **record):
    game = opening({"format": FORMAT, "game": key, "players": ["A", "B"], **record})
    pages = driver.app.router.scenes_of(SPEC_OF[key]).help_pages(game)
    return HelpBook(driver.services, SPEC_OF[key], game, pages)


def open_help(driver, key, **record):
    driver.scene.open(help_book(driver, key, **record))
    driver.rest()


def turn(driver, pages):
    for _ in range(abs(pages)):
        driver.frame(pygame.event.Event(pygame.MOUSEWHEEL, y=-pages))
        driver.ready()


def nth_choices(key, index):
    """Indexes 0 to 2 between them reach every choice of every house rule."""
    return {option.key: option.choices[index % len(option.choices)].value for option in HOUSE_RULES[key]}


def named(nodes, prefix):
    return [node.name.removeprefix(prefix) for node in walk(nodes) if node.name.startswith(prefix)]


def overlap(a, b):
    return min(a.right, b.right) - max(a.x, b.x) > 1 and min(a.bottom, b.bottom) - max(a.y, b.y) > 1


@pytest.mark.parametrize("key", HOUSE_RULES)
def test_every_page_can_be_read_from_the_sofa(driver, key):
    for index in range(3):
        open_help(driver, key, rules=nth_choices(key, index))
        for _ in driver.scene.pages:
            for language in LANGUAGES:
                driver.services.settings.language = language
                driver.services.apply_settings()
                driver.ready()
                assert driver.manager.canvas.language == language
                printed = driver.manager.canvas.text_layouts
                for _, ink, fitted, _ in printed:
                    assert fitted.size >= (36 if len(fitted.lines) > 1 else 28), fitted
                    assert fitted.condensed == 1 and not fitted.cut, fitted
                    assert SAFE.holds(ink[:2]) and SAFE.holds((ink.right, ink.bottom)), fitted
                for a, b in combinations(printed, 2):
                    assert not overlap(a.ink, b.ink), (a.fitted, b.fitted)
            turn(driver, 1)
        driver.click("done")


def test_next_leads_to_done_and_the_wheel_and_arrows_go_back(driver):
    open_help(driver, "pickomino")
    assert not driver.can("page-back")
    titles = [driver.text("title")]
    while driver.can("next"):
        driver.click("next")
        titles.append(driver.text("title"))
    assert titles == ["The aim", "A turn", "Stopping and stealing", "Going bust", "How it ends", "Our house rules"]
    turn(driver, -1)
    assert "Reiner Knizia" in driver.text("note") and "unofficial" in driver.text("note")
    driver.click("page-back")
    assert driver.text("title") == "Going bust"
    driver.click("page-on", "next", "done")
    assert driver.route == "menu"


def test_the_lesson_and_the_printed_rules_are_a_click_away(driver):
    open_help(driver, "pickomino")
    for _ in ("first page", "last page"):
        driver.click("lesson")
        assert driver.route == "lesson"
        driver.click("back")
        turn(driver, 5)
    driver.click("print")
    assert [path.suffix for path in export_folder.folder().iterdir()] == [".html"]


@pytest.mark.parametrize("key", HOUSE_RULES)
@pytest.mark.parametrize("index", range(3))
def test_only_the_rules_in_force_are_told(driver, key, index):
    rules = nth_choices(key, index)
    scene = help_book(driver, key, rules=rules)
    nodes = [node for page in scene.pages for node in page.nodes]
    words = "\n".join(render(node.text, "en") for node in walk(nodes))
    for option in worded_for(rules, HOUSE_RULES[key]):
        for choice in option.choices:
            assert (str(choice.sentence) in words) == (choice.value == rules[option.key])
    changed = [option.key for option in HOUSE_RULES[key] if rules[option.key] != option.choices[0].value]
    assert named(nodes, "changed-") == named(nodes, "rule-")[: len(changed)] == changed


def test_the_chart_follows_the_house_rules_and_the_prizes(driver):
    open_help(driver, "bobing")
    turn(driver, 1)
    ranks = named(driver.scene.view(), "rank-")
    assert len(ranks) == 12 and ranks[:3] == ["chajinhua", "liuhong", "liuhei"]
    assert [driver.text(f"chance-{key}") for key in ("liuhong", "duitang", "yixiu")] == ["1 in 46,656", "1.5%", "37%"]
    assert ("状元插金花",) in [text.fitted.lines for text in driver.manager.canvas.text_layouts]
    driver.click("back")

    rules = {"top_order": "six_alike", "two_triples": True}
    open_help(driver, "bobing", rules=rules, prizes=[{"tier": "yixiu", "name": "Soap", "count": 5}])
    turn(driver, 1)
    assert named(driver.scene.view(), "rank-")[:3] == ["liuhong", "liuhei", "chajinhua"]
    assert driver.text("chance-duitang") == "2.2%"
    assert (driver.text("stock-yixiu"), driver.text("stock-erju")) == ("× 5", "× 0")


@pytest.mark.parametrize("standing", ["latest", "best"])
def test_the_lesson_says_which_of_two_top_throws_stands_at_this_table(driver, standing):
    open_help(driver, "bobing", rules={"standing": standing})
    assert driver.text("title") == "A turn"
    driver.click("lesson", "next", "next", "next")
    assert driver.text("lesson-words").startswith(f"Your {standing} Top Scholar throw stands")


def test_the_story_comes_last_names_the_three_best_scholars_and_tells_legend_as_legend(driver):
    pages = help_book(driver, "bobing").pages[-2:]
    words = "".join(render(node.text, "zh-Hans") for page in pages for node in walk(page.nodes))
    for expected in ("第二名叫榜眼，第三名叫探花", "7 × 9 = 63", "相传郑成功", "据说八十一"):
        assert expected in words
