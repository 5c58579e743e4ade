"""The chart, and each person's best and costliest decisions."""

import threading

from dicegames.pickomino.scenes.results import decisions
from tests.tour import record, turn


def test_each_turning_point_says_what_happened_and_how_the_chance_moved(driver):
    best = "roll w w w w w w w 1", "keep w", "take 35"
    app = driver(record("pickomino", 2, *best, *turn(21), "end"), size=(640, 360), step=0.25)
    app.click("hurry", "chart")
    before, after = (int(chance.strip("%<> ")) for chance in app.text("change-0").split("→"))
    assert app.text("turn-0").endswith("takes the 35: 4 worms") and after > before


def test_a_game_with_no_turn_has_no_turning_point(driver):
    app = driver(record("pickomino", 2, "end"), size=(640, 360), step=0.25)
    app.click("hurry", "chart")
    assert app.find("no-turn") and not app.find("turn-0")


def test_the_main_button_goes_through_the_people_and_a_worker_judges_them(driver, monkeypatch):
    threads, verdicts = [], decisions.verdicts

    def noting_the_thread(*args):
        threads.append(threading.current_thread())
        return verdicts(*args)

    monkeypatch.setattr(decisions, "verdicts", noting_the_thread)
    blunder, bust = ("roll w w w w w 1 1 1", "keep 1", "stop"), ("roll 1 1 1 1 1 1 1 1", "keep 1")
    faultless = "roll w w w w w w w 1", "keep w", "take 35"
    start = record("pickomino", 3, *blunder, *bust, *faultless, "end", seats=[{}, {"control": "easy"}, {}])
    app = driver(start, size=(640, 360), step=0.25)
    app.click("hurry", "decisions")
    assert (app.text("costliest-made"), app.text("costliest-better")) == ("Keep the 1s", "Keep the worms")
    assert not app.find("person-1")
    app.click("next")
    assert app.text("no-mistake") == "No real mistake in 2 choices!"
    app.click("done")
    assert app.route == "pickomino-results" and threads and threading.main_thread() not in threads


def test_a_game_of_computers_has_no_decisions_to_show(driver):
    app = driver(record("pickomino", 2, "end", seats=[{"control": "easy"}] * 2), size=(640, 360), step=0.25)
    app.rest()
    assert app.can("chart") and not app.find("decisions")


def test_somebody_who_played_alone_has_no_row_of_people_to_choose_from(driver):
    start = record("pickomino", 2, *turn(21), "end", seats=[{}, {"control": "easy"}])
    app = driver(start, size=(640, 360), step=0.25)
    app.click("hurry", "decisions")
    assert app.find("done") and not app.find("person-0")
