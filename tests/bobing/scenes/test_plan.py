"""Planning an evening with the mouse."""

import pytest

from dicegames.rules.bobing.prizes import FULL_SET, HALF_SET
from dicegames.storage.files import read_json
from tests.bobing.scenes.test_party import GUESTS, PRIZE_LIST, SMALL
from tests.parties import LOW, begin, party_of
from tests.saves import put, record
from tests.tour.common import paste


@pytest.fixture
def app(driver):
    return driver(**SMALL)


def saved(home):
    return [read_json(path) for path in home.glob("games/*.json")]


def test_a_look_at_the_plan_keeps_nothing(app, home):
    app.click("bobing", "plan", "guests", "done", "prizes", "plate-0", "done", "rules", "real-dice")
    assert len(saved(home)) == 1
    app.click("real-dice", "done", "back", "back")
    assert not saved(home) and not app.find("continue")


def test_a_firms_plan_waits_in_its_own_file_and_leaves_the_familys_set_up_alone(app, driver, home):
    app.click("bobing", "count-3", "plan")
    usual = app.services.settings.last_table("bobing")
    for listed in (PRIZE_LIST, "\n".join(GUESTS)):
        paste(app, listed)
        app.click("confirm", "done")
    app.click("own-title")
    app.write("Acme")
    app.click("done")
    assert (app.text("guests-headline"), app.text("prizes-headline")) == (
        "46 guests at 4 tables",
        "17 prizes · total 3,256",
    )
    app.close()

    app = driver(**SMALL)
    app.rest()
    assert app.text("continue") == "Acme" and not app.node("continue").main
    app.click("continue", "prizes", "plate-0", "value-0")
    app.write("400")
    app.frame()
    assert saved(home)[0]["prizes"][0]["value"] == 400  # before the page is left
    app.click("done", "start")
    (party,) = saved(home)
    assert app.route == "hall" and not party.keys() & {"planned", "date", "prize_rows"}
    assert app.services.settings.last_table("bobing") == usual and not app.services.people.all()


@pytest.mark.parametrize("way_to_start", [["start"], ["back", "start"]])
def test_the_familys_own_prizes_are_there_next_time_once_it_has_started(app, home, way_to_start):
    app.click("bobing", "plan", "prizes", "half-set", "done")
    assert "prizes" not in app.services.settings.last_table("bobing")
    app.click(*way_to_start)
    assert app.game.prizes.lines == HALF_SET and len(saved(home)) == 1
    app.click("menu", "main-menu", "bobing")
    assert app.text("summary") == "32 prizes"


def test_two_plans_wait_side_by_side_and_one_can_be_copied(app, home):
    put(home / "games" / "other.json", record("pickomino"))
    app.click("bobing", "plan", "prizes", "half-set", "main-menu", "bobing", "plan")
    assert app.text("prizes-headline") == "63 prizes"
    app.click("copy")
    assert not app.find("game-1")
    app.click("game-0", "guests", "count-4", "done", "back", "games")
    assert sorted(len(each["players"]) for each in saved(home) if each.get("planned")) == [4, 6]
    app.click("game-1")
    assert (app.route, app.text("prizes-headline"), app.text("guests-headline")) == ("plan", "32 prizes", "6 guests")


def test_from_the_hall_a_table_that_has_not_thrown_gets_prizes_of_its_own(driver):
    party = party_of(30)
    begin(party, 0, LOW)
    app = driver(party.record(), **SMALL)
    app.click("menu", "plan", "prizes", "one-table", "table-0", "plate-0")
    assert app.can("value-0") and not app.find("count-0")
    app.click("done", "table-1", "half-set", "done", "table-2", "half-set", "as-the-others", "done", "done")
    app.click("final-prizes", "plate-1", "key-1", "done", "done")
    assert [table.position.prizes.lines for table in app.evening.tables] == [FULL_SET, HALF_SET, FULL_SET]
    assert app.text("prizes-headline") == "159 prizes" and app.evening.final.prizes[0].place == 2
    app.click("done", "resume")
    assert app.route == "hall"


def test_one_table_goes_back_to_its_plan_until_somebody_has_thrown(app, home):
    app.click("bobing", "start", "menu", "settings", "host", "plan", "prizes", "half-set", "done", "start")
    assert app.game.prizes.lines == HALF_SET and len(saved(home)) == 1
    app.click("throw", "menu", "settings", "host")
    assert not app.find("plan")
