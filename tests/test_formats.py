"""Files that format 1 wrote open whole, and docs/api.md is true. The samples are never rewritten."""

import doctest
import json
import re
import shutil
from datetime import datetime
from pathlib import Path

import pytest

from dicegames import bots, rules
from dicegames.bobing.moves import STAND_IN_THROW
from dicegames.bobing.prizes.account import Tick
from dicegames.cli import EVENING_TYPES
from dicegames.evening.guests import Guest
from dicegames.evening.seats import Seat
from dicegames.family.people import People
from dicegames.family.reader import Reader
from dicegames.rules.bobing.options import OPTIONS
from dicegames.rules.bobing.prizes import Line
from dicegames.storage.files import read_json
from dicegames.storage.games import SavedGames
from dicegames.storage.settings import Setting, Settings
from dicegames.storage.store import Store
from tests.saves import record
from tests.tables import load, open_table

SAMPLES = Path(__file__).parent / "samples" / "format-1"
API = (Path(__file__).parent.parent / "docs" / "api.md").read_text("utf-8")
PRIZES = (
    Line("zhuangyuan", 1, "Rice cooker", 300),
    Line("sanhong", 2, "铁观音", 37.5),
    Line("yixiu", 8, "Tissues"),
    Line("yixiu", 4),
)


def sample(game):
    (path,) = SAMPLES.glob(f"games/*-{game}-*.json")
    return read_json(path)


def holds(whole, part):
    """Return whether all of `part` is in `whole`, which may have gained keys."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


@pytest.fixture
def family(home, driver):
    shutil.copytree(SAMPLES, home)
    app = driver()
    app.rest()
    assert app.route == "menu"  # and no complaint
    return app


@pytest.mark.parametrize("game", ["pickomino", "bobing"])
def test_a_game_is_saved_again_with_nothing_lost(game):
    assert holds(open_table(sample(game)).record(), sample(game))


def test_the_pickomino_game():
    table = open_table(sample("pickomino"))
    assert holds(table.position.summary(), {"over": True, "stacks": [[21, 23], [24, 22], [26, 27], []], "winners": [2]})
    assert [seat.controller for seat in table.seats] == ["person", "easy", "normal", "master"]
    assert [str(table.name(seat)) for seat in range(4)] == ["阿嬤", "Chick", "Magpie", "Owl"]
    assert table.seats[0].coach and table.options.open_scores and table.position.rules.empty_bust == "turns"


def test_the_bobing_game_goes_on(family):
    family.click("continue")
    table = family.table
    assert holds(table.position.summary(), {"players": ["阿嬤", "Leo", "鸚鵡", "Aunt Li"], "seat": 0, "away": [1]})
    assert [won["yixiu"] for won in table.position.summary()["won"]] == [3, 1, 2, 1]
    assert table.position.prizes.lines == PRIZES and table.position.rules.two_triples
    assert [seat.bird for seat in table.seats] == ["hen", "duck", "parrot", "kingfisher"]
    assert table.seats[2].controller == "auto" and table.options.time_limit == 600 and table.options.elapsed >= 20
    family.click("throw")
    assert len(table.steps) == len(sample("bobing")["moves"]) + 1


def test_the_settings_people_and_prize_lists(family):
    settings, people = family.services.settings, family.services.people.all()
    assert (settings.language, settings.margin, settings.pace, settings.volume) == ("zh-Hant", 2, "quick", 7)
    assert settings.reduced_motion and family.manager.language == "zh-Hant"
    assert [(p.name, p.bird) for p in people] == [("Aunt Li", "kingfisher"), ("Leo", "duck"), ("阿嬤", "hen")]
    assert people[2].id == sample("bobing")["seats"][0]["id"] == sample("pickomino")["seats"][0]["id"]
    # A seat that goes by its bird's name gets the name that the bird has today.
    players = {"pickomino": ["阿嬤", "小太陽", "歡喜", "智多星"], "bobing": ["阿嬤", "Leo", "巧巧"]}
    for game in ("pickomino", "bobing"):
        family.services.navigator.main_menu()
        family.rest()
        family.click(game)
        stored = read_json(SAMPLES / "settings.json")["entries"][f"last_{game}"]
        assert holds(family.scene.setup.to_json("zh-Hant"), {**stored, "players": players[game]})
    family.click("plan", "prizes", "lists")
    assert [(name, lines) for _, name, lines in family.scene.lists] == [("2026-12-25", PRIZES)]


def test_dates_and_people_who_were_renamed_merged_and_forgotten(home, writer):
    shutil.copytree(SAMPLES.with_name("format-1-family"), home)
    people, reader = People(Store(home, "people", writer)), Reader(SavedGames(home, writer), EVENING_TYPES)
    reader.scan()
    reader.read_batch()
    book = reader.book(people.directory())
    assert [(page.person.name, page.games, page.wins) for page in book.people] == [("Papa", 2, 0), ("Mum", 2, 2)]
    assert book.history("Mum").results["bobing"].best_date == datetime(2026, 12, 25, 19, 34, 30)
    for path in home.glob("games/*.json"):
        table = open_table(read_json(path))
        assert holds(table.record(), read_json(path))
        people.update(table.evening)
        assert table.names == ["Mum", "Papa", "Cousin"]


def opened_parties(home, writer):
    """Return the folder's parties, the smaller first, as the app opens them."""
    games, people = SavedGames(home, writer), People(Store(home, "people", writer))
    parties = [load(*games.open(path)) for path in home.glob("games/*-party-*.json")]
    for party in parties:
        people.update(party)
    return sorted(parties, key=lambda party: len(party.tables))


def prizes_of(account):
    """Return the tiers that each guest has won, and whether they have been ticked off."""
    return {
        seat.guest.name: ([line.tier for line in prizes.elements()], tick is Tick.COLLECTED)
        for seat, prizes, tick in account.winnings
        if prizes
    }


@pytest.mark.parametrize("saved_again", [False, True])
def test_parties_whose_guests_moved_came_late_or_shared_an_id(home, writer, saved_again):
    """Amy moved in mid-game. So did Ben, who then threw at both tables. The late Wei was given the family Wei's id."""
    shutil.copytree(SAMPLES.with_name("format-1-moves"), home)
    if saved_again:
        for party in opened_parties(home, writer):
            party.save()
        writer.flush()
    small, party = opened_parties(home, writer)
    assert str(small.outcome) == "Rosa is Champion of Champions!"
    assert small.accounts()[0].winnings[0].tick is Tick.COLLECTED

    assert [[str(seat.whole_name) for seat in seats] for seats in party.seating().values()] == [
        ["阿嬷", "Ben", "Christopher…", "Wei"],
        ["Cleo", "Dan", "Christophe 2", "Eva", "Amy", "Ben", "Nina"],
        ["Finn", "Gus", "Hana"],
        ["Ian", "Mandarin", "Jo", "Olly"],
        ["Kai", "Lily"],
        ["Wei", "Max"],
    ]
    assert len({guest.id for guest in party.guests}) == 22
    assert [table.mode for table in party.tables] == [*["real_dice"] * 2, *["own_bowl"] * 2, "real_dice", "own_bowl"]
    assert [prizes_of(table.account()) for table in party.tables] == [
        {"Wei": (["zhuangyuan"], False), "Amy": (["erju"], True), "Ben": (["yixiu"], False)},
        {"Ben": (["zhuangyuan"], True), "Dan": (["sanhong"], True)}
        | dict.fromkeys(["Cleo", "Eva", "Amy"], (["yixiu"], False)),
        {"Hana": (["zhuangyuan"], False), "Gus": (["duitang"], True)},
        {"Mandarin": (["zhuangyuan"], False)},
        {},
        {},
    ]
    assert [str(placing.seat.label) for placing in party.placings()] == ["Ben", "Hana", "Table 4", "Wei"]
    assert [party.tables.index(party.table_won_by(each.seat.guest)) for each in party.placings()] == [1, 2, 3, 0]
    assert [account.winnings[0].tick for account in party.accounts()[:2]] == [Tick.COLLECTED, Tick.WAITING]
    assert party.over and not party.finalists_changed

    directory = People(Store(home, "people", writer)).directory()
    assert party.tables[5].seats[0].guest.id == directory.by_name["Wei"].id
    reader = Reader(SavedGames(home, writer), EVENING_TYPES)
    reader.scan()
    reader.read_batch()
    book = reader.book(directory, {each.key: {"ours": True} for each in reader.book(directory).evenings})
    pages = {page.person.name: (page.games, page.wins) for page in book.people}
    assert pages == {"Christopher…": (2, 0), "Wei": (3, 1), "阿嬷": (2, 1)}
    champions = {str(person.label): results.wins for person, results in book.years[0].champions}
    assert champions == {"Ben": 2, "Hana": 1, "Mandarin": 1, "Rosa": 1, "Wei": 1, "阿嬷": 1}


HOSTED = SAMPLES.with_name("format-1-hosted")


def hosted(ending):
    (path,) = HOSTED.glob(f"games/*-{ending}.json")
    return load(read_json(path))


@pytest.mark.parametrize("path", sorted(HOSTED.glob("games/*.json")), ids=lambda path: path.stem)
def test_plans_corrections_and_paper_tables_are_saved_again_with_nothing_lost(path):
    assert holds(load(read_json(path)).record(), read_json(path))


def test_plans_open_on_the_plan_page(home, driver):
    shutil.copytree(HOSTED, home)
    app = driver(size=(640, 360))
    navigator = app.services.navigator
    for ending, guests in (("3b88ad11", "6 guests"), ("5c20e7b4", "13 guests at 2 tables")):
        navigator.show_evening(navigator.load(next(home.glob(f"games/*-{ending}.json"))))
        app.rest()
        assert (app.route, app.text("title"), app.text("guests-headline")) == ("plan", "海翔中秋", guests)


def test_a_party_with_corrections_a_change_of_chairs_and_tables_on_paper():
    party = hosted("fa33863c")
    tables = [table.account() for table in party.tables]
    counts = [(each.won.total(), each.left.total(), each.unrecorded.total()) for each in tables]
    assert counts == [(4, 59, 0), (2, 61, 0), (11, 52, 0), (1, 0, 62)]
    assert prizes_of(tables[2])["林丽"] == (["erju"] * 7, False)
    assert str(party.outcome) == "黄丽 is Champion of Champions!"


def test_a_game_for_what_was_left_and_an_evening_out_of_the_book(home, writer):
    table = hosted("7badb532").tables[0]
    assert table.options.auto_rush and [line["count"] for line in table.rematch()["prizes"]] == [1, 4]
    shutil.copytree(HOSTED, home)
    reader = Reader(SavedGames(home, writer), EVENING_TYPES)
    reader.scan()
    reader.read_batch()
    directory = People(Store(home, "people", writer)).directory()
    assert reader.book(directory).years and not reader.book(directory, read_json(home / "book.json")["entries"]).years


def test_a_party_whose_tables_play_on_phones_and_with_scorers():
    (path,) = SAMPLES.with_name("format-1-hall").glob("games/*.json")
    party = load(read_json(path))
    assert holds(party.record(), read_json(path))
    tables = [(table.mode, party.is_running(table), table.account().won.total()) for table in party.tables]
    assert tables == [("phones", True, 1), ("scorer", True, 1), ("scorer", True, 0)]
    assert not party.tables[2].has_moves and party.seconds_left == 1774


def examples(language):
    found = re.findall(f"```{language}\n(.*?)```", API, re.DOTALL)
    assert found
    return found


def test_the_python_examples_run_as_written():
    test = doctest.DocTestParser().get_doctest("\n".join(examples("pycon")), {}, "api.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert attempted > 8 and not failed


def test_the_example_record_is_read_whole():
    for text in examples("json"):
        assert holds(load(json.loads(text)).record(), json.loads(text))


def test_every_public_name_and_stored_key_is_documented():
    settings = [name for name, value in vars(Settings).items() if isinstance(value, Setting)]
    options = [name for kind in EVENING_TYPES for name in kind.table_type.read_options(None).to_json()]
    seat = Seat(Guest("Ann", bird="owl"), "hen").to_json()  # a borrowed bird, so that every key is there
    for name in (*rules.__all__, *bots.LEVELS, *seat, *options, *settings, str(STAND_IN_THROW)):
        assert re.search(f"`{name}[`(]", API), name


def test_the_stand_in_throw_wins_nothing_under_any_house_rule():
    for option in OPTIONS:
        for choice in option.choices:
            game = rules.replay(record("bobing", "start 1 2", str(STAND_IN_THROW), rules={option.key: choice.value}))
            assert game.summary()["last_rank"] == "none"
